/* What each hex is worth to one unit as a place to stand, leaving aside what it would shoot at. */
#pragma once

#include "st-situation.h"

typedef struct
{
  const StSituation *situation;
  const StUnit *unit;
  StProfile *profile;
  const StLoss *losses[2]; /* where it can retreat, and where it cannot */
  StStake stake;
  StStake fear; /* the same, as it weighs against other things */
  float drive;
  float shelter;
} StStance;

/* @unit is one of the side's own, or an imagined one. */
void st_stance_init (StStance *self, StSituation *situation, const StUnit *unit);

/* What the prizes on @hex are worth to it. Lowers @to_goal where it would hold one. */
float st_stance_weigh_prizes (const StStance *self, StHexId hex, guint *to_goal);

static inline StLoss
st_stance_expect_loss (const StStance *self, guint threat, guint trapped)
{
  guint eighths = self->situation->temper->exposure[threat];

  return self
      ->losses[trapped][self->profile->unsaved < 1 ? (guint) (eighths * self->profile->unsaved) : eighths];
}

static inline float
st_stance_weigh_ground (const StStance *self, StHexId hex)
{
  const StSituation *situation = self->situation;
  StSections sections = situation->setup->hexes[hex].sections;
  guint to_goal = self->profile->to_goal[hex];
  float value = situation->prize_at[hex] != 0 ? st_stance_weigh_prizes (self, hex, &to_goal) : 0;

  if ((sections & (sections - 1)) != 0)
    value += situation->weights->line;
  return value + situation->temper->lure[to_goal]
         + self->drive * situation->temper->closeness[self->profile->to_foe[hex]]
         + self->shelter * self->profile->footing[hex].shelter;
}

/* For a hex that it would go to. */
static inline float
st_stance_weigh_hex (const StStance *self, StHexId hex)
{
  return st_stance_weigh_ground (self, hex)
         - st_stake_weigh (self->fear, st_stance_expect_loss (self, self->situation->threat[hex],
                                                              self->profile->footing[hex].trapped));
}

/* For the hex that it is on, with @works: what it can expect to lose there, and the whole value. */
StLoss st_stance_expect_loss_here (const StStance *self, StShelter works);
float st_stance_weigh_staying (const StStance *self);

/* What it gains by passing along @path, and what the ground there may cost it. Mines spare a retreat. */
float st_stance_weigh_passing (const StStance *self, const StPath *path);
float st_stance_weigh_hazards (const StStance *self, const StPath *path, gboolean retreats);
