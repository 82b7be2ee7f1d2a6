/* What each hex is worth to one unit as a place to stand, leaving aside what it would shoot at. */
#pragma once

#include "st-situation.h"

typedef struct
{
  const StSituation *situation;
  const StUnit *unit;
  StProfile *profile;
  const guint8 *exposure;  /* the temper's, or for a unit that saves hits its own */
  const StLoss *losses[2]; /* where it can retreat, and where it cannot */
  StStake stake;
  StStake fear; /* the same, as it weighs against other things */
  float drive;
  const float *closeness;
  float shelter;
  guint8 own_exposure[G_MAXUINT8 + 1];
} StStance;

/* @unit is one of the side's own, or an imagined one. */
void st_stance_init (StStance *self, StSituation *situation, const StUnit *unit);

/* What the prizes on @hex are worth to it. */
float st_stance_weigh_prizes (const StStance *self, StHexId hex);

static inline StLoss
st_stance_expect_loss (const StStance *self, guint threat, guint trapped)
{
  return self->losses[trapped][self->exposure[threat]];
}

static inline float
st_stance_weigh_footing (const StStance *self, StHexId hex)
{
  const StTemper *temper = self->situation->temper;
  StFooting footing = self->profile->footing[hex];

  return temper->lure[self->profile->to_goal[hex]] + self->drive * self->closeness[self->profile->to_foe[hex]]
         + self->shelter * footing.shelter + temper->weights.line * footing.on_line;
}

static inline float
st_stance_weigh_ground (const StStance *self, StHexId hex)
{
  return st_stance_weigh_footing (self, hex)
         + (self->situation->prize_at[hex] != 0 ? st_stance_weigh_prizes (self, hex) : 0);
}

static inline float
st_stance_weigh_danger (const StStance *self, StHexId hex, guint trapped)
{
  return st_stake_weigh (self->fear, st_stance_expect_loss (self, self->situation->threat[hex], trapped));
}

/* For a hex that it would go to. */
static inline float
st_stance_weigh_hex (const StStance *self, StHexId hex)
{
  return st_stance_weigh_ground (self, hex)
         - st_stance_weigh_danger (
             self, hex, st_profile_is_trapped (self->profile, self->situation->game, self->unit->id, hex));
}

/* For the hex that it is on, with @works: what it can expect to lose there, and the whole value. */
StLoss st_stance_expect_loss_here (const StStance *self, StShelter works);
float st_stance_weigh_staying (const StStance *self);

/* What it gains by passing along @path, and what the ground there may cost it. Mines spare a retreat. */
float st_stance_weigh_passing (const StStance *self, const StPath *path);
float st_stance_weigh_hazards (const StStance *self, const StPath *path, gboolean retreats);
