#include "st-rollouts.h"

#include "st-standing.h"

/* Turns that a rollout plays, the present one included, before the position is weighed. Short ones are cheap
 * and steady, and so they sift many lines; longer ones see more, and so they decide among the last. */
#define SIFTING_DEPTH 2
#define HEAT_DEPTH 3
#define FINAL_DEPTH 4
#define MOST_UNSIFTED 4

/* In chances of winning: how much better than the fast player's own choice another must seem. */
#define INCUMBENCY 0.002F

/* And what each turn takes from a victory, or gives to a defeat. */
#define DELAY 0.004F

typedef struct
{
  StFast *fast;
  const StGame *root;
  StSide side;
  StGame *guess; /* the root, with secrets made up */
  StGame *game;
  float slope; /* of the side's chance against its log odds */
  guint depth;
  float luck; /* of the side's and the enemy's rolls so far, in log odds */
} Rollout;

/* What a roll did, less what it does on average, has a mean of 0. Taking it out of a result leaves the mean
 * as it is, and removes most of the noise. */
static void
count_luck (const StEvent *event, gpointer data)
{
  /* What a figure is worth in unscaled log odds, by how many are left without it. Any values would keep the
   * mean. */
  static const float worths[] = { 1.5F, 0.73F, 0.5F, 0.3F };
  Rollout *rollout = data;
  const StUnit *target =
      event->type == ST_EVENT_BATTLE ? st_game_unit_at (rollout->game, event->target) : NULL;
  StDieSet hits;
  int scored = 0;
  float luck = 0;

  if (target == NULL || target->kind->save != 0)
    return;

  hits = event->hits
         | (st_retreat_terms (rollout->game, target, 1, event->unit == NULL).losses > 0
                ? ST_DIE_BIT (ST_DIE_FLAG)
                : 0);
  for (guint i = 0; i < event->roll.count; i++)
    scored += (hits & ST_DIE_BIT (event->roll.dice[i])) != 0;
  for (int lost = 1; lost <= MIN (MIN (event->roll.count, target->figures), ST_MOST_FIGURES); lost++)
    {
      float chance =
          st_losses (rollout->fast->temper->losses, st_count_faces (hits), lost)[event->roll.count * ST_DIE]
              .kill;

      luck +=
          worths[MIN (target->figures - lost, (int) G_N_ELEMENTS (worths) - 1)] * ((scored >= lost) - chance);
    }
  luck *= st_unit_get_worth (rollout->game, target) * st_standing_get_scale (rollout->game);
  rollout->luck += target->side == rollout->side ? -luck : luck;
}

static void
follow_line (Rollout *rollout, const StLine *line, const StTable *table)
{
  StGame *game = rollout->game;

  st_game_assign (game, rollout->guess);
  for (guint i = 0; i < line->length && st_game_get_decider (game) == rollout->side
                    && st_game_check_action (game, &line->actions[i]) == ST_ALLOWED;
       i++)
    st_game_apply (game, &line->actions[i], table);
}

/* Rollouts could not tell such a line from one that nearly always wins later. */
static gboolean
wins_outright (Rollout *rollout, const StLine *line)
{
  StChance chance = st_chance_seeded (0, 0);
  StRandom unused = chance.random;

  follow_line (rollout, line, &(StTable){ .chance = &chance });
  return rollout->game->winner == rollout->side && chance.random.state == unused.state;
}

/* Every line meets the same dice and cards in each turn of the rollout with one @seed. */
static float
play_line (Rollout *rollout, const StLine *line, guint64 seed)
{
  StGame *game = rollout->game;
  StRandom draws = st_random_seeded (seed, 0);
  StRandom random = st_random_seeded (seed, 1);
  StChance chance = { .random = st_random_seeded (seed, 2), .draws = &draws };
  StTable table = { &chance, count_luck, rollout };
  guint last = rollout->root->turn + rollout->depth - 1;
  float result;

  rollout->luck = 0;
  rollout->fast->expected = 0;
  follow_line (rollout, line, &table);
  while (!game->over && game->turn <= last)
    {
      st_fast_play_until (rollout->fast, game, game->turn, &table, &random);
      chance.random = st_random_seeded (seed, 2 + game->turn);
    }

  if (game->over && game->winner == ST_SIDE_NONE)
    result = 0.5F;
  else if (game->over)
    result = ABS ((game->winner == rollout->side) - DELAY * (game->turn - rollout->root->turn));
  else
    result = st_standing_get_chance (rollout->fast, game, rollout->side);
  return result - rollout->slope * rollout->luck;
}

typedef struct
{
  guint line;
  float total;
} Runner;

static void
sort_runners (Runner *runners, guint count)
{
  for (guint i = 1; i < count; i++)
    for (guint place = i; place > 0 && runners[place - 1].total < runners[place].total; place--)
      {
        Runner ahead = runners[place - 1];

        runners[place - 1] = runners[place];
        runners[place] = ahead;
      }
}

static void
run_round (Rollout *rollout, const StEffort *effort, const StLine *lines, Runner *runners, guint count,
           guint budget, StRandom *random)
{
  for (guint left = MAX (1, budget / count); left > 0 && !st_effort_is_stopped (effort); left--)
    {
      guint64 seed = st_random_below (random, G_MAXUINT32);

      st_game_hide_secrets (rollout->guess, rollout->side, random);
      for (Runner *runner = runners; runner < runners + count; runner++)
        runner->total +=
            play_line (rollout, &lines[runner->line], seed) + (runner->line == 0 ? INCUMBENCY : 0);
    }
  sort_runners (runners, count);
}

guint
st_rollouts_find_best (StFast *fast, const StEffort *effort, const StGame *game, const StLine *lines,
                       guint n_lines, guint budget, StRandom *random)
{
  g_autoptr (StGame) guess = st_game_copy (game);
  g_autoptr (StGame) played = st_game_copy (game);
  Rollout rollout = { fast, game, st_game_get_decider (game), guess, played, .depth = SIFTING_DEPTH };
  Runner runners[ST_MAX_LINES] = { 0 };
  guint count = n_lines;
  guint n_rounds;
  float chance;

  if (n_lines < 2)
    return 0;
  for (guint i = 0; i < n_lines; i++)
    if (wins_outright (&rollout, &lines[i]))
      return i;

  fast->random = random;
  chance = st_standing_get_chance (fast, game, rollout.side);
  rollout.slope = chance * (1 - chance);
  for (guint i = 0; i < n_lines; i++)
    runners[i].line = i;

  if (count > MOST_UNSIFTED)
    {
      run_round (&rollout, effort, lines, runners, count, budget * 2 / 5, random);
      budget -= budget * 2 / 5;
      count = MAX (MOST_UNSIFTED, count / 3);
      for (guint i = 0; i < count; i++)
        runners[i].total /= 2;
    }
  for (n_rounds = g_bit_storage (count - 1); count > 1; count = (count + 1) / 2)
    {
      rollout.depth = count > 2 || n_lines == 2 ? HEAT_DEPTH : FINAL_DEPTH;
      run_round (&rollout, effort, lines, runners, count, budget / n_rounds, random);
    }
  fast->random = random;
  fast->expected = 0;
  return runners[0].line;
}
