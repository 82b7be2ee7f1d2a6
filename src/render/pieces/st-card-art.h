/* Command cards, at any size from about 100 by 84, lying or upright. */
#pragma once

#include "st-art.h"

/* Fills @box. With @seen_from_top, the little map of a section card is turned round, so that it matches the
 * board on the screen when the top player holds the card. */
void st_draw_card (StArt *art, cairo_t *cr, const StCardKind *card, gboolean seen_from_top, StBox box);
void st_draw_card_back (StArt *art, cairo_t *cr, StBox box);

/* The radius of the corners of a card in @box, for a frame round it. */
double st_card_corner_radius (StBox box);
