/* A turn is searched in stages: whole plans for each card, then each ordered unit's move within the best
 * plan, then each battle and what follows from it. */
#include <math.h>

#include "st-rollouts.h"

/* Hundredths of a turn's budget */
#define PLAN_SHARE 56
#define MOVES_SHARE 30
#define BATTLE_SHARE 4
#define CHOICE_SHARE 8

#define MOVES_TRIED 5
#define MOST_UNITS_TRIED 8
#define MOST_CHOICES 10
#define N_MOODS 15
#define MOOD_NOISE 0.08F

struct _StStrong
{
  StFast *fast;
  const StEffort *effort;
  GArray *actions;
  StTemper moods[N_MOODS];

  guint n_lines;
  StLine lines[ST_MAX_LINES];
  guint64 ends[ST_MAX_LINES]; /* a signature of where each leads */

  /* The line that is being followed, and a signature of the decision that each of its actions answers */
  StLine line;
  guint64 signatures[ST_MAX_LINE];
  guint next;
  gboolean moves_searched;
};

StStrong *
st_strong_new (StFast *fast, const StEffort *effort)
{
  StStrong *self = g_new0 (StStrong, 1);

  self->fast = fast;
  self->effort = effort;
  self->actions = st_actions_new ();
  return self;
}

void
st_strong_free (StStrong *self)
{
  g_array_unref (self->actions);
  g_free (self);
}

/* Of the position and the orders given, with nothing secret. */
static guint64
sign_decision (const StGame *game)
{
  guint64 signature = st_position_sign (game) * 31 + st_game_get_question (game).kind;

  for (guint i = 0; i < game->n_commands; i++)
    signature = signature * 65599 + game->commands[i].card + (game->commands[i].played_as << 8)
                + (game->commands[i].sections << 16);
  for (guint i = 0; i < game->n_units; i++)
    signature = signature * 31 + game->units[i].order.ordered + 2 * game->units[i].order.targeted;
  return signature;
}

static gboolean
is_planned (StDecisionKind kind)
{
  return kind == ST_DECIDE_CARD || kind == ST_DECIDE_FLANK || kind == ST_DECIDE_OPTION
         || kind == ST_DECIDE_ORDER || kind == ST_DECIDE_MOVE;
}

/* Applies @action to a guessed game, and says whether a plan can go on from there: no luck has come into it,
 * and the same side still has orders or moves to give. */
static gboolean
apply_planned (StGame *game, const StAction *action)
{
  StChance chance = st_chance_seeded (0, 0);
  StRandom before = chance.random;
  StSide side = st_game_get_decider (game);
  guint turn = game->turn;
  StQuestion question;

  st_game_apply (game, action, &(StTable){ .chance = &chance });
  question = st_game_get_question (game);
  return chance.random.state == before.state && game->turn == turn && question.side == side
         && is_planned (question.kind);
}

/* Adds the line that begins with @first and that the fast player goes on with, unless an earlier one does the
 * same. */
static void
add_plan (StStrong *self, const StGame *guess, const StAction *first, const StTemper *temper,
          StRandom *random)
{
  g_autoptr (StGame) game = st_game_copy (guess);
  const StTemper *usual = self->fast->temper;
  StLine *line = &self->lines[self->n_lines];
  guint64 end = 0;
  gboolean goes_on = TRUE;

  self->fast->temper = temper;
  self->fast->expected = 0;
  for (line->length = 0; goes_on && line->length < ST_MAX_LINE; line->length++)
    {
      StAction *action = &line->actions[line->length];

      *action = line->length == 0 && first != NULL ? *first : st_fast_choose (self->fast, game, random);

      /* The same actions in another order make the same plan. */
      if (action->type != ST_ACTION_DONE)
        end +=
            st_random_seeded (
                action->type | action->card << 8 | (guint) (guint8) action->value << 16,
                action->hex
                    | (guint) (action->type == ST_ACTION_MOVE ? st_path_end (&action->path, action->hex) : 0)
                          << 16)
                .state;
      goes_on = apply_planned (game, action);
    }
  self->fast->temper = usual;
  self->fast->expected = 0;

  for (guint i = 0; i < self->n_lines; i++)
    if (self->ends[i] == end)
      return;
  self->ends[self->n_lines++] = end;
}

/* From a quarter to 4. */
static float
pick_factor (StRandom *random)
{
  return exp2f ((float) st_random_below (random, 401) / 100 - 2);
}

/* Variations on the fast player, for plans that it would not think of. */
static void
mix_moods (StStrong *self, StRandom *random)
{
  for (guint i = 0; i < N_MOODS; i++)
    {
      StWeights weights = self->fast->temper->weights;

      weights.caution *= pick_factor (random);
      weights.drive *= pick_factor (random);
      weights.hold *= pick_factor (random);
      weights.lure *= sqrtf (pick_factor (random));
      weights.shelter *= pick_factor (random);
      weights.shyness *= sqrtf (pick_factor (random));
      weights.noise = MOOD_NOISE * pick_factor (random);
      st_temper_init (&self->moods[i], &weights);
    }
}

static guint
share_of_budget (const StStrong *self, guint hundredths)
{
  return (guint64) self->effort->rollouts * hundredths / 100;
}

static void
search (StStrong *self, const StGame *game, guint budget, StRandom *random)
{
  self->line = self->lines[st_rollouts_find_best (self->fast, self->effort, game, self->lines, self->n_lines,
                                                  budget, random)];
}

static int
compare_values (gconstpointer a, gconstpointer b, gpointer unused)
{
  float first = ((const StBest *) a)->value;
  float second = ((const StBest *) b)->value;

  return (first < second) - (first > second);
}

/* Fills in the legal actions that the fast player thinks best, in order, and returns how many. */
static guint
rank_actions (StStrong *self, const StGame *guess, StRandom *random, StAction *best, guint most)
{
  g_autofree StBest *ranked = g_new (StBest, self->actions->len);
  StQuestion question = st_game_get_question (guess);

  self->fast->random = random;
  st_fast_read (self->fast, guess, question.side);
  for (guint i = 0; i < self->actions->len; i++)
    {
      ranked[i].action = &g_array_index (self->actions, StAction, i);
      ranked[i].value = st_fast_weigh_action (self->fast, &question, ranked[i].action);
    }
  g_qsort_with_data (ranked, (int) self->actions->len, sizeof *ranked, compare_values, NULL);
  for (guint i = 0; i < MIN (most, self->actions->len); i++)
    best[i] = *ranked[i].action;
  return MIN (most, self->actions->len);
}

static void
search_plans (StStrong *self, const StGame *guess, StRandom *random)
{
  /* How many moods each of the best first actions is planned in */
  static const guint variants[] = { 1 + N_MOODS, 9, 4, 2, 1 };
  StAction firsts[G_N_ELEMENTS (variants)];
  guint n_firsts = st_game_get_question (guess).kind != ST_DECIDE_MOVE
                       ? rank_actions (self, guess, random, firsts, G_N_ELEMENTS (firsts))
                       : 0;

  mix_moods (self, random);
  self->n_lines = 0;
  for (guint i = 0; i < MAX (n_firsts, 1); i++)
    for (guint variant = 0; variant < variants[i]; variant++)
      add_plan (self, guess, n_firsts > 0 ? &firsts[i] : NULL,
                variant == 0 ? self->fast->temper : &self->moods[variant - 1], random);
  search (self, guess, share_of_budget (self, guess->n_commands == 0 ? PLAN_SHARE : PLAN_SHARE / 3), random);
}

static gboolean
is_move (const StAction *action)
{
  return action->type == ST_ACTION_MOVE || action->type == ST_ACTION_EXIT;
}

/* Tries the best few moves of @unit, each after the moves that the line has for the others. */
static void
search_move (StStrong *self, const StGame *guess, StUnitId id, guint budget, StRandom *random)
{
  g_autoptr (StGame) game = st_game_copy (guess);
  StHexId start = guess->units[id].hex;
  StHexId planned = start;
  StLine others = { 0 };
  StPlan plans[MOVES_TRIED];
  guint n_plans;

  for (const StAction *action = self->line.actions; action < self->line.actions + self->line.length; action++)
    if (is_move (action) && action->hex == start)
      planned = action->type == ST_ACTION_MOVE ? st_path_end (&action->path, start) : ST_NO_HEX;
    else if (is_move (action))
      {
        if (st_game_check_action (game, action) != ST_ALLOWED || !apply_planned (game, action)
            || st_game_get_question (game).kind != ST_DECIDE_MOVE)
          return;
        others.actions[others.length++] = *action;
      }
  if (others.length + 2 > ST_MAX_LINE)
    return;

  self->fast->random = random;
  st_fast_read (self->fast, game, game->active);
  n_plans = st_plan_unit (&self->fast->situation, &game->units[id], &self->fast->lanes, plans, MOVES_TRIED);
  self->lines[0] = self->line;
  self->n_lines = 1;
  for (const StPlan *plan = plans; plan < plans + n_plans; plan++)
    {
      StLine *line = &self->lines[self->n_lines];
      StHexId end = plan->moves ? st_path_end (&plan->route.path, start) : start;

      *line = others;
      if (plan->moves)
        line->actions[line->length++] = st_plan_to_action (plan, start);
      line->actions[line->length++] = st_action (ST_ACTION_DONE);
      self->n_lines += (plan->moves && plan->route.exits ? ST_NO_HEX : end) != planned;
    }
  search (self, guess, budget, random);
}

static void
search_moves (StStrong *self, const StGame *guess, StRandom *random)
{
  StUnitId movers[MOST_UNITS_TRIED];
  guint count = 0;

  ST_FOR_EACH_UNIT (guess, guess->active, unit)
    {
      if (unit->order.ordered && !unit->order.moved && count < MOST_UNITS_TRIED)
        movers[count++] = unit->id;
    }
  for (guint i = 0; i < count; i++)
    search_move (self, guess, movers[i], share_of_budget (self, MOVES_SHARE) / MAX (count, 2), random);
}

static void
search_choices (StStrong *self, const StGame *guess, StRandom *random)
{
  StAction choices[MOST_CHOICES];
  StQuestion question = st_game_get_question (guess);
  gboolean battles = question.kind == ST_DECIDE_BATTLE;
  guint count = battles || question.purpose == ST_PURPOSE_ANY
                    ? 0
                    : rank_actions (self, guess, random, choices, MOST_CHOICES / 2);

  if (count == 0)
    choices[count++] = st_fast_choose (self->fast, guess, random);

  /* Holding fire is all but never right, and trying it would use up rollouts in every turn. */
  for (guint i = 0; battles && i < self->actions->len && count < MOST_CHOICES; i++)
    {
      const StAction *action = &g_array_index (self->actions, StAction, i);

      if (action->type != ST_ACTION_DONE
          && (action->type != choices[0].type || action->hex != choices[0].hex
              || action->target != choices[0].target))
        choices[count++] = *action;
    }
  for (self->n_lines = 0; self->n_lines < count; self->n_lines++)
    self->lines[self->n_lines] = (StLine){ 1, { choices[self->n_lines] } };
  search (self, guess, share_of_budget (self, battles ? BATTLE_SHARE : CHOICE_SHARE), random);
}

/* Notes the decisions that the line expects to meet. */
static void
take_up_line (StStrong *self, const StGame *guess)
{
  g_autoptr (StGame) game = st_game_copy (guess);
  guint length = 0;

  for (gboolean goes_on = TRUE; goes_on && length < self->line.length
                                && st_game_check_action (game, &self->line.actions[length]) == ST_ALLOWED;
       length++)
    {
      self->signatures[length] = sign_decision (game);
      goes_on = apply_planned (game, &self->line.actions[length]);
    }
  self->line.length = length;
  self->next = 0;
}

/* Drops the actions of the line that have been played. */
static void
trim_line (StStrong *self)
{
  for (guint i = self->next; i < self->line.length; i++)
    self->line.actions[i - self->next] = self->line.actions[i];
  self->line.length -= self->next;
}

StAction
st_strong_choose (StStrong *self, const StGame *game, StRandom *random)
{
  StQuestion question = st_game_get_question (game);
  gboolean on_line = self->next > 0 && self->next < self->line.length
                     && self->signatures[self->next] == sign_decision (game)
                     && st_game_check_action (game, &self->line.actions[self->next]) == ST_ALLOWED;
  g_autoptr (StGame) guess = NULL;

  if (on_line && (question.kind != ST_DECIDE_MOVE || self->moves_searched))
    return self->line.actions[self->next++];

  st_game_list_actions (game, self->actions);
  if (self->actions->len == 1)
    {
      self->next = 0;
      return g_array_index (self->actions, StAction, 0);
    }

  guess = st_game_copy (game);
  st_game_hide_secrets (guess, question.side, random);
  self->fast->expected = 0;
  if (on_line)
    trim_line (self);
  else if (is_planned (question.kind))
    search_plans (self, guess, random);
  else
    search_choices (self, guess, random);
  self->moves_searched = question.kind == ST_DECIDE_MOVE;
  if (self->moves_searched)
    search_moves (self, guess, random);
  take_up_line (self, guess);
  return self->line.actions[self->next++];
}
