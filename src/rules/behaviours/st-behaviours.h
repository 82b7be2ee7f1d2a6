/* What certain terrain and units do beyond their numbers. Each is in play where the setup has such a piece.
 */
#pragma once

#include "st-rule.h"

extern const StRule st_behaviour_mines;
extern const StRule st_behaviour_hazards;
extern const StRule st_behaviour_caves;
extern const StRule st_behaviour_ranging;
extern const StRule st_behaviour_landing;
extern const StRule st_behaviour_disguise;
extern const StRule st_behaviour_tally;

static const StRule *const st_behaviours[] = {
  &st_behaviour_mines,   &st_behaviour_hazards,  &st_behaviour_caves, &st_behaviour_ranging,
  &st_behaviour_landing, &st_behaviour_disguise, &st_behaviour_tally,
};
