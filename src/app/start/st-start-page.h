/* What a window with no scenario shows: blank boards, and recent and bundled scenarios. */
#pragma once

#include "st-application.h"
#include "st-scenario.h"

#define ST_TYPE_START_PAGE (st_start_page_get_type ())

G_DECLARE_FINAL_TYPE (StStartPage, st_start_page, ST, START_PAGE, AdwBin)

/* Its tiles activate "win.new-on-board" and "win.open-uri". */
GtkWidget *st_start_page_new (StApplication *application);

/* @face is an id, or NULL for the usual one. */
StScenario *st_blank_scenario_new (StBoardPreset preset, const char *face);
