/* What a player's copy of the game keeps from him, and what it keeps for him. */
#include "st-engine.h"
#include "st-example.h"
#include "test-rules.h"

#define N_DEALS 60

static StSetup *
build (const char *position)
{
  StSetup *setup = st_example_build (position);

  st_setup_finish (setup);
  return setup;
}

static StGame *
show_to_axis (const StGame *game, guint deal)
{
  StGame *copy = st_game_copy (game);
  StRandom random = st_random_seeded (deal, 0);

  st_game_hide_secrets (copy, ST_SIDE_AXIS, &random);
  return copy;
}

/* Two games that differ only in what the Axis cannot see are the same to it, to the last byte. */
static void
test_nothing_leaks (void)
{
#define HANDS "hold axis barrage dig-in ambush; hold allies "
  static const struct
  {
    const char *position;
    const char *scripts[2];
  } cases[] = {
    { "cards 3", { HANDS "probe-left", HANDS "air-power" } },
    { "cards 3", { HANDS "probe-left; next-dice star star; next-card move-out", HANDS "probe-left" } },
    { "cards 3; rule commissar",
      { HANDS "probe-left move-out; keep probe-left", HANDS "probe-left move-out; keep move-out" } },
    { "cards 3; board overlord; rule commissar",
      { HANDS "probe-left move-out; keep probe-left; keep move-out; done",
        HANDS "firefight air-power; keep air-power; keep firefight; done" } },
    { "cards 3",
      { HANDS "recon-left; next-card move-out; play recon-left",
        HANDS "recon-left; next-card firefight; play recon-left" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StSetup) setup = build (cases[i].position);
      g_autoptr (StGame) one = st_example_play (setup, cases[i].scripts[0]);
      g_autoptr (StGame) other = st_example_play (setup, cases[i].scripts[1]);
      g_autoptr (StGame) one_shown = show_to_axis (one, 1);
      g_autoptr (StGame) other_shown = show_to_axis (other, 1);

      g_test_message ("%s", cases[i].scripts[0]);
      g_assert_false (st_game_equal (one, other));
      g_assert_true (st_game_equal (one_shown, other_shown));
      g_assert_cmpmem (one_shown->armies[ST_SIDE_AXIS].hand.cards, 3, one->armies[ST_SIDE_AXIS].hand.cards,
                       3);
      g_assert_cmpuint (one_shown->armies[ST_SIDE_ALLIES].hand.count, ==,
                        one->armies[ST_SIDE_ALLIES].hand.count);
    }
}

static void
test_kept_card_leaves_no_trace (void)
{
  static const StPile empty;
  g_autoptr (StSetup) setup = build ("");
  g_autoptr (StGame) game = st_example_play (setup, "turn recon-left; keep-first; asks = axis card");
  g_autoptr (StGame) shown = show_to_axis (game, 1);

  g_assert_cmpmem (&shown->drawn, sizeof empty, &empty, sizeof empty);
}

/* Whatever is made up could be true. */
static void
test_guesses_are_possible (void)
{
  static const struct
  {
    const char *position;
    const char *script;
    const char *question[3];
    const char *answer; /* a pattern */
    gboolean matches;
  } cases[] = {
    { "cards 20; rule commissar", "hold allies barrage; keep barrage", { "states" }, "Commissar: *", TRUE },
    { "cards 28; rule commissar; rule card-count card=ambush copies=20",
      "hold allies barrage; keep barrage",
      { "states" },
      "*Ambush",
      FALSE },
    { "cards 20; rule card-ban side=allies card=probe-center",
      "wait",
      { "copies", "probe-center" },
      "0 *",
      TRUE },
    { "axis infantry G7; radar G7; battle-star G7",
      "hold allies air-power probe-left; do announce; play probe-left",
      { "copies", "air-power" },
      "1 0 1",
      TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StSetup) setup = build (cases[i].position);
      g_autoptr (StGame) game = st_example_play (setup, cases[i].script);

      g_test_message ("%s", cases[i].position);
      for (guint deal = 0; deal < N_DEALS; deal++)
        {
          g_autoptr (StGame) shown = show_to_axis (game, deal);
          g_autofree char *answer = st_example_ask (shown, cases[i].question);

          g_assert_cmpint (g_pattern_match_simple (cases[i].answer, answer), ==, cases[i].matches);
          g_assert_cmpuint (shown->deck.count, ==, game->deck.count);
        }
    }
}

static void
test_own_chip_is_kept (void)
{
  g_autoptr (StSetup) setup = build ("rule commissar side=axis");
  g_autoptr (StGame) game = st_example_play (setup, "hold axis dig-in barrage; keep barrage");
  g_autoptr (StGame) shown = show_to_axis (game, 1);
  g_autofree char *state = st_example_ask (shown, (const char *const[]){ "states", NULL });

  g_assert_cmpstr (state, ==, "Commissar: Barrage");
}

void
add_secret_tests (void)
{
  g_test_add_func ("/rules/secrets/nothing-leaks", test_nothing_leaks);
  g_test_add_func ("/rules/secrets/a-kept-card-leaves-no-trace", test_kept_card_leaves_no_trace);
  g_test_add_func ("/rules/secrets/guesses-are-possible", test_guesses_are_possible);
  g_test_add_func ("/rules/secrets/own-chip-is-kept", test_own_chip_is_kept);
}
