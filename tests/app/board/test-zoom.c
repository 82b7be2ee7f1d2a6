/* Zooming, panning, and finding the hex at a point. */
#include <libglib-testing/signal-logger.h>
#include <math.h>

#include "st-board-test.h"

#define WHEEL_UP 4
#define WHEEL_DOWN 5

static gboolean
get_flag (StBoardView *view, const char *property)
{
  gboolean flag = FALSE;

  g_object_get (view, property, &flag, NULL);
  return flag;
}

static graphene_point_t
center_of (StBoardView *view, const char *hex)
{
  return st_board_view_get_hex_center (view, st_test_board_hex (hex));
}

static void
assert_shows_whole_board (StBoardView *view)
{
  const StBoard *board = &st_board_view_get_scenario (view)->board;

  for (guint id = 0; id < st_board_count_hexes (board); id++)
    g_assert_true (st_board_test_shows (view, st_board_hex_at (board, id)));
}

static void
test_fit (StBoardFixture *fixture, gconstpointer data)
{
  static const guint sizes[][2] = { { 13, 9 }, { 26, 9 }, { 13, 17 }, { 78, 69 }, { 3, 3 } };

  st_board_view_set_insets (fixture->view, &(GtkBorder){ .top = 100 });
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      st_board_test_resize (fixture->view, sizes[i][0], sizes[i][1]);
      assert_shows_whole_board (fixture->view);
      g_assert_cmpint (st_board_view_get_hex_rect (fixture->view, st_hex (0, 0)).y, >=, 100);
    }

  st_test_resize (fixture->window, 380, 300);
  st_test_wait_until (gtk_widget_get_width (GTK_WIDGET (fixture->view)) <= 380);
  assert_shows_whole_board (fixture->view);
}

static void
test_keys (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  double fitted = st_board_view_get_hex_width (view);

  st_test_key ("ctrl+plus ctrl+equal ctrl+KP_Add");
  g_assert_cmpfloat_with_epsilon (st_board_view_get_zoom (view), pow (1.25, 3), 1e-9);
  g_assert_cmpfloat_with_epsilon (st_board_view_get_hex_width (view), fitted * pow (1.25, 3), 1);
  st_test_key ("ctrl+minus ctrl+minus ctrl+minus");
  g_assert_cmpfloat (st_board_view_get_zoom (view), ==, 1);

  st_test_key ("ctrl+plus ctrl+plus ctrl+0");
  g_assert_cmpfloat (st_board_view_get_hex_width (view), ==, fitted);
  assert_shows_whole_board (view);
}

static void
assert_notified (GtSignalLogger *logger, gpointer object, const char *property)
{
  g_autoptr (GParamSpec) pspec = NULL;

  gt_signal_logger_assert_emission_pop (logger, object, "notify", &pspec);
  g_assert_cmpstr (g_param_spec_get_name (pspec), ==, property);
}

static void
test_limits (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();

  st_test_move_to (view, 1, 1);
  gt_signal_logger_connect (logger, view, "notify");
  st_board_view_zoom_out (view);
  gt_signal_logger_assert_no_emissions (logger);

  st_board_view_set_zoom (view, 2, &GRAPHENE_POINT_INIT (1, 1));
  assert_notified (logger, view, "zoom");
  assert_notified (logger, view, "can-zoom-out");

  st_board_view_set_zoom (view, 1000, &GRAPHENE_POINT_INIT (1, 1));
  assert_notified (logger, view, "zoom");
  assert_notified (logger, view, "can-zoom-in");
  g_assert_false (get_flag (view, "can-zoom-in"));
  g_assert_true (get_flag (view, "can-zoom-out"));
  g_assert_cmpfloat (st_board_view_get_hex_width (view), ==, 240);

  st_board_view_zoom_in (view);
  gt_signal_logger_assert_no_emissions (logger);
}

static void
test_wheel (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  graphene_point_t before;
  graphene_point_t after;
  double zoom;

  /* Until the map overflows the view, it stays in the middle. */
  st_board_view_set_zoom (view, 1.5, NULL);
  before = center_of (view, "I7");
  st_test_hover_hex ("I7");
  st_test_key_down ("ctrl");
  st_test_xdotool ("click --repeat 4 --delay 0 %d", WHEEL_UP);
  st_test_key_up ("ctrl");
  zoom = st_board_view_get_zoom (view);
  after = center_of (view, "I7");
  g_assert_cmpfloat (zoom, >, 2);
  g_assert_cmpfloat (graphene_point_distance (&before, &after, NULL, NULL), <, 4);

  st_test_xdotool ("click --repeat 2 --delay 0 %d", WHEEL_DOWN);
  g_assert_cmpfloat (st_board_view_get_zoom (view), ==, zoom);
  g_assert_cmpfloat (center_of (view, "I7").y, <, after.y);
  g_assert_cmpfloat (center_of (view, "I7").x, ==, after.x);
}

static void
test_small_steps_do_not_drift (StBoardFixture *fixture, gconstpointer data)
{
  graphene_point_t anchor;
  graphene_point_t after;

  st_board_view_set_zoom (fixture->view, 2, NULL);
  anchor = center_of (fixture->view, "I5");
  for (int i = 0; i < 400; i++)
    st_board_view_set_zoom (fixture->view, st_board_view_get_zoom (fixture->view) * 1.002, &anchor);
  after = center_of (fixture->view, "I5");
  g_assert_cmpfloat (graphene_point_distance (&anchor, &after, NULL, NULL), <, 3);
}

static void
test_pan (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  GtkAdjustment *across = st_board_test_adjustment (view, GTK_ORIENTATION_HORIZONTAL);
  graphene_point_t before;
  double scrolled;

  st_board_view_set_zoom (view, 3, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (view), "crosshair");
  before = center_of (view, "G5");
  scrolled = gtk_adjustment_get_value (across);
  st_test_move_to (view, 300, 200);
  st_test_press (GDK_BUTTON_MIDDLE);
  st_test_move_to (view, 390, 160);
  g_assert_cmpstr (gdk_cursor_get_name (gtk_widget_get_cursor (GTK_WIDGET (view))), ==, "grabbing");
  st_test_release (GDK_BUTTON_MIDDLE);

  g_assert_cmpfloat_with_epsilon (center_of (view, "G5").x, before.x + 90, 1);
  g_assert_cmpfloat_with_epsilon (center_of (view, "G5").y, before.y - 40, 1);
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (across), scrolled - 90, 1);
  g_assert_cmpstr (gdk_cursor_get_name (gtk_widget_get_cursor (GTK_WIDGET (view))), ==, "crosshair");
}

static void
test_zoom_while_panning (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  graphene_point_t before;

  st_board_view_set_zoom (view, 3, NULL);
  st_test_move_to (view, 300, 200);
  st_test_press (GDK_BUTTON_MIDDLE);
  before = center_of (view, "G5");
  st_test_move_to (view, 320, 200);
  st_test_wait_until (center_of (view, "G5").x > before.x + 19);
  st_board_view_zoom_in (view);
  before = center_of (view, "G5");
  st_test_move_to (view, 330, 200);
  st_test_release (GDK_BUTTON_MIDDLE);
  g_assert_cmpfloat_with_epsilon (center_of (view, "G5").x, before.x + 10, 1);
  g_assert_cmpfloat_with_epsilon (center_of (view, "G5").y, before.y, 1);
}

static void
test_scroll_to (StBoardFixture *fixture, gconstpointer data)
{
  static const char *const corners[] = { "A1", "M9", "A9", "M1", "G5" };
  StBoardView *view = fixture->view;

  st_board_view_set_insets (view, &(GtkBorder){ .top = 60 });
  st_board_view_set_zoom (view, 4, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      StHex hex = st_test_board_hex (corners[i]);
      graphene_point_t center;

      g_assert_false (st_board_test_shows (view, hex));
      st_board_view_scroll_to (view, hex);
      g_assert_true (st_board_test_shows (view, hex));
      g_assert_cmpint (st_board_view_get_hex_rect (view, hex).y, >=, 60);

      center = st_board_view_get_hex_center (view, hex);
      st_board_view_scroll_to (view, hex);
      g_assert_cmpfloat (st_board_view_get_hex_center (view, hex).x, ==, center.x);
    }
}

static void
assert_finds_hex (StBoardView *view, StHex hex)
{
  graphene_point_t center = st_board_view_get_hex_center (view, hex);
  double width = st_board_view_get_hex_width (view);
  StHex found;

  g_assert_cmpfloat_with_epsilon (st_board_view_col_at (view, center.x), hex.col, 1e-3);
  for (int i = 0; i < 12; i++)
    {
      /* Edges and corners take turns. */
      double reach = width * (i % 2 == 0 ? 0.5 : ST_HEX_HEIGHT / 2);
      double dx = reach * cos (i * G_PI / 6);
      double dy = reach * sin (i * G_PI / 6);
      gboolean on_board;

      g_assert_true (st_board_view_hex_at (view, center.x + dx * 0.97, center.y + dy * 0.97, &found));
      g_assert_true (st_hex_equal (found, hex));
      on_board = st_board_view_hex_at (view, center.x + dx * 1.03, center.y + dy * 1.03, &found);
      g_assert_false (st_hex_equal (found, hex));
      g_assert_cmpint (on_board, ==, st_board_contains (&st_board_view_get_scenario (view)->board, found));
    }
}

static void
test_hit_testing (StBoardFixture *fixture, gconstpointer data)
{
  StBoard board = st_board_view_get_scenario (fixture->view)->board;

  for (int round = 0; round < 8; round++)
    {
      st_board_view_set_sheet (fixture->view, round % 2);
      st_board_view_set_zoom (fixture->view, 1 + round * 0.53, &GRAPHENE_POINT_INIT (round * 70, 333));
      for (guint id = 0; id < st_board_count_hexes (&board); id++)
        assert_finds_hex (fixture->view, st_board_hex_at (&board, id));
    }
}

static void
assert_hovers (StBoardView *view, const char *name)
{
  StHex hex;
  gboolean hovers = st_board_view_get_hovered (view, &hex);

  g_assert_cmpstr (hovers ? st_board_hex_name (&st_board_view_get_scenario (view)->board, hex).text : "", ==,
                   name);
}

static void
test_hover (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  GtkAdjustment *across = st_board_test_adjustment (view, GTK_ORIENTATION_HORIZONTAL);
  g_autoptr (GtSignalLogger) logger = gt_signal_logger_new ();

  st_test_move_to (view, 2, 2);
  assert_hovers (view, "");
  st_board_view_set_zoom (view, 3, NULL);
  st_test_hover_hex ("G5");
  assert_hovers (view, "G5");

  gt_signal_logger_connect (logger, view, "notify");
  st_test_move_to (view, center_of (view, "G5").x + 5, center_of (view, "G5").y);
  gt_signal_logger_assert_no_emissions (logger);

  gtk_adjustment_set_value (across, gtk_adjustment_get_value (across) + st_board_view_get_hex_width (view));
  assert_notified (logger, view, "hovered");
  assert_hovers (view, "H5");

  st_test_xdotool ("mousemove 1000 700");
  assert_notified (logger, view, "hovered");
  assert_hovers (view, "");
}

void
st_add_zoom_tests (void)
{
  st_add_board_test ("/board/zoom/fit", test_fit);
  st_add_board_test ("/board/zoom/keys", test_keys);
  st_add_board_test ("/board/zoom/limits", test_limits);
  st_add_board_test ("/board/zoom/wheel", test_wheel);
  st_add_board_test ("/board/zoom/small-steps-do-not-drift", test_small_steps_do_not_drift);
  st_add_board_test ("/board/pan/drag", test_pan);
  st_add_board_test ("/board/pan/zoom-meanwhile", test_zoom_while_panning);
  st_add_board_test ("/board/pan/scroll-to", test_scroll_to);
  st_add_board_test ("/board/pointer/hit-testing", test_hit_testing);
  st_add_board_test ("/board/pointer/hover", test_hover);
}
