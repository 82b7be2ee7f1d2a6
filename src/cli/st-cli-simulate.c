#include <glib/gi18n.h>
#include <string.h>
#include <unistd.h>

#include "st-batch.h"
#include "st-cli-games.h"
#include "st-compile.h"
#include "st-results.h"

#define MAX_ROLLOUTS 10000000

static int n_games = 1000;
static gint64 seed = 1;
static int n_threads;
static char *player_names[ST_N_SIDES];
static char *style_names[ST_N_SIDES];
static int n_rollouts = ST_DEFAULT_ROLLOUTS;
static gboolean with_styles;
static gboolean with_details;
static gboolean as_json;
static gboolean as_csv;
static gboolean saving;

/* The simulation of one file. */
typedef struct
{
  const char *path;
  const char *name;
  const char *csv_name;
} Job;

static gboolean
read_players (StBatchOptions *batch)
{
  g_autofree char *choices = g_strjoinv (", ", (char **) st_player_kind_ids ());
  g_autofree char *styles = g_strjoinv (", ", (char **) st_player_style_ids ());

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      int kind = player_names[side] != NULL ? st_find_word (st_player_kind_ids (), player_names[side])
                                            : ST_PLAYER_FAST;
      int style = style_names[side] != NULL ? st_find_word (st_player_style_ids (), style_names[side])
                                            : ST_STYLE_NORMAL;

      if (kind < 0)
        st_cli_fail (_ ("There is no player “%s”; choose from: %s"), player_names[side], choices);
      if (style < 0)
        st_cli_fail (_ ("There is no style “%s”; choose from: %s"), style_names[side], styles);
      if (kind < 0 || style < 0)
        return FALSE;
      batch->players[side] = kind;
      batch->styles[side] = style;
    }
  return TRUE;
}

static gboolean
read_options (StBatchOptions *batch, gboolean one_file)
{
  if (as_json && as_csv)
    {
      st_cli_fail (_ ("Choose either %s or %s"), "--json", "--csv");
      return FALSE;
    }
  *batch = (StBatchOptions){
    .games = n_games,
    .seed = (guint64) seed,
    .threads = n_threads,
    .rollouts = n_rollouts,
    .details = !as_csv && (with_details || (one_file && !as_json)),
    .compare_styles = with_styles,
  };
  return st_cli_is_in_range ("--games", n_games, 1, ST_CLI_MAX_GAMES)
         && st_cli_is_in_range ("--threads", n_threads, 0, ST_CLI_MAX_THREADS)
         && st_cli_is_in_range ("--rollouts", n_rollouts, 1, MAX_ROLLOUTS) && read_players (batch);
}

/* A spreadsheet would take some names for formulas, so those are written as "./name". */
static char *
quote_path (const char *name)
{
  g_autoptr (GString) text = g_string_new (name);

  if (strspn (name, "=+-@\t\r") > 0)
    g_string_prepend (text, "./");
  g_string_replace (text, "\"", "\"\"", 0);
  return g_strdup_printf (strpbrk (name, ",\"\r\n") != NULL ? "\"%s\"" : "%s", text->str);
}

static void
print_row (const StGameSummary *game, gpointer job)
{
  g_print ("%s,%u,%s,%u,%u,%u\n", ((const Job *) job)->csv_name, game->number + 1,
           game->winner != ST_SIDE_NONE ? st_side_id (game->winner) : "neither", game->score[ST_SIDE_ALLIES],
           game->score[ST_SIDE_AXIS], game->rounds);
}

static void
show_progress (const StBalance *so_far, gpointer job)
{
  g_autofree char *label =
      g_strdup_printf (_ ("Allies %.0f%% so far in %s"), 100 * st_share (&so_far->total, ST_SIDE_ALLIES),
                       ((const Job *) job)->name);

  st_cli_show_progress (so_far->progress, label);
}

/* One line among those of several files. */
static void
print_line (const Job *job, const StBalance *balance, GStrv unplayed)
{
  StInterval interval = st_share_interval (balance->total.wins[ST_SIDE_ALLIES], balance->total.games);
  guint n_unplayed = g_strv_length (unplayed);

  g_print ("  %5.1f%%  %5.1f - %5.1f", 100 * st_share (&balance->total, ST_SIDE_ALLIES), 100 * interval.low,
           100 * interval.high);
  if (st_share_range (balance->by_style, ST_SIDE_ALLIES, &interval))
    g_print ("  %5.1f - %5.1f", 100 * interval.low, 100 * interval.high);
  g_print ("  %s", job->name);
  if (n_unplayed > 0)
    g_print (ngettext (" (%u thing not simulated)", " (%u things not simulated)", n_unplayed), n_unplayed);
  g_print ("\n");
}

static void
report (const Job *job, const StScenario *scenario, const StBalance *balance, JsonObject *json)
{
  g_auto (GStrv) unplayed = st_scenario_list_not_simulated (scenario, balance->setup->catalogue);

  if (as_json)
    {
      JsonArray *listed;

      st_cli_put_balance (json, balance, scenario);
      listed = st_json_ensure_array (json, "not_simulated");
      for (guint i = 0; unplayed[i] != NULL; i++)
        json_array_add_string_element (listed, unplayed[i]);
    }
  else if (balance->detailed)
    {
      g_print ("%s\n", job->name);
      st_cli_print_balance (balance, scenario);
      g_print ("\n");
      st_cli_print_list (st_cli_out, _ ("Not simulated:"), unplayed);
    }
  else if (!as_csv)
    print_line (job, balance, unplayed);
}

static StScenario *
load (const Job *job, const StCatalogue *catalogue)
{
  g_autoptr (GFile) file = g_file_new_for_path (job->path);
  g_autoptr (StScenario) scenario = NULL;
  g_autoptr (GError) error = NULL;
  StFormat format;

  if (!saving)
    return st_cli_load (job->path, catalogue);
  scenario = st_scenario_load (file, catalogue, &format, NULL, &error);
  if (scenario == NULL)
    st_cli_fail ("%s", error->message);
  else if (format != ST_FORMAT_NATIVE)
    st_cli_fail (_ ("%s is a .m44 file, which cannot hold a result; convert it first"), job->name);
  else
    return g_steal_pointer (&scenario);
  return NULL;
}

/* The file is read again, so that an edit made while the games ran is not lost. */
static gboolean
save_result (const Job *job, const StScenario *measured, const StBalance *balance,
             const StCatalogue *catalogue)
{
  g_autoptr (StScenario) scenario = load (job, catalogue);
  g_autoptr (GFile) file = g_file_new_for_path (job->path);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autoptr (GError) error = NULL;

  if (scenario == NULL)
    return FALSE;
  st_scenario_add_result (scenario, measured, balance, date);
  if (!st_scenario_save (scenario, catalogue, ST_FORMAT_NATIVE, file, NULL, &error))
    st_cli_fail ("%s", error->message);
  return error == NULL;
}

/* @json is filled in unless the file cannot be played. */
static gboolean
simulate (const StCatalogue *catalogue, const char *path, const StBatchOptions *batch, JsonObject *json)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *csv_name = quote_path (name);
  Job job = { path, name, csv_name };
  g_autoptr (StScenario) scenario = load (&job, catalogue);
  g_autoptr (StSetup) setup = scenario != NULL ? st_scenario_compile (scenario, catalogue) : NULL;
  g_autoptr (StBalance) balance = NULL;
  StBatchWatcher watcher = { .on_game = as_csv ? print_row : NULL, .user_data = &job };

  if (setup == NULL || !st_cli_can_be_played (scenario, setup, path))
    return FALSE;
  /* Rows on the terminal are progress enough, and a bar would be drawn through them. */
  if (!as_csv || !isatty (STDOUT_FILENO))
    watcher.on_progress = show_progress;
  balance = st_batch_measure (setup, batch, &watcher);
  st_cli_wipe_progress ();
  report (&job, scenario, balance, json);
  return !saving || save_result (&job, scenario, balance, catalogue);
}

static void
print_heading (const StBatchOptions *batch)
{
  if (as_csv)
    g_print ("file,game,winner,allies_medals,axis_medals,turns\n");
  else if (!as_json && !batch->details)
    g_print ("%s\n", with_styles
                         ? _ ("The Allies’ share of wins, its 95% interval, and its range across the styles:")
                         : _ ("The Allies’ share of wins, and its 95% interval:"));
}

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *files = st_json_ensure_array (root, "files");
  gboolean one_file = paths[1] == NULL, failed = FALSE;
  StBatchOptions batch;

  if (!read_options (&batch, one_file))
    return ST_EXIT_FAILED;
  print_heading (&batch);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (JsonObject) json = json_object_new ();
      g_autofree char *name = g_filename_display_name (paths[i]);

      st_json_set_string (json, "path", one_file ? NULL : name);
      failed |= !simulate (catalogue, paths[i], &batch, json);
      if (json_object_has_member (json, "games"))
        json_array_add_object_element (files, g_steal_pointer (&json));
    }
  if (as_json && !one_file)
    st_cli_print_json (root);
  else if (json_array_get_length (files) > 0)
    st_cli_print_json (json_array_get_object_element (files, 0));
  return failed ? ST_EXIT_FAILED : ST_EXIT_OK;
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
  { "styles", 0, 0, G_OPTION_ARG_NONE, &with_styles, N_ ("Also play with both sides in each style"), NULL },
  { "details", 0, 0, G_OPTION_ARG_NONE, &with_details,
    N_ ("Give the full report in JSON or for several files"), NULL },
  { "save", 0, 0, G_OPTION_ARG_NONE, &saving, N_ ("Store the result in each .scenario.xml file"), NULL },
  { "csv", 0, 0, G_OPTION_ARG_NONE, &as_csv, N_ ("Print a row for each game"), NULL },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_simulate = {
  .name = "simulate",
  .operands = N_ ("FILE…"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .summary = N_ ("Play many games between computer players and report the balance"),
  .details = N_ ("A PLAYER is “fast” (the default), “strong”, which searches and is thousands of\n"
                 "times slower, or “random”, which takes any legal action. A STYLE is “normal”,\n"
                 "“cautious” or “bold”. One seed gives one result on any number of threads."),
  .options = options,
  .run = run,
};
