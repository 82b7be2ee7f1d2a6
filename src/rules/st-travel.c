/* Takes a unit along a path that has been checked, hex by hex. */
#include "st-engine.h"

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

void
st_play_enter_hex (StPlay *play, StUnit *unit, StHexId from, StGait gait, gboolean last)
{
  if (gait == ST_GAIT_MOVE || gait == ST_GAIT_TAKE_GROUND)
    st_play_remove_pieces (play, unit, st_piece_is_crushed);
  ST_FOR_EACH_RULE (play->game, unit_entered, use)
    {
      if (unit->hex != ST_NO_HEX && !play->game->over)
        use->rule->hooks->unit_entered (use, play, unit, from, gait, last);
    }
}

static void
take_step (StPlay *play, StUnit *unit, StHexId hex, StGait gait, gboolean last)
{
  StGame *game = play->game;
  StHexId from = unit->hex;

  st_play_place_unit (play, unit, hex);

  /* A mine may destroy the unit before it has held the hex. */
  st_play_enter_hex (play, unit, from, gait, last);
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
