#include "st-batch.h"

#include "st-observer.h"

G_STATIC_ASSERT (ST_N_COMPARED_STYLES == ST_N_STYLES);

/* Each game has a stream of the seed for its dice and another for its players, so that it is the same game
 * on whichever thread it falls. */
#define STREAMS_PER_GAME 2

#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

/* How far the games may run ahead of the first that on_game has not been told of. */
#define QUEUE_LENGTH 1024

/* Who sits at the table. Each game is played once by every pairing; the first is the one that was asked for.
 */
typedef struct
{
  StPlayerStyle styles[ST_N_SIDES];
} Pairing;

typedef struct
{
  const StBatchOptions *options;
  StBatchWatcher watcher;
  StGame *fresh;
  Pairing pairings[ST_N_STYLES + 1];
  guint n_pairings;
  guint64 n_jobs;

  GMutex mutex; /* for all that follows */
  GCond worker_left;
  GCond queue_moved;
  guint n_working;
  guint64 next_job;
  guint64 n_done;
  gboolean stopped;
  StBalance *balance;
  guint n_told;
  StGameSummary queue[QUEUE_LENGTH];
  bool queued[QUEUE_LENGTH];
} Batch;

static gboolean
should_stop (const StBatchWatcher *watcher)
{
  return watcher != NULL && watcher->should_stop != NULL && watcher->should_stop (watcher->user_data);
}

static StPlayer *
seat_player (const StBatchOptions *options, StSide side, StPlayerStyle style, const StBatchWatcher *watcher)
{
  StPlayer *player = st_player_new (options->players[side]);

  st_player_set_style (player, style);
  st_player_set_rollouts (player, options->rollouts);
  if (watcher != NULL)
    st_player_set_stop_func (player, watcher->should_stop, watcher->user_data);
  return player;
}

static guint64
dice_stream (guint number)
{
  return STREAMS_PER_GAME * (guint64) number;
}

static void
play_game (StGame *game, StPlayer *const *players, guint64 seed, guint number, StObserver *observer)
{
  StChance chance = st_chance_seeded (seed, dice_stream (number));
  StRandom random = st_random_seeded (seed, dice_stream (number) + 1);
  StTable table = { &chance, observer != NULL ? st_observer_hear : NULL, observer };

  st_game_start (game, &table);
  st_players_finish_game (players, game, &table, &random);
}

static gboolean
take_job (Batch *batch, guint64 *out_job)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->mutex);

  while (batch->watcher.on_game != NULL && !batch->stopped
         && batch->next_job / batch->n_pairings >= (guint64) batch->n_told + QUEUE_LENGTH)
    g_cond_wait (&batch->queue_moved, &batch->mutex);
  if (batch->stopped || batch->next_job == batch->n_jobs)
    return FALSE;
  *out_job = batch->next_job++;
  return TRUE;
}

static void
tell_in_order (Batch *batch, const StGameSummary *summary)
{
  guint place = (summary->number - batch->options->first_game) % QUEUE_LENGTH;

  batch->queue[place] = *summary;
  batch->queued[place] = true;
  for (; batch->queued[batch->n_told % QUEUE_LENGTH]; batch->n_told++)
    {
      batch->queued[batch->n_told % QUEUE_LENGTH] = false;
      batch->watcher.on_game (&batch->queue[batch->n_told % QUEUE_LENGTH], batch->watcher.user_data);
    }
  g_cond_broadcast (&batch->queue_moved);
}

static void
count_game (Batch *batch, guint pairing, guint number, const StGame *game, StObserver *observer)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->mutex);
  const StPlayerStyle *styles = batch->pairings[pairing].styles;
  guint turns = MIN (game->turn, ST_MAX_TURNS);
  StGameSummary summary = {
    .number = number,
    .winner = game->winner,
    .score = { st_game_get_score (game, ST_SIDE_ALLIES), st_game_get_score (game, ST_SIDE_AXIS) },
    .rounds = (turns + 1) / 2,
  };

  batch->balance->progress = (double) ++batch->n_done / (double) batch->n_jobs;
  if (batch->options->compare_styles && styles[ST_SIDE_ALLIES] == styles[ST_SIDE_AXIS])
    {
      StBatchResult one = { .games = 1, .turns = turns };

      one.wins[game->winner] = 1;
      st_batch_result_add (&batch->balance->by_style[styles[ST_SIDE_ALLIES]], &one);
    }
  if (pairing > 0)
    return;
  st_balance_add_game (batch->balance, &summary, turns);
  if (observer != NULL)
    st_observer_report (observer, batch->balance);
  if (batch->watcher.on_game != NULL)
    tell_in_order (batch, &summary);
}

static void
leave (Batch *batch, gboolean stopped)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&batch->mutex);

  batch->stopped |= stopped;
  batch->n_working--;
  g_cond_broadcast (&batch->queue_moved);
  g_cond_signal (&batch->worker_left);
}

static gpointer
work (gpointer data)
{
  Batch *batch = data;
  const StBatchOptions *options = batch->options;
  g_autoptr (StGame) game = st_game_copy (batch->fresh);
  g_autoptr (StObserver) observer = options->details ? st_observer_new (game) : NULL;
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func ((GDestroyNotify) st_player_free);
  gboolean stopped = FALSE;

  for (guint i = 0; i < batch->n_pairings; i++)
    for (StSide side = 0; side < ST_N_SIDES; side++)
      g_ptr_array_add (players,
                       seat_player (options, side, batch->pairings[i].styles[side], &batch->watcher));

  for (guint64 job; !stopped && take_job (batch, &job);)
    {
      guint pairing = job % batch->n_pairings;
      guint number = options->first_game + job / batch->n_pairings;
      StPlayer *const *seated = (StPlayer **) players->pdata + (gsize) pairing * ST_N_SIDES;

      st_game_assign (game, batch->fresh);
      play_game (game, seated, options->seed, number, pairing == 0 ? observer : NULL);
      stopped = should_stop (&batch->watcher);
      if (!stopped)
        count_game (batch, pairing, number, game, observer);
    }
  leave (batch, stopped);
  return NULL;
}

static void
wait_for_workers (Batch *batch)
{
  gint64 next_report = g_get_monotonic_time () + PROGRESS_INTERVAL;

  g_mutex_lock (&batch->mutex);
  while (batch->n_working > 0)
    if (!g_cond_wait_until (&batch->worker_left, &batch->mutex, next_report))
      {
        g_autoptr (StBalance) so_far =
            batch->watcher.on_progress != NULL ? st_balance_copy (batch->balance) : NULL;

        g_mutex_unlock (&batch->mutex);
        if (so_far != NULL)
          batch->watcher.on_progress (so_far, batch->watcher.user_data);
        next_report = g_get_monotonic_time () + PROGRESS_INTERVAL;
        g_mutex_lock (&batch->mutex);
      }
  g_mutex_unlock (&batch->mutex);
}

static void
plan_batch (Batch *batch, const StSetup *setup, const StBatchOptions *options)
{
  const StPlayerStyle *asked = options->styles;

  batch->options = options;
  batch->pairings[batch->n_pairings++] = (Pairing){ { asked[ST_SIDE_ALLIES], asked[ST_SIDE_AXIS] } };
  for (StPlayerStyle style = 0; options->compare_styles && style < ST_N_STYLES; style++)
    if (asked[ST_SIDE_ALLIES] != style || asked[ST_SIDE_AXIS] != style)
      batch->pairings[batch->n_pairings++] = (Pairing){ { style, style } };
  batch->n_jobs = (guint64) options->games * batch->n_pairings;

  batch->balance = st_balance_new (setup);
  batch->balance->seed = options->seed;
  batch->balance->detailed = options->details;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      batch->balance->players[side] = g_intern_string (st_player_kind_ids ()[options->players[side]]);
      batch->balance->styles[side] = g_intern_string (st_player_style_ids ()[asked[side]]);
    }
}

StBalance *
st_batch_measure (const StSetup *setup, const StBatchOptions *options, const StBatchWatcher *watcher)
{
  g_autoptr (StGame) fresh = st_game_new (setup);
  g_autofree Batch *batch = g_new0 (Batch, 1);
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  guint n_workers = options->threads > 0 ? options->threads : g_get_num_processors ();

  plan_batch (batch, setup, options);
  batch->fresh = fresh;
  if (watcher != NULL)
    batch->watcher = *watcher;
  batch->n_working = n_workers = MIN (n_workers, batch->n_jobs);
  g_mutex_init (&batch->mutex);
  g_cond_init (&batch->worker_left);
  g_cond_init (&batch->queue_moved);

  for (guint i = 0; i < n_workers; i++)
    g_ptr_array_add (threads, g_thread_new ("batch", work, batch));
  wait_for_workers (batch);
  for (guint i = 0; i < n_workers; i++)
    g_thread_join (threads->pdata[i]);

  g_cond_clear (&batch->queue_moved);
  g_cond_clear (&batch->worker_left);
  g_mutex_clear (&batch->mutex);
  return batch->balance;
}

StBatchResult
st_batch_run (const StSetup *setup, const StBatchOptions *options)
{
  g_autoptr (StBalance) balance = st_batch_measure (setup, options, NULL);

  return balance->total;
}

StPlaythrough *
st_batch_replay (const StSetup *setup, const StBatchOptions *options, guint number,
                 const StBatchWatcher *watcher)
{
  g_autoptr (StPlaythrough) replay =
      st_playthrough_new_in_stream (setup, options->seed, dice_stream (number));
  g_autoptr (StPlayer) allies =
      seat_player (options, ST_SIDE_ALLIES, options->styles[ST_SIDE_ALLIES], watcher);
  g_autoptr (StPlayer) axis = seat_player (options, ST_SIDE_AXIS, options->styles[ST_SIDE_AXIS], watcher);
  StRandom random = st_random_seeded (options->seed, dice_stream (number) + 1);
  const StGame *game = st_playthrough_get_game (replay);

  while (!game->over && game->turn <= ST_MAX_TURNS)
    {
      StAction action =
          st_player_choose (st_game_get_decider (game) == ST_SIDE_ALLIES ? allies : axis, game, &random);

      if (should_stop (watcher) || st_playthrough_apply (replay, &action) != ST_ALLOWED)
        return NULL;
    }
  return g_steal_pointer (&replay);
}
