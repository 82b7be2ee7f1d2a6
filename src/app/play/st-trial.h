/* Looks ahead by playing actions on a copy of a game, so that the view needs no rule to foresee them. */
#pragma once

#include "st-game.h"

/* Returns @game after @action, with whatever is secret or left to chance made up. NULL if it is refused. */
StGame *st_trial_new (const StGame *game, const StAction *action);

/* Returns @game as it would be when this turn's battles begin, after @move and no other. @move may be NULL.
 * NULL if no battle would be offered. */
StGame *st_trial_reach_battles (const StGame *game, const StAction *move);

/* Whether @actions, the listed ones, offer nothing but orders that can all be given. */
gboolean st_trial_can_order_all (const StGame *game, const GArray *actions);
