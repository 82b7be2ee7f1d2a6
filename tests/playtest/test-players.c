#include "test-players.h"

#include "st-attack.h"
#include "st-batch.h"
#include "st-example.h"
#include "st-loss-table.h"

#define LINES                                                                                                \
  "alone; allies infantry C3 E3 G3 I3 K3; allies armor d2 i2; axis infantry C7 E7 G7 I7 K7; axis armor d8 "  \
  "i8"

static StSetup *
build (const char *position)
{
  StSetup *setup = st_example_build (position);

  st_setup_finish (setup);
  return setup;
}

static void
test_losses_are_exact (void)
{
  g_autoptr (StSetup) setup = build ("allies infantry G3; axis infantry g4(1) f4(2) H3(4); axis armor F3(2)");
  g_autoptr (StGame) game = st_game_new (setup);

  ST_FOR_EACH_UNIT (game, ST_SIDE_AXIS, target)
    {
      StAttack attack = st_assess_attack (game, &game->units[0], target->hex);
      StLoss loss = st_losses (st_loss_table_get (), st_count_faces (attack.hits),
                               target->figures)[attack.dice * ST_DIE];

      g_assert_cmpfloat_with_epsilon (loss.kill, st_attack_odds (game, &attack).eliminate, 1e-5);
      g_assert_cmpfloat_with_epsilon (loss.figures, st_attack_odds (game, &attack).mean_losses, 1e-5);
    }
}

static void
test_fast_beats_random (void)
{
  g_autoptr (StSetup) setup = build (LINES);
  StBatchOptions options = { .games = 40, .seed = 1, .players = { ST_PLAYER_RANDOM, ST_PLAYER_FAST } };

  g_assert_cmpuint (st_batch_run (setup, &options).wins[ST_SIDE_AXIS], >=, 39);
}

static void
test_styles (void)
{
  g_autoptr (StSetup) setup = build (LINES);
  guint64 turns[ST_N_STYLES];

  for (StPlayerStyle style = 0; style < ST_N_STYLES; style++)
    turns[style] = st_batch_run (setup, &(StBatchOptions){ .games = 60,
                                                           .seed = 1,
                                                           .players = { ST_PLAYER_FAST, ST_PLAYER_FAST },
                                                           .styles = { style, style } })
                       .turns;
  g_assert_cmpuint (turns[ST_STYLE_BOLD], <, turns[ST_STYLE_NORMAL]);
  g_assert_cmpuint (turns[ST_STYLE_NORMAL], <, turns[ST_STYLE_CAUTIOUS]);
}

/* The Allies are outnumbered, and would sooner wait. */
static void
test_attacks_when_time_is_short (void)
{
  g_autoptr (StSetup) setup =
      build ("alone; rule turn-limit turns=5 side=axis; allies infantry F3 G3; axis infantry A9 M9 B9 L9;"
             "axis infantry move=0 medals=6 G7(2); sandbags F3 G3 G7");
  StBatchOptions options = { .games = 60, .seed = 1, .players = { ST_PLAYER_FAST, ST_PLAYER_FAST } };

  g_assert_cmpuint (st_batch_run (setup, &options).wins[ST_SIDE_ALLIES], >=, 20);
}

static void
test_strong_on_any_threads (void)
{
  g_autoptr (StSetup) setup = build ("alone; allies infantry F5 G5; axis infantry F7 G7");
  StBatchOptions options = {
    .games = 4, .seed = 1, .threads = 1, .players = { ST_PLAYER_STRONG, ST_PLAYER_FAST }, .rollouts = 20
  };
  StBatchResult one = st_batch_run (setup, &options);

  options.threads = 3;
  g_assert_cmpuint (st_batch_run (setup, &options).turns, ==, one.turns);
}

static gboolean
stop_soon (gpointer calls_left)
{
  return --*(int *) calls_left < 0;
}

/* Unless it stops, neither call would end. */
static void
test_stopping (void)
{
  g_autoptr (StSetup) setup = build (LINES);
  g_autoptr (StGame) game = st_example_play (setup, "hold allies probe-left");
  g_autoptr (StPlayer) player = st_player_new (ST_PLAYER_STRONG);
  StRandom random = st_random_seeded (1, 0);
  int calls_left = 5;
  StAction action;

  st_player_set_rollouts (player, G_MAXINT);
  st_player_set_stop_func (player, stop_soon, &calls_left);
  g_assert_cmpuint (st_player_estimate_chances (player, game, ST_BOTH_SIDES, G_MAXUINT, &random).games, ==,
                    5);
  action = st_player_choose (player, game, &random);
  g_assert_cmpint (st_game_check_action (game, &action), ==, ST_ALLOWED);
}

static double
estimate_allies (const char *axis_card, StSides viewers)
{
  g_autoptr (StSetup) setup =
      build ("cards 1; first axis; alone; allies infantry L3 K3 L5; axis infantry A5(1); medal axis x6 A3");
  g_autofree char *script = g_strconcat ("hold axis ", axis_card, NULL);
  g_autoptr (StGame) game = st_example_play (setup, script);
  g_autoptr (StPlayer) player = st_player_new (ST_PLAYER_FAST);
  StRandom random = st_random_seeded (1, 0);
  StChances chances = st_player_estimate_chances (player, game, viewers, 200, &random);

  g_assert_cmpfloat_with_epsilon (
      chances.shares[ST_SIDE_ALLIES] + chances.shares[ST_SIDE_AXIS] + chances.shares[ST_SIDE_NONE], 1, 1e-9);
  return chances.shares[ST_SIDE_ALLIES];
}

/* The Axis wins at once with a card for its right, but the Allies cannot know whether it has one. */
static void
test_chances (void)
{
  g_assert_cmpfloat (estimate_allies ("probe-right", ST_BOTH_SIDES), ==, 0);
  g_assert_cmpfloat (estimate_allies ("probe-left", ST_BOTH_SIDES), >, 0);
  g_assert_cmpfloat (estimate_allies ("probe-right", ST_SIDE_BIT (ST_SIDE_ALLIES)), ==,
                     estimate_allies ("probe-left", ST_SIDE_BIT (ST_SIDE_ALLIES)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  add_choice_tests ();
  add_property_tests ();
  g_test_add_func ("/players/losses-are-exact", test_losses_are_exact);
  g_test_add_func ("/players/fast/beats-random", test_fast_beats_random);
  g_test_add_func ("/players/fast/styles", test_styles);
  g_test_add_func ("/players/fast/attacks-when-time-is-short", test_attacks_when_time_is_short);
  g_test_add_func ("/players/strong/on-any-threads", test_strong_on_any_threads);
  g_test_add_func ("/players/stopping", test_stopping);
  g_test_add_func ("/players/chances", test_chances);
  return g_test_run ();
}
