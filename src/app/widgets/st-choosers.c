#include "st-choosers.h"

#include <glib/gi18n.h>

GtkFileFilter *
st_chooser_add_filter (GtkFileChooser *chooser, const char *name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_chooser_add_filter (chooser, filter);
  return filter;
}

void
st_chooser_offer_scenarios (GtkFileChooser *chooser)
{
  GtkFileFilter *scenarios = st_chooser_add_filter (chooser, _ ("Scenarios"));

  gtk_file_filter_add_suffix (scenarios, "xml");
  gtk_file_filter_add_suffix (scenarios, "m44");
  gtk_file_filter_add_pattern (st_chooser_add_filter (chooser, _ ("All Files")), "*");
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
}
