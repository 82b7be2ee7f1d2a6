/* What is painted in the background or put off, and what is kept. */
#include "st-board-test.h"
#include "st-board-view-private.h"
#include "st-picture.h"
#include "st-thrift.h"

static void
assert_looks_as_new (StBoardView *view)
{
  static const char *const switches[] = { "sheet", "hex-names", "flank-lines" };
  g_autoptr (StShot) shot = st_shoot_settled (view);
  StBoardFixture fresh;

  st_board_fixture_open (&fresh, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_object_bind_property (view, switches[i], fresh.view, switches[i], G_BINDING_SYNC_CREATE);
  st_board_view_set_scenario (fresh.view, st_board_view_get_scenario (view));
  st_board_view_set_zoom (fresh.view, st_board_view_get_zoom (view), NULL);
  for (int axis = 0; axis < ST_N_AXES; axis++)
    gtk_adjustment_set_value (st_board_test_adjustment (fresh.view, axis),
                              gtk_adjustment_get_value (st_board_test_adjustment (view, axis)));
  st_assert_looks_as (fresh.view, shot);
  st_board_fixture_close (&fresh);
}

static void
take_random_step (StBoardView *view, GRand *rand)
{
  static const char *const brushes[] = { "woods", "hill", "river", "erase", "axis infantry", "label Farm" };
  static const char *const switches[] = { "sheet", "hex-names", "flank-lines" };
  const StBoard *board = &st_board_view_get_scenario (view)->board;
  StHex hex = st_board_hex_at (board, g_rand_int_range (rand, 0, (int) st_board_count_hexes (board)));
  int choice = g_rand_int_range (rand, 0, 10);
  g_autofree char *script = NULL;

  if (choice < (int) G_N_ELEMENTS (brushes))
    {
      script = g_strjoin (" ", brushes[choice], st_board_hex_name (board, hex).text, NULL);
      st_board_test_sketch (view, script);
    }
  else if (choice < 8)
    st_board_view_scroll_to (view, hex);
  else if (choice == 8)
    st_board_view_set_zoom (view, g_rand_double_range (rand, 0.5, 4), NULL);
  else
    g_object_set (view, switches[g_rand_int_range (rand, 0, 3)], g_rand_boolean (rand), NULL);
}

/* Steps come before, while and after the last ones are painted. */
static void
test_nothing_goes_stale (StBoardFixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int round = 0; round < 5; round++)
    {
      for (int i = 0; i < 16; i++)
        {
          take_random_step (fixture->view, rand);
          if (i % 2 == 0)
            st_test_settle ();
          if (i % 5 == 0)
            st_test_wait_until (st_board_view_is_settled (fixture->view));
        }
      assert_looks_as_new (fixture->view);
    }
}

static void
test_another_board (StBoardFixture *fixture, gconstpointer data)
{
  g_autoptr (StShot) empty = NULL;

  cairo_surface_destroy (st_shoot_settled (fixture->view));
  st_board_test_resize (fixture->view, 13, 7);
  assert_looks_as_new (fixture->view);

  st_board_view_set_scenario (fixture->view, NULL);
  empty = st_shoot_settled (fixture->view);
  g_assert_cmphex (st_shot_pixel (empty, GRAPHENE_POINT_INIT (300, 200)), ==, 0);
  st_test_click_at (fixture->view, 300, 200, GDK_BUTTON_PRIMARY);
  st_test_key ("Left Return ctrl+plus");
  g_assert_false (st_board_view_get_hovered (fixture->view, &(StHex){ 0 }));
}

static void
test_memory_follows_the_view (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  gsize view_bytes =
      (gsize) 4 * gtk_widget_get_width (GTK_WIDGET (view)) * gtk_widget_get_height (GTK_WIDGET (view));

  st_board_test_resize (view, 78, 69);
  st_board_view_set_zoom (view, 1000, NULL);
  for (int row = 0; row < 69; row += 2)
    {
      st_board_view_scroll_to (view, st_hex (2 * row, row));
      st_test_wait_until (st_board_view_is_settled (view));
      g_assert_cmpuint (st_board_view_count_cached_bytes (view), <, 10 * view_bytes);
    }
}

static void
test_closing_while_busy (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_TEST_MAP);
  GtkWidget *unshown = g_object_ref_sink (st_board_view_new ());
  StBoardFixture fixture;

  st_board_view_set_catalogue (ST_BOARD_VIEW (unshown), st_test_catalogue ());
  st_board_view_set_scenario (ST_BOARD_VIEW (unshown), scenario);
  st_board_view_zoom_in (ST_BOARD_VIEW (unshown));
  g_assert_finalize_object (unshown);

  st_board_fixture_open (&fixture, scenario);
  st_board_test_sketch (fixture.view, "woods A9-M9");
  st_board_view_zoom_in (fixture.view);
  st_board_fixture_close (&fixture);
  st_test_settle ();
}

static void
paint_cb (cairo_t *cr, double width, double height, gpointer color)
{
  st_set_color (cr, *(const StColor *) color, 1);
  cairo_paint (cr);
}

static void
assert_has_color (GtkWidget *picture, StColor color)
{
  g_autoptr (StShot) shot = NULL;

  /* A leisurely picture takes a frame to ask, and one to show. */
  st_test_settle ();
  st_test_settle ();
  shot = st_shoot (picture);
  g_assert_cmphex (st_shot_pixel (shot, GRAPHENE_POINT_INIT (5, 5)), ==, 0xff000000 | color);
}

static void
test_picture (gconstpointer leisurely)
{
  GtkWidget *picture = st_picture_new (20, 20);
  StColor color = 0xff0000;
  GtkWindow *window;

  if (leisurely != NULL)
    st_picture_set_leisurely (ST_PICTURE (picture));
  st_picture_set_draw_func (ST_PICTURE (picture), paint_cb, &color, NULL);
  window = st_test_show_widget (picture, 360, 200);
  assert_has_color (picture, 0xff0000);

  color = 0x0000ff;
  gtk_widget_queue_draw (picture);
  assert_has_color (picture, 0xff0000);
  st_picture_invalidate (ST_PICTURE (picture));
  assert_has_color (picture, 0x0000ff);
  st_test_close (window);
}

static guint n_follow_ups;

static void
follow_up_cb (gpointer widget)
{
  n_follow_ups++;
}

static void
test_follow_up (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = gtk_button_new ();
  StFollowUp *follow_up = st_follow_up_new (box, follow_up_cb);
  GtkWindow *window;

  gtk_box_append (GTK_BOX (box), button);
  window = st_test_show_widget (box, 360, 200);
  gtk_window_set_focus (window, NULL);
  st_follow_up_ask (follow_up);
  st_follow_up_ask (follow_up);
  g_assert_cmpuint (n_follow_ups, ==, 0);
  st_test_settle ();
  g_assert_cmpuint (n_follow_ups, ==, 1);

  gtk_widget_grab_focus (button);
  st_follow_up_ask (follow_up);
  g_assert_cmpuint (n_follow_ups, ==, 2);

  /* What is still to come goes with its widget. */
  gtk_window_set_focus (window, NULL);
  st_follow_up_ask (follow_up);
  st_set_tooltip_soon (button, "Never shown");
  st_test_close (window);
  st_test_settle ();
  g_assert_cmpuint (n_follow_ups, ==, 2);
}

void
st_add_painting_tests (void)
{
  st_add_board_test ("/board/painting/nothing-goes-stale", test_nothing_goes_stale);
  st_add_board_test ("/board/painting/another-board", test_another_board);
  st_add_board_test ("/board/painting/memory-follows-the-view", test_memory_follows_the_view);
  g_test_add_func ("/board/painting/closing-while-busy", test_closing_while_busy);
  g_test_add_data_func ("/board/picture/prompt", NULL, test_picture);
  g_test_add_data_func ("/board/picture/leisurely", "", test_picture);
  g_test_add_func ("/board/follow-up", test_follow_up);
}
