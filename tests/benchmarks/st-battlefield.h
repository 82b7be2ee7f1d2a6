/* Busy scenarios of any size, the same on every run. */
#pragma once

#include "st-brush.h"

/* Woods, hills, towns and hedgerows cover about two hexes in five. Rivers and roads cross the board, and it
 * has place names, medals, defences and exactly @n_units units. */
StScenario *st_battlefield_new (const StCatalogue *catalogue, StBoard board, guint n_units);

StHex st_random_hex (GRand *rand, const StBoard *board);
