#include "st-share.h"

#include <math.h>

void
st_batch_result_add (StBatchResult *self, const StBatchResult *more)
{
  self->games += more->games;
  self->turns += more->turns;
  for (StSide side = 0; side <= ST_SIDE_NONE; side++)
    self->wins[side] += more->wins[side];
}

double
st_share (const StBatchResult *result, StSide side)
{
  return result->games > 0 ? (double) result->wins[side] / result->games : 0;
}

StInterval
st_share_interval (guint wins, guint games)
{
  const double z = 1.959964;
  double middle;
  double margin;

  if (games == 0)
    return (StInterval){ 0, 1 };
  middle = (wins + z * z / 2) / (games + z * z);
  margin = z * sqrt ((double) wins * (games - wins) / games + z * z / 4) / (games + z * z);
  return (StInterval){ MAX (0, middle - margin), MIN (1, middle + margin) };
}

gboolean
st_share_range (const StBatchResult *styles, StSide side, StInterval *out_range)
{
  *out_range = (StInterval){ 1, 0 };
  for (guint i = 0; i < ST_N_COMPARED_STYLES; i++)
    {
      if (styles[i].games == 0)
        return FALSE;
      out_range->low = MIN (out_range->low, st_share (&styles[i], side));
      out_range->high = MAX (out_range->high, st_share (&styles[i], side));
    }
  return TRUE;
}
