#include "st-recent.h"

#include <glib/gi18n.h>

#include "st-captions.h"
#include "st-origin.h"
#include "st-preferences.h"

#define RECENT_KEY "files.recent"
#define MAX_RECENT 8

GPtrArray *
st_recent_list (void)
{
  g_auto (GStrv) uris = st_preferences_dup_strings (RECENT_KEY);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; uris[i] != NULL; i++)
    g_ptr_array_add (files, g_file_new_for_uri (uris[i]));
  return files;
}

static void
rewrite (GFile *file, gboolean put_first)
{
  g_auto (GStrv) old = st_preferences_dup_strings (RECENT_KEY);
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_RECENT + 1] = { NULL };
  guint count = 0;

  if (put_first)
    uris[count++] = uri;
  for (guint i = 0; old[i] != NULL && count < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      uris[count++] = old[i];
  st_preferences_set_strings (RECENT_KEY, uris);
}

void
st_recent_add (GFile *file)
{
  if (!st_file_is_bundled (file))
    rewrite (file, TRUE);
}

void
st_recent_remove (GFile *file)
{
  rewrite (file, FALSE);
}

static gboolean
has_namesake (GPtrArray *files, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *other = g_file_get_basename (files->pdata[i]);

      if (files->pdata[i] != file && g_strcmp0 (name, other) == 0)
        return TRUE;
    }
  return FALSE;
}

static char *
dup_label (GPtrArray *files, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = st_caption_file (file);
  GString *label = g_string_new (name);

  if (folder != NULL && has_namesake (files, file))
    {
      g_autofree char *folder_name = st_caption_file (folder);

      g_string_append_printf (label, " — %s", folder_name);
    }

  /* A menu takes a single one for a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

void
st_recent_fill_menu (GMenu *menu)
{
  g_autoptr (GPtrArray) files = st_recent_list ();

  g_menu_remove_all (menu);
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *label = dup_label (files, files->pdata[i]);
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.open-uri", "s", uri);
      g_menu_append_item (menu, item);
    }

  /* An item is greyed out if its action does not exist. */
  if (files->len == 0)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
}
