/* What is remembered from one run to the next, in the user's sandtable/preferences.ini.
 *
 * It is a key file because GSettings needs an installed schema, and Sandtable also runs where it was built.
 * A key is "group.name", as in "edit.hex-names". A missing or unreadable value gives the fallback. Changes
 * are written a moment later. For the main thread only.
 */
#pragma once

#include <glib-object.h>

gboolean st_preferences_get_boolean (const char *key, gboolean fallback);
void st_preferences_set_boolean (const char *key, gboolean value);

int st_preferences_get_int (const char *key, int fallback);
void st_preferences_set_int (const char *key, int value);

char *st_preferences_dup_string (const char *key, const char *fallback);
void st_preferences_set_string (const char *key, const char *value);

/* Never returns NULL. */
GStrv st_preferences_dup_strings (const char *key);
void st_preferences_set_strings (const char *key, const char *const *values);

/* Gives a boolean @property of @object its remembered value, if it has one, and remembers its changes. */
void st_preferences_bind_boolean (const char *key, gpointer object, const char *property);

/* Writes what has changed, and forgets it all, so that the file is read again when next needed. */
void st_preferences_close (void);
