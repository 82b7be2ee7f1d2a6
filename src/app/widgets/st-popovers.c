#include "st-popovers.h"

#include <gtk/gtk.h>

static gboolean
release_cb (gpointer popover)
{
  GtkRoot *root = gtk_widget_get_root (popover);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (gtk_widget_get_visible (popover))
    return G_SOURCE_REMOVE;

  /* A menu that closes from a submenu keeps the focus, and would swallow every key. */
  if (focus != NULL && gtk_widget_is_ancestor (focus, popover)
      && !gtk_widget_grab_focus (gtk_widget_get_parent (popover)))
    gtk_root_set_focus (root, NULL);
  gtk_widget_unrealize (popover);
  return G_SOURCE_REMOVE;
}

/* The popover is still handling the event that closed it. */
static gboolean
closed_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  g_idle_add_full (G_PRIORITY_HIGH, release_cb, g_value_dup_object (&values[0]), g_object_unref);
  return TRUE;
}

void
st_popovers_release_when_closed (void)
{
  g_autoptr (GTypeClass) popover_class = g_type_class_ref (GTK_TYPE_POPOVER);

  g_signal_add_emission_hook (g_signal_lookup ("closed", G_TYPE_FROM_CLASS (popover_class)), 0, closed_hook,
                              NULL, NULL);
}
