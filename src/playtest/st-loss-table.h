/* The odds of every roll against every unit, tabled once. */
#pragma once

#include "st-foresight.h"

/* Dice are counted in eighths, so that an attack that may come can be a part of one. Whole dice are exact. */
#define ST_DIE 8
#define ST_MOST_EIGHTHS (ST_MAX_DICE * ST_DIE)

typedef struct
{
  float kill;    /* the chance that no figure is left */
  float figures; /* lost on average */
} StLoss;

#define ST_N_FACES 6
#define ST_MOST_FIGURES 12

typedef struct
{
  StLoss rows[ST_N_FACES + 1][ST_MOST_FIGURES + 1][ST_MOST_EIGHTHS + 1];
} StLossTable;

const StLossTable *st_loss_table_get (void);

/* Returns the losses, by eighths of a die, of a unit of @figures that is hit by @faces of the six. */
static inline const StLoss *
st_losses (const StLossTable *table, guint faces, guint figures)
{
  return table->rows[MIN (faces, ST_N_FACES)][MIN (figures, ST_MOST_FIGURES)];
}

/* The chance of at least one flag on @dice. */
static inline float
st_flag_chance (guint dice)
{
  static const float chances[] = {
    0, 0.1667F, 0.3056F, 0.4213F, 0.5177F, 0.5981F, 0.6651F, 0.7209F, 0.7674F
  };

  return chances[MIN (dice, G_N_ELEMENTS (chances) - 1)];
}
