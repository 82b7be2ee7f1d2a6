/* The hex cursor, and what a screen reader is told. */
#include "st-board-test.h"

static void
assert_cursor (StBoardView *view, const char *name)
{
  const StBoard *board = &st_board_view_get_scenario (view)->board;

  g_assert_cmpstr (st_board_hex_name (board, st_board_view_get_cursor (view)).text, ==, name);
}

static void
assert_spoken (StBoardView *view, const char *expected)
{
  g_autofree char *name = st_test_accessible_name (view);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_arrows (StBoardFixture *fixture, gconstpointer data)
{
  static const struct
  {
    const char *name, *from, *keys, *to;
  } cases[] = {
    { "sideways", "G5", "Right Right Left", "H5" },
    { "up zigzags about one column", "G5", "Up Up Up Up", "G9" },
    { "down and up comes back", "c4", "Down Up", "c4" },
    { "the ends of a row", "c4", "End", "l4" },
    { "the keypad", "c4", "KP_Home", "a4" },
    { "the left edge stops it", "A5", "Left", "A5" },
    { "the top edge stops it", "C9", "Up", "C9" },
    { "a short row does not push it off its column", "M5", "Down Down", "M3" },
    { "Alt is left to the window", "G5", "alt+Left", "G5" },
  };

  gtk_widget_grab_focus (GTK_WIDGET (fixture->view));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].name);
      st_board_view_set_cursor (fixture->view, st_test_board_hex (cases[i].from));
      st_test_key (cases[i].keys);
      assert_cursor (fixture->view, cases[i].to);
    }
}

static void
moved_cb (GString *log, GdkModifierType modifiers)
{
  g_string_append (log, modifiers == GDK_SHIFT_MASK ? "M" : "m");
}

static void
activated_cb (GString *log, GdkModifierType modifiers)
{
  g_string_append (log, modifiers == GDK_CONTROL_MASK ? "A" : "a");
}

static void
test_signals (StBoardFixture *fixture, gconstpointer data)
{
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (fixture->view, "cursor-moved", G_CALLBACK (moved_cb), log);
  g_signal_connect_swapped (fixture->view, "cursor-activated", G_CALLBACK (activated_cb), log);
  st_test_click_hex ("C5");
  st_test_key ("Left shift+Up Return space ctrl+Return x");
  g_assert_cmpstr (log->str, ==, "mMaaA");
  g_signal_handlers_disconnect_by_data (fixture->view, log);
}

static void
test_shows_for_the_keyboard (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  g_autoptr (StShot) plain = st_shoot_settled (view);
  g_autoptr (StShot) ringed = NULL;
  GdkRectangle ring;
  graphene_point_t center;

  st_test_click_hex ("E7");
  assert_cursor (view, "E7");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (view)));
  st_assert_looks_as (view, plain);

  st_test_key ("Right");
  g_assert_true (st_board_view_get_cursor_visible (view));
  ringed = st_shoot_settled (view);
  ring = st_shots_differ (plain, ringed);
  center = st_board_view_get_hex_center (view, st_test_board_hex ("F7"));
  g_assert_true (gdk_rectangle_contains_point (&ring, center.x, center.y));

  gtk_window_set_focus (fixture->window, NULL);
  g_assert_false (st_board_view_get_cursor_visible (view));
  st_assert_looks_as (view, plain);
}

static void
test_stays_in_view (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;

  st_test_click_hex ("G5");
  st_test_key ("End Up Up Up Up ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus");
  assert_cursor (view, "M9");
  g_assert_true (st_board_test_shows (view, st_board_view_get_cursor (view)));
  st_test_key ("Home");
  g_assert_true (st_board_test_shows (view, st_board_view_get_cursor (view)));
}

static void
test_stays_on_the_board (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;

  st_board_view_set_cursor (view, st_hex (-7, 40));
  assert_cursor (view, "A1");
  st_board_view_set_cursor (view, st_test_board_hex ("M1"));
  st_board_test_resize (view, 7, 5);
  assert_cursor (view, "G1");
  st_test_click_at (view, 2, 2, GDK_BUTTON_PRIMARY);
  assert_cursor (view, "G1");
}

static void
test_screen_reader (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;

  st_test_click_hex ("D5");
  assert_spoken (view, "Map, D5: woods");
  st_test_key ("Right");
  st_board_test_sketch (view, "hill E5");
  assert_spoken (view, "Map, E5: hill");

  /* The pointer passes over hexes without a word. */
  st_test_hover_hex ("G7");
  assert_spoken (view, "Map, E5: hill");
  g_assert_true (
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION));

  st_board_view_set_scenario (view, NULL);
  assert_spoken (view, "Map");
}

void
st_add_cursor_tests (void)
{
  st_add_board_test ("/board/cursor/arrows", test_arrows);
  st_add_board_test ("/board/cursor/signals", test_signals);
  st_add_board_test ("/board/cursor/shows-for-the-keyboard", test_shows_for_the_keyboard);
  st_add_board_test ("/board/cursor/stays-in-view", test_stays_in_view);
  st_add_board_test ("/board/cursor/stays-on-the-board", test_stays_on_the_board);
  st_add_board_test ("/board/cursor/screen-reader", test_screen_reader);
}
