/* The bar under the map while there is a picture to trace. It shows the picture and its look-alikes on the
 * map.
 */
#pragma once

#include <adwaita.h>

#include "st-tool-driver.h"

#define ST_TYPE_TRACE_BAR (st_trace_bar_get_type ())

G_DECLARE_FINAL_TYPE (StTraceBar, st_trace_bar, ST, TRACE_BAR, AdwBin)

GtkWidget *st_trace_bar_new (StToolDriver *driver);
