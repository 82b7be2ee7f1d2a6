#include "st-cli-owned.h"

#include <glib/gi18n.h>

#include "st-checks.h"

static gboolean as_json;
static StOwnedArguments owned_arguments;
static StCollection owned;

static JsonObject *
finding_to_json (const StFinding *finding, const StBoard *board)
{
  JsonObject *object = json_object_new ();
  JsonArray *hexes;

  st_json_set_string (object, "code", finding->code);
  st_json_set_string (object, "level", st_level_id (finding->level));
  hexes = st_json_ensure_array (object, "hexes");
  ST_FOR_EACH (const StHex, hex, finding->hexes)
    json_array_add_string_element (hexes, st_board_hex_name (board, *hex).text);
  st_json_set_string (object, "message", finding->message);
  st_json_set_switch (object, "dismissed", finding->dismissed);
  return object;
}

static void
print_findings (const char *name, const GPtrArray *findings)
{
  static const char *const levels[] = {
    [ST_LEVEL_ERROR] = N_ ("error"),
    [ST_LEVEL_WARNING] = N_ ("warning"),
    [ST_LEVEL_HINT] = N_ ("hint"),
  };
  guint n_dismissed = 0;

  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = g_ptr_array_index (findings, i);

      if (finding->dismissed)
        n_dismissed++;
      else
        g_print ("%s: %s: %s [%s]\n", name, _ (levels[finding->level]), finding->message, finding->code);
    }
  if (n_dismissed > 0)
    {
      g_print (ngettext ("%s: %u dismissed finding is not shown", "%s: %u dismissed findings are not shown",
                         n_dismissed),
               name, n_dismissed);
      g_print ("\n");
    }
  else if (findings->len == 0)
    g_print ("%s: %s\n", name, _ ("no problems found"));
}

static StExitCode
check_file (const char *path, const StCatalogue *catalogue, JsonObject *report)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (StScenario) scenario = st_cli_read (path, catalogue, &error);
  g_autoptr (StSetup) setup = NULL;
  g_autoptr (GPtrArray) findings = NULL;
  StExitCode code = ST_EXIT_OK;
  JsonArray *listed;

  st_json_set_string (report, "path", name);
  listed = st_json_ensure_array (report, "findings");
  if (scenario == NULL)
    {
      st_json_set_string (report, "error", error->message);
      return st_cli_fail ("%s", error->message);
    }

  setup = st_scenario_compile (scenario, catalogue);
  findings = st_scenario_check_against (scenario, setup, &owned);
  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = g_ptr_array_index (findings, i);

      json_array_add_object_element (listed, finding_to_json (finding, &scenario->board));
      if (finding->level == ST_LEVEL_ERROR)
        code = ST_EXIT_FOUND_ERROR;
    }
  if (!as_json)
    print_findings (name, findings);
  return code;
}

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  g_autoptr (JsonObject) root = json_object_new ();
  StExitCode worst = ST_EXIT_OK;

  if (!st_cli_read_owned (&owned_arguments, catalogue, &owned))
    return ST_EXIT_FAILED;
  for (guint i = 0; paths[i] != NULL; i++)
    {
      JsonObject *report = json_object_new ();
      StExitCode code = check_file (paths[i], catalogue, report);

      json_array_add_object_element (st_json_ensure_array (root, "files"), report);
      worst = MAX (worst, code);
    }
  if (as_json)
    st_cli_print_json (root);
  return worst;
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  ST_OWNED_OPTIONS (&owned_arguments),
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_check = {
  .name = "check",
  .operands = N_ ("FILE…"),
  .min_operands = 1,
  .max_operands = G_MAXUINT,
  .summary = N_ ("Find the mistakes in scenarios"),
  .details = N_ ("Exits with 1 if a scenario has an error, and with 2 if a file cannot be read.\n"
                 "Warnings and hints do not change the exit status."),
  .options = options,
  .run = run,
};
