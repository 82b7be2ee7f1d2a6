#include "st-contour.h"

#include <math.h>

#define OVERLAP 0.035

/* How far the outline swells from a circle toward the corners of its hex. Lines further in swell less. */
#define CORNER_SWELL 0.03

static StRay
make_ray (StPoint center, int edge, int step, gboolean in_bay)
{
  double turn = 60.0 * step / ST_CONTOUR_STEPS - 30;
  double cornerness = pow (sin (turn * G_PI / 60), 2);

  StPoint inward = st_heading (60 * edge + 180 + (in_bay ? -turn : turn));
  StPoint outside = st_point_along (center, st_edge_normal (edge), 1);

  /* A bay curves round the hex outside, and a cape round the hex itself. */
  if (in_bay)
    return (StRay){ st_point_along (outside, inward, 0.5), inward, -cornerness };
  return (StRay){ st_point_along (center, inward, -0.5), inward, cornerness };
}

void
st_contour_init (StContour *self, StHex hex, StEdges joined)
{
  StPoint center = st_land_center (hex);

  self->hex = hex;
  self->joined = joined;
  for (int edge = 0; edge < ST_N_EDGES; edge++)
    for (int step = 0; step <= ST_CONTOUR_STEPS && !st_edges_hold (joined, edge); step++)
      {
        int nearer_edge = 2 * step < ST_CONTOUR_STEPS ? edge - 1 : edge + 1;

        self->rays[edge][step] = make_ray (center, edge, step, st_edges_hold (joined, nearer_edge));
      }
}

StPoint
st_ray_at (const StRay *ray, const StLevelLine *line)
{
  /* Bays grow shallower with height, so that a chain of hexes makes a ridge and not a string of beads. */
  double swell =
      ray->cornerness < 0 ? CORNER_SWELL - 0.3 * line->inset : MAX (0, CORNER_SWELL - 0.13 * line->inset);
  StPoint point = st_point_along (ray->foot, ray->inward, line->inset - swell * ray->cornerness);

  point = st_point_along (point, ray->inward, line->jitter * st_swell (point, line->phase));
  point.y -= line->lift;
  return point;
}

/* Returns the end, at @corner, of the lap over the neighbour beyond @edge. */
static StPoint
get_lap_end (const StContour *self, int edge, int corner, const StLevelLine *line)
{
  int other = (corner == edge ? edge + ST_N_EDGES - 1 : edge + 1) % ST_N_EDGES;
  StPoint end;

  if (st_edges_hold (self->joined, other))
    {
      end = st_land_corner (self->hex, corner);
      end.y -= line->lift;
    }
  else
    end = st_ray_at (&self->rays[other][corner == edge ? ST_CONTOUR_STEPS : 0], line);
  return st_point_along (end, st_edge_normal (edge), OVERLAP);
}

void
st_contour_path (const StContour *self, cairo_t *cr, const StLevelLine *line)
{
  StPoint points[ST_N_EDGES * (ST_CONTOUR_STEPS + 1)];
  guint n = 0;

  for (int edge = 0; edge < ST_N_EDGES; edge++)
    if (st_edges_hold (self->joined, edge))
      {
        points[n++] = get_lap_end (self, edge, edge, line);
        points[n++] = get_lap_end (self, edge, edge + 1, line);
      }
    else
      for (int step = 0; step <= ST_CONTOUR_STEPS; step++)
        points[n++] = st_ray_at (&self->rays[edge][step], line);

  st_path_polygon (cr, points, n);
}
