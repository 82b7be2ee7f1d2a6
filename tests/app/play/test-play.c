#include "st-play-test.h"

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);
  st_add_plan_tests ();
  st_add_turn_tests ();
  st_add_computer_tests ();
  st_add_large_board_tests ();
  st_add_special_play_tests ();
  st_add_play_key_tests ();
  st_add_umpire_tests ();
  st_add_kept_game_tests ();
  st_add_play_screen_tests ();
  st_add_reference_window_tests ();
  st_add_first_scenario_test ();
  st_add_import_tests ();
  return st_test_app_run ();
}
