/* A scratch image that makes drawing independent of the clip.
 *
 * Cairo smooths the edges of a shape a little differently once a clip has cut off its left or right, which
 * would leave faint seams where a cached picture is mended. A strip is as high as the clip but wider, so the
 * shapes that show are drawn uncut.
 */
#pragma once

#include "st-shapes.h"

typedef struct
{
  double pixel; /* the size of a pixel in user units, or of a fine line on paper */

  /*< private >*/
  cairo_t *target;
  cairo_t *scratch;
  StBox pixels;
} StStrip;

/* Returns a context like @cr, on a clear image that holds @area and is as wide as @span. Unless @cr
 * draws upright on an image, it is @cr itself. */
cairo_t *st_strip_begin (StStrip *self, cairo_t *cr, StBox area, StBox span);

/* Lays the area over the context that the strip began with. */
void st_strip_end (StStrip *self);
