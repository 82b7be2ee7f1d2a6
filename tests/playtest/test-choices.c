/* What the players do in small positions. tests/rules/st-example.h says how those are written. */
#include <fnmatch.h>
#include <string.h>

#include "st-example.h"
#include "st-player.h"
#include "test-players.h"

#define N_SEEDS 3
#define ROLLOUTS 300

typedef struct
{
  const char *name;
  const char *position;
  const char *script; /* that leads to the decision */
  const char *
      wanted; /* patterns with ";" between them, for the actions up to the end of the turn; "!" forbids one */
} Choice;

#define PROBE "hold allies probe-center"
#define RECON "hold allies recon-center"

/* Both players must get these right. */
static const Choice plain_choices[] = {
  { "a-winning-objective-over-a-kill", "cards 1; allies infantry G3; axis infantry g4(1); medal allies x6 E3",
    RECON, "move G3 * E3;!battle *" },
  { "a-winning-exit", "cards 1; allies armor G7; axis infantry g6(1); exit allies x6 G9", RECON,
    "exit G7 * G9" },
  { "a-winning-kill-over-a-likelier-one",
    "cards 1; allies infantry G3; axis infantry f4(1); axis infantry medals=6 g4(2)", "ready G3",
    "battle * g4" },
  { "a-winning-medal-by-taking-ground", "allies infantry G3; axis infantry g4(1); medal allies x5 g4",
    "ready G3; battle G3 g4: infantry*3", "take-ground G3 g4" },
  { "the-card-that-wins", "cards 3; allies infantry B3 G3 H3; axis infantry g4(1); medal allies x6 B5",
    "hold allies attack-center recon-left probe-right", "play recon-left;move B3 * B5" },
  { "the-weak-unit", "allies infantry G3; axis infantry f4 g4(1)", "ready G3; done", "battle G3 g4" },
  { "the-unit-in-the-open", "allies armor G3; axis infantry f4(2) g4(2); town f4", "ready G3; done",
    "battle G3 g4" },
  { "the-card-that-orders-most", "cards 3; allies infantry F3 G3 H3; axis infantry G5(2) H5(2)",
    "hold allies attack-left attack-center recon-center", "play attack-center" },
};

static const Choice fast_choices[] = {
  { "closes-to-finish-a-unit", "cards 1; allies infantry G3; axis infantry G5(1)", RECON,
    "move G3 ?4;battle ?4 G5" },
  { "withdraws-a-weak-unit", "cards 1; allies infantry G5; axis infantry G7", "set-figures G5 1;" RECON,
    "move G5 * *3;!battle *" },
  { "keeps-its-bunker", "cards 1; allies infantry G3; bunker@allies G3; axis infantry G7 H7 F7", RECON,
    "!move *" },
  { "keeps-its-sandbags", "cards 1; allies infantry G3; sandbags G3; axis infantry G5 H5", RECON,
    "!move *;battle G3 *" },
  { "takes-cover", "cards 1; allies infantry G3; town g4; axis armor F7 H7 G7", RECON, "move G3 g4" },
  { "leaves-the-sea", "cards 1; face beach; allies infantry g2; axis infantry G7", RECON, "move g2 ?3*" },
  { "stays-on-its-objective", "cards 1; allies infantry G3; medal allies G3; medal allies H3", RECON,
    "!move *" },
  { "goes-round-by-the-bridge",
    "cards 1; alone; allies infantry G3; axis infantry G9; river a4 b4 c4 d4 e4 f4 g4 h4 i4 j4 k4 l4; bridge "
    "k4",
    RECON, "move G3 H3 I3" },
  { "keeps-its-last-unit", "cards 1; alone; allies infantry G9; axis infantry A1; exit allies G9", RECON,
    "!exit *" },
  { "closes-in-the-dark", "cards 1; rule night side=axis; allies armor G3; axis infantry G7(2)", RECON,
    "move G3 * ?6;battle ?6 G7" },
  { "shuns-a-known-risk", "cards 1; allies infantry G3; axis infantry G5(1); minefield@axis g4", RECON,
    "move G3 f4" },
  { "does-not-block-a-friend", "cards 1; allies armor G3; allies infantry F3; axis infantry G5", PROBE,
    "battle *;battle *" },
  { "springs-an-ambush", "allies infantry G3; axis infantry g4(1)",
    "hold axis ambush; ready G3; declare-battle G3 g4", "ambush *" },
  { "retreats-into-cover", "allies armor G3; axis infantry g4; woods H5",
    "ready G3; battle G3 g4: flag star star", "retreat g4 H5" },
  { "strikes-the-weak-unit", "cards 1; axis infantry G7 J7(1)", "hold allies barrage", "choose J7" },
  { "heals-the-weakest", "cards 1; allies infantry G3 H3",
    "set-figures G3 3; set-figures H3 1; hold allies medics-and-mechanics", "choose H3" },
  { "calls-an-air-strike", "cards 1; rule air-strikes; axis infantry G9(1) H9(1)", RECON, "do air-strike" },
  { "sabotages", "cards 1; rule sabotage hexes=G3; allies infantry G3", RECON, "!move *;do sabotage G3" },
  { "blows-a-bridge-under-the-enemy",
    "cards 1; rule blow-bridges side=allies method=card; river G5; bridge G5; axis armor G5", PROBE,
    "do blow-bridge;choose G5" },
  { "lays-a-bridge",
    "cards 1; alone; rule build-bridges; allies infantry G3 F3 H3; axis infantry G9; river a4 b4 c4 d4 e4 f4 "
    "g4 h4 i4 j4 k4 l4",
    "hold allies attack-center", "do build-bridge;choose ?4" },
  { "rests-at-an-oasis", "cards 1; rule oasis-recovery hexes=G3; allies infantry G3",
    "set-figures G3 1;" RECON, "do recover G3" },
  { "brings-on-reserves", "cards 1; rule armor-breakthrough side=allies", PROBE,
    "do break-through;choose ?9" },
  { "spares-a-last-figure",
    "rule general-winter side=allies dice=1; alone; allies infantry G3(1) H3; axis infantry A9",
    "start: grenade", "choose H3" },
  { "holds-a-section",
    "cards 1; rule cleared-section side=axis medals=6 left=false right=false; allies infantry E5(1); axis "
    "infantry F7 G5",
    RECON, "!move E5 *[A-D][0-9]" },
  { "gives-a-card-to-the-general-in-contact",
    "board overlord; cards 2; allies infantry B3 C3; axis infantry B5(1)",
    "hold allies probe-left probe-right", "play probe-left;sections 1" },
};

/* Returns the actions of the side that is to decide, a line for each, with the other side declining all it
 * can. */
static GPtrArray *
play_out_turn (StPlayer *player, StGame *game, guint seed)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  StChance chance = st_chance_seeded (seed, 0);
  StRandom random = st_random_seeded (seed, 1);
  StSide side = st_game_get_decider (game);

  for (guint turn = game->turn; !game->over && game->turn == turn;)
    {
      StAction action = st_action (ST_ACTION_DONE);

      if (st_game_get_decider (game) == side || st_game_check_action (game, &action) != ST_ALLOWED)
        action = st_player_choose (player, game, &random);
      g_assert_cmpint (st_game_check_action (game, &action), ==, ST_ALLOWED);
      if (st_game_get_decider (game) == side)
        g_ptr_array_add (lines, st_action_to_string (&action, game->setup));

      /* Stars do nothing, so what the player planned is still there to be done. */
      game->next_dice.count = ST_MAX_DICE;
      memset (game->next_dice.dice, ST_DIE_STAR, ST_MAX_DICE);
      st_game_apply (game, &action, &(StTable){ .chance = &chance });
    }
  g_ptr_array_add (lines, NULL);
  return lines;
}

/* The wanted patterns must match lines in their order. */
static void
assert_wanted (const char *wanted, char **lines)
{
  g_auto (GStrv) patterns = g_strsplit (wanted, ";", -1);
  g_autofree char *played = g_strjoinv ("; ", lines);

  for (char **pattern = patterns, **next = lines; *pattern != NULL; pattern++)
    {
      gboolean forbidden = **pattern == '!';
      char **line = forbidden ? lines : next;

      while (*line != NULL && fnmatch (*pattern + forbidden, *line, 0) != 0)
        line++;
      if ((*line != NULL) == forbidden)
        g_test_fail_printf ("Wanted “%s”, but it played: %s", *pattern, played);
      else if (!forbidden)
        next = line + 1;
    }
}

static void
try_choice (const Choice *choice, StPlayerKind kind)
{
  g_autoptr (StSetup) setup = st_example_build (choice->position);
  g_autoptr (StPlayer) player = st_player_new (kind);

  st_setup_finish (setup);
  st_player_set_rollouts (player, ROLLOUTS);
  for (guint seed = 0; seed < N_SEEDS && !g_test_failed (); seed++)
    {
      g_autoptr (StGame) game = st_example_play (setup, choice->script);
      g_autoptr (GPtrArray) lines = play_out_turn (player, game, seed);

      assert_wanted (choice->wanted, (char **) lines->pdata);
    }
}

static void
test_fast (gconstpointer choice)
{
  try_choice (choice, ST_PLAYER_FAST);
}

static void
test_strong (gconstpointer choice)
{
  try_choice (choice, ST_PLAYER_STRONG);
}

static void
add_choices (const char *player, const Choice *choices, gsize count, GTestDataFunc test)
{
  for (const Choice *choice = choices; choice < choices + count; choice++)
    {
      g_autofree char *path = g_strdup_printf ("/players/%s/%s", player, choice->name);

      g_test_add_data_func (path, choice, test);
    }
}

void
add_choice_tests (void)
{
  add_choices ("fast", plain_choices, G_N_ELEMENTS (plain_choices), test_fast);
  add_choices ("fast", fast_choices, G_N_ELEMENTS (fast_choices), test_fast);
  add_choices ("strong", plain_choices, G_N_ELEMENTS (plain_choices), test_strong);
}
