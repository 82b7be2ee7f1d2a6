/* How fast the computer players play. See docs/performance.md. */
#include <stdlib.h>
#include <sys/resource.h>

#include "st-batch.h"
#include "st-battlefield.h"
#include "st-catalogue-reader.h"
#include "st-compile.h"
#include "st-scenario-file.h"
#include "st-stopwatch.h"

#define GAMES_A_SECOND 2000
#define GAIN_FROM_TWO_CORES 1.8
#define STRONG_MILLISECONDS 1000

/* Memory may grow by this many KiB with ten times the games, as the last corners of the map are surveyed. */
#define MEMORY_SLACK 1024

/* Against the time for each unit in the smallest battle. */
#define MOST_GROWTH 2

#define N_GAMES 4000

static StSetup *
generate (const StCatalogue *catalogue, StBoard board, guint n_units, guint medals, guint cards)
{
  g_autoptr (StScenario) scenario = st_battlefield_new (catalogue, board, n_units);

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      scenario->forces[side].medals = medals;
      scenario->forces[side].cards = cards;
    }
  return st_scenario_compile (scenario, catalogue);
}

static StSetup *
load (const StCatalogue *catalogue, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (StScenario) scenario = st_scenario_load (file, catalogue, NULL, NULL, &error);

  if (scenario == NULL)
    g_printerr ("%s\n", error->message);
  return scenario != NULL ? st_scenario_compile (scenario, catalogue) : NULL;
}

static StTime
time_batch (const StSetup *setup, guint games, guint threads, guint64 *out_turns)
{
  StBatchOptions options = {
    .games = games, .seed = 1, .threads = threads, .players = { ST_PLAYER_FAST, ST_PLAYER_FAST }
  };
  StTime start = st_time_now ();

  *out_turns = st_batch_run (setup, &options).turns;
  return st_time_since (start);
}

/* Returns the microseconds that a turn takes. */
static double
print_speed (const char *name, const StSetup *setup, guint games)
{
  guint64 turns;
  StTime time = time_batch (setup, games, 1, &turns);

  g_print ("%-28s %6u %8.1f %10.0f %10.1f\n", name, setup->units->len, (double) turns / games,
           1000 * games / time.cpu, 1000 * time.cpu / turns);
  return 1000 * time.cpu / turns;
}

static gboolean
check (const char *what, double figure, const char *unit, double most)
{
  g_print ("%-56s %8.2f", what, figure);
  return st_print_verdict (figure, most, unit);
}

static double
peak_memory (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss;
}

static gboolean
measure_batches (const StSetup *setup)
{
  guint64 turns;
  gboolean met = TRUE;
  double memory;
  StTime one;
  StTime two;

  time_batch (setup, N_GAMES / 10, 1, &turns);
  memory = peak_memory ();
  one = time_batch (setup, N_GAMES, 1, &turns);
  met &= check ("More memory for ten times the games", peak_memory () - memory, "KiB", MEMORY_SLACK);
  met &= check ("Processor time for a game", one.cpu / N_GAMES, "ms", 1000.0 / GAMES_A_SECOND);
  two = time_batch (setup, N_GAMES, 2, &turns);
  met &=
      check ("Wall time on two threads against one", two.wall / one.wall, "times", 1 / GAIN_FROM_TWO_CORES);
  g_print ("%-56s %8.2f\n", "Processor time on two threads against one", two.cpu / one.cpu);
  return met;
}

static gboolean
measure_strong (const StSetup *setup)
{
  g_autoptr (StPlayer) player = st_player_new (ST_PLAYER_STRONG);
  g_autoptr (StGame) game = st_game_new (setup);
  StChance chance = st_chance_seeded (1, 0);
  StRandom random = st_random_seeded (1, 1);
  double longest = 0;

  st_game_start (game, &(StTable){ .chance = &chance });
  while (!game->over && game->turn <= 10)
    {
      StTime start = st_time_now ();
      StAction action = st_player_choose (player, game, &random);
      StTime time = st_time_since (start);

      longest = MAX (longest, time.cpu);
      st_game_apply (game, &action, &(StTable){ .chance = &chance });
    }
  return check ("The strong player's longest answer in 10 turns", longest, "ms", STRONG_MILLISECONDS);
}

static gboolean
measure_growth (const StCatalogue *catalogue)
{
  double first = 0;
  double last = 0;

  for (guint units = 20; units <= 160; units *= 2)
    {
      g_autoptr (StSetup) setup = generate (catalogue, st_board_sized (26, 17), units, 6, 5);

      last = print_speed ("Generated, 26 by 17", setup, 400) / units;
      first = first > 0 ? first : last;
    }
  return check ("Time for a turn and a unit, 160 units against 20", last / first, "times", MOST_GROWTH);
}

int
main (int argc, char **argv)
{
  g_autoptr (StCatalogue) catalogue = st_catalogue_read_builtin ();
  const char *path =
      g_getenv ("ST_BENCHMARK_SCENARIO") != NULL ? g_getenv ("ST_BENCHMARK_SCENARIO") : argv[argc - 1];
  g_autoptr (StSetup) setup = load (catalogue, path);
  g_autoptr (StSetup) deep = generate (catalogue, st_board_preset (ST_BOARD_BREAKTHROUGH), 40, 10, 6);
  g_autoptr (StSetup) wide = generate (catalogue, st_board_preset (ST_BOARD_OVERLORD), 60, 12, 10);
  g_autofree char *name = g_path_get_basename (path);
  gboolean met;

  if (setup == NULL)
    return EXIT_FAILURE;
  met = measure_batches (setup);
  met &= measure_strong (setup);
  g_print ("\n%-28s %6s %8s %10s %10s\n", "", "Units", "Turns", "Games/s", "us a turn");
  print_speed (name, setup, N_GAMES / 2);
  print_speed ("Generated, Breakthrough", deep, 400);
  print_speed ("Generated, Overlord", wide, 400);
  met &= measure_growth (catalogue);
  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
