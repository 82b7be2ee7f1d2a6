#include "st-cli.h"

#include <glib/gi18n.h>

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  g_autofree char *name = g_filename_display_name (paths[1]);
  g_autoptr (GFile) out = g_file_new_for_path (paths[1]);
  g_autoptr (StScenario) scenario = NULL;
  g_autoptr (GError) error = NULL;
  StFormat format;

  if (!st_format_for_file_name (paths[1], &format))
    return st_cli_fail (_ ("The name %s must end in %s or %s, to say which format to write"), name,
                        ST_NATIVE_SUFFIX, ST_M44_SUFFIX);
  scenario = st_cli_load (paths[0], catalogue);
  if (scenario == NULL)
    return ST_EXIT_FAILED;
  if (!st_scenario_save (scenario, catalogue, format, out, NULL, &error))
    return st_cli_fail ("%s", error->message);

  if (format == ST_FORMAT_M44)
    {
      g_auto (GStrv) losses = st_scenario_list_m44_losses (scenario, catalogue);
      g_autofree char *heading =
          g_strdup_printf (_ ("%s was written, but a .m44 file cannot hold everything:"), name);

      st_cli_print_list (st_cli_err, heading, losses);
    }
  return ST_EXIT_OK;
}

const StSubcommand st_cli_convert = {
  .name = "convert",
  /* Translators: the file that is read and the file that is written. */
  .operands = N_ ("IN OUT"),
  .min_operands = 2,
  .max_operands = 2,
  .summary = N_ ("Write a scenario as .scenario.xml or .m44"),
  .details = N_ ("The ending of OUT chooses the format. What a .m44 file cannot hold is listed."),
  .run = run,
};
