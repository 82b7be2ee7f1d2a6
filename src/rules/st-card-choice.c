/* The choice of a card, or of up to three where there are generals. A side with none only draws. */
#include <glib/gi18n.h>

#include "st-engine.h"

static StRefusal
ask_rules (const StGame *game, const StCardKind *card)
{
  ST_FOR_EACH_RULE (game, check_card, use)
    {
      StRefusal refusal = use->rule->hooks->check_card (use, game, card);

      if (refusal != ST_ALLOWED)
        return refusal;
    }
  return ST_ALLOWED;
}

static StRefusal
check_playable (const StGame *game, StCardId id)
{
  const StCardKind *card = st_setup_card (game->setup, id);
  StRefusal refusal = ask_rules (game, card);

  if (refusal != ST_ALLOWED || game->n_commands == 0)
    return refusal;
  if (game->armies[game->active].hand.count == 1)
    return ST_REFUSED_LAST_CARD;
  return st_overlord_check_card (game, card, game->n_commands);
}

static gboolean
has_playable (const StGame *game, const StStep *step)
{
  const StPile *hand = &game->armies[game->active].hand;

  for (guint i = 0; game->n_commands < ST_MAX_COMMANDS && i < hand->count; i++)
    if (check_playable (game, hand->cards[i]) == ST_ALLOWED)
      return TRUE;
  return FALSE;
}

/* A side that the rules let play none of its cards spends any one, to no effect. */
static StRefusal
check_card (const StGame *game, const StStep *step, const StAction *action)
{
  StRefusal refusal;

  if (action->type != ST_ACTION_PLAY_CARD)
    return ST_REFUSED_NOT_NOW;
  if (!st_pile_has (&game->armies[step->side].hand, action->card))
    return ST_REFUSED_NOT_IN_HAND;
  refusal = check_playable (game, action->card);
  return refusal != ST_ALLOWED && has_playable (game, step) ? refusal : ST_ALLOWED;
}

static void
list_hand (const StGame *game, const StStep *step, GArray *actions)
{
  st_pile_list_allowed (game, step, ST_ACTION_PLAY_CARD, actions);
}

static gboolean
has_cards (const StGame *game, const StStep *step)
{
  return game->armies[step->side].hand.count > 0;
}

static gboolean
may_stop (const StGame *game, const StStep *step)
{
  return ask_rules (game, NULL) == ST_ALLOWED;
}

static void play_card (StPlay *play, StStep *step, const StAction *action);

static const StStepType card_step = {
  .kind = ST_DECIDE_CARD,
  .prompt = N_ ("Play a command card."),
  .moment = ST_MOMENT_CARD,
  .is_open = has_cards,
  .list = list_hand,
  .check = check_card,
  .apply = play_card,
};

static const StStepType further_card_step = {
  .kind = ST_DECIDE_CARD,
  .prompt = N_ ("The commander may give out another card."),
  .done = N_ ("No More Cards"),
  .is_open = has_playable,
  .may_finish = may_stop,
  .list = list_hand,
  .check = check_card,
  .apply = play_card,
};

static void
play_card (StPlay *play, StStep *step, const StAction *action)
{
  StGame *game = play->game;
  gboolean spoiled = check_playable (game, action->card) != ST_ALLOWED;
  StCommand *command = &game->commands[game->n_commands++];

  st_play_pop (play);
  st_pile_remove (&game->armies[game->active].hand, action->card);
  *command = (StCommand){ .card = action->card, .sections = ST_ALL_SECTIONS, .aim = ST_ALL_SECTIONS };
  command->stands_for = command->played_as = spoiled ? ST_NO_CARD : action->card;
  ST_EMIT (play, ST_EVENT_CARD_PLAYED, game->active, .card = action->card);
  if (st_board_has_generals (&game->setup->board) && !spoiled)
    {
      st_play_push (play, &further_card_step, game->active);
      st_play_push_giving (play, game->n_commands - 1);
    }
}

static void
carry_out (StPlay *play, const StStep *step)
{
  st_play_push_commands (play);
  st_play_push_rules (play, ST_OCCASION_CARDS_CHOSEN);
}

static const StStepType chosen_step = { .finish = carry_out };

void
st_play_push_card_choice (StPlay *play)
{
  st_play_push (play, &chosen_step, play->game->active);
  st_play_push (play, &card_step, play->game->active);
}
