/* The Edit view, in the real window and with real input. With GDK_SCALE set, only the screen is tested. */
#include "st-edit-test.h"

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);

  /* The harness waits this long between two clicks on one spot. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 150, NULL);
  st_add_screen_tests ();
  if (g_getenv ("GDK_SCALE") == NULL)
    {
      st_add_tool_tests ();
      st_add_selecting_tests ();
      st_add_overlay_tests ();
      st_add_keyboard_tests ();
      st_add_pitfall_tests ();
      st_add_expansion_tests ();
    }
  return st_test_app_run ();
}
