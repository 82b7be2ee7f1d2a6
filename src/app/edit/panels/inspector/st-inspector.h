/* The form for the selected hex, or for all the selected units at once. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_INSPECTOR (st_inspector_get_type ())

G_DECLARE_FINAL_TYPE (StInspector, st_inspector, ST, INSPECTOR, AdwBin)

/* It scrolls by itself, and is meant for a pane about 250 pixels wide. */
GtkWidget *st_inspector_new (StEditor *editor);
