/* What a tester can do outside the rules, to play one that exists only on paper. */
#include "st-engine.h"

#define MAX_FIGURES 99

static StRefusal
check_free_hex (const StGame *game, StHexId hex)
{
  if (hex >= game->setup->n_hexes)
    return ST_REFUSED_OFF_BOARD;
  return st_game_unit_at (game, hex) != NULL ? ST_REFUSED_OCCUPIED : ST_ALLOWED;
}

static StRefusal
check_value (int value, int min, int max)
{
  return value >= min && value <= max ? ST_ALLOWED : ST_REFUSED_BAD_VALUE;
}

static StRefusal
check_board_change (const StGame *game, const StAction *action)
{
  if (game->pending[game->n_pending - 1].type->mid_battle)
    return ST_REFUSED_MID_BATTLE;
  if (action->type != ST_ACTION_ADD_UNIT)
    {
      if (st_game_unit_at (game, action->hex) == NULL)
        return ST_REFUSED_NO_UNIT;
      return action->type == ST_ACTION_RELOCATE_UNIT ? check_free_hex (game, action->target)
                                                     : check_value (action->value, 0, MAX_FIGURES);
    }
  if (game->n_units == game->setup->max_units)
    return ST_REFUSED_NO_ROOM;
  if (action->side >= ST_N_SIDES
      || check_value (action->value, 0, (int) st_catalogue_count (game->setup->catalogue, ST_SORT_UNIT) - 1)
             != ST_ALLOWED)
    return ST_REFUSED_BAD_VALUE;
  return check_free_hex (game, action->hex);
}

static StRefusal
check_available (const StGame *game, StCardId card)
{
  gboolean available = card == ST_NO_CARD
                           ? game->deck.count + game->discards.count > 0
                           : st_pile_has (&game->deck, card) || st_pile_has (&game->discards, card);

  return available ? ST_ALLOWED : ST_REFUSED_CARD_UNAVAILABLE;
}

static StRefusal
check_dice (const StRoll *roll)
{
  if (roll->count > ST_MAX_DICE)
    return ST_REFUSED_BAD_VALUE;
  for (guint i = 0; i < roll->count; i++)
    if (roll->dice[i] >= ST_N_DIE_SYMBOLS)
      return ST_REFUSED_BAD_VALUE;
  return ST_ALLOWED;
}

StRefusal
st_umpire_check (const StGame *game, const StAction *action)
{
  gboolean has_side = action->side < ST_N_SIDES;

  switch (action->type)
    {
    case ST_ACTION_ADD_UNIT:
    case ST_ACTION_RELOCATE_UNIT:
    case ST_ACTION_SET_FIGURES:
      return check_board_change (game, action);
    case ST_ACTION_GIVE_CARD:
      return has_side ? check_available (game, action->card) : ST_REFUSED_BAD_VALUE;
    case ST_ACTION_TAKE_CARD:
      return has_side && st_pile_has (&game->armies[action->side].hand, action->card)
                 ? ST_ALLOWED
                 : ST_REFUSED_NOT_IN_HAND;
    case ST_ACTION_ADD_MEDALS:
      return has_side
                 ? check_value (action->value, -(int) st_game_get_score (game, action->side), ST_MAX_MEDALS)
                 : ST_REFUSED_BAD_VALUE;
    case ST_ACTION_NEXT_CARD:
      return check_available (game, action->card);
    case ST_ACTION_NEXT_DICE:
      return check_dice (&action->roll);
    case ST_ACTION_DECLARE:
      return action->side <= ST_SIDE_NONE ? ST_ALLOWED : ST_REFUSED_BAD_VALUE;
    default:
      return ST_REFUSED_BAD_VALUE;
    }
}

static void
set_figures (StPlay *play, StUnit *unit, guint figures)
{
  unit->figures = figures;
  unit->full_figures = MAX (unit->full_figures, figures);
  if (figures == 0)
    st_play_place_unit (play, unit, ST_NO_HEX);
  else if (figures == 1)
    st_game_uncouple (play->game, unit);
}

/* A train is lifted without its wagon, for which there may be no track. */
static void
relocate (StPlay *play, StUnit *unit, StHexId hex)
{
  st_game_uncouple (play->game, unit);
  st_play_place_unit (play, unit, hex);
  unit->rear = ST_NO_HEX;
}

static void
give_card (StPlay *play, StSide side, StCardId card)
{
  StGame *game = play->game;
  StCardId next_card = game->next_card;

  /* A named card is drawn as a chosen one, which must not use up the choice of the next. */
  if (card != ST_NO_CARD)
    game->next_card = card;
  st_play_draw (play, side, &game->armies[side].hand);
  if (card != ST_NO_CARD)
    game->next_card = next_card;
}

void
st_umpire_apply (StPlay *play, const StAction *action)
{
  StGame *game = play->game;
  const StUnit *unit = st_game_unit_at (game, action->hex);
  const StUnitKind *kind = unit != NULL ? unit->kind : NULL;

  if (action->type == ST_ACTION_ADD_UNIT)
    kind = st_catalogue_at (game->setup->catalogue, ST_SORT_UNIT, action->value);
  ST_EMIT (play, ST_EVENT_UMPIRE, unit != NULL ? unit->side : action->side, .unit = kind, .hex = action->hex,
           .action = *action);

  switch (action->type)
    {
    case ST_ACTION_ADD_UNIT:
      st_game_add_fresh_unit (game, kind, action->side, action->hex);
      break;
    case ST_ACTION_RELOCATE_UNIT:
      relocate (play, st_play_unit_at (play, action->hex), action->target);
      break;
    case ST_ACTION_SET_FIGURES:
      set_figures (play, st_play_unit_at (play, action->hex), action->value);
      break;
    case ST_ACTION_GIVE_CARD:
      give_card (play, action->side, action->card);
      game->armies[action->side].hand_size++;
      break;
    case ST_ACTION_TAKE_CARD:
      st_pile_remove (&game->armies[action->side].hand, action->card);
      st_pile_add (&game->discards, action->card);
      game->armies[action->side].hand_size = MAX (game->armies[action->side].hand_size - 1, 1);
      break;
    case ST_ACTION_ADD_MEDALS:
      st_play_add_medals (play, action->side, action->value, ST_MEDAL_UMPIRE, ST_NO_HEX);
      break;
    case ST_ACTION_NEXT_CARD:
      game->next_card = action->card;
      break;
    case ST_ACTION_NEXT_DICE:
      game->next_dice.count = action->roll.count;
      for (guint i = 0; i < action->roll.count; i++)
        game->next_dice.dice[i] = action->roll.dice[i];
      break;
    default:
      st_play_end (play, action->side);
      return;
    }
  st_play_settle (play, ST_SETTLE_OBJECTIVES);
}
