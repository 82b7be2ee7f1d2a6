/* Random maps with random rules, for property tests. */
#pragma once

#include "st-game.h"

gboolean st_one_in (StRandom *random, guint odds);
gconstpointer st_pick_record (StRandom *random, StSort sort);

/* Returns a finished setup. */
StSetup *st_random_setup_new (StRandom *random);
