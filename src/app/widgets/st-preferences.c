#include "st-preferences.h"

#include <glib/gstdio.h>
#include <string.h>

#include "st-config.h"

#define WRITE_DELAY_SECONDS 1

static GKeyFile *preferences;
static guint write_source;

/* A key, split for GKeyFile. */
typedef struct
{
  char group[32];
  const char *name;
} Place;

static Place
place_of (const char *key)
{
  const char *dot = strchr (key, '.');
  Place place = { 0 };

  g_assert (dot != NULL && dot - key < (int) sizeof place.group);
  memcpy (place.group, key, dot - key);
  place.name = dot + 1;
  return place;
}

static char *
dup_path (void)
{
  return g_build_filename (g_get_user_config_dir (), GETTEXT_PACKAGE, "preferences.ini", NULL);
}

static GKeyFile *
get_file (void)
{
  if (preferences == NULL)
    {
      g_autofree char *path = dup_path ();

      preferences = g_key_file_new ();
      g_key_file_load_from_file (preferences, path, G_KEY_FILE_NONE, NULL);
    }
  return preferences;
}

static void
write_file (void)
{
  g_autofree char *path = dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = g_key_file_to_data (preferences, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&write_source, g_source_remove);
  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    g_message ("Preferences were not saved: %s", error->message);
}

static gboolean
write_cb (gpointer data)
{
  write_file ();
  return G_SOURCE_REMOVE;
}

static void
write_soon (void)
{
  if (write_source == 0)
    write_source = g_timeout_add_seconds (WRITE_DELAY_SECONDS, write_cb, NULL);
}

gboolean
st_preferences_get_boolean (const char *key, gboolean fallback)
{
  Place place = place_of (key);
  g_autoptr (GError) error = NULL;
  gboolean value = g_key_file_get_boolean (get_file (), place.group, place.name, &error);

  return error == NULL ? value : fallback;
}

void
st_preferences_set_boolean (const char *key, gboolean value)
{
  Place place = place_of (key);

  g_key_file_set_boolean (get_file (), place.group, place.name, value);
  write_soon ();
}

int
st_preferences_get_int (const char *key, int fallback)
{
  Place place = place_of (key);
  g_autoptr (GError) error = NULL;
  int value = g_key_file_get_integer (get_file (), place.group, place.name, &error);

  return error == NULL ? value : fallback;
}

void
st_preferences_set_int (const char *key, int value)
{
  Place place = place_of (key);

  g_key_file_set_integer (get_file (), place.group, place.name, value);
  write_soon ();
}

char *
st_preferences_dup_string (const char *key, const char *fallback)
{
  Place place = place_of (key);
  char *value = g_key_file_get_string (get_file (), place.group, place.name, NULL);

  return value != NULL ? value : g_strdup (fallback);
}

void
st_preferences_set_string (const char *key, const char *value)
{
  Place place = place_of (key);

  g_key_file_set_string (get_file (), place.group, place.name, value);
  write_soon ();
}

GStrv
st_preferences_dup_strings (const char *key)
{
  Place place = place_of (key);
  GStrv values = g_key_file_get_string_list (get_file (), place.group, place.name, NULL, NULL);

  return values != NULL ? values : g_new0 (char *, 1);
}

void
st_preferences_set_strings (const char *key, const char *const *values)
{
  Place place = place_of (key);

  g_key_file_set_string_list (get_file (), place.group, place.name, values, g_strv_length ((GStrv) values));
  write_soon ();
}

static void
boolean_changed_cb (GObject *object, GParamSpec *property, const char *key)
{
  gboolean value = FALSE;

  g_object_get (object, property->name, &value, NULL);
  st_preferences_set_boolean (key, value);
}

void
st_preferences_bind_boolean (const char *key, gpointer object, const char *property)
{
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);
  gboolean value = FALSE;

  g_object_get (object, property, &value, NULL);
  g_object_set (object, property, st_preferences_get_boolean (key, value), NULL);
  g_signal_connect (object, signal, G_CALLBACK (boolean_changed_cb), (gpointer) g_intern_string (key));
}

void
st_preferences_close (void)
{
  if (write_source != 0)
    write_file ();
  g_clear_pointer (&preferences, g_key_file_unref);
}
