/* The small edits that are worth trying on a scenario. */
#pragma once

#include "st-chance.h"
#include "st-tweak.h"

/* Returns a GArray of StTweak that should help @weak, a few of each type, picked by @random where there are
 * many. They keep to the locks of @scenario, and leave alone what @made has changed in it. */
GArray *st_list_candidates (const StScenario *scenario, const StSetup *setup, StSide weak,
                            const StSuggestion *made, StRandom *random);
