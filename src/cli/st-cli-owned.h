/* The options by which a subcommand is told what boxes the author owns. */
#pragma once

#include "st-cli.h"
#include "st-piece-list.h"

typedef struct
{
  GStrv boxes;
  GStrv counts;
} StOwnedArguments;

/* The entries, for a table of GOptionEntry, that fill in the StOwnedArguments at @arguments. */
#define ST_OWNED_OPTIONS(arguments)                                                                          \
  { "own",                                                                                                   \
    0,                                                                                                       \
    0,                                                                                                       \
    G_OPTION_ARG_STRING_ARRAY,                                                                               \
    &(arguments)->boxes,                                                                                     \
    N_ ("The boxes that you own, as base=2,terrain-pack"),                                                   \
    N_ ("BOXES") },                                                                                          \
  {                                                                                                          \
    "count", 0, 0, G_OPTION_ARG_STRING_ARRAY, &(arguments)->counts,                                          \
        N_ ("Your own counts of pieces, as town-tiles=9,road:curve=6"), N_ ("COUNTS")                        \
  }

/* Says itself why it returns FALSE. */
gboolean st_cli_read_owned (const StOwnedArguments *arguments, const StCatalogue *catalogue,
                            StCollection *out_owned);
