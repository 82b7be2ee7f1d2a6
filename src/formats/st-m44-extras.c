#include "st-m44.h"

/* Trying kept keys one by one is quadratic, and no real element has this many. */
#define MAX_TRIED_EXTRAS 1000

/* Stating these says no more than leaving them out. */
static const StPair defaults[] = {
  { "orientation", "1" },      { "counts_for", "1" },         { "nbr_hex", "1" },
  { "permanent", "false" },    { "majority", "false" },       { "turn_start", "false" },
  { "sole_control", "false" }, { "last_to_occupy", "false" }, { "medal", "{}" },
  { "group", "{}" },           { "options", "{}" },           { "victory", "{}" },
};

typedef struct
{
  GArray *pairs; /* of StPair */
  GStringChunk *strings;
  StKeep keep;
} Keeper;

/* Returns @node as text in which "4" is 4, [] is {} and letter case is gone. */
static char *
dup_loose_text (JsonNode *node)
{
  g_autofree char *printed = st_json_print_value (node);
  GString *text = g_string_ascii_down (g_string_new (printed));

  g_string_replace (text, "\"", "", 0);
  g_string_replace (text, "[]", "{}", 0);
  return g_string_free (text, FALSE);
}

/* Whether @node says what @other does or, if that is NULL, what a missing @key does. */
static gboolean
says_the_same (const char *key, JsonNode *node, JsonNode *other)
{
  g_autofree char *text = dup_loose_text (node);
  g_autofree char *other_text = other != NULL ? dup_loose_text (other) : NULL;

  for (gsize i = 0; other == NULL && i < G_N_ELEMENTS (defaults); i++)
    if (g_str_equal (defaults[i].key, key))
      return g_str_equal (defaults[i].value, text);
  return g_strcmp0 (text, other_text) == 0;
}

static void
add_pair (Keeper *keeper, const char *path, const char *value)
{
  StPair pair = { g_string_chunk_insert (keeper->strings, path),
                  g_string_chunk_insert (keeper->strings, value) };

  g_array_append_val (keeper->pairs, pair);
}

static void
keep_absent (Keeper *keeper, const char *path, JsonObject *found, JsonObject *usual)
{
  g_autoptr (GList) keys = json_object_get_members (usual);

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      g_autofree char *inner = st_json_path_append (path, key->data);

      if (!json_object_has_member (found, key->data)
          && !says_the_same (key->data, json_object_get_member (usual, key->data), NULL))
        add_pair (keeper, inner, "");
    }
}

static void
keep_differences (Keeper *keeper, const char *path, JsonObject *found, JsonObject *usual)
{
  g_autoptr (GList) keys = json_object_get_members (found);
  /* Inside a key that is not known, nothing is a default. */
  gboolean is_modelled = usual != NULL || g_strcmp0 (path, "medal") == 0;

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      g_autofree char *inner = st_json_path_append (path, key->data);
      JsonNode *node = json_object_get_member (found, key->data);
      JsonNode *other = usual != NULL ? json_object_get_member (usual, key->data) : NULL;

      if (JSON_NODE_HOLDS_OBJECT (node) && (!st_json_is_empty (node) || st_json_as_object (other) != NULL))
        keep_differences (keeper, inner, json_node_get_object (node), st_json_as_object (other));
      else if (!is_modelled || !says_the_same (key->data, node, other))
        {
          g_autofree char *value = st_json_print_value (node);

          add_pair (keeper, inner, value);
        }
    }
  if (keeper->keep == ST_KEEP_ABSENT && usual != NULL)
    keep_absent (keeper, path, found, usual);
}

const StPairs *
st_m44_keep (JsonObject *found, JsonObject *usual, StKeep keep)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (StPair));
  g_autoptr (GStringChunk) strings = g_string_chunk_new (256);
  Keeper keeper = { pairs, strings, keep };

  keep_differences (&keeper, NULL, found, usual);
  return st_pairs_new ((const StPair *) (gpointer) pairs->data, pairs->len);
}

static JsonObject *
copy_with (JsonObject *object, const StPairs *extras, guint first, guint end)
{
  JsonObject *copy = st_json_copy (object);

  for (guint i = first; i < end; i++)
    st_json_set (copy, st_pairs_at (extras, i).key, st_json_parse_value (st_pairs_at (extras, i).value));
  return copy;
}

/* Returns what @object means, as the text of its usual spelling; NULL if it cannot be read. */
static char *
dup_meaning (const StM44 *self, JsonObject *object, StRespellFunc respell)
{
  g_auto (StSource) quiet = { 0 };
  StM44 trial = st_m44_trial (self, &quiet);
  g_autoptr (JsonObject) usual = respell (&trial, object);
  g_autoptr (JsonNode) node = NULL;

  if (usual == NULL || quiet.error != NULL)
    return NULL;
  node = json_node_init_object (json_node_alloc (), usual);
  return st_json_print_value (node);
}

static gboolean
means (const StM44 *self, JsonObject *object, StRespellFunc respell, const char *meaning)
{
  g_autofree char *found = dup_meaning (self, object, respell);

  return found != NULL && g_strcmp0 (found, meaning) == 0;
}

JsonObject *
st_m44_restore (const StM44 *self, JsonObject *usual, const StPairs *extras, StRespellFunc respell)
{
  guint n_extras = st_pairs_count (extras);
  JsonObject *restored = copy_with (usual, extras, 0, n_extras);
  g_autofree char *meaning = n_extras > 0 && respell != NULL ? dup_meaning (self, usual, respell) : NULL;

  if (n_extras == 0 || respell == NULL || means (self, restored, respell, meaning))
    return restored;

  json_object_unref (restored);
  restored = st_json_copy (usual);
  for (guint i = 0; i < MIN (n_extras, MAX_TRIED_EXTRAS); i++)
    {
      g_autoptr (JsonObject) trial = copy_with (restored, extras, i, i + 1);

      if (means (self, trial, respell, meaning))
        {
          json_object_unref (restored);
          restored = g_steal_pointer (&trial);
        }
    }
  return restored;
}
