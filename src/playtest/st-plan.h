/* The best that one unit can do with an order. Its moves are weighed from the survey, and the rules are then
 * asked about the best of them, until the best is one that they have confirmed. */
#pragma once

#include "st-stance.h"

typedef struct
{
  float gain;           /* over having no order */
  float march_gain;     /* the same, were it not to battle */
  gboolean has_targets; /* it could battle from somewhere */
  gboolean moves;
  StRoute route;
  StHexId target; /* or ST_NO_HEX */
  guint dice;
  float shot; /* what its battle is worth */
} StPlan;

/* Hexes where a unit would stand in the way of its friends' fire. */
#define ST_MAX_LANES 32

typedef struct
{
  guint count;
  struct
  {
    StHexId hex;
    float shot;
  } lanes[ST_MAX_LANES];
} StLanes;

/* Fills in up to @n_plans, the best first, and returns how many. @unit has the order in question. With no
 * @lanes the plans are only for comparing orders, and an open way on the surveyed ground is taken on trust.
 */
guint st_plan_unit (StSituation *situation, const StUnit *unit, const StLanes *lanes, StPlan *plans,
                    guint n_plans);

/* Lets the units that are planned later count on the battle of @plan, for a unit on @start, and keep clear of
 * it. */
void st_plan_commit (const StPlan *plan, StHexId start, StSituation *situation, StLanes *lanes);

/* Whether @unit is so far from enemies and goals that @card is no more to it than an ordinary order. */
gboolean st_plan_is_out_of_action (StSituation *situation, const StUnit *unit, const StCardKind *card);

/* What the best battle of @unit is worth, as it stands. */
float st_plan_weigh_battle (StSituation *situation, const StUnit *unit);

/* The move of a plan that has one. */
StAction st_plan_to_action (const StPlan *plan, StHexId start);
