/* objective-unreachable and cut-off. */
#include <string.h>

#include "st-check.h"
#include "st-survey.h"
#include "st-track.h"

/* Where a side can get to. Marches are dear, so kinds of unit are measured only while a question is open; on
 * most maps the first answers them all. */
typedef struct
{
  const StCheck *check;
  StSide side;
  guint next_unit;
  guint next_rule;
  guint8 *turns;
} Reach;

static Reach
reach_new (const StCheck *check, StSide side)
{
  Reach reach = { .check = check, .side = side, .turns = g_new (guint8, check->setup->n_hexes) };

  memset (reach.turns, ST_NEVER, check->setup->n_hexes);
  return reach;
}

static void
measure_arrivals (Reach *reach, const StRuleOutlook *outlook)
{
  const StCheck *check = reach->check;
  const GArray *zone = outlook->arrival_hexes;
  StUnit unit = st_unit_imagined (outlook->arriving[reach->side], reach->side, 0);
  g_autofree StHexId *starts = g_new (StHexId, check->setup->n_hexes);
  guint count = 0;

  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    if ((zone == NULL || zone->len == 0 || st_hexes_contain (zone, check->setup->hexes[hex].at))
        && st_can_enter (check->position, &unit, hex))
      starts[count++] = hex;

  if (count > 0)
    st_measure_march (check->position, &unit, starts, count, reach->turns);
}

/* Measures one more kind of unit; FALSE if there is none. */
static gboolean
reach_widen (Reach *reach)
{
  const GArray *outlooks = reach->check->outlooks;

  if (st_survey_march_next_kind (reach->check->position, reach->side, &reach->next_unit, reach->turns))
    return TRUE;

  while (reach->next_rule < outlooks->len)
    {
      const StRuleOutlook *outlook = &g_array_index (outlooks, StRuleOutlook, reach->next_rule++);

      if (outlook->units[reach->side] > 0 && outlook->arriving[reach->side] != NULL)
        {
          measure_arrivals (reach, outlook);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
reaches_objective (Reach *reach, const StSetupObjective *objective)
{
  while (st_survey_objective_turns (objective, reach->turns) == ST_NEVER)
    if (!reach_widen (reach))
      return FALSE;
  return TRUE;
}

/* Whether @hex, or one beside it, is reached. */
static gboolean
borders (const StSetup *setup, const guint8 *turns, StHexId hex)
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

/* Offers a bridge that joins the hexes of @near to those of @far, as close to @aim as can be. */
static void
offer_bridge (const StCheck *check, StFinding *finding, const guint8 *near, const guint8 *far, StHex aim)
{
  const StSetup *setup = check->setup;
  const StTerrainKind *bridge = st_track_find_bridge (check->catalogue, ST_TRACK_ROAD);
  const StSetupHex *best = NULL;

  for (guint hex = 0; bridge != NULL && hex < setup->n_hexes; hex++)
    if (is_open_river (check, hex) && borders (setup, near, hex) && borders (setup, far, hex)
        && (best == NULL || st_hex_distance (setup->hexes[hex].at, aim) < st_hex_distance (best->at, aim)))
      best = &setup->hexes[hex];

  if (best != NULL)
    st_finding_offer (finding,
                      (StFix){ add_bridge, check->catalogue, .hex = best->at, .name = bridge->info.id },
                      _ ("Add a bridge at %s"), st_check_hex_name (check, best->at).text);
}

/* The far bank is wherever a unit of the side could walk to from the hexes that it cannot reach. */
static void
offer_bridge_to (const StCheck *check, StFinding *finding, const Reach *reach, const StSetupObjective *goal)
{
  Reach far = reach_new (check, reach->side);
  g_autofree guint8 *turns = far.turns;
  StHexId missed = ST_NO_HEX;

  for (guint i = goal->n_hexes; i > 0; i--)
    if (reach->turns[goal->hexes[i - 1]] == ST_NEVER)
      missed = goal->hexes[i - 1];

  ST_FOR_EACH (const StSetupUnit, placed, check->setup->units)
    {
      StUnit unit = st_unit_imagined (placed->kind, placed->side, missed);

      if (placed->side != reach->side || missed == ST_NO_HEX)
        continue;
      if (st_can_enter (check->position, &unit, missed))
        st_measure_march (check->position, &unit, &missed, 1, turns);
      else if (is_open_river (check, missed))
        turns[missed] = 0;
      else
        continue;
      offer_bridge (check, finding, reach->turns, turns, check->setup->hexes[missed].at);
      return;
    }
}

static StFinding *
report_unreachable (const StCheck *check, const StSetupObjective *goal, const char *title, const char *word)
{
  StHex first = check->setup->hexes[goal->hexes[0]].at;
  StFinding *finding = st_check_report (check, "objective-unreachable", ST_LEVEL_WARNING, title,
                                        st_check_hex_name (check, first).text);

  st_finding_name (finding, word);
  st_finding_locate (finding, check, first);
  for (guint i = 1; i < goal->n_hexes; i++)
    g_array_append_val (finding->hexes, check->setup->hexes[goal->hexes[i]].at);
  return finding;
}

static void
need_fewer_hexes (const StFix *fix, StScenario *scenario)
{
  ST_FOR_EACH (StObjective, objective, scenario->objectives)
    if (st_hexes_contain (objective->hexes, fix->hex) && objective->terms.needed > objective->hexes->len)
      objective->terms.needed = objective->hexes->len;
}

static void
report_too_few_hexes (const StCheck *check, const StObjective *objective)
{
  StHex hex = st_objective_get_hex (objective);
  guint has = objective->hexes->len;
  StFinding *finding =
      st_check_report (check, "objective-unreachable", ST_LEVEL_WARNING, _ ("Objective at %s cannot be held"),
                       st_check_hex_name (check, hex).text);

  st_finding_name (finding, "hexes");
  st_finding_locate (finding, check, hex);
  st_finding_explain (finding,
                      ngettext ("The objective at %s needs %u hex to be held, but has only %u.",
                                "The objective at %s needs %u hexes to be held, but has only %u.",
                                objective->terms.needed),
                      st_check_hex_name (check, hex).text, objective->terms.needed, has);
  st_finding_offer (finding, (StFix){ need_fewer_hexes, .hex = hex },
                    ngettext ("Need %u hex", "Need %u hexes", has), has);
}

static void
check_objective (const StCheck *check, Reach *reaches, const StSetupObjective *objective)
{
  const Reach *barred = NULL;
  g_autofree char *hexes = NULL;
  StFinding *finding;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      if ((objective->terms.sides & ST_SIDE_BIT (side)) == 0 || st_check_count_units (check, side) == 0)
        continue;
      if (objective->terms.needed > objective->n_hexes || reaches_objective (&reaches[side], objective))
        return;
      barred = &reaches[side];
    }
  if (barred == NULL || objective->n_hexes == 0)
    return;

  finding = report_unreachable (check, objective, _ ("Objective at %s is out of reach"), "medal");
  hexes = st_describe_hexes (&check->scenario->board, finding->hexes);
  if (objective->terms.sides == ST_BOTH_SIDES)
    st_finding_explain (finding, _ ("No unit of either side has a path to the objective at %s."), hexes);
  else
    st_finding_explain (finding,
                        ST_BY_SIDE (barred->side, _ ("No Allied unit has a path to the objective at %s."),
                                    _ ("No Axis unit has a path to the objective at %s.")),
                        hexes);
  offer_bridge_to (check, finding, barred, objective);
}

static void
check_exit (const StCheck *check, Reach *reach, const StExit *way_out)
{
  g_autofree StHexId *ids = g_new (StHexId, way_out->hexes->len);
  StSetupObjective goal = { .terms.needed = 1, .hexes = ids };
  g_autofree char *hexes = NULL;
  StFinding *finding;

  ST_FOR_EACH (const StHex, hex, way_out->hexes)
    if (st_board_contains (&check->setup->board, *hex))
      ids[goal.n_hexes++] = st_board_hex_id (&check->setup->board, *hex);
  if (goal.n_hexes == 0 || st_check_count_units (check, reach->side) == 0 || reaches_objective (reach, &goal))
    return;

  finding = report_unreachable (check, &goal, _ ("Exit at %s is out of reach"), "exit");
  hexes = st_describe_hexes (&check->scenario->board, finding->hexes);
  st_finding_explain (finding,
                      ST_BY_SIDE (reach->side, _ ("No Allied unit has a path to the exit at %s."),
                                  _ ("No Axis unit has a path to the exit at %s.")),
                      hexes);
  offer_bridge_to (check, finding, reach, &goal);
}

/* Whether one army can come to stand beside the other, as far as they have been measured. */
static gboolean
armies_touch (const StCheck *check, const Reach *reaches)
{
  ST_FOR_EACH (const StSetupUnit, unit, check->setup->units)
    if (borders (check->setup, reaches[st_side_enemy (unit->side)].turns, unit->hex))
      return TRUE;

  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    if (reaches[ST_SIDE_ALLIES].turns[hex] != ST_NEVER && reaches[ST_SIDE_AXIS].turns[hex] != ST_NEVER)
      return TRUE;
  return FALSE;
}

static void
check_contact (const StCheck *check, Reach *reaches)
{
  const StSetup *setup = check->setup;
  const guint8 *allies = reaches[ST_SIDE_ALLIES].turns, *axis = reaches[ST_SIDE_AXIS].turns;
  StFinding *finding;

  if (st_check_count_units (check, ST_SIDE_ALLIES) == 0 || st_check_count_units (check, ST_SIDE_AXIS) == 0)
    return;
  do
    {
      if (armies_touch (check, reaches))
        return;
    }
  while (reach_widen (&reaches[ST_SIDE_ALLIES]) || reach_widen (&reaches[ST_SIDE_AXIS]));

  finding = st_check_report (check, "cut-off", ST_LEVEL_WARNING, "%s", _ ("The armies cannot meet"));
  st_finding_explain (finding, "%s",
                      _ ("No path joins the two armies, so they can only fire at each other from afar."));
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (allies[hex] == ST_NEVER && axis[hex] == ST_NEVER
        && (borders (setup, allies, hex) || borders (setup, axis, hex)))
      g_array_append_val (finding->hexes, setup->hexes[hex].at);
  offer_bridge (check, finding, allies, axis, setup->hexes[setup->n_hexes / 2].at);
}

void
st_check_paths (const StCheck *check)
{
  Reach reaches[ST_N_SIDES] = { reach_new (check, ST_SIDE_ALLIES), reach_new (check, ST_SIDE_AXIS) };

  ST_FOR_EACH (const StObjective, objective, check->scenario->objectives)
    if (objective->terms.needed > objective->hexes->len)
      report_too_few_hexes (check, objective);
  ST_FOR_EACH (const StSetupObjective, objective, check->setup->objectives)
    check_objective (check, reaches, objective);
  ST_FOR_EACH (const StExit, way_out, check->scenario->exits)
    check_exit (check, &reaches[way_out->side], way_out);
  check_contact (check, reaches);

  for (StSide side = 0; side < ST_N_SIDES; side++)
    g_free (reaches[side].turns);
}
