/* How well tracing help finds hexes in made-up photographs of our own maps. See docs/converting.md.
 *
 * The maps are the files under the folder $ST_TRACE_MAPS, or else under the folder given. Every other one, in
 * the order of their paths, is in one half, so that a change can be tuned on one and tried on the other.
 */
#include <stdlib.h>

#include "st-catalogue-reader.h"
#include "st-photograph.h"
#include "st-scenario-file.h"

/* So many examples of each kind are tried on a map, each by itself. */
#define N_TRIES 3

static const char *const terrains[] = { "woods", "hill", "town", "hedgerow" };
static const char *const units[] = { "infantry", "armor", "artillery" };

typedef struct
{
  guint n_maps;
  StTally terrains[G_N_ELEMENTS (terrains)];
  StTally units;
  gint64 reading_time;
} Results;

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

static GPtrArray *
list_maps (const char *folder)
{
  GPtrArray *maps = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (folders, g_strdup (folder));
  for (guint i = 0; i < folders->len; i++)
    {
      g_autoptr (GDir) dir = g_dir_open (folders->pdata[i], 0, NULL);
      const char *name;

      while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
        g_ptr_array_add (g_str_has_suffix (name, ST_M44_SUFFIX) || g_str_has_suffix (name, ST_NATIVE_SUFFIX)
                             ? maps
                             : folders,
                         g_build_filename (folders->pdata[i], name, NULL));
    }
  g_ptr_array_sort (maps, compare_strings);
  return maps;
}

static void
measure (Results *results, const StCatalogue *catalogue, const StScenario *scenario, double shade, guint seed)
{
  g_autoptr (StArt) art = st_art_new (catalogue);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_auto (StPhotograph) photograph = st_photograph_take (art, catalogue, scenario, shade, rand);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (StHexLooks) looks = st_photograph_look (&photograph, &scenario->board, rand);

  results->reading_time += g_get_monotonic_time () - start;
  results->n_maps++;
  for (guint try = 0; try < N_TRIES; try++)
    for (gsize i = 0; i < G_N_ELEMENTS (terrains); i++)
      st_tally_terrain (&results->terrains[i], looks, scenario, terrains[i], rand);
  for (gsize i = 0; i < G_N_ELEMENTS (units); i++)
    for (StSide side = 0; side < ST_N_SIDES; side++)
      st_tally_units (&results->units, looks, scenario, units[i], side, rand);
}

static void
print_row (const char *name, const StTally *tally)
{
  g_print ("%-10s %6u %6.1f%% %6u %6.1f%% %6u %6.1f%%\n", name, tally->sought,
           100.0 * tally->found / MAX (tally->sought, 1), tally->bare,
           100.0 * tally->bare_found / MAX (tally->bare, 1), tally->marked,
           100.0 * tally->wrong / MAX (tally->marked, 1));
}

static void
print_mistakes (const char *name, GPtrArray *kinds)
{
  g_ptr_array_sort (kinds, compare_strings);
  for (guint i = 0, first = 0; i < kinds->len; i++)
    if (i + 1 == kinds->len || !g_str_equal (kinds->pdata[i], kinds->pdata[i + 1]))
      {
        g_print ("Taken for %s: %u of %s\n", name, i + 1 - first, (const char *) kinds->pdata[i]);
        first = i + 1;
      }
}

static void
print_results (const Results *results)
{
  StTally all = { 0 };

  g_print ("%u maps, each read in %.0f ms\n", results->n_maps,
           (double) results->reading_time / 1000 / results->n_maps);
  g_print ("%-10s %6s %7s %6s %7s %6s %7s\n", "", "sought", "found", "bare", "found", "marked", "wrong");
  for (gsize i = 0; i < G_N_ELEMENTS (terrains); i++)
    {
      const StTally *one = &results->terrains[i];

      print_row (terrains[i], one);
      all = (StTally){ all.sought + one->sought,
                       all.found + one->found,
                       all.bare + one->bare,
                       all.bare_found + one->bare_found,
                       all.marked + one->marked,
                       all.wrong + one->wrong,
                       NULL };
    }
  print_row ("all four", &all);
  print_row ("units", &results->units);
  for (gsize i = 0; i < G_N_ELEMENTS (terrains); i++)
    print_mistakes (terrains[i], results->terrains[i].mistaken);
}

int
main (int argc, char **argv)
{
  gboolean other_half = FALSE;
  double shade = 0;
  const GOptionEntry entries[] = {
    { "other-half", 0, 0, G_OPTION_ARG_NONE, &other_half, "Use the other half of the maps", NULL },
    { "shade", 0, 0, G_OPTION_ARG_DOUBLE, &shade, "Lose this share of the light across the picture",
      "SHARE" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FOLDER");
  g_autoptr (StCatalogue) catalogue = st_catalogue_read_builtin ();
  const char *corpus = g_getenv ("ST_TRACE_MAPS");
  g_autoptr (GPtrArray) maps = NULL;
  Results results = { 0 };

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || (corpus == NULL && argc != 2))
    {
      g_printerr ("Usage: trace-benchmark [--other-half] [--shade SHARE] FOLDER\n");
      return EXIT_FAILURE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (terrains); i++)
    results.terrains[i].mistaken = g_ptr_array_new ();
  maps = list_maps (corpus != NULL ? corpus : argv[1]);
  for (guint i = 0; i < maps->len; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (maps->pdata[i]);
      g_autoptr (StScenario) scenario = st_scenario_load (file, catalogue, NULL, NULL, NULL);

      if (scenario != NULL && (corpus == NULL || (i % 2 == 0) == other_half))
        measure (&results, catalogue, scenario, shade, i);
    }
  if (results.n_maps == 0)
    {
      g_printerr ("No map could be read.\n");
      return EXIT_FAILURE;
    }
  print_results (&results);
  return EXIT_SUCCESS;
}
