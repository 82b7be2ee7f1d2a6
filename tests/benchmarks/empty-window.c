/* The least that a libadwaita program can launch in. It links nothing of Sandtable's. */
#include <locale.h>

#include "st-floor.h"

static void
activate_cb (GtkApplication *application)
{
  gtk_window_present (st_empty_window_new (application));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;

  (void) setlocale (LC_ALL, "");
  application = adw_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
  st_report_launch (GTK_APPLICATION (application), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
