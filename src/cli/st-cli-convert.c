#include "st-cli-convert.h"

#include <glib/gi18n.h>

static char *format_name;
static gboolean overwrite;
static gboolean from_briefing;

void
st_conversion_run (StConversion *self, const StCatalogue *catalogue)
{
  g_autoptr (GFile) out = g_file_new_for_path (self->out);
  g_autoptr (StScenario) scenario = st_conversion_import (self, catalogue, from_briefing);
  g_autofree char *name = g_filename_display_name (self->in);

  if (scenario == NULL
      || st_scenario_save_with_losses (scenario, catalogue, self->format, out, &self->losses, NULL,
                                       &self->error))
    return;

  /* The file system's errors name their file, and the format's do not. */
  if (self->error->domain == ST_FILE_ERROR)
    g_prefix_error (&self->error, "%s: ", name);
}

void
st_conversion_report (const StConversion *self)
{
  g_autofree char *name = g_filename_display_name (self->out);
  g_autofree char *heading =
      g_strdup_printf (_ ("%s was written, but a .m44 file cannot hold everything:"), name);

  if (self->error != NULL)
    st_cli_fail ("%s", self->error->message);
  else if (self->losses != NULL)
    st_cli_print_list (st_cli_err, heading, self->losses);
}

void
st_conversion_clear (StConversion *self)
{
  g_free (self->in);
  g_free (self->out);
  g_clear_error (&self->error);
  g_strfreev (self->losses);
  g_free (self->summary);
}

static StExitCode
convert_one (const StCatalogue *catalogue, const char *in, const char *out, const StFormat *asked)
{
  g_auto (StConversion) conversion = { .in = g_strdup (in), .out = g_strdup (out), .alone = TRUE };
  g_autofree char *name = g_filename_display_name (out);

  if (!st_format_for_file_name (out, &conversion.format))
    return st_cli_fail (
        _ ("The name %s must end in %s or %s, to say which format to write, or in / for a folder"), name,
        ST_NATIVE_SUFFIX, ST_M44_SUFFIX);
  if (asked != NULL && *asked != conversion.format)
    return st_cli_fail (_ ("The name %s is not of the format that --to asks for"), name);
  st_conversion_run (&conversion, catalogue);
  if (conversion.error == NULL && conversion.summary != NULL)
    st_cli_out (conversion.summary);
  st_conversion_report (&conversion);
  return conversion.error == NULL ? ST_EXIT_OK : ST_EXIT_FAILED;
}

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  g_autofree char *asked = g_steal_pointer (&format_name);
  g_autofree char *ending = g_strconcat (".", asked != NULL ? asked : "xml", NULL);
  guint n_inputs = g_strv_length (paths) - 1;
  const char *out = paths[n_inputs];
  g_autofree char *name = g_filename_display_name (out);
  gboolean to_folder = g_str_has_suffix (out, G_DIR_SEPARATOR_S) || g_file_test (out, G_FILE_TEST_IS_DIR);
  StFormat format;
  StFormat named;

  if (!st_format_for_file_name (ending, &format))
    return st_cli_fail (_ ("--to must be “xml” or “m44”, not “%s”"), asked);
  if (!to_folder && n_inputs == 1 && !g_file_test (paths[0], G_FILE_TEST_IS_DIR))
    return convert_one (catalogue, paths[0], out, asked != NULL ? &format : NULL);

  /* After “convert *.m44” the last of them must not be taken for the output. */
  if (!to_folder && st_format_for_file_name (out, &named))
    return st_cli_fail (_ ("Several files go into a folder, which must be named last, but %s is not one"),
                        name);
  return st_cli_convert_many (catalogue, paths, n_inputs, out, format, overwrite);
}

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &format_name, N_ ("The format for a folder: xml (the default) or m44"),
    N_ ("FORMAT") },
  { "overwrite", 0, 0, G_OPTION_ARG_NONE, &overwrite, N_ ("Replace files that are already in the folder"),
    NULL },
  { "from-briefing", 0, 0, G_OPTION_ARG_NONE, &from_briefing, N_ ("Switch on the rules that the prose names"),
    NULL },
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_convert = {
  .name = "convert",
  /* Translators: the files that are read, and the file or folder that is written. */
  .operands = N_ ("IN… OUT"),
  .min_operands = 2,
  .max_operands = G_MAXUINT,
  .summary = N_ ("Write scenarios as .scenario.xml or .m44"),
  .details =
      N_ ("For one file, the ending of OUT chooses the format. What a .m44 file cannot hold is listed.\n"
          "For several files or a folder, OUT is a folder, and a bad file does not stop the others."),
  .options = options,
  .run = run,
};
