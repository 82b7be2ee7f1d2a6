#include "st-loss-table.h"

static void
fill_row (StLoss *row, float hit, guint figures)
{
  float chances[ST_MOST_FIGURES + 1] = { 1 }; /* of each number of figures lost */

  for (guint dice = 1; dice <= ST_MAX_DICE; dice++)
    {
      const StLoss *before = &row[(dice - 1) * ST_DIE];
      StLoss after = { 0 };

      for (guint lost = figures; lost > 0; lost--)
        {
          chances[lost] += hit * chances[lost - 1];
          chances[lost - 1] *= 1 - hit;
        }
      after.kill = chances[figures];
      for (guint lost = 1; lost <= figures; lost++)
        after.figures += lost * chances[lost];
      for (guint part = 1; part <= ST_DIE; part++)
        row[(dice - 1) * ST_DIE + part] =
            (StLoss){ before->kill + (after.kill - before->kill) * part / ST_DIE,
                      before->figures + (after.figures - before->figures) * part / ST_DIE };
    }
}

const StLossTable *
st_loss_table_get (void)
{
  static StLossTable table;
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (guint hits = 0; hits <= ST_N_FACES; hits++)
        for (guint size = 1; size <= ST_MOST_FIGURES; size++)
          fill_row (table.rows[hits][size], (float) hits / ST_N_FACES, size);
      g_once_init_leave (&filled, 1);
    }
  return &table;
}
