#include "test-balance.h"

#include "st-batch.h"
#include "st-compile.h"
#include "st-test.h"

StScenario *
build_line_battle (guint n_allies, guint n_axis)
{
  StScenario *scenario = st_scenario_new ();

  scenario->board = st_board_sized (7, 7);
  for (int i = 0; i < (int) n_allies; i++)
    st_scenario_edit_cell (scenario, st_hex (1 + 2 * i, 5))->unit =
        st_placed_unit ("infantry", ST_SIDE_ALLIES);
  for (int i = 0; i < (int) n_axis; i++)
    st_scenario_edit_cell (scenario, st_hex (1 + 2 * i, 1))->unit = st_placed_unit ("infantry", ST_SIDE_AXIS);
  st_scenario_add_objective (scenario, ST_SIDE_BIT (ST_SIDE_ALLIES), st_hex (5, 3));
  return scenario;
}

StBalance *
measure (const StScenario *scenario, guint games)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  StBatchOptions options = {
    .games = games, .seed = 3, .players = { ST_PLAYER_FAST, ST_PLAYER_FAST }, .details = TRUE
  };

  return st_batch_measure (setup, &options, NULL);
}

static void
keep_game (const StGameSummary *game, gpointer games)
{
  g_array_append_vals (games, game, 1);
}

static void
test_details_on_any_threads (void)
{
  g_autoptr (StScenario) scenario = build_line_battle (6, 6);
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  g_autoptr (GArray) told = g_array_new (FALSE, FALSE, sizeof (StGameSummary));
  StBatchOptions options = {
    .games = 30, .seed = 9, .threads = 1, .players = { ST_PLAYER_FAST, ST_PLAYER_FAST }
  };
  StBatchResult plain = st_batch_run (setup, &options), bold;
  g_autoptr (StBalance) one = NULL;
  g_autoptr (StBalance) many = NULL;

  options.details = options.compare_styles = TRUE;
  one = st_batch_measure (setup, &options, NULL);
  options.threads = 5;
  many = st_batch_measure (setup, &options, &(StBatchWatcher){ .on_game = keep_game, .user_data = told });
  options.styles[ST_SIDE_ALLIES] = options.styles[ST_SIDE_AXIS] = ST_STYLE_BOLD;
  bold = st_batch_run (setup, &options);

  g_assert_cmpuint (one->total.turns, ==, plain.turns);
  g_assert_cmpuint (one->by_style[ST_STYLE_NORMAL].turns, ==, plain.turns);
  g_assert_cmpuint (one->by_style[ST_STYLE_BOLD].turns, ==, bold.turns);
  g_assert_cmpuint (bold.turns, !=, plain.turns);
  g_assert_cmpfloat (many->progress, ==, 1);
  g_assert_cmpmem (one->by_style, sizeof one->by_style, many->by_style, sizeof many->by_style);
  g_assert_cmpmem (one->hexes, setup->n_hexes * sizeof (StHexStats), many->hexes,
                   setup->n_hexes * sizeof (StHexStats));
  for (StExample which = 0; which < ST_N_EXAMPLES; which++)
    {
      StGameSummary a = { 0 }, b = { 0 };

      g_assert_true (st_balance_find_example (one, which, &a) && st_balance_find_example (many, which, &b));
      g_assert_cmpuint (a.number, ==, b.number);
    }
  g_assert_cmpuint (told->len, ==, 30);
  for (guint i = 0; i < told->len; i++)
    g_assert_cmpuint (g_array_index (told, StGameSummary, i).number, ==, i);
}

/* The details are checked against the final positions of the same games, played again. */
static void
test_details_match_replays (void)
{
  g_autoptr (StScenario) scenario = build_line_battle (6, 5);
  g_autoptr (StBalance) balance = measure (scenario, 12);
  const StSetup *setup = balance->setup;
  StBatchOptions options = { .seed = balance->seed, .players = { ST_PLAYER_FAST, ST_PLAYER_FAST } };
  guint64 removed = 0, losses = 0, damage = 0, medals = 0, survivors = 0, survived = 0, turns = 0, held = 0;

  for (guint number = 0; number < balance->total.games; number++)
    {
      g_autoptr (StPlaythrough) replay = st_batch_replay (setup, &options, number, NULL);
      const StGame *game = st_playthrough_get_game (replay);

      removed += game->armies[ST_SIDE_ALLIES].figures_removed;
      medals += game->armies[ST_SIDE_ALLIES].won_medals;
      survivors += game->armies[ST_SIDE_AXIS].n_units;
      held += st_game_get_holder (game, 0) == ST_SIDE_ALLIES;
      turns += game->turn;
    }
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    losses += balance->hexes[hex].losses[ST_SIDE_AXIS];
  for (guint i = 0; i < setup->units->len; i++)
    if (g_array_index (setup->units, StSetupUnit, i).side == ST_SIDE_ALLIES)
      damage += balance->units[i].damage;
    else
      survived += balance->units[i].survived;

  g_assert_cmpuint (turns, ==, balance->total.turns);
  g_assert_cmpuint (losses, ==, removed);
  /* Air Power and Barrage are no unit's doing. */
  g_assert_cmpuint (damage, <=, removed);
  g_assert_cmpuint (damage, >, removed * 2 / 3);
  g_assert_cmpuint (survived, ==, survivors);
  g_assert_cmpint (balance->medals[ST_SIDE_ALLIES][ST_MEDAL_KILL], ==, medals);
  g_assert_cmpint (balance->medals[ST_SIDE_ALLIES][ST_MEDAL_OBJECTIVE], ==, held);
  g_assert_cmpuint (balance->objectives[0].kept[ST_SIDE_ALLIES], ==, held);
  g_assert_cmpuint (balance->objectives[0].taken[ST_SIDE_ALLIES], >=, MAX (held, 1));
}

static void
test_examples (void)
{
  static const StGameSummary games[] = {
    { 0, ST_SIDE_ALLIES, { 4, 2 }, 30 }, { 1, ST_SIDE_AXIS, { 3, 4 }, 14 },
    { 2, ST_SIDE_ALLIES, { 4, 2 }, 11 }, { 3, ST_SIDE_AXIS, { 0, 4 }, 5 },
    { 4, ST_SIDE_ALLIES, { 4, 2 }, 7 },
  };
  static const guint expected[] = {
    [ST_EXAMPLE_TYPICAL] = 2, [ST_EXAMPLE_CLOSE] = 1, [ST_EXAMPLE_LOPSIDED] = 3
  };
  g_autoptr (StScenario) scenario = build_line_battle (4, 4);
  g_autoptr (StBalance) balance = measure (scenario, 0);
  StGameSummary found;

  g_assert_false (st_balance_find_example (balance, ST_EXAMPLE_CLOSE, &found));
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    st_balance_add_game (balance, &games[i], 2 * games[i].rounds);
  g_assert_cmpuint (st_balance_get_length (balance, 0.5), ==, 11);
  for (StExample which = 0; which < ST_N_EXAMPLES; which++)
    {
      g_assert_true (st_balance_find_example (balance, which, &found));
      g_assert_cmpuint (found.number, ==, expected[which]);
    }
}

static void
test_remarks (void)
{
  g_autoptr (StScenario) scenario = build_line_battle (4, 4);
  g_autoptr (StBalance) balance = measure (scenario, 0);
  g_autoptr (GPtrArray) remarks = NULL;

  st_scenario_edit_cell (scenario, st_hex (5, 3))->label = g_intern_string ("East\nBridge");
  for (guint i = 0; i < 100; i++)
    st_balance_add_game (balance, &(StGameSummary){ i, i % 2, { 4, 3 }, 12 }, 24);
  for (guint i = 0; i < balance->setup->units->len; i++)
    balance->units[i] = (StUnitStats){ .fought = i < 2 ? 0 : 80, .survived = 50 };
  balance->objectives[0].taken[ST_SIDE_ALLIES] = 3;
  remarks = st_balance_list_remarks (balance, scenario);

  g_assert_cmpuint (remarks->len, ==, 2);
  g_assert_cmpstr (((StRemark *) remarks->pdata[0])->text, ==,
                   "The Allies take this objective in only 3% of games: East Bridge (c4).");
  g_assert_cmpstr (((StRemark *) remarks->pdata[1])->text, ==,
                   "The Axis infantry units at a6 and b6 all but never fight.");
  g_assert_cmpuint (((StRemark *) remarks->pdata[1])->hexes->len, ==, 2);
}

static gboolean
stop_soon (gpointer calls)
{
  return g_atomic_int_add ((int *) calls, 1) >= 10;
}

static void
test_stop (void)
{
  g_autoptr (StScenario) scenario = build_line_battle (4, 4);
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  int calls = 0;
  g_autoptr (StBalance) balance =
      st_batch_measure (setup, &(StBatchOptions){ .games = 100000000, .threads = 3 },
                        &(StBatchWatcher){ .should_stop = stop_soon, .user_data = &calls });

  g_assert_cmpuint (balance->total.games, ==, 10);
  g_assert_cmpfloat (balance->progress, <, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/balance/details/any-threads", test_details_on_any_threads);
  g_test_add_func ("/balance/details/match-replays", test_details_match_replays);
  g_test_add_func ("/balance/examples", test_examples);
  g_test_add_func ("/balance/remarks", test_remarks);
  g_test_add_func ("/balance/stop", test_stop);
  add_result_tests ();
  add_suggestion_tests ();
  return g_test_run ();
}
