/* The parameters of special rules, as their descriptors spell them. */
#include "st-m44.h"

/* The format says some things twice. With several drops the count of units is a list, one for each, and a
 * unit that must wait says for how long. */
#define DROPS_KEY "nbr_drops"
#define COUNT_KEY "nbr_units"
#define WAITING_BEHAVIOR "CANNOT_BE_ACTIVATED_TILL_TURN"

static char *
dup_path (const char *path, const char *key)
{
  if (*key == '/')
    return g_strdup (key + 1);
  return *key != '\0' ? g_strconcat (path, "/", key, NULL) : g_strdup (path);
}

StSide
st_m44_get_rule_side (const StRule *rule, const StPairs *params)
{
  StSide side = ST_SIDE_NONE;

  for (guint i = 0; side == ST_SIDE_NONE && i < rule->n_params; i++)
    if (rule->params[i].type == ST_PARAM_SIDE)
      st_side_parse (st_param_get_text (&rule->params[i], params), &side);
  return side;
}

/* Reading */

static char *
dup_text (JsonNode *node)
{
  return st_json_as_string (node) != NULL ? json_node_dup_string (node) : st_json_print_value (node);
}

/* Of a list of counts, the first stands for all. */
static char *
read_number (const StParam *param, JsonNode *node, JsonObject *option)
{
  JsonArray *counts = st_json_as_array (st_json_get (option, COUNT_KEY));

  if (counts != NULL && g_str_equal (param->m44_key, DROPS_KEY))
    return g_strdup_printf ("%u", json_array_get_length (counts));
  if (st_json_is_empty (node))
    return NULL;
  return dup_text (JSON_NODE_HOLDS_ARRAY (node) ? json_array_get_element (json_node_get_array (node), 0)
                                                : node);
}

static gboolean
lists (JsonArray *items, const char *wanted)
{
  for (guint i = 0; i < json_array_get_length (items); i++)
    {
      g_autofree char *item = dup_text (json_array_get_element (items, i));

      if (g_str_equal (item, wanted))
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_switch (const StM44 *self, const StParam *param, JsonObject *options, const char *path)
{
  JsonNode *node = st_json_get (options, path);

  if (param->m44_list > 0)
    return st_json_as_array (node) == NULL || lists (json_node_get_array (node), param->m44_true);
  if (param->m44_true != NULL)
    return g_strcmp0 (st_json_as_string (node), param->m44_true) == 0;
  if (param->m44_false != NULL)
    return g_strcmp0 (st_json_as_string (node), param->m44_false) != 0;
  return st_m44_get_switch (self, options, path);
}

/* A place may be free text, such as "C6 (the mill)". */
static char *
read_place (const StM44 *self, JsonNode *node)
{
  g_autofree char *text = dup_text (node);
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

/* Where the option is itself the unit, its count is of units and not of figures. */
static StPlacedUnit
read_unit (const StM44 *self, const StParam *param, JsonObject *stated)
{
  g_autoptr (JsonObject) unit = st_json_copy (stated);

  if (*param->m44_key == '\0')
    json_object_remove_member (unit, COUNT_KEY);
  return st_m44_read_unit (self, unit);
}

char *
st_m44_read_param (const StM44 *self, const StParam *param, JsonObject *options, const char *path)
{
  g_autofree char *inner = dup_path (path, param->m44_key);
  JsonNode *node = st_json_get (options, inner);
  JsonObject *unit;

  if (param->type == ST_PARAM_NUMBER)
    return read_number (param, node, st_json_as_object (st_json_get (options, path)));
  if (param->type == ST_PARAM_SWITCH)
    return g_strdup (read_switch (self, param, options, inner) ? "true" : "false");
  if (st_json_is_empty (node))
    return NULL;
  if (param->type == ST_PARAM_SIDES && st_json_as_string (node) != NULL
      && g_ascii_strcasecmp (st_json_as_string (node), "all") == 0)
    return g_strdup ("both");
  if (param->type == ST_PARAM_SIDE || param->type == ST_PARAM_SIDES)
    return g_strdup (st_side_id (st_m44_get_side (self, options, inner)));
  if (param->type == ST_PARAM_HEXES)
    return read_place (self, node);
  unit = st_m44_get_object (self, options, inner);
  return unit != NULL ? g_strdup (read_unit (self, param, unit).kind) : NULL;
}

gboolean
st_m44_sides_agree (const StM44 *self, const StRule *rule, const StPairs *params, JsonObject *options,
                    const char *path)
{
  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    if (param->type == ST_PARAM_RECORD && param->m44_key != NULL)
      {
        g_autofree char *inner = dup_path (path, param->m44_key);
        JsonObject *unit = st_json_as_object (st_json_get (options, inner));

        if (unit != NULL && read_unit (self, param, unit).side != st_m44_get_rule_side (rule, params))
          return FALSE;
      }
  return TRUE;
}

/* Writing */

static void
spell_unit (const StM44 *self, const char *kind, StSide side, JsonObject *options, const char *path)
{
  StPlacedUnit unit = st_placed_unit (kind, side != ST_SIDE_NONE ? side : ST_SIDE_ALLIES);
  g_autoptr (JsonObject) object = st_m44_write_unit (self, &unit);

  st_json_set (options, path, json_node_init_object (json_node_alloc (), object));
}

static void
spell_number (gint64 number, guint copies, JsonObject *options, const char *path)
{
  st_json_set_number (options, path, number);
  for (guint i = 0; i < copies; i++)
    json_array_add_int_element (st_json_ensure_array (options, path), number);
}

static void
spell_switch (const StParam *param, gboolean on, JsonObject *options, const char *path)
{
  const char *word = on ? param->m44_true : param->m44_false;

  if (param->m44_list > 0)
    {
      JsonArray *items = st_json_ensure_array (options, path);

      if (on)
        json_array_add_element (items, st_json_parse_value (word));
    }
  else if (word != NULL)
    st_json_set_string (options, path, word);
  else if (param->m44_true == NULL && param->m44_false == NULL)
    st_json_set_switch (options, path, on);
}

static void
spell_place (const StM44 *self, const StParam *param, const char *text, JsonObject *options, const char *path)
{
  g_autoptr (GArray) hexes = st_board_parse_hexes (&self->scenario->board, text, NULL);
  g_auto (GStrv) words = st_split_words (text);
  g_autofree char *listed = g_strjoinv (", ", words);

  if (param->m44_list > 0 && hexes != NULL)
    st_m44_set_hexes (self, options, path, hexes);
  else if (*listed != '\0')
    st_json_set_string (options, path, listed);
}

static void
spell_param (const StM44 *self, const StRule *rule, const StParam *param, const StPairs *params,
             JsonObject *options, const char *path)
{
  g_autofree char *inner = dup_path (path, param->m44_key);
  const char *text = st_param_get_text (param, params);
  StSide side = ST_SIDE_NONE;

  /* An option of its own is written only when it has something to say. */
  if (*param->m44_key == '/' && g_ascii_strcasecmp (text, param->fallback) == 0)
    return;
  if (param->type == ST_PARAM_NUMBER)
    spell_number (g_ascii_strtoll (text, NULL, 10), param->m44_list, options, inner);
  else if (param->type == ST_PARAM_SWITCH)
    spell_switch (param, g_ascii_strcasecmp (text, "true") == 0, options, inner);
  else if (param->type == ST_PARAM_SIDE || param->type == ST_PARAM_SIDES)
    st_json_set_string (options, inner, st_side_parse (text, &side) ? st_m44_side_word (side) : "all");
  else if (param->type == ST_PARAM_HEXES)
    spell_place (self, param, text, options, inner);
  else if (param->type == ST_PARAM_RECORD)
    spell_unit (self, text, st_m44_get_rule_side (rule, params), options, inner);
}

static void
spell_repetitions (const StM44 *self, JsonObject *option)
{
  int n_drops = st_m44_get_number (self, option, DROPS_KEY, 0, ST_MAX_STATED, 1);

  if (n_drops > 1)
    {
      spell_number (st_m44_get_number (self, option, COUNT_KEY, 0, ST_MAX_STATED, 0), n_drops, option,
                    COUNT_KEY);
      st_json_set_string (option, "behavior", "ONE_AT_TIME");
    }
  if (g_strcmp0 (st_json_as_string (st_json_get (option, "unit/behavior")), WAITING_BEHAVIOR) == 0)
    st_json_set_number (option, "unit/turn", 1);
}

void
st_m44_spell_params (const StM44 *self, const StRule *rule, const StPairs *params, JsonObject *options,
                     const char *path)
{
  /* A unit comes first, since other parameters may be keys inside it. */
  for (int pass = 0; pass < 2; pass++)
    for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
      if (param->m44_key != NULL && (param->type == ST_PARAM_RECORD) == (pass == 0))
        spell_param (self, rule, param, params, options, path);
  spell_repetitions (self, st_json_as_object (st_json_get (options, path)));
}
