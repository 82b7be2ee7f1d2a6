#include "st-needs.h"

#include "st-hooks.h"

const char *
st_rule_use_find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  const StRuleHooks *hooks = use->rule->hooks;

  return hooks->find_lack != NULL ? hooks->find_lack (use, game, forces) : NULL;
}

StRuleOutlook
st_rule_use_survey (const StRuleUse *use, const StGame *game, GArray *zone)
{
  StRuleOutlook outlook = st_rule_use_foresee (use);

  if (use->rule->hooks->sharpen != NULL)
    use->rule->hooks->sharpen (use, game, &outlook, zone);
  if (zone->len > 0)
    outlook.arrival_hexes = zone;
  return outlook;
}

guint
st_setup_count_required_exits (const StSetup *setup, StSide side)
{
  guint required = 0;

  for (guint i = 0; i < setup->rules->len; i++)
    {
      const StRuleUse *use = &g_array_index (setup->rules, StRuleUse, i);
      guint count = use->rule->hooks->count_exits != NULL ? use->rule->hooks->count_exits (use, side) : 0;

      required = MAX (required, count);
    }
  return required;
}

gboolean
st_setup_builds_bridges (const StSetup *setup)
{
  for (guint i = 0; i < setup->rules->len; i++)
    {
      const StRuleUse *use = &g_array_index (setup->rules, StRuleUse, i);

      for (guint j = 0; j < use->rule->n_params; j++)
        if (use->rule->params[j].type == ST_PARAM_RECORD && use->rule->params[j].sort == ST_SORT_TERRAIN
            && (use->values[j].terrain->passage.tags & ST_TAG_SPAN) != 0)
          return TRUE;
    }
  return FALSE;
}

gboolean
st_rule_blows_bridges (const StRule *rule)
{
  return rule->hooks->blows_bridges;
}
