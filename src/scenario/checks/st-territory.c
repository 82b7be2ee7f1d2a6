#include "st-territory.h"

#include <string.h>

#include "st-survey.h"
#include "st-track.h"

StTerritory
st_territory_new (const StCheck *check, StSide side, const StUnitFilter *only)
{
  StTerritory territory = {
    .check = check, .side = side, .only = only, .turns = g_new (guint8, check->setup->n_hexes)
  };

  memset (territory.turns, ST_NEVER, check->setup->n_hexes);
  return territory;
}

void
st_territory_clear (StTerritory *territory)
{
  g_free (territory->turns);
}

static void
measure_arrivals (StTerritory *territory, const StRuleOutlook *outlook)
{
  const StCheck *check = territory->check;
  const GArray *zone = outlook->arrival_hexes;
  StUnit unit = st_unit_imagined (outlook->arriving[territory->side], territory->side, 0);
  g_autofree StHexId *starts = g_new (StHexId, check->setup->n_hexes);
  guint count = 0;

  if (territory->only != NULL && !st_unit_fits (check->position, &unit, territory->only))
    return;
  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    if ((zone == NULL || zone->len == 0 || st_hexes_contain (zone, check->setup->hexes[hex].at))
        && st_can_enter (check->position, &unit, hex))
      starts[count++] = hex;

  if (count > 0)
    st_measure_march (check->position, &unit, starts, count, territory->turns);
}

gboolean
st_territory_widen (StTerritory *territory)
{
  const GArray *outlooks = territory->check->outlooks;

  if (st_survey_march_next_kind (territory->check->position, territory->side, territory->only,
                                 &territory->next_unit, territory->turns))
    return TRUE;

  while (territory->next_rule < outlooks->len)
    {
      const StRuleOutlook *outlook = &g_array_index (outlooks, StRuleOutlook, territory->next_rule++);

      if (outlook->units[territory->side] > 0 && outlook->arriving[territory->side] != NULL)
        {
          measure_arrivals (territory, outlook);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
reaches_objective (StTerritory *territory, const StSetupObjective *objective)
{
  while (st_survey_objective_turns (objective, territory->turns) == ST_NEVER)
    if (!st_territory_widen (territory))
      return FALSE;
  return TRUE;
}

gboolean
st_territory_borders (const StSetup *setup, const guint8 *turns, StHexId hex)
{
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if (setup->hexes[hex].neighbours[edge] != ST_NO_HEX
        && turns[setup->hexes[hex].neighbours[edge]] != ST_NEVER)
      return TRUE;
  return turns[hex] != ST_NEVER;
}

static void
add_bridge (const StFix *fix, StScenario *scenario)
{
  StBrush brush = st_brush_for_piece (fix->name);

  st_canvas_paint_hex (&(StCanvas){ scenario, fix->catalogue, ST_MIRROR_NONE }, &brush, fix->hex);
}

static gboolean
is_open_river (const StCheck *check, StHexId hex)
{
  return (st_game_hex (check->position, hex)->passage.tags & ST_TAG_RIVER) != 0
         && st_scenario_get_piece (check->scenario, check->setup->hexes[hex].at, ST_LAYER_STRUCTURE)->kind
                == NULL;
}

const StSetupHex *
st_check_find_crossing (const StCheck *check, const guint8 *near, const guint8 *far, StHex aim)
{
  const StSetup *setup = check->setup;
  const StSetupHex *best = NULL;

  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (is_open_river (check, hex) && st_territory_borders (setup, near, hex)
        && st_territory_borders (setup, far, hex)
        && (best == NULL || st_hex_distance (setup->hexes[hex].at, aim) < st_hex_distance (best->at, aim)))
      best = &setup->hexes[hex];
  return best;
}

/* The far bank is wherever a unit of the side could walk to from the hexes that it cannot reach. */
static const StSetupHex *
find_crossing_to (const StCheck *check, const StTerritory *territory, const StSetupObjective *goal)
{
  g_auto (StTerritory) far = st_territory_new (check, territory->side, NULL);
  StHexId missed = ST_NO_HEX;

  for (guint i = goal->n_hexes; i > 0; i--)
    if (territory->turns[goal->hexes[i - 1]] == ST_NEVER)
      missed = goal->hexes[i - 1];

  ST_FOR_EACH (const StUnit, unit, check->forces)
    {
      StUnit there;

      if (unit->side != territory->side || missed == ST_NO_HEX
          || !st_unit_fits (check->position, unit, &goal->only))
        continue;
      there = st_unit_imagined (unit->kind, unit->side, missed);
      if (st_can_enter (check->position, &there, missed))
        st_measure_march (check->position, &there, &missed, 1, far.turns);
      else if (is_open_river (check, missed))
        far.turns[missed] = 0;
      else
        continue;
      return st_check_find_crossing (check, territory->turns, far.turns, check->setup->hexes[missed].at);
    }
  return NULL;
}

void
st_check_offer_bridge (const StCheck *check, StFinding *finding, const StSetupHex *crossing)
{
  const StTerrainKind *bridge = st_track_find_bridge (check->catalogue, ST_TRACK_ROAD);

  if (crossing != NULL && bridge != NULL)
    st_finding_offer (finding,
                      (StFix){ add_bridge, check->catalogue, .hex = crossing->at, .name = bridge->info.id },
                      _ ("Add a bridge at %s"), st_check_hex_name (check, crossing->at).text);
}

gboolean
st_check_can_attain (const StCheck *check, StTerritory *territories, StSide side,
                     const StSetupObjective *goal, const StSetupHex **out_crossing)
{
  g_auto (StTerritory) chosen = { 0 };
  StTerritory *territory = &territories[side];

  *out_crossing = NULL;
  if (st_check_count_holders (check, side, goal) < goal->terms.needed)
    return FALSE;
  if (!st_unit_filter_is_empty (&goal->only))
    {
      chosen = st_territory_new (check, side, &goal->only);
      territory = &chosen;
    }
  if (reaches_objective (territory, goal))
    return TRUE;
  *out_crossing = find_crossing_to (check, territory, goal);
  return *out_crossing != NULL && st_setup_builds_bridges (check->setup);
}
