/* The targets that a unit could have, and what a battle with each is worth. */
#include "st-planner.h"

/* A goal that lures less than this is not worth a special card. */
#define FAINT_LURE 0.1F

static void
add_target (StPlanner *self, const StFoe *foe, guint own_threat)
{
  const StSituation *situation = self->situation;
  const StUnitKind *kind = self->unit->kind;
  StPlannedTarget *target = &self->targets[self->n_targets++];
  int support = MAX (0, situation->support[foe->hex] - (int) own_threat);
  int bonus = self->card != NULL ? self->card->bonus_dice : 0;
  int far_bonus = bonus > 0 && self->card->bonus_when != ST_BONUS_CLOSE ? bonus : 0;
  int works = kind->pierce == ST_PIERCE_NONE ? foe->works.cover[kind->unit_class] : 0;

  target->foe = foe;
  target->sites = st_profile_get_sites (self->stance.profile, foe->hex);
  target->others =
      foe->profile->unsaved * ST_DIE
      * (situation->weights->focus * foe->aimed + situation->weights->support * support / ST_THREAT_DIE);
  target->values[0] = 0;
  for (int dice = 1; dice <= (int) self->stance.profile->most_dice; dice++)
    {
      float fire = st_foe_weigh_dice (foe, foe->losses, target->others, MAX (0, dice - works + far_bonus));
      float close = bonus == far_bonus
                        ? fire
                        : st_foe_weigh_dice (foe, foe->losses, target->others, MAX (0, dice - works + bonus));

      target->values[dice] = self->factors[0] * fire;
      target->values[dice + ST_CLOSE] = self->factors[1] * close;
    }
}

static gboolean
may_battle (const StPlanner *self)
{
  const StOrder *order = &self->unit->order;

  return !order->finished && !order->move_only && (self->card == NULL || !self->card->no_battle);
}

/* The distance within which a card that alters moves may bring a unit to battle; 0 for any other card. */
static int
find_card_reach (const StUnit *unit, const StCardKind *card)
{
  return st_card_alters_moves (card)
             ? MAX (unit->kind->fight_move, card->fight_move) + card->move_bonus + unit->kind->range
             : 0;
}

static void
find_targets (StPlanner *self)
{
  const StSituation *situation = self->situation;
  const StUnit *unit = self->unit;
  const StPatch *threat = st_profile_get_threat (self->stance.profile, unit->hex);
  int far = find_card_reach (unit, self->card);

  for (const StFoe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    {
      guint dice = st_patch_at (threat, foe->hex);

      if ((dice > 0 || (far > 0 && st_setup_distance (situation->setup, unit->hex, foe->hex) <= far))
          && self->n_targets < ST_MAX_TARGETS)
        add_target (self, foe, dice);
    }
}

gboolean
st_plan_is_out_of_action (StSituation *situation, const StUnit *unit, const StCardKind *card)
{
  StProfile *profile = st_survey_get_profile (situation->survey, unit);
  const StPatch *threat = st_profile_get_threat (profile, unit->hex);

  /* A shot at the very end of its range is not what a card is spent on. */
  int far = find_card_reach (unit, card) - (unit->kind->range > 1);

  for (const StFoe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    if (st_patch_at (threat, foe->hex) > 0
        || (far > 0 && st_setup_distance (situation->setup, unit->hex, foe->hex) <= far))
      return FALSE;
  if (!st_card_alters_moves (card))
    return TRUE;
  st_situation_draw_pulls (situation, profile);
  return profile->to_goal[unit->hex] == ST_FAR
         || situation->temper->lure[profile->to_goal[unit->hex]] < FAINT_LURE;
}

void
st_planner_begin (StPlanner *self, StSituation *situation, const StUnit *unit, const StLanes *lanes)
{
  gboolean has_card = unit->order.ordered && unit->order.card != ST_NO_CARD;

  self->situation = situation;
  self->unit = unit;
  self->card = has_card ? st_setup_card (situation->setup, unit->order.card) : NULL;
  self->lanes = lanes;
  self->is_final = lanes != NULL;
  self->ground = st_survey_get_ground (situation->survey);
  self->n_targets = 0;
  self->factors[0] = self->factors[1] = has_card ? self->card->battles : 1;
  if (unit->kind->advance == ST_ADVANCE_OVERRUN && unit->order.battles == 0)
    self->factors[1] += situation->weights->overrun;
  st_stance_init (&self->stance, situation, unit);
  if (may_battle (self))
    find_targets (self);
}

void
st_planner_confirm_shot (const StPlanner *self, const StUnit *unit, StPlan *plan)
{
  guint least = self->situation->contact[unit->hex] ? ST_CLOSE : 0;

  for (guint asked = 0;;)
    {
      const StPlannedTarget *best = NULL;
      float promise = plan->shot;
      StAttack attack;

      for (guint i = 0; i < self->n_targets; i++)
        {
          guint site = st_patch_at (self->targets[i].sites, unit->hex);

          if (site > least && (asked & 1U << i) == 0 && self->targets[i].values[site] > promise)
            {
              best = &self->targets[i];
              promise = best->values[site];
            }
        }
      if (best == NULL)
        return;

      asked |= 1U << (best - self->targets);
      attack = st_assess_attack (self->situation->game, unit, best->foe->hex);
      promise = attack.refusal == ST_ALLOWED
                    ? self->factors[attack.distance == 1]
                          * st_situation_weigh_attack (self->situation, &attack, best->others)
                    : 0;
      if (promise > plan->shot)
        {
          plan->shot = promise;
          plan->target = attack.target;
          plan->dice = attack.dice;
        }
    }
}

float
st_plan_weigh_battle (StSituation *situation, const StUnit *unit)
{
  StPlanner planner;
  StPlan plan = { .target = ST_NO_HEX };

  st_planner_begin (&planner, situation, unit, NULL);
  st_planner_confirm_shot (&planner, unit, &plan);
  return plan.shot;
}
