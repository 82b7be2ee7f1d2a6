#include "st-cli.h"

#include <stdio.h>

/* A failure to write shows when standard output is flushed at the end. */
void
st_cli_out (const char *text)
{
  (void) fputs (text, stdout);
}

void
st_cli_err (const char *text)
{
  (void) fflush (stdout);
  (void) fputs (text, stderr);
}

StExitCode
st_cli_fail (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("%s: %s\n", g_get_prgname (), message);
  return ST_EXIT_FAILED;
}

StScenario *
st_cli_read_with_format (const char *path, const StCatalogue *catalogue, StFormat *out_format, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = st_load_bytes (file, name, NULL, error);

  return bytes != NULL ? st_scenario_read (bytes, name, catalogue, out_format, error) : NULL;
}

StScenario *
st_cli_read (const char *path, const StCatalogue *catalogue, GError **error)
{
  return st_cli_read_with_format (path, catalogue, NULL, error);
}

StScenario *
st_cli_load (const char *path, const StCatalogue *catalogue)
{
  g_autoptr (GError) error = NULL;
  StScenario *scenario = st_cli_read (path, catalogue, &error);

  if (scenario == NULL)
    st_cli_fail ("%s", error->message);
  return scenario;
}

void
st_cli_print_json (JsonObject *root)
{
  g_autofree char *text = st_json_print_line (root);

  g_print ("%s\n", text);
}

void
st_cli_print_list (GPrintFunc print, const char *heading, GStrv items)
{
  g_autofree char *lines = g_strjoinv ("\n  ", items);
  g_autofree char *text = g_strdup_printf ("%s\n  %s\n", heading, lines);

  if (items[0] != NULL)
    print (text);
}
