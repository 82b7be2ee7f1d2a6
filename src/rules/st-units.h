/* What befalls a unit; each may end the game. Internal to the rules. */
#pragma once

#include "st-steps.h"

/* st-units.c, st-travel.c and st-losses.c */

/* Returns NULL if the state has no room for another unit. */
StUnit *st_game_add_unit (StGame *game, const StSetupUnit *placed);
StUnit *st_game_add_fresh_unit (StGame *game, const StUnitKind *kind, StSide side, StHexId hex);
StUnit *st_play_bring_unit (StPlay *play, const StUnitKind *kind, StSide side, StHexId hex);

/* Takes @unit from its hex to @hex, or off the board, with no event. The caller settles the score. */
void st_play_place_unit (StPlay *play, StUnit *unit, StHexId hex);
void st_game_uncouple (StGame *game, StUnit *train);
void st_play_walk (StPlay *play, StUnit *unit, const StPath *path, StGait gait);

/* Has the pieces and the rules act on @unit, which has just come onto its hex. */
void st_play_enter_hex (StPlay *play, StUnit *unit, StHexId from, StGait gait, gboolean last);

/* Hits may be saved; figures that are simply lost may not. */
void st_play_hit (StPlay *play, StUnit *unit, guint hits, StEventType cause);
void st_play_lose_figures (StPlay *play, StUnit *unit, guint figures, StEventType cause);

/* Says why @unit can regain no figure. */
StRefusal st_check_can_heal (const StUnit *unit);

/* Returns how many of @figures it could take back. */
guint st_play_heal (StPlay *play, StUnit *unit, guint figures);

/* Says why a unit of @kind cannot be brought onto @hex. */
StRefusal st_check_arrival (const StGame *game, const StUnitKind *kind, StSide side, StHexId hex);

/* Returns the hex where @unit was set up, or ST_NO_HEX if it came later. */
StHexId st_unit_get_start (const StGame *game, const StUnit *unit);
const char *st_unit_get_nation (const StGame *game, const StUnit *unit);

/* Infantry that marches, and does not ride in a vehicle. */
static inline gboolean
st_is_on_foot (const StUnitKind *kind)
{
  return kind->type == ST_UNIT_INFANTRY && (kind->traits & ST_TRAIT_VEHICLE) == 0;
}

/* A train battles from its wagon. */
static inline StHexId
st_unit_get_firing_hex (const StUnit *unit)
{
  return unit->tokens & ST_TOKEN_WAGON ? unit->rear : unit->hex;
}

/* It does nothing more under its order, not even a second move that its card would give. */
static inline void
st_unit_end_turn (StUnit *unit)
{
  if (!unit->order.ordered)
    return;
  unit->order.moved = unit->order.finished = TRUE;
  unit->order.card = ST_NO_CARD;
}
