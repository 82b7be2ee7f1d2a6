/* medals-unreachable and won-at-start. */
#include <string.h>

#include "st-check.h"
#include "st-playthrough.h"

/* The most that a side can win, by where it comes from. */
typedef struct
{
  guint enemies;
  guint kills;
  guint objectives;
  guint objective_medals;
  guint exits;
  guint rules;
  gboolean sudden_death;
} Prospects;

static guint
count_total (const Prospects *prospects)
{
  return prospects->kills + prospects->objective_medals + prospects->exits + prospects->rules;
}

static Prospects
count_prospects (const StCheck *check, StSide side)
{
  const StSetup *setup = check->setup;
  StSide enemy = st_side_enemy (side);
  Prospects prospects = { .enemies = st_check_count_units (check, enemy) };
  guint exit_medals = 0;

  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    prospects.kills += unit->side == enemy ? unit->kind->medals : 0;
  ST_FOR_EACH (const StRuleOutlook, outlook, check->outlooks)
    {
      prospects.kills +=
          outlook->units[enemy] * (outlook->arriving[enemy] != NULL ? outlook->arriving[enemy]->medals : 1);
      prospects.rules += outlook->medals[side];
    }

  ST_FOR_EACH (const StSetupObjective, objective, setup->objectives)
    {
      if ((objective->terms.sides & ST_SIDE_BIT (side)) == 0 || objective->terms.needed > objective->n_hexes)
        continue;
      prospects.sudden_death |= objective->terms.sudden_death;
      prospects.objectives++;
      prospects.objective_medals += objective->terms.medals;
    }

  ST_FOR_EACH (const StSetupExit, way_out, setup->exits)
    exit_medals = MAX (exit_medals, way_out->terms.side == side ? way_out->terms.medals : 0U);
  prospects.exits = exit_medals * st_check_count_units (check, side);
  return prospects;
}

static char *
describe_prospects (const Prospects *prospects)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  guint enemies = prospects->enemies, objectives = prospects->objectives;

  if (prospects->kills == enemies)
    g_ptr_array_add (items, g_strdup_printf (ngettext ("%u enemy unit", "%u enemy units", enemies), enemies));
  else
    g_ptr_array_add (items,
                     g_strdup_printf (ngettext ("%u enemy unit worth %u", "%u enemy units worth %u", enemies),
                                      enemies, prospects->kills));

  if (prospects->objective_medals != objectives)
    g_ptr_array_add (
        items, g_strdup_printf (ngettext ("%u objective worth %u", "%u objectives worth %u", objectives),
                                objectives, prospects->objective_medals));
  else if (objectives > 0)
    g_ptr_array_add (items,
                     g_strdup_printf (ngettext ("%u objective", "%u objectives", objectives), objectives));

  /* Translators: these two count medals. */
  if (prospects->exits > 0)
    g_ptr_array_add (
        items, g_strdup_printf (ngettext ("%u by exits", "%u by exits", prospects->exits), prospects->exits));
  if (prospects->rules > 0)
    g_ptr_array_add (
        items, g_strdup_printf (ngettext ("%u by special rules", "%u by special rules", prospects->rules),
                                prospects->rules));
  return st_join_list (items);
}

/* History is left out, since it tells of much that the scenario does not play. */
static gboolean
prose_names_rule (const StScenario *scenario, const StRule *rule)
{
  static const StText texts[] = { ST_TEXT_BRIEFING, ST_TEXT_VICTORY, ST_TEXT_RULES };

  ST_FOR_EACH (const StBriefing, briefing, scenario->briefings)
    for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
      {
        const char *text = briefing->texts[texts[i]];
        g_autofree char *lower = text != NULL ? g_utf8_strdown (text, -1) : NULL;

        for (const char *const *word = rule->prose_words; lower != NULL && word != NULL && *word != NULL;
             word++)
          if (strstr (lower, *word) != NULL)
            return TRUE;
      }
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
      gboolean on = FALSE;

      ST_FOR_EACH (const StRuleUse, use, check->setup->rules)
        on |= use->rule == rule;
      if (!on && brings_units (check, rule) && prose_names_rule (check->scenario, rule))
        return rule;
    }
  return NULL;
}

static void
switch_on_rule (const StFix *fix, StScenario *scenario)
{
  const StRule *rule = st_rule_find (fix->name);
  StRuleEntry entry = { .name = fix->name };

  for (guint i = 0; i < rule->n_params; i++)
    if (rule->params[i].type == ST_PARAM_SIDE)
      entry.params = st_pairs_with (entry.params, rule->params[i].name, st_side_id (fix->side));
  g_array_append_val (scenario->rules, entry);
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
check_target (const StCheck *check, StSide side)
{
  Prospects prospects = count_prospects (check, side);
  guint target = check->scenario->forces[side].medals;
  guint total = count_total (&prospects);
  g_autofree char *sources = NULL;
  const StRule *forgotten;
  StFinding *finding;

  if (total >= target || prospects.sudden_death || prospects.enemies == 0)
    return;

  forgotten = find_forgotten_arrival (check);
  sources = describe_prospects (&prospects);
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
  st_finding_offer (
      finding,
      (StFix){ switch_on_rule, .side = st_side_enemy (side), .name = g_intern_string (forgotten->name) },
      _ ("Switch on “%s”"), _ (forgotten->title));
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
report_no_target (const StCheck *check, StSide side)
{
  StFinding *finding = report_won (check, side);
  Prospects prospects = count_prospects (check, side);
  guint usual = MAX (check->scenario->forces[st_side_enemy (side)].medals, 1);

  st_finding_explain (
      finding, "%s",
      ST_BY_SIDE (side, _ ("The Allies need no medals to win."), _ ("The Axis needs no medals to win.")));
  offer_target (finding, side, CLAMP (count_total (&prospects), 1, usual));
}

static void
report_held_objectives (const StCheck *check, StSide side)
{
  const StSetup *setup = check->setup;
  StFinding *finding = report_won (check, side);
  g_autoptr (StPlaythrough) dealt = st_playthrough_new (setup, 0);
  gboolean sudden_death = FALSE;
  guint held = 0;

  /* Nobody holds an objective in a bare position, so the question is put to a game that has begun. */
  for (guint i = 0; i < setup->objectives->len; i++)
    {
      const StSetupObjective *objective = &g_array_index (setup->objectives, StSetupObjective, i);

      if (st_game_get_holder (st_playthrough_get_game (dealt), i) != side)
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
      if (check->scenario->forces[side].medals == 0)
        report_no_target (check, side);
      else if (side == winner)
        report_held_objectives (check, side);
      check_target (check, side);
    }
}
