/* Counts of wins, and what they say of a side's share. */
#pragma once

#include "st-types.h"

/* Normal, cautious and bold, in the order of StPlayerStyle. */
#define ST_N_COMPARED_STYLES 3

typedef struct
{
  guint games;
  guint wins[ST_N_SIDES + 1]; /* by StSide, ST_SIDE_NONE included */
  guint64 turns;              /* of all the games together, counting both sides' */
} StBatchResult;

typedef struct
{
  double low, high;
} StInterval;

void st_batch_result_add (StBatchResult *self, const StBatchResult *more);

/* From 0 to 1; 0 with no games. */
double st_share (const StBatchResult *result, StSide side);

/* Returns the 95% Wilson interval of the share that @wins are of @games. */
StInterval st_share_interval (guint wins, guint games);

/* Finds the least and the greatest share of @side among ST_N_COMPARED_STYLES @styles; FALSE if one of them
 * has no games. */
gboolean st_share_range (const StBatchResult *styles, StSide side, StInterval *out_range);
