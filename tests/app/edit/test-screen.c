/* The smallest window, at whatever scale GDK_SCALE asks for. */
#include "st-edit-test.h"

#include <math.h>

#define SMALLEST_WIDTH 1024
#define SMALLEST_HEIGHT 600

/* Enlarging twofold with any smoothing leaves no step of more than half the range between two pixels. */
#define SHARP_STEP 150

static void
resize (int width, int height)
{
  st_test_resize (st_test_front_window (), width, height);
  st_test_wait_until (gtk_widget_get_allocated_width (GTK_WIDGET (st_test_front_window ())) <= width);
  st_test_wait_until (st_board_view_is_settled (st_test_board_view ()));
}

static graphene_rect_t
bounds_of (gpointer widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (st_test_board_view ()), &bounds));
  return bounds;
}

static void
assert_bars_are_apart (void)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (GTK_WIDGET (st_test_board_view ()), GTK_TYPE_OVERLAY);
  graphene_rect_t map = bounds_of (overlay);

  for (GtkWidget *bar = gtk_widget_get_last_child (overlay); bar != gtk_widget_get_first_child (overlay);
       bar = gtk_widget_get_prev_sibling (bar))
    {
      graphene_rect_t own = gtk_widget_get_mapped (bar) ? bounds_of (bar) : *graphene_rect_zero ();

      g_assert_true (graphene_rect_contains_rect (&map, &own));
      for (GtkWidget *other = gtk_widget_get_next_sibling (bar); other != NULL;
           other = gtk_widget_get_next_sibling (other))
        if (gtk_widget_get_mapped (other))
          {
            graphene_rect_t others = bounds_of (other);

            g_assert_false (graphene_rect_intersection (&own, &others, NULL));
          }
    }
}

static void
assert_no_label_is_cut (void)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i])
        && pango_layout_is_ellipsized (gtk_label_get_layout (widgets->pdata[i])))
      g_test_fail_printf ("“%s” is cut short", gtk_label_get_text (widgets->pdata[i]));
}

static void
test_smallest_window (void)
{
  GtkWindow *window = st_test_front_window ();
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  resize (SMALLEST_WIDTH, SMALLEST_HEIGHT);
  st_test_key ("9");
  st_test_click_hex ("F3");
  st_test_screenshot ("smallest");
  assert_bars_are_apart ();
  assert_no_label_is_cut ();

  /* The ring of the pointer would hide the selection. */
  g_assert_null (st_edit_test_find_mark ("preview", ST_MARK_RING, "F3"));

  st_test_key ("alt+2");
  assert_no_label_is_cut ();

  /* The next window opens at the size of the last. */
  st_test_resize (window, width, height);
}

/* Returns the pixels that the map gives the screen around a hex. */
static cairo_surface_t *
capture_hex (const char *name)
{
  GtkWidget *view = GTK_WIDGET (st_test_board_view ());
  GdkRectangle area = st_board_view_get_hex_rect (ST_BOARD_VIEW (view), st_test_board_hex (name));
  int scale = gtk_widget_get_scale_factor (view);
  cairo_surface_t *pixels =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width * scale, area.height * scale);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  cairo_t *cr;

  GTK_WIDGET_GET_CLASS (view)->snapshot (view, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_surface_set_device_scale (pixels, scale, scale);
  cr = cairo_create (pixels);
  cairo_translate (cr, -area.x, -area.y);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (pixels);
  return pixels;
}

/* Enlarging without smoothing leaves steps only at every other pixel. */
static void
assert_sharp (const char *name)
{
  cairo_surface_t *pixels = capture_hex (name);
  guint steps[2] = { 0 };

  for (int y = 0; y < cairo_image_surface_get_height (pixels); y++)
    {
      const guint32 *row = (gpointer) (cairo_image_surface_get_data (pixels)
                                       + (gsize) y * cairo_image_surface_get_stride (pixels));

      for (int x = 1; x < cairo_image_surface_get_width (pixels); x++)
        steps[x % 2] += ABS ((int) (row[x] & 0xff) - (int) (row[x - 1] & 0xff)) > SHARP_STEP;
    }
  cairo_surface_destroy (pixels);
  g_assert_cmpuint (steps[0], >, 0);
  g_assert_cmpuint (steps[1], >, 0);
}

/* Just inside each side of the hex, where an error of a few pixels would land on its neighbour. */
static void
assert_clicks_land (const char *name)
{
  StBoardView *view = st_test_board_view ();
  graphene_point_t center = st_board_view_get_hex_center (view, st_test_board_hex (name));
  double reach = st_board_view_get_hex_width (view) / 2 - 2;

  for (int side = 0; side < ST_N_EDGES; side++)
    {
      st_editor_set_selection (st_edit_test_editor (), NULL);
      st_test_click_at (view, center.x + reach * cos (side * G_PI / 3),
                        center.y + reach * sin (side * G_PI / 3), GDK_BUTTON_PRIMARY);
      st_edit_test_expect_selected (name);
    }
}

static void
test_scale (void)
{
  resize (SMALLEST_WIDTH, SMALLEST_HEIGHT);
  g_assert_cmpint (gtk_widget_get_scale_factor (GTK_WIDGET (st_test_board_view ())), ==, 2);
  assert_sharp ("F7");
  assert_clicks_land ("L1");

  st_test_key ("ctrl+plus ctrl+plus");
  st_test_wait_until (st_board_view_is_settled (st_test_board_view ()));
  g_assert_cmpfloat (st_board_view_get_zoom (st_test_board_view ()), >, 1);
  assert_sharp ("F7");
  assert_clicks_land ("G5");
  st_test_screenshot ("hidpi");
}

void
st_add_screen_tests (void)
{
  if (g_getenv ("GDK_SCALE") != NULL)
    st_edit_test_add ("/edit/pitfalls/screen/gdk-scale-2", ST_SKIRMISH, test_scale);
  else
    st_edit_test_add ("/edit/screen/smallest-window", ST_SKIRMISH, test_smallest_window);
}
