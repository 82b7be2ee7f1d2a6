#include "st-variation.h"

#include <math.h>

static guint32
next_bits (StWhim *self)
{
  guint32 bits = self->state += 0x9e3779b9U;

  bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16);
}

StWhim
st_whim_at (StHex hex, StWhimPurpose purpose)
{
  StWhim whim = { ((guint32) (guint16) hex.col << 18) ^ ((guint32) (guint16) hex.row << 6) ^ purpose };

  return (StWhim){ next_bits (&whim) };
}

double
st_whim_between (StWhim *self, double low, double high)
{
  return low + (high - low) * (next_bits (self) / (G_MAXUINT32 + 1.0));
}

guint
st_whim_below (StWhim *self, guint limit)
{
  return next_bits (self) % limit;
}

StPoint
st_whim_nudge (StWhim *self, StPoint point, double amount)
{
  point.x += st_whim_between (self, -amount, amount);
  point.y += st_whim_between (self, -amount, amount);
  return point;
}

const StSprite *
st_whim_pick (StWhim *self, const StSprites *sprites)
{
  return sprites->n > 0 ? &sprites->at[st_whim_below (self, sprites->n)] : NULL;
}

double
st_swell (StPoint point, double phase)
{
  return 0.55 * sin (point.x * 5.3 + point.y * 2.9 + phase * 1.7)
         + 0.45 * sin (point.x * -3.7 + point.y * 7.1 + phase * 2.9 + 1);
}

StPoint
st_heading (double degrees)
{
  return st_point (cos (degrees * G_PI / 180), -sin (degrees * G_PI / 180));
}

void
st_path_polyline (cairo_t *cr, const StPoint *points, guint n_points)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
}
