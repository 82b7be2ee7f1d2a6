/* Many games of one setup between computer players. */
#pragma once

#include "st-player.h"

typedef struct
{
  guint games;
  guint64 seed;
  guint threads; /* 0 for one on each core; the result does not depend on it */
  StPlayerKind players[ST_N_SIDES];
  StPlayerStyle styles[ST_N_SIDES];
  guint rollouts; /* of a strong player; 0 for its default */
} StBatchOptions;

typedef struct
{
  guint games;
  guint wins[ST_N_SIDES + 1]; /* by StSide, ST_SIDE_NONE included */
  guint64 turns;              /* of all the games together */
} StBatchResult;

typedef struct
{
  double low, high;
} StInterval;

StBatchResult st_batch_run (const StSetup *setup, const StBatchOptions *options);

/* Returns the 95% Wilson interval of the share that @wins are of @games. */
StInterval st_share_interval (guint wins, guint games);
