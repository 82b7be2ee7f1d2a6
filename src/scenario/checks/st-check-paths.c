/* objective-unreachable and cut-off. */
#include "st-territory.h"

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
  if (objective->terms.compulsory)
    finding->level = ST_LEVEL_ERROR;
  st_finding_offer (finding, (StFix){ need_fewer_hexes, .hex = hex },
                    ngettext ("Need %u hex", "Need %u hexes", has), has);
}

static void
open_to_all (const StFix *fix, StScenario *scenario)
{
  ST_FOR_EACH (StObjective, objective, scenario->objectives)
    if (objective->terms.only == fix->name && st_hexes_contain (objective->hexes, fix->hex))
      objective->terms.only = NULL;
  ST_FOR_EACH (StExit, way_out, scenario->exits)
    if (way_out->only == fix->name && st_hexes_contain (way_out->hexes, fix->hex))
      way_out->only = NULL;
}

/* Ends a finding about @goal, which is out of the reach of @side. */
static void
explain_terms (const StCheck *check, StFinding *finding, StSide side, const StSetupObjective *goal,
               const StSetupHex *crossing)
{
  guint holders = st_check_count_holders (check, side, goal);

  if (holders < goal->terms.needed && goal->terms.needed > 1)
    st_finding_explain (finding,
                        ngettext ("It takes %u units to hold, and %u is fit for it.",
                                  "It takes %u units to hold, and %u are fit for it.", holders),
                        goal->terms.needed, holders);
  else if (goal->terms.only != NULL)
    st_finding_explain (finding, _ ("Only these units count: %s."), goal->terms.only);

  if (goal->terms.compulsory && !st_check_count_prospects (check, side).wins_otherwise)
    {
      finding->level = ST_LEVEL_ERROR;
      st_finding_explain (finding, "%s", _ ("It is compulsory, so medals cannot win without it."));
    }
  if (crossing == NULL && goal->terms.only != NULL)
    st_finding_offer (
        finding,
        (StFix){ open_to_all, .hex = check->setup->hexes[goal->hexes[0]].at, .name = goal->terms.only }, "%s",
        _ ("Open it to all units"));
  st_check_offer_bridge (check, finding, crossing);
}

/* A compulsory objective must be within the reach of every side that it is for, and any other of one. */
static void
check_objective (const StCheck *check, StTerritory *territories, const StSetupObjective *objective)
{
  const StSetupHex *crossing = NULL;
  StSide barred = ST_SIDE_NONE;
  gboolean attained = FALSE;
  g_autofree char *hexes = NULL;
  StFinding *finding;

  for (StSide side = 0; objective->terms.needed <= objective->n_hexes && side < ST_N_SIDES; side++)
    {
      const StSetupHex *its_crossing;

      if ((objective->terms.sides & ST_SIDE_BIT (side)) == 0 || st_check_count_units (check, side) == 0)
        continue;
      if (!st_check_can_attain (check, territories, side, objective, &its_crossing))
        {
          barred = side;
          crossing = its_crossing;
        }
      else if (objective->terms.compulsory)
        attained = TRUE;
      else
        return;
    }
  if (barred == ST_SIDE_NONE)
    return;

  finding = report_unreachable (check, objective, _ ("Objective at %s is out of reach"), "medal");
  hexes = st_describe_hexes (&check->scenario->board, finding->hexes);
  if (objective->terms.needed > 1)
    st_finding_explain (finding, _ ("Too few units can get to the objective at %s."), hexes);
  else if (objective->terms.sides == ST_BOTH_SIDES && !attained)
    st_finding_explain (finding, _ ("No unit of either side has a path to the objective at %s."), hexes);
  else
    st_finding_explain (finding,
                        ST_BY_SIDE (barred, _ ("No Allied unit has a path to the objective at %s."),
                                    _ ("No Axis unit has a path to the objective at %s.")),
                        hexes);
  explain_terms (check, finding, barred, objective, crossing);
}

/* Hexes that are no objective, but where a side gains by getting a unit. */
typedef struct
{
  const char *word;
  const char *title; /* untranslated, as are the next, with a place for the hexes */
  const char *sentences[ST_N_SIDES];
} Destination;

static const Destination an_exit = {
  "exit",
  N_ ("Exit at %s is out of reach"),
  { N_ ("No Allied unit has a path to the exit at %s."), N_ ("No Axis unit has a path to the exit at %s.") },
};

static const Destination a_target = {
  "rule",
  N_ ("Target at %s is out of reach"),
  { N_ ("No Allied unit has a path to %s, where a special rule has its target."),
    N_ ("No Axis unit has a path to %s, where a special rule has its target.") },
};

static void
check_destination (const StCheck *check, StTerritory *territories, const Destination *destination,
                   StSide side, const GArray *places, const char *only)
{
  g_autofree StHexId *ids = g_new (StHexId, places->len);
  StSetupObjective goal = { .terms = { .needed = 1, .only = only }, .hexes = ids };
  const StSetupHex *crossing;
  g_autofree char *hexes = NULL;
  StFinding *finding;

  st_unit_filter_parse (only, check->catalogue, &goal.only, NULL);
  ST_FOR_EACH (const StHex, hex, places)
    if (st_board_contains (&check->setup->board, *hex))
      ids[goal.n_hexes++] = st_board_hex_id (&check->setup->board, *hex);
  if (goal.n_hexes == 0 || st_check_count_units (check, side) == 0
      || st_check_can_attain (check, territories, side, &goal, &crossing))
    return;

  finding = report_unreachable (check, &goal, _ (destination->title), destination->word);
  hexes = st_describe_hexes (&check->scenario->board, finding->hexes);
  st_finding_explain (finding, _ (destination->sentences[side]), hexes);
  explain_terms (check, finding, side, &goal, crossing);
}

/* Whether one army can come to stand beside the other, as far as they have been measured. */
static gboolean
armies_touch (const StCheck *check, const StTerritory *territories)
{
  ST_FOR_EACH (const StSetupUnit, unit, check->setup->units)
    if (st_territory_borders (check->setup, territories[st_side_enemy (unit->side)].turns, unit->hex))
      return TRUE;

  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    if (territories[ST_SIDE_ALLIES].turns[hex] != ST_NEVER
        && territories[ST_SIDE_AXIS].turns[hex] != ST_NEVER)
      return TRUE;
  return FALSE;
}

static void
check_contact (const StCheck *check, StTerritory *territories)
{
  const StSetup *setup = check->setup;
  const guint8 *allies = territories[ST_SIDE_ALLIES].turns, *axis = territories[ST_SIDE_AXIS].turns;
  const StSetupHex *crossing;
  StFinding *finding;

  if (st_check_count_units (check, ST_SIDE_ALLIES) == 0 || st_check_count_units (check, ST_SIDE_AXIS) == 0)
    return;
  do
    {
      if (armies_touch (check, territories))
        return;
    }
  while (st_territory_widen (&territories[ST_SIDE_ALLIES])
         || st_territory_widen (&territories[ST_SIDE_AXIS]));

  crossing = st_check_find_crossing (check, allies, axis, setup->hexes[setup->n_hexes / 2].at);
  if (crossing != NULL && st_setup_builds_bridges (check->setup))
    return;

  finding = st_check_report (check, "cut-off", ST_LEVEL_WARNING, "%s", _ ("The armies cannot meet"));
  st_finding_explain (finding, "%s",
                      _ ("No path joins the two armies, so they can only fire at each other from afar."));
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (allies[hex] == ST_NEVER && axis[hex] == ST_NEVER
        && (st_territory_borders (setup, allies, hex) || st_territory_borders (setup, axis, hex)))
      g_array_append_val (finding->hexes, setup->hexes[hex].at);
  st_check_offer_bridge (check, finding, crossing);
}

void
st_check_paths (const StCheck *check)
{
  StTerritory territories[ST_N_SIDES] = { st_territory_new (check, ST_SIDE_ALLIES, NULL),
                                          st_territory_new (check, ST_SIDE_AXIS, NULL) };

  ST_FOR_EACH (const StObjective, objective, check->scenario->objectives)
    if (objective->terms.needed > objective->hexes->len)
      report_too_few_hexes (check, objective);
  ST_FOR_EACH (const StSetupObjective, objective, check->setup->objectives)
    check_objective (check, territories, objective);
  ST_FOR_EACH (const StSetupExit, way_out, check->setup->exits)
    check_destination (check, territories, &an_exit, way_out->terms.side, way_out->hexes,
                       way_out->terms.only);
  ST_FOR_EACH (const StRuleOutlook, outlook, check->outlooks)
    for (StSide side = 0; side < ST_N_SIDES; side++)
      if (outlook->goals[side] != NULL)
        check_destination (check, territories, &a_target, side, outlook->goals[side], NULL);
  check_contact (check, territories);

  for (StSide side = 0; side < ST_N_SIDES; side++)
    st_territory_clear (&territories[side]);
}
