/* Times sandtable-cli, whose path is the first argument, as it converts a folder of .m44 files: the one in
 * ST_BENCHMARK_FOLDER, or else generated ones. See docs/performance.md. */
#include <glib/gstdio.h>
#include <sys/resource.h>

#include "st-battlefield.h"
#include "st-catalogue-reader.h"
#include "st-scenario-file.h"
#include "st-stopwatch.h"

#define N_RUNS 7
#define N_GENERATED 100
#define TARGET_MS 1000

/* One in ten is on a large board, as among published scenarios. */
static void
generate (const char *folder)
{
  g_autoptr (StCatalogue) catalogue = st_catalogue_read_builtin ();

  g_mkdir (folder, 0700);
  for (guint i = 0; i < N_GENERATED; i++)
    {
      StBoard board = st_board_preset (i % 10 == 0 ? ST_BOARD_BREAKTHROUGH : ST_BOARD_STANDARD);
      g_autoptr (StScenario) scenario = st_battlefield_new (catalogue, board, 20 + i % 20);
      g_autofree char *name = g_strdup_printf ("%u" ST_M44_SUFFIX, i);
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GError) error = NULL;

      if (!st_scenario_save (scenario, catalogue, ST_FORMAT_M44, file, NULL, &error))
        g_error ("%s", error->message);
    }
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *inner = g_build_filename (path, name, NULL);

      remove_tree (inner);
    }
  (void) g_remove (path);
}

static double
get_children_cpu (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);
  return 1e3 * (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
         + 1e-3 * (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/* A real folder may have a bad file or two, so the summary is shown and the exit status is not judged. */
static gboolean
measure (const char *program, const char *in, const char *out, const char *format)
{
  const char *argv[] = { program, "convert", "--to", format, in, out, NULL };
  g_autoptr (GArray) times = st_times_new ();
  g_autofree char *summary = NULL;
  StTime median;

  for (guint i = 0; i < N_RUNS; i++)
    {
      g_autoptr (GError) error = NULL;
      double cpu = get_children_cpu ();
      StTime time;

      remove_tree (out);
      g_clear_pointer (&summary, g_free);
      time = st_time_now ();
      if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &summary, NULL,
                         NULL, &error))
        g_error ("%s", error->message);
      time = (StTime){ st_time_since (time).wall, get_children_cpu () - cpu };
      g_array_append_val (times, time);
    }

  if (*summary == '\0')
    g_error ("Nothing in %s was converted", in);
  median = st_times_percentile (times, 0.5);
  g_print ("%sTo %s, median of %d: %.0f ms (%.0f ms of processor time)", summary, format, N_RUNS, median.wall,
           median.cpu);
  return st_print_verdict (median.wall, TARGET_MS, "ms");
}

int
main (int argc, char **argv)
{
  const char *given = g_getenv ("ST_BENCHMARK_FOLDER");
  g_autofree char *scratch = g_dir_make_tmp ("sandtable-benchmark-XXXXXX", NULL);
  g_autofree char *generated = g_build_filename (scratch, "generated", NULL);
  g_autofree char *native = g_build_filename (scratch, "native", NULL);
  g_autofree char *exported = g_build_filename (scratch, "exported", NULL);
  gboolean met;

  g_assert (argc == 2 && scratch != NULL);
  if (given == NULL)
    generate (generated);
  met = measure (argv[1], given != NULL ? given : generated, native, "xml");
  met &= measure (argv[1], native, exported, "m44");
  remove_tree (scratch);
  return met ? 0 : 1;
}
