/* Where the bars that float over the map go. */
#pragma once

#include <gtk/gtk.h>

/* All are children of one GtkOverlay. */
typedef struct
{
  GtkWidget *tools;
  GtkWidget *overlays;
  GtkWidget *zoom;
  GtkWidget *mode;
} StMapBars;

/* The first three share the top row, with the mode beneath them. Any other @child goes at the bottom. */
GdkRectangle st_map_bars_place (const StMapBars *bars, GtkWidget *child);
