/* Who is ahead in a position, without playing on. */
#pragma once

#include "st-fast.h"

/* Returns the lead of @side in medals, at the start of a turn. It reads both hands, so it is for guessed
 * games. */
float st_standing_weigh (StFast *fast, const StGame *game, StSide side);

/* What it costs the side of @unit, in the same measure, to lose @figures of it. */
float st_standing_weigh_loss (const StGame *game, const StUnit *unit, guint figures);
