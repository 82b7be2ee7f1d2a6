/* The keys of the Edit view. docs/editing.md lists them. */
#pragma once

#include <gtk/gtk.h>

/* They work anywhere in the window while @view is shown, but only if the focus has no use for them. */
void st_add_edit_keys (GtkWidget *view);
