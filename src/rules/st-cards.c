/* What each sort of card sets going. */
#include <glib/gi18n.h>

#include "st-engine.h"

static StCommand *
command_of (StPlay *play, const StStep *step)
{
  return &play->game->commands[step->command];
}

static void
push_for (StPlay *play, const StStepType *type, guint command)
{
  st_play_push (play, type, play->game->active)->command = command;
}

/* The second move of Behind Enemy Lines. */

static gboolean
moves_again (const StGame *game, const StUnit *unit)
{
  return st_order_card (game, unit) != NULL && st_order_card (game, unit)->moves_again;
}

static void
move_again (StPlay *play, const StStep *step)
{
  gboolean any = FALSE;

  ST_FOR_EACH_UNIT (play->game, step->side, unit)
    {
      StOrder *order = &play->game->units[unit->id].order;

      order->finished = TRUE;
      order->moved = !moves_again (play->game, unit);
      any |= !order->moved;
    }
  if (any)
    st_play_push_moves (play);
}

static const StStepType move_again_step = { .finish = move_again };

/* Orders */

/* A fall-back unit's section is the one that a Counter-Attack must answer in. */
static void
note_fall_back_section (StPlay *play, const StStep *step)
{
  ST_FOR_EACH_UNIT (play->game, step->side, unit)
    {
      StSections sections = play->game->setup->hexes[unit->hex].sections;

      if (unit->order.ordered)
        command_of (play, step)->sections = sections & -sections;
    }
}

static const StStepType note_section_step = { .finish = note_fall_back_section };

static void
order_on_the_move (StPlay *play, const StStep *step)
{
  st_play_push_move_orders (play,
                            st_step_card (play->game, step)->on_the_move + command_of (play, step)->extra);
}

static const StStepType on_the_move_step = { .finish = order_on_the_move };

static void
give_orders (StPlay *play, const StStep *step)
{
  const StCardKind *card = st_step_card (play->game, step);

  if (card->one_flank && command_of (play, step)->sections == ST_ALL_SECTIONS)
    push_for (play, &note_section_step, step->command);
  if (card->on_the_move > 0)
    push_for (play, &on_the_move_step, step->command);
  st_game_add_card_quotas (play->game, command_of (play, step));
  st_play_push_orders (play, step->command);
}

static StRefusal
check_flank (const StGame *game, const StStep *step, const StAction *action)
{
  if (action->type != ST_ACTION_CHOOSE_FLANK)
    return ST_REFUSED_NOT_NOW;
  if (action->value < 0 || action->value >= ST_N_FLANKS)
    return ST_REFUSED_BAD_VALUE;
  return st_game_has_units (game, step->side, st_step_card (game, step)->types,
                            st_setup_flank_sections (game->setup, step->side, (StFlank) action->value))
             ? ST_ALLOWED
             : ST_REFUSED_EMPTY_FLANK;
}

static gboolean
has_flanks (const StGame *game, const StStep *step)
{
  return st_game_has_units (game, step->side, st_step_card (game, step)->types, ST_ALL_SECTIONS);
}

static void
list_flanks (const StGame *game, const StStep *step, GArray *actions)
{
  StAction choice = st_action (ST_ACTION_CHOOSE_FLANK);

  for (choice.value = 0; choice.value < ST_N_FLANKS; choice.value++)
    if (check_flank (game, step, &choice) == ST_ALLOWED)
      g_array_append_val (actions, choice);
}

static void
choose_flank (StPlay *play, StStep *step, const StAction *action)
{
  StStep chosen = st_play_pop (play);

  command_of (play, &chosen)->sections =
      st_setup_flank_sections (play->game->setup, chosen.side, (StFlank) action->value);
  give_orders (play, &chosen);
}

static const StStepType flank_step = {
  .kind = ST_DECIDE_FLANK,
  .prompt = N_ ("Choose a section."),
  .is_open = has_flanks,
  .list = list_flanks,
  .check = check_flank,
  .apply = choose_flank,
  .finish = give_orders,
};

static void
roll_orders_in (StPlay *play, const StCardKind *card, guint n_dice, StSections sections)
{
  StEvent event = { .side = play->game->active, .hits = ST_ORDERING_SYMBOLS, .value = sections };

  event.text =
      sections == ST_ALL_SECTIONS ? N_ ("{forces} roll for orders") : N_ ("{general} rolls for orders");
  st_play_roll_openly (play, n_dice, &event);
  st_game_add_rolled_quotas (play->game, &event.roll, sections, card->info.index);
}

static void
roll_orders (StPlay *play, const StStep *step)
{
  const StSetup *setup = play->game->setup;
  const StCardKind *card = st_step_card (play->game, step);

  if (st_board_has_generals (&setup->board))
    for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
      roll_orders_in (play, card, ST_GENERALS_DICE, st_setup_flank_sections (setup, step->side, flank));
  else
    roll_orders_in (play, card, st_game_count_dice (play->game, card->dice), ST_ALL_SECTIONS);
  st_play_push_orders (play, step->command);
}

/* Playing and copying */

static void
take_effect (StPlay *play, const StStep *step)
{
  const StCardKind *card = st_step_card (play->game, step);

  st_game_close_quotas (play->game);
  if (card == NULL)
    return;
  switch (card->effect)
    {
    case ST_CARD_STRIKE:
      st_play_push_strike (play, step->command);
      break;
    case ST_CARD_ROLLED_ORDERS:
      roll_orders (play, step);
      break;
    case ST_CARD_HEAL:
    case ST_CARD_SHARED_HEAL:
      st_play_push_healing (play, step->command);
      break;
    case ST_CARD_ORDERS:
      if (card->one_flank && command_of (play, step)->sections == ST_ALL_SECTIONS)
        push_for (play, &flank_step, step->command);
      else
        give_orders (play, step);
      break;
    default:
      break;
    }
}

void
st_play_use_card (StPlay *play)
{
  StStep offer = st_play_pop (play);

  take_effect (play, &offer);
}

/* It has nothing to list but deeds, which spend the card on something other than its orders. */
static const StStepType use_step = {
  .kind = ST_DECIDE_OPTION,
  .prompt = N_ ("Choose how to use the card."),
  .done = N_ ("Give Orders"),
  .moment = ST_MOMENT_CARD_USE,
  .finish = take_effect,
};

/* Returns the card of the deck that orders the same strip of the board for the other player. */
static StCardId
mirror_card (const StSetup *setup, StCardId card)
{
  const guint8 *orders = st_setup_card (setup, card)->flank_orders;

  for (guint i = 0; orders[ST_FLANK_LEFT] != orders[ST_FLANK_RIGHT]
                    && i < st_catalogue_count (setup->catalogue, ST_SORT_CARD);
       i++)
    {
      const StCardKind *other = st_setup_card (setup, i);

      if (other->flank_orders[ST_FLANK_LEFT] == orders[ST_FLANK_RIGHT]
          && other->flank_orders[ST_FLANK_CENTER] == orders[ST_FLANK_CENTER]
          && other->flank_orders[ST_FLANK_RIGHT] == orders[ST_FLANK_LEFT]
          && other->on_the_move == st_setup_card (setup, card)->on_the_move)
        return i;
    }
  return card;
}

static void
copy_enemy_card (const StGame *game, StSide side, StCommand *command)
{
  const StArmy *enemy = &game->armies[st_side_enemy (side)];
  gboolean anywhere = !st_board_has_generals (&game->setup->board);

  command->stands_for = ST_NO_CARD;
  for (const StCommand *last = enemy->last; last < enemy->last + enemy->n_last; last++)
    if (last->stands_for != ST_NO_CARD && (anywhere || last->sections == command->sections))
      {
        command->stands_for = mirror_card (game->setup, last->stands_for);
        command->sections = last->sections;
        break;
      }
}

/* Works out what a card on the table stands for and is played as. The rules alter only the active side's. */
static void
interpret (StPlay *play, StSide side, StCommand *command)
{
  const StGame *game = play->game;
  const StCardKind *card =
      command->played_as != ST_NO_CARD ? st_setup_card (game->setup, command->played_as) : NULL;

  /* Ambush may be spent in its owner's turn, to no effect, so that no hand is without a legal play. */
  if (card == NULL || card->effect == ST_CARD_AMBUSH)
    command->stands_for = ST_NO_CARD;
  else if (card->effect == ST_CARD_COPY)
    copy_enemy_card (game, side, command);
  if (card != NULL && card->effect == ST_CARD_COPY)
    ST_EMIT (play, ST_EVENT_CARD_COPIED, side, .card = command->stands_for);
  command->played_as = command->stands_for;
  if (command->played_as != ST_NO_CARD && side == game->active)
    ST_CALL_RULES (game, alter_command, play, command);
}

StCommand
st_game_preview_card (const StGame *self, StSide side, StCardId card, StSections sections)
{
  StCommand command = { card, card, card, sections, .aim = ST_ALL_SECTIONS };

  /* With nobody listening, it changes nothing but @command. */
  interpret (&(StPlay){ (StGame *) self, &(StTable){ 0 } }, side, &command);
  return command;
}

void
st_game_suppose_command (StGame *copy, const StCommand *command)
{
  StPlay play = { copy, NULL };

  g_assert (copy->n_commands < ST_MAX_COMMANDS);
  copy->commands[copy->n_commands] = *command;
  st_play_pop (&play);

  push_for (&play, &use_step, copy->n_commands++);
  if (st_pile_has (&copy->armies[copy->active].hand, command->card))
    st_pile_remove (&copy->armies[copy->active].hand, command->card);
}

static void
take_up_card (StPlay *play, const StStep *step)
{
  StGame *game = play->game;
  StCommand *command = command_of (play, step);

  interpret (play, game->active, command);
  if (command->stands_for == ST_NO_CARD)
    return;

  if (command->played_as != command->stands_for)
    ST_EMIT (play, ST_EVENT_CARD_COPIED, game->active, .card = command->played_as);
  push_for (play, &use_step, step->command);
}

static const StStepType command_step = { .finish = take_up_card };

void
st_play_push_commands (StPlay *play)
{
  StGame *game = play->game;

  st_play_push (play, &move_again_step, game->active);
  st_play_push_battles (play);
  st_play_push_moves (play);

  /* The commander's own card comes first, then the initiative of idle generals, then the others' cards. */
  for (guint i = game->n_commands; i > 0; i--)
    if (game->commands[i - 1].sections != ST_ALL_SECTIONS)
      push_for (play, &command_step, i - 1);
  if (st_board_has_generals (&game->setup->board))
    st_play_push_initiative (play);
  for (guint i = game->n_commands; i > 0; i--)
    if (game->commands[i - 1].sections == ST_ALL_SECTIONS)
      push_for (play, &command_step, i - 1);
}
