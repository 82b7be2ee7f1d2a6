/* One kept game. Its buttons activate the "kept" actions with its place among the scenario's games. */
#pragma once

#include <adwaita.h>

#include "st-scenario.h"

#define ST_TYPE_KEPT_ROW (st_kept_row_get_type ())

G_DECLARE_FINAL_TYPE (StKeptRow, st_kept_row, ST, KEPT_ROW, AdwActionRow)

GtkWidget *st_kept_row_new (const StScenario *scenario, guint index);
