#include "st-rollouts.h"

#include <math.h>

#include "st-standing.h"

/* Turns that a rollout plays, the present one included, before the position is weighed. */
#define DEPTH 4

/* The lead in medals that makes the odds e to 1. */
#define LEAD_SCALE 1.6F

/* In chances of winning: how much better than the fast player's own choice another must seem. */
#define INCUMBENCY 0.002F

typedef struct
{
  StFast *fast;
  const StGame *root;
  StSide side;
  StGame *guess; /* the root, with secrets made up */
  StGame *game;
  float luck; /* of the side's and the enemy's rolls so far, in medals */
} Rollout;

/* What a roll did, less what it does on average, has a mean of 0. Taking it out of a result leaves the mean
 * as it is, and removes most of the noise. */
static void
count_luck (const StEvent *event, gpointer data)
{
  Rollout *rollout = data;
  const StUnit *target;
  float luck;

  if (event->type != ST_EVENT_BATTLE)
    return;
  target = st_game_unit_at (rollout->game, event->target);
  if (target->kind->save != 0)
    return;

  luck = st_standing_weigh_loss (rollout->game, target, event->value);
  for (guint hits = 1; hits <= MIN (event->roll.count, target->figures); hits++)
    luck -= st_losses (st_count_faces (event->hits), hits)[event->roll.count * ST_DIE].kill
            * (st_standing_weigh_loss (rollout->game, target, hits)
               - st_standing_weigh_loss (rollout->game, target, hits - 1));
  rollout->luck += target->side == rollout->side ? -luck : luck;
}

static float
to_chance (float lead)
{
  return 1 / (1 + expf (-lead / LEAD_SCALE));
}

/* Every line meets the same dice and cards in each turn of the rollout with one @seed. */
static float
play_line (Rollout *rollout, const StLine *line, guint64 seed, float slope)
{
  StGame *game = rollout->game;
  StRandom draws = st_random_seeded (seed, 0);
  StRandom random = st_random_seeded (seed, 1);
  StChance chance = { .random = st_random_seeded (seed, 2), .draws = &draws };
  StTable table = { &chance, count_luck, rollout };
  guint last = rollout->root->turn + DEPTH - (rollout->root->active == rollout->side);
  float result;

  st_game_assign (game, rollout->guess);
  rollout->luck = 0;
  rollout->fast->expected = 0;
  for (guint i = 0; i < line->length && st_game_get_decider (game) == rollout->side
                    && st_game_check_action (game, &line->actions[i]) == ST_ALLOWED;
       i++)
    st_game_apply (game, &line->actions[i], &table);
  while (!game->over && game->turn <= last)
    {
      st_fast_play_until (rollout->fast, game, game->turn, &table, &random);
      chance.random = st_random_seeded (seed, 2 + game->turn);
    }

  if (game->over)
    result = game->winner == ST_SIDE_NONE ? 0.5F : game->winner == rollout->side;
  else
    result = to_chance (st_standing_weigh (rollout->fast, game, rollout->side));
  return result - slope * rollout->luck;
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

guint
st_rollouts_find_best (StFast *fast, const StEffort *effort, const StGame *game, const StLine *lines,
                       guint n_lines, guint budget, StRandom *random)
{
  g_autoptr (StGame) guess = st_game_copy (game);
  g_autoptr (StGame) played = st_game_copy (game);
  Rollout rollout = { fast, game, st_game_get_decider (game), guess, played, 0 };
  guint n_rounds = g_bit_storage (n_lines - 1);
  Runner runners[ST_MAX_LINES] = { 0 };
  float chance;

  if (n_lines < 2)
    return 0;
  st_game_hide_secrets (guess, rollout.side, random);
  fast->random = random;
  chance = to_chance (st_standing_weigh (fast, guess, rollout.side));
  for (guint i = 0; i < n_lines; i++)
    runners[i].line = i;

  for (guint count = n_lines; count > 1; count = (count + 1) / 2)
    {
      for (guint left = MAX (1, budget / (n_rounds * count)); left > 0 && !st_effort_is_stopped (effort);
           left--)
        {
          guint64 seed = st_random_below (random, G_MAXUINT32);

          st_game_hide_secrets (guess, rollout.side, random);
          for (Runner *runner = runners; runner < runners + count; runner++)
            runner->total +=
                play_line (&rollout, &lines[runner->line], seed, 0.85F * chance * (1 - chance) / LEAD_SCALE)
                + (runner->line == 0 ? INCUMBENCY : 0);
        }
      sort_runners (runners, count);
    }
  fast->random = random;
  fast->expected = 0;
  return runners[0].line;
}
