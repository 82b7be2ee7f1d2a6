#include "st-balance-meter.h"
#include "st-play-view.h"
#include "st-preferences.h"
#include "st-test-window.h"
#include "st-test.h"
#include "st-unit-table.h"

static void
place (StScenario *scenario, const char *hex, const char *kind, StSide side)
{
  st_scenario_edit_cell (scenario, st_test_hex (hex))->unit = st_placed_unit (kind, side);
}

/* A short battle that the Allies nearly always win. */
static StWindow *
open_skirmish (int games)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();

  place (scenario, "F3", "armor", ST_SIDE_ALLIES);
  place (scenario, "G3", "armor", ST_SIDE_ALLIES);
  place (scenario, "H3", "infantry", ST_SIDE_ALLIES);
  place (scenario, "F7", "infantry", ST_SIDE_AXIS);
  place (scenario, "G7", "infantry", ST_SIDE_AXIS);
  scenario->forces[ST_SIDE_ALLIES].medals = scenario->forces[ST_SIDE_AXIS].medals = 2;
  st_preferences_set_int ("balance.games", games);
  return st_test_open_window (scenario);
}

static const StSavedResult *
get_result (StWindow *window)
{
  return st_scenario_get_fresh_result (st_test_get_scenario (window));
}

static StWindow *
measure_skirmish (void)
{
  StWindow *window = open_skirmish (50);

  st_test_key ("alt+4");
  st_test_wait_until (get_result (window) != NULL);
  st_test_settle ();
  return window;
}

static void
set_axis_medals (StWindow *window, guint medals)
{
  g_autoptr (StScenario) edited = st_document_edit (st_window_get_document (window));

  edited->forces[ST_SIDE_AXIS].medals = medals;
  st_document_commit (st_window_get_document (window), edited, "Change medals");
  st_test_settle ();
}

static void
test_measure (void)
{
  StWindow *window = measure_skirmish ();
  g_autofree char *share =
      g_strdup_printf ("%.0f%%", 100 * st_share (&get_result (window)->total, ST_SIDE_ALLIES));
  int least_width = 0;

  g_assert_cmpuint (get_result (window)->total.games, ==, 50);
  g_assert_cmpstr (gtk_label_get_label (st_test_find (NULL, "allies_share")), ==, share);
  g_assert_true (st_test_shows_text (NULL, "50 games of computer play"));
  g_assert_true (st_test_shows_text (NULL, "Across cautious, normal and bold"));
  g_assert_true (st_test_shows_text (st_test_find_type (NULL, ST_TYPE_UNIT_TABLE), "G7"));
  g_assert_null (st_document_get_undo_name (st_window_get_document (window)));
  st_test_assert_controls_named (NULL);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  g_assert_cmpint (least_width, <=, 1024);

  g_assert_true (st_test_shows_text (NULL, "Deadliest"));
  st_test_click_on ("Movement");
  g_assert_true (st_test_shows_text (NULL, "Busiest"));

  set_axis_medals (window, 1);
  g_assert_true (st_test_shows_text (NULL, "The scenario has changed"));
  g_assert_true (st_test_shows_text (NULL, "stale"));
  st_test_key ("ctrl+r");
  st_test_wait_until (get_result (window) != NULL);
  g_assert_cmpuint (st_scenario_count_results (st_test_get_scenario (window)), ==, 2);
  g_assert_false (st_test_shows_text (NULL, "The scenario has changed"));
  st_test_close_all ();
}

static void
test_stop (void)
{
  StWindow *window = measure_skirmish ();
  guint64 seed = get_result (window)->seed;

  /* No machine finishes these before the key comes. */
  gtk_drop_down_set_selected (st_test_find (NULL, "players_choice"), 1);
  gtk_drop_down_set_selected (st_test_find (NULL, "games_choice"), 4);
  st_test_click_on ("run_button");
  g_assert_nonnull (st_test_lookup (NULL, "Games played"));
  st_test_key ("Escape");
  st_test_wait_until (st_test_lookup (NULL, "Games played") == NULL);
  g_assert_true (st_test_shows_text (NULL, "of 10000 games"));
  g_assert_cmpuint (get_result (window)->seed, ==, seed);
  st_test_close_all ();
}

static void
test_unplayable (void)
{
  g_autoptr (StScenario) empty = st_scenario_new ();

  st_test_open_window (empty);
  st_test_key ("alt+4");
  g_assert_true (st_test_shows_text (NULL, "Cannot play yet"));
  g_assert_false (gtk_widget_is_sensitive (st_test_find (NULL, "run_button")));
  st_test_close_all ();
}

static void
test_replay (void)
{
  StPlayView *play;

  measure_skirmish ();
  st_test_click_on ("Replay: Typical game");
  play = st_test_find_type (NULL, ST_TYPE_PLAY_VIEW);
  g_assert_true (st_play_view_get_can_redo (play));
  st_test_close_all ();
}

static GtkWidget *
lookup_apply (void)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_BUTTON (widgets->pdata[i])
        && g_strcmp0 (gtk_actionable_get_action_name (widgets->pdata[i]), "suggestions.apply") == 0)
      return widgets->pdata[i];
  return NULL;
}

static void
test_suggestions (void)
{
  StWindow *window = measure_skirmish ();
  const char *before = get_result (window)->hash;

  st_test_click_on ("Locks");
  st_test_click_on (st_lock_name (ST_LOCK_MEDALS));
  st_test_key ("Escape");
  g_assert_cmpuint (st_test_get_scenario (window)->playtest.locks, ==, ST_LOCK_MEDALS);

  st_test_click_on ("find_button");
  st_test_wait_until (lookup_apply () != NULL);
  st_test_screenshot ("balance-suggestions");
  st_test_click (lookup_apply ());
  g_assert_cmpstr (st_scenario_hash_setup (st_test_get_scenario (window)), !=, before);
  g_assert_cmpuint (st_test_get_scenario (window)->forces[ST_SIDE_AXIS].medals, ==, 2);
  g_assert_null (lookup_apply ());
  st_test_wait_until (get_result (window) != NULL);
  st_test_key ("ctrl+z");
  g_assert_cmpstr (st_scenario_hash_setup (st_test_get_scenario (window)), ==, before);
  st_test_close_all ();
}

static void
test_locked_hexes (void)
{
  StWindow *window = measure_skirmish ();

  st_test_click_on ("Locks");
  st_test_click_on ("hexes_button");
  st_test_click_hex ("G7");
  st_test_click_on ("Done");
  g_assert_cmpuint (st_test_get_scenario (window)->playtest.locked_hexes->len, ==, 1);
  g_assert_nonnull (st_test_find (NULL, "Win Share"));
  g_assert_nonnull (get_result (window));
  st_test_close_all ();
}

static void
test_table_game (void)
{
  StWindow *window = measure_skirmish ();
  const StTableGame *game;

  st_test_click_on ("Add Table Game…");
  st_test_click_on ("Allied player");
  st_test_type ("Ann <b>\t1\tBo\t2\t");
  st_test_screenshot ("balance-table-game");
  st_test_click_on ("add_button");
  st_test_activate (GTK_WINDOW (window));
  g_assert_cmpuint (st_test_get_scenario (window)->playtest.table_games->len, ==, 1);
  game = &g_array_index (st_test_get_scenario (window)->playtest.table_games, StTableGame, 0);
  g_assert_cmpint (game->winner, ==, ST_SIDE_AXIS);
  g_assert_true (st_test_shows_text (NULL, "0 of 1 game"));
  st_test_screenshot ("balance-history");
  st_test_click_on ("Remove: Ann <b> 1–2 Bo");
  g_assert_cmpuint (st_test_get_scenario (window)->playtest.table_games->len, ==, 0);
  st_test_close_all ();
}

static void
test_meter (void)
{
  StWindow *window = open_skirmish (50);
  g_autofree char *before = NULL;
  GtkLabel *allies;

  g_assert_null (st_test_lookup_type (NULL, ST_TYPE_BALANCE_METER));
  g_action_group_activate_action (G_ACTION_GROUP (st_test_app ()), "balance-meter", NULL);
  allies = st_test_find (st_test_find_type (NULL, ST_TYPE_BALANCE_METER), "allies_label");
  st_test_wait_until (g_str_has_prefix (gtk_label_get_label (allies), "Allies"));
  g_assert_false (st_document_get_modified (st_window_get_document (window)));
  before = g_strdup (gtk_label_get_label (allies));
  set_axis_medals (window, 1);
  st_test_wait_until (!g_str_equal (gtk_label_get_label (allies), before));

  st_test_resize (GTK_WINDOW (window), 1024, 600);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 1024);
  st_test_screenshot ("balance-meter");
  st_test_click_on ("Balance meter");
  g_assert_nonnull (st_test_lookup (NULL, "Win Share"));
  g_action_group_activate_action (G_ACTION_GROUP (st_test_app ()), "balance-meter", NULL);
  st_test_resize (GTK_WINDOW (window), 1400, 900);
  st_test_close_all ();
}

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);
  g_test_add_func ("/balance/measure", test_measure);
  g_test_add_func ("/balance/stop", test_stop);
  g_test_add_func ("/balance/unplayable", test_unplayable);
  g_test_add_func ("/balance/replay", test_replay);
  g_test_add_func ("/balance/suggestions", test_suggestions);
  g_test_add_func ("/balance/locked-hexes", test_locked_hexes);
  g_test_add_func ("/balance/table-game", test_table_game);
  g_test_add_func ("/balance/meter", test_meter);
  return st_test_app_run ();
}
