#include "st-walk.h"

StAllowance
st_unit_allowance (const StGame *game, const StUnit *unit)
{
  const StCardKind *card = st_order_card (game, unit);
  StAllowance allowance = { unit->kind->move, unit->kind->fight_move, .road_bonus = unit->kind->road_bonus };

  if (card != NULL)
    {
      if (card->move > 0)
        allowance.move = card->move;
      if (card->fight_move > 0 && allowance.fight_move > 0)
        allowance.fight_move = card->fight_move;

      /* A unit that must move or battle still must. */
      allowance.move += card->move_bonus;
      if (allowance.fight_move > 0)
        allowance.fight_move += card->move_bonus;
      allowance.ignores_terrain = card->ignores_terrain;

      /* A card that gives a second battle gives it in place of a move. */
      if (card->battles > 1)
        allowance.fight_move = 0;
    }
  ST_CALL_RULES (game, alter_allowance, game, unit, &allowance);
  return allowance;
}

StRefusal
st_check_can_move (const StGame *game, const StUnit *unit)
{
  const StCardKind *card = st_order_card (game, unit);

  if (unit->order.moved)
    return ST_REFUSED_ALREADY_MOVED;
  if (card != NULL && card->no_move)
    return ST_REFUSED_CARD_FORBIDS_MOVE;
  if (st_is_pinned (game, unit))
    return ST_REFUSED_CANNOT_LEAVE;
  return ST_ALLOWED;
}

StWalker
st_walker (const StGame *game, const StUnit *unit)
{
  return (StWalker){ game, unit, st_unit_allowance (game, unit), st_unit_class_bit (unit), FALSE };
}

StWalk
st_walk_begin (const StWalker *walker, StHexId hex)
{
  const StGameHex *start = st_game_hex (walker->game, hex);

  return (StWalk){
    .hex = hex,
    .rear = hex == walker->unit->hex ? walker->unit->rear : ST_NO_HEX,
    .cap = G_MAXUINT8,
    .on_road = start->road != 0 && walker->allowance.move > 0 && walker->allowance.road_bonus > 0,
    .stopped = (start->passage.leave_never & walker->class_bit) != 0,
  };
}

/* The stops and caps that a card can waive. */
static StRefusal
suffer_terrain (const StWalker *walker, StWalk *walk, const StPassage *left, const StPassage *entered)
{
  if (entered->first_step && walk->steps > 0)
    return ST_REFUSED_FIRST_STEP_ONLY;
  if (entered->cap > 0)
    walk->cap = MIN (walk->cap, entered->cap);
  if (walk->spent > walk->cap)
    return ST_REFUSED_SLOWED;
  walk->halted = (entered->hard_stop & walker->class_bit) != 0;
  walk->stopped = walk->halted || ((entered->soft_stop | entered->leave_never) & walker->class_bit) != 0
                  || (walk->steps == 0 && (left->leave_one & walker->class_bit) != 0);
  return ST_ALLOWED;
}

StRefusal
st_walk_step (const StWalker *walker, StWalk *walk, StEdge edge)
{
  const StGame *game = walker->game;
  const StGameHex *left = st_game_hex (game, walk->hex);
  const StGameHex *entered;
  StCrossing crossing;
  StRefusal refusal;

  crossing.from = walk->hex;
  crossing.to = game->setup->hexes[walk->hex].neighbours[edge];
  crossing.rear = walk->rear;
  crossing.gait = ST_GAIT_MOVE;
  if (crossing.to == ST_NO_HEX)
    return ST_REFUSED_OFF_BOARD;
  entered = st_game_hex (game, crossing.to);
  if (walk->stopped)
    return ST_REFUSED_STOPPED;
  if (entered->unit != ST_NO_UNIT && entered->unit != walker->unit->id && !walker->alone)
    return ST_REFUSED_OCCUPIED;
  if ((refusal = st_cross (game, walker->unit, edge, &crossing)) != ST_ALLOWED)
    return refusal;

  walk->spent += crossing.cost;
  walk->on_road = walk->on_road && (left->road & ST_EDGE_BIT (edge)) != 0
                  && (entered->road & ST_EDGE_BIT (st_edge_opposite (edge))) != 0;
  if (walk->spent > st_walk_get_limit (walker, walk) || walk->steps == ST_MAX_PATH)
    return ST_REFUSED_TOO_FAR;

  /* For a unit that ignores terrain, only the hex where it ends can forbid its battle. */
  if (walker->allowance.ignores_terrain)
    walk->no_battle = FALSE;
  else
    refusal = suffer_terrain (walker, walk, &left->passage, &crossing.entered);
  walk->no_battle |= st_crossing_forbids_battle (game, walker->unit, &crossing);
  walk->hazards += entered->hazard && !walker->allowance.ignores_terrain;
  walk->hex = crossing.to;
  walk->rear = crossing.rear;
  walk->steps++;
  return refusal;
}

StRefusal
st_walk_tunnel (const StWalker *walker, StWalk *walk, StHexId hex)
{
  StTags tunnels = walker->allowance.tunnels;

  if (walk->steps > 0 || walk->stopped || walker->allowance.move == 0
      || !st_hex_is (walker->game, walk->hex, tunnels) || !st_hex_is (walker->game, hex, tunnels))
    return ST_REFUSED_BROKEN_PATH;
  if (!walker->alone && st_game_unit_at (walker->game, hex) != NULL)
    return ST_REFUSED_OCCUPIED;
  if (!st_can_enter (walker->game, walker->unit, hex))
    return ST_REFUSED_IMPASSABLE;
  *walk = (StWalk){ .hex = hex, .rear = ST_NO_HEX, .steps = 1, .spent = 1, .stopped = true };
  walk->halted = (st_game_hex (walker->game, hex)->passage.hard_stop & walker->class_bit) != 0;
  return ST_ALLOWED;
}

StRefusal
st_walk_path (const StWalker *walker, StWalk *walk, const StPath *path)
{
  const StSetup *setup = walker->game->setup;
  StRefusal refusal = path->length <= ST_MAX_PATH ? ST_ALLOWED : ST_REFUSED_TOO_FAR;

  for (guint i = 0; refusal == ST_ALLOWED && i < path->length; i++)
    {
      StEdge edge;

      if (path->hexes[i] >= setup->n_hexes)
        return ST_REFUSED_OFF_BOARD;
      if (st_hex_edge_toward (setup->hexes[walk->hex].at, setup->hexes[path->hexes[i]].at, &edge))
        refusal = st_walk_step (walker, walk, edge);
      else
        refusal = st_walk_tunnel (walker, walk, path->hexes[i]);
    }
  return refusal;
}

StRefusal
st_walk_check_exit (const StWalker *walker, const StWalk *walk)
{
  if ((walker->game->setup->hexes[walk->hex].exit_for & ST_SIDE_BIT (walker->unit->side)) == 0
      || st_unit_get_exit_worth (walker->game, walker->unit, walk->hex) < 0
      || !st_game_get_conditions (walker->game).exits_open)
    return ST_REFUSED_NOT_AN_EXIT;
  if (walk->stopped)
    return ST_REFUSED_STOPPED;
  return st_walk_can_go_on (walker, walk) ? ST_ALLOWED : ST_REFUSED_TOO_FAR;
}

StRoute
st_walk_to_route (const StWalker *walker, const StWalk *walk)
{
  StUnit moved = *walker->unit;

  moved.hex = walk->hex;
  moved.order.moved = TRUE;
  moved.order.from = walker->unit->hex;
  moved.order.spent = walk->spent;
  moved.order.on_road = walk->on_road;
  moved.order.halted = walk->halted;
  moved.order.no_battle |= walk->no_battle;
  return (StRoute){ .order = moved.order,
                    .can_battle = st_check_can_battle (walker->game, &moved) == ST_ALLOWED };
}
