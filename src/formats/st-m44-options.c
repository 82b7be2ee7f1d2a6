/* Special rules, as their descriptors spell them. An option is handled as an object of one member, so that a
 * path reaches both the keys inside it and, for a parameter whose key is "", the value itself. */
#include "st-m44.h"

/* The format says some things twice. With several drops the count of units is a list, one for each, and a
 * unit that must wait says for how long. */
#define DROPS_KEY "nbr_drops"
#define DROPPED_KEY "nbr_units"
#define WAITING_BEHAVIOR "CANNOT_BE_ACTIVATED_TILL_TURN"

static char *
dup_path (const StRule *rule, const char *key)
{
  return *key != '\0' ? g_strconcat (rule->m44_key, "/", key, NULL) : g_strdup (rule->m44_key);
}

static StSide
get_rule_side (const StRule *rule, const StPairs *params)
{
  StSide side = ST_SIDE_NONE;

  for (guint i = 0; side == ST_SIDE_NONE && i < rule->n_params; i++)
    if (rule->params[i].type == ST_PARAM_SIDE)
      st_side_parse (st_param_get_text (&rule->params[i], params), &side);
  return side;
}

/* Reading */

static char *
read_number (const StM44 *self, const StRule *rule, const StParam *param, JsonObject *option)
{
  g_autofree char *path = dup_path (rule, param->m44_key);
  g_autofree char *dropped_path = dup_path (rule, DROPPED_KEY);
  JsonArray *drops = st_json_as_array (st_json_get (option, dropped_path));
  JsonNode *node = st_json_get (option, path);

  if (drops != NULL && g_str_equal (param->m44_key, DROPS_KEY))
    return g_strdup_printf ("%u", json_array_get_length (drops));
  if (st_json_is_empty (node))
    return NULL;
  if (drops != NULL && st_json_as_array (node) == drops)
    node = json_array_get_element (drops, 0);
  return st_json_as_string (node) != NULL ? json_node_dup_string (node) : st_json_print_value (node);
}

/* A place may be free text, such as "C6 (the mill)". */
static char *
read_place (const StM44 *self, JsonNode *node)
{
  g_autofree char *text =
      st_json_as_string (node) != NULL ? json_node_dup_string (node) : st_json_print_value (node);
  g_auto (GStrv) words = g_regex_split_simple ("[^\\p{L}\\p{N}]+", text, 0, 0);
  g_autoptr (GArray) hexes = st_hexes_new ();

  for (guint i = 0; words[i] != NULL; i++)
    {
      StHex hex;

      if (st_board_parse_hex (&self->scenario->board, words[i], &hex)
          && st_board_contains (&self->scenario->board, hex))
        st_hexes_add (hexes, hex);
    }
  return st_board_hexes_to_string (&self->scenario->board, hexes);
}

/* Returns the text of a parameter, or NULL if the option does not give it. */
static char *
read_param (const StM44 *self, const StRule *rule, const StParam *param, JsonObject *option)
{
  g_autofree char *path = dup_path (rule, param->m44_key);
  JsonNode *node = st_json_get (option, path);

  if (param->type == ST_PARAM_NUMBER)
    return read_number (self, rule, param, option);
  if (param->type == ST_PARAM_SWITCH)
    {
      gboolean on = param->m44_true != NULL ? g_strcmp0 (st_json_as_string (node), param->m44_true) == 0
                                            : st_m44_get_switch (self, option, path);

      return g_strdup (on ? "true" : "false");
    }
  if (st_json_is_empty (node))
    return NULL;
  if (param->type == ST_PARAM_SIDES && g_strcmp0 (st_json_as_string (node), "all") == 0)
    return g_strdup ("both");
  if (param->type == ST_PARAM_SIDE || param->type == ST_PARAM_SIDES)
    return g_strdup (st_side_id (st_m44_get_side (self, option, path)));
  if (param->type == ST_PARAM_HEXES)
    return read_place (self, node);
  return g_strdup (st_m44_read_unit (self, st_m44_get_object (self, option, path)).kind);
}

/* Returns FALSE if the option is switched off, or says what the rule cannot play. */
static gboolean
read_params (const StM44 *self, const StRule *rule, JsonObject *option, const StPairs **out_params)
{
  g_auto (StSource) quiet = { .name = "", .catalogue = self->source->catalogue };
  StM44 trial = { .source = &quiet, .scenario = self->scenario };
  JsonNode *value = st_json_get (option, rule->m44_key);
  StRuleUse use;

  if (st_json_is_empty (value)
      || (json_node_get_value_type (value) == G_TYPE_BOOLEAN && !json_node_get_boolean (value)))
    return FALSE;

  *out_params = NULL;
  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    {
      g_autofree char *text = param->m44_key != NULL ? read_param (&trial, rule, param, option) : NULL;

      *out_params = st_pairs_with (*out_params, param->name, text != NULL ? text : param->fallback);
    }
  if (quiet.error != NULL
      || !st_rule_use_init (&use, rule, *out_params, &self->scenario->board, quiet.catalogue, NULL))
    return FALSE;
  st_rule_use_clear (&use);
  return TRUE;
}

/* Writing */

static void
spell_unit (const StM44 *self, const char *kind, StSide side, JsonObject *option, const char *path)
{
  StPlacedUnit unit = st_placed_unit (kind, side != ST_SIDE_NONE ? side : ST_SIDE_ALLIES);
  g_autoptr (JsonObject) object = st_m44_write_unit (self, &unit);

  st_json_set (option, path, json_node_init_object (json_node_alloc (), object));
}

static void
spell_param (const StM44 *self, const StRule *rule, const StParam *param, const StPairs *params,
             JsonObject *option)
{
  g_autofree char *path = dup_path (rule, param->m44_key);
  const char *text = st_param_get_text (param, params);
  gboolean on = g_ascii_strcasecmp (text, "true") == 0;
  g_auto (GStrv) words = st_split_words (text);
  g_autofree char *listed = g_strjoinv (", ", words);
  StSide side = ST_SIDE_NONE;

  if (param->type == ST_PARAM_NUMBER)
    st_json_set_number (option, path, g_ascii_strtoll (text, NULL, 10));
  else if (param->type == ST_PARAM_SWITCH && param->m44_true == NULL)
    st_json_set_switch (option, path, on);
  else if (param->type == ST_PARAM_SWITCH && on)
    st_json_set_string (option, path, param->m44_true);
  else if (param->type == ST_PARAM_SIDE || param->type == ST_PARAM_SIDES)
    st_json_set_string (option, path, st_side_parse (text, &side) ? st_m44_side_word (side) : "all");
  else if (param->type == ST_PARAM_HEXES && *listed != '\0')
    st_json_set_string (option, path, listed);
  else if (param->type == ST_PARAM_RECORD)
    spell_unit (self, text, get_rule_side (rule, params), option, path);
}

static void
spell_repetitions (const StM44 *self, JsonObject *value)
{
  int n_drops = st_m44_get_number (self, value, DROPS_KEY, 0, ST_MAX_STATED, 1);
  int n_units = st_m44_get_number (self, value, DROPPED_KEY, 0, ST_MAX_STATED, 0);

  for (int i = 0; n_drops > 1 && i < n_drops; i++)
    json_array_add_int_element (st_json_ensure_array (value, DROPPED_KEY), n_units);
  if (n_drops > 1)
    st_json_set_string (value, "behavior", "ONE_AT_TIME");
  if (g_strcmp0 (st_json_as_string (st_json_get (value, "unit/behavior")), WAITING_BEHAVIOR) == 0)
    st_json_set_number (value, "unit/turn", 1);
}

static JsonObject *
spell (const StM44 *self, const StRule *rule, const StPairs *params)
{
  JsonObject *option = json_object_new ();

  st_json_set_switch (option, rule->m44_key, TRUE);
  /* A unit comes first, since other parameters may be keys inside it. */
  for (int pass = 0; pass < 2; pass++)
    for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
      if (param->m44_key != NULL && (param->type == ST_PARAM_RECORD) == (pass == 0))
        spell_param (self, rule, param, params, option);
  spell_repetitions (self, st_json_as_object (st_json_get (option, rule->m44_key)));
  return option;
}

/* The army in a unit's name says its side, which must go on agreeing with the rule's. */
static gboolean
sides_agree (const StM44 *self, const StRule *rule, const StPairs *params, JsonObject *option)
{
  g_autofree char *path = dup_path (rule, "unit");
  JsonObject *unit = st_json_as_object (st_json_get (option, path));

  return unit == NULL || st_m44_read_unit (self, unit).side == get_rule_side (rule, params);
}

static JsonObject *
respell (const StM44 *self, JsonObject *option)
{
  for (guint i = 0; i < st_rule_count (); i++)
    {
      const StRule *rule = st_rule_at (i);
      const StPairs *params;

      if (rule->m44_key != NULL && read_params (self, rule, option, &params)
          && sides_agree (self, rule, params, option))
        return spell (self, rule, params);
    }
  return NULL;
}

void
st_m44_take_options (const StM44 *self, JsonObject *root, StScenario *scenario)
{
  JsonObject *options = st_m44_get_object (self, root, ST_M44_OPTIONS);

  for (guint i = 0; options != NULL && i < st_rule_count (); i++)
    {
      const StRule *rule = st_rule_at (i);
      StRuleEntry entry = { .name = g_intern_string (rule->name) };
      g_autoptr (JsonObject) option = json_object_new ();
      g_autoptr (JsonObject) usual = NULL;

      if (rule->m44_key == NULL || !read_params (self, rule, options, &entry.params)
          || !sides_agree (self, rule, entry.params, options))
        continue;
      json_object_set_member (option, rule->m44_key, json_object_dup_member (options, rule->m44_key));
      json_object_remove_member (options, rule->m44_key);
      usual = spell (self, rule, entry.params);
      entry.extras = st_m44_keep (option, usual, ST_KEEP_STATED);
      g_array_append_val (scenario->rules, entry);
    }
}

void
st_m44_put_options (const StM44 *self, JsonObject *root)
{
  /* A file holds each option once, and going backwards leaves the first use of a rule in it. */
  for (guint i = self->scenario->rules->len; i-- > 0;)
    {
      const StRuleEntry *entry = &g_array_index (self->scenario->rules, StRuleEntry, i);
      const StRule *rule = st_rule_find (entry->name);
      g_autoptr (JsonObject) usual = NULL;
      g_autoptr (JsonObject) option = NULL;
      g_autofree char *path = NULL;

      if (rule == NULL || rule->m44_key == NULL)
        continue;
      usual = spell (self, rule, entry->params);
      option = st_m44_restore (self, usual, entry->extras, respell);
      path = st_json_path_append (ST_M44_OPTIONS, rule->m44_key);
      st_json_set (root, path, json_object_dup_member (option, rule->m44_key));
    }
}
