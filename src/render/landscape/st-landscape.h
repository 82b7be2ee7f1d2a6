/* The ground, the tiles and the grid of a board, or of one hex. */
#pragma once

#include "st-site.h"

/* Costs as much as the extents of the clip, and draws the same whatever they are. */
void st_landscape_draw (StArt *art, cairo_t *cr, const StLand *land, const StLayout *layout);

/* Adds to @stale the places where the landscapes of two boards of one size differ. They share their looks. */
void st_landscape_add_stale (const StLand *before, const StLand *after, StHex changed, const StLayout *layout,
                             cairo_region_t *stale);
