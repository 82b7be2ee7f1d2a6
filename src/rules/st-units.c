/* What befalls a unit: it arrives, goes from hex to hex, and loses figures. */
#include "st-engine.h"

StUnit
st_unit_imagined (const StUnitKind *kind, StSide side, StHexId hex)
{
  return (StUnit){ kind, ST_NO_UNIT, hex, side, kind->figures, kind->figures, .order = { 0 } };
}

static void
set_occupant (StGame *game, StHexId hex, StUnitId unit)
{
  ((StGameHex *) st_game_hex (game, hex))->unit = unit;
}

StUnit *
st_game_add_unit (StGame *game, const StUnitKind *kind, StSide side, guint figures, StHexId hex)
{
  StUnit *unit = &game->units[game->n_units];

  if (game->n_units == game->setup->max_units)
    return NULL;
  g_assert (st_game_unit_at (game, hex) == NULL);
  unit->kind = kind;
  unit->id = game->n_units++;
  unit->hex = hex;
  unit->side = side;
  unit->figures = unit->full_figures = figures;
  set_occupant (game, hex, unit->id);
  game->armies[side].n_units++;
  return unit;
}

StUnit *
st_play_bring_unit (StPlay *play, const StUnitKind *kind, StSide side, StHexId hex)
{
  StUnit *unit = st_game_add_unit (play->game, kind, side, kind->figures, hex);

  if (unit != NULL)
    {
      ST_EMIT (play, ST_EVENT_ARRIVED, side, .unit = kind, .hex = hex);
      st_play_settle (play, ST_SETTLE_OBJECTIVES);
    }
  return unit;
}

void
st_play_place_unit (StPlay *play, StUnit *unit, StHexId hex)
{
  st_play_remove_pieces (play, unit, st_piece_is_fragile);
  set_occupant (play->game, unit->hex, ST_NO_UNIT);
  unit->hex = hex;
  if (hex != ST_NO_HEX)
    set_occupant (play->game, hex, unit->id);
  else
    play->game->armies[unit->side].n_units--;
}

/* Returns the hexes of @path from @first up to the next objective, where the battle might end. */
static StPath
next_leg (const StSetup *setup, const StPath *path, guint first)
{
  StPath leg = { 0 };

  do
    leg.hexes[leg.length] = path->hexes[first + leg.length];
  while (first + ++leg.length < path->length && !setup->hexes[leg.hexes[leg.length - 1]].in_objective);
  return leg;
}

void
st_play_walk (StPlay *play, StUnit *unit, const StPath *path, StGait gait)
{
  static const StEventType events[] = {
    [ST_GAIT_MOVE] = ST_EVENT_MOVED,
    [ST_GAIT_RETREAT] = ST_EVENT_RETREATED,
    [ST_GAIT_TAKE_GROUND] = ST_EVENT_TOOK_GROUND,
  };
  const StSetup *setup = play->game->setup;

  for (guint walked = 0; walked < path->length && !play->game->over;)
    {
      StPath leg = next_leg (setup, path, walked);

      ST_EMIT (play, events[gait], unit->side, .unit = unit->kind, .hex = unit->hex, .path = leg);
      for (guint i = 0; i < leg.length && !play->game->over; i++)
        {
          gboolean matters = setup->hexes[unit->hex].in_objective || setup->hexes[leg.hexes[i]].in_objective;

          st_play_place_unit (play, unit, leg.hexes[i]);
          if (gait != ST_GAIT_RETREAT)
            st_play_remove_pieces (play, unit, st_piece_is_crushed);
          if (matters)
            st_play_settle (play, ST_SETTLE_OBJECTIVES);
        }
      walked += leg.length;
    }
}

void
st_play_lose_figures (StPlay *play, StUnit *unit, guint figures, StEventType cause)
{
  StSide enemy = st_side_enemy (unit->side);
  StHexId hex = unit->hex;

  figures = MIN (figures, unit->figures);
  if (figures == 0)
    return;
  unit->figures -= figures;
  play->game->armies[enemy].figures_removed += figures;
  ST_EMIT (play, cause, unit->side, .unit = unit->kind, .hex = hex, .value = (int) figures);
  if (unit->figures > 0)
    return;

  ST_EMIT (play, ST_EVENT_ELIMINATED, unit->side, .unit = unit->kind, .hex = hex);
  st_play_place_unit (play, unit, ST_NO_HEX);
  st_play_add_medals (play, enemy, unit->kind->medals, ST_MEDAL_KILL, hex);
  st_play_settle (play, ST_SETTLE_OBJECTIVES);
}
