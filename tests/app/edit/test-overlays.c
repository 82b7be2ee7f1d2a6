/* The overlays and the checks, each of which must follow a piece while it is dragged. */
#include "st-edit-test.h"
#include "st-overlay-keeper.h"

#define NO_MARK (-1)

static int
value_at (StMarkKind kind, const char *hex_name)
{
  const StMark *mark = st_edit_test_find_mark (ST_OVERLAY_MARKS, kind, hex_name);

  return mark != NULL ? mark->value : NO_MARK;
}

static void
test_reach (void)
{
  st_test_click_on ("Reach");
  st_test_hover_hex ("G3");
  st_edit_test_expect_text ("The infantry at G3 can move to 18 hexes.");
  g_assert_cmpint (value_at (ST_MARK_REACH, "H3"), ==, ST_REACH_BATTLE);
  g_assert_cmpint (value_at (ST_MARK_REACH, "I3"), ==, ST_REACH_NO_BATTLE);
  g_assert_cmpint (value_at (ST_MARK_REACH, "J3"), ==, NO_MARK);

  st_edit_test_begin_drag ("G3", "K3");
  st_test_wait_until (value_at (ST_MARK_REACH, "J3") == ST_REACH_BATTLE);
  st_test_release (GDK_BUTTON_PRIMARY);
  st_test_click_on ("Reach");
  g_assert_cmpint (value_at (ST_MARK_REACH, "J3"), ==, NO_MARK);
}

static void
test_sight (void)
{
  st_test_key ("4");
  st_test_click_hex ("C5");
  st_test_hover_hex ("F5");
  st_edit_test_expect_text ("C5 does not see F5. Blocked by woods at E5.");
  g_assert_cmpint (value_at (ST_MARK_NUMBER, "D5"), ==, 3);
  g_assert_cmpint (value_at (ST_MARK_NUMBER, "E5"), ==, 1);
  g_assert_cmpint (value_at (ST_MARK_SHADE, "F5"), !=, NO_MARK);

  st_edit_test_begin_drag ("C5", "H5");
  st_test_wait_until (value_at (ST_MARK_TARGET, "F5") == 2);
  st_test_screenshot ("sight");
  st_test_release (GDK_BUTTON_PRIMARY);

  st_test_click_hex ("K5");
  st_test_hover_hex ("G5");
  st_edit_test_expect_text ("K5 does not see G5. Blocked by");
}

static void
test_threat (void)
{
  st_test_click_on ("More Overlays");
  st_test_click_on ("Allied Threat");
  st_test_wait_until (value_at (ST_MARK_NUMBER, "I3") == 3);
  g_assert_cmpint (value_at (ST_MARK_NUMBER, "K3"), ==, 1);
  g_assert_cmpint (value_at (ST_MARK_NUMBER, "L3"), ==, NO_MARK);

  st_edit_test_begin_drag ("G3", "J3");
  st_test_wait_until (value_at (ST_MARK_NUMBER, "L3") == 3);
  st_test_release (GDK_BUTTON_PRIMARY);
  st_test_key ("6");
  st_test_wait_until (value_at (ST_MARK_NUMBER, "C9") == 3);
}

static void
test_march (void)
{
  st_test_key ("7");
  st_test_hover_hex ("G3");
  st_edit_test_expect_text ("Objectives: G9 in 3 turns.");
  g_assert_cmpint (value_at (ST_MARK_NUMBER, "K3"), ==, 2);

  st_edit_test_begin_drag ("G3", "G7");
  st_edit_test_expect_text ("Objectives: G9 in 1 turn.");
  st_test_release (GDK_BUTTON_PRIMARY);
}

static void
test_forces (void)
{
  st_test_key ("9");
  st_edit_test_expect_text ("left 1 (4) · center 1 (3) · right 0 (0)");
  g_assert_false (st_test_shows_text (NULL, "2 units · 7 figures"));

  st_edit_test_begin_drag ("B3", "F3");
  st_edit_test_expect_text ("2 units · 7 figures");
  st_edit_test_expect_text ("left 0 (0) · center 2 (7) · right 0 (0)");
  st_test_release (GDK_BUTTON_PRIMARY);
}

static void
test_checks (void)
{
  st_edit_test_expect_text ("Ready to play");
  st_edit_test_begin_drag ("F3", "F5");
  st_edit_test_expect_text ("Infantry in the river at F5");
  g_assert_nonnull (st_edit_test_find_mark ("checks", ST_MARK_CHECK, "F5"));
  st_test_release (GDK_BUTTON_PRIMARY);

  st_test_click_on ("Dismiss for This Scenario");
  g_assert_cmpuint (st_edit_test_scenario ()->dismissed->len, ==, 1);
  g_assert_null (st_edit_test_find_mark ("checks", ST_MARK_CHECK, "F5"));
  st_edit_test_undo_all (2);
}

static void
test_error_stops_play (void)
{
  st_test_key ("F5");
  st_edit_test_expect_text ("Cannot play yet: No Axis units");

  /* An empty section is outlined when it is chosen, and no one hex of it gets an icon. */
  st_test_click_on ("Allies in one section only");
  g_assert_nonnull (st_edit_test_find_mark ("finding", ST_MARK_OUTLINE, "A9"));
  g_assert_null (st_edit_test_find_mark ("checks", ST_MARK_CHECK, "A9"));
}

void
st_add_overlay_tests (void)
{
  st_edit_test_add ("/edit/overlays/reach", "allies infantry G3", test_reach);
  st_edit_test_add ("/edit/overlays/sight", "allies infantry C5; woods E5; axis infantry F5", test_sight);
  st_edit_test_add ("/edit/overlays/threat", "allies infantry G3; axis infantry A9", test_threat);
  st_edit_test_add ("/edit/overlays/march", "allies infantry G3; medal allies G9", test_march);
  st_edit_test_add ("/edit/overlays/forces", "allies infantry B3; allies armor G3", test_forces);
  st_edit_test_add ("/edit/checks/live-and-dismissed", ST_SKIRMISH "river E5-G5", test_checks);
  st_edit_test_add ("/edit/checks/error-stops-play", "allies infantry G3", test_error_stops_play);
}
