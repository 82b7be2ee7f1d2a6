#include "st-job.h"

#include <sys/resource.h>

#define NEWS_INTERVAL_MS 200
#define LOW_PRIORITY 10

struct _StJob
{
  void (*work) (StJob *self);
  StScenario *scenario;
  StSetup *setup;
  StBatchOptions batch;
  StSuggestOptions search;
  guint number;

  StJobFunc func;
  gpointer listener;
  guint timer;

  int stopping; /* atomic */
  GMutex lock;  /* of the news */
  StJobNews news;
};

static void
clear_job (gpointer data)
{
  StJob *self = data;

  g_clear_pointer (&self->news.balance, st_balance_unref);
  g_clear_pointer (&self->news.advice, st_advice_free);
  g_clear_pointer (&self->news.game, st_kept_game_unref);
  st_scenario_unref (self->scenario);
  st_setup_unref (self->setup);
  g_mutex_clear (&self->lock);
}

static gboolean
should_stop (gpointer data)
{
  return g_atomic_int_get (&((StJob *) data)->stopping);
}

static void
post_balance (const StBalance *balance, gpointer data)
{
  StJob *self = data;

  g_mutex_lock (&self->lock);
  g_clear_pointer (&self->news.balance, st_balance_unref);
  self->news.balance = st_balance_ref (balance);
  self->news.fraction = balance->progress;
  g_mutex_unlock (&self->lock);
}

static void
post_stage (double fraction, const char *stage, gpointer data)
{
  StJob *self = data;

  g_mutex_lock (&self->lock);
  self->news.fraction = fraction;
  self->news.stage = stage;
  g_mutex_unlock (&self->lock);
}

static void
measure (StJob *self)
{
  StBatchWatcher watcher = { .should_stop = should_stop, .on_progress = post_balance, .user_data = self };
  g_autoptr (StBalance) balance = st_batch_measure (self->setup, &self->batch, &watcher);

  post_balance (balance, self);
}

static void
estimate (StJob *self)
{
#ifdef __linux__
  /* On Linux this is for one thread and those that it starts. It cannot be undone, so no pool is used. */
  setpriority (PRIO_PROCESS, 0, LOW_PRIORITY);
#endif
  self->batch.threads = 1;
  measure (self);
}

static void
suggest (StJob *self)
{
  StSuggestWatcher watcher = { .should_stop = should_stop, .on_progress = post_stage, .user_data = self };

  self->news.advice = st_suggest (self->scenario, self->setup->catalogue, &self->search, &watcher);
}

static void
replay (StJob *self)
{
  StBatchWatcher watcher = { .should_stop = should_stop, .user_data = self };
  g_autoptr (StPlaythrough) played = st_batch_replay (self->setup, &self->batch, self->number, &watcher);

  if (played == NULL)
    return;
  self->news.game = st_kept_game_new ();
  self->news.game->setup = st_scenario_copy_battle (self->scenario);
  self->news.game->record = st_playthrough_to_record (played);
}

static gpointer
run (gpointer data)
{
  StJob *self = data;

  self->work (self);
  g_mutex_lock (&self->lock);
  self->news.done = TRUE;
  g_mutex_unlock (&self->lock);
  g_atomic_rc_box_release_full (self, clear_job);
  return NULL;
}

static gboolean
tell_news_cb (gpointer data)
{
  StJob *self = data;
  g_autoptr (StBalance) balance = NULL;
  StJobNews news = { .stopped = should_stop (self) };

  /* Waiting for a thread of low priority could hold up the window. */
  if (!g_mutex_trylock (&self->lock))
    return G_SOURCE_CONTINUE;
  news.done = self->news.done;
  news.fraction = self->news.fraction;
  news.stage = self->news.stage;
  if (self->news.balance != NULL)
    balance = st_balance_ref (self->news.balance);
  news.balance = balance;
  g_mutex_unlock (&self->lock);

  if (news.done)
    {
      news.advice = g_steal_pointer (&self->news.advice);
      news.game = g_steal_pointer (&self->news.game);
      self->timer = 0;
    }
  self->func (self->listener, &news);
  g_clear_pointer (&news.advice, st_advice_free);
  g_clear_pointer (&news.game, st_kept_game_unref);
  return !news.done;
}

static StJob *
start (StJob *model, const StScenario *scenario, const StSetup *setup)
{
  StJob *self = g_atomic_rc_box_dup (sizeof *model, model);

  self->scenario = st_scenario_ref (scenario);
  self->setup = st_setup_ref (setup);
  g_mutex_init (&self->lock);
  self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, NEWS_INTERVAL_MS, tell_news_cb, self, NULL);
  g_thread_unref (g_thread_new ("balance", run, g_atomic_rc_box_acquire (self)));
  return self;
}

StJob *
st_job_measure (StDocument *document, const StBatchOptions *options, StJobFunc func, gpointer listener)
{
  return start (&(StJob){ .work = measure, .batch = *options, .func = func, .listener = listener },
                st_document_get_scenario (document), st_document_get_setup (document));
}

StJob *
st_job_estimate (StDocument *document, const StBatchOptions *options, StJobFunc func, gpointer listener)
{
  return start (&(StJob){ .work = estimate, .batch = *options, .func = func, .listener = listener },
                st_document_get_scenario (document), st_document_get_setup (document));
}

StJob *
st_job_suggest (StDocument *document, const StSuggestOptions *options, StJobFunc func, gpointer listener)
{
  return start (&(StJob){ .work = suggest, .search = *options, .func = func, .listener = listener },
                st_document_get_scenario (document), st_document_get_setup (document));
}

StJob *
st_job_replay (const StScenario *measured, const StSetup *setup, const StBatchOptions *options, guint number,
               StJobFunc func, gpointer listener)
{
  return start (
      &(StJob){ .work = replay, .batch = *options, .number = number, .func = func, .listener = listener },
      measured, setup);
}

void
st_job_stop (StJob *self)
{
  g_atomic_int_set (&self->stopping, TRUE);
}

void
st_job_free (StJob *self)
{
  st_job_stop (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_atomic_rc_box_release_full (self, clear_job);
}

const StFinding *
st_find_obstacle_to_play (StDocument *document)
{
  GPtrArray *findings = st_document_get_findings (document);

  for (guint i = 0; i < findings->len; i++)
    if (((const StFinding *) findings->pdata[i])->stops_play)
      return findings->pdata[i];
  return NULL;
}
