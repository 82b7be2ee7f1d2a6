/* Finding widgets as a user does: among those that are shown, and by what they say.
 *
 * A NULL @root stands for st_test_front_window().
 */
#pragma once

#include "st-test-app.h"

/* Returns the widget whose accessible name, text, tooltip, widget name or template id is @name. A control is
 * preferred to a mere label. Finding waits for it to appear; looking up returns NULL if it is not there. */
gpointer st_test_find (gpointer root, const char *name);
gpointer st_test_lookup (gpointer root, const char *name);

gpointer st_test_find_type (gpointer root, GType type);
gpointer st_test_lookup_type (gpointer root, GType type);

/* Whether some label has @part in its text. */
gboolean st_test_shows_text (gpointer root, const char *part);

/* Returns @root and all that is shown in it, each widget before its children. */
GPtrArray *st_test_list_widgets (gpointer root);

/* What a screen reader calls @widget; "" if nothing. */
char *st_test_accessible_name (gpointer widget);

/* Fails, listing them, if any controls have no accessible name. */
void st_test_assert_controls_named (gpointer root);
