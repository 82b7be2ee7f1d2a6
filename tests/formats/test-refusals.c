/* A file that cannot be read gets a message with its name, the line and the cause. */
#include "st-format-test.h"

#define BODY(text) "<scenario version='1'>\n<board/>\n" text "</scenario>"
#define PIN "<pin at='A9' x='1' y='2'/>"
#define HEX(text) "<scenario version='1'>\n<board><hex at='G5'>\n" text "</hex></board></scenario>"

typedef struct
{
  const char *text, *message_start;
} Refusal;

static const Refusal strangers[] = {
  { "", "test: The file is empty" },
  { "Dear Sir", "test: This is not a scenario" },
  { "[1, 2]", "test: This is not a scenario" },
  { "{'name': 'a package'}", "test: This is not a scenario: it is JSON" },
  { "<svg/>", "test: This is not a scenario: it is XML, but begins with <svg>" },
  { "<!DOCTYPE html><html>", "test: This is not a scenario but a web page" },
  { NULL, NULL },
};

static const Refusal native[] = {
  { "<scenario version='2'><hologram/></scenario>", "test, line 1: The file is in version 2 of the format" },
  { "<scenario><board/></scenario>", "test, line 1: <scenario> needs the attribute “version”" },
  { "<scenario version='1'/>", "test, line 1: <scenario> needs a <board>" },
  { "\n<!DOCTYPE scenario [<!ENTITY e 'x'>]>" BODY (""), "test, line 2: A scenario may not have a DOCTYPE" },
  { "<scenario version='1'>\n<board>\n", "test, line 2: The file ends before <board> on line 2 is closed" },
  { BODY ("<about></abuot>"), "test, line 3: This is not well-formed XML" },
  { HEX ("<label>Bed & board</label>"),
    "test, line 3: This is not well-formed XML; in text, write “&” as “&amp;”" },
  { BODY ("<weather/>"), "test, line 3: The element <weather> does not belong in <scenario>" },
  { BODY ("\nstray\n\n"), "test, line 4: Text does not belong in <scenario>" },
  { BODY ("<board/>"), "test, line 3: <scenario> may hold only one <board>, and has another on line 2" },
  { BODY ("<side name='axis' cards='five'/>"),
    "test, line 3: “cards” must be a whole number from 0 to 9999, not “five”" },
  { BODY ("<side name='axis' edge='top'/><side name='allies' edge='top'/>"),
    "test, line 3: The two sides cannot have the same “edge”" },
  { BODY ("<briefing/><briefing xml:lang='en'/>"),
    "test, line 3: There is already a briefing in the language “en”" },
  { BODY ("<briefing><title>A <b>bold</b> one</title></briefing>"),
    "test, line 3: The element <b> does not belong in <title>" },
  { BODY ("<victory><exit for='axis' hexes='G5 mill'/></victory>"),
    "test, line 3: “mill” is not the name of a hex" },
  { BODY ("<victory><objective for='axis' hexes=''/></victory>"),
    "test, line 3: <objective> needs at least one hex" },
  { BODY ("<rules><rule name='paradrop' wind='3'/></rules>"),
    "test, line 3: <rule> has no attribute “wind”" },
  { BODY ("<playtest><result hash='1'/></playtest>"),
    "test, line 3: A <result> needs <wins> with at least one game" },
  { BODY ("<playtest><game setup='4'/></playtest>"), "test, line 3: There is no <setup> with the id “4”" },
  { BODY ("<underlay><image>AAAA</image></underlay>"), "test, line 3: <underlay> needs four <pin> elements" },
  { BODY ("<underlay><pin at='A9' x='1'/></underlay>"), "test, line 3: <pin> needs the attribute “y”" },
  { BODY ("<underlay>" PIN PIN PIN PIN "\n<image>map.png</image></underlay>"),
    "test, line 4: <underlay> needs an <image> that holds Base64 text" },
  { BODY ("<m44 key='a'>FORD</m44>"), "test, line 3: <m44> must hold one JSON value" },
  { HEX ("<terrain kind='woods' colour='red'/>"), "test, line 3: <terrain> has no attribute “colour”" },
  { HEX ("<terrain kind='woods'/><terrain kind='hill'/>"),
    "test, line 3: This hex has no room for another <terrain>" },
  { HEX ("<terrain kind='river' edges='n s'/>"),
    "test, line 3: “edges” must be some of e, ne, nw, w, sw and se" },
  { HEX ("<terrain kind='woods'><override smell='pine'/></terrain>"), "test, line 3: " },
  { HEX ("<unit side='green' kind='armor'/>"),
    "test, line 3: “side” must be one of allies, axis, not “green”" },
  { HEX ("<unit side='axis'/>"), "test, line 3: <unit> needs the attribute “kind”" },
  { "<scenario version='1'><board rows='8'/></scenario>",
    "test, line 1: A board has an odd number of rows, not 8" },
  { "<scenario version='1'><board columns='79'/></scenario>",
    "test, line 1: The board is 79 by 9 hexes, and the limit is 78 by 69" },
  { NULL, NULL },
};

static const Refusal m44[] = {
  { "{'board': {\n'hexagons': [", "test, line 2: The file ends before its brackets are closed" },
  { "{'board': {\n'hexa", "test, line 2: The text that starts here has no closing quote" },
  { "{'board': {},\n'a': [1,]}", "test, line 2: A comma has nothing after it" },
  { "{\n'board': {} 'a': 1}", "test, line 2: A comma is missing" },
  { "{'board': {}}\n{}", "test, line 2: There is more after the last bracket" },
  { "{\n// mine\n}", "test, line 2: “/” is not allowed here in JSON" },
  { "{\n'a': '\\ud800\\u0041'}", "test, line 2: A backslash stands for no character" },
  { "{'board': {\n'hexagons': 5}}", "test, line 2: “hexagons” must be a list of objects" },
  { "{'board': {'hexagons': [],\n'type': 'SMALL'}}",
    "test, line 2: “type” must be one of STANDARD, BRKTHRU, OVERLORD, not “SMALL”" },
  { M44 ("\n'cards_player1': 4.5", ""),
    "test, line 2: “cards_player1” must be a whole number from 0 to 9999, not “4.5”" },
  { M44 ("'side_player1': 'AXIS',\n'side_player2': 'AXIS'", ""), "test, line 2: Both players are “AXIS”" },
  { M44 ("", "\n{\n'row': 1}"), "test, line 2: A hex has no “col”" },
  { M44_G5 ("\n'terrain': 'woods'"), "test, line 2: “terrain” must be an object" },
  { M44_G5 ("\n'unit': {'badge': 'badge1'}"), "test, line 2: A piece has no “name”" },
  { M44_G5 ("'tags': [{'name': 'medal1',\n'group': ['mill']}]"),
    "test, line 2: “mill” is not the name of a hex" },
  { NULL, NULL },
};

static void
assert_refused (const char *text, const char *message_start)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *start = NULL;

  g_assert_null (try_to_read (text, &error));
  g_assert_true (error->domain == ST_FILE_ERROR);
  start = g_strndup (error->message, strlen (message_start));
  g_assert_cmpstr (start, ==, message_start);
}

static void
test_refusals (gconstpointer data)
{
  for (const Refusal *refusal = data; refusal->text != NULL; refusal++)
    assert_refused (refusal->text, refusal->message_start);
}

static char *
repeat (const char *start, const char *part, guint times, const char *end)
{
  GString *text = g_string_new (start);

  for (guint i = 0; i < times; i++)
    g_string_append (text, part);
  return g_string_free (g_string_append (text, end), FALSE);
}

static void
test_size_and_depth (void)
{
  g_autofree char *huge = g_strnfill (ST_MAX_FILE_SIZE + 1, ' ');
  g_autofree char *closing = repeat ("", "]", ST_MAX_DEPTH - 1, "}");
  g_autofree char *deepest = repeat ("{'board': {'hexagons': []}, 'a': ", "[", ST_MAX_DEPTH - 1, closing);
  g_autofree char *deep_json = repeat ("{'a': ", "[", ST_MAX_DEPTH, "");
  g_autofree char *deep_xml = repeat ("<scenario version='1'>", "<a>", ST_MAX_DEPTH, "");
  g_autofree char *many = repeat ("{'a': [", "1,", ST_MAX_NODES, "1]}");
  g_autoptr (StScenario) scenario = read_scenario (deepest);

  assert_native_has (scenario, "<m44 key='a'>[[[[");
  assert_refused (huge, "test: The file is larger than the limit of 16 MiB");
  assert_refused (deep_json, "test, line 1: The file is nested deeper than the limit of 64 levels");
  assert_refused (deep_xml, "test, line 1: The file is nested deeper than the limit of 64 levels");
  assert_refused (many, "test, line 1: The file holds more than the limit of 1000000 values");
}

static void
test_unit_limit (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();

  for (int i = 0; i <= ST_MAX_UNITS; i++)
    {
      if (i == ST_MAX_UNITS)
        g_free (write_native (scenario));
      st_scenario_edit_cell (scenario, st_hex (2 * i, 0))->unit = st_placed_unit ("infantry", ST_SIDE_AXIS);
    }
  for (StFormat format = ST_FORMAT_NATIVE; format <= ST_FORMAT_M44; format++)
    {
      g_autoptr (GBytes) bytes =
          format == ST_FORMAT_M44 ? write_m44 (scenario) : st_scenario_write_native (scenario);
      g_autoptr (GError) error = NULL;

      g_assert_null (st_scenario_read (bytes, "test", st_test_catalogue (), NULL, &error));
      g_assert_error (error, ST_FILE_ERROR, ST_FILE_ERROR_LIMIT);
      g_assert_nonnull (strstr (error->message, "500 units"));
    }
}

void
add_refusal_tests (void)
{
  g_test_add_data_func ("/formats/refusals/strangers", strangers, test_refusals);
  g_test_add_data_func ("/formats/refusals/native", native, test_refusals);
  g_test_add_data_func ("/formats/refusals/m44", m44, test_refusals);
  g_test_add_func ("/formats/refusals/size-and-depth", test_size_and_depth);
  g_test_add_func ("/formats/refusals/units", test_unit_limit);
}
