#include "st-recovery.h"

#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-captions.h"
#include "st-window.h"

/* In milliseconds. The first window is drawn meanwhile. */
#define SEARCH_DELAY 300

static void
recover (StApplication *application, StWindow *asker, const StWork *work)
{
  StWindow *window = work->origin.file != NULL ? st_window_find (application, work->origin.file) : NULL;

  /* Two drafts of one file each get a window. */
  if (window == NULL || st_window_has_unsaved_work (window))
    window = st_window_get_vacant (application, asker);
  st_window_recover (window, work);
}

/* Whatever is neither recovered nor discarded is offered again the next time. */
static void
response_cb (AdwMessageDialog *dialog, const char *response, GPtrArray *orphans)
{
  StApplication *application = ST_APPLICATION_DEFAULT;
  GtkWindow *asker = gtk_application_get_active_window (GTK_APPLICATION (application));

  for (guint i = 0; i < orphans->len; i++)
    {
      const StWork *work = orphans->pdata[i];

      if (g_str_equal (response, "recover"))
        recover (application, ST_IS_WINDOW (asker) ? ST_WINDOW (asker) : NULL, work);
      else if (g_str_equal (response, "discard"))
        st_draft_erase (work->draft);
    }
  g_ptr_array_set_size (orphans, 0);
}

static GStrv
list_titles (GPtrArray *orphans)
{
  GStrv lines = g_new0 (char *, orphans->len + 1);

  for (guint i = 0; i < orphans->len; i++)
    {
      const StWork *work = orphans->pdata[i];
      g_autofree char *title = st_caption_title (work->scenario, NULL, work->origin.file);

      /* Translators: %s is the title of a scenario. */
      lines[i] = work->game != NULL ? g_strdup_printf (_ ("%s, with a game in progress"), title)
                                    : g_steal_pointer (&title);
    }
  return lines;
}

static void
ask (StApplication *application, GPtrArray *orphans)
{
  g_auto (GStrv) titles = list_titles (orphans);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (st_window_present_any (application)), _ ("Recover Unsaved Work?"),
      ngettext ("Sandtable stopped before this scenario was saved.",
                "Sandtable stopped before these scenarios were saved.", orphans->len)));

  st_alert_set_list (dialog, (const char *const *) titles);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Not Now"), "discard", _ ("_Discard"), "recover",
                                    _ ("_Recover"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "recover");
  g_object_set_data_full (G_OBJECT (dialog), "orphans", g_ptr_array_ref (orphans),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (dialog, "response", G_CALLBACK (response_cb), orphans);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer application)
{
  g_autoptr (GPtrArray) orphans = st_draft_find_orphans_finish (result);

  if (orphans->len > 0)
    ask (application, orphans);
}

static gboolean
search_cb (gpointer application)
{
  st_draft_find_orphans (application, found_cb, application);
  return G_SOURCE_REMOVE;
}

void
st_offer_drafts (StApplication *application)
{
  g_timeout_add_full (G_PRIORITY_LOW, SEARCH_DELAY, search_cb, application, NULL);
}
