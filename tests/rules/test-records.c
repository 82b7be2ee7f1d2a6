/* Records, taking back and the log. */
#include <string.h>

#include "st-example.h"
#include "st-playthrough.h"
#include "test-rules.h"

static const char *const record[] = {
  "start: probe-center barrage",
  "play probe-center",
  "order G3",
  "done",
  "battle G3 g4",
  "done: infantry flag star",
  "retreat g4 H5",
  "take-ground G3 g4: ambush",
  NULL,
};

static StSetup *
build_duel (void)
{
  StSetup *setup = st_example_build ("cards 1; allies infantry G3; axis infantry g4; sandbags G3");

  st_setup_finish (setup);
  return setup;
}

static char *
write_log (const StPlaythrough *playthrough, StSides viewers)
{
  const GArray *events = st_playthrough_get_events (playthrough);
  GString *log = g_string_new (NULL);

  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *line = st_event_describe (&g_array_index (events, StEvent, i),
                                                 st_playthrough_get_game (playthrough)->setup, viewers);

      g_string_append_printf (log, "%s\n", line);
    }
  return g_string_free (log, FALSE);
}

static void
test_log (void)
{
  g_autoptr (StSetup) setup = build_duel ();
  g_autoptr (StPlaythrough) playthrough = st_playthrough_new_from_record (setup, record, 1, NULL);
  g_autofree char *log = write_log (playthrough, ST_SIDE_BIT (ST_SIDE_AXIS));

  g_assert_cmpstr (log, ==,
                   "Allies draw a card\n"
                   "Axis forces draw Barrage\n"
                   "Turn 1: Allies\n"
                   "Allies play Probe, center\n"
                   "Infantry G3 is ordered\n"
                   "Infantry G3 battles g4: infantry, flag, star\n"
                   "Infantry g4 loses 1 figure\n"
                   "Infantry g4 retreats to H5\n"
                   "Infantry G3 takes ground at g4\n"
                   "Sandbags removed from G3\n"
                   "Allies draw a card\n"
                   "Turn 1: Axis\n");
}

static void
test_taking_back (void)
{
  g_autoptr (StSetup) setup = build_duel ();
  g_autoptr (StPlaythrough) playthrough = st_playthrough_new_from_record (setup, record, 1, NULL);
  const StGame *game = st_playthrough_get_game (playthrough);
  g_autoptr (StGame) end = st_game_copy (game);
  g_auto (GStrv) changed = NULL;
  StAction stay = st_action (ST_ACTION_DONE);

  st_playthrough_seek (playthrough, 4);
  g_assert_cmpuint (st_game_unit_at (game, st_example_hex (setup, "g4"))->figures, ==, 4);
  st_playthrough_seek (playthrough, 7);
  g_assert_true (st_game_equal (game, end));

  st_playthrough_seek (playthrough, 5);
  g_assert_cmpint (st_playthrough_apply (playthrough, &stay), ==, ST_REFUSED_NOT_NOW);
  g_assert_cmpuint (st_playthrough_get_length (playthrough), ==, 7);
  st_playthrough_seek (playthrough, 2);
  g_assert_cmpint (st_playthrough_apply (playthrough, &stay), ==, ST_ALLOWED);
  changed = st_playthrough_to_record (playthrough);
  g_assert_cmpstrv (changed, ((const char *const[]){ record[0], record[1], record[2], "done", NULL }));
}

static void
test_bad_records (void)
{
  static const struct
  {
    guint line;
    const char *text;
    const char *message;
  } cases[] = {
    { 0, "play barrage", "Step 1, “play barrage”: A record begins with “start”" },
    { 0, "start: barrage barrage", "These are not the dice and cards" },
    { 1, "play barrage", "Step 2, “play barrage”: That card is not in the hand." },
    { 2, "march G3", "“march” is not an action" },
    { 2, "order Z9", "“z9” makes no sense there" },
    { 2, "order G3 G3", "“g3” makes no sense there" },
    { 4, "battle G3", "The action “battle” is incomplete" },
    { 5, "done: infantry flag", "These are not the dice and cards" },
    { 5, "done: infantry flag star star", "These are not the dice and cards" },
    { 5, "done: infantry flag moon", "“moon” is neither a card nor a die" },
  };
  g_autoptr (StSetup) setup = build_duel ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *spoiled[G_N_ELEMENTS (record)];
      g_autoptr (GError) error = NULL;

      memcpy (spoiled, record, sizeof record);
      spoiled[cases[i].line] = cases[i].text;
      g_assert_null (st_playthrough_new_from_record (setup, spoiled, 1, &error));
      g_test_message ("%s", error->message);
      g_assert_nonnull (strstr (error->message, cases[i].message));
    }
}

static void
test_generator (void)
{
  StRandom random = { 0 };
  StChance chance = st_chance_seeded (1, 0);
  guint counts[ST_N_DIE_SYMBOLS] = { 0 };

  /* SplitMix64 from a state of 0 begins e220a839…, 6e789e6a…, on every platform. */
  g_assert_cmphex (st_random_below (&random, 0x10000), ==, 0xe220);
  g_assert_cmphex (st_random_below (&random, 0x10000), ==, 0x6e78);

  for (guint i = 0; i < 60000; i++)
    counts[st_chance_roll (&chance)]++;
  for (StDie die = 0; die < ST_N_DIE_SYMBOLS; die++)
    g_assert_cmpfloat_with_epsilon ((double) counts[die], die == ST_DIE_INFANTRY ? 20000.0 : 10000.0, 400);
}

void
add_record_tests (void)
{
  g_test_add_func ("/rules/records/log", test_log);
  g_test_add_func ("/rules/records/taking-back", test_taking_back);
  g_test_add_func ("/rules/records/bad-records", test_bad_records);
  g_test_add_func ("/rules/records/generator", test_generator);
}
