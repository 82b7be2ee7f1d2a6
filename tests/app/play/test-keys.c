/* Playing with the keyboard alone, and going between playing and editing. */
#include "st-play-test.h"

static void
test_whole_game (void)
{
  st_play_test_open ("allies infantry F3 G3 H3; axis infantry G5; medals allies 1",
                     "recon-left probe-center assault-center / ambush recon-center", FALSE);
  st_play_test_act ("next-dice flag grenade grenade");

  /* The hand is shown, the second card played, and two of three units ordered. */
  st_test_key ("Return Right Return");
  st_test_key ("Down Down Return t Return");
  st_play_test_expect_actions ("play probe-center; order G3; order H3");

  st_test_key ("n s Up Return");
  st_play_test_expect_actions ("move G3 g4; done");
  st_test_key ("t");
  st_play_test_expect_text ("3 dice on G5.");
  st_test_key ("Return Return t Return Tab");
  st_test_key ("shift+Tab Return");
  st_play_test_expect_actions ("battle g4 G5; done; retreat G5 f6; take-ground g4 G5");

  st_test_key ("h 2 f f");
  st_play_test_expect_text ("Keep one of the two cards.");
  st_test_key ("Return h 2");
  st_play_test_expect_text ("Move the infantry at F3.");
  st_play_test_act ("next-dice infantry infantry star");
  st_test_key ("ctrl+Return n t Return f");
  st_test_find (NULL, "The Allies win");

  st_test_key ("Page_Up");
  st_test_find (NULL, "Turn 2 · Allies to play");
  st_test_key ("Page_Up");
  st_test_find (NULL, "Turn 1 · Axis to play");
  st_test_key ("Page_Down Page_Down");
  g_assert_true (st_play_test_game ()->over);
}

static void
test_edit_and_play_again (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH);
  StWindow *window = st_test_open_window (scenario);

  st_test_key ("F5 shift+h");
  st_play_test_act ("relocate B3 B5");
  st_test_key ("Escape");
  g_assert_null (st_test_lookup_type (window, ST_TYPE_PLAY_VIEW));
  st_sketch_assert_same (st_test_get_scenario (window), scenario);

  /* The game waits, and says that it is of the map as it was. */
  st_test_key ("s");
  st_test_drag_hexes ("D3 d4");
  st_test_key ("alt+3");
  g_assert_nonnull (st_play_test_unit ("B5"));
  st_play_test_expect_text ("The map has been edited");

  /* One key plays the unsaved edit, with the last settings. */
  st_test_key ("Escape F5");
  g_assert_nonnull (st_play_test_unit ("d4"));
  g_assert_null (st_play_test_unit ("B5"));
  g_assert_null (st_test_lookup (window, "Hidden card"));
  g_assert_false (st_test_shows_text (window, "The map has been edited"));

  st_test_click_on ("Game");
  st_test_click_on ("Return to Previous Game");
  g_assert_nonnull (st_play_test_unit ("B5"));

  st_test_open_window (scenario);
  st_test_key ("F5");
  g_assert_true (st_session_get_seats (st_play_test_session ())->open_hands);
}

void
st_add_play_key_tests (void)
{
  st_play_test_add ("/play/keys/whole-game", test_whole_game);
  st_play_test_add ("/play/keys/edit-and-play-again", test_edit_and_play_again);
}
