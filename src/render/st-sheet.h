/* What surrounds the board: the names of its columns and rows, and the sheet of paper that it lies on. */
#pragma once

#include "st-map.h"

void st_sheet_draw (const StMap *map, cairo_t *cr);
void st_sheet_draw_rim (const StMap *map, cairo_t *cr);

/* Adds the head or the foot of the sheet to @stale if it read otherwise for @before, a board of the same
 * size. */
void st_sheet_add_stale (const StMap *map, const StScenario *before, cairo_region_t *stale);
