/* Between a scenario and the rules core. */
#pragma once

#include "st-game.h"
#include "st-scenario.h"

/* Returns what the rules see of @scenario. It never fails, so that overlays work on a faulty map: what is
 * unknown or off the board is left out, and numbers are brought into range. */
StSetup *st_scenario_compile (const StScenario *scenario, const StCatalogue *catalogue);

/* Returns @scenario with the units and pieces of @game, a game of its setup, so that it can be drawn. */
StScenario *st_scenario_picture_game (const StScenario *scenario, const StGame *game);
