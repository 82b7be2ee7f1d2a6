/* Keeping a draft for as long as the window has unsaved work. */
#include <glib/gi18n.h>

#include "st-toast.h"
#include "st-window-private.h"

/* In milliseconds from the first change, so that steady work does not put it off. */
#define DRAFT_DELAY 1500

static void
written_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (StWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean told = self->draft_failed;

  self->draft_failed = !g_task_propagate_boolean (G_TASK (result), &error);
  if (self->draft_failed && !told && !self->closed)
    {
      /* Translators: %s is the reason, such as that the disk is full. */
      g_autofree char *text =
          g_strdup_printf (_ ("No draft is being kept in case of a crash. %s"), error->message);

      st_toast (GTK_WIDGET (self), text);
    }
}

void
st_window_erase_draft (StWindow *self)
{
  g_clear_handle_id (&self->draft_source, g_source_remove);
  if (self->draft != NULL)
    st_draft_erase (self->draft);
  g_clear_pointer (&self->draft, st_draft_unref);
}

void
st_window_update_draft (StWindow *self)
{
  g_autoptr (StKeptGame) game = st_window_dup_game (self);

  if (game == NULL && !st_document_get_modified (self->document))
    {
      st_window_erase_draft (self);
      return;
    }
  g_clear_handle_id (&self->draft_source, g_source_remove);
  if (self->draft == NULL)
    self->draft = st_draft_new (self->application);
  st_draft_write (self->draft, st_document_get_scenario (self->document), game, &self->origin, written_cb,
                  g_object_ref (self));
}

static gboolean
draft_due_cb (gpointer self)
{
  st_window_update_draft (self);
  return G_SOURCE_REMOVE;
}

void
st_window_update_draft_soon (StWindow *self)
{
  if (self->draft_source == 0 && !self->closed)
    self->draft_source = g_timeout_add (DRAFT_DELAY, draft_due_cb, self);
}

void
st_window_recover (StWindow *self, const StWork *work)
{
  if (self->document == NULL)
    {
      st_window_set_scenario (self, work->scenario, &work->origin);
      st_document_set_saved (self->document, NULL);
    }
  else
    {
      /* With the draft's version, Save notices a file that has changed since the crash. */
      st_origin_set (&self->origin, work->origin.file, work->origin.version);
      st_document_commit (self->document, work->scenario, _ ("Recover unsaved work"));
    }
  gtk_window_present (GTK_WINDOW (self));
  if (work->game != NULL)
    st_window_resume_game (self, work->game);

  st_window_erase_draft (self);
  self->draft = st_draft_ref (work->draft);
}
