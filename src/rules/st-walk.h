/* The rules of a move, one step at a time. Checking a path and searching for paths both go through here.
 * Internal to the rules. */
#pragma once

#include "st-engine.h"

typedef struct
{
  const StGame *game;
  const StUnit *unit;
  StAllowance allowance;
  StClasses class_bit;
  gboolean alone; /* other units are no obstacle */
} StWalker;

/* Where a move has got to. */
typedef struct
{
  StHexId hex;
  StHexId rear;
  guint8 steps;
  guint8 hazards; /* hexes entered that roll against it */
  guint8 spent;
  guint8 cap; /* the most that the terrain entered so far lets it spend */
  bool on_road;
  bool stopped;
  bool halted;
  bool no_battle;
} StWalk;

StWalker st_walker (const StGame *game, const StUnit *unit);
StWalk st_walk_begin (const StWalker *walker, StHexId hex);

/* Takes one step across @edge. After a refusal, @walk is not to be used. */
StRefusal st_walk_step (const StWalker *walker, StWalk *walk, StEdge edge);
StRefusal st_walk_path (const StWalker *walker, StWalk *walk, const StPath *path);
StRefusal st_walk_check_exit (const StWalker *walker, const StWalk *walk);

/* Goes through a tunnel to @hex, as the whole move. */
StRefusal st_walk_tunnel (const StWalker *walker, StWalk *walk, StHexId hex);

static inline int
st_walk_get_limit (const StWalker *walker, const StWalk *walk)
{
  return walker->allowance.move + (walk->on_road ? walker->allowance.road_bonus : 0);
}

/* Whether any step at all can follow. */
static inline gboolean
st_walk_can_go_on (const StWalker *walker, const StWalk *walk)
{
  return !walk->stopped && walk->steps < ST_MAX_PATH
         && walk->spent < MIN (walk->cap, st_walk_get_limit (walker, walk));
}

/* Whether everything that can follow @worse can follow @better, which is on the same hex. */
static inline gboolean
st_walk_is_no_worse (const StWalk *better, const StWalk *worse)
{
  return better->spent <= worse->spent && better->cap >= worse->cap && better->on_road >= worse->on_road
         && better->stopped <= worse->stopped && better->no_battle <= worse->no_battle
         && better->hazards <= worse->hazards;
}

/* Returns the route that @walk has made, but for its path. */
StRoute st_walk_to_route (const StWalker *walker, const StWalk *walk);
