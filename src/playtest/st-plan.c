#include <float.h>
#include <string.h>

#include "st-planner.h"

#define MAX_STOPS 1024
#define NO_SCORE (-FLT_MAX)
#define NEGLIGIBLE 1e-4F

/* The share of its danger that a unit fears on a hex that it will leave again in the same turn. */
#define PASSING_FEAR 0.3F

/* A unit that has left is as near to its goal as can be, and no worse off for being far from the enemy. */
static float
weigh_exit (const StPlanner *self, StHexId hex)
{
  const StTemper *temper = self->situation->temper;
  float value = st_situation_weigh_exit (self->situation, self->unit, self->stance.profile, hex);

  if (value <= 0)
    return -ST_VICTORY;
  return value + temper->lure[st_temper_get_handicap (temper, value)]
         + self->stance.drive * self->stance.closeness[self->stance.profile->to_foe[self->unit->hex]];
}

static float
weigh_stop (const StPlanner *self, StStop stop, const StPath *path)
{
  float value = stop.exits ? weigh_exit (self, stop.hex) : st_stance_weigh_hex (&self->stance, stop.hex);

  return self->situation->has_passing ? value + st_stance_weigh_passing (&self->stance, path) : value;
}

static float
weigh_lanes (const StPlanner *self, StHexId hex)
{
  float lost = 0;

  for (guint i = 0; self->is_final && i < self->lanes->count; i++)
    lost += self->lanes->lanes[i].hex == hex ? self->lanes->lanes[i].shot : 0;
  return self->situation->weights->lane * lost;
}

/* What it gives away by going to @hex, if it is the last unit in a section that the enemy scores for
 * clearing. */
static float
weigh_desertion (const StPlanner *self, StHexId hex)
{
  const StSituation *situation = self->situation;
  const StSetupHex *hexes = situation->setup->hexes;
  StSide enemy = st_side_enemy (situation->side);
  StSections left = situation->aims.to_clear[enemy] & hexes[self->unit->hex].sections & ~hexes[hex].sections;

  if (left == 0)
    return 0;
  ST_FOR_EACH_UNIT (situation->game, situation->side, other)
    left &= other->id != self->unit->id ? ~hexes[other->hex].sections : ST_ALL_SECTIONS;
  if (left == 0)
    return 0;
  return situation->needed[enemy] == 1 ? ST_VICTORY : situation->weights->secure;
}

static gboolean
find_route (const StPlanner *self, StStop stop, const StRoute *surveyed, StRoute *route)
{
  const StGame *game = self->situation->game;
  gboolean blocked = FALSE;
  gboolean altered = stop.exits;

  for (const StHexId *hex = surveyed->path.hexes; hex < surveyed->path.hexes + surveyed->path.length; hex++)
    {
      blocked |= st_game_hex (game, *hex)->unit != ST_NO_UNIT;
      altered |= memcmp (st_game_hex (game, *hex)->pieces, st_game_hex (self->ground, *hex)->pieces,
                         sizeof (StPieceId[ST_N_SLOTS]))
                 != 0;
    }
  if (!blocked && !altered && !self->is_final)
    {
      *route = *surveyed;
      route->order.card = self->unit->order.card;
      return TRUE;
    }
  if (!blocked && st_check_route (game, self->unit, &surveyed->path, stop.exits, route) == ST_ALLOWED
      && (route->can_battle || !stop.can_battle || self->n_targets == 0))
    return TRUE;
  return st_find_route (game, self->unit, stop.hex, stop.exits, route);
}

/* Returns the true score of a move that the survey has suggested. */
static float
confirm_move (const StPlanner *self, StStop stop, const StRoute *route, StPlan *plan)
{
  if (!find_route (self, stop, route, &plan->route))
    return NO_SCORE;
  if (plan->route.can_battle && self->n_targets > 0)
    {
      StUnit moved = st_unit_after_route (self->unit, &plan->route);

      st_planner_confirm_shot (self, &moved, plan);
    }
  return weigh_stop (self, stop, &plan->route.path) + plan->shot - weigh_lanes (self, stop.hex)
         - weigh_desertion (self, stop.hex)
         - st_stance_weigh_hazards (&self->stance, &plan->route.path, FALSE)
         + st_situation_jitter (self->situation, stop.hex);
}

/* Fills in a score for each stop, and returns the best that any has without a battle. */
static float
estimate_moves (const StPlanner *self, const StReach *reach, guint count, float *restrict scores)
{
  const StSituation *situation = self->situation;
  const StStance *stance = &self->stance;
  const StGameHex *hexes = st_game_hex (situation->game, 0);
  float best = NO_SCORE;

  /* The first loop is most of a game's time. It has no calls, so that all it reads stays in registers. */
  for (guint i = 0; i < count; i++)
    {
      StHexId hex = reach->stops[i].hex;

      scores[i] = hexes[hex].unit != ST_NO_UNIT
                      ? NO_SCORE
                      : st_stance_weigh_footing (stance, hex) + st_situation_jitter (situation, hex)
                            - st_stance_weigh_danger (stance, hex, stance->profile->footing[hex].trapped);
      best = MAX (best, scores[i]);
    }
  for (guint i = 0; i < count && (reach->is_special || situation->aims.n_goals > 0); i++)
    {
      StStop stop = reach->stops[i];

      if (!stop.is_special && situation->prize_at[stop.hex] == 0)
        continue;

      if (hexes[stop.hex].unit == ST_NO_UNIT || hexes[stop.hex].unit == self->unit->id)
        scores[i] =
            weigh_stop (self, stop, &reach->routes[i].path) + st_situation_jitter (situation, stop.hex);
      best = MAX (best, scores[i]);
    }
  for (guint i = 0; i < count && self->n_targets > 0; i++)
    if (reach->stops[i].can_battle && scores[i] != NO_SCORE)
      scores[i] += st_planner_estimate_shot (self, reach->stops[i].hex);
  return best;
}

/* Keeps @plans, of which there are @count, in order, and returns how many there are with @plan. */
static guint
rank_plan (StPlan *plans, guint count, guint most, const StPlan *plan)
{
  guint place = count;

  for (; place > 0 && plans[place - 1].gain < plan->gain; place--)
    if (place < most)
      plans[place] = plans[place - 1];
  if (place < most)
    plans[place] = *plan;
  return MIN (count + 1, most);
}

/* Sandbags and the like, where there is no shelter yet. */
static float
weigh_building (const StPlanner *self, float staying)
{
  const StSituation *situation = self->situation;
  const StTerrainKind *kind = self->card->builds;
  StShelter works = { .flags = kind->flags[self->unit->kind->unit_class] };
  StHexId hex = self->unit->hex;

  if ((st_game_hex (situation->game, hex)->passage.tags & ST_TAG_NO_DIG) != 0
      || st_shelter_total (st_survey_get_works (situation->survey, situation->game, self->unit)) > 0)
    return 0;
  for (StClass attacker = 0; attacker < ST_N_CLASSES && self->stance.profile->footing[hex].shelter == 0;
       attacker++)
    works.cover[attacker] = kind->cover[attacker];
  return st_stance_weigh_ground (&self->stance, hex) - staying
         - st_stake_weigh (self->stance.fear, st_stance_expect_loss_here (&self->stance, works))
         + (situation->threat[hex] > 0 || situation->prize_at[hex] != 0
                ? situation->weights->works * situation->prudence * st_shelter_total (works)
                : 0);
}

static guint
rank_moves (StPlanner *self, const StReach *reach, float staying, StPlan *plans, guint n_plans)
{
  guint n_stops = MIN (reach->count, MAX_STOPS);
  float scores[MAX_STOPS];
  float march_gain = MAX (0, estimate_moves (self, reach, n_stops, scores) - staying);
  StPlan plan = { .target = ST_NO_HEX };
  guint count = 0;

  /* Staying wins a tie. */
  float stay =
      staying + self->situation->weights->noise / 2 + st_planner_estimate_shot (self, self->unit->hex);

  for (;;)
    {
      float promise = stay;
      float expected;
      guint best = n_stops;

      for (guint i = 0; i < n_stops; i++)
        if (scores[i] > promise)
          promise = scores[best = i];
      if (promise == NO_SCORE || (count == n_plans && promise - staying <= plans[count - 1].gain))
        return count;

      expected = promise;
      plan = (StPlan){ .march_gain = march_gain,
                       .has_targets = self->n_targets > 0,
                       .moves = best < n_stops,
                       .target = ST_NO_HEX };
      if (plan.moves)
        {
          promise = confirm_move (self, reach->stops[best], &reach->routes[best], &plan);
          scores[best] = NO_SCORE;
        }
      else
        {
          st_planner_confirm_shot (self, self->unit, &plan);
          promise = staying + self->situation->weights->noise / 2 + plan.shot;
          stay = NO_SCORE;
        }
      plan.gain = promise - staying;
      if (promise != NO_SCORE)
        count = rank_plan (plans, count, n_plans, &plan);

      /* No other was thought better than this has turned out. */
      if (n_plans == 1 && promise >= expected - NEGLIGIBLE)
        return count;
    }
}

guint
st_plan_unit (StSituation *situation, const StUnit *unit, const StLanes *lanes, StPlan *plans, guint n_plans)
{
  static const StReach nowhere;
  g_autofree StReach *own_reach = NULL;
  const StReach *reach = &nowhere;
  StPlanner planner;
  float staying;
  guint count;

  st_planner_begin (&planner, situation, unit, lanes);
  staying = st_stance_weigh_staying (&planner.stance);
  if (planner.card != NULL && planner.card->moves_again && !unit->order.finished)
    planner.stance.fear =
        (StStake){ PASSING_FEAR * planner.stance.fear.kill, PASSING_FEAR * planner.stance.fear.figure };

  /* Where a train can go depends on the way that it faces. */
  if (unit->rear != ST_NO_HEX)
    {
      own_reach = st_reach_new (situation->game, unit);
      reach = own_reach;
    }
  else if (!unit->order.moved && (planner.card == NULL || !planner.card->no_move))
    reach = st_profile_get_reach (planner.stance.profile, unit->hex, planner.card);

  count = rank_moves (&planner, reach, staying, plans, n_plans);
  if (planner.card != NULL && planner.card->builds != NULL)
    plans[0].gain += weigh_building (&planner, staying);
  return count;
}

void
st_plan_commit (const StPlan *plan, StHexId start, StSituation *situation, StLanes *lanes)
{
  const StSetup *setup = situation->setup;
  StHexId from = plan->moves ? st_path_end (&plan->route.path, start) : start;
  int distance;

  if (plan->target == ST_NO_HEX)
    return;
  st_situation_get_foe (situation, plan->target)->aimed += plan->dice;
  distance = st_game_unit_at (situation->game, start)->kind->indirect
                 ? 0
                 : st_setup_distance (setup, from, plan->target);
  for (int step = 1; step < distance && lanes->count < ST_MAX_LANES; step++)
    {
      lanes->lanes[lanes->count].hex = st_board_hex_id (
          &setup->board, st_hex_on_line (setup->hexes[from].at, setup->hexes[plan->target].at, step));
      lanes->lanes[lanes->count++].shot = plan->shot;
    }
}

StAction
st_plan_to_action (const StPlan *plan, StHexId start)
{
  StAction action = st_action (plan->route.exits ? ST_ACTION_EXIT : ST_ACTION_MOVE);

  action.hex = start;
  action.path = plan->route.path;
  return action;
}
