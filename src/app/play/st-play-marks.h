/* The marks of a game on the map. Each function adds to an array of StMark. */
#pragma once

#include "st-attack.h"
#include "st-mark.h"
#include "st-plan.h"

/* The units that can act, where the chosen one can go, and the figures that were just lost. */
void st_mark_choices (StPlan *plan, GArray *marks);

/* The hexes that @game lists, or has ordered, for the side whose turn it is. */
void st_mark_orders (const StGame *game, GArray *marks);

/* The targets that @game lists for the unit on @hex, with dice and odds. Returns how many there are. */
guint st_mark_targets (const StGame *game, StHexId hex, GArray *marks);

void st_mark_path (const StGame *game, StHexId start, const StPath *path, GArray *marks);

/* Finds what @action would roll, if it is a battle or names the target of a strike. */
gboolean st_find_attack (const StGame *game, const StAction *action, StAttack *out_attack);
