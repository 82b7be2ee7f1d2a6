/* The revisions and games that a scenario keeps. Dates are YYYY-MM-DD. */
#pragma once

#include "st-playthrough.h"
#include "st-scenario.h"

/* Keeps the present state as the last revision. */
void st_scenario_add_revision (StScenario *self, const char *name, const char *date);
void st_scenario_rename_revision (StScenario *self, guint index, const char *name);
void st_scenario_delete_revision (StScenario *self, guint index);

/* Returns the state of a revision, with all the revisions and games that @self has now. */
StScenario *st_scenario_restore_revision (const StScenario *self, guint index);

/* Keeps @playthrough, a game of @played, as the last game. Games of the same battle share one setup. */
void st_scenario_keep_game (StScenario *self, const StScenario *played, const StPlaythrough *playthrough,
                            const char *date, const char *note);
void st_scenario_set_game_note (StScenario *self, guint index, const char *note);
void st_scenario_delete_game (StScenario *self, guint index);
