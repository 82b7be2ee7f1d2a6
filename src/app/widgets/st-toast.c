#include "st-toast.h"

#include <glib/gi18n.h>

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

void
st_toast_overlay_add (AdwToastOverlay *overlay, AdwToast *toast)
{
  adw_toast_overlay_add_toast (overlay, toast);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (overlay)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *last = gtk_widget_get_last_child (child);

      if (child != adw_toast_overlay_get_child (overlay) && GTK_IS_BUTTON (last))
        gtk_accessible_update_property (GTK_ACCESSIBLE (last), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Dismiss"),
                                        -1);
    }
}
