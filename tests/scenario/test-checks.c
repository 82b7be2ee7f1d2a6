#include "st-checks.h"
#include "st-scenario-file.h"
#include "st-sketch.h"

#define MOAT "river F5-f6-g6-H5-g4-f4-F5; "
#define SHORT_GAME "medals axis 2; medals allies 2; "

typedef struct
{
  const char *script;
  const char *key; /* of the only finding */
  StLevel level;
  const char *hexes;   /* or NULL for any */
  const char *message; /* in which * is any text */
  const char *fix;     /* after which there is no finding; or NULL */
} Fault;

static GPtrArray *
check (const StScenario *scenario)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());

  return st_scenario_check (scenario, setup);
}

static void
assert_keys (const StScenario *scenario, const char *expected)
{
  g_autoptr (GPtrArray) findings = check (scenario);
  g_autoptr (GString) keys = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    g_string_append_printf (keys, "%s%s", i > 0 ? " " : "", ((const StFinding *) findings->pdata[i])->key);
  g_assert_cmpstr (keys->str, ==, expected);
}

static void
assert_fault (StScenario *scenario, const Fault *fault)
{
  g_autoptr (GPtrArray) findings = check (scenario);
  const StFinding *finding;

  g_test_message ("%s", fault->message);
  assert_keys (scenario, fault->key);

  finding = findings->pdata[0];
  g_assert_true (g_str_has_prefix (finding->key, finding->code));
  g_assert_cmpint (finding->level, ==, fault->level);
  if (!g_pattern_match_simple (fault->message, finding->message))
    g_assert_cmpstr (finding->message, ==, fault->message);
  g_assert_cmpstr (finding->fix_label, ==, fault->fix);
  if (fault->hexes != NULL)
    st_sketch_assert_hexes (scenario, finding->hexes, fault->hexes);

  if (fault->fix != NULL)
    {
      st_finding_apply_fix (finding, scenario);
      assert_keys (scenario, "");
    }
}

static void
test_faults (void)
{
  static const Fault faults[] = {
    { ST_SKIRMISH "figures 7 B3", "unit-size@B3", ST_LEVEL_ERROR, "B3",
      "The Allied infantry at B3 has 7 figures, but its kind has 1 to 4.", "Use 4 figures" },
    { ST_SKIRMISH "axis armor B7; figures 0 B7", "unit-size@B7", ST_LEVEL_ERROR, "B7",
      "The Axis armor at B7 has 0 figures, but its kind has 1 to 4.", "Use 3 figures" },
    { ST_SKIRMISH "river B3", "unit-terrain@B3", ST_LEVEL_WARNING, "B3",
      "The Allied infantry at B3 starts in the river, which it could not enter.", "Move to b2" },
    { ST_SKIRMISH "axis armor B7; bunker B7", "unit-terrain@B7", ST_LEVEL_WARNING, "B7",
      "The Axis armor at B7 starts in the bunker, which it could not enter.", "Move to a8" },
    { "axis infantry B7 G7 L7; medals allies 3", "no-units:allies", ST_LEVEL_ERROR, "",
      "The Allies have no unit on the board, and none to arrive.", NULL },
    { SHORT_GAME "axis infantry B7 G7 L7; allies infantry A3 B3", "flank-empty:allies", ST_LEVEL_WARNING,
      NULL,
      "Every Allied unit stands on the Allies’ left. At the start, 24 of the 60 cards (40%) order nothing.",
      NULL },
    { SHORT_GAME "axis infantry B7 G7; allies infantry B3 G3 L3", "flank-empty:axis:left", ST_LEVEL_HINT,
      NULL, "The Axis has no unit on its left. At the start, 11 of the 60 cards (18%) order nothing.", NULL },
    { ST_SKIRMISH "cards axis 0", "hand-size:axis", ST_LEVEL_ERROR, "",
      "The Axis is dealt no command card, so it can give no order.", "Deal 5 cards" },
    { ST_SKIRMISH "cards axis 40; cards allies 21", "hand-size", ST_LEVEL_ERROR, "",
      "The hands need 61 cards, 21 for the Allies and 40 for the Axis, but the deck has 60.",
      "Deal at most 5 cards" },
    { ST_SKIRMISH "cards allies 55; rule growing-hand side axis cards 6", "hand-size", ST_LEVEL_ERROR, "",
      "The hands need 61 cards, 55 for the Allies and 6 for the Axis, but the deck has 60.",
      "Deal at most 5 cards" },
    { ST_SKIRMISH "medal allies G5; medals allies 8", "medals-unreachable:allies", ST_LEVEL_ERROR, "",
      "The Allies need 8 medals but can win only 7: 6 enemy units and 1 objective.", "Play to 7 medals" },
    { ST_SKIRMISH "medal allies G5; exit axis A1; medals axis 13", "medals-unreachable:axis", ST_LEVEL_ERROR,
      "", "The Axis needs 13 medals but can win only 12: 6 enemy units and 6 by exits.",
      "Play to 12 medals" },
    { ST_SKIRMISH MOAT "medal allies G5", "objective-unreachable:medal@G5", ST_LEVEL_WARNING, "G5",
      "No Allied unit has a path to the objective at G5.", "Add a bridge at f6" },
    { ST_SKIRMISH "river G5; medal both G5", "objective-unreachable:medal@G5", ST_LEVEL_WARNING, "G5",
      "No unit of either side has a path to the objective at G5.", "Add a bridge at G5" },
    { ST_SKIRMISH "allies armor B3 D3 F3 H3 J3 L3; bunker G5; medal allies G5",
      "objective-unreachable:medal@G5", ST_LEVEL_WARNING, "G5",
      "No Allied unit has a path to the objective at G5.", NULL },
    { ST_SKIRMISH "impassable-hill A1; exit axis A1", "objective-unreachable:exit@A1", ST_LEVEL_WARNING, "A1",
      "No Axis unit has a path to the exit at A1.", NULL },
    { ST_SKIRMISH "medal allies B3 D3; medals allies 2", "won-at-start:allies", ST_LEVEL_ERROR, "B3 D3",
      "The Allies need 2 medals, and start on objectives worth 2.", "Play to 3 medals" },
    { ST_SKIRMISH "medals axis 0", "won-at-start:axis", ST_LEVEL_ERROR, "",
      "The Axis needs no medals to win.", "Play to 4 medals" },
    { ST_SKIRMISH "river A5-M5", "cut-off", ST_LEVEL_WARNING, "A5 B5 C5 D5 E5 F5 G5 H5 I5 J5 K5 L5 M5",
      "No path joins the two armies, *", "Add a bridge at G5" },
    { ST_SKIRMISH "bridge G5", "bridge-dry@G5", ST_LEVEL_HINT, "G5",
      "The bridge at G5 has no river beneath it.", "Remove it" },
    { ST_SKIRMISH "river C5-K5; tile river G5 ne sw", "river-broken:river@G5", ST_LEVEL_HINT, "G5 H5 F5",
      "The river at G5 does not meet the one that comes from H5 and F5.", "Join them" },
    { ST_SKIRMISH "road A5-M5; tile road g6 ne sw", "river-broken:road@G5", ST_LEVEL_HINT, "G5 g6",
      "The road at G5 does not meet the one that comes from g6.", "Join them" },
    { ST_SKIRMISH "wadi C5-K5; tile wadi G5 ne sw", "river-broken:gully@G5", ST_LEVEL_HINT, "G5 H5 F5",
      "The wadi at G5 does not meet the one that comes from H5 and F5.", "Join them" },
    { ST_SKIRMISH "ravine C5-K5; tile ravine G5 ne sw", "river-broken:ravine@G5", ST_LEVEL_HINT, "G5 H5 F5",
      "The ravine at G5 does not meet the one that comes from H5 and F5.", "Join them" },
    { ST_SKIRMISH "airfield C5-K5; tile airfield G5 ne sw", "river-broken:runway@G5", ST_LEVEL_HINT,
      "G5 H5 F5", "The runway at G5 does not meet the one that comes from H5 and F5.", "Join them" },
    { ST_SKIRMISH "tile woods P5; tile hill N1", "off-board", ST_LEVEL_WARNING, "P5 N1",
      "P5 and N1 are not on the board. What is there is kept, out of play.", "Remove them" },
    { ST_SKIRMISH "tile volcano G5; tile volcano A1", "unknown-piece:volcano", ST_LEVEL_WARNING, "G5 A1",
      "Sandtable does not know “volcano”, at G5 and A1. It is kept, out of play.", "Remove it" },
    { ST_SKIRMISH "axis zeppelin G5", "unknown-piece:zeppelin", ST_LEVEL_WARNING, "G5", "*“zeppelin”*",
      "Remove it" },
    { ST_SKIRMISH "rule hail", "unknown-rule:hail", ST_LEVEL_WARNING, "",
      "Sandtable does not know the rule “hail”. It is kept, but not played.", "Remove it" },
    { ST_SKIRMISH "rule growing-hand side axis cards many", "bad-setting:growing-hand", ST_LEVEL_WARNING, "",
      "The rule “Growing hand” is not played: *cards*", "Use the default" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (faults[i].script);

      assert_fault (scenario, &faults[i]);
    }
}

static void
test_sound_scenarios (void)
{
  static const char *const scripts[] = {
    ST_SKIRMISH "figures 1 B3",
    ST_SKIRMISH "axis artillery B7; bunker B7",
    ST_SKIRMISH "river A5-M5; bridge G5; allies infantry G5",
    ST_SKIRMISH "medal allies C5 K5; medals allies 8",
    ST_SKIRMISH "medal allies B3; medals allies 2",
    ST_SKIRMISH "cards axis 30; cards allies 30",
    ST_SKIRMISH "rule paradrop side allies units 4; medals axis 10",
    ST_SKIRMISH MOAT "medal allies G5; rule paradrop side allies",
    ST_SKIRMISH "allies armor B3 D3 F3 H3 J3; bunker G5; medal allies G5",
    ST_SKIRMISH "tile river G5 e w; tile road F5 e w",
    SHORT_GAME "axis infantry d8 i8; allies infantry d2 i2",
    SHORT_GAME "axis infantry d8 i8; rule paradrop side allies units 2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (scripts[i]);

      g_test_message ("%s", scripts[i]);
      assert_keys (scenario, "");
    }
}

static void
test_flank_lines (void)
{
  static const struct
  {
    gint16 left, right;
    const char *message; /* in which * is any text */
  } cases[] = {
    { 7, 31, "A flank line is off the board." },
    { 17, 7, "The flank lines are not in order from left to right." },
    { 7, 7, "The flank lines leave a section without a hex of its own." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH);

      scenario->board.flank_lines[0] = cases[i].left;
      scenario->board.flank_lines[1] = cases[i].right;
      assert_fault (scenario,
                    &(Fault){ NULL, "flank-lines", ST_LEVEL_ERROR, "", cases[i].message, "Reset the lines" });
    }
}

static void
test_forgotten_paradrop (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH "medals axis 8");

  st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), ST_TEXT_RULES,
                        "The Allies make two Paradrops.");
  assert_fault (scenario,
                &(Fault){ NULL, "medals-unreachable:axis", ST_LEVEL_WARNING, "",
                          "The Axis needs 8 medals but can win only 6: 6 enemy units. The briefing speaks of "
                          "the rule “Paradrop”, which is switched off.",
                          "Switch on “Paradrop”" });
}

static void
test_objective_terms (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH "medal allies G5");
  StObjective *objective = &g_array_index (scenario->objectives, StObjective, 0);

  objective->terms.needed = 2;
  assert_fault (scenario,
                &(Fault){ NULL, "objective-unreachable:hexes@G5", ST_LEVEL_WARNING, "G5",
                          "The objective at G5 needs 2 hexes to be held, but has only 1.", "Need 1 hex" });

  g_test_message ("sudden death makes any target reachable");
  objective->terms.sudden_death = TRUE;
  scenario->forces[ST_SIDE_ALLIES].medals = 20;
  assert_keys (scenario, "");

  st_sketch_draw (scenario, ST_MIRROR_NONE, "allies infantry G5");
  assert_fault (scenario, &(Fault){ NULL, "won-at-start:allies", ST_LEVEL_ERROR, "G5",
                                    "The Allies start on objectives that win the battle at once.", NULL });
}

static void
test_bad_values (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH "woods G5");

  st_scenario_edit_cell (scenario, st_test_hex ("G5"))->pieces[ST_LAYER_TILE].overrides =
      st_pairs_with (NULL, "cover", "lots");
  assert_fault (scenario, &(Fault){ NULL, "bad-setting:woods@G5", ST_LEVEL_WARNING, "G5",
                                    "The woods at G5 *cover*", "Remove them" });

  st_scenario_edit_cell (scenario, st_test_hex ("B3"))->unit.overrides = st_pairs_with (NULL, "wings", "2");
  assert_fault (scenario, &(Fault){ NULL, "bad-setting:infantry@B3", ST_LEVEL_WARNING, "B3",
                                    "The infantry at B3 *wings*", "Remove them" });

  scenario->face = g_intern_string ("moon");
  assert_fault (scenario, &(Fault){ NULL, "unknown-piece:face", ST_LEVEL_WARNING, "", "*“moon”*",
                                    "Use “Countryside”" });
}

static void
test_order_and_dismissal (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH "bridge C5 G5; river B3; cards axis 0");
  g_autoptr (GPtrArray) before = check (scenario);
  g_autoptr (GPtrArray) after = NULL;

  assert_keys (scenario, "hand-size:axis unit-terrain@B3 bridge-dry@C5 bridge-dry@G5");
  for (guint i = 0; i < 3; i++)
    st_finding_set_dismissed (before->pdata[i], scenario, TRUE);
  st_finding_set_dismissed (before->pdata[1], scenario, FALSE);

  after = check (scenario);
  for (guint i = 0; i < after->len; i++)
    {
      const StFinding *finding = after->pdata[i];

      g_assert_cmpint (finding->dismissed, ==, i == 2);
      g_assert_cmpint (finding->stops_play, ==, i == 0);
    }
}

static GPtrArray *
check_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (StScenario) scenario = st_scenario_load (file, st_test_catalogue (), NULL, NULL, &error);

  g_assert_no_error (error);
  return check (scenario);
}

static void
test_bundled_scenario (void)
{
  g_autoptr (GPtrArray) findings =
      check_file (g_test_get_filename (G_TEST_DIST, "..", "scenarios", "pegasus-bridge.scenario.xml", NULL));

  g_assert_cmpuint (findings->len, ==, 0);
}

static void
test_published_scenarios (void)
{
  static const int numbers[] = { 2, 3, 4, 5, 7, 11, 15, 18, 19, 20, 23, 24, 29 };
  g_autofree char *folder = st_test_shared_path ("corpus/originals");

  for (gsize i = 0; folder != NULL && i < G_N_ELEMENTS (numbers); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%d.m44", folder, numbers[i]);
      g_autoptr (GPtrArray) findings = check_file (path);

      g_test_message ("%s", path);
      g_assert_true (findings->len == 0 || ((const StFinding *) findings->pdata[0])->level != ST_LEVEL_ERROR);
    }
}

void
st_add_check_tests (void)
{
  g_test_add_func ("/scenario/checks/faults", test_faults);
  g_test_add_func ("/scenario/checks/sound-scenarios", test_sound_scenarios);
  g_test_add_func ("/scenario/checks/flank-lines", test_flank_lines);
  g_test_add_func ("/scenario/checks/forgotten-paradrop", test_forgotten_paradrop);
  g_test_add_func ("/scenario/checks/objective-terms", test_objective_terms);
  g_test_add_func ("/scenario/checks/bad-values", test_bad_values);
  g_test_add_func ("/scenario/checks/order-and-dismissal", test_order_and_dismissal);
  g_test_add_func ("/scenario/checks/bundled-scenario", test_bundled_scenario);
  g_test_add_func ("/scenario/checks/published-scenarios", test_published_scenarios);
}
