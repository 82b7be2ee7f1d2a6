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
assert_faults (const Fault *faults)
{
  for (const Fault *fault = faults; fault->script != NULL; fault++)
    {
      g_autoptr (StScenario) scenario = st_sketch (fault->script);

      assert_fault (scenario, fault);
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
    { ST_SKIRMISH "cards axis 2; rule growing-hand side axis cards many", "bad-setting:growing-hand",
      ST_LEVEL_WARNING, "", "The rule “Growing hand” is not played: *cards*", "Use the default" },
    { 0 },
  };

  assert_faults (faults);
}

#define SHORT_OF(script, sum, fix)                                                                           \
  {                                                                                                          \
    ST_SKIRMISH "medals allies 50; " script, "medals-unreachable:allies", ST_LEVEL_ERROR, "",                \
        "*only " sum ".", "Play to " fix " medals"                                                           \
  }

static void
test_medal_sums (void)
{
  static const Fault faults[] = {
    SHORT_OF ("axis sniper A9; axis supply-truck B9 C9; figures 2 C9", "7: 9 enemy units worth 7", "7"),
    SHORT_OF ("rule kill-medals medals 2 hexes B7", "7: 6 enemy units worth 7", "7"),
    SHORT_OF ("axis supply-truck B9; rule kill-medals units supply-truck", "6: 7 enemy units worth 6", "6"),
    SHORT_OF ("rule kill-medals; rule trigger then end-rule rule kill-medals", "6: 6 enemy units", "6"),
    SHORT_OF ("rule trigger for axis units 3", "9: 9 enemy units", "9"),
    SHORT_OF ("rule trigger then medal medals 2; rule heroic-leader side axis hexes B7",
              "9: 6 enemy units and 3 by special rules", "9"),
    SHORT_OF ("allies armor B3; rule exits; rule double-infantry-exit", "17: 6 enemy units and 11 by exits",
              "17"),
    SHORT_OF ("allies armor B3 D3; exit allies A9; only armor", "8: 6 enemy units and 2 by exits", "8"),
    SHORT_OF ("river A5-M5; bridge C5 G5; rule blow-bridges side allies medals 2",
              "10: 6 enemy units and 4 by special rules", "10"),
    SHORT_OF ("river A5-M5; bridge C5 G5; own bridge G5 blowable true; own bridge G5 medals 1; "
              "rule blow-bridges side allies",
              "7: 6 enemy units and 1 by special rules", "7"),
    SHORT_OF ("rule turn-limit side axis", "6: 6 enemy units", "6"),
    { ST_SKIRMISH "rule exit-required units 2", "exits-unreachable:allies", ST_LEVEL_ERROR, "",
      "The Allies must get 2 units off the board, but an exit is open to 0 of their 6.",
      "Add an exit on the far edge" },
    { ST_SKIRMISH "axis armor B7; exit axis A1; only armor; rule exit-required side axis units 2",
      "exits-unreachable:axis", ST_LEVEL_ERROR, "", "*open to 1 of its 6.", NULL },
    { ST_SKIRMISH "medal allies B3 D3; medals allies 2; rule paradrop", "won-at-start:allies", ST_LEVEL_ERROR,
      "B3 D3", "The Allies need 2 medals, and start on objectives worth 2.", "Play to 3 medals" },
    { 0 },
  };

  assert_faults (faults);
}

static void
test_special_paths (void)
{
  static const Fault faults[] = {
    { ST_SKIRMISH "allies armor B3; bunker G5; medal allies G5; only armor", "objective-unreachable:medal@G5",
      ST_LEVEL_WARNING, "G5",
      "No Allied unit has a path to the objective at G5. Only these units count: armor.",
      "Open it to all units" },
    { ST_SKIRMISH "exit axis A1; only artillery", "objective-unreachable:exit@A1", ST_LEVEL_WARNING, "A1",
      "No Axis unit has a path to the exit at A1. Only these*", "Open it to all units" },
    { ST_SKIRMISH MOAT "medal allies G5; compulsory", "objective-unreachable:medal@G5", ST_LEVEL_ERROR, "G5",
      "*It is compulsory, so medals cannot win without it.", "Add a bridge at f6" },
    { ST_SKIRMISH MOAT "medal allies G5; rule trigger", "objective-unreachable:medal@G5", ST_LEVEL_WARNING,
      "G5", "No Allied unit has a path*", "Add a bridge at f6" },
    { ST_SKIRMISH MOAT "rule sabotage hexes G5", "objective-unreachable:rule@G5", ST_LEVEL_WARNING, "G5",
      "No Allied unit has a path to G5, where a special rule has its target.", "Add a bridge at f6" },
    { ST_SKIRMISH "face beach; unit allies destroyer a2", "unit-terrain@a2", ST_LEVEL_WARNING, "a2",
      "The Allied destroyer at a2 can enter only sea that is not next to a beach.", "Move to B1" },
    { ST_SKIRMISH "railroad A5-M5; unit axis supply-train g6", "unit-terrain@g6", ST_LEVEL_WARNING, "g6",
      "The Axis supply train at g6 is not on a railroad, so it can never move.", "Move to G5" },
    { 0 },
  };

  assert_faults (faults);
}

#define IDLE(script, rule, reason)                                                                           \
  {                                                                                                          \
    ST_SKIRMISH script, "rule-idle:" rule, ST_LEVEL_WARNING, "", "*can do nothing. " reason, "Switch it off" \
  }

static void
test_idle_rules (void)
{
  static const Fault faults[] = {
    IDLE ("rule sabotage", "sabotage", "Its setting “Targets” is empty."),
    IDLE ("rule airfield-reinforcements", "airfield-reinforcements", "The map has no airfield."),
    IDLE ("river A5-C5; bridge B5; rule blow-bridges hexes C5", "blow-bridges", "There is no bridge*"),
    IDLE ("rule growing-hand cards 4", "growing-hand", "The side starts with its final hand*"),
    IDLE ("rule build-bridges", "build-bridges", "The map has no river*"),
    IDLE ("rule supply-train", "supply-train", "Its side has no train."),
    IDLE ("railroad A5-M5; allies supply-train G5; rule supply-train", "supply-train",
          "The map has no station."),
    IDLE ("rule boats hexes G5", "boats", "No unit has a boat."),
    IDLE ("rule camouflage", "camouflage", "No unit is camouflaged."),
    IDLE ("rule oasis-recovery", "oasis-recovery", "No hex is chosen*"),
    IDLE ("rule hospital-recovery", "hospital-recovery", "*no field hospital."),
    IDLE ("radar G5; rule radar-alert", "radar-alert", "*with a battle star."),
    IDLE ("rule headquarters-capture", "headquarters-capture", "*no headquarters."),
    IDLE ("rule resupply", "resupply", "*no truck or half-track."),
    IDLE ("rule scotty hexes B7", "scotty", "No infantry of its side*"),
    IDLE ("rule heroic-leader", "heroic-leader", "No infantry of its side*"),
    IDLE ("axis armor B7; rule slow-armor", "slow-armor", "Its side has no armor."),
    IDLE ("rule weapon-era", "weapon-era", "No unit has an anti-tank gun*"),
    IDLE ("rule double-infantry-exit", "double-infantry-exit", "The map has no exit."),
    IDLE ("rule cleared-section left false center false right false", "cleared-section",
          "No section is chosen."),
    IDLE ("rule japanese-army units nation:japan", "japanese-army", "No unit fits its setting “Units”."),
    IDLE ("rule trigger; rule trigger when hex", "trigger:2", "Its setting “Hexes to watch” is empty."),
    IDLE ("rule trigger then remind", "trigger", "Its setting “Reminder” is empty."),
    IDLE ("rule trigger then end-rule", "trigger", "Its setting “Rule” is empty."),
    IDLE ("rule trigger then wake hexes B7", "trigger", "None of the side’s units starts*"),
    IDLE ("bunker G5; rule trigger hexes G5", "trigger", "Its units can enter none*"),
    IDLE ("rule turn-limit turns 3; rule trigger turn 4", "trigger",
          "The battle ends before its turn comes."),
    IDLE ("rule medal-reinforcements", "medal-reinforcements",
          "It waits for more medals than win the battle."),
    { ST_SKIRMISH "rule trigger then start-rule rule fog", "rule-idle:trigger", ST_LEVEL_WARNING, "",
      "The rule “Trigger” is on, but can do nothing. It names the rule “Fog”, which is switched off.",
      "Switch on “Fog”" },
    { 0 },
  };
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH "medals allies 7; rule airfield-reinforcements");

  assert_faults (faults);
  g_test_message ("a rule that can do nothing brings no units");
  assert_keys (scenario, "medals-unreachable:allies rule-idle:airfield-reinforcements");
}

static void
test_idle_pieces (void)
{
  static const Fault faults[] = {
    { ST_SKIRMISH "railroad A5-M5; wagon G5", "piece-idle:wagon@G5", ST_LEVEL_WARNING, "G5",
      "The wagon at G5 has no locomotive of its own beside it.", "Remove it" },
    { ST_SKIRMISH "wagon B3", "piece-idle:wagon@B3", ST_LEVEL_WARNING, "B3", "*a unit stands on it.",
      "Remove it" },
    { ST_SKIRMISH "camouflage G5", "piece-idle:camouflage@G5", ST_LEVEL_WARNING, "G5", "*but there is none.",
      "Remove it" },
    { ST_SKIRMISH "allies armor B3; boat B3", "piece-idle:boat@B3", ST_LEVEL_WARNING, "B3",
      "*only by infantry*", "Remove it" },
    { ST_SKIRMISH "landing-craft B3", "piece-idle:landing-craft@B3", ST_LEVEL_WARNING, "B3",
      "*is not at sea.", "Remove it" },
    { ST_SKIRMISH "river A5-C5; bridge B5; own bridge B5 blowable true", "piece-idle:bridge@B5",
      ST_LEVEL_HINT, "B5",
      "The bridge at B5 is marked for demolition, but the rule “Blowing bridges” is switched off.",
      "Switch on “Blowing bridges”" },
    { ST_SKIRMISH "minefield b4 c4", "mine-side", ST_LEVEL_WARNING, "b4 c4",
      "No side laid the minefields at b4 and c4, so they go off under both.", "Give to the Allies" },
    { ST_SKIRMISH "high-ground G5", "high-ground", ST_LEVEL_HINT, "G5", "The high ground at G5 *",
      "Flood the fields" },
    { ST_SKIRMISH "axis aircraft G5", "not-played:aircraft", ST_LEVEL_WARNING, "G5",
      "Sandtable does not play aircraft.*", "Remove it" },
    { ST_SKIRMISH "medal allies G5; only infantry zouaves", "bad-setting:medal@G5", ST_LEVEL_WARNING, "G5",
      "*“zouaves”*", "Drop the bad words" },
    { 0 },
  };

  assert_faults (faults);
}

/* High ground is told by its properties, so no other tile may pass for it. */
static void
test_only_high_ground_floods (void)
{
  guint count = 0;

  for (guint i = 0; i < st_catalogue_count (st_test_catalogue (), ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (st_test_catalogue (), ST_SORT_TERRAIN, i);
      g_autofree char *script = g_strdup_printf (ST_SKIRMISH "tile %s G5", kind->info.id);
      g_autoptr (StScenario) scenario = st_sketch (script);
      g_autoptr (GPtrArray) findings = kind->layer == ST_LAYER_TILE ? check (scenario) : g_ptr_array_new ();

      for (guint j = 0; j < findings->len; j++)
        count += g_str_equal (((const StFinding *) findings->pdata[j])->code, "high-ground");
    }
  g_assert_cmpuint (count, ==, 1);
}

static void
test_other_boards (void)
{
  g_autoptr (StScenario) deep = st_scenario_new ();
  g_autoptr (StScenario) wide = st_scenario_new ();

  deep->board = st_board_preset (ST_BOARD_BREAKTHROUGH);
  st_sketch_draw (deep, ST_MIRROR_NONE, SHORT_GAME "axis infantry B15 G15 L15; allies infantry G3 L3");
  assert_fault (deep,
                &(Fault){ NULL, "flank-empty:allies:left", ST_LEVEL_HINT, NULL,
                          "*3 of the 80 cards (4%) order nothing. 11 more only move units, with no battle.",
                          NULL });
  st_sketch_draw (deep, ST_MIRROR_NONE, "allies infantry B3; cards allies 40; cards axis 40");
  assert_keys (deep, "");
  st_sketch_draw (deep, ST_MIRROR_NONE, "rule deck deck standard");
  assert_keys (deep, "hand-size");

  wide->board = st_board_preset (ST_BOARD_OVERLORD);
  st_sketch_draw (wide, ST_MIRROR_NONE, SHORT_GAME "axis infantry B7 L7 Y7; allies infantry L3 Y3");
  assert_fault (wide, &(Fault){ NULL, "flank-empty:allies:left", ST_LEVEL_HINT, NULL,
                                "*11 of the 60 cards (18%) order nothing.", NULL });
  st_sketch_draw (wide, ST_MIRROR_NONE, "allies infantry G3; cards axis 2");
  assert_fault (wide, &(Fault){ NULL, "hand-size:axis", ST_LEVEL_HINT, "", "*3 cards a turn*holds 2 cards.",
                                "Deal 10 cards" });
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
    ST_SKIRMISH "frozen-river A5-C5; stream E5-G5; wadi I5-K5; flooded-field M5; bridge B5 F5 J5 M5",
    ST_SKIRMISH "oasis G5; rule oasis-recovery; rule scotty hexes B3",
    ST_SKIRMISH "river A5-M5; boat B3; medal allies G9",
    ST_SKIRMISH "river A5-M5; rule build-bridges; medal allies G9",
    ST_SKIRMISH "river A5-M5; rule armor-breakthrough",
    ST_SKIRMISH "river G5; allies infantry G5; boat G5",
    ST_SKIRMISH "face beach; allies destroyer A1; allies armor C1; landing-craft C1; high-ground G5",
    ST_SKIRMISH "railroad A5-M5; station B5; allies supply-train G5; wagon H5; rule supply-train",
    ST_SKIRMISH "airfield G5; rule airfield-reinforcements; medals axis 12",
    ST_SKIRMISH "medals axis 50; rule turn-limit side axis",
    ST_SKIRMISH "medal allies G5; only armor; compulsory; rule trigger",
    ST_SKIRMISH
    "figures 4 B3; allies special-forces D3; rule french-resistance units special-forces+infantry",
    ST_SKIRMISH "battle-star G5; rule night; rule trigger then end-rule rule night",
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
  g_autoptr (GPtrArray) findings = NULL;
  const StFinding *finding;

  st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), ST_TEXT_RULES,
                        "The Allies make two Paradrops.");
  assert_keys (scenario, "medals-unreachable:axis briefing-rule:paradrop:allies");
  findings = check (scenario);
  finding = findings->pdata[0];
  g_assert_cmpint (finding->level, ==, ST_LEVEL_WARNING);
  g_assert_cmpstr (finding->message, ==,
                   "The Axis needs 8 medals but can win only 6: 6 enemy units. The briefing speaks of "
                   "the rule “Paradrop”, which is switched off.");
  st_finding_apply_fix (finding, scenario);
  assert_keys (scenario, "");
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
test_bundled_scenarios (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "scenarios", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_checked = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ST_NATIVE_SUFFIX))
      {
        g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
        g_autoptr (StScenario) scenario = st_scenario_load (file, st_test_catalogue (), NULL, NULL, NULL);
        g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
        g_autoptr (GPtrArray) findings = st_scenario_check (scenario, setup);
        g_auto (GStrv) left_out = st_scenario_list_not_simulated (scenario, st_test_catalogue ());

        g_test_message ("%s", name);
        g_assert_cmpstr (findings->len > 0 ? ((const StFinding *) findings->pdata[0])->message : NULL, ==,
                         NULL);
        g_assert_cmpstr (left_out[0], ==, NULL);
        n_checked++;
      }
  g_assert_cmpuint (n_checked, >, 1);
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
  g_test_add_func ("/scenario/checks/medal-sums", test_medal_sums);
  g_test_add_func ("/scenario/checks/special-paths", test_special_paths);
  g_test_add_func ("/scenario/checks/idle-rules", test_idle_rules);
  g_test_add_func ("/scenario/checks/idle-pieces", test_idle_pieces);
  g_test_add_func ("/scenario/checks/only-high-ground-floods", test_only_high_ground_floods);
  g_test_add_func ("/scenario/checks/other-boards", test_other_boards);
  g_test_add_func ("/scenario/checks/sound-scenarios", test_sound_scenarios);
  g_test_add_func ("/scenario/checks/flank-lines", test_flank_lines);
  g_test_add_func ("/scenario/checks/forgotten-paradrop", test_forgotten_paradrop);
  g_test_add_func ("/scenario/checks/objective-terms", test_objective_terms);
  g_test_add_func ("/scenario/checks/bad-values", test_bad_values);
  g_test_add_func ("/scenario/checks/order-and-dismissal", test_order_and_dismissal);
  g_test_add_func ("/scenario/checks/bundled-scenarios", test_bundled_scenarios);
  g_test_add_func ("/scenario/checks/published-scenarios", test_published_scenarios);
}
