/* Where the map lies in a view. "Map" coordinates start at the top left of the sheet, and differ from the
 * view's by whole pixels, so that scrolling never blurs what is cached. */
#pragma once

#include <gtk/gtk.h>

#include "st-layout.h"

#define ST_N_AXES 2

/* The arrays are by GtkOrientation. */
typedef struct
{
  StBoard board;
  gboolean wants_sheet;
  GtkBorder insets;
  int view_size[ST_N_AXES];
  double zoom;
  double scroll[ST_N_AXES];

  /* Worked out by st_viewport_update(). */
  StExtent extent;
  StLayout layout;
  double max_zoom;
  int map_size[ST_N_AXES];
  int max_scroll[ST_N_AXES];
  int offset[ST_N_AXES]; /* of the map in the view */
} StViewport;

/* Call it after changing any of the first fields. It brings the zoom and the scroll into range. */
void st_viewport_update (StViewport *self);

/* Keeps what is at @anchor, a point of the view, in its place. */
void st_viewport_zoom (StViewport *self, double zoom, StPoint anchor);

/* Scrolls as little as brings @hex clear of the insets. */
void st_viewport_reveal (StViewport *self, StHex hex);

/* The layout in the view's coordinates. */
StLayout st_viewport_get_view_layout (const StViewport *self);

/* The view, in map coordinates. */
GdkRectangle st_viewport_get_visible (const StViewport *self);
