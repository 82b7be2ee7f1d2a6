/* The results, table games and locks in StScenario.playtest. Dates are YYYY-MM-DD. */
#pragma once

#include "st-balance.h"

/* Returns 16 interned hex digits that change with whatever can change play, but not with prose or art. A
 * result or a table game is stale when its hash is another. */
const char *st_scenario_hash_setup (const StScenario *self);

/* Adds the result of @balance, whose games were of @measured: this scenario as it was when they began. It
 * replaces the last result if that is of the same setup and players. A window uses st_document_add_result().
 */
void st_scenario_add_result (StScenario *self, const StScenario *measured, const StBalance *balance,
                             const char *date);

/* The oldest is 0. */
guint st_scenario_count_results (const StScenario *self);
const StSavedResult *st_scenario_get_result (const StScenario *self, guint index);

/* Returns the latest result of the setup with @hash, or NULL. */
const StSavedResult *st_scenario_find_result (const StScenario *self, const char *hash);

/* The same for the setup as it is now. */
const StSavedResult *st_scenario_get_fresh_result (const StScenario *self);

/* A translated sentence: "In 1000 games of computer play the Allies won 52% and the Axis 48%." */
char *st_saved_result_describe (const StSavedResult *result);

/* Returns a game of the setup as it is now, or of @revision unless that is NULL, for the caller to fill in
 * and append to StPlaytestNotes.table_games. */
StTableGame st_table_game (const StScenario *scenario, const StRevision *revision, const char *date);

/* Counts the table games of the setup with @hash. */
StBatchResult st_scenario_count_table_games (const StScenario *self, const char *hash);

void st_scenario_set_hex_locked (StScenario *self, StHex hex, gboolean locked);
