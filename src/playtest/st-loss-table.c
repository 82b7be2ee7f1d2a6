#include "st-loss-table.h"

#define N_FACES 6
#define MOST_FIGURES 12

static StLoss table[N_FACES + 1][MOST_FIGURES + 1][ST_MOST_EIGHTHS + 1];

static void
fill_row (StLoss *row, float hit, guint figures)
{
  float chances[MOST_FIGURES + 1] = { 1 }; /* of each number of figures lost */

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

const StLoss *
st_losses (guint faces, guint figures)
{
  static gsize filled;

  if (g_once_init_enter (&filled))
    {
      for (guint hits = 0; hits <= N_FACES; hits++)
        for (guint size = 1; size <= MOST_FIGURES; size++)
          fill_row (table[hits][size], (float) hits / N_FACES, size);
      g_once_init_leave (&filled, 1);
    }
  return table[MIN (faces, N_FACES)][MIN (figures, MOST_FIGURES)];
}

float
st_flag_chance (guint dice)
{
  static const float chances[] = {
    0, 0.1667F, 0.3056F, 0.4213F, 0.5177F, 0.5981F, 0.6651F, 0.7209F, 0.7674F
  };

  return chances[MIN (dice, G_N_ELEMENTS (chances) - 1)];
}
