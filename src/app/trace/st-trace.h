/* Tracing a picture of a printed map: what the rest of the window needs of it. */
#pragma once

#include <adwaita.h>

#include "st-tool-driver.h"

/* Puts a StTraceBar in @slot when the scenario first has a picture. @driver lasts as long as @slot does. */
void st_trace_attach (StToolDriver *driver, AdwBin *slot);

/* Whether its name is that of a picture or a PDF. */
gboolean st_trace_takes_file (GFile *file);

/* These ask the user to align a picture, over the window of @widget. The second returns FALSE, and does
 * nothing, if the clipboard has no picture or file. */
void st_trace_file (GtkWidget *widget, StDocument *document, GFile *file);
gboolean st_trace_clipboard (GtkWidget *widget, StDocument *document);
