#include "st-worker.h"

struct _StWorker
{
  GThreadPool *pool;
};

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Job;

static void
run_job (gpointer data, gpointer unused)
{
  g_autofree Job *job = data;
  g_autoptr (GTask) task = job->task;

  if (!g_task_return_error_if_cancelled (task))
    job->func (task, NULL, g_task_get_task_data (task), g_task_get_cancellable (task));
}

StWorker *
st_worker_new (void)
{
  StWorker *self = g_new0 (StWorker, 1);

  self->pool = g_thread_pool_new (run_job, NULL, 1, FALSE, NULL);
  return self;
}

void
st_worker_free (StWorker *self)
{
  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_free (self);
}

void
st_worker_run (StWorker *self, GTask *task, GTaskThreadFunc func)
{
  Job *job = g_new (Job, 1);

  g_assert (g_task_get_source_object (task) == NULL);
  *job = (Job){ g_object_ref (task), func };
  g_thread_pool_push (self->pool, job, NULL);
}
