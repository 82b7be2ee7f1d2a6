/* The generals' sections on the map: picking one, and showing who has which card. */
#pragma once

#include "st-mark.h"
#include "st-plan.h"

/* Whether the decision is a choice of a general. */
gboolean st_sections_are_asked (const StGame *game);

/* Returns the offered choice that a click on @hex means; or NULL, with a translated sentence that says why.
 */
const StAction *st_sections_find_choice (StPlan *plan, StHexId hex, const char **out_reason);

/* These add to an array of StMark. */

/* Dims what cannot be picked, and numbers the sections and units by their cards on the table. */
void st_mark_commands (StPlan *plan, GArray *marks);
void st_mark_sections (const StGame *game, StSections sections, StRing ring, GArray *marks);
