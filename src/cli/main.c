#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "st-catalogue-reader.h"
#include "st-cli.h"
#include "st-config.h"

#define PROGRAM "sandtable-cli"

static const StSubcommand *const commands[] = {
  &st_cli_check,    &st_cli_inspect, &st_cli_convert, &st_cli_render,
  &st_cli_simulate, &st_cli_suggest, &st_cli_replay,  &st_cli_rules,
};

static void
print_usage (GPrintFunc print)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (text, _ ("Usage: %s COMMAND [OPTION…] FILE…"), PROGRAM);
  g_string_append_printf (
      text, "\n\n%s\n\n%s\n",
      _ ("Works on Memoir ’44 scenarios, in .scenario.xml or .m44 files, without a display."),
      _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-10s%s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append_c (text, '\n');
  g_string_append_printf (
      text, _ ("“%s COMMAND --help” describes a command, and “%s --version” gives the version."), PROGRAM,
      PROGRAM);
  print (g_string_append_c (text, '\n')->str);
}

static StExitCode
print_version (void)
{
  g_print ("%s %s\n", PROGRAM, ST_VERSION);
  return ST_EXIT_OK;
}

static StExitCode
fail_usage (const StSubcommand *command, const char *cause)
{
  st_cli_fail ("%s", cause);
  g_printerr (_ ("Usage: %s %s [OPTION…] %s"), PROGRAM, command->name, _ (command->operands));
  g_printerr ("\n");
  return ST_EXIT_FAILED;
}

static StExitCode
run_command (const StSubcommand *command, int argc, char **argv)
{
  g_autofree char *full_name = g_strconcat (PROGRAM " ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (StCatalogue) catalogue = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) operands = NULL;
  gboolean version = FALSE;
  gboolean parsed;
  guint n_operands;
  const GOptionEntry common[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL, command->operands },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, _ (command->details));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);

  /* The usage line of --help starts with the name of the program. */
  g_set_prgname (full_name);
  parsed = g_option_context_parse (context, &argc, &argv, &error);
  g_set_prgname (PROGRAM);
  n_operands = operands != NULL ? g_strv_length (operands) : 0;

  if (!parsed)
    return fail_usage (command, error->message);
  if (version)
    return print_version ();
  if (n_operands < command->min_operands)
    return fail_usage (command, _ ("A file name is missing"));
  if (n_operands > command->max_operands)
    return fail_usage (command, _ ("There are too many file names"));
  catalogue = st_catalogue_read_builtin ();
  return command->run (catalogue, operands);
}

static StExitCode
dispatch (int argc, char **argv)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };
  g_autofree char *word = argc > 1 ? g_utf8_make_valid (argv[1], -1) : NULL;

  if (word == NULL)
    {
      print_usage (st_cli_err);
      return ST_EXIT_FAILED;
    }
  if (g_strv_contains (help_words, word))
    {
      print_usage (st_cli_out);
      return ST_EXIT_OK;
    }
  if (g_str_equal (word, "--version"))
    return print_version ();
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (word, commands[i]->name))
      return run_command (commands[i], argc - 1, argv + 1);
  return st_cli_fail (_ ("There is no command “%s”; “%s --help” lists them"), word, PROGRAM);
}

int
main (int argc, char **argv)
{
  StExitCode code;

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, ST_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname (PROGRAM);
  g_set_print_handler (st_cli_out);
  g_set_printerr_handler (st_cli_err);
  /* Files are named by path, so GIO need not look for its network modules or a session bus. */
  g_setenv ("GIO_USE_VFS", "local", FALSE);

  code = dispatch (argc, argv);
  if (fflush (stdout) != 0 || ferror (stdout))
    return st_cli_fail (_ ("The output could not be written: %s"), g_strerror (errno));
  return code;
}
