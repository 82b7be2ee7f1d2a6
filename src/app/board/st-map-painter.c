#include "st-map-painter.h"

typedef struct
{
  StScenario *scenario; /* NULL tells the thread to end */
  StMapLook look;
  GdkRectangle area;
  int generation;
  cairo_surface_t *bitmap;
} Job;

struct _StMapPainter
{
  StCatalogue *catalogue;
  StPaintedFunc painted;
  gpointer user_data;

  GThread *thread;
  GAsyncQueue *requests;
  GAsyncQueue *results;
  GSource *wakeup;
  int generation; /* atomic; the jobs of earlier ones are cancelled */
  guint n_pending;
};

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->scenario, st_scenario_unref);
  g_clear_pointer (&job->bitmap, cairo_surface_destroy);
  g_free (job);
}

static gboolean
is_wanted (StMapPainter *self, const Job *job)
{
  return job->generation == g_atomic_int_get (&self->generation);
}

static void
paint (Job *job, StArt *art)
{
  StMap map = {
    .art = art,
    .catalogue = st_art_get_catalogue (art),
    .scenario = job->scenario,
    .layout = job->look.layout,
    .language = job->look.language,
    .rim_color = job->look.rim_color,
  };
  cairo_t *cr;

  job->bitmap = st_bitmap_new (&job->area, job->look.scale);
  cr = cairo_create (job->bitmap);
  st_map_draw (&map, cr, job->look.layers);
  cairo_destroy (cr);
}

static gpointer
run (gpointer data)
{
  StMapPainter *self = data;
  g_autoptr (StArt) art = st_art_new (self->catalogue);
  Job *job;

  while ((job = g_async_queue_pop (self->requests))->scenario != NULL)
    {
      if (is_wanted (self, job))
        paint (job, art);
      g_async_queue_push (self->results, job);
      g_source_set_ready_time (self->wakeup, 0);
    }
  job_free (job);
  return NULL;
}

static void
deliver (StMapPainter *self, Job *job)
{
  if (is_wanted (self, job))
    {
      self->n_pending--;
      self->painted (job->bitmap, &job->area, self->user_data);
    }
  job_free (job);
}

static gboolean
results_ready_cb (gpointer user_data)
{
  StMapPainter *self = user_data;
  Job *job;

  while ((job = g_async_queue_try_pop (self->results)) != NULL)
    deliver (self, job);
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch_wakeup (GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_source_set_ready_time (source, -1);
  return callback (user_data);
}

StMapPainter *
st_map_painter_new (const StCatalogue *catalogue, StPaintedFunc painted, gpointer user_data)
{
  static GSourceFuncs wakeup_funcs = { .dispatch = dispatch_wakeup };
  StMapPainter *self = g_new0 (StMapPainter, 1);

  self->catalogue = st_catalogue_ref (catalogue);
  self->painted = painted;
  self->user_data = user_data;
  self->requests = g_async_queue_new ();
  self->results = g_async_queue_new_full (job_free);
  self->wakeup = g_source_new (&wakeup_funcs, sizeof (GSource));
  g_source_set_callback (self->wakeup, results_ready_cb, self, NULL);
  g_source_attach (self->wakeup, NULL);
  self->thread = g_thread_new ("map-painter", run, self);
  return self;
}

void
st_map_painter_free (StMapPainter *self)
{
  st_map_painter_cancel (self);
  g_async_queue_push (self->requests, g_new0 (Job, 1));
  g_thread_join (self->thread);

  g_source_destroy (self->wakeup);
  g_source_unref (self->wakeup);
  g_async_queue_unref (self->requests);
  g_async_queue_unref (self->results);
  st_catalogue_unref (self->catalogue);
  g_free (self);
}

void
st_map_painter_request (StMapPainter *self, const StScenario *scenario, const StMapLook *look,
                        const GdkRectangle *area)
{
  Job *job = g_new0 (Job, 1);

  job->scenario = st_scenario_ref (scenario);
  job->look = *look;
  job->area = *area;
  job->generation = g_atomic_int_get (&self->generation);
  self->n_pending++;
  g_async_queue_push (self->requests, job);
}

void
st_map_painter_cancel (StMapPainter *self)
{
  g_atomic_int_inc (&self->generation);
  self->n_pending = 0;
}

gboolean
st_map_painter_is_busy (const StMapPainter *self)
{
  return self->n_pending > 0;
}

gboolean
st_map_painter_wait (StMapPainter *self, gint64 deadline)
{
  gint64 patience = deadline - g_get_monotonic_time ();
  Job *job = patience > 0 ? g_async_queue_timeout_pop (self->results, patience) : NULL;

  if (job == NULL)
    return FALSE;
  deliver (self, job);
  return TRUE;
}
