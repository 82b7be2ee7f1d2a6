#include "test-rules.h"

#include <glib.h>

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_action_tests ();
  add_air_and_weather_tests ();
  add_arrival_tests ();
  add_battle_tests ();
  add_board_tests ();
  add_card_tests ();
  add_catalogue_tests ();
  add_database_tests ();
  add_hand_tests ();
  add_large_board_tests ();
  add_medal_tests ();
  add_movement_tests ();
  add_mutant_tests ();
  add_nation_tests ();
  add_picture_tests ();
  add_random_game_tests ();
  add_record_tests ();
  add_row_tests ();
  add_secret_tests ();
  add_special_rule_tests ();
  add_terrain_tests ();
  add_unit_tests ();
  add_victory_tests ();
  return g_test_run ();
}
