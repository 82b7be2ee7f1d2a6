#include "st-json.h"

#include <glib/gi18n.h>

/* json-glib has no limits, aborts on half a surrogate pair, and accepts comments and other quotes that would
 * hide brackets from a count. So the text is surveyed before it is parsed. */
typedef struct
{
  StSource *source;
  const char *at;
  guint line;
  guint depth;
  guint n_values;
} Survey;

typedef struct
{
  GHashTable *lines;
  guint starts[ST_MAX_DEPTH + 1];
  guint depth;
  guint error_line;
} Tracker;

/* Returns the number in the \uXXXX at @at, or 0. */
static guint
read_escape (const char *at)
{
  guint unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return 0;
  for (guint i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }
  return unit;
}

/* Returns the length of the escape at @at, or 0 if it stands for no character. */
static guint
measure_escape (const char *at)
{
  guint unit = read_escape (at);

  if (at[1] != 'u')
    return at[1] != '\0' && strchr ("\"\\/'bfnrt", at[1]) != NULL ? 2 : 0;
  if ((unit & 0xfc00) == 0xd800)
    return (read_escape (at + 6) & 0xfc00) == 0xdc00 ? 12 : 0;
  return unit == 0 || (unit & 0xfc00) == 0xdc00 ? 0 : 6;
}

static void
survey_string (Survey *survey)
{
  guint first_line = survey->line;

  for (survey->at++; *survey->at != '"';)
    {
      guint length = *survey->at == '\\' ? measure_escape (survey->at) : 1;

      if (*survey->at == '\0')
        st_source_fail (
            survey->source, ST_FILE_ERROR_SYNTAX, first_line,
            _ ("The text that starts here has no closing quote; the file may have been cut short"));
      if (length == 0)
        st_source_fail (survey->source, ST_FILE_ERROR_SYNTAX, survey->line,
                        _ ("A backslash stands for no character; write a real one as \\\\"));
      if (survey->source->error != NULL)
        return;
      survey->line += *survey->at == '\n';
      survey->at += length;
    }
}

static void
survey_character (Survey *survey)
{
  char c = *survey->at;

  if (c == '\n')
    survey->line++;
  else if (survey->depth == 0 && survey->n_values > 0 && !g_ascii_isspace (c))
    st_source_fail (survey->source, ST_FILE_ERROR_SYNTAX, survey->line,
                    _ ("There is more after the last bracket"));
  else if (c == '"')
    survey_string (survey);
  else if (c == '{' || c == '[' || c == ',')
    {
      survey->depth += c != ',';
      st_source_check_nesting (survey->source, survey->line, survey->depth, ++survey->n_values);
    }
  else if ((c == '}' || c == ']') && survey->depth > 0)
    survey->depth--;
  else if (!g_ascii_isalnum (c) && !g_ascii_isspace (c) && strchr (":+-.", c) == NULL)
    st_source_fail (survey->source, ST_FILE_ERROR_SYNTAX, survey->line,
                    _ ("“%.*s” is not allowed here in JSON"),
                    (int) (g_utf8_next_char (survey->at) - survey->at), survey->at);
}

static gboolean
survey_text (StSource *source, const char *text)
{
  Survey survey = { .source = source, .at = text, .line = 1 };

  for (; source->error == NULL && *survey.at != '\0'; survey.at++)
    survey_character (&survey);
  if (survey.depth > 0)
    st_source_fail (source, ST_FILE_ERROR_SYNTAX, survey.line,
                    _ ("The file ends before its brackets are closed; it may have been cut short"));
  return source->error == NULL;
}

static void
container_start_cb (JsonParser *parser, Tracker *tracker)
{
  tracker->starts[tracker->depth++] = json_parser_get_current_line (parser);
}

static void
container_end_cb (JsonParser *parser, gpointer container, Tracker *tracker)
{
  g_hash_table_insert (tracker->lines, container, GUINT_TO_POINTER (tracker->starts[--tracker->depth]));
}

static void
note_line (JsonParser *parser, JsonNode *node, Tracker *tracker)
{
  gboolean container = JSON_NODE_HOLDS_OBJECT (node) || JSON_NODE_HOLDS_ARRAY (node);
  guint line = container ? tracker->starts[tracker->depth] : json_parser_get_current_line (parser);

  g_hash_table_insert (tracker->lines, node, GUINT_TO_POINTER (line));
}

static void
object_member_cb (JsonParser *parser, JsonObject *object, const char *key, Tracker *tracker)
{
  note_line (parser, json_object_get_member (object, key), tracker);
}

static void
array_element_cb (JsonParser *parser, JsonArray *array, int index, Tracker *tracker)
{
  note_line (parser, json_array_get_element (array, index), tracker);
}

static void
error_cb (JsonParser *parser, gpointer error, Tracker *tracker)
{
  tracker->error_line = json_parser_get_current_line (parser);
}

static void
fail_to_parse (StSource *source, guint line, const GError *error)
{
  const char *cause = _ ("This is not valid JSON; look for a missing quote, comma or bracket");

  if (error->code == JSON_PARSER_ERROR_TRAILING_COMMA)
    cause = _ ("A comma has nothing after it");
  else if (error->code == JSON_PARSER_ERROR_MISSING_COMMA)
    cause = _ ("A comma is missing");
  else if (error->code == JSON_PARSER_ERROR_MISSING_COLON)
    cause = _ ("A colon is missing after a key");
  st_source_fail (source, ST_FILE_ERROR_SYNTAX, line, "%s", cause);
}

JsonNode *
st_json_parse (StSource *source, const char *text, GHashTable *lines)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) error = NULL;
  Tracker tracker = { .lines = lines };

  if (!survey_text (source, text))
    return NULL;

  g_signal_connect (parser, "error", G_CALLBACK (error_cb), &tracker);
  if (lines != NULL)
    {
      g_signal_connect (parser, "object-start", G_CALLBACK (container_start_cb), &tracker);
      g_signal_connect (parser, "array-start", G_CALLBACK (container_start_cb), &tracker);
      g_signal_connect (parser, "object-end", G_CALLBACK (container_end_cb), &tracker);
      g_signal_connect (parser, "array-end", G_CALLBACK (container_end_cb), &tracker);
      g_signal_connect (parser, "object-member", G_CALLBACK (object_member_cb), &tracker);
      g_signal_connect (parser, "array-element", G_CALLBACK (array_element_cb), &tracker);
    }
  if (json_parser_load_from_data (parser, text, -1, &error))
    return json_node_ref (json_parser_get_root (parser));
  fail_to_parse (source, tracker.error_line, error);
  return NULL;
}

JsonNode *
st_json_parse_value (const char *text)
{
  g_auto (StSource) quiet = { .name = "" };
  g_autofree char *wrapped = g_strconcat ("[", text, "]", NULL);
  g_autoptr (JsonNode) root = st_json_parse (&quiet, wrapped, NULL);
  JsonArray *values = st_json_as_array (root);

  return values != NULL && json_array_get_length (values) == 1 ? json_array_dup_element (values, 0) : NULL;
}
