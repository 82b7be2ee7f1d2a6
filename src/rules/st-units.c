/* What befalls a unit: it arrives, goes from hex to hex, and loses figures. */
#include <glib/gi18n.h>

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

/* Whether the battle, or the unit, might end on @hex. */
static gboolean
is_eventful (const StGame *game, StHexId hex)
{
  return game->setup->hexes[hex].in_objective || st_game_hex (game, hex)->hazard;
}

/* Returns the hexes of @path from @first up to the next eventful one. */
static StPath
next_leg (const StGame *game, const StPath *path, guint first)
{
  StPath leg = { 0 };

  do
    leg.hexes[leg.length] = path->hexes[first + leg.length];
  while (first + ++leg.length < path->length && !is_eventful (game, leg.hexes[leg.length - 1]));
  return leg;
}

static void
take_step (StPlay *play, StUnit *unit, StHexId hex, StGait gait, gboolean last)
{
  StGame *game = play->game;
  StHexId from = unit->hex;

  st_play_place_unit (play, unit, hex);
  if (gait != ST_GAIT_RETREAT)
    st_play_remove_pieces (play, unit, st_piece_is_crushed);

  /* A mine may destroy the unit before it has held the hex. */
  ST_FOR_EACH_RULE (game, unit_entered, use)
    {
      if (unit->hex != ST_NO_HEX && !game->over)
        use->rule->hooks->unit_entered (use, play, unit, from, gait, last);
    }
  if (game->setup->hexes[from].in_objective || game->setup->hexes[hex].in_objective || unit->rear != ST_NO_HEX
      || ST_RULES_WITH (game, settles) != 0)
    st_play_settle (play, ST_SETTLE_OBJECTIVES);
}

void
st_play_walk (StPlay *play, StUnit *unit, const StPath *path, StGait gait)
{
  static const StEventType events[] = {
    [ST_GAIT_MOVE] = ST_EVENT_MOVED,
    [ST_GAIT_RETREAT] = ST_EVENT_RETREATED,
    [ST_GAIT_TAKE_GROUND] = ST_EVENT_TOOK_GROUND,
  };

  for (guint walked = 0, told = 0; walked < path->length && !play->game->over && unit->hex != ST_NO_HEX;
       walked++)
    {
      if (walked == told)
        {
          StPath leg = next_leg (play->game, path, walked);

          ST_EMIT (play, events[gait], unit->side, .unit = unit->kind, .hex = unit->hex, .path = leg);
          told += leg.length;
        }
      take_step (play, unit, path->hexes[walked], gait, walked + 1 == path->length);
    }
}

void
st_play_hit (StPlay *play, StUnit *unit, guint hits, StEventType cause)
{
  if (hits > 0 && unit->kind->save != 0)
    {
      ST_TELL (play, unit->side, unit->hex, N_ ("The hits are rolled again"));
      hits = st_play_roll_for (play, st_side_enemy (unit->side), hits, unit->kind->save);
    }
  st_play_lose_figures (play, unit, hits, cause);
}

void
st_play_lose_figures (StPlay *play, StUnit *unit, guint figures, StEventType cause)
{
  StGame *game = play->game;
  StSide enemy = st_side_enemy (unit->side);
  StHexId hex = unit->hex;

  if (figures > 0)
    ST_CALL_RULES (game, alter_losses, play, unit, &figures);
  figures = MIN (figures, unit->figures);
  if (figures == 0)
    return;
  unit->figures -= figures;
  game->armies[enemy].figures_removed += figures;
  ST_EMIT (play, cause, unit->side, .unit = unit->kind, .hex = hex, .value = (int) figures);

  if (unit->figures == 0)
    {
      ST_EMIT (play, ST_EVENT_ELIMINATED, unit->side, .unit = unit->kind, .hex = hex);
      st_play_place_unit (play, unit, ST_NO_HEX);
      st_play_add_medals (play, enemy, st_unit_get_worth (game, unit), ST_MEDAL_KILL, hex);
    }
  else if (unit->figures == 1 && (unit->tokens & ST_TOKEN_WAGON) != 0)
    {
      ST_TELL (play, unit->side, unit->rear, N_ ("The wagon is destroyed"));
      st_game_uncouple (game, unit);
    }
  ST_CALL_RULES (game, unit_hurt, play, unit, hex, figures);
  if (unit->figures == 0 || unit->rear != ST_NO_HEX || ST_RULES_WITH (game, unit_hurt) != 0)
    st_play_settle (play, ST_SETTLE_OBJECTIVES);
}

StRefusal
st_check_can_heal (const StUnit *unit)
{
  if (unit->figures >= unit->full_figures)
    return ST_REFUSED_FULL_STRENGTH;
  return unit->kind->traits & ST_TRAIT_NO_HEAL ? ST_REFUSED_NO_HEALING : ST_ALLOWED;
}

guint
st_play_heal (StPlay *play, StUnit *unit, guint figures)
{
  figures = MIN (figures, (guint) (unit->full_figures - unit->figures));
  unit->figures += figures;
  ST_EMIT (play, ST_EVENT_HEALED, unit->side, .unit = unit->kind, .hex = unit->hex, .value = (int) figures);
  return figures;
}
