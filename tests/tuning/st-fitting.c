/* Fits the factors of st-standing.h by logistic regression: who won, from the terms at the start of each
 * turn. Each scenario has an offset of its own, so that the factors tell what changes within a battle. */
#include <math.h>

#include "st-standing.h"
#include "st-tuning.h"

#define ITERATIONS 8
#define LAST_SAMPLED_TURN 100

/* Keeps the equations solvable where a term never varies. */
#define RIDGE 1.0

typedef struct
{
  float terms[ST_N_TERMS];
  guint arena;
  float lean; /* how much the scenario's offset toward the Allies counts for the side to move */
  StSide side;
  gboolean won;
} Sample;

static void
sample_game (StArena *arena, guint index, StFast *fast, guint64 seed, GArray *samples)
{
  StGame *game = arena->game;
  StChance chance = st_chance_seeded (seed, 0);
  StRandom random = st_random_seeded (seed, 1);
  StTable table = { .chance = &chance };
  guint first = samples->len;

  st_game_assign (game, arena->fresh);
  st_game_start (game, &table);
  while (!game->over && game->turn < ST_MAX_TURNS)
    {
      Sample sample = { .arena = index, .side = game->active };

      fast->random = &random;
      st_standing_measure (fast, game, sample.terms);
      sample.lean = (game->active == ST_SIDE_ALLIES ? 1 : -1) * st_standing_get_scale (arena->fresh)
                    / st_standing_get_scale (game);
      if (game->turn > 0 && game->turn <= LAST_SAMPLED_TURN)
        g_array_append_val (samples, sample);
      st_fast_play_until (fast, game, game->turn, &table, &random);
    }
  for (guint i = first; i < samples->len; i++)
    g_array_index (samples, Sample, i).won = g_array_index (samples, Sample, i).side == game->winner;
}

/* Solves @size equations in place. Each row of @rows ends with its right side, and then with its solution. */
static void
solve (double *rows, guint size)
{
  guint width = size + 1;

  for (guint pivot = 0; pivot < size; pivot++)
    for (guint row = 0; row < size; row++)
      {
        double ratio = rows[row * width + pivot] / rows[pivot * width + pivot];

        for (guint column = pivot; row != pivot && column < width; column++)
          rows[row * width + column] -= ratio * rows[pivot * width + column];
      }
  for (guint row = 0; row < size; row++)
    rows[row * width + size] /= rows[row * width + row];
}

/* Adds one sample to Newton's equations, and returns its log loss. */
static double
add_sample (const Sample *sample, const double *factors, double *rows, guint size)
{
  guint places[ST_N_TERMS + 1];
  double values[ST_N_TERMS + 1];
  double lead = 0;
  double chance;

  for (guint i = 0; i <= ST_N_TERMS; i++)
    {
      places[i] = i < ST_N_TERMS ? i : ST_N_TERMS + sample->arena;
      values[i] = i < ST_N_TERMS ? sample->terms[i] : sample->lean;
      lead += factors[places[i]] * values[i];
    }
  chance = 1 / (1 + exp (-lead));
  for (guint i = 0; i <= ST_N_TERMS; i++)
    {
      double *row = rows + places[i] * (size + 1);

      for (guint j = 0; j <= ST_N_TERMS; j++)
        row[places[j]] += chance * (1 - chance) * values[i] * values[j];
      row[size] += (sample->won - chance) * values[i];
    }
  return -log (sample->won ? chance : 1 - chance);
}

static double
improve (const GArray *samples, double *factors, guint size)
{
  g_autofree double *rows = g_new0 (double, size *(size + 1));
  double loss = 0;

  for (guint i = 0; i < samples->len; i++)
    loss += add_sample (&g_array_index (samples, Sample, i), factors, rows, size);
  for (guint i = 0; i < size; i++)
    {
      rows[i * (size + 1) + i] += RIDGE;
      rows[i * (size + 1) + size] -= RIDGE * factors[i];
    }
  solve (rows, size);
  for (guint i = 0; i < size; i++)
    factors[i] += rows[i * (size + 1) + size];
  return loss / samples->len;
}

#define NAME_TERM(name, factor) #name,

void
st_fit_standing (GPtrArray *arenas, guint n_games, guint64 seed)
{
  static const char *const names[] = { ST_STANDING_TERMS (NAME_TERM) };
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  g_autofree double *factors = g_new0 (double, ST_N_TERMS + arenas->len);
  StWeights weights = st_weights_for_style (ST_STYLE_NORMAL);
  StTemper temper;
  StFast fast = { .temper = &temper };
  double loss = 0;

  st_temper_init (&temper, &weights);
  for (guint game = 0; game < n_games; game++)
    {
      guint index = (guint64) game * arenas->len / n_games;

      sample_game (arenas->pdata[index], index, &fast, seed * n_games + game, samples);
    }
  st_fast_clear (&fast);

  for (guint i = 0; i < ITERATIONS; i++)
    loss = improve (samples, factors, ST_N_TERMS + arenas->len);
  g_printerr ("%u positions, log loss %.4f\n", samples->len, loss);
  for (StTerm term = 0; term < ST_N_TERMS; term++)
    g_print ("%s %.3g\n", names[term], factors[term]);
}
