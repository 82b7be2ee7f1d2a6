/* Lines of sight. */
#pragma once

#include "st-game.h"

typedef struct
{
  StHexId hex;
  const StUnit *unit;           /* what obstructs: a unit, */
  const StTerrainKind *terrain; /* or else terrain */
} StObstruction;

/* One obstruction that the line crosses, or two that it runs between. */
typedef struct
{
  guint count;
  StObstruction by[2];
} StBlockage;

/* Whether @from sees @to. The unit @ignored, which may be ST_NO_UNIT, does not obstruct. @out_blockage may
 * be NULL. */
gboolean st_can_see (const StGame *game, StHexId from, StHexId to, StUnitId ignored,
                     StBlockage *out_blockage);

/* The same for @unit, from which some terrain hides more. */
gboolean st_unit_can_see (const StGame *game, const StUnit *unit, StHexId to, StBlockage *out_blockage);

/* Whether fire that needs no sight can pass from @from to @to. */
gboolean st_can_shell (const StGame *game, StHexId from, StHexId to, StBlockage *out_blockage);

/* A translated sentence: "Blocked by woods at g4". */
char *st_blockage_describe (const StBlockage *blockage, const StSetup *setup);
