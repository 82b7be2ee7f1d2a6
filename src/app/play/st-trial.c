#include "st-trial.h"

#include "st-scenario.h"

/* @outcomes, which may be NULL, gets the dice and cards that were called for. */
static gboolean
try_action (StGame *trial, const StAction *action, GArray *outcomes)
{
  StChance chance = st_chance_seeded (0, 0);

  chance.taken = outcomes;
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
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (StOutcome));
  g_autoptr (StGame) trial = copy_without_secrets (game);

  if (!try_action (trial, action, outcomes))
    return NULL;
  ST_FOR_EACH (const StOutcome, outcome, outcomes)
    if (outcome->type != ST_OUTCOME_CARD)
      return NULL;
  return g_steal_pointer (&trial);
}

StGame *
st_trial_reach_battles (const StGame *game, const StAction *move)
{
  g_autoptr (StGame) trial = copy_without_secrets (game);
  StAction done = st_action (ST_ACTION_DONE);

  if (move != NULL && !try_action (trial, move, NULL))
    return NULL;
  if (st_game_get_decision (trial).kind == ST_DECIDE_MOVE)
    try_action (trial, &done, NULL);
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
    if (action->type != ST_ACTION_DONE
        && (action->type != ST_ACTION_ORDER || !try_action (trial, action, NULL)))
      return FALSE;
  return TRUE;
}

gboolean
st_trial_card_is_idle (const StGame *game, const StAction *play)
{
  int n_orders =
      st_game_count_orders (game, st_game_get_decider (game), st_setup_card (game->setup, play->card));
  g_autoptr (StGame) trial = n_orders < 0 ? st_trial_new (game, play) : NULL;

  return n_orders == 0 || (trial != NULL && trial->turn != game->turn);
}
