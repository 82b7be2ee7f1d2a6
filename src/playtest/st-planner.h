/* One unit as it is being planned for. Shared by st-plan.c and st-plan-battles.c. */
#pragma once

#include "st-plan.h"

#define ST_MAX_TARGETS 16

typedef struct
{
  const StFoe *foe;
  const StPatch *sites;
  guint others;               /* eighths of a die that friends may roll at it */
  float values[2 * ST_CLOSE]; /* of each entry of @sites */
} StPlannedTarget;

typedef struct
{
  StSituation *situation;
  const StUnit *unit;
  const StCardKind *card;
  const StLanes *lanes;
  const StGame *ground; /* as surveyed */
  gboolean is_final;    /* the plan will be played, so the survey is trusted with nothing */
  StStance stance;
  float factors[2]; /* for the worth of fire, and of a close assault */
  guint n_targets;
  StPlannedTarget targets[ST_MAX_TARGETS];
} StPlanner;

void st_planner_begin (StPlanner *self, StSituation *situation, const StUnit *unit, const StLanes *lanes);

/* What the survey makes of its best battle from @hex. */
static inline float
st_planner_estimate_shot (const StPlanner *self, StHexId hex)
{
  guint least = self->situation->contact[hex] ? ST_CLOSE : 0;
  float best = 0;

  for (const StPlannedTarget *target = self->targets; target < self->targets + self->n_targets; target++)
    {
      guint site = st_patch_at (target->sites, hex);

      if (site > least)
        best = MAX (best, target->values[site]);
    }
  return best;
}

/* Asks the rules about the targets of @unit, the most promising first. */
void st_planner_confirm_shot (const StPlanner *self, const StUnit *unit, StPlan *plan);
