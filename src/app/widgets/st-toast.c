#include "st-toast.h"

void
st_toast (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "win.toast", "(sb)", text, FALSE);
}

void
st_toast_with_undo (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "win.toast", "(sb)", text, TRUE);
}
