#include "st-cli.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-batch.h"
#include "st-checks.h"

#define MAX_GAMES 100000000
#define MAX_THREADS 256
#define MAX_ROLLOUTS 10000000

static int n_games = 1000;
static gint64 seed = 1;
static int n_threads;
static char *player_names[ST_N_SIDES];
static char *style_names[ST_N_SIDES];
static int n_rollouts = ST_DEFAULT_ROLLOUTS;
static gboolean as_json;

static StExitCode
read_options (StBatchOptions *batch)
{
  g_autofree char *choices = g_strjoinv (", ", (char **) st_player_kind_ids ());
  g_autofree char *styles = g_strjoinv (", ", (char **) st_player_style_ids ());

  if (n_games < 1 || n_games > MAX_GAMES)
    return st_cli_fail (_ ("%s must be from %d to %d"), "--games", 1, MAX_GAMES);
  if (n_threads < 0 || n_threads > MAX_THREADS)
    return st_cli_fail (_ ("%s must be from %d to %d"), "--threads", 0, MAX_THREADS);
  if (n_rollouts < 1 || n_rollouts > MAX_ROLLOUTS)
    return st_cli_fail (_ ("%s must be from %d to %d"), "--rollouts", 1, MAX_ROLLOUTS);

  *batch = (StBatchOptions){
    .games = n_games, .seed = (guint64) seed, .threads = n_threads, .rollouts = n_rollouts
  };
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      int kind = player_names[side] != NULL ? st_find_word (st_player_kind_ids (), player_names[side])
                                            : ST_PLAYER_FAST;
      int style = style_names[side] != NULL ? st_find_word (st_player_style_ids (), style_names[side])
                                            : ST_STYLE_NORMAL;

      if (kind < 0)
        return st_cli_fail (_ ("There is no player “%s”; choose from: %s"), player_names[side], choices);
      if (style < 0)
        return st_cli_fail (_ ("There is no style “%s”; choose from: %s"), style_names[side], styles);
      batch->players[side] = kind;
      batch->styles[side] = style;
    }
  return ST_EXIT_OK;
}

/* Says why, if no game can be started. */
static gboolean
can_be_played (const StScenario *scenario, const StSetup *setup, const char *path)
{
  g_autoptr (GPtrArray) findings = st_scenario_check (scenario, setup);
  g_autofree char *name = g_filename_display_name (path);
  gboolean playable = TRUE;

  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = g_ptr_array_index (findings, i);

      if (finding->stops_play)
        {
          /* Translators: the name of a file, and a sentence that says what is wrong with it. */
          st_cli_fail (_ ("%s cannot be played: %s"), name, finding->message);
          playable = FALSE;
        }
    }
  return playable;
}

static void
print_json (const StBatchResult *result, GStrv unplayed)
{
  StInterval interval = st_share_interval (result->wins[ST_SIDE_ALLIES], result->games);
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *listed;

  st_json_set_number (root, "games", result->games);
  st_json_set_number (root, "wins/allies", result->wins[ST_SIDE_ALLIES]);
  st_json_set_number (root, "wins/axis", result->wins[ST_SIDE_AXIS]);
  st_json_set_number (root, "wins/neither", result->wins[ST_SIDE_NONE]);
  json_array_add_double_element (st_json_ensure_array (root, "interval"), round (interval.low * 1000) / 1000);
  json_array_add_double_element (st_json_ensure_array (root, "interval"),
                                 round (interval.high * 1000) / 1000);
  listed = st_json_ensure_array (root, "not_simulated");
  for (guint i = 0; unplayed[i] != NULL; i++)
    json_array_add_string_element (listed, unplayed[i]);
  st_cli_print_json (root);
}

static void
print_text (const StBatchOptions *batch, const StBatchResult *result, GStrv unplayed)
{
  StInterval interval = st_share_interval (result->wins[ST_SIDE_ALLIES], result->games);

  g_print (ngettext ("%u game, %s Allies against %s Axis, %.1f turns long",
                     "%u games, %s Allies against %s Axis, %.1f turns long on average", result->games),
           result->games, st_player_kind_ids ()[batch->players[ST_SIDE_ALLIES]],
           st_player_kind_ids ()[batch->players[ST_SIDE_AXIS]], (double) result->turns / result->games);
  g_print ("\n");
  for (StSide side = 0; side <= ST_SIDE_NONE; side++)
    if (side != ST_SIDE_NONE || result->wins[side] > 0)
      g_print ("  %8u  %5.1f%%  %s\n", result->wins[side], 100.0 * result->wins[side] / result->games,
               side != ST_SIDE_NONE ? st_side_name (side) : _ ("No winner"));
  g_print (_ ("With these players the Allies win from %.1f%% to %.1f%% of games (95%% interval)."),
           100 * interval.low, 100 * interval.high);
  g_print ("\n");
  st_cli_print_list (st_cli_out, _ ("Not simulated:"), unplayed);
}

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  StBatchOptions batch = { 0 };
  g_autoptr (StScenario) scenario =
      read_options (&batch) == ST_EXIT_OK ? st_cli_load (paths[0], catalogue) : NULL;
  g_autoptr (StSetup) setup = scenario != NULL ? st_scenario_compile (scenario, catalogue) : NULL;
  g_auto (GStrv) unplayed = NULL;
  StBatchResult result;

  if (setup == NULL || !can_be_played (scenario, setup, paths[0]))
    return ST_EXIT_FAILED;
  result = st_batch_run (setup, &batch);
  unplayed = st_scenario_list_unplayed (scenario, catalogue);
  if (as_json)
    print_json (&result, unplayed);
  else
    print_text (&batch, &result, unplayed);
  return ST_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, N_ ("How many games to play (1000 by default)"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, N_ ("Seed of the dice and cards (1 by default)"), "S" },
  { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads, N_ ("Threads to use (one for each core by default)"),
    "T" },
  { "allies", 0, 0, G_OPTION_ARG_STRING, &player_names[ST_SIDE_ALLIES], N_ ("Who plays the Allies"),
    N_ ("PLAYER") },
  { "axis", 0, 0, G_OPTION_ARG_STRING, &player_names[ST_SIDE_AXIS], N_ ("Who plays the Axis"),
    N_ ("PLAYER") },
  { "allies-style", 0, 0, G_OPTION_ARG_STRING, &style_names[ST_SIDE_ALLIES], N_ ("How the Allies play"),
    N_ ("STYLE") },
  { "axis-style", 0, 0, G_OPTION_ARG_STRING, &style_names[ST_SIDE_AXIS], N_ ("How the Axis plays"),
    N_ ("STYLE") },
  { "rollouts", 0, 0, G_OPTION_ARG_INT, &n_rollouts, N_ ("How hard “strong” thinks in each turn"), "N" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_simulate = {
  .name = "simulate",
  .operands = N_ ("FILE"),
  .min_operands = 1,
  .max_operands = 1,
  .summary = N_ ("Play many games between computer players and count the wins"),
  .details = N_ ("A PLAYER is “fast” (the default), “strong”, which searches and is thousands of\n"
                 "times slower, or “random”, which takes any legal action. A STYLE is “normal”,\n"
                 "“cautious” or “bold”. One seed gives one result on any number of threads."),
  .options = options,
  .run = run,
};
