/* How the special rules stand, and then those that are in force, a line each. It is hidden if there are none.
 */
#pragma once

#include <adwaita.h>

#include "st-game.h"

#define ST_TYPE_RULE_STATES (st_rule_states_get_type ())

G_DECLARE_FINAL_TYPE (StRuleStates, st_rule_states, ST, RULE_STATES, GtkBox)

void st_rule_states_show (StRuleStates *self, const StGame *game, StSides viewers);
