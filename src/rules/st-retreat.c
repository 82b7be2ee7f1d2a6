/* Flags: what a unit may ignore, where it falls back to, and what a blocked retreat costs. */
#include <glib/gi18n.h>

#include "st-engine.h"

/* A retreat of n hexes can end on n + 1 hexes, with each set of waymarks. */
#define MAX_NODES (((ST_MAX_PATH + 1) * (ST_MAX_PATH + 2) / 2) << ST_MAX_WAYMARKS)

typedef struct
{
  StHexId hex;
  guint16 parent;
  guint8 length;
  guint8 waymarks;
} Node;

/* The open paths toward a unit's baseline, the shorter first. The first node is the unit's own hex. */
typedef struct
{
  guint count;
  Node nodes[MAX_NODES];
} Ways;

static StHexId
hex_behind (const StGame *game, const StUnit *unit, StHexId hex, guint way)
{
  StEdge first = unit->side == game->setup->top ? ST_EDGE_NE : ST_EDGE_SW;

  return game->setup->hexes[hex].neighbours[first + way];
}

static StRefusal
check_step (const StGame *game, const StUnit *unit, StHexId from, StHexId to)
{
  if (to >= game->setup->n_hexes)
    return ST_REFUSED_OFF_BOARD;
  if (to != hex_behind (game, unit, from, 0) && to != hex_behind (game, unit, from, 1))
    return ST_REFUSED_NOT_REARWARD;
  if (st_game_hex (game, from)->passage.leave_never & ST_CLASS_BIT (unit->kind->unit_class))
    return ST_REFUSED_CANNOT_LEAVE;
  if (st_game_unit_at (game, to) != NULL)
    return ST_REFUSED_OCCUPIED;
  if (!st_can_enter (game, unit, to) || st_game_hex (game, to)->passage.no_retreat)
    return ST_REFUSED_IMPASSABLE;
  return st_ground_step_cost (game, unit, from, to, ST_GAIT_RETREAT) == ST_STEP_FORBIDDEN
             ? ST_REFUSED_TOO_STEEP
             : ST_ALLOWED;
}

static void
add_way (Ways *ways, Node node)
{
  for (guint i = ways->count - 1; ways->nodes[i].length == node.length; i--)
    if (ways->nodes[i].hex == node.hex && ways->nodes[i].waymarks == node.waymarks)
      return;
  ways->nodes[ways->count++] = node;
}

static void
find_ways (const StGame *game, const StUnit *unit, guint longest, Ways *ways)
{
  StWaymarks waymarks = { 0 };

  ways->nodes[0] = (Node){ .hex = unit->hex };
  ways->count = 1;
  for (guint i = 0; i < ways->count && ways->nodes[i].length < longest; i++)
    for (guint way = 0; way < 2; way++)
      {
        Node from = ways->nodes[i];
        StHexId to = hex_behind (game, unit, from.hex, way);

        if (check_step (game, unit, from.hex, to) == ST_ALLOWED)
          add_way (ways, (Node){ to, i, from.length + 1,
                                 from.waymarks | st_waymarks_at (&waymarks, game, unit->side, to) });
      }
}

StRetreatTerms
st_retreat_terms (const StGame *game, const StUnit *unit, guint flags, gboolean routs)
{
  StFlagTerms terms = { (int) flags, MAX (st_ground_flags (game, unit).amount, unit->kind->steady),
                        unit->kind->retreat };
  guint needed;
  guint open;
  Ways ways;

  ST_CALL_RULES (game, alter_flags, game, unit, &terms);
  needed = MAX (0, terms.flags - (routs ? 0 : terms.may_ignore));
  find_ways (game, unit, CLAMP (terms.flags * terms.hexes_each, 0, ST_MAX_PATH), &ways);
  open = ways.nodes[ways.count - 1].length;

  /* The longest open path is compulsory, and a flag that could be ignored is obeyed only where it can be. */
  return (StRetreatTerms){ MIN (needed, open), open, needed - MIN (needed, open) };
}

/* The step's @value and @limit are the shortest and the longest path that the unit may take. */
static void
list_retreats (const StGame *game, const StStep *step, GArray *actions)
{
  const StUnit *unit = &game->units[step->unit];
  Ways ways;

  find_ways (game, unit, step->limit, &ways);
  for (guint i = 0; i < ways.count; i++)
    if (ways.nodes[i].length >= step->value)
      {
        StPath *path = &st_actions_add (actions, ST_ACTION_RETREAT, unit->hex)->path;

        path->length = ways.nodes[i].length;
        for (guint node = i; node != 0; node = ways.nodes[node].parent)
          path->hexes[ways.nodes[node].length - 1] = ways.nodes[node].hex;
      }
}

static StRefusal
check_retreat (const StGame *game, const StStep *step, const StAction *action)
{
  const StUnit *unit = &game->units[step->unit];
  const StPath *path = &action->path;
  StRefusal refusal = ST_ALLOWED;

  if (action->type != ST_ACTION_RETREAT)
    return ST_REFUSED_NOT_NOW;
  if (action->hex != unit->hex)
    return ST_REFUSED_OTHER_UNIT;
  for (guint i = 0; refusal == ST_ALLOWED && i < MIN (path->length, ST_MAX_PATH); i++)
    refusal = check_step (game, unit, i > 0 ? path->hexes[i - 1] : unit->hex, path->hexes[i]);
  if (refusal == ST_ALLOWED && (path->length < step->value || path->length > step->limit))
    return ST_REFUSED_RETREAT_LENGTH;
  return refusal;
}

static void
fall_back (StPlay *play, StUnit *unit, const StPath *path)
{
  if (path->length == 0)
    ST_EMIT (play, ST_EVENT_RETREATED, unit->side, .unit = unit->kind, .hex = unit->hex);
  st_play_walk (play, unit, path, ST_GAIT_RETREAT);
}

static void
apply_retreat (StPlay *play, StStep *step, const StAction *action)
{
  fall_back (play, &play->game->units[st_play_pop (play).unit], &action->path);
}

static const StStepType retreat_step = {
  .kind = ST_DECIDE_RETREAT,
  .prompt = N_ ("Choose where the unit retreats to."),
  .mid_battle = TRUE,
  .list = list_retreats,
  .check = check_retreat,
  .apply = apply_retreat,
};

void
st_play_flags (StPlay *play, StUnit *unit, guint flags, gboolean routs)
{
  StRetreatTerms terms = st_retreat_terms (play->game, unit, flags, routs);

  /* Losses come before the steps. */
  st_play_lose_figures (play, unit, terms.losses, ST_EVENT_TRAPPED);
  if (unit->hex != ST_NO_HEX && terms.longest > 0)
    {
      StStep *step = st_play_push (play, &retreat_step, unit->side);

      step->unit = unit->id;
      step->value = terms.shortest;
      step->limit = terms.longest;
    }
  else if (terms.losses == 0)
    fall_back (play, unit, &(StPath){ 0 });
}
