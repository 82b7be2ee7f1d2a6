/* What stands on a hex. Every function takes the centre and the width of the hex, unless it says otherwise.
 * A map draws, each across the whole board: outlines, exits and zones; pieces; labels; units; medals. */
#pragma once

#include "st-label-art.h"
#include "st-medal-art.h"
#include "st-unit-art.h"

/* Draws the pieces of @cell, making room for its unit. A tile is left to the landscape, unless its kind is
 * unknown: any unknown piece gets a stand-in. */
void st_draw_pieces (StArt *art, cairo_t *cr, const StCell *cell, StPoint center, double width);

/* Draws the unit of @cell, if it has one, where its pieces leave room. The markers that it carries and the
 * tokens in the corners round it are drawn here too, and not by st_draw_pieces(). */
void st_draw_cell_unit (StArt *art, cairo_t *cr, const StCell *cell, StPoint center, double width);

/* Takes the unit and the markers that it carries off @cell. Returns a cell from which st_draw_cell_unit()
 * draws just those, with the counter where it stood. */
StCell st_cell_lift_unit (StArt *art, StCell *cell);

/* Draws @medal where @cell, which may be NULL, leaves room. @index counts the medals already on the hex. */
void st_draw_cell_medal (StArt *art, cairo_t *cr, const StCell *cell, const StMedal *medal, guint index,
                         StPoint center, double width);
