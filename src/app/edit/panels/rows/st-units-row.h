/* A row that says which units something is for, and opens a list to choose them from. See st-row.h. */
#pragma once

#include <adwaita.h>

#include "st-document.h"

#define ST_TYPE_UNITS_ROW (st_units_row_get_type ())
G_DECLARE_FINAL_TYPE (StUnitsRow, st_units_row, ST, UNITS_ROW, AdwActionRow)

/* @filter is the text of an StUnitFilter, or NULL, and @if_empty says what that stands for. @document must
 * outlive the row. */
void st_units_row_show (StUnitsRow *self, StDocument *document, const char *filter, const char *if_empty);

/* Interned, or NULL if no units are named. */
const char *st_units_row_get_filter (StUnitsRow *self);
