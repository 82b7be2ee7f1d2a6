/* Place names, on paper ribbons. The text is never markup; \n parts its lines, and long ones are wrapped. */
#pragma once

#include "st-art.h"

/* Draws the ribbon with its middle at @center, for hexes of @width. */
void st_draw_label (StArt *art, cairo_t *cr, const char *text, StPoint center, double width);

/* Returns all that st_draw_label() touches: at most 3 hex widths across and 1.5 high. */
StBox st_label_extent (StArt *art, const char *text, StPoint center, double width);

/* Returns where the label of a hex goes: on its @center, or low on the hex if that is @occupied. */
StPoint st_label_place (StArt *art, const char *text, gboolean occupied, StPoint center, double width);
