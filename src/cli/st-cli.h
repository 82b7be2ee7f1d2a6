/* What the subcommands of sandtable-cli share. */
#pragma once

#include "st-json.h"

typedef enum
{
  ST_EXIT_OK,
  ST_EXIT_FOUND_ERROR, /* check found an error in a scenario */
  ST_EXIT_FAILED,      /* bad usage, or a file that cannot be read or written */
} StExitCode;

/* The strings are untranslated. */
typedef struct
{
  const char *name;
  const char *operands; /* as the usage line shows them */
  guint min_operands;
  guint max_operands;
  const char *summary;
  const char *details;
  const GOptionEntry *options; /* or NULL */
  StExitCode (*run) (const StCatalogue *catalogue, GStrv operands);
} StSubcommand;

extern const StSubcommand st_cli_check;
extern const StSubcommand st_cli_convert;
extern const StSubcommand st_cli_inspect;
extern const StSubcommand st_cli_render;
extern const StSubcommand st_cli_replay;
extern const StSubcommand st_cli_rules;
extern const StSubcommand st_cli_simulate;
extern const StSubcommand st_cli_suggest;

/* Prints a line on standard error, and returns ST_EXIT_FAILED. */
StExitCode st_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The same, for a function that returns FALSE. */
#define st_cli_refuse(...) (st_cli_fail (__VA_ARGS__), FALSE)

/* Names the file in messages as it was typed. */
StScenario *st_cli_read (const char *path, const StCatalogue *catalogue, GError **error);
StScenario *st_cli_read_with_format (const char *path, const StCatalogue *catalogue, StFormat *out_format,
                                     GError **error);

/* The same, but says itself why it returns NULL. */
StScenario *st_cli_load (const char *path, const StCatalogue *catalogue);

void st_cli_print_json (JsonObject *root);

/* Prints @heading and then each of @items on an indented line, or nothing if there are none. */
void st_cli_print_list (GPrintFunc print, const char *heading, GStrv items);

/* Write UTF-8 whatever the locale, as the files are. */
void st_cli_out (const char *text);
void st_cli_err (const char *text);
