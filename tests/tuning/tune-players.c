/* A developer's tool, and so not translated. docs/players.md says how it is used. */
#include <stdlib.h>
#include <string.h>

#include "st-batch.h"
#include "st-catalogue-reader.h"
#include "st-tuning.h"

static int n_games = 1000;
static gint64 seed = 1;
static int n_rollouts;
static char *player_name;
static char *style_name;
static char *changes;

static const GOptionEntry options[] = {
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games in all (1000 by default)", "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed (1 by default)", "S" },
  { "player", 0, 0, G_OPTION_ARG_STRING, &player_name, "The challenger in a match (fast by default)",
    "PLAYER" },
  { "style", 0, 0, G_OPTION_ARG_STRING, &style_name, "Its style", "STYLE" },
  { "rollouts", 0, 0, G_OPTION_ARG_INT, &n_rollouts, "Its budget, if it is strong", "N" },
  { "weights", 0, 0, G_OPTION_ARG_STRING, &changes, "Its weights, or those to tune from",
    "\"NAME VALUE...\"" },
  G_OPTION_ENTRY_NULL,
};

static const char summary[] = "  weights   tune the fast player's weights\n"
                              "  standing  fit the factors by which the strong player weighs a position\n"
                              "  match     play a challenger against the fast player, from both seats";

static int
fail (const char *message)
{
  g_printerr ("%s\n", message);
  return EXIT_FAILURE;
}

static gboolean
change_weights (StWeights *weights)
{
  g_auto (GStrv) words = st_split_words (changes != NULL ? changes : "");

  for (char **word = words; *word != NULL; word += 2)
    {
      const StWeightInfo *info = st_weight_infos;
      char *end;

      while (info->name != NULL && !g_str_equal (info->name, word[0]))
        info++;
      if (info->name == NULL || word[1] == NULL)
        return FALSE;
      *st_weight_in (weights, info) = (float) g_ascii_strtod (word[1], &end);
      if (*end != '\0')
        return FALSE;
    }
  return TRUE;
}

static void
play_match (GPtrArray *arenas, const StWeights *weights)
{
  guint each = MAX (1, n_games / arenas->len / ST_N_SIDES) * ST_N_SIDES;
  guint played = each * arenas->len;
  guint total = 0;
  StInterval interval;

  g_print ("%-48s %10s %7s %8s %6s\n", "", "Challenger", "Allies", "Neither", "Turns");
  for (guint i = 0; i < arenas->len; i++)
    {
      StArena *arena = arenas->pdata[i];
      guint wins[ST_N_SIDES + 1] = { 0 };
      guint won = 0;
      double turns = 0;

      st_player_set_weights (arena->challenger, weights);
      st_player_set_rollouts (arena->challenger, n_rollouts);
      for (guint game = 0; game < each; game++)
        {
          StSide side = (StSide) (game % ST_N_SIDES);

          st_arena_play (arena, side, (guint64) seed * played + (i * each + game) / ST_N_SIDES);
          wins[arena->game->winner]++;
          won += arena->game->winner == side;
          turns += arena->game->turn;
        }
      g_print ("%-48s %9.1f%% %6.1f%% %8u %6.1f\n", arena->name, 100.0 * won / each,
               100.0 * wins[ST_SIDE_ALLIES] / each, wins[ST_SIDE_NONE], turns / each);
      total += won;
    }
  interval = st_share_interval (total, played);
  g_print ("The challenger won %u of %u games: %.1f%% (95%% interval %.1f%% to %.1f%%)\n", total, played,
           100.0 * total / played, 100 * interval.low, 100 * interval.high);
}

static int
run (const char *job, char **paths)
{
  g_autoptr (StCatalogue) catalogue = st_catalogue_read_builtin ();
  g_autoptr (GPtrArray) arenas = g_ptr_array_new_with_free_func ((GDestroyNotify) st_arena_free);
  int kind = player_name != NULL ? st_find_word (st_player_kind_ids (), player_name) : ST_PLAYER_FAST;
  int style = style_name != NULL ? st_find_word (st_player_style_ids (), style_name) : ST_STYLE_NORMAL;
  StWeights weights = st_weights_for_style ((StPlayerStyle) MAX (style, 0));

  if (kind < 0 || style < 0 || n_games < 1 || n_rollouts < 0)
    return fail ("There is no such player or style, or a number is out of range");
  if (!change_weights (&weights))
    return fail ("--weights takes the name of a weight and a number, in turn");
  for (; *paths != NULL; paths++)
    {
      StArena *arena = st_arena_new (*paths, catalogue, (StPlayerKind) kind);

      if (arena != NULL)
        g_ptr_array_add (arenas, arena);
    }
  if (arenas->len == 0)
    return fail ("There is no scenario to play");

  if (g_str_equal (job, "weights"))
    st_tune_weights (arenas, weights, n_games, seed);
  else if (g_str_equal (job, "standing"))
    st_fit_standing (arenas, n_games, seed);
  else if (g_str_equal (job, "match"))
    play_match (arenas, &weights);
  else
    return fail (summary);
  return EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("weights|standing|match FILE...");
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (error->message);
  return argc < 3 ? fail (summary) : run (argv[1], argv + 2);
}
