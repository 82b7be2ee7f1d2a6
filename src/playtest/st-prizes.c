/* What the objectives, and the goals of special rules, are worth to a side. */
#include "st-situation.h"

/* In medals: an objective without which a side cannot win, and a goal that brings no medal. */
#define COMPULSORY 1.5F
#define ERRAND 0.4F

/* An objective that wins at a later moment, if it is still held then. */
#define NEAR_VICTORY 3.0F

typedef struct
{
  const StSituation *situation;
  guint index;
  const StObjectiveTerms *terms;
  StPresence presence;
  StSide holder;           /* as things stand */
  float worth[ST_N_SIDES]; /* of holding it */
} Objective;

static gboolean
is_timed (const StObjectiveTerms *terms)
{
  return terms->turn_start || terms->turn_end;
}

static gboolean
can_score (const Objective *objective, StSide side)
{
  return (objective->terms->sides & ST_SIDE_BIT (side)) != 0;
}

static gboolean
would_win (const Objective *objective, StSide side)
{
  const StSituation *situation = objective->situation;

  if (st_game_get_holder (situation->game, objective->index) == side)
    return FALSE;
  return objective->terms->sudden_death
         || (objective->terms->medals >= situation->needed[side] && situation->aims.exits_needed[side] == 0);
}

/* What it is worth to @side to hold it, short of winning at once. */
static float
weigh_holding (const Objective *objective, StSide side)
{
  const StObjectiveTerms *terms = objective->terms;
  const StSituation *situation = objective->situation;
  float medals = terms->medals + (terms->compulsory ? COMPULSORY : 0);
  int needed = situation->needed[side];

  if (!can_score (objective, side))
    return 0;
  if (would_win (objective, side))
    return NEAR_VICTORY;
  if (terms->permanent)
    return medals * situation->weights->secure;
  needed += st_game_get_holder (situation->game, objective->index) == side ? terms->medals : 0;
  return medals
         * (situation->weights->hold + situation->weights->hold_late * MIN (1, medals / MAX (needed, 1)));
}

/* Who would hold it with @own more of the side's units and @enemies more of the other's. */
static StSide
predict (const Objective *objective, int own, int enemies)
{
  const StSituation *situation = objective->situation;
  StSide enemy = st_side_enemy (situation->side);
  StPresence presence = objective->presence;
  StSide holder;

  presence.present[situation->side] += own;
  presence.holding[situation->side] = MAX (0, (int) presence.holding[situation->side] + own);
  presence.present[enemy] += enemies;
  presence.holding[enemy] = MAX (0, (int) presence.holding[enemy] + enemies);
  holder = st_game_predict_holder (situation->game, objective->index, &presence, situation->side);
  if (holder == ST_SIDE_NONE && is_timed (objective->terms))
    return st_game_predict_holder (situation->game, objective->index, &presence, enemy);
  return holder;
}

static float
weigh_holder (const Objective *objective, StSide holder)
{
  if (holder == ST_SIDE_NONE)
    return 0;
  return (holder == objective->situation->side ? 1 : -1) * objective->worth[holder];
}

/* The share of the objective that one unit is, toward @side's holding it. */
static float
weigh_step (const Objective *objective, StSide side)
{
  const StObjectiveTerms *terms = objective->terms;
  guint rivals = terms->majority ? objective->presence.present[st_side_enemy (side)] + 1 : 0;

  return objective->worth[side] / MAX (terms->needed, rivals);
}

/* 1 if an enemy is within a move of one of @hexes, and less the farther off the nearest is. */
static float
find_nearness (const StSituation *situation, const StHexId *hexes, guint n_hexes)
{
  int least = ST_FAR;

  ST_FOR_EACH_UNIT (situation->game, st_side_enemy (situation->side), unit)
    for (guint i = 0; i < n_hexes && least > 0; i++)
      least = MIN (least, st_setup_distance (situation->setup, unit->hex, hexes[i]) - unit->kind->move);
  return 1.0F / (1 + MAX (least, 0));
}

static StPrize
weigh_objective (const Objective *objective, const StSetupObjective *place)
{
  const StSituation *situation = objective->situation;
  const StWeights *weights = situation->weights;
  const StObjectiveTerms *terms = objective->terms;
  StSide side = situation->side;
  StSide enemy = st_side_enemy (side);
  float now = weigh_holder (objective, objective->holder);
  float partial = objective->holder != side ? weights->partial * weigh_step (objective, side) : 0;
  StSide with_more = predict (objective, 1, 0);
  StPrize prize = { .group = objective->index, .types = ST_ALL_UNIT_TYPES };

  if (can_score (objective, enemy))
    prize.block = situation->prudence * weights->deny * objective->worth[enemy]
                  * find_nearness (situation, place->hexes, place->n_hexes)
                  / (terms->sole_control ? 1 + objective->presence.present[side]
                                         : MAX (1, (int) place->n_hexes + 1 - terms->needed));
  prize.gain = MAX (weigh_holder (objective, with_more) - now, partial) + prize.block;
  prize.in_passing = with_more == side && objective->holder != side && !is_timed (terms)
                     && (terms->permanent || terms->last_to_occupy || would_win (objective, side));
  if (prize.in_passing && would_win (objective, side))
    prize.gain = ST_VICTORY;
  if (objective->presence.present[side] > 0)
    prize.keep = MAX (now - weigh_holder (objective, predict (objective, -1, 0)), partial) + prize.block;
  if (objective->presence.present[enemy] > 0)
    prize.evict = MAX (weigh_holder (objective, predict (objective, 0, -1)) - now,
                       weights->partial * weigh_step (objective, enemy))
                  + partial;
  return prize;
}

static void
add_prize (StSituation *self, StPrize *prize, StHexId hex)
{
  const StUnit *unit = st_game_unit_at (self->game, hex);
  StPrize *added;

  if (self->prizes->len == G_MAXUINT16)
    return;
  prize->hex = hex;
  prize->next = self->prize_at[hex];
  g_array_append_vals (self->prizes, prize, 1);
  self->prize_at[hex] = self->prizes->len;
  added = &g_array_index (self->prizes, StPrize, self->prizes->len - 1);
  if (unit != NULL && unit->side == self->side)
    added->gain_handicap = ST_FAR;
}

static void
add_objective (StSituation *self, guint index)
{
  const StSetupObjective *place = &g_array_index (self->game->setup->objectives, StSetupObjective, index);
  Objective objective = { self, index, &place->terms, st_game_get_presence (self->game, index),
                          .holder = ST_SIDE_NONE };
  StPrize prize;

  if (place->terms.permanent && st_game_get_holder (self->game, index) != ST_SIDE_NONE)
    return;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    objective.worth[side] = weigh_holding (&objective, side);
  objective.holder = predict (&objective, 0, 0);
  prize = weigh_objective (&objective, place);
  prize.only = st_unit_filter_is_empty (&place->only) ? NULL : &place->only;
  prize.gain_handicap = st_temper_get_handicap (self->temper, MAX (prize.gain, prize.evict));
  prize.keep_handicap = st_temper_get_handicap (self->temper, prize.keep);
  self->has_passing |= prize.in_passing;
  for (guint i = 0; i < place->n_hexes; i++)
    add_prize (self, &prize, place->hexes[i]);
}

static void
add_goal (StSituation *self, const StGoal *goal, guint group)
{
  float worth = goal->medals > 0 ? goal->medals : ERRAND;
  StPrize prize = { .group = group, .types = goal->types };

  if (goal->side == self->side)
    {
      prize.gain = worth * self->weights->secure;
      if (!goal->lasts && goal->medals > 0 && goal->medals >= self->needed[self->side])
        prize.gain = ST_VICTORY;
      prize.keep = goal->lasts ? prize.gain : 0;
      prize.evict = self->weights->partial * worth;
    }
  else
    {
      prize.gain = prize.keep = prize.block =
          self->prudence * self->weights->deny * worth * find_nearness (self, &goal->hex, 1);
      prize.evict = goal->lasts ? worth * self->weights->secure : 0;
    }
  prize.gain_handicap = st_temper_get_handicap (self->temper, prize.gain);
  prize.keep_handicap = st_temper_get_handicap (self->temper, prize.keep);
  add_prize (self, &prize, goal->hex);
}

void
st_situation_read_prizes (StSituation *self)
{
  const StSetup *setup = self->game->setup;

  self->stamp++;
  self->has_passing = FALSE;
  for (guint i = 0; i < self->prizes->len; i++)
    self->prize_at[g_array_index (self->prizes, StPrize, i).hex] = 0;
  if (self->prizes->len > 0)
    g_array_set_size (self->prizes, 0);
  for (guint i = 0; i < setup->objectives->len; i++)
    add_objective (self, i);
  for (guint i = 0; i < self->aims.n_goals; i++)
    add_goal (self, &self->aims.goals[i], setup->objectives->len + i);
}
