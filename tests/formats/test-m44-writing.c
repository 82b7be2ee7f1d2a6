#include "st-format-test.h"

#define NATIVE(body) "<scenario version='1'>" body "</scenario>"
#define G5(contents) NATIVE ("<board><hex at='G5'>" contents "</hex></board>")
#define ON_G5(members) "[{'row': 4, 'col': 12, " members "}]"
#define RULES(rules) NATIVE ("<board/><rules>" rules "</rules>")
#define VICTORY(goals) NATIVE ("<board/><victory>" goals "</victory>")
#define OPTIONS "game_info/options"
#define HEXAGONS "board/hexagons"

static void
test_form (void)
{
  g_autoptr (StScenario) scenario =
      read_scenario (G5 ("<terrain kind='river' edges='ne sw'/><label>Gué / 1</label>"));
  g_autoptr (GBytes) bytes = write_m44 (scenario);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *start = dup_quoted ("{\n\t'meta_data': {\n\t\t'status': 'PRIVATE',\n");
  g_autofree char *board =
      dup_quoted ("\t'board': {\n\t\t'type': 'STANDARD',\n\t\t'face': 'COUNTRY',\n\t\t'hexagons': [\n"
                  "\t\t\t{\n\t\t\t\t'row': 4,\n\t\t\t\t'col': 12,\n\t\t\t\t'terrain': {\n"
                  "\t\t\t\t\t'name': 'river',\n\t\t\t\t\t'orientation': 2\n");

  g_assert_true (g_str_has_prefix (text, start));
  g_assert_nonnull (strstr (text, board));
  g_assert_nonnull (strstr (text, "\"Gué / 1\""));
  g_assert_nonnull (strstr (text, "\n\t\"packs\": {},\n\t\"text\": {"));
  g_assert_true (g_str_has_suffix (text, "\n}"));
}

static void
test_spellings (void)
{
  static const struct
  {
    const char *native, *path, *json;
  } cases[] = {
    { G5 ("<terrain kind='road' edges='ne w se' style='winter'/>"), HEXAGONS,
      ON_G5 ("'terrain': {'name': 'wroadY', 'orientation': 2}") },
    { G5 ("<structure kind='bridge' angle='300'/>"), HEXAGONS,
      ON_G5 ("'rect_terrain': {'name': 'bridge', 'orientation': 5}") },
    { G5 ("<terrain kind='bluff'/>"), HEXAGONS, ON_G5 ("'terrain': {'name': 'hills', 'behavior': 'BLUFF'}") },
    { NATIVE ("<board face='desert'><hex at='G5'><terrain kind='town'/></hex></board>"), HEXAGONS,
      ON_G5 ("'terrain': {'name': 'bled'}") },
    { G5 ("<unit side='axis' kind='elite-armor' army='britain'/>"), HEXAGONS,
      ON_G5 ("'unit': {'name': 'tank2ger', 'nbr_units': 4}") },
    { G5 ("<unit side='axis' kind='armor' badge='letters:#204080:21'/>"), HEXAGONS,
      ON_G5 ("'unit': {'name': 'tankger'}") },
    { G5 ("<unit side='axis' kind='cavalry' badge='letters:#204080:21'/>"), HEXAGONS,
      ON_G5 ("'unit': {'name': 'infger', 'badge': 'badge29'}") },
    { G5 ("<unit side='allies' kind='resistance'/>"), HEXAGONS,
      ON_G5 ("'unit': {'name': 'inf2us', 'nbr_units': 3, 'badge': 'badge3'}") },
    { G5 ("<unit side='allies' kind='resistance' army='britain'/>"), HEXAGONS,
      ON_G5 ("'unit': {'name': 'inf2brit', 'nbr_units': 3, 'behavior': 'FRENCH_RESISTANCE'}") },
    { G5 ("<unit side='allies' kind='special-forces' figures='3'/>"), HEXAGONS,
      ON_G5 ("'unit': {'name': 'inf2us', 'nbr_units': 3, 'badge': 'badge2'}") },
    { NATIVE ("<side name='allies' nation='britain'/><board/><victory><objective for='allies' hexes='G5 A1' "
              "hold='permanent'/></victory>"),
      HEXAGONS,
      ON_G5 ("'tags': [{'name': 'medal4', 'group': ['A1'], 'medal': {'permanent': true, 'counts_for': 1, "
             "'nbr_hex': 1}}]") },
    { NATIVE ("<board/><rules><rule name='paradrop' units='3' drops='2' aim='G5 f4'/></rules>"),
      "game_info/options/airdrop",
      "{'side': 'ALLIES', 'unit': {'name': 'infus'}, 'nbr_units': [3, 3], 'nbr_drops': 2, 'behavior': "
      "'ONE_AT_TIME',"
      "'range': 4, 'center': 'G5, f4'}" },
    { RULES ("<rule name='later-paradrop' units='1' wait='true'/>"), OPTIONS,
      "{'airdrop2': {'side': 'ALLIES', 'option': 'NEED_FULL_DAY_VISIBILITY', 'nbr_units': 1, 'nbr_drops': 1, "
      "'range': 4, 'unit': {'name': 'infus', 'behavior': 'CANNOT_BE_ACTIVATED_TILL_TURN', 'turn': 1}}}" },
    { RULES ("<rule name='night'/>"), OPTIONS, "{'night_visibility_rules': true}" },
    { RULES ("<rule name='supply-train'/>"), OPTIONS "/supply_train_rules/nbr_units", "[1, 1]" },
    { G5 ("<unit side='allies' kind='armor' army='britain'/>"), OPTIONS, "{'british_commonwealth': false}" },
    { G5 ("<unit side='axis' kind='armor' army='italy'/>"), HEXAGONS,
      ON_G5 ("'unit': {'name': 'tankger', 'badge': 'badge38'}") },
    { G5 ("<terrain kind='road' edges='nw se'/><structure kind='road-block'/>"), HEXAGONS,
      ON_G5 ("'terrain': {'name': 'road', 'orientation': 3}, 'rect_terrain': {'name': 'roadblock', "
             "'orientation': 3}") },
    { G5 ("<terrain kind='woods'><override enter='infantry'/></terrain>"), HEXAGONS,
      ON_G5 ("'terrain': {'name': 'woods', 'properties': {'isImpassable': {'ALLIES': [2, 3], 'AXIS': [2, "
             "3]}}}") },
    { NATIVE ("<board><hex at='F5'><marker kind='wagon'/></hex><hex at='G5'><unit side='allies' "
              "kind='armored-train'/></hex></board>"),
      HEXAGONS,
      "[{'row': 4, 'col': 10, 'rect_terrain': {'name': 'wagon', 'orientation': 1}, 'unit': {'name': "
      "'gunus'}},"
      " {'row': 4, 'col': 12, 'rect_terrain': {'name': 'loco', 'orientation': 4}}]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = read_scenario (cases[i].native);

      assert_m44_has (scenario, cases[i].path, cases[i].json);
    }
}

/* The shape alone tells which tile it is and how it is turned: no key has to be kept. */
static void
test_water_tiles (void)
{
  static const struct
  {
    const char *name;
    int n_orientations;
    const char *second;
  } tiles[] = {
    { "coast", 6, "<terrain kind='coastline' edges='e se'/>" },
    { "coastcurve", 6, "<terrain kind='coastline' edges='ne'/>" },
    { "lakeA", 6, "<terrain kind='lake' edges='e se'/>" },
    { "lakeB", 6, "<terrain kind='lake' edges='w sw se'/>" },
    { "lakeC", 6, "<terrain kind='lake' edges='e ne nw' other-edges='sw'/>" },
    { "dam", 6, "<terrain kind='dam' edges='e ne nw' other-edges='sw'/>" },
    { "pmouth", 6, "<terrain kind='river' edges='ne sw' other-edges='ne'/>" },
    { "ptrenches", 3, "edges='ne sw'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    for (int orientation = 1; orientation <= tiles[i].n_orientations; orientation++)
      {
        g_autofree char *hexagons = g_strdup_printf (ON_G5 ("'terrain': {'name': '%s', 'orientation': %d}"),
                                                     tiles[i].name, orientation);
        g_autofree char *m44 = g_strdup_printf ("{'game_info': {}, 'board': {'hexagons': %s}}", hexagons);
        g_autoptr (StScenario) scenario = read_scenario (m44);

        g_assert_null (st_scenario_get_cell (scenario, st_test_hex ("G5"))->pieces[ST_LAYER_TILE].extras);
        assert_m44_has (scenario, HEXAGONS, hexagons);
        if (orientation == 2)
          assert_native_has (scenario, tiles[i].second);
      }
}

static void
test_painted_water (void)
{
  g_autoptr (StScenario) scenario = read_scenario (NATIVE (
      "<board><hex at='F9'><terrain kind='coastline'/></hex><hex at='G9'><terrain kind='coastline'/></hex>"
      "<hex at='H9'><terrain kind='coastline'/></hex><hex at='G5'><terrain kind='dam'/></hex>"
      "<hex at='H5'><terrain kind='lake'/></hex><hex at='I5'><terrain kind='river' "
      "edges='w'/></hex></board>"));

  assert_m44_has (scenario, HEXAGONS,
                  "[{'row': 0, 'col': 10, 'terrain': {'name': 'coastcurve', 'orientation': 2}},"
                  " {'row': 0, 'col': 12, 'terrain': {'name': 'coast', 'orientation': 4}},"
                  " {'row': 0, 'col': 14, 'terrain': {'name': 'coastcurve', 'orientation': 3}},"
                  " {'row': 4, 'col': 12, 'terrain': {'name': 'dam', 'orientation': 1}},"
                  " {'row': 4, 'col': 14, 'terrain': {'name': 'lakeC', 'orientation': 4}},"
                  " {'row': 4, 'col': 16, 'terrain': {'name': 'pond', 'orientation': 1}}]");
}

static StScenario *
read_through_native (const char *m44)
{
  g_autoptr (StScenario) scenario = read_scenario (m44);
  g_autofree char *native = write_native (scenario);

  return read_scenario (native);
}

static void
test_hexes_come_back_whole (void)
{
  static const char *const members[] = {
    "'terrain': {'name': 'volcano', 'orientation': 3, 'behavior': 'IMPASSABLE_HILL', 'lava': {'a/b~': [1, "
    "null], 'c': {}}}",
    "'terrain': {'name': 'town'}, 'weather': 'fog'",
    "'terrain': {'name': 'bridge', 'orientation': 1}, 'rect_terrain': {'name': 'bunker', 'orientation': 1}",
    "'unit': {'name': 'inf2us', 'nbr_units': 3}",
    "'unit': {'name': 'tank2ger', 'badge': 'badge99', 'behavior': 'ELITE_ARMOR_MOVE_TWO', 'equipment': "
    "'kite'}",
    "'unit': {'name': 'inffr', 'nbr_units': 4}",
    "'unit': {'name': 'dragon'}",
    "'unit': {'name': 'plnru'}",
    "'tags': [{'name': 'tag3'}]",
    "'rect_terrain': {'name': 'loco', 'orientation': 5, 'smoke': true}",
    "'rect_terrain': {'name': 'pdestroyer'}, 'unit': {'name': 'infus'}",
    "'rect_terrain': {'name': 'bridge', 'orientation': 1}, 'tags': [{'name': 'loco'}, {'name': 'barge'}]",
    "'tags': [{'name': 'a'}, {'name': 'b'}, {'name': 'c'}, {'name': 'd', 'side': 'AXIS'}, {'name': "
    "'medal9'}]",
    "'tags': [{'name': 'tag5', 'behavior': 'EXIT_MARKER', 'side': 'AXIS', 'group': []}]",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autofree char *m44 = g_strdup_printf (M44_G5 ("%s"), members[i]);
      g_autofree char *hexagons = g_strdup_printf (ON_G5 ("%s"), members[i]);
      g_autoptr (StScenario) scenario = read_through_native (m44);

      assert_m44_has (scenario, HEXAGONS, hexagons);
    }
}

static void
test_header_comes_back_whole (void)
{
  g_autoptr (StScenario) scenario =
      read_through_native ("{'meta_data': {'author': {'id': 7, 'login': 'zoe'}, 'status': 'PUBLIC', "
                           "'software': 'x'}, 'packs': {'air': 1},"
                           "'game_info': {'starting': 'SPECIAL', 'operation': null, 'country_player1': 'ZZ', "
                           "'options': {'moonwalk': [0.1]},"
                           "'victory': {'condition': [{'by_dusk': 9}]}},"
                           "'board': {'face': 'MOON', 'hexagons': [], 'labels': [{'row': 0, 'col': 0, "
                           "'text': ['a'], 'size': 2}]}}");

  g_assert_cmpstr (scenario->author, ==, "zoe");
  assert_m44_has (scenario, "meta_data",
                  "{'author': {'id': 7, 'login': 'zoe'}, 'status': 'PUBLIC', 'software': 'x'}");
  assert_m44_has (scenario, "packs", "{'air': 1}");
  assert_m44_has (scenario, "game_info/starting", "'SPECIAL'");
  assert_m44_has (scenario, "game_info/operation", "null");
  assert_m44_has (scenario, "game_info/country_player1", "'ZZ'");
  assert_m44_has (scenario, "game_info/options", "{'moonwalk': [0.1]}");
  assert_m44_has (scenario, "game_info/victory", "{'condition': [{'by_dusk': 9}]}");
  assert_m44_has (scenario, "board/face", "'MOON'");
  assert_m44_has (scenario, "board/labels", "[{'row': 0, 'col': 0, 'text': ['a'], 'size': 2}]");
}

static void
test_edits_to_a_hex_win (void)
{
  g_autoptr (StScenario) scenario = read_through_native (
      M44_G5 ("'terrain': {'name': 'curve', 'orientation': 7, 'depth': 2},"
              "'unit': {'name': 'inf2us', 'behavior': 'FRENCH_RESISTANCE', 'equipment': 'kite'},"
              "'tags': [{'name': 'medal2', 'behavior': 'PERMANENT_MEDAL_AXIS'}]"));
  StCell *cell = st_scenario_edit_cell (scenario, st_test_hex ("G5"));

  cell->pieces[ST_LAYER_TILE].edges = st_edges_rotate (cell->pieces[ST_LAYER_TILE].edges, 1);
  cell->unit.kind = g_intern_string ("special-forces");
  g_array_index (scenario->objectives, StObjective, 0).terms.permanent = FALSE;
  assert_m44_has (scenario, HEXAGONS,
                  ON_G5 ("'terrain': {'name': 'curve', 'orientation': 2, 'depth': 2},"
                         "'unit': {'name': 'inf2us', 'equipment': 'kite'}, 'tags': [{'name': 'medal2'}]"));
}

static void
test_edits_to_settings_win (void)
{
  g_autoptr (StScenario) scenario =
      read_through_native ("{'game_info': {'starting': 'SPECIAL', 'date_begin': '1944-06-06', 'options': "
                           "{'airdrop': {'side': 'ALLIES',"
                           "'center': 'G5 (the mill)', 'unit': {'name': 'infbrit'}}}}, 'board': {}, 'text': "
                           "{'en': {'sdate': 'June'}}}");
  StRuleEntry *drop = &g_array_index (scenario->rules, StRuleEntry, 0);

  assert_m44_has (scenario, "game_info/options/airdrop/center", "'G5 (the mill)'");
  assert_m44_has (scenario, "game_info/options/airdrop/unit/name", "'infbrit'");
  assert_m44_has (scenario, "text/en/sdate", "'June'");

  scenario->first = ST_SIDE_ALLIES;
  scenario->date = g_intern_string ("1944-12-16");
  drop->params = st_pairs_with (st_pairs_with (drop->params, "aim", "A1"), "side", "axis");
  assert_m44_has (scenario, "game_info/starting", "'PLAYER2'");
  assert_m44_has (scenario, "game_info/options/airdrop/center", "'A1'");
  assert_m44_has (scenario, "game_info/options/airdrop/unit/name", "'infger'");
  assert_m44_has (scenario, "text/en/sdate", NULL);

  g_array_set_size (scenario->rules, 0);
  assert_m44_has (scenario, "game_info/options", NULL);
}

static void
test_implied_option (void)
{
  g_autoptr (StScenario) scenario = read_through_native (M44_G5 ("'unit': {'name': 'infbrit'}"));
  g_autoptr (StScenario) refused = read_through_native (M44 (
      "'options': {'british_commonwealth': false}", "{'row': 0, 'col': 0, 'unit': {'name': 'infbrit'}}"));

  g_assert_cmpuint (refused->rules->len, ==, 0);
  g_assert_cmpuint (scenario->rules->len, ==, 1);
  assert_m44_has (scenario, OPTIONS, NULL);
  st_scenario_edit_cell (scenario, st_test_hex ("G5"))->unit.army = NULL;
  assert_m44_has (scenario, OPTIONS, "{'british_commonwealth': true}");
}

static void
test_losses (void)
{
  static const struct
  {
    const char *native, *losses;
  } cases[] = {
    { G5 ("<terrain kind='woods' style='country'/><structure kind='bridge' angle='210'/><unit side='axis' "
          "kind='armor' figures='3'/>"),
      "" },
    { G5 ("<terrain kind='hill'><override enter='none'/></terrain>"), "" },
    { NATIVE ("<board/><victory><objective for='axis' hexes='G5'/><objective for='axis' hexes='G5 H5'/>"
              "<objective for='both' hexes='A1' sudden-death='true'/></victory>"),
      "" },
    { NATIVE ("<board flank-lines='c i'/>"), "The flank lines go back to where the board prints them." },
    { G5 ("<terrain kind='river' edges='e ne'/>"),
      "No real tile has the shape or angle drawn at G5; the nearest is used." },
    { G5 ("<terrain kind='woods' style='pacific'/>"),
      "No real tile has the look chosen at G5; another is used." },
    { G5 ("<terrain kind='woods'><override sight='wall'/></terrain>"),
      "The terrain at G5 loses its own properties." },
    { G5 ("<unit side='axis' kind='armor'><override medals='3'/></unit>"),
      "Units lose their own properties at G5." },
    { G5 ("<unit side='axis' kind='armor' badge='letters:#204080:21'/>"), "Units lose their badges at G5." },
    { NATIVE ("<board/><victory><exit for='axis' hexes='A1' medals='2'/></victory>"),
      "The exit at A1 gives one medal for each unit." },
    { NATIVE ("<board/><victory><objective for='axis' hexes='G5'/><objective for='axis' hexes='G5' "
              "medals='2'/></victory>"),
      "An objective at G5 is left out, since a hex holds only one medal of each nation." },
    { NATIVE ("<board/><rules><rule name='eclipse'/></rules><revisions><revision "
              "name='a'><board/></revision></revisions>"),
      "The special rule “eclipse” is left out; describe it in the briefing.|1 revision is left out." },
    { NATIVE ("<board/><rules><rule name='paradrop'/><rule name='paradrop' side='axis'/></rules>"),
      "A further use of the special rule “Paradrop” is left out; describe it in the briefing." },
    { RULES (
          "<rule name='blow-bridges' method='card' medals='2'/><rule name='trigger'/><rule name='trigger'/>"),
      "The special rule “Blowing bridges” loses its settings “Method” and “Medals for each”; describe them "
      "in "
      "the briefing.|2 triggers are left out; describe them in the briefing." },
    { NATIVE (
          "<board><hex at='G5'><marker kind='boat'/><unit side='axis' kind='infantry' army='japan'/></hex>"
          "</board><rules><rule name='japanese-army'/><rule name='boats'/></rules>"),
      "" },
    { G5 ("<unit side='axis' kind='infantry' army='japan'/>"),
      "The special rule “Imperial Japanese Army” is off here, but in a .m44 file the pieces switch it on." },
    { NATIVE ("<board/><victory><exit for='axis' hexes='A1'/></victory><rules><rule name='exits'/></rules>"),
      "The special rule “Exits” is left out; describe it in the briefing." },
    { NATIVE ("<board face='flooded'/>"),
      "The board’s face “Flooded” becomes “Countryside”; describe it in the briefing." },
    { G5 ("<terrain kind='fish-pond'/><marker kind='smoke'/><unit side='axis' kind='assault-tank' "
          "army='finland'/>"),
      "“Fish pond” at G5 becomes “Rice paddy”.|“Smoke” at G5 is left out, since the format has no such "
      "piece.|“Assault tank” at G5 becomes “Flame tank”.|Units at G5 are no longer marked as those of "
      "Finland." },
    { G5 ("<structure kind='rail-bridge'/><unit side='axis' kind='supply-train'/>"),
      "No real tile has the shape or angle drawn at G5; the nearest is used.|“Supply train” at G5 is left "
      "out, "
      "since the format has no place for it there." },
    { G5 ("<unit side='axis' kind='destroyer' figures='2'/>"),
      "“Destroyer” at G5 goes back to its usual strength." },
    { G5 ("<unit side='axis' kind='mortar-early'/>"),
      "“Mortar, early war” at G5 becomes “Mortar, late war”, since the date sets the era of weapons." },
    { VICTORY ("<objective for='axis' hexes='G5' hold='turn-end' compulsory='true' only='armor'/>"
               "<exit for='axis' hexes='A1' only='armor'/>"),
      "The objective at G5 is no longer judged at the end of the turn.|The objective at G5 is no longer "
      "compulsory.|The objective at G5 can be held by any unit.|The exit at A1 can be used by any unit." },
    { NATIVE ("<board columns='9' rows='7'/>"),
      "A .m44 file holds only a standard, Breakthrough or Overlord board, and this one is 9 by 7 hexes." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = read_scenario (cases[i].native);
      g_auto (GStrv) losses = st_scenario_list_m44_losses (scenario, st_test_catalogue ());
      g_autofree char *joined = g_strjoinv ("|", losses);

      g_assert_cmpstr (joined, ==, cases[i].losses);
    }
}

void
add_m44_writing_tests (void)
{
  g_test_add_func ("/formats/m44/write/form", test_form);
  g_test_add_func ("/formats/m44/write/spellings", test_spellings);
  g_test_add_func ("/formats/m44/write/water-tiles", test_water_tiles);
  g_test_add_func ("/formats/m44/write/painted-water", test_painted_water);
  g_test_add_func ("/formats/m44/write/losses", test_losses);
  g_test_add_func ("/formats/m44/write/implied-option", test_implied_option);
  g_test_add_func ("/formats/m44/kept/hexes", test_hexes_come_back_whole);
  g_test_add_func ("/formats/m44/kept/header", test_header_comes_back_whole);
  g_test_add_func ("/formats/m44/kept/edits-to-a-hex-win", test_edits_to_a_hex_win);
  g_test_add_func ("/formats/m44/kept/edits-to-settings-win", test_edits_to_settings_win);
}
