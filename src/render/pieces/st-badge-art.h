/* The badges of units: an emblem of the catalogue, or an author's letters, on a shield. */
#pragma once

#include "st-art.h"

/* Fills a square of @size about @center. @badge is the id of a record, known or not, or of a letter badge. */
void st_draw_badge (StArt *art, cairo_t *cr, const char *badge, StPoint center, double size);
