/* Between a scenario and the rules: compiling, surveys, pictures of games, and kept games. */
#include "st-compile.h"
#include "st-history.h"
#include "st-sketch.h"
#include "st-survey.h"

#define STANDARD_HEXES 113

static StSetup *
compile (const char *script)
{
  g_autoptr (StScenario) scenario = st_sketch (script);

  return st_scenario_compile (scenario, st_test_catalogue ());
}

static void
test_faulty_map_compiles (void)
{
  g_autoptr (StSetup) setup =
      compile ("allies infantry B3; figures 9 B3; axis zeppelin G5; tile woods P5; rule eclipse;"
               "cards allies 99; cards axis 0; medals axis 0");

  g_assert_cmpuint (setup->units->len, ==, 1);
  g_assert_cmpuint (g_array_index (setup->units, StSetupUnit, 0).figures, ==, 4);
  g_assert_true (g_array_index (setup->rules, StRuleUse, 0).implied);
  g_assert_cmpuint (setup->cards[ST_SIDE_ALLIES], ==, 59);
  g_assert_cmpuint (setup->cards[ST_SIDE_AXIS], ==, 1);
  g_assert_cmpuint (setup->medals[ST_SIDE_AXIS], ==, 1);
}

typedef struct
{
  const char *name, *script, *hex;
  guint value;
} Reading;

static void
assert_readings (void (*survey) (const StGame *, StSide, guint8 *), const Reading *cases, gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autoptr (StSetup) setup = compile (cases[i].script);
      g_autoptr (StGame) game = st_game_new (setup);
      guint8 values[STANDARD_HEXES];

      g_test_message ("%s", cases[i].name);
      survey (game, ST_SIDE_ALLIES, values);
      g_assert_cmpuint (values[st_board_hex_id (&setup->board, st_test_hex (cases[i].hex))], ==,
                        cases[i].value);
    }
}

static void
test_threat (void)
{
  static const Reading cases[] = {
    { "infantry steps up to a close assault", "allies infantry A5", "C5", 3 },
    { "and reaches four hexes", "allies infantry A5", "E5", 1 },
    { "but not five", "allies infantry A5", "F5", 0 },
    { "armor reaches six", "allies armor A5", "G5", 3 },
    { "artillery fires from where it stands", "allies artillery A5", "D5", 2 },
    { "and no further", "allies artillery A5", "H5", 0 },
    { "cover counts", "allies armor A5; woods D5", "D5", 1 },
    { "units add up", "allies infantry A5; allies armor G5", "C5", 6 },
    { "the enemy's dice do not", "axis armor A5", "C5", 0 },
    { "a unit that enters woods cannot fire", "allies infantry A5; woods B5 a6 a4", "E5", 0 },
    { "a side does not fire on itself", "allies infantry A5 B5", "B5", 0 },
  };

  assert_readings (st_survey_threat, cases, G_N_ELEMENTS (cases));
}

static void
test_march (void)
{
  static const Reading cases[] = {
    { "a unit is where it stands", "allies infantry A5", "A5", 0 },
    { "infantry marches two hexes a turn", "allies infantry A5", "H5", 4 },
    { "the fastest unit counts", "allies infantry B5; allies armor A5", "J5", 3 },
    { "woods stop it", "allies armor A5; woods B5 a6 a4", "D5", 2 },
    { "units are not in the way", "allies armor A5; axis armor B5 a6 a4", "D5", 1 },
    { "a river is", "allies armor A1; river A5-M5", "A9", ST_NEVER },
  };

  assert_readings (st_survey_march, cases, G_N_ELEMENTS (cases));
}

static void
test_objective_turns (void)
{
  static const guint8 turns[] = { 5, ST_NEVER, 2 };
  static const guint expected[] = { 2, 5, ST_NEVER, ST_NEVER };
  StSetupObjective objective = { .n_hexes = 3, .hexes = (StHexId[]){ 0, 1, 2 } };

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      objective.terms.needed = i + 1;
      g_assert_cmpuint (st_survey_objective_turns (&objective, turns), ==, expected[i]);
    }
}

static void
test_forces (void)
{
  g_autoptr (StSetup) setup = compile ("axis infantry A9 d8; axis armor B9 M9; allies artillery A1");
  g_autoptr (StGame) game = st_game_new (setup);
  StStrength right = st_survey_flank (game, ST_SIDE_AXIS, ST_FLANK_RIGHT);

  g_assert_cmpuint (right.units, ==, 3);
  g_assert_cmpuint (right.figures, ==, 11);
  g_assert_cmpuint (right.by_type[ST_UNIT_ARMOR], ==, 1);
  g_assert_cmpuint (st_survey_section (game, ST_SIDE_AXIS, 0).units, ==, 3);
  g_assert_cmpuint (st_survey_section (game, ST_SIDE_AXIS, 1).units, ==, 1);
  g_assert_cmpuint (st_survey_section (game, ST_SIDE_ALLIES, 2).units, ==, 0);
  g_assert_cmpuint (st_survey_army (game, ST_SIDE_AXIS).figures, ==, 14);
}

static void
play_at_random (StPlaythrough *playthrough, GRand *random)
{
  g_autoptr (GArray) actions = g_array_new (FALSE, FALSE, sizeof (StAction));
  const StAction *action;

  st_game_list_actions (st_playthrough_get_game (playthrough), actions);
  action = &g_array_index (actions, StAction, g_rand_int_range (random, 0, (gint32) actions->len));
  g_assert_cmpint (st_playthrough_apply (playthrough, action), ==, ST_ALLOWED);
}

static void
assert_picture_shows (const StScenario *picture, const StGame *game)
{
  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    {
      const StCell *found = st_scenario_get_cell (picture, game->setup->hexes[hex].at);
      StCell cell = found != NULL ? *found : st_cell (game->setup->hexes[hex].at);
      const StUnit *unit = st_game_unit_at (game, hex);

      g_assert_cmpint (cell.pieces[ST_LAYER_OBSTACLE].kind != NULL, ==,
                       st_game_hex (game, hex)->pieces[ST_LAYER_OBSTACLE] != ST_NO_PIECE);
      g_assert_cmpint (cell.unit.kind != NULL, ==, unit != NULL);
      if (unit == NULL)
        continue;
      g_assert_cmpint (cell.unit.figures - cell.unit.losses, ==, unit->figures);
      g_assert_cmpstr (cell.unit.badge, ==, unit->kind->type == ST_UNIT_ARMOR ? "elite" : NULL);
    }
}

static void
test_picture_follows_game (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch (ST_SKIRMISH "sandbags D7 F7 H7; wire C5-K5; allies armor f4; badge elite f4;"
                             "bunker B7; rule paradrop side allies units 2");
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  g_autoptr (StPlaythrough) playthrough = st_playthrough_new (setup, 1944);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  const StGame *game = st_playthrough_get_game (playthrough);

  for (guint i = 0; i < 600 && !game->over; i++)
    {
      g_autoptr (StScenario) picture = NULL;

      play_at_random (playthrough, random);
      picture = st_scenario_picture_game (scenario, game);
      assert_picture_shows (picture, game);
      g_assert_cmpint (st_scenario_get_piece (picture, st_test_hex ("B7"), ST_LAYER_STRUCTURE)->owner, ==,
                       ST_SIDE_AXIS);
    }
}

static const StKeptGame *
kept_game (const StScenario *scenario, guint index)
{
  return scenario->games->pdata[index];
}

static void
test_kept_games (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH "medals allies 1; medals axis 1");
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  g_autoptr (StPlaythrough) playthrough = st_playthrough_new (setup, 1944);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (StScenario) earlier = NULL;
  const StGame *game = st_playthrough_get_game (playthrough);

  st_scenario_keep_game (scenario, scenario, playthrough, "2024-06-06", "");
  while (!game->over)
    play_at_random (playthrough, random);
  st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), ST_TEXT_TITLE, "Skirmish");
  st_scenario_keep_game (scenario, scenario, playthrough, "2024-06-06", "Quick");

  g_assert_false (kept_game (scenario, 0)->finished);
  g_assert_null (kept_game (scenario, 0)->note);
  g_assert_true (kept_game (scenario, 1)->finished);
  g_assert_cmpint (kept_game (scenario, 1)->winner, ==, game->winner);
  g_assert_cmpuint (kept_game (scenario, 1)->score[game->winner], ==, 1);
  g_assert_true (kept_game (scenario, 0)->setup == kept_game (scenario, 1)->setup);

  earlier = st_scenario_copy (scenario);
  st_scenario_set_game_note (scenario, 1, "Lucky");
  st_scenario_delete_game (scenario, 0);
  g_assert_cmpstr (kept_game (scenario, 0)->note, ==, "Lucky");
  g_assert_cmpstrv (kept_game (scenario, 0)->record, kept_game (earlier, 1)->record);
  g_assert_cmpstr (kept_game (earlier, 1)->note, ==, "Quick");
}

void
st_add_game_tests (void)
{
  g_test_add_func ("/scenario/compile/faulty-map", test_faulty_map_compiles);
  g_test_add_func ("/scenario/compile/picture-follows-game", test_picture_follows_game);
  g_test_add_func ("/scenario/survey/threat", test_threat);
  g_test_add_func ("/scenario/survey/march", test_march);
  g_test_add_func ("/scenario/survey/objective-turns", test_objective_turns);
  g_test_add_func ("/scenario/survey/forces", test_forces);
  g_test_add_func ("/scenario/history/kept-games", test_kept_games);
}
