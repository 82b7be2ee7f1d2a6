/* Special rules, as their descriptors spell them. A use of a rule is handled as an object of options that has
 * only its own, so that a path reaches its value, the keys inside that and the options beside it. */
#include "st-m44.h"

#include "st-prose.h"

#include "st-compile.h"

/* Returns NULL if the rule has no option. */
static char *
dup_path (const StRule *rule, StSide side)
{
  return rule->m44_by_side ? st_json_path_append (rule->m44_key, st_m44_side_word (side))
                           : g_strdup (rule->m44_key);
}

static gboolean
has_sign (const StM44 *self, const StRule *rule, const StCell *cell)
{
  const StPlacedUnit *unit = &cell->unit;

  for (guint slot = 0; rule->m44_behavior != NULL && slot < ST_N_SLOTS; slot++)
    if (st_m44_has_behavior (&cell->pieces[slot], rule->m44_behavior))
      return TRUE;
  return rule->m44_by_army && unit->kind != NULL
         && g_str_equal (st_m44_choose_nation (self, unit->side, "army", unit->army)->info.id,
                         rule->m44_nation)
         && st_catalogue_find_unit (self->source->catalogue, unit->kind) != NULL
         && !st_m44_is_vessel (self, unit);
}

/* Whether what is on the map switches @rule on. */
static gboolean
is_implied (const StM44 *self, const StRule *rule)
{
  if (!rule->m44_by_army && rule->m44_behavior == NULL)
    return FALSE;
  ST_FOR_EACH (const StCell, cell, self->scenario->cells)
    if (has_sign (self, rule, cell))
      return TRUE;
  return FALSE;
}

gboolean
st_m44_can_play (const StM44 *self, const StRule *rule, const StPairs *params)
{
  StRuleUse use;

  if (!st_rule_use_init (&use, rule, params, &self->scenario->board, self->source->catalogue, NULL))
    return FALSE;
  st_rule_use_clear (&use);
  return TRUE;
}

/* Reading */

static gboolean
is_on (const StM44 *self, const StRule *rule, JsonNode *value)
{
  g_autofree char *text = value != NULL ? st_json_print_value (value) : NULL;
  static const char *const noes[] = { "false", "\"false\"", "0", "\"0\"", "\"\"", NULL };

  if (st_json_is_empty (value))
    return is_implied (self, rule);
  if (rule->m44_value == NULL || *rule->m44_value == '{')
    return st_find_word (noes, text) < 0;
  if (g_str_equal (rule->m44_value, "false"))
    return st_find_word (noes, text) >= 0;
  return g_ascii_strcasecmp (text, rule->m44_value) == 0;
}

/* A national rule is for the side of that nation. It is for the nation's units if the map has any; else the
 * author, who asked for it, can only mean all of the side's. */
static char *
read_national_param (const StM44 *self, const StRule *rule, const StParam *param)
{
  g_autoptr (StSetup) setup = st_scenario_compile (self->scenario, self->source->catalogue);
  const char *nation = g_intern_string (rule->m44_nation);

  for (StSide side = 0; param->type == ST_PARAM_SIDE && side < ST_N_SIDES; side++)
    if (setup->nations[side] == nation && setup->nations[st_side_enemy (side)] != nation)
      return g_strdup (st_side_id (side));
  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    if (unit->nation == nation)
      return param->type == ST_PARAM_SIDE ? g_strdup (st_side_id (unit->side))
                                          : g_strconcat ("nation:", nation, NULL);
  return NULL;
}

static char *
read_param (const StM44 *self, const StRule *rule, StSide side, const StParam *param, JsonObject *options)
{
  g_autofree char *path = dup_path (rule, side);

  if (param->m44_key != NULL)
    return st_m44_read_param (self, param, options, path);
  if (rule->m44_by_side && param->type == ST_PARAM_SIDE)
    return g_strdup (st_side_id (side));
  if (rule->m44_nation != NULL && (param->type == ST_PARAM_SIDE || param->type == ST_PARAM_UNITS))
    return read_national_param (self, rule, param);
  return NULL;
}

/* Returns FALSE if the option is switched off, or says what the rule cannot play. */
static gboolean
read_params (const StM44 *self, const StRule *rule, StSide side, JsonObject *options,
             const StPairs **out_params)
{
  g_auto (StSource) quiet = { 0 };
  StM44 trial = st_m44_trial (self, &quiet);
  g_autofree char *path = dup_path (rule, side);

  if (!is_on (self, rule, path != NULL ? st_json_get (options, path) : NULL))
    return FALSE;

  *out_params = NULL;
  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    {
      g_autofree char *text = read_param (&trial, rule, side, param, options);

      *out_params = st_pairs_with (*out_params, param->name, text != NULL ? text : param->fallback);
    }
  return st_m44_sides_agree (&trial, rule, *out_params, options, path) && quiet.error == NULL
         && st_m44_can_play (self, rule, *out_params);
}

static JsonObject *
spell (const StM44 *self, const StRule *rule, const StPairs *params)
{
  g_autofree char *path = dup_path (rule, st_m44_get_rule_side (rule, params));
  JsonObject *options = json_object_new ();

  if (path != NULL)
    {
      st_json_set (options, path, st_json_parse_value (rule->m44_value != NULL ? rule->m44_value : "true"));
      st_m44_spell_params (self, rule, params, options, path);
    }
  return options;
}

static JsonObject *
respell (const StM44 *self, JsonObject *options)
{
  const StPairs *params;

  for (StSide side = 0; side < (self->rule->m44_by_side ? ST_N_SIDES : 1); side++)
    if (read_params (self, self->rule, side, options, &params))
      return spell (self, self->rule, params);
  return NULL;
}

/* Moves the member at @path from @left to @own. It stays in @options, since two rules may share it. */
static void
move_member (JsonObject *options, const char *path, JsonObject *own, JsonObject *left)
{
  JsonNode *node = st_json_get (options, path);

  if (node != NULL)
    st_json_set (own, path, json_node_ref (node));
  st_json_set (left, path, NULL);
}

static void
take_option (const StM44 *self, const StRule *rule, StSide side, JsonObject *options, JsonObject *left,
             StScenario *scenario)
{
  StRuleEntry entry = { .name = g_intern_string (rule->name) };
  g_autofree char *path = dup_path (rule, side);
  g_autoptr (JsonObject) own = json_object_new ();
  g_autoptr (JsonObject) usual = NULL;

  if (!read_params (self, rule, side, options, &entry.params))
    return;
  if (path != NULL)
    move_member (options, path, own, left);
  if (rule->m44_by_side && st_json_is_empty (st_json_get (left, rule->m44_key)))
    st_json_set (left, rule->m44_key, NULL);
  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    if (param->m44_key != NULL && *param->m44_key == '/')
      move_member (options, param->m44_key + 1, own, left);

  usual = spell (self, rule, entry.params);
  entry.extras = st_m44_keep (own, usual, json_object_get_size (own) > 0 ? ST_KEEP_STATED : ST_KEEP_ABSENT);
  g_array_append_val (scenario->rules, entry);
}

void
st_m44_take_options (const StM44 *self, JsonObject *root, StScenario *scenario)
{
  JsonObject *stated = st_m44_get_object (self, root, ST_M44_OPTIONS);
  g_autoptr (JsonObject) left = stated != NULL ? json_object_ref (stated) : json_object_new ();
  g_autoptr (JsonObject) options = st_json_copy (left);

  for (guint i = 0; i < st_rule_count (); i++)
    for (StSide side = 0; side < (st_rule_at (i)->m44_by_side ? ST_N_SIDES : 1); side++)
      take_option (self, st_rule_at (i), side, options, left, scenario);
}

/* Writing */

static void
put_member (JsonObject *own, const char *path, JsonObject *root)
{
  g_autofree char *full = g_strconcat (ST_M44_OPTIONS "/", path, NULL);
  JsonNode *node = st_json_get (own, path);

  st_json_set (root, full, node != NULL ? json_node_ref (node) : NULL);
}

static void
put_option (const StM44 *writer, const StRule *rule, const StRuleEntry *entry, JsonObject *root)
{
  const StM44 *self = &(StM44){ .source = writer->source, .scenario = writer->scenario, .rule = rule };
  g_autofree char *path = dup_path (rule, st_m44_get_rule_side (rule, entry->params));
  g_autoptr (JsonObject) usual = spell (self, rule, entry->params);
  g_autoptr (JsonObject) own = st_m44_restore (self, usual, entry->extras, respell);

  put_member (own, path, root);
  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    if (param->m44_key != NULL && *param->m44_key == '/')
      put_member (own, param->m44_key + 1, root);
}

void
st_m44_put_options (const StM44 *self, JsonObject *root)
{
  /* A rule that the map would switch on has to be told to stay off; if it is on, this is replaced below. */
  for (guint i = 0; i < st_rule_count (); i++)
    if (st_rule_at (i)->m44_key != NULL && is_implied (self, st_rule_at (i)))
      {
        g_autofree char *path = st_json_path_append (ST_M44_OPTIONS, st_rule_at (i)->m44_key);

        if (st_json_get (root, path) == NULL)
          st_json_set_switch (root, path, FALSE);
      }

  /* A file holds each option once, and going backwards leaves the first use of a rule in it. */
  for (guint i = self->scenario->rules->len; i-- > 0;)
    {
      const StRuleEntry *entry = &g_array_index (self->scenario->rules, StRuleEntry, i);
      const StRule *rule = st_rule_find (entry->name);

      if (rule != NULL && rule->m44_key != NULL && st_m44_can_play (self, rule, entry->params))
        put_option (self, rule, entry, root);
    }
  if (st_json_is_empty (st_json_get (root, ST_M44_OPTIONS)))
    st_json_set (root, ST_M44_OPTIONS, NULL);
}

void
st_scenario_spell_out_rules (StScenario *scenario)
{
  ST_FOR_EACH (StRuleEntry, entry, scenario->rules)
    {
      const StRule *rule = st_rule_find (entry->name);

      if (rule != NULL && rule->m44_by_army
          && g_strcmp0 (st_pairs_get (entry->extras, rule->m44_key), "") == 0
          && st_prose_asks_for (scenario, rule))
        entry->extras = st_pairs_with (entry->extras, rule->m44_key, NULL);
    }
}
