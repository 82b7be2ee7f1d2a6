#include "st-format-test.h"

#include <libxml/parser.h>
#include <libxml/relaxng.h>

static xmlRelaxNG *schema;

char *
dup_quoted (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

StScenario *
try_to_read (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (dup_quoted (text), strlen (text));

  return st_scenario_read (bytes, "test", st_test_catalogue (), NULL, error);
}

StScenario *
read_scenario (const char *text)
{
  g_autoptr (GError) error = NULL;
  StScenario *scenario = try_to_read (text, &error);

  g_assert_no_error (error);
  return scenario;
}

StScenario *
read_bytes (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  StScenario *scenario = st_scenario_read (bytes, "test", st_test_catalogue (), NULL, &error);

  g_assert_no_error (error);
  return scenario;
}

static char *
dup_text (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_valid (const char *text)
{
  xmlDoc *document = xmlReadDoc ((const xmlChar *) text, "written", NULL, XML_PARSE_NONET);
  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt (schema);

  g_assert_nonnull (document);
  g_assert_cmpint (xmlRelaxNGValidateDoc (validator, document), ==, 0);
  xmlRelaxNGFreeValidCtxt (validator);
  xmlFreeDoc (document);
}

char *
write_native (const StScenario *scenario)
{
  g_autoptr (GBytes) bytes = st_scenario_write_native (scenario);
  g_autoptr (StScenario) reread = read_bytes (bytes);
  g_autoptr (GBytes) again = st_scenario_write_native (reread);
  g_autofree char *second = dup_text (again);
  char *text = dup_text (bytes);

  assert_valid (text);
  g_assert_cmpstr (second, ==, text);
  g_assert_true (st_scenario_equal (reread, scenario));
  return text;
}

void
assert_native_has (const StScenario *scenario, const char *xml)
{
  g_autofree char *text = write_native (scenario);
  g_autofree char *wanted = dup_quoted (xml);

  if (strstr (text, wanted) == NULL)
    g_assert_cmpstr (text, ==, wanted);
}

GBytes *
write_m44 (const StScenario *scenario)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = st_scenario_write_m44 (scenario, st_test_catalogue (), &error);

  g_assert_no_error (error);
  return bytes;
}

void
assert_m44_has (const StScenario *scenario, const char *path, const char *json)
{
  g_autoptr (GBytes) bytes = write_m44 (scenario);
  g_autofree char *text = dup_text (bytes);
  g_autofree char *wanted = json != NULL ? dup_quoted (json) : NULL;
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  g_autoptr (JsonNode) expected = json != NULL ? st_json_parse_value (wanted) : NULL;
  JsonNode *found = st_json_get (json_node_get_object (root), path);
  g_autofree char *printed = found != NULL ? st_json_print_value (found) : NULL;

  if (found == NULL || expected == NULL || !json_node_equal (found, expected))
    g_assert_cmpstr (printed, ==, wanted);
}

int
main (int argc, char **argv)
{
  xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewParserCtxt (ST_SCHEMA_PATH);
  int status;

  g_test_init (&argc, &argv, NULL);
  schema = xmlRelaxNGParse (parser);
  xmlRelaxNGFreeParserCtxt (parser);
  g_assert_nonnull (schema);

  add_native_tests ();
  add_m44_name_tests ();
  add_m44_reading_tests ();
  add_m44_writing_tests ();
  add_refusal_tests ();
  add_random_tests ();
  add_file_tests ();
  status = g_test_run ();
  xmlRelaxNGFree (schema);
  return status;
}
