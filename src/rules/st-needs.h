/* What a special rule needs of the map, and what it makes of it. Each rule answers for itself. */
#pragma once

#include "st-game.h"

/* Returns a translated sentence on why @use can do nothing in the opening position @game, or NULL. @forces
 * holds every StUnit that is on the board or may arrive. */
const char *st_rule_use_find_lack (const StRuleUse *use, const StGame *game, const GArray *forces);

/* Returns the outlook of @use, made exact for the map of @game. It may point to @zone, an empty array of
 * StHex that is filled with the hexes where units come in. */
StRuleOutlook st_rule_use_survey (const StRuleUse *use, const StGame *game, GArray *zone);

/* Returns how many units of @side must leave the board before it can win. */
guint st_setup_count_required_exits (const StSetup *setup, StSide side);

/* Whether a rule lets the players lay bridges themselves. */
gboolean st_setup_builds_bridges (const StSetup *setup);

/* Whether @rule lets a side blow the bridges that are marked for demolition. */
gboolean st_rule_blows_bridges (const StRule *rule);
