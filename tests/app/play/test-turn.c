/* A turn, with the pointer. */
#include "st-play-test.h"

#define DEAL "probe-center recon-center attack-right / attack-center ambush"

static void
shift_click (const char *hex)
{
  st_test_key_down ("shift");
  st_test_click_hex (hex);
  st_test_key_up ("shift");
}

static void
test_orders (void)
{
  st_play_test_open ("allies infantry B3 F3 G3 H3; axis infantry G7", DEAL, TRUE);
  st_test_find (NULL, "Attack, right, which orders no unit");
  st_test_hover (st_test_find (NULL, "Probe, center"));
  st_play_test_expect_text ("Play Probe, center. It can order 2 units.");
  g_assert_nonnull (st_play_test_mark (ST_MARK_RING, "F3"));
  g_assert_null (st_play_test_mark (ST_MARK_RING, "B3"));

  st_test_click_on ("Probe, center");
  st_test_click_hex ("B3");
  st_play_test_expect_text ("That unit is not in a section that the card orders.");
  st_test_click_hex ("H3");
  st_play_test_expect_text ("1 order is left.");
  g_assert_cmpint (st_play_test_mark (ST_MARK_RING, "H3")->value, ==, ST_RING_ORDERED);

  /* A second click takes the order back. The units then move in the order in which they were picked. */
  st_test_click_hex ("H3");
  st_test_click_hex ("G3");
  st_test_click_hex ("F3");
  st_play_test_expect_actions ("play probe-center; order G3; order F3");
  st_play_test_expect_text ("Move the infantry at G3.");
  st_play_test_expect_text ("Orders G3 and F3");

  st_test_click_on ("Stay Here");
  st_test_drag_hexes ("F3 f4");
  st_play_test_expect_actions ("move F3 f4; done");
  st_play_test_expect_text ("Battle with the infantry at f4.");
}

static void
test_move_and_battle (void)
{
  st_play_test_open ("allies infantry G3; axis infantry G5 B9; woods G5", DEAL, TRUE);
  st_play_test_act ("next-dice infantry star");
  st_test_click_on ("Probe, center");

  /* The only unit in the section is ordered and chosen without a question. */
  st_play_test_expect_text ("Move the infantry at G3.");
  g_assert_cmpint (st_play_test_mark (ST_MARK_REACH, "g4")->value, ==, ST_REACH_BATTLE);
  g_assert_cmpint (st_play_test_mark (ST_MARK_REACH, "H5")->value, ==, ST_REACH_NO_BATTLE);
  g_assert_cmpint (st_play_test_mark (ST_MARK_TARGET, "G5")->value, ==, 1);
  st_test_hover_hex ("H5");
  st_play_test_expect_text ("It cannot battle after that.");
  g_assert_null (st_play_test_mark (ST_MARK_TARGET, "G5"));
  st_test_hover_hex ("g4");
  st_play_test_expect_text ("Then 2 dice (3 − 1 for woods) on G5: 75% to hit.");
  g_assert_nonnull (st_play_test_mark (ST_MARK_STEP, "G3"));
  g_assert_cmpint (st_play_test_mark (ST_MARK_TARGET, "G5")->value, ==, 2);
  st_test_click_hex ("K3");
  st_play_test_expect_text ("That is farther than the unit can move.");

  st_test_click_hex ("g4");
  st_test_click_hex ("B9");
  st_play_test_expect_text ("cannot fire at one farther away.");
  st_test_hover_hex ("G5");
  st_play_test_expect_text ("2 dice (3 − 1 for woods) on G5. 75% to hit, 31% to drive back.");
  st_test_click_hex ("G5");
  st_test_click_on ("No Ambush");

  g_assert_cmpuint (st_play_test_unit ("G5")->figures, ==, 3);
  g_assert_cmpint (st_play_test_mark (ST_MARK_NUMBER, "G5")->value, ==, -1);
  st_test_find (NULL, "infantry, Hit");
  st_test_find (NULL, "star, Miss");
  st_play_test_expect_text ("g4 battles G5: 1 hit");
  st_test_find (NULL, "Turn 1 · Axis to play");
}

static void
test_battle_without_moving (void)
{
  st_play_test_open ("allies infantry F3 G3; axis infantry G5", DEAL, TRUE);
  st_play_test_act ("next-dice star star; play probe-center");
  st_test_click_hex ("G5");
  st_play_test_expect_text ("finish moving first.");
  st_test_click_on ("Stay Here");
  st_test_click_hex ("G5");
  st_play_test_expect_actions ("order F3; order G3; done; battle G3 G5");

  /* One click is taken back by one key, with the dice that it rolled. */
  st_test_key ("ctrl+z");
  st_play_test_expect_actions ("order F3; order G3");
  st_play_test_expect_text ("No dice have been rolled");
  st_test_key ("ctrl+shift+z");
  st_play_test_expect_actions ("battle G3 G5");
}

static void
test_waypoints_and_exit (void)
{
  st_play_test_open ("allies armor G7; axis infantry B9; exit allies G9", DEAL, TRUE);
  st_play_test_act ("play probe-center");
  shift_click ("F7");
  g_assert_null (st_play_test_mark (ST_MARK_REACH, "J7"));
  st_test_key ("Escape");
  g_assert_nonnull (st_play_test_mark (ST_MARK_REACH, "J7"));

  shift_click ("F7");
  shift_click ("f6");
  st_test_click_hex ("g6");
  st_play_test_expect_actions ("move G7 F7 f6 g6");

  st_test_key ("ctrl+z");
  g_assert_cmpint (st_play_test_mark (ST_MARK_REACH, "G9")->value, ==, ST_REACH_EXIT);
  st_test_click_hex ("G9");
  st_test_find (NULL, "Stop at G9");
  st_test_click_on ("Exit at G9");
  st_test_find (NULL, "Allies: 1 of 4 medals");
}

static void
test_many_buttons_fold (void)
{
  st_play_test_open ("allies armor g8; axis infantry B9; exit allies E9-J9", DEAL, TRUE);
  st_play_test_act ("play probe-center");
  g_assert_null (st_test_lookup (NULL, "Exit at H9"));
  st_test_click_on ("Actions");
  st_test_click_on ("Exit at H9");
  st_play_test_expect_actions ("exit g8 H9");
}

static void
test_retreat_and_ground (void)
{
  st_play_test_open ("allies infantry g4; axis infantry G5", "probe-center ambush / attack-center recon-left",
                     TRUE);
  st_play_test_act ("next-dice flag star star; play probe-center");

  /* With open hands, a defender who has no Ambush is not asked. */
  st_test_click_hex ("G5");
  st_play_test_expect_text ("The Axis decides.");
  st_test_find (NULL, "flag, Retreat");
  g_assert_cmpint (st_play_test_mark (ST_MARK_REACH, "f6")->value, ==, ST_REACH_RETREAT_UP);
  st_test_click_hex ("H5");
  st_play_test_expect_text ("toward the unit’s own edge.");
  st_test_click_hex ("g6");
  st_test_click_on ("Take Ground");
  st_play_test_expect_actions ("retreat G5 g6; take-ground g4 G5");
}

static void
test_hidden_hands (void)
{
  st_play_test_open ("allies infantry g4; axis infantry G5", "probe-center ambush / attack-center recon-left",
                     FALSE);
  st_play_test_act ("next-dice star star star");
  g_assert_null (st_test_lookup (NULL, "Probe, center"));
  st_test_click_on ("Show Hand");
  st_test_click_on ("Probe, center");
  st_test_find (NULL, "Ambush");

  /* The defender is asked though it has no Ambush, and neither hand shows meanwhile. */
  st_test_click_hex ("G5");
  st_play_test_expect_text ("The defender may play Ambush.");
  g_assert_null (st_test_lookup (NULL, "Ambush"));
  g_assert_null (st_test_lookup (NULL, "Attack, center"));
  st_test_click_on ("No Ambush");

  st_play_test_expect_text ("Axis to play.");
  g_assert_null (st_test_lookup (NULL, "Attack, center"));

  /* The second click of a double click does not play the card that the first has turned up. */
  st_test_double_click_at (st_test_find (NULL, "Hidden card"), 30, 30);
  st_test_find (NULL, "Attack, center");
  st_play_test_expect_actions ("battle g4 G5; done");
}

static void
test_cards_that_ask (void)
{
  st_play_test_open ("allies infantry B3 G3; axis infantry G9 H9",
                     "recon-center barrage / infantry-assault ambush", TRUE);
  st_play_test_act ("next-card air-power; play recon-center; done");
  st_play_test_expect_text ("Keep one of the two cards.");
  st_test_click_on ("Barrage");
  st_play_test_expect_text ("That card cannot be played now.");
  st_test_click_on ("Air Power");

  st_test_click_on ("Infantry Assault");
  st_test_click_on ("Finish Moving");

  st_play_test_act ("next-dice star grenade");
  st_test_click_on ("Air Power");
  g_assert_cmpint (st_play_test_mark (ST_MARK_TARGET, "H9")->value, ==, 2);
  st_test_click_hex ("H9");
  st_test_click_on ("No More Targets");
  st_play_test_expect_text ("Strike on H9: 2 hits");
}

static void
test_section_and_paradrop (void)
{
  st_play_test_open ("allies infantry B3 G3; axis infantry G9; rule paradrop scatter 0",
                     "infantry-assault barrage / probe-left ambush", TRUE);
  st_test_find (NULL, "Paradrop");
  g_assert_nonnull (st_play_test_mark (ST_MARK_OUTLINE, "K5"));
  st_test_click_hex ("K5");
  g_assert_nonnull (st_play_test_unit ("K5"));
  st_play_test_expect_text ("Before the battle");

  st_test_click_on ("Infantry Assault");
  st_test_click_on ("Right");
  st_play_test_expect_text ("Orders K5");
  st_test_key ("ctrl+z");
  st_test_click_hex ("C7");
  st_play_test_expect_text ("Orders B3");
}

void
st_add_turn_tests (void)
{
  st_play_test_add ("/play/turn/orders", test_orders);
  st_play_test_add ("/play/turn/move-and-battle", test_move_and_battle);
  st_play_test_add ("/play/turn/battle-without-moving", test_battle_without_moving);
  st_play_test_add ("/play/turn/waypoints-and-exit", test_waypoints_and_exit);
  st_play_test_add ("/play/turn/many-buttons-fold", test_many_buttons_fold);
  st_play_test_add ("/play/turn/retreat-and-ground", test_retreat_and_ground);
  st_play_test_add ("/play/turn/hidden-hands", test_hidden_hands);
  st_play_test_add ("/play/turn/cards-that-ask", test_cards_that_ask);
  st_play_test_add ("/play/turn/section-and-paradrop", test_section_and_paradrop);
}
