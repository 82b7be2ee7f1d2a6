/* Finds the best of some lines of play by playing on from each with guessed hands. */
#pragma once

#include "st-strong.h"

#define ST_MAX_LINE 40
#define ST_MAX_LINES 32

/* Some actions of one side. The fast player goes on from where they end, or from one that has become illegal.
 */
typedef struct
{
  guint length;
  StAction actions[ST_MAX_LINE];
} StLine;

/* The secrets of @game are guessed ones. Spends about @budget rollouts by successive halving, and returns the
 * place of the winner among @lines. The first is kept unless another proves better. */
guint st_rollouts_find_best (StFast *fast, const StEffort *effort, const StGame *game, const StLine *lines,
                             guint n_lines, guint budget, StRandom *random);
