#include "st-play-widgets.h"

void
st_set_css_class (gpointer widget, const char *css_class, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
st_set_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

void
st_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
st_remove_children (gpointer widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

void
st_follow_pointer (StPlan *plan, GtkWidget *widget, GtkStateFlags before, const StAction *action)
{
  const GtkStateFlags pointed = GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_VISIBLE;
  GtkStateFlags now = gtk_widget_get_state_flags (widget) & pointed;

  if ((now & ~before) != 0)
    st_plan_point_at_action (plan, action);
  else if (now == 0 && (before & pointed) != 0 && st_plan_get_pointed_action (plan) != NULL)
    st_plan_point_at_action (plan, NULL);
}
