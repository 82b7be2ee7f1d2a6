/* What differs between two scenarios. */
#pragma once

#include "st-content.h"

/* Returns the hexes whose pieces, unit, label, objectives or exits differ, or that a rule names in one and
 * not in the other, in the order of st_hex_compare(). */
GArray *st_diff_hexes (const StScenario *a, const StScenario *b);

/* Whether the size, face, flank lines, baselines or nations differ, so that any hex may look different. */
gboolean st_diff_whole_board (const StScenario *a, const StScenario *b);

/* Whether the two are the same on the board and in play, whatever their prose and history. */
gboolean st_scenario_same_battle (const StScenario *a, const StScenario *b);

typedef enum
{
  ST_CHANGE_ADDED,
  ST_CHANGE_REMOVED,
  ST_CHANGE_ALTERED,
} StChangeType;

typedef struct
{
  StChangeType type;
  gboolean on_hex; /* or else it is a setting */
  StHex hex;
  char *text; /* translated: "G5: woods, now town", "Allied medals to win: 4, now 5" */
} StChange;

/* Returns an array of StChange: the settings, then one for each hex. */
GPtrArray *st_diff_describe (const StScenario *before, const StScenario *after, const StCatalogue *catalogue);
