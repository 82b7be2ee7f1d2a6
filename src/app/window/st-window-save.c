/* Saving, and the question before unsaved work is closed. */
#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-captions.h"
#include "st-kept-games.h"
#include "st-recent.h"
#include "st-scenario-file.h"
#include "st-window-private.h"

typedef struct
{
  const StCatalogue *catalogue;
  StScenario *scenario;
  StOrigin target; /* if it has a version, a file in another state is left alone */
} Saving;

static void save_to (StWindow *self, GFile *file, const char *expected_version);

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  st_scenario_unref (saving->scenario);
  st_origin_clear (&saving->target);
  g_free (saving);
}

static void
stay_open (StWindow *self)
{
  self->close_when_saved = FALSE;
  self->game_given_up = FALSE;
  st_application_cancel_quit (self->application);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Saving *saving = data;
  StOrigin *target = &saving->target;
  g_autofree char *version = st_file_query_version (target->file, NULL);
  g_autofree char *name = st_caption_file (target->file);
  GError *error = NULL;

  if (target->version != NULL && *version != '\0' && !g_str_equal (version, target->version))
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                             _ ("“%s” has been changed by another program since it was opened."), name);
  else if (st_scenario_save (saving->scenario, saving->catalogue, ST_FORMAT_NATIVE, target->file, NULL,
                             &error))
    g_task_return_pointer (task, st_file_query_version (target->file, NULL), g_free);
  else
    g_task_return_error (task, error);
}

static void
failure_response_cb (StWindow *self, const char *response)
{
  if (g_str_equal (response, "accept"))
    st_window_save_as (self);
  else if (g_str_equal (response, "overwrite"))
    save_to (self, self->origin.file, NULL);
  else
    stay_open (self);
}

static void
tell_failure (StWindow *self, const GError *error)
{
  AdwMessageDialog *dialog = st_question_new (GTK_WINDOW (self), _ ("Could Not Save"), error->message,
                                              _ ("Save _As…"), ADW_RESPONSE_SUGGESTED);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      adw_message_dialog_set_heading (dialog, _ ("The File Has Changed"));
      adw_message_dialog_add_response (dialog, "overwrite", _ ("_Overwrite"));
      adw_message_dialog_set_response_appearance (dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
    }
  g_signal_connect_object (dialog, "response", G_CALLBACK (failure_response_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (StWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *version = g_task_propagate_pointer (G_TASK (result), &error);
  const Saving *saving = g_task_get_task_data (G_TASK (result));
  gboolean again = self->save_again;

  self->saving = FALSE;
  self->save_again = FALSE;
  if (self->closed)
    return;
  if (version == NULL)
    {
      tell_failure (self, error);
      return;
    }

  st_origin_set (&self->origin, saving->target.file, version);
  st_document_set_saved (self->document, saving->scenario);
  st_recent_add (self->origin.file);
  st_window_update_header (self);
  st_window_update_draft (self);
  if (again)
    st_window_save (self);
  else if (self->close_when_saved)
    gtk_window_close (GTK_WINDOW (self));
}

static void
save_to (StWindow *self, GFile *file, const char *expected_version)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, saved_cb, g_object_ref (self));
  Saving *saving = g_new0 (Saving, 1);

  saving->catalogue = st_document_get_catalogue (self->document);
  saving->scenario = st_scenario_ref (st_document_get_scenario (self->document));
  st_origin_set (&saving->target, file, expected_version);
  self->saving = TRUE;
  g_task_set_task_data (task, saving, saving_free);
  g_task_run_in_thread (task, save_in_thread);
}

static void
file_chosen (StWindow *self, GFile *file)
{
  if (file != NULL)
    save_to (self, file, NULL);
  else
    stay_open (self);
}

void
st_window_save_as (StWindow *self)
{
  StSaveRequest request = { _ ("Save Scenario"), ST_FILE_KIND_SCENARIO, NULL, file_chosen };

  st_window_choose_file_to_save (self, &request);
}

void
st_window_save (StWindow *self)
{
  if (self->saving)
    self->save_again = TRUE;
  else if (self->origin.version != NULL)
    save_to (self, self->origin.file, self->origin.version);
  else
    st_window_save_as (self);
}

/* Closing */

static void
keep_game (StWindow *self)
{
  g_autoptr (StScenario) edited = st_document_edit (self->document);
  g_autoptr (StKeptGame) game = st_window_dup_game (self);

  if (game == NULL)
    return;
  st_kept_games_add (edited, game);
  st_document_commit (self->document, edited, _ ("Keep game"));
}

static void
close_response_cb (StWindow *self, const char *response, AdwMessageDialog *dialog)
{
  GtkWidget *keep = adw_message_dialog_get_extra_child (dialog);

  self->asking_to_close = FALSE;
  if (g_str_equal (response, "discard"))
    {
      /* The dialog outlives this click, and GTK 4.8 would leave it pointing at the freed window. */
      gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
      gtk_window_destroy (GTK_WINDOW (self));
    }
  else if (g_str_equal (response, "save"))
    {
      if (keep == NULL || gtk_check_button_get_active (GTK_CHECK_BUTTON (keep)))
        keep_game (self);
      self->game_given_up = TRUE;
      self->close_when_saved = TRUE;
      st_window_save (self);
    }
  else
    stay_open (self);
}

static AdwMessageDialog *
close_question_new (StWindow *self, gboolean modified, gboolean has_game)
{
  g_autofree char *title = st_window_dup_title (self);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (self), modified ? _ ("Save Changes?") : _ ("Save the Game?"), NULL));

  if (modified)
    adw_message_dialog_format_body (dialog, _ ("“%s” has changes that will be lost if they are not saved."),
                                    title);
  else
    adw_message_dialog_format_body (
        dialog, _ ("A game of “%s” is in progress. Saved with the scenario, it can be resumed later."),
        title);
  if (modified && has_game)
    adw_message_dialog_set_extra_child (
        dialog, g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("_Keep the game in progress too"),
                              "use-underline", TRUE, "active", TRUE, "halign", GTK_ALIGN_CENTER, NULL));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"), "save",
                                    self->origin.version != NULL ? _ ("_Save") : _ ("_Save As…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  return dialog;
}

/* Returns whether the window may close now. If not, it closes itself once it may. */
gboolean
st_window_confirm_close (StWindow *self)
{
  g_autoptr (StKeptGame) game = self->game_given_up ? NULL : st_window_dup_game (self);
  gboolean modified = self->document != NULL && st_document_get_modified (self->document);
  AdwMessageDialog *dialog = NULL;

  if (self->saving)
    {
      self->close_when_saved = TRUE;
      return FALSE;
    }
  if (!modified && game == NULL)
    return TRUE;
  if (self->asking_to_close)
    return FALSE;

  self->asking_to_close = TRUE;
  dialog = close_question_new (self, modified, game != NULL);
  g_signal_connect_object (dialog, "response", G_CALLBACK (close_response_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return FALSE;
}
