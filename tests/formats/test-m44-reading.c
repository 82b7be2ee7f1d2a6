/* What a .m44 file means is asserted through the native form, which shows every field. */
#include "st-format-test.h"

#define TERRAIN(members) M44_G5 ("'terrain': {" members "}")
#define STRUCTURE(members) M44_G5 ("'rect_terrain': {" members "}")
#define UNIT(members) M44_G5 ("'unit': {" members "}")
#define TAG(members) M44_G5 ("'tags': [{" members "}]")

typedef struct
{
  const char *m44, *native;
} Reading;

static const Reading pieces[] = {
  { TERRAIN ("'name': 'woods'"), "<hex at='G5'><terrain kind='woods'/></hex>" },
  { TERRAIN ("'name': 'wforest'"), "<terrain kind='woods' style='winter'/>" },
  { TERRAIN ("'name': 'river'"), "<terrain kind='river' edges='e w'/>" },
  { TERRAIN ("'name': 'river', 'orientation': 2"), "<terrain kind='river' edges='ne sw'/>" },
  { TERRAIN ("'name': 'curve', 'orientation': '4'"), "<terrain kind='river' edges='nw sw'/>" },
  { TERRAIN ("'name': 'curve', 'orientation': 8"), "<terrain kind='river' edges='e nw'>" },
  { TERRAIN ("'name': 'roadFR', 'orientation': 3"), "<terrain kind='road' edges='ne nw se'/>" },
  { TERRAIN ("'name': 'railroad'"), "<terrain kind='level-crossing' edges='ne sw' other-edges='e w'/>" },
  { TERRAIN ("'name': 'hills', 'behavior': 'CLIFF', 'orientation': 1"), "<terrain kind='cliff'/>" },
  { TERRAIN ("'name': 'dhill', 'behavior': 'IMPASSABLE_HILL'"),
    "<terrain kind='impassable-hill' style='desert'/>" },
  { TERRAIN ("'name': 'woods', 'behavior': 'IMPASSABLE_HILL'"),
    "<terrain kind='woods'><override enter='none'/></terrain>" },
  { TERRAIN ("'name': 'hills', 'behavior': 'IMPASSABLE_BLOCKING_HILL'"),
    "<override enter='none' sight='wall'/></terrain>" },
  { TERRAIN ("'name': 'volcano', 'orientation': 3"),
    "<terrain kind='volcano'><m44 key='orientation'>3</m44></terrain>" },
  { TERRAIN ("'name': 'Woods'"), "<terrain kind='m44:Woods'/>" },
  { TERRAIN ("'name': 'wire', 'orientation': 2"), "<hex at='G5'><obstacle kind='wire' angle='180'/></hex>" },
  { STRUCTURE ("'name': 'bridge', 'orientation': 5"), "<structure kind='bridge' angle='120'/>" },
  { STRUCTURE ("'name': 'railbridge', 'orientation': 3"), "<structure kind='rail-bridge' angle='30'/>" },
  { STRUCTURE ("'name': 'bunker', 'original_owner': 'axis'"), "<structure kind='bunker' owner='axis'/>" },
  { M44_G5 ("'obstacle': {'name': 'sand', 'behavior': 'SEAWALL', 'orientation': 2}"),
    "<obstacle kind='sea-wall' angle='180'/>" },
  { "{'board': {'face': 'winter', 'hexagons': [{'row': 0, 'col': 0, 'terrain': {'name': 'whill'}}]}}",
    "<hex at='A9'><terrain kind='hill'/></hex>" },
  { TERRAIN ("'name': 'oasis', 'behavior': 'OASIS_RECOVERY'"), "<override recovery='hand'/></terrain>" },
  { TERRAIN ("'name': 'buildings', 'behavior': 'HEADQUARTER'"), "<rule name='headquarters-capture'" },
  { TERRAIN ("'name': 'river', 'behavior': 'FORD', 'properties': {'isImpassable': {'AXIS': true, 'ALLIES': "
             "[2, 3]}}"),
    "kind='fordable-river' edges='e w'><override allies-enter='infantry' axis-enter='none'/></terrain>" },
  { STRUCTURE ("'name': 'pontoon', 'behavior': 'CAN_BE_BLOWN', 'behavior2': 'ONE_MEDAL_IF_BLOWN'"),
    "<override blowable='true' medals='1'/></structure>" },
  { TAG ("'name': 'tag3', 'behavior': 'MINE_FIELD', 'side': 'AXIS'"),
    "<marker kind='minefield' owner='axis'/>" },
  { TAG ("'name': 'tag3', 'behavior': 'DECOY_MEDAL_MINE_FIELD', 'side': 'ALLIES'"),
    "<marker kind='minefield' owner='allies'><override medals='1'/></marker>" },
  { NULL, NULL },
};

#define TRAIN(wagon)                                                                                         \
  M44 ("", "{'row': 4, 'col': 12, 'rect_terrain': {'name': 'loco'}},"                                        \
           "{'row': 4, 'col': 14, 'rect_terrain': {'name': 'wagon'}" wagon "}")

static const Reading vessels[] = {
  { STRUCTURE ("'name': 'pdestroyer'"), "<hex at='G5'><unit side='allies' kind='destroyer'/></hex>" },
  { M44 ("'side_player2': 'AXIS'", "{'row': 4, 'col': 12, 'terrain': {'name': 'pcarrier'}}"),
    "<hex at='G5'><unit side='axis' kind='carrier'/></hex>" },
  { STRUCTURE ("'name': 'loco', 'original_owner': 'AXIS'"), "<unit side='axis' kind='supply-train'/>" },
  { M44_G5 ("'rect_terrain': {'name': 'barge'}, 'unit': {'name': 'tankus'}"),
    "<marker kind='landing-craft'/><unit side='allies' kind='armor'/>" },
  { UNIT ("'name': 'infus', 'equipment': 'boat'"),
    "<marker kind='boat'/><unit side='allies' kind='infantry'/>" },
  { TRAIN (""), "kind='supply-train'/></hex>\n    <hex at='H5'><marker kind='wagon'/></hex>" },
  { TRAIN (", 'unit': {'name': 'gunru'}"),
    "kind='armored-train' army='soviet-union'/></hex>\n    <hex at='H5'><marker kind='wagon'/></hex>" },
  { TRAIN (", 'unit': {'name': 'gunger', 'nbr_units': 1}"), "<unit side='axis' kind='armored-train'>" },
  { NULL, NULL },
};

#define WITH_UNIT(info, members) M44 (info, "{'row': 4, 'col': 12, 'unit': {" members "}}")

static const Reading nations[] = {
  { UNIT ("'name': 'infjp'"), "<rule name='japanese-army' side='axis' units='nation:japan'/>" },
  { WITH_UNIT ("'country_player2': 'CA'", "'name': 'tankbrit'"),
    "<rule name='commonwealth' side='allies' units='nation:britain'" },
  { WITH_UNIT ("'options': {'italy_royal_army': true}", "'name': 'infger', 'badge': 'badge38'"),
    "<rule name='italian-army' side='axis' units='nation:italy'/>" },
  { M44 ("'country_player1': 'us', 'options': {'gung_ho': true}", ""), "<rule name='marines' side='axis'/>" },
  { NULL, NULL },
};

static const Reading units[] = {
  { UNIT ("'name': 'infger'"), "<unit side='axis' kind='infantry'/>" },
  { UNIT ("'name': 'tankru', 'nbr_units': '2'"),
    "<unit side='allies' kind='armor' figures='2' army='soviet-union'/>" },
  { UNIT ("'name': 'tank2jp', 'nbr_units': 4"), "<unit side='axis' kind='elite-armor' army='japan'/>" },
  { UNIT ("'name': 'inf2us', 'badge': 'badge1'"),
    "<unit side='allies' kind='special-forces' badge='airborne'/>" },
  { UNIT ("'name': 'inf2us', 'badge': 'badge3'"), "<unit side='allies' kind='resistance'>" },
  { UNIT ("'name': 'inf2us', 'nbr_units': 3"), "<unit side='allies' kind='resistance'>" },
  { UNIT ("'name': 'inf2ger', 'behavior': 'FRENCH_RESISTANCE'"), "<unit side='axis' kind='resistance'>" },
  { UNIT ("'name': 'inf2brit', 'badge': 'badge3'"),
    "kind='special-forces' badge='resistance' army='britain'/>" },
  { UNIT ("'name': 'inf2us', 'nbr_units': 3, 'badge': 'badge2'"),
    "kind='special-forces' figures='3' badge='rangers'/>" },
  { UNIT ("'name': 'infus', 'badge': 'badge99'"), "<unit side='allies' kind='infantry' badge='badge99'/>" },
  { UNIT ("'name': 'tankger', 'behavior': 'ARMOR_MOVE_TWO'"), "<override fight-move='2' move='2'/></unit>" },
  { UNIT ("'name': 'gunger', 'behavior': 'GERMAN_2VICTANK'"),
    "kind='artillery'><override medals='2'/></unit>" },
  { UNIT ("'name': 'infger', 'behavior': 'CAN_IGNORE_ONE_FLAG'"), "<override steady='1'/></unit>" },
  { UNIT ("'name': 'tank2ger', 'nbr_units': 1, 'equipment': 'wittmann', 'behavior': 'CAN_IGNORE_ONE_FLAG'"),
    "kind='tiger'><override steady='1' still='extra-die'/></unit>" },
  { UNIT ("'name': 'tank2ger', 'nbr_units': 1, 'badge': 'badge33'"), "kind='flame-tank' figures='1'/>" },
  { UNIT ("'name': 'tankus', 'behavior': 'CANNOT_EXIT'"), "<override more-traits='no-exit'/></unit>" },
  { WITH_UNIT ("'date_begin': '1942-12-31'", "'name': 'infus', 'badge': 'badge41'"),
    "kind='mortar-early'/>" },
  { WITH_UNIT ("'date_begin': '1943-01-01'", "'name': 'infus', 'badge': 'badge41'"), "kind='mortar-late'/>" },
  { UNIT ("'name': 'plnger'"), "<unit side='axis' kind='aircraft'/>" },
  { UNIT ("'name': 'infit'"), "<unit side='axis' kind='infantry' army='italy'>" },
  { UNIT ("'name': 'dragonger'"), "<unit side='axis' kind='dragon'/>" },
  { NULL, NULL },
};

static const Reading goals[] = {
  { TAG ("'name': 'medal1', 'orientation': 1"), "<objective for='allies' hexes='G5' hold='temporary'/>" },
  { TAG ("'name': 'medal7', 'medal': {'permanent': true}"),
    "<objective for='axis' hexes='G5' hold='permanent' nation='japan'/>" },
  { TAG ("'name': 'medal0', 'group': ['h8', 'g5', 'A1'], 'medal': {'counts_for': 2, 'nbr_hex': '2', "
         "'majority': true}"),
    "<objective for='both' hexes='G5 h8 A1' needed='2' medals='2' hold='majority'/>" },
  { TAG ("'name': 'medal0', 'medal': {'majority': true, 'side': 'AXIS'}"),
    "<objective for='axis' hexes='G5' hold='majority'>" },
  { TAG ("'name': 'medal2', 'behavior': 'PERMANENT_MEDAL_AXIS'"),
    "<objective for='axis' hexes='G5' hold='permanent'>" },
  { TAG ("'name': 'tag5', 'behavior': 'EXIT_MARKER', 'side': 'AXIS', 'group': ['F5', 'G5']"),
    "<exit for='axis' hexes='G5 F5'/>" },
  { TAG ("'name': 'medal0', 'medal': {'majority': true, 'any_hex': true}"),
    "<objective for='allies' hexes='G5' hold='temporary'>" },
  { TAG ("'name': 'tag4'"), "<marker kind=" },
  { M44 ("'victory': {'condition': [{'group_sudden_death': {'side': 'ALLIES', 'number': 2, 'group': ['G9', "
         "'H8']}}]}",
         ""),
    "<objective for='allies' hexes='G9 h8' needed='2' hold='temporary' sudden-death='true'/>" },
  { M44 ("'options': {'airdrop': {'side': 'AXIS', 'unit': {'name': 'inf2ger'}, 'nbr_units': [2, 2, 2], "
         "'range': 3,"
         "'center': 'C7 (Vire 2), f4', 'option2': 'TARGET_DROP_CENTER'}}",
         ""),
    "<rule name='paradrop' side='axis' unit='special-forces' units='2' drops='3' scatter='3' aim='C7 f4' "
    "must-aim='true'" },
  { "{'options': {'airdrop': {'side': 'AXIS'}}, 'board': {'hexagons': []}}",
    "<rule name='paradrop' side='axis'" },
  { NULL, NULL },
};

static const Reading loose_spellings[] = {
  { M44 ("", ""), "<side name='axis' edge='top' cards='4' medals='4' first='true'/>" },
  { M44 ("'side_player1': 'allies', 'starting': 'player2', 'cards_player1': '6', 'victory_player1': 5.0,"
         "'country_player1': 'gb', 'options': [], 'victory': []",
         ""),
    "<side name='allies' edge='top' nation='britain' cards='6' medals='5'/>" },
  { "{'board': {'type': 'brkthru', 'face': 'beach', 'hexagons': {'item': [{'row': '0', 'col': '0', "
    "'terrain': {'name': 'woods'}}]}}}",
    "rows='17' face='beach' flank-lines='d i'>\n    <hex at='A17'>" },
  { M44 ("", "{'row': 4, 'col': 12, 'unit': {'name': 'infus'}, 'tags': [{'name': 'x', 'a': 1}]}, {'row': 0, "
             "'col': 0},"
             "{'col': 12, 'row': 4, 'tags': [{'name': 'x'}], 'unit': null}"),
    "'d i'>\n    <hex at='G5'><marker kind='x'/><unit side='allies' kind='infantry'/></hex>" },
  { M44 ("", "{'row': 4, 'col': 13, 'terrain': {'name': 'woods'}}"), "<hex at='13,4'>" },
  { "{'board': {'hexagons': [], 'labels': [{'row': 0, 'col': 0}, {'row': 0, 'col': 2, 'text': ['']},"
    "{'row': 4, 'col': 12, 'text': ['Hill', ' ', 112]}]}}",
    "'d i'>\n    <hex at='G5'><label>Hill<br/>112</label></hex>\n  </board>" },
  { "{'board': {'hexagons': []}, 'text': {'fr': {'name': 'Gu\\u00e9', 'subtitle': '\\t', 'description': "
    "'a\\r\\nb'}}}",
    "<briefing xml:lang='fr'>\n    <title>Gué</title>\n    <orders>a\nb</orders>" },
  { NULL, NULL },
};

static void
test_readings (gconstpointer data)
{
  for (const Reading *reading = data; reading->m44 != NULL; reading++)
    {
      g_autoptr (StScenario) scenario = read_scenario (reading->m44);
      g_autoptr (GBytes) written = write_m44 (scenario);
      g_autoptr (StScenario) reread = read_bytes (written);

      g_test_message ("%s", reading->m44);
      assert_native_has (scenario, reading->native);
      assert_native_has (reread, reading->native);
    }
}

static void
test_unplayed (void)
{
  static const struct
  {
    const char *m44, *phrases;
  } cases[] = {
    { M44 ("'victory_conditions': [{'standard': []}], 'options': {'moonwalk': false, 'airdrop': {'side': "
           "'AXIS'}}",
           ""),
      "" },
    { TERRAIN ("'name': 'hills', 'behavior': 'HILL'"), "" },
    { UNIT ("'name': 'inf2us', 'behavior': 'FRENCH_RESISTANCE'"), "" },
    { M44 ("'options': {'moonwalk': {'a': 1, 'b': 2}, 'deck_reshuffling': false}", ""),
      "The rule “moonwalk”" },
    { M44 ("'options': {'deck_name': 'TAROT', 'deck_reshuffling': true}", ""), "A changed deck" },
    { "{'packs': {'campaign': 1}, 'board': {'hexagons': [{'row': 0, 'col': 0, 'unit': {'name': 'plnus'}}]}}",
      "The rules of a campaign|Aircraft" },
    { TERRAIN ("'name': 'woods', 'behavior': 'CAN_BE_BLOWN'"), "The rule “CAN_BE_BLOWN”" },
    { M44 ("'options': {'airdrop': {'unit': {'name': 'infus', 'nbr_units': 2, 'behavior': "
           "'CAN_IGNORE_ONE_FLAG'}}}",
           ""),
      "The rule “CAN_IGNORE_ONE_FLAG”|The number of figures in units that arrive" },
    { M44 ("'options': {'airdrop': {'side': 'AXIS', 'range': 500}}", ""), "Paradrop" },
    { M44 ("'options': {'airdrop': {'side': 'AXIS', 'nbr_units': [3, 1]}}", ""),
      "Arrivals of different sizes" },
    { M44 ("'victory': {'condition': [{'by_dusk': {'turn': 9}}]}", ""), "Another victory condition" },
    { M44_G5 ("'terrain': {'name': 'river', 'behavior': 'BOILING'}, 'obstacle': {'name': 'moat'}, 'unit': "
              "{'name': 'dragonus'}"),
      "The rule “BOILING”|The piece “moat”|The unit “dragon”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = read_scenario (cases[i].m44);
      g_auto (GStrv) phrases = st_scenario_list_unplayed (scenario, st_test_catalogue ());
      g_autofree char *joined = g_strjoinv ("|", phrases);

      g_assert_cmpstr (joined, ==, cases[i].phrases);
    }
}

static void
assert_real_file_survives (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (StScenario) scenario = st_scenario_load (file, st_test_catalogue (), NULL, NULL, &error);
  g_autoptr (GBytes) written = NULL;
  g_autoptr (StScenario) reread = NULL;
  g_auto (GStrv) losses = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_assert_no_error (error);
  written = write_m44 (scenario);
  reread = read_bytes (written);
  before = write_native (scenario);
  after = write_native (reread);
  g_assert_cmpstr (after, ==, before);
  losses = st_scenario_list_m44_losses (scenario, st_test_catalogue ());
  g_assert_cmpstr (losses[0], ==, NULL);
}

static void
test_real_files (gconstpointer relative)
{
  g_autofree char *path = st_test_shared_path (relative);
  g_autoptr (GDir) folder = path != NULL ? g_dir_open (path, 0, NULL) : NULL;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      g_test_message ("%s", name);
      assert_real_file_survives (file);
    }
}

void
add_m44_reading_tests (void)
{
  g_test_add_data_func ("/formats/m44/read/pieces", pieces, test_readings);
  g_test_add_data_func ("/formats/m44/read/units", units, test_readings);
  g_test_add_data_func ("/formats/m44/read/vessels", vessels, test_readings);
  g_test_add_data_func ("/formats/m44/read/nations", nations, test_readings);
  g_test_add_data_func ("/formats/m44/read/goals-and-rules", goals, test_readings);
  g_test_add_data_func ("/formats/m44/read/loose-spellings", loose_spellings, test_readings);
  g_test_add_func ("/formats/m44/unplayed", test_unplayed);
  g_test_add_data_func ("/formats/m44/real/originals", "corpus/originals", test_real_files);
  g_test_add_data_func ("/formats/m44/real/published", "corpus/published", test_real_files);
}
