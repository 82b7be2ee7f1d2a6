/* Boxes as they bear on what must be drawn: against the clip of a context, and in a stale region. */
#pragma once

#include "st-shapes.h"

/* Returns the part of @box within the extents of the clip; its width or height is 0 if there is none. */
StBox st_clip_box (cairo_t *cr, StBox box);
gboolean st_clip_meets_box (cairo_t *cr, StBox box);

/* Returns the whole units that hold @box. */
cairo_rectangle_int_t st_box_round_out (StBox box);

void st_region_add_box (cairo_region_t *region, StBox box);

/* Whether @cr draws into a PDF or SVG file, which grows with every shape and every change of clip. */
gboolean st_draws_on_document (cairo_t *cr);
