/* Small chores that the widgets of the Play view share. */
#pragma once

#include <gtk/gtk.h>

#include "st-accessible.h"
#include "st-plan.h"

void st_set_css_class (gpointer widget, const char *css_class, gboolean on);

/* These two do nothing if the text is the same. A label with a NULL or empty text is hidden. */
void st_set_tooltip (gpointer widget, const char *text);
void st_show_text (GtkLabel *label, const char *text);

void st_remove_children (gpointer widget);

/* For "state-flags-changed": points @plan at @action, which may be NULL, while @widget has the pointer or the
 * keyboard. */
void st_follow_pointer (StPlan *plan, GtkWidget *widget, GtkStateFlags before, const StAction *action);
