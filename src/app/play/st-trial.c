#include "st-trial.h"

#include "st-commands.h"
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

  /* Dice that follow a draw belong to the next turn. */
  if (!try_action (trial, action, outcomes)
      || (outcomes->len > 0 && g_array_index (outcomes, StOutcome, 0).type != ST_OUTCOME_CARD))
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

/* An order that is left over would otherwise be taken from the next card, or from those on the move. */
static gboolean
asks_the_same (const StGame *a, const StGame *b)
{
  return a->n_pending == b->n_pending
         && a->pending[a->n_pending - 1].type == b->pending[b->n_pending - 1].type
         && a->pending[a->n_pending - 1].command == b->pending[b->n_pending - 1].command;
}

/* A unit on a flank line may be meant for a later card. */
static gboolean
is_contested (const StGame *game, StHexId hex)
{
  const StCommand *present = st_game_get_question (game).command;
  StSections sections = game->setup->hexes[hex].sections;

  for (guint i = 0; i < game->n_quotas; i++)
    sections &= ~game->quotas[i].sections;
  for (const StCommand *later = present != NULL ? present + 1 : game->commands;
       later < game->commands + game->n_commands; later++)
    if (st_command_is_generals (game, later) && (later->sections & sections) != 0)
      return TRUE;
  return FALSE;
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
        && (action->type != ST_ACTION_ORDER || is_contested (game, action->hex)
            || !asks_the_same (game, trial) || !try_action (trial, action, NULL)))
      return FALSE;
  return TRUE;
}

gboolean
st_trial_card_is_idle (const StGame *game, const StAction *play)
{
  StCardOutlook outlook = st_card_outlook (game, play->card, 0, NULL);
  g_autoptr (StGame) trial = NULL;

  if (outlook.n_orders > 0)
    return FALSE;

  /* Under generals the turn goes on whatever the card does. */
  if (st_board_has_generals (&game->setup->board))
    return outlook.n_orders == 0;
  trial = st_trial_new (game, play);
  if (trial == NULL)
    return FALSE;
  return trial->turn != game->turn
         || (outlook.n_orders == 0 && st_game_get_decision (trial).kind == ST_DECIDE_KEEP_CARD);
}
