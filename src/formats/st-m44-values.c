#include "st-m44.h"

#include <glib/gi18n.h>

static const char *const side_words[] = { [ST_SIDE_ALLIES] = "ALLIES", [ST_SIDE_AXIS] = "AXIS", NULL };

const char *
st_m44_side_word (StSide side)
{
  return side_words[side];
}

StM44
st_m44_trial (const StM44 *self, StSource *quiet)
{
  *quiet = (StSource){ .name = "", .catalogue = self->source->catalogue };
  return (StM44){ .source = quiet, .scenario = self->scenario, .cell = self->cell, .rule = self->rule };
}

StM44
st_m44_at (const StM44 *self, const StCell *cell)
{
  StM44 at = *self;

  at.cell = cell;
  return at;
}

guint
st_m44_line (const StM44 *self, gconstpointer node_or_object)
{
  return self->lines != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->lines, node_or_object)) : 0;
}

static const char *
last_key (const char *path)
{
  const char *slash = strrchr (path, '/');

  return slash != NULL ? slash + 1 : path;
}

const char *
st_m44_get_string (const StM44 *self, JsonObject *object, const char *path)
{
  JsonNode *node = st_json_get (object, path);
  const char *text = st_json_as_string (node);

  if (text == NULL && !st_json_is_empty (node))
    st_source_fail (self->source, ST_FILE_ERROR_BAD_VALUE, st_m44_line (self, node),
                    _ ("“%s” must be text in quotes"), last_key (path));
  return text != NULL && *text != '\0' ? text : NULL;
}

const char *
st_m44_require_name (const StM44 *self, JsonObject *object)
{
  const char *name = st_m44_get_string (self, object, "name");

  if (name == NULL)
    st_source_fail (self->source, ST_FILE_ERROR_BAD_VALUE, st_m44_line (self, object),
                    _ ("A piece has no “name”"));
  return name != NULL ? name : "";
}

/* Returns any value as bare text, or NULL if it says nothing. */
static char *
dup_bare_text (JsonNode *node)
{
  const char *string = st_json_as_string (node);
  char *text;

  if (st_json_is_empty (node) || g_strcmp0 (string, "") == 0)
    return NULL;
  text = string != NULL ? g_strdup (string) : st_json_print_value (node);
  if (g_str_has_suffix (text, ".0"))
    text[strlen (text) - 2] = '\0';
  return text;
}

int
st_m44_get_number (const StM44 *self, JsonObject *object, const char *path, int min, int max, int fallback)
{
  JsonNode *node = st_json_get (object, path);
  g_autofree char *text = dup_bare_text (node);

  if (text == NULL)
    return fallback;
  return st_source_parse_number (self->source, st_m44_line (self, node), last_key (path), text, min, max);
}

int
st_m44_get_word (const StM44 *self, JsonObject *object, const char *path, const char *const *words,
                 int fallback)
{
  JsonNode *node = st_json_get (object, path);
  g_autofree char *text = dup_bare_text (node);

  if (text == NULL)
    return fallback;
  return st_source_parse_word (self->source, st_m44_line (self, node), last_key (path), text, words);
}

gboolean
st_m44_get_switch (const StM44 *self, JsonObject *object, const char *path)
{
  static const char *const words[] = { "false", "true", "0", "1", NULL };

  return st_m44_get_word (self, object, path, words, 0) % 2;
}

StSide
st_m44_get_side (const StM44 *self, JsonObject *object, const char *path)
{
  return st_m44_get_word (self, object, path, side_words, ST_SIDE_NONE);
}

JsonObject *
st_m44_get_object (const StM44 *self, JsonObject *object, const char *path)
{
  JsonNode *node = st_json_get (object, path);

  if (st_json_is_empty (node))
    return NULL;
  if (!JSON_NODE_HOLDS_OBJECT (node))
    st_source_fail (self->source, ST_FILE_ERROR_BAD_VALUE, st_m44_line (self, node),
                    _ ("“%s” must be an object, in { }"), last_key (path));
  return st_json_as_object (node);
}

GPtrArray *
st_m44_list_objects (const StM44 *self, JsonObject *object, const char *path)
{
  GPtrArray *objects = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  JsonNode *node = st_json_get (object, path);
  /* Files that went through XML wrap a list as {"item": […]}, and one of a single entry as {"item": {…}}. */
  JsonNode *items = st_json_get (st_json_as_object (node), "item");
  JsonArray *array = st_json_as_array (items != NULL ? items : node);
  JsonNode *wrong = NULL;

  if (st_json_as_object (items) != NULL)
    g_ptr_array_add (objects, json_node_dup_object (items));
  else if (array == NULL && !st_json_is_empty (node))
    wrong = node;

  for (guint i = 0; array != NULL && wrong == NULL && i < json_array_get_length (array); i++)
    {
      JsonNode *item = json_array_get_element (array, i);

      if (st_json_is_empty (item))
        continue;
      if (JSON_NODE_HOLDS_OBJECT (item))
        g_ptr_array_add (objects, json_node_dup_object (item));
      else
        wrong = item;
    }
  if (wrong != NULL)
    st_source_fail (self->source, ST_FILE_ERROR_BAD_VALUE, st_m44_line (self, wrong),
                    _ ("“%s” must be a list of objects, as [{…}, {…}]"), last_key (path));
  return objects;
}

void
st_m44_get_hexes (const StM44 *self, JsonObject *object, const char *path, GArray *hexes)
{
  JsonNode *node = st_json_get (object, path);
  JsonArray *names = st_json_as_array (node);
  g_autoptr (GString) text = g_string_new (names != NULL ? NULL : st_m44_get_string (self, object, path));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) named = NULL;

  for (guint i = 0; names != NULL && i < json_array_get_length (names); i++)
    {
      g_autofree char *name = dup_bare_text (json_array_get_element (names, i));

      g_string_append_printf (text, " %s", name != NULL ? name : "");
    }
  named = st_board_parse_hexes (&self->scenario->board, text->str, &error);
  if (named == NULL)
    st_source_fail (self->source, ST_FILE_ERROR_BAD_VALUE, st_m44_line (self, node), "%s", error->message);
  for (guint i = 0; named != NULL && i < named->len; i++)
    st_hexes_add (hexes, g_array_index (named, StHex, i));
}

void
st_m44_set_hexes (const StM44 *self, JsonObject *object, const char *path, const GArray *hexes)
{
  JsonArray *names = st_json_ensure_array (object, path);

  for (guint i = 0; i < hexes->len; i++)
    json_array_add_string_element (
        names, st_board_hex_name (&self->scenario->board, g_array_index (hexes, StHex, i)).text);
}

gboolean
st_hexes_are_alike (const GArray *a, const GArray *b)
{
  ST_FOR_EACH (const StHex, hex, a)
    if (!st_hexes_contain (b, *hex))
      return FALSE;
  return a->len == b->len;
}

static int
compare_hexes (gconstpointer a, gconstpointer b, gpointer unused)
{
  return st_hex_compare (*(const StHex *) a, *(const StHex *) b);
}

GTree *
st_m44_hex_tree_new (GDestroyNotify free_value)
{
  return g_tree_new_full (compare_hexes, NULL, NULL, free_value);
}
