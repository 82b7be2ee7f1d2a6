/* Where things go on the map, which drawing them and finding them stale must agree on. */
#pragma once

#include "st-map.h"

/* In hex widths: how far what stands on a hex may pass its bounds, and the pale edge of a flank line. */
#define ST_PIECE_REACH 0.25
#define ST_FLANK_KEYLINE 0.012

/* Returns the line through @col, without its pale edge. */
StBox st_map_place_flank_line (const StMap *self, int col);

void st_map_draw_labels (const StMap *self, cairo_t *cr);

/* @changed lists the hexes that differ from @before. */
void st_map_add_stale_labels (const StMap *self, const StScenario *before, const GArray *changed,
                              cairo_region_t *stale);
