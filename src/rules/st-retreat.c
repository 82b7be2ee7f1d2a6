/* Flags: what a unit may ignore, where it falls back to, and what a blocked retreat costs. */
#include <glib/gi18n.h>

#include "st-engine.h"

/* A retreat of n hexes can end on n + 1 hexes, with each set of waymarks. */
#define MAX_NODES (((ST_MAX_PATH + 1) * (ST_MAX_PATH + 2) / 2) << ST_MAX_WAYMARKS)

typedef struct
{
  StHexId hex;
  StHexId rear;
  guint16 parent;
  guint8 length;
  guint8 waymarks;
  guint8 hazards;
} Node;

/* The open paths toward a unit's baseline, the shorter first. The first node is the unit's own hex. */
typedef struct
{
  guint count;
  Node nodes[MAX_NODES];
} Ways;

/* A train backs along its track. */
static StHexId
hex_behind (const StGame *game, const StUnit *unit, guint way)
{
  StEdge first = unit->side == game->setup->top ? ST_EDGE_NE : ST_EDGE_SW;

  if (unit->kind->traits & ST_TRAIT_TRAIN)
    return way == 0 ? unit->rear : ST_NO_HEX;
  return game->setup->hexes[unit->hex].neighbours[first + way];
}

/* Takes @unit, a copy, one step back if it can go there. */
static StRefusal
step_back (const StGame *game, StUnit *unit, StHexId to)
{
  const StUnit *other = st_game_unit_at (game, to);
  StCrossing crossing;
  StRefusal refusal;

  if (to >= game->setup->n_hexes)
    return ST_REFUSED_OFF_BOARD;
  if (to != hex_behind (game, unit, 0) && to != hex_behind (game, unit, 1))
    return ST_REFUSED_NOT_REARWARD;
  if (st_is_pinned (game, unit))
    return ST_REFUSED_CANNOT_LEAVE;
  if (other != NULL && other->id != unit->id)
    return ST_REFUSED_OCCUPIED;
  refusal = st_cross_to (game, unit, to, ST_GAIT_RETREAT, &crossing);
  unit->hex = to;
  unit->rear = crossing.rear;
  return refusal;
}

StEdges
st_unit_get_retreats (const StGame *game, const StUnit *unit)
{
  StEdges open = 0;

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StUnit moved = *unit;

      if (step_back (game, &moved, game->setup->hexes[unit->hex].neighbours[edge]) == ST_ALLOWED)
        open |= ST_EDGE_BIT (edge);
    }
  return open;
}

/* Of two ways with one outcome, the one across less thin ice is kept. */
static void
add_way (Ways *ways, Node node)
{
  for (guint i = ways->count - 1; ways->nodes[i].length == node.length; i--)
    if (ways->nodes[i].hex == node.hex && ways->nodes[i].waymarks == node.waymarks)
      {
        if (node.hazards < ways->nodes[i].hazards)
          ways->nodes[i] = node;
        return;
      }
  ways->nodes[ways->count++] = node;
}

static void
find_ways (const StGame *game, const StUnit *unit, guint longest, Ways *ways)
{
  StWaymarks waymarks = { 0 };

  ways->nodes[0] = (Node){ .hex = unit->hex, .rear = unit->rear };
  ways->count = 1;
  for (guint i = 0; i < ways->count && ways->nodes[i].length < longest; i++)
    for (guint way = 0; way < 2; way++)
      {
        Node from = ways->nodes[i];
        StUnit moved = *unit;

        moved.hex = from.hex;
        moved.rear = from.rear;
        if (step_back (game, &moved, hex_behind (game, &moved, way)) == ST_ALLOWED)
          add_way (ways, (Node){ moved.hex, moved.rear, i, from.length + 1,
                                 from.waymarks | st_waymarks_at (&waymarks, game, unit->side, moved.hex),
                                 from.hazards + st_game_hex (game, moved.hex)->hazard });
      }
}

StRetreatTerms
st_retreat_terms (const StGame *game, const StUnit *unit, guint flags, gboolean routs)
{
  StFlagTerms terms = { (int) flags, 0, MAX (st_ground_flags (game, unit).amount, unit->kind->steady),
                        unit->kind->retreat, .routs = routs };
  guint needed;
  guint open;
  Ways ways;

  ST_CALL_RULES (game, alter_flags, game, unit, &terms);
  terms.flags = MAX (0, terms.flags - (routs ? 0 : terms.must_ignore));
  needed = MAX (0, terms.flags - (routs ? 0 : terms.may_ignore));
  find_ways (game, unit, CLAMP (terms.flags * terms.hexes_each, 0, ST_MAX_PATH), &ways);
  open = ways.nodes[ways.count - 1].length;

  /* The longest open path is compulsory, and a flag that could be ignored is obeyed only where it can be. */
  return (StRetreatTerms){ MIN (needed, open), open, needed - MIN (needed, open), terms.note };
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
  StUnit moved = game->units[step->unit];
  const StPath *path = &action->path;
  StRefusal refusal = ST_ALLOWED;

  if (action->type != ST_ACTION_RETREAT)
    return ST_REFUSED_NOT_NOW;
  if (action->hex != moved.hex)
    return ST_REFUSED_OTHER_UNIT;
  for (guint i = 0; refusal == ST_ALLOWED && i < MIN (path->length, ST_MAX_PATH); i++)
    refusal = step_back (game, &moved, path->hexes[i]);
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

  if (terms.note != NULL)
    ST_TELL_OF (play, unit, terms.note);

  /* Losses come before the steps. */
  st_play_hit (play, unit, terms.losses, ST_EVENT_TRAPPED);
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
