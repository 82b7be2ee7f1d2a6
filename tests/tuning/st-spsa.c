/* Simultaneous perturbation: all the weights are nudged at random, the player so made plays its mirror image
 * from both seats with one seed, and the weights take a small step toward the better of the two. */
#include "st-tuning.h"

/* How far the two players stand from the middle, and how far a clear result moves it, both in each weight's
 * steps. */
#define SPREAD 1.5F
#define FIRST_RATE 0.03F
#define LAST_RATE 0.006F

/* No weight has a meaning below 0, and some divide. */
static float
keep_in_range (const StWeightInfo *info, float value)
{
  return MAX (value, info->step / 20);
}

/* From -1 to 1. The margin in medals tells the two apart even where one side always wins. */
static float
score_game (const StGame *game, StSide side)
{
  StSide enemy = st_side_enemy (side);
  float margin = (float) st_game_get_score (game, side) / game->setup->medals[side]
                 - (float) st_game_get_score (game, enemy) / game->setup->medals[enemy];

  return ((game->winner == side) - (game->winner == enemy)) / 3.0F + 2 * margin / 3;
}

static void
take_step (StArena *arena, StWeights *weights, float rate, StRandom *random)
{
  guint64 seed = st_random_below (random, G_MAXUINT32);
  StWeights up = *weights;
  StWeights down = *weights;
  float score = 0;

  for (const StWeightInfo *info = st_weight_infos; info->name != NULL; info++)
    {
      float nudge = (st_random_below (random, 2) ? SPREAD : -SPREAD) * info->step;

      *st_weight_in (&up, info) = keep_in_range (info, *st_weight_in (weights, info) + nudge);
      *st_weight_in (&down, info) = keep_in_range (info, *st_weight_in (weights, info) - nudge);
    }
  st_player_set_weights (arena->challenger, &up);
  st_player_set_weights (arena->holder, &down);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      st_arena_play (arena, side, seed);
      score += score_game (arena->game, side) / ST_N_SIDES;
    }
  for (const StWeightInfo *info = st_weight_infos; info->name != NULL; info++)
    *st_weight_in (weights, info) = keep_in_range (
        info, *st_weight_in (weights, info)
                  + rate * score * (*st_weight_in (&up, info) - *st_weight_in (&down, info)) / (2 * SPREAD));
}

void
st_tune_weights (GPtrArray *arenas, StWeights weights, guint n_games, guint64 seed)
{
  /* A few pairs in a row on one scenario keep its tables in the processor's cache. */
  const guint run = 8;
  StRandom random = st_random_seeded (seed, 0);
  guint n_pairs = MAX (n_games / ST_N_SIDES, 1);
  double sums[sizeof weights / sizeof (float)] = { 0 };

  for (guint pair = 0; pair < n_pairs; pair++)
    {
      take_step (arenas->pdata[pair / run % arenas->len], &weights,
                 FIRST_RATE + (LAST_RATE - FIRST_RATE) * pair / n_pairs, &random);
      for (guint i = 0; st_weight_infos[i].name != NULL; i++)
        sums[i] += *st_weight_in (&weights, &st_weight_infos[i]);
    }

  /* The weights wander about their best values, so the mean of their way is better than its end. */
  for (guint i = 0; st_weight_infos[i].name != NULL; i++)
    g_print ("%s %.2g\n", st_weight_infos[i].name, sums[i] / n_pairs);
}
