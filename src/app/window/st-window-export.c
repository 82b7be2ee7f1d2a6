/* Files that are made from the scenario, and leave the window with the file that it had. */
#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-captions.h"
#include "st-scenario-file.h"
#include "st-toast.h"
#include "st-window-private.h"

typedef struct
{
  StFileKind kind;
  const StCatalogue *catalogue;
  StScenario *scenario;
  StPrintJob *job; /* for a picture or pages, or NULL */
  GFile *file;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  st_scenario_unref (export->scenario);
  g_clear_pointer (&export->job, st_print_job_unref);
  g_object_unref (export->file);
  g_free (export);
}

static GBytes *
make_bytes (const Export *export, GCancellable *cancellable, GError **error)
{
  g_autoptr (StScenario) shared = NULL;

  if (export->job != NULL)
    return st_print_job_make_file (export->job, cancellable, error);
  if (export->kind == ST_FILE_KIND_M44)
    return st_scenario_write_m44 (export->scenario, export->catalogue, error);
  shared = st_scenario_copy_for_sharing (export->scenario);
  return st_scenario_write_native (shared);
}

static void
export_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;
  g_autoptr (GBytes) bytes = make_bytes (export, cancellable, &error);

  if (bytes != NULL && st_save_bytes (bytes, export->file, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
exported_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (StWindow) self = user_data;
  const Export *export = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = st_caption_file (export->file);
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s”"), name);
  g_autoptr (GError) error = NULL;

  st_window_hide_progress (self);
  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      if (!self->closed)
        st_toast (GTK_WIDGET (self), text);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    st_alert (GTK_WINDOW (self->closed ? st_window_present_any (self->application) : self),
              _ ("Could Not Export"), error->message);
  g_application_release (G_APPLICATION (self->application));
}

void
st_window_export_job (StWindow *self, const StPrintJob *job, GFile *file)
{
  g_autoptr (GCancellable) cancellable = NULL;
  g_autoptr (GTask) task = NULL;
  Export *export = NULL;

  if (file == NULL)
    return;
  export = g_new0 (Export, 1);
  export->kind = self->request.kind;
  export->catalogue = st_document_get_catalogue (self->document);
  export->scenario = st_scenario_ref (st_document_get_scenario (self->document));
  export->job = job != NULL ? st_print_job_ref (job) : NULL;
  export->file = g_object_ref (file);

  cancellable = g_cancellable_new ();
  if (job != NULL)
    st_window_show_progress (self, _ ("Exporting…"), cancellable);
  g_application_hold (G_APPLICATION (self->application));
  task = g_task_new (NULL, cancellable, exported_cb, g_object_ref (self));
  g_task_set_task_data (task, export, export_free);
  g_task_run_in_thread (task, export_in_thread);
}

static void
export_to (StWindow *self, GFile *file)
{
  st_window_export_job (self, NULL, file);
}

/* Written over the scenario's own file, the copy would take its revisions and games with it. */
static void
copy_chosen (StWindow *self, GFile *file)
{
  if (file != NULL && self->origin.file != NULL && g_file_equal (file, self->origin.file))
    st_alert (
        GTK_WINDOW (self), _ ("Choose Another Name"),
        _ ("The copy leaves out revisions and playtests, so it cannot replace the scenario’s own file."));
  else
    export_to (self, file);
}

void
st_window_save_copy (StWindow *self)
{
  /* Translators: this ends the name that is proposed for a file, before its suffix. */
  StSaveRequest request = { _ ("Save a Copy for Sharing"), ST_FILE_KIND_SCENARIO, _ (" (shared)"),
                            copy_chosen };

  st_window_choose_file_to_save (self, &request);
}

static void
choose_m44_file (StWindow *self)
{
  StSaveRequest request = { _ ("Export as .m44"), ST_FILE_KIND_M44, NULL, export_to };

  st_window_choose_file_to_save (self, &request);
}

static void
ask_about_losses (StWindow *self, GStrv losses)
{
  AdwMessageDialog *dialog =
      st_question_new (GTK_WINDOW (self), _ ("Export as .m44?"),
                       _ ("A .m44 file cannot hold all of this scenario. The open scenario stays as it is."),
                       _ ("_Export…"), ADW_RESPONSE_SUGGESTED);

  st_alert_set_list (dialog, (const char *const *) losses);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (choose_m44_file), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
st_window_export_m44 (StWindow *self)
{
  const StScenario *scenario = st_document_get_scenario (self->document);
  g_auto (GStrv) losses = NULL;

  if (st_board_get_preset (&scenario->board) == ST_BOARD_CUSTOM)
    {
      st_alert (GTK_WINDOW (self), _ ("Cannot Export as .m44"),
                _ ("A .m44 file holds only a Standard, Breakthrough or Overlord board."));
      return;
    }
  losses = st_scenario_list_m44_losses (scenario, st_document_get_catalogue (self->document));
  if (losses[0] != NULL)
    ask_about_losses (self, losses);
  else
    choose_m44_file (self);
}
