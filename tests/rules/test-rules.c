#include "test-rules.h"

#include <glib.h>

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_board_tests ();
  add_catalogue_tests ();
  add_movement_tests ();
  add_battle_tests ();
  add_medal_tests ();
  add_card_tests ();
  add_special_rule_tests ();
  add_record_tests ();
  add_random_game_tests ();
  return g_test_run ();
}
