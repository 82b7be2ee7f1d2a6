/* Exchanging the sides. Private to this layer; see ST_TRANSFORM_EXCHANGE_SIDES. */
#pragma once

#include "st-scenario.h"

void st_scenario_exchange_sides (StScenario *scenario, const StCatalogue *catalogue);
