/* What each unit does in an average game, sorted by any column. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_UNIT_TABLE (st_unit_table_get_type ())

G_DECLARE_FINAL_TYPE (StUnitTable, st_unit_table, ST, UNIT_TABLE, AdwBin)

void st_unit_table_set_units (StUnitTable *self, const StSetup *setup, StArt *art);

/* @balance is of that setup and has games, or is NULL. */
void st_unit_table_set_balance (StUnitTable *self, const StBalance *balance);
