#include "st-clipboard.h"

#include "st-scenario-file.h"

#include <glib/gi18n.h>
#include <string.h>

void
st_clipboard_write (GdkClipboard *clipboard, const StScenario *fragment)
{
  g_autoptr (GBytes) xml = st_scenario_write_native (fragment);
  g_autofree char *text = g_strndup (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));

  gdk_clipboard_set_text (clipboard, text);
}

static void
text_read_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, text != NULL ? strlen (text) : 0);
  g_autoptr (GError) error = NULL;
  StScenario *fragment = st_scenario_read (bytes, _ ("Clipboard"), g_task_get_task_data (task), NULL, &error);

  if (fragment != NULL)
    g_task_return_pointer (task, fragment, (GDestroyNotify) st_scenario_unref);
  else if (text == NULL || g_error_matches (error, ST_FILE_ERROR, ST_FILE_ERROR_NOT_A_SCENARIO))
    g_task_return_new_error (task, ST_FILE_ERROR, ST_FILE_ERROR_NOT_A_SCENARIO, "%s",
                             _ ("The clipboard holds no part of a map."));
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
st_clipboard_read_async (GdkClipboard *clipboard, const StCatalogue *catalogue, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  GTask *task = g_task_new (clipboard, NULL, callback, user_data);

  g_task_set_task_data (task, st_catalogue_ref (catalogue), (GDestroyNotify) st_catalogue_unref);
  gdk_clipboard_read_text_async (clipboard, NULL, text_read_cb, task);
}

StScenario *
st_clipboard_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
