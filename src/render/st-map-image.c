/* A whole map at once. */

#include "st-map.h"

#include <math.h>

/* Cairo's own limit, and a gibibyte of pixels. */
#define LONGEST_SIDE 32000.0
#define MOST_PIXELS (256.0 * 1024 * 1024)

static StMapLayers
get_layers (StExtent extent)
{
  if (extent == ST_EXTENT_SHEET)
    return ST_MAP_EVERYTHING;
  return extent == ST_EXTENT_RIM ? ST_MAP_BOARD | ST_MAP_RIM : ST_MAP_BOARD;
}

void
st_map_draw_to_fit (const StMap *self, cairo_t *cr, StExtent extent, double width, double height)
{
  StMap fitted = *self;

  fitted.layout = st_layout_to_fit (&self->scenario->board, extent, width, height);
  st_map_draw (&fitted, cr, get_layers (extent));
}

cairo_surface_t *
st_map_to_image (const StMap *self, StExtent extent, double hex_width, double scale)
{
  const StBoard *board = &self->scenario->board;
  StBox unit = st_layout_extent (&(StLayout){ .hex_width = scale }, board, extent);
  double widest =
      MIN (LONGEST_SIDE / MAX (unit.width, unit.height), sqrt (MOST_PIXELS / (unit.width * unit.height)));
  StMap whole = *self;
  cairo_surface_t *image;
  cairo_t *cr;

  g_return_val_if_fail (hex_width > 0 && scale > 0, NULL);

  hex_width = MIN (hex_width, widest);
  whole.layout = st_layout_for_width (board, extent, hex_width);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (unit.width * hex_width),
                                      (int) ceil (unit.height * hex_width));
  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  st_map_draw (&whole, cr, get_layers (extent));
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}
