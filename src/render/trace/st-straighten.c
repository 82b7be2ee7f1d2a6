#include "st-straighten.h"

#include <math.h>

#define NARROWEST_HEX 40.0
#define WIDEST_HEX 160.0
#define MOST_PIXELS 12e6

/* Mixes two pixels, two channels at a time. @share of the second is from 0 to 256. */
static inline guint32
mix (guint32 a, guint32 b, guint32 share)
{
  guint32 even = ((a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share + 0x800080) >> 8;
  guint32 odd = (a >> 8 & 0xff00ff) * (256 - share) + (b >> 8 & 0xff00ff) * share + 0x800080;

  return (even & 0xff00ff) | (odd & 0xff00ff00);
}

cairo_surface_t *
st_warp (cairo_surface_t *picture, const StProjection *projection, int width, int height)
{
  cairo_surface_t *warped = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  const guint32 *source = (gconstpointer) cairo_image_surface_get_data (picture);
  gsize stride = cairo_image_surface_get_stride (picture) / sizeof (guint32);
  int last_x = cairo_image_surface_get_width (picture) - 1;
  int last_y = cairo_image_surface_get_height (picture) - 1;
  guint32 *out = (gpointer) cairo_image_surface_get_data (warped);

  for (int y = 0; out != NULL && y < height; y++)
    for (int x = 0; x < width; x++, out++)
      {
        StPoint at = st_projection_apply (projection, (StPoint){ x + 0.5, y + 0.5 });
        const guint32 *above;
        guint32 fine_x, fine_y;

        at = (StPoint){ at.x - 0.5, at.y - 0.5 };
        if (at.x < 0 || at.y < 0 || at.x >= last_x || at.y >= last_y)
          continue;
        fine_x = (guint32) (at.x * 256);
        fine_y = (guint32) (at.y * 256);
        above = source + (fine_y >> 8) * stride + (fine_x >> 8);
        *out = 0xff000000
               | mix (mix (above[0], above[1], fine_x & 0xff),
                      mix (above[stride], above[stride + 1], fine_x & 0xff), fine_y & 0xff);
      }
  cairo_surface_mark_dirty (warped);
  return warped;
}

static double
choose_hex_width (const StPin pins[ST_N_PINS], const StBoard *board)
{
  StLayout unit = st_layout_for_width (board, ST_EXTENT_BOARD, 1);
  cairo_rectangle_t extent = st_layout_extent (&unit, board, ST_EXTENT_BOARD);
  double pixels = 0, hexes = 0;

  for (guint i = 0; i < ST_N_PINS; i++)
    {
      const StPin *a = &pins[i], *b = &pins[(i + 1) % ST_N_PINS];

      pixels += hypot (a->x - b->x, a->y - b->y);
      hexes += hypot ((a->hex.col - b->hex.col) / 2.0, (a->hex.row - b->hex.row) * ST_ROW_STEP);
    }
  return fmin (CLAMP (pixels / fmax (hexes, 1), NARROWEST_HEX, WIDEST_HEX),
               sqrt (MOST_PIXELS / (extent.width * extent.height)));
}

cairo_surface_t *
st_straighten (cairo_surface_t *picture, const StPin pins[ST_N_PINS], const StBoard *board,
               StLayout *out_layout)
{
  StProjection projection;
  cairo_rectangle_t extent;

  *out_layout = st_layout_for_width (board, ST_EXTENT_BOARD, choose_hex_width (pins, board));
  extent = st_layout_extent (out_layout, board, ST_EXTENT_BOARD);
  if (!st_projection_fit_pins (pins, out_layout, &projection))
    return NULL;
  return st_warp (picture, &projection, (int) ceil (extent.width), (int) ceil (extent.height));
}

void
st_straightened_add_grid (cairo_surface_t *straightened, const StBoard *board, const StLayout *layout)
{
  cairo_t *cr = cairo_create (straightened);

  cairo_set_source_rgba (cr, 0.1, 0.08, 0.04, 0.45);
  cairo_set_line_width (cr, layout->hex_width / 70);
  for (guint id = 0; id < st_board_count_hexes (board); id++)
    {
      st_layout_hex_path (layout, cr, st_board_hex_at (board, id), 0);
      cairo_stroke (cr);
    }

  st_layout_board_path (layout, cr, board);
  cairo_rectangle (cr, 0, 0, cairo_image_surface_get_width (straightened),
                   cairo_image_surface_get_height (straightened));
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (cr);
  cairo_destroy (cr);
}

cairo_surface_t *
st_image_share (cairo_surface_t *image)
{
  static const cairo_user_data_key_t owner_key;
  cairo_surface_t *shared = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (image), cairo_image_surface_get_format (image),
      cairo_image_surface_get_width (image), cairo_image_surface_get_height (image),
      cairo_image_surface_get_stride (image));

  cairo_surface_set_user_data (shared, &owner_key, cairo_surface_reference (image),
                               (cairo_destroy_func_t) cairo_surface_destroy);
  return shared;
}
