#include <gio/gio.h>

#include "st-benchmarks.h"
#include "st-stopwatch.h"

#define N_LAUNCHES 15
#define TIME_TARGET 3.0
#define MEMORY_TARGET 2.5

typedef enum
{
  FIGURE_WALL,
  FIGURE_CPU,
  FIGURE_MEMORY,
} Figure;

#define N_FIGURES 3

typedef struct
{
  const char *const *command;
  double figures[N_FIGURES][N_LAUNCHES];
} Program;

static void
launch (Program *program, guint round)
{
  StTime start = st_time_now ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_newv (program->command, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  g_autofree char *report = NULL;
  char *next = NULL;

  if (process == NULL || !g_subprocess_communicate_utf8 (process, NULL, NULL, &report, NULL, &error)
      || !g_subprocess_wait_check (process, NULL, &error))
    g_error ("%s: %s", program->command[0], error->message);

  program->figures[FIGURE_WALL][round] = g_ascii_strtod (report, &next) / 1e3 - start.wall;
  program->figures[FIGURE_CPU][round] = g_ascii_strtod (next, &next) / 1e3;
  program->figures[FIGURE_MEMORY][round] = g_ascii_strtod (next, &next) / 1024;
  if (*next != '\n')
    g_error ("%s reported no launch", program->command[0]);
}

/* Begins a row, and returns the ratio in it. */
static double
print_row (const char *name, Figure figure, Program *empty, Program *sandtable)
{
  double least = st_percentile (empty->figures[figure], N_LAUNCHES, 0.5);
  double ours = st_percentile (sandtable->figures[figure], N_LAUNCHES, 0.5);

  g_print ("%-28s %12.1f %10.1f %6.2f", name, least, ours, ours / least);
  return ours / least;
}

gboolean
st_benchmark_launch (const char *const *empty_command, const char *const *sandtable_command)
{
  Program empty = { .command = empty_command };
  Program sandtable = { .command = sandtable_command };
  gboolean met = TRUE;

  /* The first round only warms the caches. Taking turns shares out any load on the machine. */
  for (int round = -1; round < N_LAUNCHES; round++)
    {
      launch (&empty, MAX (round, 0));
      launch (&sandtable, MAX (round, 0));
    }

  g_print ("Median of %d launches        Empty window  Sandtable  Ratio   Target\n", N_LAUNCHES);
  met &=
      st_print_verdict (print_row ("Wall time (ms)", FIGURE_WALL, &empty, &sandtable), TIME_TARGET, "times");
  print_row ("Processor time (ms)", FIGURE_CPU, &empty, &sandtable);
  g_print ("\n");
  met &= st_print_verdict (print_row ("Peak resident memory (MiB)", FIGURE_MEMORY, &empty, &sandtable),
                           MEMORY_TARGET, "times");
  return met;
}
