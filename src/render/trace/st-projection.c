#include "st-projection.h"

#include <math.h>

#define NEAREST_DEPTH 1e-9

static gboolean
is_convex (const StPoint p[ST_N_PINS])
{
  guint left = 0, right = 0;

  for (guint i = 0; i < ST_N_PINS; i++)
    {
      StPoint a = p[i], b = p[(i + 1) % ST_N_PINS], c = p[(i + 2) % ST_N_PINS];
      double turn = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);

      left += turn < 0;
      right += turn > 0;
    }
  return left == ST_N_PINS || right == ST_N_PINS;
}

/* Returns the projection that takes the corners of the unit square to @p. */
static StProjection
from_square (const StPoint p[ST_N_PINS])
{
  StPoint skew = { p[0].x - p[1].x + p[2].x - p[3].x, p[0].y - p[1].y + p[2].y - p[3].y };
  StPoint u = { p[1].x - p[2].x, p[1].y - p[2].y }, v = { p[3].x - p[2].x, p[3].y - p[2].y };
  double area = u.x * v.y - v.x * u.y;
  double g = (skew.x * v.y - v.x * skew.y) / area, h = (u.x * skew.y - skew.x * u.y) / area;

  return (StProjection){ {
      { p[1].x - p[0].x + g * p[1].x, p[3].x - p[0].x + h * p[3].x, p[0].x },
      { p[1].y - p[0].y + g * p[1].y, p[3].y - p[0].y + h * p[3].y, p[0].y },
      { g, h, 1 },
  } };
}

static double
cofactor (const StProjection *p, guint row, guint column)
{
  guint r1 = (row + 1) % 3, r2 = (row + 2) % 3, c1 = (column + 1) % 3, c2 = (column + 2) % 3;

  return p->m[r1][c1] * p->m[r2][c2] - p->m[r1][c2] * p->m[r2][c1];
}

gboolean
st_projection_fit (const StPoint from[ST_N_PINS], const StPoint to[ST_N_PINS], StProjection *out)
{
  StProjection source, target;
  double determinant = 0;

  if (!is_convex (from) || !is_convex (to))
    return FALSE;

  source = from_square (from);
  target = from_square (to);
  for (guint i = 0; i < 3; i++)
    determinant += source.m[0][i] * cofactor (&source, 0, i);

  /* The target times the inverse of the source. */
  *out = (StProjection){ 0 };
  for (guint row = 0; row < 3; row++)
    for (guint column = 0; column < 3; column++)
      for (guint i = 0; i < 3; i++)
        out->m[row][column] += target.m[row][i] * cofactor (&source, column, i) / determinant;
  return TRUE;
}

gboolean
st_projection_fit_pins (const StPin pins[ST_N_PINS], const StLayout *layout, StProjection *out)
{
  StPoint from[ST_N_PINS], to[ST_N_PINS];

  for (guint i = 0; i < ST_N_PINS; i++)
    {
      from[i] = st_layout_center (layout, pins[i].hex);
      to[i] = (StPoint){ pins[i].x, pins[i].y };
    }
  return st_projection_fit (from, to, out);
}

StPoint
st_projection_apply (const StProjection *self, StPoint point)
{
  const double (*m)[3] = self->m;
  double depth = MAX (m[2][0] * point.x + m[2][1] * point.y + m[2][2], NEAREST_DEPTH);

  return (StPoint){ (m[0][0] * point.x + m[0][1] * point.y + m[0][2]) / depth,
                    (m[1][0] * point.x + m[1][1] * point.y + m[1][2]) / depth };
}

static double
angle_past_first (const StPoint points[ST_N_PINS], guint which)
{
  StPoint middle = { 0, 0 };

  for (guint i = 0; i < ST_N_PINS; i++)
    middle = (StPoint){ middle.x + points[i].x / ST_N_PINS, middle.y + points[i].y / ST_N_PINS };
  return fmod (atan2 (points[which].y - middle.y, points[which].x - middle.x)
                   - atan2 (points[0].y - middle.y, points[0].x - middle.x) + 2 * G_PI,
               2 * G_PI);
}

void
st_points_sort_clockwise (StPoint points[ST_N_PINS])
{
  for (guint i = 1; i < ST_N_PINS; i++)
    for (guint j = i + 1; j < ST_N_PINS; j++)
      if (angle_past_first (points, j) < angle_past_first (points, i))
        {
          StPoint earlier = points[j];

          points[j] = points[i];
          points[i] = earlier;
        }
}
