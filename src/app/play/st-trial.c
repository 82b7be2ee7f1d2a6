#include "st-trial.h"

#include "st-scenario.h"

static gboolean
try_action (StGame *trial, const StAction *action)
{
  StChance chance = st_chance_seeded (0, 0);

  if (st_game_check_action (trial, action) != ST_ALLOWED)
    return FALSE;
  st_game_apply (trial, action, &(StTable){ .chance = &chance });
  return TRUE;
}

static StGame *
copy_without_secrets (const StGame *game)
{
  StGame *trial = st_game_copy (game);
  StRandom random = st_random_seeded (0, 0);

  if (!game->over)
    st_game_hide_secrets (trial, st_game_get_decider (game), &random);
  return trial;
}

StGame *
st_trial_new (const StGame *game, const StAction *action)
{
  g_autoptr (StGame) trial = copy_without_secrets (game);

  return try_action (trial, action) ? g_steal_pointer (&trial) : NULL;
}

StGame *
st_trial_reach_battles (const StGame *game, const StAction *move)
{
  g_autoptr (StGame) trial = copy_without_secrets (game);
  StAction done = st_action (ST_ACTION_DONE);

  if (move != NULL && !try_action (trial, move))
    return NULL;
  if (st_game_get_decision (trial).kind == ST_DECIDE_MOVE)
    try_action (trial, &done);
  if (trial->turn != game->turn || st_game_get_decision (trial).kind != ST_DECIDE_BATTLE)
    return NULL;
  return g_steal_pointer (&trial);
}

gboolean
st_trial_can_order_all (const StGame *game, const GArray *actions)
{
  g_autoptr (StGame) trial = NULL;

  if (actions->len == 0 || g_array_index (actions, StAction, 0).type != ST_ACTION_ORDER)
    return FALSE;
  trial = copy_without_secrets (game);
  ST_FOR_EACH (const StAction, action, actions)
    if (action->type != ST_ACTION_DONE && (action->type != ST_ACTION_ORDER || !try_action (trial, action)))
      return FALSE;
  return TRUE;
}
