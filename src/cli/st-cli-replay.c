#include "st-cli.h"

#include <glib/gi18n.h>

#include "st-compile.h"
#include "st-playthrough.h"

#define LATEST_GAME G_MININT

static int game_number = LATEST_GAME;

static void
print_heading (const StKeptGame *kept, guint number, guint n_games)
{
  g_print (_ ("Game %u of %u"), number, n_games);
  if (kept->date != NULL)
    g_print (", %s", kept->date);
  g_print ("\n");
  if (kept->note != NULL)
    g_print ("%s\n", kept->note);
}

static void
print_log (const StPlaythrough *playthrough, const StSetup *setup)
{
  const StGame *game = st_playthrough_get_game (playthrough);

  ST_FOR_EACH (const StEvent, event, st_playthrough_get_events (playthrough))
    {
      g_autofree char *line = st_event_describe (event, setup, ST_BOTH_SIDES);

      g_print ("%s%s\n", event->type == ST_EVENT_TURN ? "\n" : "  ", line);
    }
  g_print ("\n");
  g_print (game->over ? _ ("Final score: Allies %u, Axis %u")
                      : _ ("Not finished. Score so far: Allies %u, Axis %u"),
           st_game_get_score (game, ST_SIDE_ALLIES), st_game_get_score (game, ST_SIDE_AXIS));
  g_print ("\n");
}

static StExitCode
replay (const StScenario *scenario, guint number, const char *name, const StCatalogue *catalogue)
{
  const StKeptGame *kept = g_ptr_array_index (scenario->games, number - 1);
  g_autoptr (StSetup) setup = st_scenario_compile (kept->setup, catalogue);
  g_autoptr (GError) error = NULL;
  g_autoptr (StPlaythrough) playthrough =
      st_playthrough_new_from_record (setup, (const char *const *) kept->record, 0, &error);

  if (playthrough == NULL)
    /* Translators: the name of a file, the number of a game in it, and why it cannot be replayed. */
    return st_cli_fail (_ ("%s, game %u: %s"), name, number, error->message);
  print_heading (kept, number, scenario->games->len);
  print_log (playthrough, setup);
  return ST_EXIT_OK;
}

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  g_autofree char *name = g_filename_display_name (paths[0]);
  g_autoptr (StScenario) scenario = st_cli_load (paths[0], catalogue);
  int n_games = scenario != NULL ? (int) scenario->games->len : 0;
  int number = game_number != LATEST_GAME ? game_number : n_games;

  if (scenario == NULL)
    return ST_EXIT_FAILED;
  if (n_games == 0)
    return st_cli_fail (_ ("%s has no kept game; play one in Sandtable, keep it and save"), name);
  if (number < 1 || number > n_games)
    return st_cli_fail (ngettext ("%s has %d kept game, so there is no game %d",
                                  "%s has %d kept games, so there is no game %d", n_games),
                        name, n_games, number);
  return replay (scenario, number, name, catalogue);
}

static const GOptionEntry options[] = {
  { "game", 0, 0, G_OPTION_ARG_INT, &game_number, N_ ("Which game, counting from 1 (the latest by default)"),
    "N" },
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_replay = {
  .name = "replay",
  .operands = N_ ("FILE"),
  .min_operands = 1,
  .max_operands = 1,
  .summary = N_ ("Play a kept game back through the rules and print its log"),
  .details = N_ ("The game is played on the map as it was then, with the cards and dice that it had."),
  .options = options,
  .run = run,
};
