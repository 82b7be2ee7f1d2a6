#include "st-zone.h"

#include <glib/gi18n.h>

#include "st-motion.h"
#include "st-rule-words.h"

/* Parameters of these names mean the same in every rule. */
#define AIMED_AT "aim"
#define WATCHED "watch"

static void
clear_zone (gpointer data)
{
  StZone *zone = data;

  g_free (zone->name);
  g_array_unref (zone->hexes);
}

static StZoneRole
find_role (const StRuleUse *use, guint index)
{
  const char *name = use->rule->params[index].name;
  const GArray *hexes = use->values[index].hexes;
  StRuleOutlook outlook = st_rule_use_foresee (use);

  if (g_str_equal (name, AIMED_AT))
    return ST_ZONE_DROP;
  if (g_str_equal (name, WATCHED))
    return ST_ZONE_WATCHED;
  if (hexes == outlook.arrival_hexes)
    return ST_ZONE_ARRIVAL;

  /* An action that may score is done to its hexes. */
  return use->rule->topic == ST_TOPIC_ACTIONS && use->rule->foresee != NULL ? ST_ZONE_TARGET : ST_ZONE_MARKED;
}

/* A rule with a bad setting is not played, but the author must still see its hexes. */
static void
add_zones (GArray *zones, const StScenario *scenario, guint index, const StCatalogue *catalogue)
{
  const StRuleEntry *entry = &g_array_index (scenario->rules, StRuleEntry, index);
  const StRule *rule = st_rule_find (entry->name);

  for (guint i = 0; rule != NULL && i < rule->n_params; i++)
    {
      g_autoptr (GArray) hexes = st_rule_entry_read_hexes (entry, &rule->params[i], &scenario->board);
      StZone zone = { .role = ST_ZONE_MARKED };
      StRuleUse use;

      if (hexes != NULL)
        st_map_hexes (hexes, st_keep_on_board, &scenario->board);
      if (hexes == NULL || hexes->len == 0 || !st_param_matters (rule, &rule->params[i], entry->params))
        continue;
      if (st_rule_use_init (&use, rule, entry->params, &scenario->board, catalogue, NULL))
        {
          zone.role = find_role (&use, i);
          st_rule_use_clear (&use);
        }
      zone.name = st_name_rule (scenario, index);
      zone.hexes = g_steal_pointer (&hexes);
      g_array_append_val (zones, zone);
    }
}

GArray *
st_list_zones (const StScenario *scenario, const StCatalogue *catalogue)
{
  GArray *zones = g_array_new (FALSE, FALSE, sizeof (StZone));

  g_array_set_clear_func (zones, clear_zone);
  for (guint i = 0; i < scenario->rules->len; i++)
    add_zones (zones, scenario, i, catalogue);
  return zones;
}

char *
st_describe_zone (const StZone *zone)
{
  static const char *const formats[ST_N_ZONE_ROLES] = {
    /* Translators: in these five, %s is a special rule, as “Paradrop” or “Trigger 2”. */
    [ST_ZONE_MARKED] = N_ ("marked for %s"), [ST_ZONE_ARRIVAL] = N_ ("arrival hex of %s"),
    [ST_ZONE_DROP] = N_ ("drop zone of %s"), [ST_ZONE_WATCHED] = N_ ("watched by %s"),
    [ST_ZONE_TARGET] = N_ ("target of %s"),
  };

  return g_strdup_printf (_ (formats[zone->role]), zone->name);
}
