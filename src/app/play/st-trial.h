/* Looks ahead by playing actions on a copy of a game, so that the view needs no rule to foresee them. */
#pragma once

#include "st-game.h"

/* Returns @game after @action, with whatever is secret made up. NULL if it is refused, or hangs on dice. */
StGame *st_trial_new (const StGame *game, const StAction *action);

/* Returns @game as it would be when this turn's battles begin, after @move and no other. @move may be NULL.
 * NULL if no battle would be offered. */
StGame *st_trial_reach_battles (const StGame *game, const StAction *move);

/* Whether @actions, the listed ones, offer nothing but orders that can all be given, and for which no deed or
 * other card could have a use. */
gboolean st_trial_can_order_all (const StGame *game, const GArray *actions);

/* Whether @play, an ST_ACTION_PLAY_CARD, would leave the turn with nothing to do. */
gboolean st_trial_card_is_idle (const StGame *game, const StAction *play);
