/* Who the units are, and how they come onto the board and leave it. */
#include "st-engine.h"

StUnit
st_unit_imagined (const StUnitKind *kind, StSide side, StHexId hex)
{
  return (StUnit){ kind,          ST_NO_UNIT,    hex,       side,
                   kind->figures, kind->figures, ST_NO_HEX, .tokens = kind->tokens & ~ST_TOKEN_WAGON };
}

static const StSetupUnit *
as_set_up (const StGame *game, const StUnit *unit)
{
  return unit->id < game->setup->units->len ? &g_array_index (game->setup->units, StSetupUnit, unit->id)
                                            : NULL;
}

StHexId
st_unit_get_start (const StGame *game, const StUnit *unit)
{
  return as_set_up (game, unit) != NULL ? as_set_up (game, unit)->hex : ST_NO_HEX;
}

const char *
st_unit_get_nation (const StGame *game, const StUnit *unit)
{
  return as_set_up (game, unit) != NULL ? as_set_up (game, unit)->nation : game->setup->nations[unit->side];
}

gboolean
st_unit_fits (const StGame *game, const StUnit *unit, const StUnitFilter *filter)
{
  return st_unit_filter_is_empty (filter)
         || st_unit_filter_fits (filter, unit->kind,
                                 as_set_up (game, unit) != NULL ? as_set_up (game, unit)->badge
                                                                : unit->kind->badge,
                                 st_unit_get_nation (game, unit));
}

static void
set_occupant (StGame *game, StHexId hex, StUnitId unit)
{
  ((StGameHex *) st_game_hex (game, hex))->unit = unit;
}

static void
fill_hexes (StGame *game, const StUnit *unit, StUnitId id)
{
  set_occupant (game, unit->hex, id);
  if (unit->tokens & ST_TOKEN_WAGON)
    set_occupant (game, unit->rear, id);
}

StUnit *
st_game_add_unit (StGame *game, const StSetupUnit *placed)
{
  StUnit *unit = &game->units[game->n_units];
  StRuleSet waiting = ST_ALL_RULES_WITH (game, concerns) & ~game->rules_on;

  if (game->n_units == game->setup->max_units)
    return NULL;
  g_assert (st_game_unit_at (game, placed->hex) == NULL);
  unit->kind = placed->kind;
  unit->id = game->n_units++;
  unit->hex = placed->hex;
  unit->rear = placed->rear;
  unit->side = placed->side;
  unit->figures = unit->full_figures = placed->figures;
  unit->tokens = placed->tokens;
  fill_hexes (game, unit, unit->id);
  game->armies[unit->side].n_units++;

  for (const StRuleUse *use; (use = st_game_next_rule (game, &waiting)) != NULL;)
    if (use->rule->hooks->concerns (unit))
      game->rules_on |= (StRuleSet) 1 << (use - st_game_rule (game, 0));
  return unit;
}

StUnit *
st_game_add_fresh_unit (StGame *game, const StUnitKind *kind, StSide side, StHexId hex)
{
  return st_game_add_unit (game, &(StSetupUnit){ kind, side, kind->figures, hex, ST_NO_HEX,
                                                 .tokens = kind->tokens & ~ST_TOKEN_WAGON });
}

StRefusal
st_check_arrival (const StGame *game, const StUnitKind *kind, StSide side, StHexId hex)
{
  StUnit unit = st_unit_imagined (kind, side, hex);

  if (game->n_units == game->setup->max_units)
    return ST_REFUSED_NO_ROOM;
  if (st_game_unit_at (game, hex) != NULL)
    return ST_REFUSED_OCCUPIED;
  return st_can_enter (game, &unit, hex) ? ST_ALLOWED : ST_REFUSED_IMPASSABLE;
}

StUnit *
st_play_bring_unit (StPlay *play, const StUnitKind *kind, StSide side, StHexId hex)
{
  StUnit *unit = st_game_add_fresh_unit (play->game, kind, side, hex);

  if (unit != NULL)
    {
      ST_EMIT (play, ST_EVENT_ARRIVED, side, .unit = kind, .hex = hex);
      st_play_enter_hex (play, unit, ST_NO_HEX, ST_GAIT_ARRIVE, TRUE);
      st_play_settle (play, ST_SETTLE_OBJECTIVES);
    }
  return unit;
}

void
st_game_uncouple (StGame *game, StUnit *train)
{
  if (train->tokens & ST_TOKEN_WAGON)
    set_occupant (game, train->rear, ST_NO_UNIT);
  train->tokens &= ~ST_TOKEN_WAGON;
}

void
st_play_place_unit (StPlay *play, StUnit *unit, StHexId hex)
{
  ST_CALL_RULES (play->game, unit_leaves, play, unit);
  st_play_remove_pieces (play, unit, st_piece_is_fragile);
  fill_hexes (play->game, unit, ST_NO_UNIT);
  if (hex != ST_NO_HEX && (unit->kind->traits & ST_TRAIT_TRAIN) != 0)
    unit->rear = st_train_rear_after (play->game, unit->hex, unit->rear, hex);
  unit->hex = hex;
  if (hex != ST_NO_HEX)
    fill_hexes (play->game, unit, unit->id);
  else
    play->game->armies[unit->side].n_units--;
}
