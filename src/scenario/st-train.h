/* Trains as they are edited. A wagon is a marker on the rail beside its locomotive, and goes with it. */
#pragma once

#include "st-brush.h"

/* @unit may be of an unknown kind, or of none. */
gboolean st_unit_is_train (const StPlacedUnit *unit, const StCatalogue *catalogue);

/* Finds the wagon that the rules give to the unit on @hex; FALSE if it has none. */
gboolean st_train_find_wagon (const StScenario *scenario, const StCatalogue *catalogue, StHex hex,
                              StHex *out_wagon);

/* Returns where the train on @hex could have its wagon, the nearest to its own edge first. */
GArray *st_train_list_wagon_places (const StScenario *scenario, const StCatalogue *catalogue, StHex hex);

/* Moves the wagon of the train on @hex to @place, or takes it away if that is NULL. */
void st_train_set_wagon (const StCanvas *canvas, StHex hex, const StHex *place);

/* Puts @unit, whose kind may be NULL, in place of the unit on @hex. A new train gets a wagon, one that
 * replaces another keeps what that had, and a wagon goes when its train does. It ignores the mirror. */
void st_canvas_replace_unit (const StCanvas *canvas, StHex hex, const StPlacedUnit *unit);
