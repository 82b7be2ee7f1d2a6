#include "st-clip.h"

#include <math.h>

StBox
st_clip_box (cairo_t *cr, StBox box)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = MAX (left, box.x);
  top = MAX (top, box.y);
  right = MIN (right, box.x + box.width);
  bottom = MIN (bottom, box.y + box.height);
  return (StBox){ left, top, MAX (0, right - left), MAX (0, bottom - top) };
}

gboolean
st_clip_meets_box (cairo_t *cr, StBox box)
{
  StBox shown = st_clip_box (cr, box);

  return shown.width > 0 && shown.height > 0;
}

cairo_rectangle_int_t
st_box_round_out (StBox box)
{
  int x = (int) floor (box.x);
  int y = (int) floor (box.y);

  return (cairo_rectangle_int_t){ x, y, (int) ceil (box.x + box.width) - x,
                                  (int) ceil (box.y + box.height) - y };
}

void
st_region_add_box (cairo_region_t *region, StBox box)
{
  cairo_rectangle_int_t whole = st_box_round_out (box);

  cairo_region_union_rectangle (region, &whole);
}

gboolean
st_draws_on_document (cairo_t *cr)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));

  return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG;
}
