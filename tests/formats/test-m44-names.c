/* Every name that the .m44 format has is played, and comes back as it was. */
#include "st-format-test.h"

#include "st-compile.h"

#define TILES                                                                                                \
  "woods wforest palmtrees pjungle hedgerow price marshes wmarshes oasis hills dhill whill whillforest "     \
  "whillvillage mountain dridge descarpment pcave pmcave highground wadi wcurve ravine cravine wravine "     \
  "ptrenches wtrenches buildings bled pvillage wvillage wruins church wchurch cemetery fortress wcastle "    \
  "factory wfactory barracks camp depot powerplant radar lighthouse phospital pheadquarter dcamp river "     \
  "curve riverFL riverFR riverY pond pmouth wriver wcurved wriverFR lakeA lakeB lakeC dam coast "            \
  "coastcurve pbeach beach ppier road roadcurve roadFL roadFR roadX roadY droad droadcurve droadFL "         \
  "droadFR droadX wroad wroadcurve wroadFL wroadFR wroadX wroadY hillroad hillcurve rail railcurve railFL "  \
  "railFR railX wrail wrailcurve wrailFR station railroad wrailroad airfield cairfield dairfield "           \
  "pairfield wairfield airfieldX dairfieldX pairfieldX"
#define STRUCTURES                                                                                           \
  "bunker casemate wbunker dbunker pbunker bridge wbridge pbridge brkbridge pontoon wpontoon railbridge "    \
  "wrailbridge ford roadblock droadblock wroadblock dragonteeth abatis pdestroyer pcarrier barge loco wagon"
#define TAGS                                                                                                 \
  "medal0 medal1 medal2 medal4 medal5 medal6 medal7 tag1 tag3 tag4 tag5 tag9 tag10 tag11 tag12 tag13 tag14 " \
  "tag15"
#define ARMIES "us brit ru ger jp"

/* Whether @found has all that @wanted has. */
static gboolean
includes (JsonNode *found, JsonNode *wanted)
{
  g_autoptr (GList) keys = NULL;
  JsonArray *items = st_json_as_array (wanted);

  if (st_json_as_object (found) != NULL && st_json_as_object (wanted) != NULL)
    keys = json_object_get_members (json_node_get_object (wanted));
  else if (items == NULL || st_json_as_array (found) == NULL
           || json_array_get_length (items) != json_array_get_length (json_node_get_array (found)))
    return found != NULL && json_node_equal (found, wanted);

  for (const GList *key = keys; key != NULL; key = key->next)
    if (!includes (json_object_get_member (json_node_get_object (found), key->data),
                   json_object_get_member (json_node_get_object (wanted), key->data)))
      return FALSE;
  for (guint i = 0; items != NULL && i < json_array_get_length (items); i++)
    if (!includes (json_array_get_element (json_node_get_array (found), i),
                   json_array_get_element (items, i)))
      return FALSE;
  return TRUE;
}

/* Returns the scenario, once it is seen to have no unknown piece or word and to be exported whole. */
static StScenario *
read_played (const char *m44)
{
  StScenario *scenario = read_scenario (m44);
  g_auto (GStrv) unplayed = st_scenario_list_unplayed (scenario, st_test_catalogue ());
  g_auto (GStrv) losses = st_scenario_list_m44_losses (scenario, st_test_catalogue ());
  g_autoptr (GBytes) bytes = write_m44 (scenario);
  g_autofree char *written = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *stated = dup_quoted (m44);
  g_autoptr (JsonNode) found = st_json_parse_value (written);
  g_autoptr (JsonNode) wanted = st_json_parse_value (stated);

  g_test_message ("%s", m44);
  g_assert_cmpstr (unplayed[0], ==, NULL);
  g_assert_cmpstr (losses[0], ==, NULL);
  if (!includes (found, wanted))
    g_assert_cmpstr (written, ==, stated);
  return scenario;
}

/* Puts each of @words in the place of the * in @pattern. */
static void
assert_each_is_on_the_board (const char *pattern, const char *words)
{
  g_auto (GStrv) names = st_split_words (words);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GString) m44 = g_string_new (pattern);
      g_autoptr (StScenario) scenario = NULL;
      g_autoptr (StSetup) setup = NULL;
      gboolean found;

      g_string_replace (m44, "*", names[i], 0);
      scenario = read_played (m44->str);
      setup = st_scenario_compile (scenario, st_test_catalogue ());
      found = setup->units->len + setup->objectives->len > 0;
      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        found |=
            setup->hexes[st_board_hex_id (&setup->board, st_test_hex ("G5"))].pieces[slot] != ST_NO_PIECE;
      g_assert_true (found);
    }
}

static void
test_pieces (void)
{
  assert_each_is_on_the_board (M44_G5 ("'terrain': {'name': '*'}"), TILES);
  assert_each_is_on_the_board (M44_G5 ("'rect_terrain': {'name': '*', 'orientation': 2}"), STRUCTURES);
  assert_each_is_on_the_board (M44_G5 ("'obstacle': {'name': '*'}"), "sand wire hedgehog");
  assert_each_is_on_the_board (M44_G5 ("'tags': [{'name': '*'}]"), TAGS);
}

static void
test_behaviors (void)
{
  assert_each_is_on_the_board (M44_G5 ("'terrain': {'name': 'hills', 'behavior': '*'}"),
                               "HILL BLUFF CLIFF STEEP_HILL IMPASSABLE_HILL IMPASSABLE_BLOCKING_HILL");
  assert_each_is_on_the_board (M44_G5 ("'terrain': {'name': 'mountain', 'behavior': '*'}"),
                               "MOUNTAIN IMPASSABLE_HILL IMPASSABLE_BLOCKING_HILL");
  assert_each_is_on_the_board (M44_G5 ("'terrain': {'name': 'curve', 'behavior': '*'}"),
                               "FORD FORDABLE_STREAM WIDE_RIVER");
  assert_each_is_on_the_board (M44_G5 ("'terrain': {'name': 'dcamp', 'behavior': '*'}"),
                               "OASIS_RECOVERY HEADQUARTER");
  assert_each_is_on_the_board (M44_G5 ("'rect_terrain': {'name': 'wbridge', 'behavior': '*'}"),
                               "BRIDGE_SECTION CAN_BE_BLOWN");
  assert_each_is_on_the_board (M44_G5 ("'obstacle': {'name': 'sand', 'behavior': '*'}"), "SEAWALL");
  assert_each_is_on_the_board (M44_G5 ("'tags': [{'name': 'tag3', 'behavior': '*', 'side': 'AXIS'}]"),
                               "MINE_FIELD DECOY_MEDAL_MINE_FIELD");
  assert_each_is_on_the_board (M44_G5 ("'tags': [{'name': 'tag1', 'behavior': '*'}]"), "IS_WITTMANN");
  assert_each_is_on_the_board (M44_G5 ("'tags': [{'name': 'medal0', 'behavior': '*'}]"),
                               "PERMANENT_MEDAL_ALLIES PERMANENT_MEDAL_AXIS HEX_MAJORITY_MEDAL");
  assert_each_is_on_the_board (M44_G5 ("'tags': [{'name': 'medal0', 'medal': {'*': true}}]"),
                               "permanent majority turn_start last_to_occupy sole_control any_hex");
}

static void
test_units (void)
{
  static const char *const stems[] = { "inf", "inf2", "tank", "tank2", "gun", "veh" };

  for (gsize i = 0; i < G_N_ELEMENTS (stems); i++)
    {
      g_autofree char *of_army = g_strdup_printf (M44_G5 ("'unit': {'name': '%s*'}"), stems[i]);
      g_autofree char *badged =
          g_strdup_printf (M44_G5 ("'unit': {'name': '%sus', 'badge': 'badge*'}"), stems[i]);
      g_autoptr (GString) numbers = g_string_new (NULL);

      for (guint number = 1; number <= 50; number += number == 10 ? 2 : 1)
        g_string_append_printf (numbers, " %u", number);
      assert_each_is_on_the_board (of_army, ARMIES);
      assert_each_is_on_the_board (badged, numbers->str);
    }
  assert_each_is_on_the_board (M44_G5 ("'unit': {'name': 'inf2us', 'behavior': '*'}"),
                               "FRENCH_RESISTANCE ARMOR_MOVE_TWO ELITE_ARMOR_MOVE_TWO GERMAN_2VICTANK "
                               "CAN_IGNORE_ONE_FLAG CANNOT_EXIT");
  assert_each_is_on_the_board (M44_G5 ("'unit': {'name': 'infus', 'equipment': '*'}"),
                               "boat motorized wittmann");
}

static void
test_faces_and_countries (void)
{
  g_auto (GStrv) faces = st_split_words ("COUNTRY WINTER DESERT BEACH");
  g_auto (GStrv) countries = st_split_words ("DE US GB CA FR RU JP IT RO FI SK NL PL");

  for (guint i = 0; countries[i] != NULL; i++)
    {
      g_autofree char *m44 =
          g_strdup_printf ("{'game_info': {'country_player1': '%s'}, 'board': {'face': '%s'}}", countries[i],
                           faces[i % g_strv_length (faces)]);
      g_autoptr (StScenario) scenario = read_played (m44);

      g_assert_nonnull (st_catalogue_find (st_test_catalogue (), ST_SORT_FACE, scenario->face));
      g_assert_nonnull (
          st_catalogue_find (st_test_catalogue (), ST_SORT_NATION, scenario->forces[ST_SIDE_AXIS].nation));
    }
}

static void
test_options (void)
{
  static const struct
  {
    const char *options, *rules;
  } cases[] = {
    { "'blitz_rules': true", "<rule name='blitz' side='axis'" },
    { "'partial_blitz_rules': 'all'", "<rule name='slow-armor' side='both'/>" },
    { "'air_strikes_rules': 'AXIS'", "<rule name='air-strikes' side='axis'" },
    { "'hill317': ['G5', 'f4']", "<rule name='viewpoint' side='allies' card='air-power' hexes='G5 f4'/>" },
    { "'russian_commissar_rule': 'ALLIES'", "<rule name='commissar' side='allies'/>" },
    { "'british_commonwealth': true", "<rule name='commonwealth' side='allies' units=''/>" },
    { "'gung_ho': true", "<rule name='marines' side='allies'/>" },
    { "'italy_royal_army': true", "<rule name='italian-army' side='axis'" },
    { "'italy_high_command': true", "<rule name='italian-high-command' side='axis'" },
    { "'north_african_desert_rules': true", "<rule name='desert'/>" },
    { "'night_visibility_rules': true", "<rule name='night' side='allies'" },
    { "'night_visibility_reverse_rule': true, 'night_visibility_team_turn': 'AXIS'",
      "<rule name='nightfall' side='axis' card='one-order'/>" },
    { "'deck_name': 'AIR_POWER_AS_ARTILLERY_BOMBARD_DECK'", "<rule name='air-power-as-bombard' side='both'" },
    { "'deck_reshuffling': false", "<rule name='no-reshuffle' side='axis'/>" },
    { "'mine_deck_name': 'PACIFIC'", "mine_deck_name" },
    { "'airdrop': {'side': 'ALLIES', 'nbr_units': [1, 1], 'nbr_drops': 2, 'behavior': 'ONE_AT_TIME', 'unit': "
      "{'name': 'inf2ru', 'badge': 'badge25', 'behavior': 'CANNOT_BE_ACTIVATED_TILL_TURN', 'turn': 1}}",
      "unit='special-forces' units='1' drops='2' scatter='4' aim='' must-aim='false' wait='true'" },
    { "'airdrop2': {'side': 'AXIS', 'option': 'NEED_FULL_DAY_VISIBILITY', 'nbr_units': 3}",
      "<rule name='later-paradrop' side='axis' unit='infantry' units='3'" },
    { "'armor_breakthrough_rules': {'ALLIES': {'name': 'tankus', 'nbr_units': 3}, "
      "'AXIS': {'name': 'tank2ger', 'nbr_units': 1, 'behavior': 'CANNOT_EXIT'}}",
      "side='allies' unit='armor' units='3' may-exit='true'/>\n    <rule name='armor-breakthrough' "
      "side='axis' "
      "unit='elite-armor' units='1' may-exit='false'/>" },
    { "'supply_train_rules': {'side': 'AXIS', 'unit': {'name': 'tankger'}, 'nbr_units': [2, 2]}",
      "<rule name='supply-train' side='axis' unit='armor' units='2'/>" },
    { "'smoke_screen': {'side': 'AXIS'}", "<rule name='smoke-screen' side='axis'" },
    { "'blowbridge_opt2': {'side': 'ALLIES', 'option': 'NEED_NEIGHBOUR_UNIT'}",
      "<rule name='blow-bridges' side='allies' method='roll' hexes='' needs-unit='true'" },
    { "'infantry_exit_counts_2': true", "<rule name='double-infantry-exit'/>" },
    { "'must_have_unit_exit': {'side': 'AXIS', 'min_nbr_units': 2}",
      "<rule name='exit-required' side='axis' units='2'" },
    { "'empty_section_medals': {'side': 'AXIS', 'count_for': 2, 'sections': [0, 2]}",
      "<rule name='cleared-section' side='axis' medals='2' left='true' center='false' right='true'/>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *m44 = g_strdup_printf (M44 ("'options': {%s}", ""), cases[i].options);
      g_autoptr (StScenario) scenario = read_played (m44);

      assert_native_has (scenario, cases[i].rules);
    }
}

/* A rule has an option and is written there, or the author is told. */
static void
test_no_rule_goes_unsaid (void)
{
  for (guint i = 0; i < st_rule_count (); i++)
    {
      const StRule *rule = st_rule_at (i);
      g_autofree char *native = g_strdup_printf (
          "<scenario version='1'><board/><rules><rule name='%s'/></rules></scenario>", rule->name);
      g_autoptr (StScenario) scenario = read_scenario (native);
      g_autoptr (GBytes) bytes = write_m44 (scenario);
      g_autoptr (StScenario) reread = read_bytes (bytes);
      g_auto (GStrv) losses = st_scenario_list_m44_losses (scenario, st_test_catalogue ());

      g_test_message ("%s", rule->name);
      g_assert_cmpuint (reread->rules->len + g_strv_length (losses), ==, 1);
    }
}

void
add_m44_name_tests (void)
{
  g_test_add_func ("/formats/m44/names/pieces", test_pieces);
  g_test_add_func ("/formats/m44/names/behaviors", test_behaviors);
  g_test_add_func ("/formats/m44/names/units", test_units);
  g_test_add_func ("/formats/m44/names/faces-and-countries", test_faces_and_countries);
  g_test_add_func ("/formats/m44/names/options", test_options);
  g_test_add_func ("/formats/m44/names/no-rule-goes-unsaid", test_no_rule_goes_unsaid);
}
