/* The counters of units, and the emblems of the sides. */
#pragma once

#include "st-badge-art.h"
#include "st-scenario.h"

/* Draws the whole counter as on a hex of @width. It is at most 0.96 wide and 0.76 high about @center.
 * The count is the unit's figures less its losses, and is red if it has any. */
void st_draw_unit (StArt *art, cairo_t *cr, const StPlacedUnit *unit, StPoint center, double width);

/* The same without the count, for lists and palettes. */
void st_draw_unit_plate (StArt *art, cairo_t *cr, const StPlacedUnit *unit, StPoint center, double width);

/* Any silhouette on the plate of @side, as for the wagon of a train. */
void st_draw_plate (StArt *art, cairo_t *cr, const char *sprite, StSide side, StPoint center, double width);

/* Fills a square of @size about @center. */
void st_draw_side_emblem (StArt *art, cairo_t *cr, StSide side, StPoint center, double size);
