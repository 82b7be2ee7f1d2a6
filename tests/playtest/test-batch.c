#include "st-batch.h"
#include "st-test.h"

static StSetup *
build_skirmish (guint axis_medals)
{
  const StCatalogue *catalogue = st_test_catalogue ();
  StBoard board = st_board_sized (7, 5);
  StSetup *setup =
      st_setup_new (catalogue, &board, NULL, st_catalogue_find (catalogue, ST_SORT_DECK, "standard"));
  const StUnitKind *infantry = st_catalogue_find_unit (catalogue, "infantry");

  setup->cards[ST_SIDE_ALLIES] = setup->cards[ST_SIDE_AXIS] = 4;
  setup->medals[ST_SIDE_ALLIES] = 4;
  setup->medals[ST_SIDE_AXIS] = axis_medals;
  for (int col = 1; col < 12; col += 2)
    {
      st_setup_add_unit (setup, st_hex (col, 1), ST_SIDE_AXIS, infantry, 4, NULL);
      st_setup_add_unit (setup, st_hex (col, 3), ST_SIDE_ALLIES, infantry, 4, NULL);
    }
  st_setup_finish (setup);
  return setup;
}

static void
test_same_on_any_threads (void)
{
  g_autoptr (StSetup) setup = build_skirmish (4);
  StBatchResult one = st_batch_run (setup, &(StBatchOptions){ .games = 40, .seed = 5, .threads = 1 });
  StBatchResult many = st_batch_run (setup, &(StBatchOptions){ .games = 40, .seed = 5, .threads = 5 });
  StBatchResult other = st_batch_run (setup, &(StBatchOptions){ .games = 40, .seed = 6, .threads = 1 });

  g_assert_cmpuint (one.wins[ST_SIDE_ALLIES] + one.wins[ST_SIDE_AXIS], ==, 40);
  g_assert_cmpmem (one.wins, sizeof one.wins, many.wins, sizeof many.wins);
  g_assert_cmpuint (one.turns, ==, many.turns);
  g_assert_cmpuint (one.turns, !=, other.turns);
}

static void
test_lopsided_battle (void)
{
  g_autoptr (StSetup) setup = build_skirmish (1);

  g_assert_cmpuint (st_batch_run (setup, &(StBatchOptions){ .games = 40, .seed = 1 }).wins[ST_SIDE_AXIS], >,
                    32);
}

static void
test_interval (void)
{
  g_assert_cmpfloat_with_epsilon (st_share_interval (612, 1000).low, 0.5814, 0.0001);
  g_assert_cmpfloat_with_epsilon (st_share_interval (612, 1000).high, 0.6417, 0.0001);
  g_assert_cmpfloat_with_epsilon (st_share_interval (0, 10).high, 0.2775, 0.0001);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playtest/same-on-any-threads", test_same_on_any_threads);
  g_test_add_func ("/playtest/lopsided-battle", test_lopsided_battle);
  g_test_add_func ("/playtest/interval", test_interval);
  return g_test_run ();
}
