#include "st-rule-edits.h"

#include <glib/gi18n.h>

#include "st-rule-words.h"

/* A further use is most often for the other side, unless it is one more sentence. */
static const StPairs *
propose_params (const StScenario *scenario, const StRule *rule)
{
  const StRuleEntry *last = NULL;
  const StPairs *params = NULL;

  ST_FOR_EACH (const StRuleEntry, entry, scenario->rules)
    if (st_rule_find (entry->name) == rule)
      last = entry;
  for (guint i = 0; last != NULL && rule->sentence == NULL && i < rule->n_params; i++)
    {
      const StParam *param = &rule->params[i];
      StSide side;

      if (param->type == ST_PARAM_SIDE && st_side_parse (st_param_get_text (param, last->params), &side))
        params = st_pairs_with (params, param->name, st_side_id (st_side_enemy (side)));
    }
  return params;
}

gboolean
st_rule_append_use (StEditor *editor, StScenario *edited, const StRule *rule)
{
  StRuleEntry added = { .name = g_intern_string (rule->name), .params = propose_params (edited, rule) };

  if (edited->rules->len >= ST_MAX_RULES)
    {
      st_editor_say (editor, _ ("The scenario has as many rules and triggers as it can hold."));
      return FALSE;
    }
  g_array_append_val (edited->rules, added);
  return TRUE;
}

gboolean
st_rule_add_use (StEditor *editor, const StRule *rule)
{
  StDocument *document = st_editor_get_document (editor);
  g_autoptr (StScenario) edited = st_document_edit (document);
  gboolean has_switch = rule->topic != ST_TOPIC_TRIGGERS && st_scenario_find_rule (edited, rule) < 0;
  /* Translators: here and below, %s is the name of a special rule. */
  g_autofree char *step_name =
      g_strdup_printf (has_switch ? _ ("Switch on “%s”") : _ ("Add “%s”"), _ (rule->title));

  if (!st_rule_append_use (editor, edited, rule))
    return FALSE;
  st_document_commit (document, edited, step_name);
  return TRUE;
}

void
st_rule_remove_use (StEditor *editor, guint index)
{
  StDocument *document = st_editor_get_document (editor);
  g_autoptr (StScenario) edited = st_document_edit (document);
  g_autofree char *name = st_name_rule (edited, index);
  g_autofree char *step_name = g_strdup_printf (_ ("Remove “%s”"), name);

  g_array_remove_index (edited->rules, index);
  st_document_commit (document, edited, step_name);
}

void
st_rule_switch_off (StEditor *editor, const StRule *rule)
{
  StDocument *document = st_editor_get_document (editor);
  g_autoptr (StScenario) edited = st_document_edit (document);
  g_autofree char *step_name = g_strdup_printf (_ ("Switch off “%s”"), _ (rule->title));

  for (int index; (index = st_scenario_find_rule (edited, rule)) >= 0;)
    g_array_remove_index (edited->rules, index);
  st_document_commit (document, edited, step_name);
}

gboolean
st_rule_is_implied (StEditor *editor, const StRule *rule)
{
  StDocument *document = st_editor_get_document (editor);

  if (rule->is_called_for == NULL || st_scenario_find_rule (st_document_get_scenario (document), rule) >= 0)
    return FALSE;
  ST_FOR_EACH (const StRuleUse, use, st_document_get_setup (document)->rules)
    if (use->rule == rule)
      return TRUE;
  return FALSE;
}

gboolean
st_rule_is_in_play (StEditor *editor, const StRule *rule)
{
  return st_scenario_find_rule (st_document_get_scenario (st_editor_get_document (editor)), rule) >= 0
         || st_rule_is_implied (editor, rule);
}

char *
st_rule_dup_fault (StEditor *editor, guint index)
{
  GPtrArray *findings = st_document_get_findings (st_editor_get_document (editor));

  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = findings->pdata[i];

      if (finding->rule_fault != NULL && finding->rule_index == index && !finding->dismissed)
        /* Translators: %s is a sentence, as “The map has no airfield.” */
        return g_strdup_printf (_ ("It does nothing yet. %s"), finding->rule_fault);
    }
  return NULL;
}
