#include "st-opening.h"

#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-captions.h"
#include "st-import-report.h"
#include "st-prose.h"
#include "st-recent.h"
#include "st-scenario-file.h"
#include "st-trace.h"

/* After this many milliseconds, the user is told what is going on and may give up. */
#define SLOW_DELAY 700

typedef struct
{
  StApplication *application;
  StWindow *asker; /* weak */
  StOrigin origin;
  StFormat format;
  GCancellable *cancellable;
  guint slow_source;
} Opening;

static void
opening_free (Opening *self)
{
  g_clear_handle_id (&self->slow_source, g_source_remove);
  if (self->asker != NULL)
    st_window_hide_progress (self->asker);
  g_clear_weak_pointer (&self->asker);
  g_clear_object (&self->cancellable);
  st_origin_clear (&self->origin);
  g_application_release (G_APPLICATION (self->application));
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_free)

static StWindow *
window_to_tell (Opening *self)
{
  if (self->asker == NULL)
    g_set_weak_pointer (&self->asker, st_window_present_any (self->application));
  return self->asker;
}

static gboolean
slow_cb (gpointer data)
{
  Opening *self = data;
  g_autofree char *name = st_caption_file (self->origin.file);
  g_autofree char *text = g_strdup_printf (_ ("Opening “%s”…"), name);

  self->slow_source = 0;
  st_window_show_progress (window_to_tell (self), text, self->cancellable);
  return G_SOURCE_REMOVE;
}

/* Save writes only to a file that is native both by its content and by its name. */
static gboolean
can_save_to (GFile *file, StFormat format)
{
  g_autofree char *name = g_file_get_basename (file);
  StFormat by_name = ST_FORMAT_NATIVE;

  if (format != ST_FORMAT_NATIVE || st_file_is_bundled (file))
    return FALSE;
  return !st_format_for_file_name (name, &by_name) || by_name == ST_FORMAT_NATIVE;
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *self = data;
  g_autofree char *version = st_file_query_version (self->origin.file, cancellable);
  GError *error = NULL;
  StScenario *scenario =
      st_scenario_load (self->origin.file, st_application_get_catalogue (self->application), &self->format,
                        cancellable, &error);

  if (scenario == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  if (can_save_to (self->origin.file, self->format))
    self->origin.version = g_steal_pointer (&version);
  st_prose_prepare (scenario);
  g_task_return_pointer (task, scenario, (GDestroyNotify) st_scenario_unref);
}

static void
tell_failure (Opening *self, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    st_recent_remove (self->origin.file);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    st_alert (GTK_WINDOW (window_to_tell (self)), _ ("Could Not Open the File"), error->message);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Opening) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (StScenario) scenario = g_task_propagate_pointer (G_TASK (result), &error);
  StWindow *window = st_window_find (self->application, self->origin.file);
  gboolean imported = window == NULL && self->format == ST_FORMAT_M44;

  if (scenario == NULL)
    {
      tell_failure (self, error);
      return;
    }
  if (window == NULL)
    {
      window = st_window_get_vacant (self->application, self->asker);
      st_window_set_scenario (window, scenario, &self->origin);
    }
  gtk_window_present (GTK_WINDOW (window));
  if (imported)
    st_import_report_present (GTK_WINDOW (window), st_window_get_document (window));
  st_recent_add (self->origin.file);
}

void
st_open_file (StApplication *application, GFile *file, StWindow *asker)
{
  StWindow *window = st_window_find (application, file);
  g_autoptr (GTask) task = NULL;
  Opening *self = NULL;

  if (window != NULL)
    {
      gtk_window_present (GTK_WINDOW (window));
      return;
    }
  if (st_trace_takes_file (file))
    {
      window = asker != NULL ? asker : st_window_get_vacant (application, NULL);
      gtk_window_present (GTK_WINDOW (window));
      st_window_trace (window, file);
      return;
    }

  self = g_new0 (Opening, 1);
  self->application = application;
  self->cancellable = g_cancellable_new ();
  self->slow_source = g_timeout_add_full (G_PRIORITY_LOW, SLOW_DELAY, slow_cb, self, NULL);
  g_set_weak_pointer (&self->asker, asker);
  st_origin_set (&self->origin, file, NULL);
  g_application_hold (G_APPLICATION (application));

  task = g_task_new (NULL, self->cancellable, loaded_cb, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, load_in_thread);
}
