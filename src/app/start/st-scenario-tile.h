/* A button with a thumbnail of a scenario, which is read and drawn in the background.
 *
 * Signals: "missing", if its file turns out not to exist.
 */
#pragma once

#include "st-application.h"
#include "st-scenario.h"

#define ST_TYPE_SCENARIO_TILE (st_scenario_tile_get_type ())

G_DECLARE_FINAL_TYPE (StScenarioTile, st_scenario_tile, ST, SCENARIO_TILE, GtkButton)

GtkWidget *st_scenario_tile_new (StApplication *application);

void st_scenario_tile_show_scenario (StScenarioTile *self, const StScenario *scenario, const char *title);
void st_scenario_tile_show_file (StScenarioTile *self, GFile *file);

gboolean st_scenario_tile_has_thumbnail (StScenarioTile *self);

/* For an empty board, which has less to show. Call it before the tile is shown anything. */
void st_scenario_tile_make_small (StScenarioTile *self);
