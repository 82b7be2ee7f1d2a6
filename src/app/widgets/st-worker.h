/* A thread that runs tasks one at a time, in the order in which they were given. */
#pragma once

#include <gio/gio.h>

typedef struct _StWorker StWorker;

StWorker *st_worker_new (void);

/* Waits for the tasks that are left. */
void st_worker_free (StWorker *self);

/* Like g_task_run_in_thread(). @task has no source object, as the thread may be the last to let go of it. */
void st_worker_run (StWorker *self, GTask *task, GTaskThreadFunc func);
