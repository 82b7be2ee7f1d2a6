/* What seldom differs between units of a kind: their army and their options. It is folded away, and then says
 * in a line what does differ. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_UNIT_EXTRAS_ROW (st_unit_extras_row_get_type ())
G_DECLARE_FINAL_TYPE (StUnitExtrasRow, st_unit_extras_row, ST, UNIT_EXTRAS_ROW, AdwExpanderRow)

/* @editor must outlive the row. */
StUnitExtrasRow *st_unit_extras_row_new (StEditor *editor);

/* At least one selected hex must hold a unit. */
void st_unit_extras_row_show (StUnitExtrasRow *self);
