/* The map, with where figures are lost or where units go. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_HEAT_CARD (st_heat_card_get_type ())

G_DECLARE_FINAL_TYPE (StHeatCard, st_heat_card, ST, HEAT_CARD, AdwBin)

void st_heat_card_set_scenario (StHeatCard *self, const StScenario *scenario, const StCatalogue *catalogue);

/* @balance is of that scenario and has games, or is NULL. */
void st_heat_card_set_balance (StHeatCard *self, const StBalance *balance);
