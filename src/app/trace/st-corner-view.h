/* A picture on which the user marks the centres of a board's four corner hexes, with the pointer or the keys.
 * Once all four are marked, it shows the grid that they give.
 *
 * Signals: "changed", when a corner is marked, moved or chosen.
 */
#pragma once

#include <gtk/gtk.h>

#include "st-projection.h"

#define ST_TYPE_CORNER_VIEW (st_corner_view_get_type ())

G_DECLARE_FINAL_TYPE (StCornerView, st_corner_view, ST, CORNER_VIEW, GtkWidget)

/* Forgets the corners. */
void st_corner_view_set_picture (StCornerView *self, cairo_surface_t *picture);
void st_corner_view_set_board (StCornerView *self, const StBoard *board);

/* Marks the corners of the board where @pins put them, if they put them anywhere. */
void st_corner_view_set_pins (StCornerView *self, const StPin pins[ST_N_PINS]);

/* Returns how many of the corners are marked, clockwise from the top left. */
guint st_corner_view_get_pins (StCornerView *self, StPin out_pins[ST_N_PINS]);

/* Whether all are marked, and make a grid. */
gboolean st_corner_view_is_aligned (StCornerView *self);

void st_corner_view_zoom (StCornerView *self, int direction);

/* Makes each corner the next, for a picture that lies on its side. */
void st_corner_view_turn (StCornerView *self);
void st_corner_view_clear (StCornerView *self);

/* Returns where a point of the picture is in the widget. */
StPoint st_corner_view_to_widget (StCornerView *self, StPoint point);
