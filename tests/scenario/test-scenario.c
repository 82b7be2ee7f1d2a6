#include "st-sketch.h"

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  st_add_brush_tests ();
  st_add_track_tests ();
  st_add_kind_text_tests ();
  st_add_reference_tests ();
  st_add_selection_tests ();
  st_add_transform_tests ();
  st_add_option_tests ();
  st_add_rule_word_tests ();
  st_add_diff_tests ();
  st_add_check_tests ();
  st_add_prose_tests ();
  st_add_piece_tests ();
  st_add_write_up_tests ();
  st_add_game_tests ();
  st_add_document_tests ();
  st_add_letter_badge_tests ();
  st_add_random_edit_tests ();
  return g_test_run ();
}
