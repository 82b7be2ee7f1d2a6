/* What the subcommands that play games share. */
#pragma once

#include "st-balance.h"
#include "st-cli.h"

#define ST_CLI_MAX_GAMES 100000000
#define ST_CLI_MAX_THREADS 256

/* These two say themselves why they return FALSE. */
gboolean st_cli_is_in_range (const char *option, int value, int min, int max);
gboolean st_cli_can_be_played (const StScenario *scenario, const StSetup *setup, const char *path);

/* Draws a bar on standard error, if that is a terminal. It must be wiped before anything else is printed. */
void st_cli_show_progress (double fraction, const char *label);
void st_cli_wipe_progress (void);

/* Sets "games", "wins" and "interval". */
void st_cli_put_wins (JsonObject *object, const StBatchResult *result);

/* Sets all that @balance holds. */
void st_cli_put_balance (JsonObject *object, const StBalance *balance, const StScenario *scenario);
void st_cli_print_balance (const StBalance *balance, const StScenario *scenario);
