#include "st-native.h"

#include <glib/gi18n.h>

#include "st-json.h"

const char *const st_native_layers[] = {
  [ST_LAYER_TILE] = "terrain",
  [ST_LAYER_STRUCTURE] = "structure",
  [ST_LAYER_OBSTACLE] = "obstacle",
  [ST_LAYER_MARKER] = "marker",
};

const char *const st_native_texts[] = {
  [ST_TEXT_TITLE] = "title",     [ST_TEXT_SUBTITLE] = "subtitle", [ST_TEXT_HISTORY] = "history",
  [ST_TEXT_BRIEFING] = "orders", [ST_TEXT_VICTORY] = "victory",   [ST_TEXT_RULES] = "rules",
  [ST_TEXT_SOURCE] = "source",
};

const char *const st_native_sides[] = { "allies", "axis", NULL };
const char *const st_native_winners[] = { "allies", "axis", "neither", NULL };
const char *const st_native_side_sets[] = { "neither", "allies", "axis", "both", NULL };
const char *const st_native_holds[] = { "temporary",      "permanent",  "majority", "sole-control",
                                        "last-to-occupy", "turn-start", "turn-end", NULL };

gboolean *
st_native_hold_switch (StObjectiveTerms *terms, guint hold)
{
  gboolean *switches[] = { NULL,
                           &terms->permanent,
                           &terms->majority,
                           &terms->sole_control,
                           &terms->last_to_occupy,
                           &terms->turn_start,
                           &terms->turn_end };

  return switches[hold];
}

const char *
st_native_take_id (StElement *element, const char *key, StSort sort)
{
  return st_source_find_id (element->source, sort, st_element_take (element, key));
}

const char *
st_native_take_keyword (StElement *element, const char *key)
{
  const char *text = st_element_take (element, key);
  g_autofree char *word = g_strstrip (g_ascii_strdown (text != NULL ? text : "", -1));

  return *word != '\0' ? g_intern_string (word) : NULL;
}

static void
check_extra (StElement *element, const char *path, const char *json)
{
  g_autoptr (JsonNode) value = json != NULL ? st_json_parse_value (json) : NULL;
  guint depth = 1;

  for (const char *slash = strchr (path, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    depth++;
  st_source_check_nesting (element->source, element->line, depth, 0);
  if (json != NULL && value == NULL)
    st_element_fail (element, _ ("<m44> must hold one JSON value, such as 4 or \"FORD\", not “%s”"), json);
}

const StPairs *
st_native_take_extras (StElement *element)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (StPair));
  StElement *extra;

  for (guint i = 0; (extra = st_element_take_next (element, "m44", &i)) != NULL;)
    {
      g_autofree char *json = st_element_take_text (extra);
      StPair pair = { st_element_require (extra, "key"), g_intern_string (json != NULL ? json : "") };

      check_extra (extra, pair.key, json);
      g_array_append_val (pairs, pair);
    }
  return st_pairs_new ((const StPair *) (gpointer) pairs->data, pairs->len);
}
