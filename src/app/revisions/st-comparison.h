/* What differs between an earlier scenario and the present one, on a map and in words. */
#pragma once

#include <adwaita.h>

#include "st-document.h"

#define ST_TYPE_COMPARISON (st_comparison_get_type ())

G_DECLARE_FINAL_TYPE (StComparison, st_comparison, ST, COMPARISON, AdwBin)

/* Compares @earlier with the scenario that @document has now. */
void st_comparison_show (StComparison *self, const StScenario *earlier, StDocument *document);

/* Whether the two were found to differ at all, revisions and kept games apart. */
gboolean st_comparison_differs (StComparison *self);
