#include "st-document.h"
#include "st-history.h"
#include "st-scenario-file.h"
#include "st-test.h"
#include "st-transform.h"
#include "test-balance.h"

#define DATE "2026-03-14"

static void
add_result (StScenario *scenario)
{
  g_autoptr (StBalance) balance = measure (scenario, 2);

  st_scenario_add_result (scenario, scenario, balance, DATE);
}

static StScenario *
save_and_load (const StScenario *scenario)
{
  g_autoptr (GBytes) bytes = st_scenario_write_native (scenario);
  g_autoptr (GError) error = NULL;
  StScenario *loaded = st_scenario_read (bytes, "test", st_test_catalogue (), NULL, &error);

  g_assert_no_error (error);
  g_assert_true (st_scenario_equal (scenario, loaded));
  return loaded;
}

static void
test_staleness (void)
{
  g_autoptr (StScenario) scenario = build_line_battle (4, 4);

  st_scenario_add_revision (scenario, "First draft", DATE);
  add_result (scenario);
  add_result (scenario);
  g_assert_cmpuint (st_scenario_count_results (scenario), ==, 1);
  g_assert_cmpstr (st_scenario_get_fresh_result (scenario)->revision, ==, "First draft");

  st_scenario_edit_cell (scenario, st_hex (0, 0))->label = g_intern_string ("Farm");
  st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), ST_TEXT_TITLE, "Lines");
  g_assert_nonnull (st_scenario_get_fresh_result (scenario));
  st_scenario_edit_cell (scenario, st_hex (1, 1))->unit.figures = 3;
  g_assert_null (st_scenario_get_fresh_result (scenario));

  for (guint medals = 1; medals <= ST_MAX_RESULTS + 2; medals++)
    {
      scenario->forces[ST_SIDE_AXIS].medals = medals;
      add_result (scenario);
    }
  g_assert_cmpuint (st_scenario_count_results (scenario), ==, ST_MAX_RESULTS);
  g_assert_true (st_scenario_get_fresh_result (scenario)
                 == st_scenario_get_result (scenario, ST_MAX_RESULTS - 1));
}

/* What changed is known whether the file was saved before the edit or after it. */
static void
test_changes_across_saving (void)
{
  g_autoptr (StScenario) scenario = build_line_battle (4, 4);
  g_autoptr (StScenario) fresh = NULL;
  g_autoptr (StScenario) stale = NULL;

  add_result (scenario);
  fresh = save_and_load (scenario);
  g_assert_nonnull (st_scenario_get_fresh_result (fresh));
  fresh->forces[ST_SIDE_ALLIES].medals = 5;
  stale = save_and_load (fresh);
  add_result (stale);
  g_assert_cmpstr (st_scenario_get_fresh_result (stale)->changes, ==, "Allied medals to win: 4, now 5");
  st_scenario_unref (save_and_load (stale));
}

static void
test_table_games_and_locks (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  StTableGame game = st_table_game (scenario, NULL, DATE);
  g_autoptr (StScenario) loaded = NULL;
  g_autoptr (StScenario) shared = NULL;
  g_auto (GStrv) losses = NULL;

  game.players[ST_SIDE_ALLIES] = g_intern_string ("Anne & <Bo>");
  game.winner = ST_SIDE_AXIS;
  game.score[ST_SIDE_AXIS] = 4;
  game.minutes = 35;
  game.note = g_intern_string ("Close.\nThe wire held.");
  g_array_append_val (scenario->playtest.table_games, game);
  scenario->playtest.locks = ST_LOCK_CARDS | ST_LOCK_UNITS (ST_SIDE_AXIS);
  st_scenario_set_hex_locked (scenario, st_test_hex ("G5"), TRUE);

  loaded = save_and_load (scenario);
  g_assert_cmpuint (
      st_scenario_count_table_games (loaded, st_scenario_hash_setup (loaded)).wins[ST_SIDE_AXIS], ==, 1);
  loaded->first = ST_SIDE_AXIS;
  g_assert_cmpuint (st_scenario_count_table_games (loaded, st_scenario_hash_setup (loaded)).games, ==, 0);

  shared = st_scenario_copy_for_sharing (scenario);
  g_assert_true (st_playtest_notes_are_empty (&shared->playtest));
  losses = st_scenario_list_m44_losses (scenario, st_test_catalogue ());
  g_assert_true (g_strv_contains ((const char *const *) losses, "1 table game is left out."));
}

static void
test_locks_follow_the_map (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();

  scenario->playtest.locks = ST_LOCK_CARDS | ST_LOCK_AXIS_UNITS;
  st_scenario_set_hex_locked (scenario, st_test_hex ("A1"), TRUE);
  st_transform_apply (&(StTransform){ .type = ST_TRANSFORM_FLIP_LEFT_RIGHT }, scenario, st_test_catalogue ());
  st_transform_apply (&(StTransform){ .type = ST_TRANSFORM_EXCHANGE_SIDES }, scenario, st_test_catalogue ());
  g_assert_true (st_hexes_contain (scenario->playtest.locked_hexes, st_test_hex ("M1")));
  g_assert_cmphex (scenario->playtest.locks, ==, ST_LOCK_CARDS | ST_LOCK_ALLIED_UNITS);
}

static void
test_no_undo_step (void)
{
  g_autoptr (StScenario) scenario = build_line_battle (4, 4);
  g_autoptr (StDocument) document = st_document_new (st_test_catalogue (), scenario);
  g_autoptr (StBalance) balance = measure (scenario, 2);
  g_autoptr (StScenario) edited = st_document_edit (document);

  /* It arrives in the middle of a drag that changes nothing. */
  st_document_begin_gesture (document);
  st_document_add_result (document, scenario, balance, DATE);
  st_document_end_gesture (document);
  g_assert_null (st_document_get_undo_name (document));
  g_assert_true (st_document_get_modified (document));

  edited->first = ST_SIDE_AXIS;
  st_document_commit (document, edited, "Edit");
  g_assert_cmpuint (st_scenario_count_results (st_document_get_scenario (document)), ==, 1);
  g_assert_null (st_scenario_get_fresh_result (st_document_get_scenario (document)));
  st_document_undo (document);
  g_assert_nonnull (st_scenario_get_fresh_result (st_document_get_scenario (document)));
  g_assert_null (st_document_get_undo_name (document));
}

/* After an edit to one of them, “sandtable-cli simulate --save” measures it again. */
static void
test_bundled (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "scenarios", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint n_found = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ST_NATIVE_SUFFIX))
      {
        g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
        g_autoptr (StScenario) scenario = st_scenario_load (file, st_test_catalogue (), NULL, NULL, NULL);
        const StSavedResult *result = st_scenario_get_fresh_result (scenario);

        g_test_message ("%s", name);
        g_assert_nonnull (result);
        g_assert_cmpfloat_with_epsilon (st_share (&result->total, ST_SIDE_ALLIES), 0.5, 0.1);
        n_found++;
      }
  g_assert_cmpuint (n_found, >, 0);
}

void
add_result_tests (void)
{
  g_test_add_func ("/balance/results/staleness", test_staleness);
  g_test_add_func ("/balance/results/changes", test_changes_across_saving);
  g_test_add_func ("/balance/results/table-games-and-locks", test_table_games_and_locks);
  g_test_add_func ("/balance/results/bundled", test_bundled);
  g_test_add_func ("/balance/results/locks-follow", test_locks_follow_the_map);
  g_test_add_func ("/balance/results/no-undo-step", test_no_undo_step);
}
