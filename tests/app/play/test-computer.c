/* Playing against the computer, and asking it for advice. */
#include "st-play-test.h"

#define SKETCH "allies infantry G3 H3; axis infantry G7 H7"
#define DEAL "probe-center recon-center / attack-center probe-center"

static void
seat (const char *button, const char *player)
{
  st_test_click_on (button);
  st_test_click_on (player);
}

static void
test_opponent (void)
{
  st_play_test_open (SKETCH, DEAL, FALSE);
  seat ("Who Plays the Axis", "Bold");
  g_assert_false (st_session_is_curtained (st_play_test_session ()));
  g_assert_false (st_seats_can_see (st_session_get_seats (st_play_test_session ()), ST_SIDE_AXIS));

  st_test_key ("p");
  st_play_test_act ("play probe-center; done");
  if (st_play_test_game ()->active == ST_SIDE_ALLIES)
    st_play_test_act ("done");
  st_play_test_expect_text ("The computer plays for the Axis.");
  st_test_screenshot ("play-computer");

  /* Paused, it has done nothing, and the person cannot act for it. */
  st_test_key ("1 f");
  g_assert_cmpuint (st_play_test_game ()->n_commands, ==, 0);
  g_assert_cmpint (st_session_get_hand_side (st_play_test_session ()), ==, ST_SIDE_ALLIES);

  st_test_click_on ("Skip");
  st_test_wait_until (st_game_get_decider (st_play_test_game ()) == ST_SIDE_ALLIES);
  g_assert_cmpuint (st_play_test_game ()->armies[ST_SIDE_AXIS].n_last + st_play_test_game ()->n_commands, >,
                    0);

  /* Taking back goes over the computer's moves, to the person's last. */
  st_test_key ("ctrl+z");
  g_assert_cmpuint (st_play_test_game ()->turn, ==, 1);
  g_assert_cmpint (st_game_get_decider (st_play_test_game ()), ==, ST_SIDE_ALLIES);
  seat ("Who Plays the Axis", "Person");
}

static void
test_handing_over (void)
{
  st_play_test_open ("allies armor G5 H5 F5; axis infantry g6", DEAL, FALSE);
  st_test_key ("p");
  seat ("Who Plays the Axis", "Normal");
  seat ("Who Plays the Allies", "Normal");
  st_test_click_on ("Skip");
  st_test_wait_until (st_play_test_game ()->over);
  g_assert_cmpint (st_play_test_game ()->winner, !=, ST_SIDE_NONE);
  seat ("Who Plays the Axis", "Person");
  seat ("Who Plays the Allies", "Person");
}

static void
test_chances (void)
{
  st_play_test_open ("allies armor G5 H5 F5; axis infantry g6", "attack-center probe-center / probe-left",
                     TRUE);
  st_play_test_act ("set-figures g6 1");
  st_test_key ("c");
  st_play_test_expect_text ("From here, in 400 computer games: Allies 100%, Axis 0%");
}

static void
test_hint (void)
{
  st_play_test_open ("allies infantry G5; axis infantry g6 A9", "probe-left attack-center / probe-left",
                     TRUE);
  st_play_test_act ("set-figures g6 1; add-medals allies 3");
  st_test_click_on ("Hint");
  st_play_test_expect_text ("Hint: Attack, center");
  g_assert_cmpuint (st_play_test_game ()->n_commands, ==, 0);
}

void
st_add_computer_tests (void)
{
  st_play_test_add ("/play/computer/opponent", test_opponent);
  st_play_test_add ("/play/computer/handing-over", test_handing_over);
  st_play_test_add ("/play/computer/chances", test_chances);
  st_play_test_add ("/play/computer/hint", test_hint);
}
