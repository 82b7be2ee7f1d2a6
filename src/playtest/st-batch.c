#include "st-batch.h"

#include <math.h>

/* Each game has a stream of the seed for its dice and another for its players, so that it is the same game
 * on whichever thread it falls. */
#define STREAMS_PER_GAME 2

typedef struct
{
  const StBatchOptions *options;
  const StGame *fresh;
  guint *next_game; /* shared by the workers */
  StBatchResult result;
  GThread *thread;
} Worker;

static void
play_game (StGame *game, StPlayer *const *players, guint64 seed, guint64 number)
{
  StChance chance = st_chance_seeded (seed, STREAMS_PER_GAME * number);
  StRandom random = st_random_seeded (seed, STREAMS_PER_GAME * number + 1);
  StTable table = { .chance = &chance };

  st_game_start (game, &table);
  st_players_finish_game (players, game, &table, &random);
}

static StPlayer *
seat_player (const StBatchOptions *options, StSide side)
{
  StPlayer *player = st_player_new (options->players[side]);

  st_player_set_style (player, options->styles[side]);
  st_player_set_rollouts (player, options->rollouts);
  return player;
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  const StBatchOptions *options = worker->options;
  g_autoptr (StGame) game = st_game_copy (worker->fresh);
  g_autoptr (StPlayer) allies = seat_player (options, ST_SIDE_ALLIES);
  g_autoptr (StPlayer) axis = seat_player (options, ST_SIDE_AXIS);

  for (guint number; (number = g_atomic_int_add (worker->next_game, 1)) < options->games;)
    {
      st_game_assign (game, worker->fresh);
      play_game (game, (StPlayer *[]){ allies, axis }, options->seed, number);
      worker->result.wins[game->winner]++;
      worker->result.turns += MIN (game->turn, ST_MAX_TURNS);
    }
  return NULL;
}

StBatchResult
st_batch_run (const StSetup *setup, const StBatchOptions *options)
{
  guint n_workers = MIN (options->threads > 0 ? options->threads : g_get_num_processors (), options->games);
  g_autofree Worker *workers = g_new (Worker, n_workers);
  g_autoptr (StGame) fresh = st_game_new (setup);
  StBatchResult total = { .games = options->games };
  guint next_game = 0;

  for (guint i = 0; i < n_workers; i++)
    {
      workers[i] = (Worker){ .options = options, .fresh = fresh, .next_game = &next_game };
      workers[i].thread = g_thread_new ("batch", work, &workers[i]);
    }
  for (guint i = 0; i < n_workers; i++)
    {
      g_thread_join (workers[i].thread);
      for (StSide side = 0; side <= ST_SIDE_NONE; side++)
        total.wins[side] += workers[i].result.wins[side];
      total.turns += workers[i].result.turns;
    }
  return total;
}

StInterval
st_share_interval (guint wins, guint games)
{
  const double z = 1.959964;
  double middle;
  double margin;

  if (games == 0)
    return (StInterval){ 0, 1 };
  middle = (wins + z * z / 2) / (games + z * z);
  margin = z * sqrt ((double) wins * (games - wins) / games + z * z / 4) / (games + z * z);
  return (StInterval){ MAX (0, middle - margin), MIN (1, middle + margin) };
}
