/* rule-idle: a special rule that is on and can do nothing. And what the other rules add to the battle. */
#include <string.h>

#include "st-check.h"

/* Why a rule can do nothing. */
typedef struct
{
  char *reason;        /* a translated sentence, or NULL if it can do something */
  const StRule *wants; /* a rule that it names and that is off, or NULL */
} Idleness;

gboolean
st_check_has_rule (const StCheck *check, const StRule *rule)
{
  ST_FOR_EACH (const StRuleUse, use, check->setup->rules)
    if (use->rule == rule)
      return TRUE;
  return FALSE;
}

/* A rule that reads as a sentence has only the parameters that the sentence names. */
static gboolean
matters (const StRuleUse *use, const StParam *param)
{
  g_autofree char *place = NULL;

  if (use->rule->sentence == NULL)
    return TRUE;
  place = g_strdup_printf ("{%s}", param->name);
  for (guint i = 0; i < use->rule->n_params; i++)
    {
      const StParam *choice = &use->rule->params[i];
      const char *clause =
          choice->type == ST_PARAM_CHOICE ? choice->choices[use->values[i].number].sentence : NULL;

      if (clause != NULL && strstr (clause, place) != NULL)
        return TRUE;
    }
  return strstr (use->rule->sentence, place) != NULL;
}

/* A rule may have changed the kind that a unit was placed as. */
static gboolean
fits_any_unit (const StCheck *check, const StUnitFilter *filter)
{
  ST_FOR_EACH (const StUnit, unit, check->forces)
    {
      const StCell *cell = unit->id != ST_NO_UNIT
                               ? st_scenario_get_cell (check->scenario, check->setup->hexes[unit->hex].at)
                               : NULL;

      if (st_unit_fits (check->position, unit, filter)
          || (cell != NULL
              && st_unit_filter_fits (filter, st_catalogue_find_unit (check->catalogue, cell->unit.kind),
                                      NULL, NULL)))
        return TRUE;
    }
  return st_unit_filter_is_empty (filter);
}

static gboolean
is_blank (const StParam *param, const StValue *value)
{
  return (param->type == ST_PARAM_HEXES && param->if_empty == NULL && value->hexes->len == 0)
         || (param->type == ST_PARAM_RULE && value->rule == NULL)
         || (param->type == ST_PARAM_TEXT && *value->text == '\0');
}

static Idleness
judge_param (const StCheck *check, const StRuleUse *use, const StParam *param, const StValue *value)
{
  if (is_blank (param, value) && matters (use, param))
    return (Idleness){ .reason = g_strdup_printf (_ ("Its setting “%s” is empty."), _ (param->label)) };
  if (param->type == ST_PARAM_RULE && matters (use, param) && !st_check_has_rule (check, value->rule))
    return (Idleness){ g_strdup_printf (_ ("It names the rule “%s”, which is switched off."),
                                        _ (value->rule->title)),
                       value->rule };
  if (param->type == ST_PARAM_UNITS && !fits_any_unit (check, &value->units))
    return (Idleness){ .reason = g_strdup_printf (_ ("No unit fits its setting “%s”."), _ (param->label)) };
  return (Idleness){ 0 };
}

static Idleness
judge (const StCheck *check, const StRuleUse *use)
{
  Idleness idleness = { 0 };

  for (guint i = 0; !use->implied && idleness.reason == NULL && i < use->rule->n_params; i++)
    idleness = judge_param (check, use, &use->rule->params[i], &use->values[i]);
  if (!use->implied && idleness.reason == NULL)
    idleness.reason = g_strdup (st_rule_use_find_lack (use, check->position, check->forces));
  return idleness;
}

/* Foreseeing */

static void
list_forces (const StCheck *check)
{
  g_array_set_size (check->forces, 0);
  g_array_append_vals (check->forces, check->position->units, check->position->n_units);
  ST_FOR_EACH (const StRuleOutlook, outlook, check->outlooks)
    for (StSide side = 0; side < ST_N_SIDES; side++)
      for (guint i = 0; outlook->arriving[side] != NULL && i < outlook->units[side]; i++)
        {
          StUnit unit = st_unit_imagined (outlook->arriving[side], side, ST_NO_HEX);

          g_array_append_val (check->forces, unit);
        }
}

void
st_check_foresee (const StCheck *check)
{
  const GArray *uses = check->setup->rules;

  ST_FOR_EACH (const StRuleUse, use, uses)
    {
      GArray *zone = st_hexes_new ();
      StRuleOutlook outlook = st_rule_use_survey (use, check->position, zone);

      g_ptr_array_add (check->zones, zone);
      g_array_append_val (check->outlooks, outlook);
    }
  list_forces (check);

  for (guint i = 0; i < uses->len; i++)
    {
      g_autofree char *reason = judge (check, &g_array_index (uses, StRuleUse, i)).reason;

      if (reason != NULL)
        g_array_index (check->outlooks, StRuleOutlook, i) = (StRuleOutlook){ 0 };
    }
  list_forces (check);
}

StGame *
st_check_imagine_later (const StCheck *check)
{
  const GArray *uses = check->setup->rules;
  StGame *later = st_game_copy (check->position);
  StRuleSet switched = 0;

  ST_FOR_EACH (const StRuleUse, use, uses)
    for (guint i = 0; i < use->rule->n_params; i++)
      for (guint j = 0; use->rule->params[i].type == ST_PARAM_RULE && j < uses->len; j++)
        if (g_array_index (uses, StRuleUse, j).rule == use->values[i].rule
            && matters (use, &use->rule->params[i]))
          switched |= (StRuleSet) 1 << j;
  later->rules_on ^= switched;
  return later;
}

/* Findings */

void
st_fix_remove_rule (const StFix *fix, StScenario *scenario)
{
  g_array_remove_index (scenario->rules, fix->number);
}

static void
switch_on_rule (const StFix *fix, StScenario *scenario)
{
  const StRule *rule = st_rule_find (fix->name);
  StRuleEntry entry = { .name = fix->name };

  for (guint i = 0; fix->side != ST_SIDE_NONE && i < rule->n_params; i++)
    if (rule->params[i].type == ST_PARAM_SIDE)
      entry.params = st_pairs_with (entry.params, rule->params[i].name, st_side_id (fix->side));
  g_array_append_val (scenario->rules, entry);
}

void
st_finding_offer_rule (StFinding *finding, const StRule *rule, StSide side)
{
  st_finding_offer (finding, (StFix){ switch_on_rule, .side = side, .name = g_intern_string (rule->name) },
                    _ ("Switch on “%s”"), _ (rule->title));
}

/* Returns the place in the scenario of the rule that is played as @use, and counts the like ones before it.
 */
static guint
find_entry (const StCheck *check, const StRuleUse *use, guint *out_earlier)
{
  guint n_before = 0;
  guint place = 0;

  for (const StRuleUse *other = (gpointer) check->setup->rules->data; other < use; other++)
    n_before += other->rule == use->rule;
  *out_earlier = n_before;
  for (; place < check->scenario->rules->len; place++)
    {
      const StRuleEntry *entry = &g_array_index (check->scenario->rules, StRuleEntry, place);

      if (st_rule_find (entry->name) == use->rule
          && st_params_are_sound (use->rule, entry->params, &check->setup->board, check->catalogue, NULL)
          && n_before-- == 0)
        break;
    }
  return place;
}

static void
check_use (const StCheck *check, const StRuleUse *use)
{
  Idleness idleness = judge (check, use);
  g_autofree char *reason = idleness.reason;
  g_autofree char *ordinal = NULL;
  StFinding *finding;
  guint earlier;
  guint place;

  if (reason == NULL)
    return;
  place = find_entry (check, use, &earlier);
  finding =
      st_check_report (check, "rule-idle", ST_LEVEL_WARNING, _ ("“%s” can do nothing"), _ (use->rule->title));
  st_finding_name (finding, use->rule->name);
  ordinal = g_strdup_printf ("%u", earlier + 1);
  if (earlier > 0)
    {
      st_finding_name (finding, ordinal);
      /* Translators: “Use 2 of the rule “Trigger” can do nothing.” */
      st_finding_explain (finding, _ ("Use %u of the rule “%s” can do nothing."), earlier + 1,
                          _ (use->rule->title));
    }
  else
    st_finding_explain (finding, _ ("The rule “%s” is on, but can do nothing."), _ (use->rule->title));
  st_finding_explain (finding, "%s", reason);
  finding->rule_fault = g_strdup (reason);
  finding->rule_index = place;

  if (idleness.wants != NULL)
    st_finding_offer_rule (finding, idleness.wants, ST_SIDE_NONE);
  else
    st_finding_offer (finding, (StFix){ st_fix_remove_rule, .number = (int) place }, "%s",
                      _ ("Switch it off"));
}

void
st_check_rules (const StCheck *check)
{
  ST_FOR_EACH (const StRuleUse, use, check->setup->rules)
    check_use (check, use);
}
