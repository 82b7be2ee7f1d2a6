#include <glib/gi18n.h>
#include <locale.h>

#include "st-application.h"
#include "st-config.h"

int
main (int argc, char **argv)
{
  g_autoptr (StApplication) application = NULL;

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, ST_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = st_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
