/* Paths across the map, and the bridges that would make them. */
#pragma once

#include "st-check.h"

/* Where a side can get to. Marches are dear, so kinds of unit are measured only while a question is open; on
 * most maps the first answers them all. */
typedef struct
{
  const StCheck *check;
  StSide side;
  const StUnitFilter *only; /* the units that count, or NULL for all */
  guint next_unit;
  guint next_rule;
  guint8 *turns;
} StTerritory;

StTerritory st_territory_new (const StCheck *check, StSide side, const StUnitFilter *only);

void st_territory_clear (StTerritory *territory);

/* Measures one more kind of unit; FALSE if there is none. */
gboolean st_territory_widen (StTerritory *territory);

/* Whether @hex, or one beside it, is reached. */
gboolean st_territory_borders (const StSetup *setup, const guint8 *turns, StHexId hex);

/* Returns where a bridge would join the hexes of @near to those of @far, as close to @aim as can be; or NULL.
 */
const StSetupHex *st_check_find_crossing (const StCheck *check, const guint8 *near, const guint8 *far,
                                          StHex aim);

void st_check_offer_bridge (const StCheck *check, StFinding *finding, const StSetupHex *crossing);

/* Whether @side can get enough units to @goal. If not, @out_crossing is where a bridge would do, or NULL. */
gboolean st_check_can_attain (const StCheck *check, StTerritory *territories, StSide side,
                              const StSetupObjective *goal, const StSetupHex **out_crossing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StTerritory, st_territory_clear)
