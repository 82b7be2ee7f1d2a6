/* What each sort of card sets going. */
#include <glib/gi18n.h>

#include "st-engine.h"

static const StCardKind *
card_in_play (const StGame *game)
{
  return st_setup_card (game->setup, game->played_as);
}

/* The card that is being played counts as held. */
static StRoll
roll_for_hand (StPlay *play, StDieSet counting)
{
  StSide side = play->game->active;
  StRoll roll = st_play_roll (play, play->game->armies[side].hand.count + 1);

  ST_EMIT (play, ST_EVENT_ROLLED, side, .hits = counting, .roll = roll);
  return roll;
}

/* The second move of Behind Enemy Lines. */

static void
move_again (StPlay *play, const StStep *step)
{
  ST_FOR_EACH_UNIT (play->game, step->side, unit)
    {
      StOrder *order = &play->game->units[unit->id].order;

      order->finished = TRUE;
      order->moved = order->card != play->game->played_as;
    }
  st_play_push_moves (play);
}

static const StStepType move_again_step = { .finish = move_again };

/* Orders */

/* A fall-back unit's flank is the one that a Counter-Attack must answer on. */
static void
note_fall_back_flank (StPlay *play, const StStep *step)
{
  ST_FOR_EACH_UNIT (play->game, step->side, unit)
    {
      StFlanks flanks = play->game->setup->hexes[unit->hex].flanks[step->side];

      if (unit->order.ordered)
        play->game->armies[step->side].last_flanks = flanks & -flanks;
    }
}

static const StStepType note_flank_step = { .finish = note_fall_back_flank };

static void
give_orders (StPlay *play, StFlanks flanks)
{
  StGame *game = play->game;
  const StCardKind *card = card_in_play (game);

  if (card->one_flank && flanks == ST_ALL_FLANKS)
    st_play_push (play, &note_flank_step, game->active);
  else if (card->one_flank)
    game->armies[game->active].last_flanks = flanks;
  st_game_add_card_quotas (game, card, flanks);
  st_play_push_orders (play);
}

static StRefusal
check_flank (const StGame *game, const StStep *step, const StAction *action)
{
  if (action->type != ST_ACTION_CHOOSE_FLANK)
    return ST_REFUSED_NOT_NOW;
  if (action->value < 0 || action->value >= ST_N_FLANKS)
    return ST_REFUSED_BAD_VALUE;
  return st_game_has_units (game, step->side, card_in_play (game)->types, ST_FLANK_BIT (action->value))
             ? ST_ALLOWED
             : ST_REFUSED_EMPTY_FLANK;
}

static gboolean
has_flanks (const StGame *game, const StStep *step)
{
  return st_game_has_units (game, step->side, card_in_play (game)->types, ST_ALL_FLANKS);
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
  st_play_pop (play);
  give_orders (play, ST_FLANK_BIT (action->value));
}

static void
fall_back_anywhere (StPlay *play, const StStep *step)
{
  give_orders (play, ST_ALL_FLANKS);
}

static const StStepType flank_step = {
  .kind = ST_DECIDE_FLANK,
  .prompt = N_ ("Choose a section."),
  .is_open = has_flanks,
  .list = list_flanks,
  .check = check_flank,
  .apply = choose_flank,
  .finish = fall_back_anywhere,
};

static void
roll_orders (StPlay *play)
{
  static const struct
  {
    StDie symbol;
    StUnitTypes types;
  } orders[] = {
    { ST_DIE_INFANTRY, ST_UNIT_TYPE_BIT (ST_UNIT_INFANTRY) },
    { ST_DIE_ARMOR, ST_UNIT_TYPE_BIT (ST_UNIT_ARMOR) },
    { ST_DIE_STAR, ST_ALL_UNIT_TYPES },
  };
  StRoll roll = roll_for_hand (play, ST_DIE_BIT (ST_DIE_INFANTRY) | ST_DIE_BIT (ST_DIE_ARMOR)
                                         | ST_DIE_BIT (ST_DIE_STAR));

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    st_game_add_quota (play->game, ST_ALL_FLANKS, orders[i].types, play->game->played_as,
                       st_roll_count (&roll, ST_DIE_BIT (orders[i].symbol)));
  st_play_push_orders (play);
}

/* Healing */

static StRefusal
check_patient (const StGame *game, const StUnit *unit)
{
  return unit->figures < unit->full_figures ? st_check_can_take_order (game, unit) : ST_REFUSED_FULL_STRENGTH;
}

static gboolean
has_patients (const StGame *game, const StStep *step)
{
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      if (check_patient (game, unit) == ST_ALLOWED)
        return TRUE;
    }
  return FALSE;
}

static void
list_patients (const StGame *game, const StStep *step, GArray *actions)
{
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      if (check_patient (game, unit) == ST_ALLOWED)
        st_actions_add (actions, ST_ACTION_CHOOSE_HEX, unit->hex);
    }
}

static StRefusal
check_heal (const StGame *game, const StStep *step, const StAction *action)
{
  const StUnit *unit;
  StRefusal refusal = st_find_own_unit (game, step->side, action->hex, &unit);

  if (action->type != ST_ACTION_CHOOSE_HEX)
    return ST_REFUSED_NOT_NOW;
  return refusal == ST_ALLOWED ? check_patient (game, unit) : refusal;
}

static void
heal (StPlay *play, StStep *step, const StAction *action)
{
  static const StDieSet own_symbols[ST_N_UNIT_TYPES] = {
    [ST_UNIT_INFANTRY] = ST_DIE_BIT (ST_DIE_INFANTRY),
    [ST_UNIT_ARMOR] = ST_DIE_BIT (ST_DIE_ARMOR),
  };
  StUnit *unit = st_play_unit_at (play, action->hex);
  StDieSet healing = own_symbols[unit->kind->type] | ST_DIE_BIT (ST_DIE_STAR);
  StRoll roll = roll_for_hand (play, healing);
  int restored = MIN ((int) st_roll_count (&roll, healing), unit->full_figures - unit->figures);

  st_play_pop (play);
  unit->figures += restored;
  ST_EMIT (play, ST_EVENT_HEALED, unit->side, .unit = unit->kind, .hex = unit->hex, .value = restored);
  if (restored > 0)
    st_play_order (play, unit, ST_NO_CARD);
}

static const StStepType heal_step = {
  .kind = ST_DECIDE_HEX,
  .prompt = N_ ("Choose a weakened unit to heal."),
  .done = N_ ("Heal Nobody"),
  .is_open = has_patients,
  .list = list_patients,
  .check = check_heal,
  .apply = heal,
};

/* Playing and copying */

/* @flanks is where a card for one flank must be played, or 0 for the player's choice. */
static void
play_as (StPlay *play, const StCardKind *card, StFlanks flanks)
{
  StGame *game = play->game;

  game->played_as = game->armies[game->active].last_card = card->info.index;
  if (card->effect == ST_CARD_STRIKE)
    {
      st_play_push_strike (play);
      return;
    }

  if (card->moves_again)
    st_play_push (play, &move_again_step, game->active);
  st_play_push_battles (play);
  st_play_push_moves (play);
  if (card->effect == ST_CARD_ROLLED_ORDERS)
    roll_orders (play);
  else if (card->effect == ST_CARD_HEAL)
    st_play_push (play, &heal_step, game->active);
  else if (card->one_flank && flanks == 0)
    st_play_push (play, &flank_step, game->active);
  else
    give_orders (play, card->one_flank ? flanks : ST_ALL_FLANKS);
}

/* Returns the card of the deck that orders the same strip of the board for the other player. */
static const StCardKind *
mirror_card (const StSetup *setup, const StCardKind *card)
{
  const guint8 *orders = card->flank_orders;

  for (guint i = 0; orders[ST_FLANK_LEFT] != orders[ST_FLANK_RIGHT] && i < setup->deck->n_cards; i++)
    {
      const StCardKind *other = st_setup_card (setup, setup->deck->cards[i]);

      if (other->flank_orders[ST_FLANK_LEFT] == orders[ST_FLANK_RIGHT]
          && other->flank_orders[ST_FLANK_CENTER] == orders[ST_FLANK_CENTER]
          && other->flank_orders[ST_FLANK_RIGHT] == orders[ST_FLANK_LEFT])
        return other;
    }
  return card;
}

static StFlanks
mirror_flanks (StFlanks flanks)
{
  return (flanks & ST_FLANK_BIT (ST_FLANK_CENTER)) | (flanks & ST_FLANK_BIT (ST_FLANK_LEFT)) << ST_FLANK_RIGHT
         | flanks >> ST_FLANK_RIGHT;
}

void
st_play_card (StPlay *play, const StCardKind *card)
{
  StGame *game = play->game;
  const StArmy *enemy = &game->armies[st_side_enemy (game->active)];

  if (card->effect == ST_CARD_COPY)
    {
      card = enemy->last_card != ST_NO_CARD
                 ? mirror_card (game->setup, st_setup_card (game->setup, enemy->last_card))
                 : NULL;
      ST_EMIT (play, ST_EVENT_CARD_COPIED, game->active,
               .card = card != NULL ? card->info.index : ST_NO_CARD);
      if (card != NULL)
        play_as (play, card, mirror_flanks (enemy->last_flanks));
    }
  /* Ambush may be spent in its owner's turn, to no effect, so that no hand is without a legal play. */
  else if (card->effect != ST_CARD_AMBUSH)
    play_as (play, card, 0);
}
