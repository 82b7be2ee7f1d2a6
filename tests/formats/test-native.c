#include "st-format-test.h"

#include <locale.h>

#define BOARD(hexes) "<scenario version='1'><board>" hexes "</board></scenario>"

static char *
load_everything (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "formats", "everything.scenario.xml", NULL), &text, NULL, NULL));
  return text;
}

static void
assert_hex (const StScenario *scenario, const GArray *hexes, guint index, const char *name)
{
  g_assert_cmpstr (st_board_hex_name (&scenario->board, g_array_index (hexes, StHex, index)).text, ==, name);
}

static void
assert_settings (const StScenario *scenario)
{
  g_assert_cmpstr (scenario->author, ==, "Zoë & \"Co\"");
  g_assert_cmpstr (scenario->end_date, ==, "1944-09-18");
  g_assert_cmpint (scenario->top, ==, ST_SIDE_ALLIES);
  g_assert_cmpint (scenario->first, ==, ST_SIDE_AXIS);
  g_assert_cmpuint (scenario->forces[ST_SIDE_ALLIES].cards, ==, 6);
  g_assert_cmpuint (scenario->forces[ST_SIDE_ALLIES].medals, ==, 5);
  g_assert_cmpint (scenario->board.flank_lines[4], ==, 45);
  g_assert_cmpstr (st_scenario_get_text (scenario, "en", ST_TEXT_BRIEFING), ==, "  Indented.\n");
  g_assert_cmpstr (st_scenario_get_text (scenario, "en", ST_TEXT_RULES), ==, "A tab\tand a\vvertical tab.");
  g_assert_cmpstr (st_scenario_get_text (scenario, "fr", ST_TEXT_TITLE), ==, "Le gué du moulin");
}

static void
assert_history (const StScenario *scenario)
{
  const StKeptGame *won = g_ptr_array_index (scenario->games, 0);
  const StKeptGame *unfinished = g_ptr_array_index (scenario->games, 1);
  const StRevision *revision = g_ptr_array_index (scenario->revisions, 0);

  g_assert_true (won->finished);
  g_assert_cmpint (won->winner, ==, ST_SIDE_AXIS);
  g_assert_cmpuint (won->score[ST_SIDE_AXIS], ==, 4);
  g_assert_cmpstr (won->record[1], ==, "play probe-left");
  g_assert_false (unfinished->finished);
  g_assert_true (won->setup == unfinished->setup);
  g_assert_cmpstr (revision->name, ==, "First <draft>");
  g_assert_cmpstr (st_scenario_get_text (revision->scenario, "en", ST_TEXT_TITLE), ==, "Mill");
}

static void
test_every_field (void)
{
  g_autofree char *text = load_everything ();
  g_autoptr (StScenario) scenario = read_scenario (text);
  g_autofree char *written = write_native (scenario);
  const StCell *full = st_scenario_get_cell (scenario, st_hex (6, 4));
  const StObjective *group = &g_array_index (scenario->objectives, StObjective, 1);

  g_assert_cmpstr (written, ==, text);
  assert_settings (scenario);
  assert_history (scenario);
  g_assert_cmpstr (st_scenario_get_cell (scenario, st_hex (54, 0))->label, ==, "Łódź\n硫黄島");
  g_assert_cmpuint (full->pieces[ST_LAYER_TILE].other_edges, ==,
                    ST_EDGE_BIT (ST_EDGE_NE) | ST_EDGE_BIT (ST_EDGE_SW));
  g_assert_cmpint (full->pieces[ST_LAYER_STRUCTURE].owner, ==, ST_SIDE_ALLIES);
  g_assert_cmpstr (full->pieces[ST_N_SLOTS - 1].kind, ==, "third-mystery");
  g_assert_cmpstr (st_pairs_get (full->unit.overrides, "medals"), ==, "2");
  g_assert_cmpuint (group->terms.sides, ==, ST_BOTH_SIDES);
  g_assert_true (group->terms.sole_control && group->terms.turn_start && !group->terms.sudden_death);
  assert_hex (scenario, group->hexes, 0, "E5");
  assert_hex (scenario, g_array_index (scenario->exits, StExit, 0).hexes, 1, "B1");
}

static void
test_hand_edits (void)
{
  static const struct
  {
    const char *name, *typed, *written;
  } cases[] = {
    { "letter case",
      "<SCENARIO Version='1'><Board><HEX AT='g5'><Unit SIDE='Axis' Kind='ARMOR'/></HEX></Board></SCENARIO>",
      "<hex at='G5'><unit side='axis' kind='armor'/></hex>" },
    { "spaces in values", BOARD ("<hex at=' D4 '><terrain kind=' river ' edges=' SE,\n nw'/></hex>"),
      "<hex at='d4'><terrain kind='river' edges='nw se'/></hex>" },
    { "a hex listed twice",
      BOARD ("<hex at='G5'><obstacle kind='wire'/></hex><hex at='A9'/><hex at='G5'><terrain "
             "kind='hill'/></hex>"),
      "flank-lines='d i'>\n    <hex at='G5'><terrain kind='hill'/><obstacle kind='wire'/></hex>" },
    { "a piece in the wrong layer", BOARD ("<hex at='G5'><terrain kind='bridge' angle='-30'/></hex>"),
      "<structure kind='bridge' angle='330'/>" },
    { "any order",
      "<scenario version='1'><victory><exit hexes='a1, b1' for='AXIS'/></victory><board "
      "rows='17'/></scenario>",
      "<exit for='axis' hexes='A1 B1'/>" },
    { "one side says it all",
      "<scenario version='1'><side name='allies' edge='top' first='no'/><board/></scenario>",
      "<side name='axis' edge='bottom' cards='5' medals='4' first='true'/>" },
    { "indented prose",
      "<scenario version='1'><briefing xml:lang='EN'><history>\n    One.\n\n      Two.\n  "
      "</history></briefing><board/></scenario>",
      "<briefing xml:lang='en'>\n    <history>One.\n\n  Two.</history>" },
    { "comments, CDATA and a late declaration",
      "\n<?xml version='1.0'?><!-- mine -->" BOARD ("<hex at='G5'><label><![CDATA[a<b]]></label></hex>"),
      "<label>a&lt;b</label>" },
    { "a rule's values",
      "<scenario version='1'><board/><rules><rule AIM='g5,F4' name='Paradrop' wait='Yes' "
      "side='AXIS'/></rules></scenario>",
      "<rule name='paradrop' side='axis' aim='G5 f4' wait='true'/>" },
    { "an Overlord board has its own lines", "<scenario version='1'><board columns='26'/></scenario>",
      "flank-lines='d i m q v'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = read_scenario (cases[i].typed);

      g_test_message ("%s", cases[i].name);
      assert_native_has (scenario, cases[i].written);
    }
}

static void
test_mistakes_open (void)
{
  static const char *const mistakes[] = {
    "<side name='axis' edge='top' cards='0' medals='500'/>",
    "flank-lines='z a -3'>",
    "<hex at='P5'><unit side='axis' kind='infantry' figures='7'/></hex>",
    "<hex at='G5'><terrain kind='Volcano'/><unit side='axis' kind='dragon' figures='0'/></hex>",
    "hexes='Z99'",
  };
  g_autofree char *text = g_strdup_printf ("<scenario version='1'>%s<board %s%s%s</board>"
                                           "<victory><objective for='axis' %s/></victory></scenario>",
                                           mistakes[0], mistakes[1], mistakes[2], mistakes[3], mistakes[4]);
  g_autoptr (StScenario) scenario = read_scenario (text);

  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    assert_native_has (scenario, mistakes[i]);
}

static void
test_text (void)
{
  static const char *const texts[] = { "Sainte-Mère-Église", "Łódź", "硫黄島", "<b>&\"", "]]> &amp; \\n 🎲",
                                       "a\x01z\xef\xbf\xbf" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();
      g_autoptr (GBytes) m44 = NULL;
      g_autoptr (StScenario) exported = NULL;

      st_scenario_edit_cell (scenario, st_test_hex ("G5"))->label = g_intern_string (texts[i]);
      st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), ST_TEXT_TITLE, texts[i]);
      g_free (write_native (scenario));
      m44 = write_m44 (scenario);
      exported = read_bytes (m44);
      g_assert_cmpstr (st_scenario_get_cell (exported, st_test_hex ("G5"))->label, ==, texts[i]);
      g_assert_cmpstr (st_scenario_get_text (exported, "en", ST_TEXT_TITLE), ==, texts[i]);
    }
}

static GBytes *
convert_through_both (void)
{
  g_autoptr (StScenario) scenario = read_scenario (
      M44 ("'front': 'PACIFIC', 'country_player1': 'it', 'side_player2': 'allies', 'scale': 1234.5",
           "{'row': 4, 'col': 16, 'unit': {'name': 'infger'}}"));
  g_autofree char *native = write_native (scenario);
  g_autoptr (StScenario) reread = read_scenario (native);

  assert_native_has (reread, "front='pacific'");
  assert_native_has (reread, ">1234.5</m44>");
  return write_m44 (reread);
}

/* Turkish has both a decimal comma and a dotless capital I. */
static void
test_locale (void)
{
  g_autoptr (GBytes) plain = convert_through_both ();
  g_autoptr (GBytes) turkish = NULL;

  if (st_test_switch_locale ("tr_TR", "tr_TR.UTF-8"))
    {
      g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
      turkish = convert_through_both ();
      g_assert_true (g_bytes_equal (plain, turkish));
    }
  else
    g_test_skip ("The Turkish locale is missing; it is in the package “locales”");
  g_unsetenv ("LOCPATH");
  (void) setlocale (LC_ALL, "C");
}

static GBytes *
encode (const char *text, const char *encoding)
{
  gsize size;
  char *data = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);

  g_assert_nonnull (data);
  return g_bytes_new_take (data, size);
}

static void
test_encodings (void)
{
  static const struct
  {
    const char *encoding, *start, *line_end;
  } cases[] = {
    { "UTF-8", "\xef\xbb\xbf", "\n" },
    { "UTF-8", "", "\r\n" },
    { "UTF-8", "", "\r" },
    { "UTF-16", "", "\r\n" },
    { "UTF-16LE", "", "\n" },
    { "UTF-16BE", "\xef\xbb\xbf", "\n" },
    { "UTF-32", "", "\n" },
    { "WINDOWS-1252", "", "\r\n" },
  };
  g_autoptr (StScenario) scenario = st_scenario_new ();
  g_autoptr (GBytes) m44 = NULL;
  g_auto (GStrv) forms = g_new0 (char *, 3);

  /* In Windows-1252, ß“ is also a valid UTF-8 character. */
  st_briefing_set_text (st_scenario_edit_briefing (scenario, "de"), ST_TEXT_HISTORY,
                        "Hürtgen – „Spaß“\nà l’aube");
  m44 = write_m44 (scenario);
  forms[0] = write_native (scenario);
  forms[1] = g_strndup (g_bytes_get_data (m44, NULL), g_bytes_get_size (m44));

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) lines = g_strsplit (forms[i % 2], "\n", -1);
      g_autofree char *joined = g_strjoinv (cases[i / 2].line_end, lines);
      g_autofree char *text = g_strconcat (cases[i / 2].start, joined, NULL);
      g_autoptr (GBytes) bytes = encode (text, cases[i / 2].encoding);
      g_autoptr (StScenario) found = read_bytes (bytes);

      g_assert_true (st_scenario_equal (found, scenario));
    }
}

static void
test_odd_encodings (void)
{
  g_autoptr (StScenario) declared = read_scenario ("<?xml version='1.0' encoding='ISO-8859-2'?>" BOARD (
      "<hex at='G5'><label>\xa3\xf3\x64\xbc</label></hex>"));
  g_autoptr (StScenario) mixed =
      read_scenario (BOARD ("<hex at='G5'><label>Mère Église for\xeat</label></hex>"));

  assert_native_has (declared, "<label>Łódź</label>");
  assert_native_has (mixed, "<label>Mère Église forêt</label>");
}

static void
test_letter_badges (void)
{
  static const struct
  {
    const char *typed, *written, *unplayed;
  } cases[] = {
    { "letters:#204080:Гв", "letters:#204080:Гв", NULL },
    { "letters:#204080:&lt;&amp;&quot;", "letters:#204080:&lt;&amp;&quot;", NULL },
    { " Letters:#A0B0C0: e\u0301R ", "letters:#a0b0c0:éR", NULL },
    { "letters:red:A", "letters:red:A", "Any effect of the badge “letters:red:A”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          BOARD ("<hex at='G5'><unit side='axis' kind='armor' badge='%s'/></hex>"), cases[i].typed);
      g_autofree char *written = g_strdup_printf ("badge='%s'", cases[i].written);
      g_autoptr (StScenario) scenario = read_scenario (text);
      g_auto (GStrv) unplayed = st_scenario_list_unplayed (scenario, st_test_catalogue ());

      assert_native_has (scenario, written);
      g_assert_cmpstr (unplayed[0], ==, cases[i].unplayed);
    }
}

static void
test_playtest_notes (void)
{
  g_autoptr (StScenario) scenario = read_scenario (
      "<scenario version='1'><board/><playtest><locks first='true' hexes='g5 A1'/>"
      "<result hash='12ab' axis='strong' axis-style='bold' seed='18446744073709551615'><changes>Less "
      "wire</changes>"
      "<wins allies='6' axis='3' neither='1' turns='200'/><style name='bold' allies='7' axis='3'/></result>"
      "<table-game allies='Anne' winner='axis' score='2-4' minutes='40'><note>Close</note></table-game>"
      "</playtest></scenario>");

  g_assert_cmpuint (scenario->playtest.results->items[0].total.games, ==, 10);
  assert_native_has (scenario, "<locks first='true' hexes='G5 A1'/>");
  assert_native_has (scenario, "allies='fast' axis='strong' axis-style='bold' seed='18446744073709551615'>");
  assert_native_has (scenario, "<table-game allies='Anne' winner='axis' score='2-4' minutes='40'>");
}

void
add_native_tests (void)
{
  g_test_add_func ("/formats/native/every-field", test_every_field);
  g_test_add_func ("/formats/native/hand-edits", test_hand_edits);
  g_test_add_func ("/formats/native/mistakes-open", test_mistakes_open);
  g_test_add_func ("/formats/native/letter-badges", test_letter_badges);
  g_test_add_func ("/formats/native/playtest-notes", test_playtest_notes);
  g_test_add_func ("/formats/text", test_text);
  g_test_add_func ("/formats/locale", test_locale);
  g_test_add_func ("/formats/encodings/usual", test_encodings);
  g_test_add_func ("/formats/encodings/odd", test_odd_encodings);
}
