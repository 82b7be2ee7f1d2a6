#include "st-strip.h"

#include <math.h>

#define WIDEST_IMAGE 32767

/* In points, the finest line that any printer keeps. */
#define HAIRLINE 0.4

cairo_t *
st_strip_begin (StStrip *self, cairo_t *cr, StBox area, StBox span)
{
  cairo_surface_t *target = cairo_get_group_target (cr);
  gboolean on_image = cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_IMAGE;
  StPoint scale, offset, from = { area.x, area.y }, to = { area.x + area.width, area.y + area.height };
  cairo_surface_t *image;
  cairo_matrix_t matrix;
  double left, top, width, height, room, before, after;

  cairo_get_matrix (cr, &matrix);
  cairo_surface_get_device_scale (target, &scale.x, &scale.y);
  cairo_surface_get_device_offset (target, &offset.x, &offset.y);
  *self = (StStrip){ .pixel = (on_image ? 1 : HAIRLINE) / (hypot (matrix.xx, matrix.yx) * scale.x),
                     .target = cr };
  if (!on_image || matrix.xy != 0 || matrix.yx != 0 || matrix.xx <= 0 || matrix.yy <= 0)
    return cr;

  /* The slack keeps an area that ends on a pixel's edge from taking in the next by a rounding error. */
  cairo_user_to_device (cr, &from.x, &from.y);
  cairo_user_to_device (cr, &to.x, &to.y);
  left = floor (from.x * scale.x + offset.x + 1e-6);
  top = floor (from.y * scale.y + offset.y + 1e-6);
  width = MAX (0, ceil (to.x * scale.x + offset.x - 1e-6) - left);
  height = MAX (0, ceil (to.y * scale.y + offset.y - 1e-6) - top);
  room = MAX (0, floor ((WIDEST_IMAGE - width) / 2));
  before = CLAMP (ceil ((area.x - span.x) / self->pixel) + 2, 0, room);
  after = CLAMP (ceil ((span.x + span.width - area.x - area.width) / self->pixel) + 2, 0, room);
  self->pixels =
      (StBox){ (left - offset.x) / scale.x, (top - offset.y) / scale.y, width / scale.x, height / scale.y };

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (before + width + after), (int) height + 2);
  cairo_surface_set_device_scale (image, scale.x, scale.y);
  cairo_surface_set_device_offset (image, offset.x - left + before, offset.y - top + 1);
  self->scratch = cairo_create (image);
  cairo_surface_destroy (image);
  cairo_set_matrix (self->scratch, &matrix);
  return self->scratch;
}

void
st_strip_end (StStrip *self)
{
  if (self->scratch == NULL)
    return;

  cairo_save (self->target);
  cairo_identity_matrix (self->target);
  cairo_set_source_surface (self->target, cairo_get_target (self->scratch), 0, 0);
  cairo_pattern_set_filter (cairo_get_source (self->target), CAIRO_FILTER_NEAREST);
  cairo_rectangle (self->target, self->pixels.x, self->pixels.y, self->pixels.width, self->pixels.height);
  cairo_fill (self->target);
  cairo_restore (self->target);
  g_clear_pointer (&self->scratch, cairo_destroy);
}
