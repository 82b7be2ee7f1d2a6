/* The selected units, which the inspector changes all at once. */
#pragma once

#include "st-editor.h"

/* Returns an array of StPlacedUnit. */
GArray *st_list_selected_units (StEditor *editor);

/* Changes @unit as @row says. */
typedef void (*StUnitChange) (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer row);

/* Commits the change to each of them, as an edit of @row. */
void st_change_selected_units (StEditor *editor, StUnitChange change, gpointer row, const char *step_name);
