#include "st-test-form.h"

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);
  st_test_add_typing_tests ();
  st_test_add_palette_tests ();
  st_test_add_inspector_tests ();
  st_test_add_checks_panel_tests ();
  st_test_add_briefing_tests ();
  st_test_add_rule_form_tests ();
  return st_test_app_run ();
}
