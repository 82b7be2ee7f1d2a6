/* Times `sandtable-cli render` from start to exit. Usage: sheet-benchmark PROGRAM SCENARIO... */
#include <glib/gstdio.h>
#include <sys/resource.h>

#include "st-stopwatch.h"

#define RUNS 7
#define TARGET_MS 500

/* In milliseconds, of all the programs that have been run so far. */
static double
get_processor_time (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return 1e3 * (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
         + 1e-3 * (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static gboolean
time_sheet (const char *program, const char *scenario, const char *out, gboolean with_annexes)
{
  const char *command[] = { program,        "render",      scenario, out, with_annexes ? "--summary" : NULL,
                            "--score-slip", "--write-out", NULL };
  g_autofree char *name = g_path_get_basename (scenario);
  double processor_before = get_processor_time ();
  double times[RUNS];
  double median;

  for (guint i = 0; i < RUNS; i++)
    {
      StTime start = st_time_now ();
      int status = 0;

      if (!g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status,
                         NULL)
          || status != 0)
        return FALSE;
      times[i] = st_time_since (start).wall;
    }
  median = st_percentile (times, RUNS, 0.5);
  g_print ("%-40s %-14s processor %4.0f ms, wall %4.0f ms", name, with_annexes ? "every option" : "plain",
           (get_processor_time () - processor_before) / RUNS, median);
  return st_print_verdict (median, TARGET_MS, "ms");
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("sandtable-XXXXXX", NULL);
  g_autofree char *out = g_build_filename (folder, "sheet.pdf", NULL);
  gboolean met = argc > 2;

  for (int i = 2; i < argc; i++)
    {
      met = time_sheet (argv[1], argv[i], out, FALSE) && met;
      met = time_sheet (argv[1], argv[i], out, TRUE) && met;
    }
  g_remove (out);
  g_rmdir (folder);
  return met ? 0 : 1;
}
