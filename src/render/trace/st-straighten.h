/* Laying a picture of a map flat on the grid. Any thread may do it. */
#pragma once

#include "st-projection.h"

/* Returns an image of @width by @height, each point of which shows the point of @picture that @projection
 * takes it to. It is clear where that is outside the picture. */
cairo_surface_t *st_warp (cairo_surface_t *picture, const StProjection *projection, int width, int height);

/* Returns the part of @picture that @pins put on @board, about as sharp as the picture is, and in
 * @out_layout where the hexes lie in it. Returns NULL if the pins do not go round a convex shape. */
cairo_surface_t *st_straighten (cairo_surface_t *picture, const StPin pins[ST_N_PINS], const StBoard *board,
                                StLayout *out_layout);

/* Draws the grid on a straightened picture, and clears what is outside the board. */
void st_straightened_add_grid (cairo_surface_t *straightened, const StBoard *board, const StLayout *layout);

/* Returns a surface with the pixels of @image, which it keeps alive. Cairo notes on a surface who has drawn
 * from it, so two threads must not draw from the same one. */
cairo_surface_t *st_image_share (cairo_surface_t *image);
