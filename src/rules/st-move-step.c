/* The moves of a turn. */
#include <glib/gi18n.h>

#include "st-engine.h"

static gboolean
has_moves (const StGame *game, const StStep *step)
{
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      if (unit->order.ordered && st_has_route (game, unit))
        return TRUE;
    }
  return FALSE;
}

static void
add_move (const StRoute *route, const StUnit *unit, gpointer actions)
{
  st_actions_add (actions, route->exits ? ST_ACTION_EXIT : ST_ACTION_MOVE, unit->hex)->path = route->path;
}

static void
list_moves (const StGame *game, const StStep *step, GArray *actions)
{
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      if (unit->order.ordered && !unit->order.moved)
        st_visit_routes (game, unit, NULL, add_move, actions);
    }
}

static StRefusal
check_move (const StGame *game, const StStep *step, const StAction *action)
{
  const StUnit *unit;
  StRefusal refusal = st_find_own_unit (game, step->side, action->hex, &unit);

  if (action->type != ST_ACTION_MOVE && action->type != ST_ACTION_EXIT)
    return ST_REFUSED_NOT_NOW;
  if (refusal != ST_ALLOWED)
    return refusal;
  if (!unit->order.ordered)
    return ST_REFUSED_NOT_ORDERED;
  return st_check_route (game, unit, &action->path, action->type == ST_ACTION_EXIT, NULL);
}

static void
leave_board (StPlay *play, StUnit *unit)
{
  StHexId hex = unit->hex;

  play->game->armies[unit->side].n_exited++;
  ST_EMIT (play, ST_EVENT_EXITED, unit->side, .unit = unit->kind, .hex = hex);
  st_play_place_unit (play, unit, ST_NO_HEX);
  st_play_score_unit (play, unit, ST_MEDAL_EXIT, hex);
  st_play_settle (play, ST_SETTLE_OBJECTIVES);
}

static void
move (StPlay *play, StStep *step, const StAction *action)
{
  StUnit *unit = st_play_unit_at (play, action->hex);
  StRoute route;
  StRefusal refusal =
      st_check_route (play->game, unit, &action->path, action->type == ST_ACTION_EXIT, &route);

  g_assert (refusal == ST_ALLOWED);
  unit->order = route.order;
  st_play_walk (play, unit, &route.path, ST_GAIT_MOVE);
  if (route.exits && !play->game->over && unit->hex != ST_NO_HEX)
    leave_board (play, unit);
}

static void
end_moves (StPlay *play, const StStep *step)
{
  ST_CALL_RULES (play->game, moves_end, play);
}

static const StStepType move_step = {
  .kind = ST_DECIDE_MOVE,
  .prompt = N_ ("Move the ordered units."),
  .done = N_ ("Finish Moving"),
  .moment = ST_MOMENT_MOVES,
  .is_open = has_moves,
  .list = list_moves,
  .check = check_move,
  .apply = move,
  .finish = end_moves,
};

void
st_play_push_moves (StPlay *play)
{
  st_play_push (play, &move_step, play->game->active);
}
