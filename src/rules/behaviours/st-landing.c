/* A landing craft carries its unit over the sea, and is gone when it touches land. */
#include <glib/gi18n.h>

#include "st-behaviours.h"
#include "st-engine.h"

#define CRAFT_MOVE 2

static gboolean
is_aboard (const StUnit *unit)
{
  return (unit->tokens & ST_TOKEN_CRAFT) != 0;
}

/* The craft's own, whatever its cargo and the card could do. */
static void
set_speed (const StRuleUse *use, const StGame *game, const StUnit *unit, StAllowance *allowance)
{
  if (is_aboard (unit))
    *allowance = (StAllowance){ .move = CRAFT_MOVE };
}

static void
steer (const StRuleUse *use, const StGame *game, const StUnit *unit, StCrossing *crossing)
{
  StPassage *entered = &crossing->entered;

  if (!is_aboard (unit) || !st_hex_is (game, crossing->from, ST_TAG_SEA))
    return;
  entered->hard_stop = (entered->tags & (ST_TAG_SEA | ST_TAG_MINE)) == ST_TAG_SEA ? 0 : ST_ALL_CLASSES;
  if (entered->tags & ST_TAG_SEA)
    entered->no_retreat = false;
}

static void
land (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId from, StGait gait, gboolean last)
{
  if (!is_aboard (unit) || st_hex_is (play->game, unit->hex, ST_TAG_SEA))
    return;
  unit->tokens &= ~ST_TOKEN_CRAFT;
  st_unit_end_turn (unit);
  ST_TELL_OF (play, unit, N_ ("{unit} {hex} leaves its landing craft"));
}

const StRule st_behaviour_landing = {
  .name = "landing",
  .hooks = &(const StRuleHooks){ .concerns = is_aboard,
                                 .alter_allowance = set_speed,
                                 .alter_crossing = steer,
                                 .unit_entered = land },
};
