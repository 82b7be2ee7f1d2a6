/* The frame of a turn: its start and the draw. */
#include <glib/gi18n.h>

#include "st-engine.h"

/* The end of the turn, last part first. */

static void
pass_turn (StPlay *play, const StStep *step)
{
  st_play_push_turn (play, st_side_enemy (step->side));
  st_play_push_rules (play, ST_OCCASION_TURN_END);
  st_play_settle (play, ST_SETTLE_TURN_END);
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

void
st_play_replace_ambushes (StPlay *play, StSide side)
{
  StArmy *army = &play->game->armies[side];

  for (; army->n_ambushes > 0; army->n_ambushes--)
    {
      st_pile_add (&play->game->discards, army->ambush);
      st_play_draw (play, side, &army->hand);
    }
  army->ambush = ST_NO_CARD;
}

/* A commander draws two, or three after a Recon, however many he played. */
static void
draw_for_generals (StPlay *play, StSide side, gboolean draws_more)
{
  StArmy *army = &play->game->armies[side];

  for (guint left = draws_more ? 3 : 2; left > 0 && army->hand.count < army->hand_size; left--)
    st_play_draw (play, side, &army->hand);
}

static void
discard_and_draw (StPlay *play, const StStep *step)
{
  StGame *game = play->game;
  StArmy *army = &game->armies[step->side];
  gboolean draws_two = FALSE;
  gboolean reshuffles = FALSE;
  gboolean no_draw = FALSE;

  st_game_clear_orders (game, step->side);
  st_play_replace_ambushes (play, st_side_enemy (step->side));
  for (army->n_last = 0; army->n_last < game->n_commands; army->n_last++)
    {
      const StCommand *command = &game->commands[army->n_last];
      const StCardKind *card =
          command->played_as != ST_NO_CARD ? st_setup_card (game->setup, command->played_as) : NULL;

      army->last[army->n_last] = *command;
      st_pile_add (&game->discards, command->card);
      draws_two |= card != NULL && card->draws_two;
      reshuffles |= card != NULL && card->reshuffles;
      no_draw |= command->no_draw;
    }
  game->n_commands = 0;
  if (reshuffles)
    st_play_reshuffle (play);

  st_play_push (play, &pass_step, step->side);
  if (st_board_has_generals (&game->setup->board))
    draw_for_generals (play, step->side, draws_two);
  else if (draws_two && !no_draw)
    {
      st_play_draw (play, step->side, &game->drawn);
      st_play_draw (play, step->side, &game->drawn);
      st_play_push (play, &keep_step, step->side);
    }
  else if (!no_draw)
    st_play_draw (play, step->side, &army->hand);
}

static const StStepType draw_step = { .finish = discard_and_draw };

static void
start_turn (StPlay *play, const StStep *step)
{
  StGame *game = play->game;

  game->turn++;
  game->active = step->side;
  ST_EMIT (play, ST_EVENT_TURN, step->side, .value = (int) st_game_get_round (game));
  st_play_settle (play, ST_SETTLE_TURN_START);
  st_play_push (play, &draw_step, step->side);
  st_play_push_card_choice (play);
  st_play_push_rules (play, ST_OCCASION_BEGINNING);
  st_play_push_rules (play, ST_OCCASION_TURN_START);
}

static const StStepType turn_step = { .finish = start_turn };

void
st_play_push_turn (StPlay *play, StSide side)
{
  st_play_push (play, &turn_step, side);
}
