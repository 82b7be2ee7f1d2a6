/* The plain keys of a view. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *keys;   /* as for gtk_shortcut_trigger_parse_string() */
  const char *action; /* with its target */
} StShortcut;

/* They work while @view is shown, wherever the focus is, unless the focused widget has a use for the key. */
void st_add_shortcuts (GtkWidget *view, const StShortcut *shortcuts, gsize n_shortcuts);
