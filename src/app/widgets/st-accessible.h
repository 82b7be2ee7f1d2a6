/* What screen readers are told. */
#pragma once

#include <gtk/gtk.h>

void st_set_accessible_name (gpointer widget, const char *name);
