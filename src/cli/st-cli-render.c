#include "st-cli.h"

#include <glib/gi18n.h>

#include "st-map.h"

#define MIN_HEX_WIDTH 16
#define MAX_HEX_WIDTH 512

static int hex_width = 112;
static char *language;

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  g_autofree char *name = g_filename_display_name (paths[1]);
  g_autofree char *folded = g_ascii_strdown (name, -1);
  g_autoptr (GFile) out = g_file_new_for_path (paths[1]);
  g_autoptr (StScenario) scenario = NULL;
  g_autoptr (StArt) art = NULL;
  g_autoptr (GBytes) png = NULL;
  g_autoptr (GError) error = NULL;

  if (!g_str_has_suffix (folded, ".png"))
    return st_cli_fail (_ ("The name %s must end in .png"), name);
  if (hex_width < MIN_HEX_WIDTH || hex_width > MAX_HEX_WIDTH)
    return st_cli_fail (_ ("%s must be from %d to %d"), "--hex-width", MIN_HEX_WIDTH, MAX_HEX_WIDTH);
  scenario = st_cli_load (paths[0], catalogue);
  if (scenario == NULL)
    return ST_EXIT_FAILED;

  art = st_art_new (catalogue);
  png = st_map_to_png (
      &(StMap){ .art = art, .catalogue = catalogue, .scenario = scenario, .language = language }, hex_width,
      &error);
  if (png == NULL || !st_save_bytes (png, out, NULL, &error))
    return st_cli_fail ("%s", error->message);
  return ST_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "hex-width", 0, 0, G_OPTION_ARG_INT, &hex_width, N_ ("Width of a hex (112 by default)"), N_ ("PIXELS") },
  { "language", 0, 0, G_OPTION_ARG_STRING, &language, N_ ("Language of the title, such as fr"), N_ ("CODE") },
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_render = {
  .name = "render",
  .operands = N_ ("IN OUT"),
  .min_operands = 2,
  .max_operands = 2,
  .summary = N_ ("Draw the map as a PNG picture"),
  .details = N_ ("OUT must end in .png. The picture has the whole map, its title and a legend."),
  .options = options,
  .run = run,
};
