#include "st-picture.h"

static const StLayout layout = { 47.3, { -20.5, 131.25 } };

static void
test_points_find_their_hex (void)
{
  StHexRange range = { st_hex (-5, -3), st_hex (8, 4) };
  guint count = 0;

  for (StHex hex = st_hex_range_start (&range); st_hex_range_next (&range, &hex); count++)
    for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
      {
        StPoint center = st_layout_center (&layout, hex);
        StPoint corner = st_layout_corner (&layout, hex, (int) edge);
        StPoint middle = st_layout_edge_middle (&layout, hex, edge);
        StPoint inside = st_point_offset (center, corner.x - center.x, corner.y - center.y, 0.99);
        StPoint beyond = st_point_offset (center, middle.x - center.x, middle.y - center.y, 1.01);

        g_assert_true (st_hex_equal (st_layout_hex_at (&layout, center), hex));
        g_assert_true (st_hex_equal (st_layout_hex_at (&layout, inside), hex));
        g_assert_true (st_hex_equal (st_layout_hex_at (&layout, beyond), st_hex_neighbour (hex, edge)));
        g_assert_cmpint (st_layout_edge_at (&layout, hex, middle), ==, edge);
      }
  g_assert_cmpuint (count, ==, 7 * 8);
}

static void
test_extents (void)
{
  StBoard board = st_board_preset (ST_BOARD_STANDARD);
  StLayout fitted = st_layout_to_fit (&board, ST_EXTENT_SHEET, 1368, 2000);
  StBox sheet = st_layout_extent (&fitted, &board, ST_EXTENT_SHEET);
  StLayout bare = st_layout_for_width (&board, ST_EXTENT_BOARD, 100);
  StBox hexes = st_layout_extent (&bare, &board, ST_EXTENT_BOARD);

  g_assert_cmpfloat_with_epsilon (fitted.hex_width, 100, 1e-9);
  g_assert_cmpfloat_with_epsilon (sheet.x, 0, 1e-9);
  g_assert_cmpfloat_with_epsilon (st_box_center (sheet).y, 1000, 1e-9);
  g_assert_cmpfloat_with_epsilon (hexes.y, 0, 1e-9);
  g_assert_cmpfloat_with_epsilon (hexes.width, 1306, 1e-9);
  g_assert_cmpfloat_with_epsilon (hexes.height, 814.29, 0.01);
}

static void
test_board_outline (void)
{
  static const guint sizes[][2] = { { 13, 9 }, { 1, 1 }, { 4, 1 }, { 2, 3 } };
  g_autoptr (StPicture) picture = st_picture_new (1, 1, 1);
  cairo_t *cr = cairo_create (picture);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      StBoard board = { .columns = sizes[i][0], .rows = sizes[i][1] };
      StHexRange range = { st_hex (-2, -1), st_hex (26, 9) };

      cairo_new_path (cr);
      st_layout_board_path (&layout, cr, &board);
      for (StHex hex = st_hex_range_start (&range); st_hex_range_next (&range, &hex);)
        {
          StPoint center = st_layout_center (&layout, hex);

          g_assert_cmpint (cairo_in_fill (cr, center.x, center.y), ==, st_board_contains (&board, hex));
        }
    }
  cairo_destroy (cr);
}

static void
test_hexes_in_clip (void)
{
  StBoard board = st_board_sized (ST_MAX_COLUMNS, ST_MAX_ROWS);
  g_autoptr (StPicture) picture = st_picture_new (10, 10, 1);
  StPoint center = st_layout_center (&layout, st_hex (40, 20));
  cairo_t *cr = cairo_create (picture);
  StHexRange range;
  StHex hex;

  cairo_translate (cr, 5 - center.x, 5 - center.y);
  range = st_layout_hexes_in_clip (&layout, &board, cr, 0);
  hex = st_hex_range_start (&range);
  g_assert_true (st_hex_range_next (&range, &hex));
  g_assert_true (st_hex_equal (hex, st_hex (40, 20)));
  g_assert_false (st_hex_range_next (&range, &hex));

  cairo_translate (cr, 100000, 0);
  range = st_layout_hexes_in_clip (&layout, &board, cr, 0);
  hex = st_hex_range_start (&range);
  g_assert_false (st_hex_range_next (&range, &hex));
  cairo_destroy (cr);
}

void
st_add_layout_tests (void)
{
  g_test_add_func ("/render/layout/points-find-their-hex", test_points_find_their_hex);
  g_test_add_func ("/render/layout/extents", test_extents);
  g_test_add_func ("/render/layout/board-outline", test_board_outline);
  g_test_add_func ("/render/layout/hexes-in-clip", test_hexes_in_clip);
}
