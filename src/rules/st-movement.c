/* Searches for the moves of a unit. */
#include <string.h>

#include "st-walk.h"

/* Every hex within the longest move, once for each set of waymarks, with room to spare. */
#define MAX_NODES 8192
#define MAX_SPAN (2 * ST_MAX_PATH + 1)

/* A place in Search.nodes, counted from 1. */
typedef guint16 NodeId;

#define NO_NODE ((NodeId) 0)

typedef struct
{
  StWalk walk;
  NodeId parent;
  NodeId next_here; /* another way to the same hex */
  guint8 waymarks;
} Node;

typedef struct
{
  StWalker walker;
  StWaymarks waymarks;
  StHexId goal; /* ways that cannot reach it are dropped, unless it is ST_NO_HEX */
  StHex center;
  int radius;
  NodeId n_nodes;
  NodeId first_at[MAX_SPAN * MAX_SPAN]; /* by offset from @center, so that a big board costs no more */
  Node nodes[MAX_NODES + 1];
} Search;

GArray *
st_routes_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (StRoute));
}

static NodeId *
first_node_at (Search *search, StHexId hex)
{
  StHex at = search->walker.game->setup->hexes[hex].at;
  int rows = at.row - search->center.row;
  int along = (at.col - search->center.col - rows) / 2;

  return &search->first_at[(rows + search->radius) * (2 * search->radius + 1) + along + search->radius];
}

static void
add_node (Search *search, const StWalk *walk, NodeId parent, guint8 waymarks)
{
  const StWalker *walker = &search->walker;
  NodeId *first = first_node_at (search, walk->hex);

  if (walker->game->setup->hexes[walk->hex].in_objective)
    waymarks |= st_waymarks_at (&search->waymarks, walker->game, walker->unit->side, walk->hex);
  for (NodeId id = *first; id != NO_NODE; id = search->nodes[id].next_here)
    if (search->nodes[id].waymarks == waymarks && st_walk_is_no_worse (&search->nodes[id].walk, walk))
      return;
  if (search->n_nodes == MAX_NODES)
    return;
  search->nodes[++search->n_nodes] = (Node){ *walk, parent, *first, waymarks };
  *first = search->n_nodes;
}

static gboolean
leads_astray (const Search *search, const StWalk *walk, StEdge edge)
{
  const StSetup *setup = search->walker.game->setup;
  StHexId next = setup->hexes[walk->hex].neighbours[edge];

  return next == ST_NO_HEX
         || (search->goal != ST_NO_HEX
             && walk->spent + st_setup_distance (setup, next, search->goal)
                    >= st_walk_get_limit (&search->walker, walk));
}

static void
explore (Search *search, const StWalk *start)
{
  int span;

  search->waymarks.count = 0;
  search->center = search->walker.game->setup->hexes[start->hex].at;
  search->radius = MIN (search->walker.allowance.move + search->walker.allowance.road_bonus, ST_MAX_PATH);
  search->n_nodes = 0;
  span = 2 * search->radius + 1;
  memset (search->first_at, 0, sizeof (NodeId) * span * span);

  add_node (search, start, NO_NODE, 0);
  for (NodeId id = 1; id <= search->n_nodes; id++)
    for (StEdge edge = 0; edge < ST_N_EDGES && st_walk_can_go_on (&search->walker, &search->nodes[id].walk);
         edge++)
      {
        StWalk walk = search->nodes[id].walk;

        if (!leads_astray (search, &walk, edge) && st_walk_step (&search->walker, &walk, edge) == ST_ALLOWED)
          add_node (search, &walk, id, search->nodes[id].waymarks);
      }
}

/* Ranks the ways to one hex: first one that can battle or exit, then the safest, the shortest and the first
 * found. */
static guint
rank_node (const Search *search, NodeId id, gboolean exits)
{
  const StWalk *walk = &search->nodes[id].walk;
  gboolean serves = exits ? st_walk_check_exit (&search->walker, walk) == ST_ALLOWED
                          : st_walk_to_route (&search->walker, walk).can_battle;

  return (guint) !serves << 30 | (guint) walk->hazards << 24 | (guint) walk->spent << 16 | id;
}

static gboolean
is_best_way (Search *search, NodeId id, gboolean exits)
{
  const Node *node = &search->nodes[id];

  for (NodeId other = *first_node_at (search, node->walk.hex); other != NO_NODE;
       other = search->nodes[other].next_here)
    if (other != id && search->nodes[other].waymarks == node->waymarks
        && rank_node (search, other, exits) < rank_node (search, id, exits))
      return FALSE;
  return TRUE;
}

static StRoute
trace_route (const Search *search, NodeId id, const StPath *via, gboolean exits)
{
  StRoute route = st_walk_to_route (&search->walker, &search->nodes[id].walk);

  route.path = *via;
  route.path.length = search->nodes[id].walk.steps;
  for (; search->nodes[id].parent != NO_NODE; id = search->nodes[id].parent)
    route.path.hexes[search->nodes[id].walk.steps - 1] = search->nodes[id].walk.hex;
  route.exits = exits;
  route.can_battle = route.can_battle && !exits;
  return route;
}

/* Says whether a tunnel leads anywhere but next door, and visits each such route unless @visit is NULL. */
static gboolean
visit_tunnels (const StWalker *walker, const StWalk *start, StRouteFunc visit, gpointer user_data)
{
  const StSetup *setup = walker->game->setup;
  gboolean found = FALSE;

  for (guint hex = 0; st_hex_is (walker->game, start->hex, walker->allowance.tunnels) && hex < setup->n_hexes;
       hex++)
    {
      StWalk walk = *start;
      StRoute route;

      if (st_setup_distance (setup, start->hex, hex) < 2 || st_walk_tunnel (walker, &walk, hex) != ST_ALLOWED)
        continue;
      found = TRUE;
      route = st_walk_to_route (walker, &walk);
      route.path = (StPath){ 1, { hex } };
      if (visit != NULL)
        visit (&route, walker->unit, user_data);
    }
  return found;
}

/* A tunnel is the better way to a hex that could be walked to as well. */
static gboolean
has_tunnel (const StWalker *walker, const StWalk *start, StHexId hex)
{
  StWalk walk = *start;

  return walker->allowance.tunnels != 0 && st_setup_distance (walker->game->setup, start->hex, hex) > 1
         && st_walk_tunnel (walker, &walk, hex) == ST_ALLOWED;
}

static const StPath no_path;

void
st_visit_routes (const StGame *game, const StUnit *unit, const StPath *via, StRouteFunc visit,
                 gpointer user_data)
{
  Search search;
  StWalk start;

  via = via != NULL ? via : &no_path;
  search.goal = ST_NO_HEX;
  search.walker = st_walker (game, unit);
  start = st_walk_begin (&search.walker, unit->hex);
  if (st_check_can_move (game, unit) != ST_ALLOWED
      || st_walk_path (&search.walker, &start, via) != ST_ALLOWED)
    return;

  visit_tunnels (&search.walker, &start, visit, user_data);
  explore (&search, &start);
  for (NodeId id = 1; id <= search.n_nodes; id++)
    {
      const StWalk *walk = &search.nodes[id].walk;
      StRoute route;

      if (walk->steps > 0 && is_best_way (&search, id, FALSE)
          && !has_tunnel (&search.walker, &start, walk->hex))
        {
          route = trace_route (&search, id, via, FALSE);
          visit (&route, unit, user_data);
        }
      if (st_walk_check_exit (&search.walker, walk) == ST_ALLOWED && is_best_way (&search, id, TRUE))
        {
          route = trace_route (&search, id, via, TRUE);
          visit (&route, unit, user_data);
        }
    }
}

gboolean
st_find_route (const StGame *game, const StUnit *unit, StHexId goal, gboolean exits, StRoute *out_route)
{
  Search search;
  StWalk start;

  search.goal = goal;
  search.walker = st_walker (game, unit);
  start = st_walk_begin (&search.walker, unit->hex);
  if (st_check_can_move (game, unit) != ST_ALLOWED)
    return FALSE;
  if (!exits && has_tunnel (&search.walker, &start, goal))
    return st_check_route (game, unit, &(StPath){ 1, { goal } }, FALSE, out_route) == ST_ALLOWED;

  explore (&search, &start);
  for (NodeId id = 1; id <= search.n_nodes; id++)
    {
      const StWalk *walk = &search.nodes[id].walk;

      if (walk->hex == goal
          && (exits ? st_walk_check_exit (&search.walker, walk) == ST_ALLOWED : walk->steps > 0)
          && is_best_way (&search, id, exits))
        {
          *out_route = trace_route (&search, id, &no_path, exits);
          return TRUE;
        }
    }
  return FALSE;
}

static void
append_route (const StRoute *route, const StUnit *unit, gpointer routes)
{
  g_array_append_vals (routes, route, 1);
}

void
st_list_routes (const StGame *game, const StUnit *unit, const StPath *via, GArray *routes)
{
  st_visit_routes (game, unit, via, append_route, routes);
}

gboolean
st_has_route (const StGame *game, const StUnit *unit)
{
  StWalker walker;
  StWalk start;

  if (st_check_can_move (game, unit) != ST_ALLOWED)
    return FALSE;
  walker = st_walker (game, unit);
  start = st_walk_begin (&walker, unit->hex);
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StWalk walk = start;

      if (st_walk_step (&walker, &walk, edge) == ST_ALLOWED)
        return TRUE;
    }
  return st_walk_check_exit (&walker, &start) == ST_ALLOWED || visit_tunnels (&walker, &start, NULL, NULL);
}

StRefusal
st_check_route (const StGame *game, const StUnit *unit, const StPath *path, gboolean exits,
                StRoute *out_route)
{
  StWalker walker = st_walker (game, unit);
  StWalk walk = st_walk_begin (&walker, unit->hex);
  StRefusal refusal = st_check_can_move (game, unit);

  if (refusal == ST_ALLOWED)
    refusal = path->length > 0 || exits ? st_walk_path (&walker, &walk, path) : ST_REFUSED_BROKEN_PATH;
  if (refusal == ST_ALLOWED && exits)
    refusal = st_walk_check_exit (&walker, &walk);
  if (refusal == ST_ALLOWED && out_route != NULL)
    {
      *out_route = st_walk_to_route (&walker, &walk);
      out_route->path = *path;
      out_route->exits = exits;
      out_route->can_battle = out_route->can_battle && !exits;
    }
  return refusal;
}

StRefusal
st_explain_no_route (const StGame *game, const StUnit *unit, StHexId hex)
{
  const StSetup *setup = game->setup;
  StRefusal refusal = st_check_can_move (game, unit);
  StPath straight = { 0 };
  int distance;

  if (refusal != ST_ALLOWED)
    return refusal;
  if (hex >= setup->n_hexes)
    return ST_REFUSED_OFF_BOARD;
  if (st_game_unit_at (game, hex) != NULL)
    return ST_REFUSED_OCCUPIED;
  if (!st_can_enter (game, unit, hex))
    return ST_REFUSED_IMPASSABLE;
  distance = st_setup_distance (setup, unit->hex, hex);
  if (distance > MIN (st_unit_allowance (game, unit).move, ST_MAX_PATH))
    return ST_REFUSED_TOO_FAR;

  /* What stops the straight way is the likeliest thing that the player has missed. */
  for (; straight.length < distance; straight.length++)
    straight.hexes[straight.length] =
        st_board_hex_id (&setup->board, st_hex_on_line (setup->hexes[unit->hex].at, setup->hexes[hex].at,
                                                        straight.length + 1));
  refusal = st_check_route (game, unit, &straight, FALSE, NULL);
  if (refusal == ST_REFUSED_OCCUPIED || refusal == ST_REFUSED_IMPASSABLE || refusal == ST_REFUSED_OFF_BOARD)
    return ST_REFUSED_WAY_BLOCKED;
  return refusal;
}

StUnit
st_unit_after_route (const StUnit *unit, const StRoute *route)
{
  StUnit moved = *unit;

  moved.hex = st_path_end (&route->path, unit->hex);
  moved.order = route->order;
  return moved;
}
