/* Turns of Overlord and Breakthrough. */
#include "st-play-test.h"

static void
assert_number (const char *hex, int number)
{
  const StMark *mark = st_play_test_mark (ST_MARK_NUMBER, hex);

  g_assert_cmpint (mark != NULL ? mark->value : 0, ==, number);
}

static void
test_overlord (void)
{
  st_play_test_open ("board overlord; allies infantry B3 F3 G3 H3 L3; allies armor X3; axis infantry G9",
                     "probe-left attack-left armor-assault dig-in / attack-center ambush", TRUE);
  st_test_hover (st_test_find (NULL, "Probe, left"));
  st_play_test_expect_text ("It can order 2 units.");
  st_test_click_on ("Probe, left");
  g_assert_nonnull (st_play_test_mark (ST_MARK_SHADE, "L5"));
  g_assert_null (st_play_test_mark (ST_MARK_SHADE, "G5"));
  st_test_click_hex ("L5");
  st_play_test_expect_text ("No general can play the card there.");
  st_test_click_hex ("d4");
  st_play_test_expect_text ("That hex is in two sections.");
  st_test_hover_hex ("B5");
  st_play_test_expect_text ("Left general, outer section. It can order 1 unit.");
  st_test_click_hex ("G5");

  st_test_click_on ("Armor Assault");
  st_test_click_on ("Right general");
  st_test_click_on ("No More Cards");
  st_play_test_act ("next-dice star");
  st_test_click_hex ("G5");
  st_play_test_expect_text ("The general there cannot roll now.");
  st_test_click_hex ("L5");
  st_play_test_expect_text ("Center general rolls for initiative");

  st_play_test_expect_text ("Left general, inner section: order units for Probe. 2 orders are left.");
  st_test_click_hex ("F3");
  st_test_click_hex ("H3");
  assert_number ("F3", 1);
  assert_number ("X3", 2);
  assert_number ("L3", 0);
  st_play_test_expect_text ("Move the infantry at L3. Ordered by initiative.");
  st_test_click_hex ("X3");
  st_play_test_expect_text ("Ordered by Armor Assault.");
  st_test_find (NULL, "Probe, left, in play");
}

/* It could be ordered by either card, so neither takes it unasked. */
static void
test_unit_between_cards (void)
{
  st_play_test_open ("board overlord; allies armor i4; axis infantry G9",
                     "probe-left armor-assault dig-in / attack-center ambush", TRUE);
  st_play_test_act ("play probe-left; sections 2; play armor-assault; sections 3 4");
  st_play_test_expect_text ("order units for Probe.");
  st_test_click_on ("Finish Orders");
  st_play_test_expect_text ("Ordered by Armor Assault.");
}

static void
test_on_the_move (void)
{
  st_play_test_open ("board breakthrough; allies infantry F3 G3 H3 B3 L3; axis infantry G17",
                     "deep-probe-center ambush / deep-attack-left move-out", TRUE);
  st_test_click_on ("Probe, center");

  /* There are orders for all three, but one of them would be only on the move. */
  st_play_test_expect_actions ("play deep-probe-center");
  st_test_click_hex ("H3");
  st_test_click_hex ("G3");
  st_play_test_expect_text ("to be on the move.");
  st_test_click_hex ("B3");
  g_assert_cmpint (st_play_test_mark (ST_MARK_REACH, "B3")->value, ==, ST_REACH_NO_BATTLE);
  g_assert_null (st_play_test_mark (ST_MARK_REACH, "H3"));
  st_test_click_on ("Finish Orders");
  st_test_click_hex ("B3");
  st_play_test_expect_text ("It is on the move, and will not battle.");
  st_test_click_hex ("b4");
  st_play_test_expect_actions ("order B3; done; move B3 b4");
}

void
st_add_large_board_tests (void)
{
  st_play_test_add ("/play/large/overlord", test_overlord);
  st_play_test_add ("/play/large/unit-between-cards", test_unit_between_cards);
  st_play_test_add ("/play/large/on-the-move", test_on_the_move);
}
