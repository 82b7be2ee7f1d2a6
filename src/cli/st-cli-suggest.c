#include <glib/gi18n.h>
#include <math.h>

#include "st-cli-games.h"
#include "st-compile.h"
#include "st-results.h"
#include "st-suggest.h"

/* A suggestion that ends further than this from the target is said to fall short. */
#define NEAR_ENOUGH 0.05

static char *target_text;
static char *out_path;
static char **lock_lists;
static int n_games = ST_DEFAULT_SUGGEST_GAMES;
static gint64 seed = 1;
static int n_threads;
static gboolean as_json;

/* "60", "62.5", "62,5" and "60%" are all read, in any locale. */
static gboolean
read_target (double *out_target)
{
  g_autofree char *text = g_strdelimit (g_strdup (target_text != NULL ? target_text : "50"), ",", '.');
  char *end;
  double percent = g_ascii_strtod (text, &end);

  *out_target = percent / 100;
  if (percent >= 1 && percent <= 99 && (*end == '\0' || g_str_equal (g_strstrip (end), "%")))
    return TRUE;
  st_cli_fail (_ ("%s must be from %d to %d"), "--target", 1, 99);
  return FALSE;
}

static gboolean
add_lock (StScenario *scenario, const char *word)
{
  g_autofree char *choices = g_strjoinv (", ", (char **) st_lock_ids ());
  int bit = st_find_word (st_lock_ids (), word);
  StHex hex;

  if (bit >= 0)
    scenario->playtest.locks |= 1U << bit;
  else if (st_board_parse_hex (&scenario->board, word, &hex) && st_board_contains (&scenario->board, hex))
    st_scenario_set_hex_locked (scenario, hex, TRUE);
  else
    {
      st_cli_fail (_ ("“%s” cannot be locked; name a hex of the board or one of: %s"), word, choices);
      return FALSE;
    }
  return TRUE;
}

static gboolean
add_locks (StScenario *scenario)
{
  for (guint i = 0; lock_lists != NULL && lock_lists[i] != NULL; i++)
    {
      g_auto (GStrv) words = st_split_words (g_strdelimit (lock_lists[i], ",", ' '));

      for (guint j = 0; words[j] != NULL; j++)
        if (!add_lock (scenario, words[j]))
          return FALSE;
    }
  return TRUE;
}

static void
show_progress (double fraction, const char *stage, gpointer user_data)
{
  st_cli_show_progress (fraction, stage);
}

static void
put_strings (JsonObject *object, const char *key, GStrv strings)
{
  JsonArray *array = st_json_ensure_array (object, key);

  for (guint i = 0; strings[i] != NULL; i++)
    json_array_add_string_element (array, strings[i]);
}

static void
print_json (const StAdvice *advice, const StScenario *scenario, const StCatalogue *catalogue, GStrv unplayed)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonObject *baseline = json_object_new ();
  JsonArray *rows;

  json_object_set_double_member (root, "target", advice->target);
  st_cli_put_wins (baseline, &advice->baseline);
  json_object_set_object_member (root, "baseline", baseline);
  st_json_set_switch (root, "on_target", advice->on_target);
  rows = st_json_ensure_array (root, "suggestions");
  ST_FOR_EACH (const StSuggestion, suggestion, advice->suggestions)
    {
      g_auto (GStrv) lines = st_suggestion_describe (suggestion, scenario, catalogue);
      JsonObject *row = json_object_new ();

      put_strings (row, "changes", lines);
      st_cli_put_wins (row, &suggestion->result);
      json_array_add_object_element (rows, row);
    }
  put_strings (root, "not_simulated", unplayed);
  st_cli_print_json (root);
}

static void
print_suggestion (const StSuggestion *suggestion, double before, GStrv lines)
{
  const StBatchResult *result = &suggestion->result;
  StInterval interval = st_share_interval (result->wins[ST_SIDE_ALLIES], result->games);
  double share = st_share (result, ST_SIDE_ALLIES);

  g_print ("  %5.1f%% ±%3.1f  %+5.1f  %s\n", 100 * share, 50 * (interval.high - interval.low),
           100 * (share - before), lines[0]);
  for (guint i = 1; lines[i] != NULL; i++)
    g_print ("%20s+ %s\n", "", lines[i]);
}

static void
print_text (const StAdvice *advice, const StScenario *scenario, const StCatalogue *catalogue)
{
  double before = st_share (&advice->baseline, ST_SIDE_ALLIES);

  g_print (_ ("In computer play the Allies win %.1f%% of games; the target is %g%%."), 100 * before,
           100 * advice->target);
  g_print ("\n");
  if (advice->suggestions->len == 0)
    {
      g_print ("%s\n", advice->on_target ? _ ("That is near enough: nothing needs to change.")
                                         : _ ("No small change that is allowed brings it nearer."));
      return;
    }
  g_print ("\n%s\n", _ ("The Allies’ share with each suggestion, and its effect in points:"));
  ST_FOR_EACH (const StSuggestion, suggestion, advice->suggestions)
    {
      g_auto (GStrv) lines = st_suggestion_describe (suggestion, scenario, catalogue);

      print_suggestion (suggestion, before, lines);
    }
  if (fabs (st_share (&g_array_index (advice->suggestions, StSuggestion, 0).result, ST_SIDE_ALLIES)
            - advice->target)
      > NEAR_ENOUGH)
    g_print ("%s\n", _ ("Even the best falls short of the target."));
}

static StExitCode
apply (const StAdvice *advice, StScenario *scenario, const StCatalogue *catalogue, StFormat format)
{
  g_autoptr (GFile) file = g_file_new_for_path (out_path);
  g_autofree char *name = g_filename_display_name (out_path);
  g_autofree char *heading =
      g_strdup_printf (_ ("%s was written, but a .m44 file cannot hold everything:"), name);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) losses = NULL;

  if (advice->suggestions->len > 0)
    st_suggestion_apply (&g_array_index (advice->suggestions, StSuggestion, 0), scenario);
  if (!st_scenario_save_with_losses (scenario, catalogue, format, file, &losses, NULL, &error))
    return st_cli_fail ("%s", error->message);
  if (losses != NULL)
    st_cli_print_list (st_cli_err, heading, losses);
  g_printerr (advice->suggestions->len > 0
                  ? _ ("%s has the first suggestion. Its briefing was not changed, and may need to be.")
                  : _ ("%s has the scenario as it was."),
              name);
  g_printerr ("\n");
  return ST_EXIT_OK;
}

/* A name that will not do is refused before the search, not after it. */
static gboolean
find_out_format (StFormat *out_format)
{
  g_autofree char *name = g_filename_display_name (out_path);
  g_autofree char *folder = g_path_get_dirname (out_path);

  if (!st_format_for_file_name (out_path, out_format))
    st_cli_fail (_ ("The name %s must end in %s or %s, to say which format to write"), name, ST_NATIVE_SUFFIX,
                 ST_M44_SUFFIX);
  else if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    st_cli_fail (_ ("%s cannot be written, because its folder does not exist"), name);
  else
    return TRUE;
  return FALSE;
}

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  StSuggestOptions search = { .seed = (guint64) seed, .threads = n_threads, .games = n_games };
  StFormat format = ST_FORMAT_NATIVE;
  gboolean usable = read_target (&search.target)
                    && st_cli_is_in_range ("--games", n_games, 1, ST_CLI_MAX_GAMES)
                    && st_cli_is_in_range ("--threads", n_threads, 0, ST_CLI_MAX_THREADS)
                    && (out_path == NULL || find_out_format (&format));
  g_autoptr (StScenario) scenario = usable ? st_cli_load (paths[0], catalogue) : NULL;
  g_autoptr (StSetup) setup = scenario != NULL ? st_scenario_compile (scenario, catalogue) : NULL;
  g_autoptr (StAdvice) advice = NULL;
  g_auto (GStrv) unplayed = NULL;

  if (setup == NULL || !add_locks (scenario) || !st_cli_can_be_played (scenario, setup, paths[0]))
    return ST_EXIT_FAILED;
  advice = st_suggest (scenario, catalogue, &search, &(StSuggestWatcher){ .on_progress = show_progress });
  st_cli_wipe_progress ();
  unplayed = st_scenario_list_not_simulated (scenario, catalogue);
  if (as_json)
    print_json (advice, scenario, catalogue, unplayed);
  else
    {
      print_text (advice, scenario, catalogue);
      st_cli_print_list (st_cli_out, _ ("Not simulated:"), unplayed);
    }
  return out_path != NULL ? apply (advice, scenario, catalogue, format) : ST_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "target", 0, 0, G_OPTION_ARG_STRING, &target_text, N_ ("The Allies’ share of wins (50 by default)"),
    N_ ("PERCENT") },
  { "apply", 0, 0, G_OPTION_ARG_FILENAME, &out_path, N_ ("Write the scenario with the first suggestion"),
    N_ ("OUT") },
  { "lock", 0, 0, G_OPTION_ARG_STRING_ARRAY, &lock_lists,
    N_ ("Leave these alone, besides the file’s own locks"), N_ ("LIST") },
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, N_ ("Games that confirm a suggestion (2000 by default)"),
    "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, N_ ("Seed of the search (1 by default)"), "S" },
  { "threads", 0, 0, G_OPTION_ARG_INT, &n_threads, N_ ("Threads to use (one for each core by default)"),
    "T" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_suggest = {
  .name = "suggest",
  .operands = N_ ("FILE"),
  .min_operands = 1,
  .max_operands = 1,
  .summary = N_ ("Find small changes that balance a scenario"),
  .details = N_ ("A LIST has commas between any of: cards, medals, first, allied-units, axis-units,\n"
                 "works, and the names of hexes. The ending of OUT chooses its format."),
  .options = options,
  .run = run,
};
