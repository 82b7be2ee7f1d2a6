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

/* Returns the losses, by eighths of a die, of a unit of @figures that is hit by @faces of the six. */
const StLoss *st_losses (guint faces, guint figures);

/* The chance of at least one flag on @dice. */
float st_flag_chance (guint dice);
