#include "st-picture.h"

#include "st-test.h"

#include <math.h>

StMap
st_test_map (const StScenario *scenario, double hex_width)
{
  static StArt *art;

  if (art == NULL)
    art = st_art_new (st_test_catalogue ());
  return (StMap){
    .art = art,
    .catalogue = st_test_catalogue (),
    .scenario = scenario,
    .layout = st_layout_for_width (&scenario->board, ST_EXTENT_SHEET, hex_width),
  };
}

StPicture *
st_picture_new (double width, double height, double scale)
{
  StPicture *self = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (ceil (width) * scale),
                                                (int) (ceil (height) * scale));

  cairo_surface_set_device_scale (self, scale, scale);
  return self;
}

StPicture *
st_picture_of_map (const StMap *map, StMapLayers layers, double scale)
{
  StBox sheet = st_layout_extent (&map->layout, &map->scenario->board, ST_EXTENT_SHEET);
  StPicture *self = st_picture_new (sheet.width, sheet.height, scale);

  st_picture_repaint (self, map, layers,
                      (cairo_rectangle_int_t){ 0, 0, (int) ceil (sheet.width), (int) ceil (sheet.height) });
  return self;
}

void
st_picture_repaint (StPicture *self, const StMap *map, StMapLayers layers, cairo_rectangle_int_t area)
{
  cairo_t *cr = cairo_create (self);

  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_clip (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  st_map_draw (map, cr, layers);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
}

guint32
st_picture_get_pixel (StPicture *self, StPoint at)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (self);

  return pixels[(int) at.y * cairo_image_surface_get_width (self) + (int) at.x];
}

gboolean
st_picture_is_water (StPicture *self, StPoint at)
{
  guint32 pixel = st_picture_get_pixel (self, at);

  return (pixel & 0xff) > (pixel >> 16 & 0xff) + 20;
}

guint
st_picture_count_differences (StPicture *a, StPicture *b, int tolerance)
{
  const guint32 *a_pixels = (const guint32 *) cairo_image_surface_get_data (a);
  const guint32 *b_pixels = (const guint32 *) cairo_image_surface_get_data (b);
  int width = cairo_image_surface_get_width (a);
  int height = cairo_image_surface_get_height (a);
  guint count = 0;

  g_assert_cmpint (cairo_image_surface_get_width (b), ==, width);
  g_assert_cmpint (cairo_image_surface_get_height (b), ==, height);
  for (int i = 0; i < width * height; i++)
    {
      int worst = 0;

      for (int shift = 0; shift < 32 && a_pixels[i] != b_pixels[i]; shift += 8)
        {
          int difference = abs ((int) (a_pixels[i] >> shift & 0xff) - (int) (b_pixels[i] >> shift & 0xff));

          worst = MAX (worst, difference);
        }
      count += worst > tolerance;
    }
  return count;
}

StPiece *
st_test_lay_tile (StScenario *scenario, const char *name, const char *kind)
{
  StPiece *tile = &st_scenario_edit_cell (scenario, st_test_hex (name))->pieces[ST_LAYER_TILE];

  *tile = st_piece (kind);
  return tile;
}
