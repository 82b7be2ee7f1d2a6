/* The frame of a turn: its start, the choice of a card, and the draw. */
#include <glib/gi18n.h>

#include "st-engine.h"

/* The end of the turn, last part first. */

static void
pass_turn (StPlay *play, const StStep *step)
{
  st_play_push_turn (play, st_side_enemy (step->side));
  ST_CALL_RULES (play->game, turn_ends, play);
}

static const StStepType pass_step = { .finish = pass_turn };

static gboolean
has_choice_of_cards (const StGame *game, const StStep *step)
{
  return game->drawn.count > 0;
}

static void
list_drawn (const StGame *game, const StStep *step, GArray *actions)
{
  st_pile_list (&game->drawn, ST_ACTION_KEEP_CARD, actions);
}

static StRefusal
check_kept (const StGame *game, const StStep *step, const StAction *action)
{
  if (action->type != ST_ACTION_KEEP_CARD)
    return ST_REFUSED_NOT_NOW;
  return st_pile_has (&game->drawn, action->card) ? ST_ALLOWED : ST_REFUSED_NOT_IN_HAND;
}

static void
keep_card (StPlay *play, StStep *step, const StAction *action)
{
  StGame *game = play->game;

  st_pile_remove (&game->drawn, action->card);
  st_pile_add (&game->armies[step->side].hand, action->card);
  for (; game->drawn.count > 0; game->drawn.count--)
    {
      StCardId spare = game->drawn.cards[game->drawn.count - 1];

      st_pile_add (&game->discards, spare);
      ST_EMIT (play, ST_EVENT_DISCARDED, step->side, .card = spare);
    }
}

static const StStepType keep_step = {
  .kind = ST_DECIDE_KEEP_CARD,
  .prompt = N_ ("Keep one of the two cards."),
  .is_open = has_choice_of_cards,
  .list = list_drawn,
  .check = check_kept,
  .apply = keep_card,
};

static void
replace_ambushes (StPlay *play, StSide side)
{
  StArmy *army = &play->game->armies[side];

  for (; army->n_ambushes > 0; army->n_ambushes--)
    {
      st_pile_add (&play->game->discards, army->ambush);
      st_play_draw (play, side, &army->hand);
    }
  army->ambush = ST_NO_CARD;
}

static void
discard_and_draw (StPlay *play, const StStep *step)
{
  StGame *game = play->game;
  const StCardKind *card =
      game->played_as != ST_NO_CARD ? st_setup_card (game->setup, game->played_as) : NULL;

  st_game_clear_orders (game, step->side);
  replace_ambushes (play, st_side_enemy (step->side));
  if (game->card != ST_NO_CARD)
    st_pile_add (&game->discards, game->card);
  game->card = game->played_as = ST_NO_CARD;
  if (card != NULL && card->reshuffles)
    st_play_reshuffle (play);

  st_play_push (play, &pass_step, step->side);
  if (card != NULL && card->draws_two)
    {
      st_play_draw (play, step->side, &game->drawn);
      st_play_draw (play, step->side, &game->drawn);
      st_play_push (play, &keep_step, step->side);
    }
  else
    st_play_draw (play, step->side, &game->armies[step->side].hand);
}

static const StStepType draw_step = { .finish = discard_and_draw };

/* The card. A side that the umpire has left with none only draws. */

static gboolean
has_cards (const StGame *game, const StStep *step)
{
  return game->armies[step->side].hand.count > 0;
}

static void
list_hand (const StGame *game, const StStep *step, GArray *actions)
{
  st_pile_list (&game->armies[step->side].hand, ST_ACTION_PLAY_CARD, actions);
}

static StRefusal
check_card (const StGame *game, const StStep *step, const StAction *action)
{
  if (action->type != ST_ACTION_PLAY_CARD)
    return ST_REFUSED_NOT_NOW;
  return st_pile_has (&game->armies[step->side].hand, action->card) ? ST_ALLOWED : ST_REFUSED_NOT_IN_HAND;
}

static void
play_card (StPlay *play, StStep *step, const StAction *action)
{
  StGame *game = play->game;

  st_play_pop (play);
  st_pile_remove (&game->armies[game->active].hand, action->card);
  game->card = game->played_as = action->card;
  ST_EMIT (play, ST_EVENT_CARD_PLAYED, game->active, .card = action->card);
  st_play_card (play, st_setup_card (game->setup, action->card));
}

static const StStepType card_step = {
  .kind = ST_DECIDE_CARD,
  .prompt = N_ ("Play a command card."),
  .is_open = has_cards,
  .list = list_hand,
  .check = check_card,
  .apply = play_card,
};

static void
start_turn (StPlay *play, const StStep *step)
{
  StGame *game = play->game;

  game->turn++;
  game->active = step->side;
  game->armies[step->side].last_card = ST_NO_CARD;
  game->armies[step->side].last_flanks = 0;
  ST_EMIT (play, ST_EVENT_TURN, step->side, .value = (int) game->turn);
  st_play_settle (play, ST_SETTLE_TURN_START);
  if (game->over)
    return;
  st_play_push (play, &draw_step, step->side);
  st_play_push (play, &card_step, step->side);
  ST_CALL_RULES (game, turn_starts, play);
}

static const StStepType turn_step = { .finish = start_turn };

void
st_play_push_turn (StPlay *play, StSide side)
{
  st_play_push (play, &turn_step, side);
}
