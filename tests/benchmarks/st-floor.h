/* The empty window that Sandtable is measured beside, and how either says that it has launched. */
#pragma once

#include <adwaita.h>

/* It has a header bar, and the size of Sandtable's first window. */
GtkWindow *st_empty_window_new (GtkApplication *application);

typedef gboolean (*StDrawnFunc) (GtkWindow *window);

/* Waits for the first frame in which the first window of @application is drawn; any frame if @is_drawn is
 * NULL. It then rests, prints the monotonic and processor times of that frame in microseconds and the peak of
 * its resident memory in KiB, and exits. */
void st_report_launch (GtkApplication *application, StDrawnFunc is_drawn);
