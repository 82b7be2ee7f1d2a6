/* One step from hex to hex, whether in a move, a retreat or taking ground. */
#include "st-engine.h"

static guint
slope_cost (const StSlope *slope, gboolean inward, StTags other_tags, StClass unit_class, StGait gait)
{
  gboolean matches = ((other_tags & slope->tags) != 0) != slope->unless;

  if (!matches || !(inward ? slope->inward : slope->outward)
      || (gait == ST_GAIT_RETREAT && slope->spares_retreats))
    return 1;
  if (gait == ST_GAIT_TAKE_GROUND && inward && slope->bars_taking_ground)
    return ST_STEP_FORBIDDEN;
  return slope->cost[unit_class];
}

static guint
find_step_cost (const StGame *game, const StUnit *unit, StHexId from, StHexId to, StGait gait)
{
  const StGameHex *left = st_game_hex (game, from);
  const StGameHex *entered = st_game_hex (game, to);
  StClass unit_class = unit->kind->unit_class;
  guint cost = 1;

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StTerrainKind *out_of = st_setup_piece (game->setup, left->pieces[slot])->kind;
      const StTerrainKind *into = st_setup_piece (game->setup, entered->pieces[slot])->kind;
      guint out_cost =
          out_of != NULL ? slope_cost (&out_of->slope, FALSE, entered->passage.tags, unit_class, gait) : 1;
      guint in_cost =
          into != NULL ? slope_cost (&into->slope, TRUE, left->passage.tags, unit_class, gait) : 1;

      cost = MAX (cost, MAX (out_cost, in_cost));
    }
  return cost;
}

/* Ships and trains */

static gboolean
is_offshore (const StGame *game, StHexId hex)
{
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if (st_hex_is (game, game->setup->hexes[hex].neighbours[edge], ST_TAG_BEACH))
      return FALSE;
  return st_hex_is (game, hex, ST_TAG_SEA);
}

/* Returns the hex that the track leads to from @hex across @edge, or ST_NO_HEX. */
static StHexId
follow_rail (const StGame *game, StHexId hex, StEdge edge)
{
  StHexId next = game->setup->hexes[hex].neighbours[edge];

  return next != ST_NO_HEX && (st_game_hex (game, hex)->rail & ST_EDGE_BIT (edge)) != 0
                 && (st_game_hex (game, next)->rail & ST_EDGE_BIT (st_edge_opposite (edge))) != 0
             ? next
             : ST_NO_HEX;
}

/* In reverse the wagon leads, and takes the straightest way at a fork. */
StHexId
st_train_rear_after (const StGame *game, StHexId from, StHexId rear, StHexId to)
{
  static const guint turns[] = { 0, 1, 5, 2, 4 };
  StEdge heading;

  if (to != rear || !st_hex_edge_toward (game->setup->hexes[from].at, game->setup->hexes[to].at, &heading))
    return from;
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    if (follow_rail (game, to, (StEdge) ((heading + turns[i]) % ST_N_EDGES)) != ST_NO_HEX)
      return follow_rail (game, to, (StEdge) ((heading + turns[i]) % ST_N_EDGES));
  return ST_NO_HEX;
}

/* They keep to their own element, and no other property of terrain touches them. */
static gboolean
enter_as_vessel (const StGame *game, const StUnit *unit, StCrossing *crossing)
{
  crossing->entered =
      (StPassage){ .tags = crossing->entered.tags, .enter = { ST_ALL_CLASSES, ST_ALL_CLASSES } };
  return unit->kind->traits & ST_TRAIT_TRAIN ? st_hex_is (game, crossing->to, ST_TAG_RAIL)
                                             : is_offshore (game, crossing->to);
}

static StRefusal
run_on_rails (const StGame *game, const StUnit *train, StEdge edge, StCrossing *crossing)
{
  const StUnit *in_the_way;

  crossing->rear = st_train_rear_after (game, crossing->from, crossing->rear, crossing->to);
  in_the_way = st_game_unit_at (game, crossing->rear);
  if (follow_rail (game, crossing->from, edge) == ST_NO_HEX
      || ((train->tokens & ST_TOKEN_WAGON) != 0
          && (crossing->rear == ST_NO_HEX || (in_the_way != NULL && in_the_way->id != train->id))))
    return ST_REFUSED_OFF_TRACK;
  return ST_ALLOWED;
}

/* Any unit */

static gboolean
enter (const StGame *game, const StUnit *unit, StCrossing *crossing)
{
  crossing->cost = 1;
  crossing->entered = st_game_hex (game, crossing->to)->passage;
  if (st_is_vessel (unit) && !enter_as_vessel (game, unit, crossing))
    return FALSE;
  ST_CALL_RULES (game, alter_crossing, game, unit, crossing);
  return (crossing->entered.enter[unit->side] & ST_CLASS_BIT (unit->kind->unit_class)) != 0;
}

gboolean
st_can_enter (const StGame *game, const StUnit *unit, StHexId hex)
{
  return enter (game, unit, &(StCrossing){ .from = ST_NO_HEX, .to = hex });
}

StRefusal
st_cross (const StGame *game, const StUnit *unit, StEdge edge, StCrossing *crossing)
{
  const StGameHex *left = st_game_hex (game, crossing->from);
  const StGameHex *entered = st_game_hex (game, crossing->to);

  if (!enter (game, unit, crossing) || (crossing->gait == ST_GAIT_RETREAT && crossing->entered.no_retreat))
    return ST_REFUSED_IMPASSABLE;
  if (st_is_vessel (unit))
    return unit->kind->traits & ST_TRAIT_TRAIN ? run_on_rails (game, unit, edge, crossing) : ST_ALLOWED;
  if ((left->closed & ST_EDGE_BIT (edge)) != 0
      || (entered->closed & ST_EDGE_BIT (st_edge_opposite (edge))) != 0)
    return ST_REFUSED_NO_WAY_IN;
  if (left->sloped || entered->sloped)
    crossing->cost = find_step_cost (game, unit, crossing->from, crossing->to, crossing->gait);
  return crossing->cost == ST_STEP_FORBIDDEN ? ST_REFUSED_TOO_STEEP : ST_ALLOWED;
}

StRefusal
st_cross_to (const StGame *game, const StUnit *unit, StHexId to, StGait gait, StCrossing *out_crossing)
{
  StEdge edge;

  *out_crossing = (StCrossing){ unit->hex, to, unit->rear, .gait = gait };
  if (!st_hex_edge_toward (game->setup->hexes[unit->hex].at, game->setup->hexes[to].at, &edge))
    return ST_REFUSED_BROKEN_PATH;
  return st_cross (game, unit, edge, out_crossing);
}
