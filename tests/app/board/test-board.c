/* The board widget by itself, without the tools of any view. */
#include "st-board-test.h"

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);
  st_add_zoom_tests ();
  st_add_cursor_tests ();
  st_add_mark_tests ();
  st_add_painting_tests ();
  return st_test_app_run ();
}
