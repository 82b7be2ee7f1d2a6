#include "st-board-test.h"

/* Of 255. An edge that a clip cuts through is not always rounded alike. */
#define TOLERANCE 12

void
st_board_fixture_open (StBoardFixture *fixture, const StScenario *scenario)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();

  fixture->view = ST_BOARD_VIEW (st_board_view_new ());
  st_board_view_set_catalogue (fixture->view, st_test_catalogue ());
  st_board_view_set_scenario (fixture->view, scenario);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), GTK_WIDGET (fixture->view));
  fixture->window = st_test_show_widget (scroller, 640, 480);
}

void
st_board_fixture_close (StBoardFixture *fixture)
{
  g_object_ref (fixture->view);
  st_test_close (fixture->window);
  g_assert_finalize_object (fixture->view);
}

static void
set_up (StBoardFixture *fixture, gconstpointer data)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_TEST_MAP);

  st_board_fixture_open (fixture, scenario);
}

static void
tear_down (StBoardFixture *fixture, gconstpointer data)
{
  st_board_fixture_close (fixture);
}

void
st_add_board_test (const char *path, StBoardTestFunc test)
{
  g_test_add (path, StBoardFixture, NULL, set_up, test, tear_down);
}

void
st_board_test_sketch (StBoardView *view, const char *script)
{
  g_autoptr (StScenario) edited = st_scenario_copy (st_board_view_get_scenario (view));

  st_sketch_draw (edited, ST_MIRROR_NONE, script);
  st_board_view_set_scenario (view, edited);
}

void
st_board_test_resize (StBoardView *view, guint columns, guint rows)
{
  g_autoptr (StScenario) edited = st_scenario_copy (st_board_view_get_scenario (view));

  edited->board = st_board_sized (columns, rows);
  st_board_view_set_scenario (view, edited);
}

GtkAdjustment *
st_board_test_adjustment (StBoardView *view, GtkOrientation axis)
{
  return axis == GTK_ORIENTATION_HORIZONTAL ? gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view))
                                            : gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
}

gboolean
st_board_test_shows (StBoardView *view, StHex hex)
{
  GdkRectangle bounds = st_board_view_get_hex_rect (view, hex);

  return bounds.x >= 0 && bounds.x + bounds.width <= gtk_widget_get_width (GTK_WIDGET (view)) && bounds.y >= 0
         && bounds.y + bounds.height <= gtk_widget_get_height (GTK_WIDGET (view));
}

StShot *
st_shoot (gpointer widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  StShot *shot = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  cairo_t *cr = cairo_create (shot);

  gdk_paintable_snapshot (paintable, snapshot, width, height);
  node = gtk_snapshot_free_to_node (snapshot);
  if (node != NULL)
    gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (shot);
  return shot;
}

StShot *
st_shoot_settled (StBoardView *view)
{
  st_test_wait_until (st_board_view_is_settled (view));
  st_test_settle ();
  return st_shoot (view);
}

static guint32
get_pixel (StShot *shot, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel, cairo_image_surface_get_data (shot) + y * cairo_image_surface_get_stride (shot) + x * 4, 4);
  return pixel;
}

guint32
st_shot_pixel (StShot *shot, graphene_point_t at)
{
  g_assert_true (at.x >= 0 && at.x < cairo_image_surface_get_width (shot));
  g_assert_true (at.y >= 0 && at.y < cairo_image_surface_get_height (shot));
  return get_pixel (shot, (int) at.x, (int) at.y);
}

static gboolean
pixels_differ (guint32 a, guint32 b)
{
  for (; a != b; a >>= 8, b >>= 8)
    if (ABS ((int) (a & 0xff) - (int) (b & 0xff)) > TOLERANCE)
      return TRUE;
  return FALSE;
}

GdkRectangle
st_shots_differ (StShot *a, StShot *b)
{
  int width = cairo_image_surface_get_width (a);
  int height = cairo_image_surface_get_height (a);
  GdkRectangle bounds = { 0 };

  g_assert_cmpint (width, ==, cairo_image_surface_get_width (b));
  g_assert_cmpint (height, ==, cairo_image_surface_get_height (b));
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (pixels_differ (get_pixel (a, x, y), get_pixel (b, x, y)))
        {
          GdkRectangle pixel = { x, y, 1, 1 };

          gdk_rectangle_union (&pixel, bounds.width > 0 ? &bounds : &pixel, &bounds);
        }
  return bounds;
}

void
st_assert_looks_as (StBoardView *view, StShot *expected)
{
  g_autoptr (StShot) shot = st_shoot_settled (view);
  GdkRectangle bounds = st_shots_differ (shot, expected);

  if (bounds.width > 0)
    g_test_fail_printf ("The picture differs in %d by %d pixels at %d, %d", bounds.width, bounds.height,
                        bounds.x, bounds.y);
}
