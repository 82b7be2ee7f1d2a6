/* Battle dice. */
#pragma once

#include "st-art.h"

/* Fills a square of @size about @center with a die that shows @symbol. */
void st_draw_die (StArt *art, cairo_t *cr, StDie symbol, StPoint center, double size);
