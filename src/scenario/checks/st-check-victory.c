/* medals-unreachable, exits-unreachable and won-at-start. */
#include "st-check.h"
#include "st-foresight.h"

static gboolean
prose_names_rule (const StProse *prose, const StRule *rule)
{
  for (guint i = 0; i < prose->offers->len; i++)
    if (((const StOffer *) prose->offers->pdata[i])->rule == rule)
      return TRUE;
  return FALSE;
}

static gboolean
brings_units (const StCheck *check, const StRule *rule)
{
  StRuleOutlook outlook;
  StRuleUse use;

  if (!st_rule_use_init (&use, rule, NULL, &check->scenario->board, check->catalogue, NULL))
    return FALSE;
  outlook = st_rule_use_foresee (&use);
  st_rule_use_clear (&use);
  return outlook.units[ST_SIDE_ALLIES] + outlook.units[ST_SIDE_AXIS] > 0;
}

/* Returns a rule that brings units in, which the prose names and the scenario does not switch on. */
static const StRule *
find_forgotten_arrival (const StCheck *check)
{
  for (guint i = 0; i < st_rule_count (); i++)
    {
      const StRule *rule = st_rule_at (i);

      if (!st_check_has_rule (check, rule) && brings_units (check, rule)
          && prose_names_rule (check->prose, rule))
        return rule;
    }
  return NULL;
}

static void
set_target (const StFix *fix, StScenario *scenario)
{
  scenario->forces[fix->side].medals = fix->number;
}

static void
offer_target (StFinding *finding, StSide side, guint medals)
{
  if (medals >= 1 && medals <= ST_MAX_MEDALS)
    st_finding_offer (finding, (StFix){ set_target, .side = side, .number = (int) medals },
                      ngettext ("Play to %u medal", "Play to %u medals", medals), medals);
}

static void
check_target (const StCheck *check, StSide side, const StProspects *prospects)
{
  guint target = check->scenario->forces[side].medals;
  guint total = prospects->total;
  g_autofree char *sources = NULL;
  const StRule *forgotten;
  StFinding *finding;

  if (total >= target || prospects->wins_otherwise || prospects->enemies == 0)
    return;

  forgotten = find_forgotten_arrival (check);
  sources = st_prospects_describe (prospects);
  finding = st_check_report (
      check, "medals-unreachable", forgotten != NULL ? ST_LEVEL_WARNING : ST_LEVEL_ERROR, "%s",
      ST_BY_SIDE (side, _ ("Too few medals for the Allies"), _ ("Too few medals for the Axis")));
  st_finding_name (finding, st_side_id (side));
  st_finding_explain (finding,
                      ST_BY_SIDE (side,
                                  ngettext ("The Allies need %u medal but can win only %u: %s.",
                                            "The Allies need %u medals but can win only %u: %s.", target),
                                  ngettext ("The Axis needs %u medal but can win only %u: %s.",
                                            "The Axis needs %u medals but can win only %u: %s.", target)),
                      target, total, sources);

  if (forgotten == NULL)
    {
      offer_target (finding, side, total);
      return;
    }
  st_finding_explain (finding, _ ("The briefing speaks of the rule “%s”, which is switched off."),
                      _ (forgotten->title));
  st_finding_offer_rule (finding, forgotten, st_side_enemy (side));
}

static void
add_far_exit (const StFix *fix, StScenario *scenario)
{
  int row = fix->side == scenario->top ? scenario->board.rows - 1 : 0;
  StExit *way_out = st_scenario_add_exit (scenario, fix->side, st_hex (0, row));

  for (int col = 2; col <= st_board_last_col (&scenario->board); col += 2)
    st_hexes_add (way_out->hexes, st_hex (col, row));
}

static void
check_exits (const StCheck *check, StSide side, const StProspects *prospects)
{
  guint required = st_setup_count_required_exits (check->setup, side);
  guint units = st_check_count_units (check, side);
  StFinding *finding;

  if (prospects->leavers >= required || units == 0)
    return;

  finding = st_check_report (
      check, "exits-unreachable", ST_LEVEL_ERROR, "%s",
      ST_BY_SIDE (side, _ ("Too few Allied units can leave"), _ ("Too few Axis units can leave")));
  st_finding_name (finding, st_side_id (side));
  st_finding_explain (
      finding,
      ST_BY_SIDE (
          side,
          ngettext ("The Allies must get %u unit off the board, but an exit is open to %u of their %u.",
                    "The Allies must get %u units off the board, but an exit is open to %u of their %u.",
                    required),
          ngettext ("The Axis must get %u unit off the board, but an exit is open to %u of its %u.",
                    "The Axis must get %u units off the board, but an exit is open to %u of its %u.",
                    required)),
      required, prospects->leavers, units);
  if (prospects->leavers == 0 && units >= required)
    st_finding_offer (finding, (StFix){ add_far_exit, .side = side }, "%s",
                      _ ("Add an exit on the far edge"));
}

static StFinding *
report_won (const StCheck *check, StSide side)
{
  StFinding *finding =
      st_check_report (check, "won-at-start", ST_LEVEL_ERROR, "%s",
                       ST_BY_SIDE (side, _ ("The Allies have already won"), _ ("The Axis has already won")));

  finding->stops_play = TRUE;
  st_finding_name (finding, st_side_id (side));
  return finding;
}

static void
report_no_target (const StCheck *check, StSide side, const StProspects *prospects)
{
  StFinding *finding = report_won (check, side);
  guint usual = MAX (check->scenario->forces[st_side_enemy (side)].medals, 1);

  st_finding_explain (
      finding, "%s",
      ST_BY_SIDE (side, _ ("The Allies need no medals to win."), _ ("The Axis needs no medals to win.")));
  offer_target (finding, side, CLAMP (prospects->total, 1, usual));
}

static void
report_held_objectives (const StCheck *check, StSide side)
{
  const StSetup *setup = check->setup;
  StFinding *finding = report_won (check, side);
  gboolean sudden_death = FALSE;
  guint held = 0;

  for (guint i = 0; i < setup->objectives->len; i++)
    {
      const StSetupObjective *objective = &g_array_index (setup->objectives, StSetupObjective, i);
      StPresence presence = st_game_get_presence (check->position, i);

      if (objective->terms.turn_end
          || st_game_predict_holder (check->position, i, &presence, setup->first) != side)
        continue;
      held += objective->terms.medals;
      sudden_death |= objective->terms.sudden_death;
      for (guint j = 0; j < objective->n_hexes; j++)
        st_hexes_add (finding->hexes, setup->hexes[objective->hexes[j]].at);
    }

  if (sudden_death || held < setup->medals[side])
    {
      st_finding_explain (finding, "%s",
                          ST_BY_SIDE (side, _ ("The Allies start on objectives that win the battle at once."),
                                      _ ("The Axis starts on objectives that win the battle at once.")));
      return;
    }
  st_finding_explain (finding,
                      ST_BY_SIDE (side,
                                  ngettext ("The Allies need %u medal, and start on objectives worth %u.",
                                            "The Allies need %u medals, and start on objectives worth %u.",
                                            setup->medals[side]),
                                  ngettext ("The Axis needs %u medal, and starts on objectives worth %u.",
                                            "The Axis needs %u medals, and starts on objectives worth %u.",
                                            setup->medals[side])),
                      setup->medals[side], held);
  offer_target (finding, side, held + 1);
}

void
st_check_victory (const StCheck *check)
{
  /* A side with no units has lost, but that has a finding of its own. */
  gboolean contested =
      st_check_count_units (check, ST_SIDE_ALLIES) > 0 && st_check_count_units (check, ST_SIDE_AXIS) > 0;
  StSide winner = contested ? st_game_winner_at_start (check->setup) : ST_SIDE_NONE;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      StProspects prospects = st_check_count_prospects (check, side);

      if (check->scenario->forces[side].medals == 0)
        report_no_target (check, side, &prospects);
      else if (side == winner)
        report_held_objectives (check, side);
      check_target (check, side, &prospects);
      check_exits (check, side, &prospects);
    }
}
