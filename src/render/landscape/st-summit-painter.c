/* The higher terraces of a mass of hills. They rise over every corner that three hills share: each hex widens
 * the hull of its own such corners into a knoll, and the knolls run together. */

#include "st-painters.h"

#include <math.h>

#define ARC_STEP 15
#define RAY_SPACING 0.048
#define MAX_RAYS 128

typedef struct
{
  guint n;
  StPoint corners[ST_N_EDGES]; /* counter-clockwise */
} Hull;

typedef struct
{
  const StLook *look;
  guint n_corners;
  guint n_rays;
  StPoint roots[MAX_RAYS];
  StPoint outward[MAX_RAYS];
} Knoll;

typedef struct
{
  guint color; /* its place among the terraces of a look */
  guint fewest_corners;
  double foot;
  double foot_lift;
  double crest;
  double crest_lift;
} Terrace;

/* Every knoll is bent by the same swell, so they still run together smoothly. */
static void
add_ray (Knoll *knoll, StPoint root, double degrees)
{
  StPoint outward = st_heading (degrees);
  StPoint rim = st_point_along (root, outward, 0.15);

  g_assert (knoll->n_rays < MAX_RAYS);
  knoll->outward[knoll->n_rays] = outward;
  knoll->roots[knoll->n_rays++] = st_point_offset (root, st_swell (rim, 2), st_swell (rim, 3), 0.045);
}

/* Returns the heading of the outward normal of a side, which on this grid is a multiple of 30 degrees. */
static int
get_bearing (const Hull *hull, guint side)
{
  StPoint from = hull->corners[side % hull->n];
  StPoint to = hull->corners[(side + 1) % hull->n];

  return 30 * (int) lround (atan2 (from.y - to.y, to.x - from.x) * 6 / G_PI) - 90;
}

static void
add_knoll (GArray *knolls, const StLook *look, const Hull *hull)
{
  Knoll knoll = { .look = look, .n_corners = hull->n };

  for (guint i = 0; i < hull->n; i++)
    {
      StPoint from = hull->corners[i];
      StPoint to = hull->corners[(i + 1) % hull->n];
      int steps = (int) lround (hypot (to.x - from.x, to.y - from.y) / RAY_SPACING);
      int bearing = get_bearing (hull, i);
      int turn = hull->n == 1 ? 360 : (bearing - get_bearing (hull, i + hull->n - 1) + 720) % 360;

      for (int back = turn; back > 0; back -= ARC_STEP)
        add_ray (&knoll, from, bearing - back);
      for (int step = 0; step < steps; step++)
        add_ray (&knoll, st_point_between (from, to, (double) step / steps), bearing);
    }
  g_array_append_val (knolls, knoll);
}

static Hull
get_hull (StHex hex, int first_corner, guint n_corners)
{
  Hull hull = { .n = n_corners };

  for (guint i = 0; i < n_corners; i++)
    hull.corners[i] = st_land_corner (hex, first_corner + (int) i);
  return hull;
}

static void
add_knolls (GArray *knolls, const StSite *site)
{
  StEdges inland = st_site_get_inland_corners (site);

  for (int first = 0; first < ST_N_EDGES; first++)
    {
      guint n = 0;
      Hull hull;

      if (inland == ST_ALL_EDGES ? first > 0 : st_edges_hold (inland, first - 1))
        continue;
      while (n < ST_N_EDGES && st_edges_hold (inland, first + (int) n))
        n++;

      /* The hull of four corners would spill down the one free slope, so it is taken as two of three. */
      for (int part = 0; part < (n == 4 ? 2 : n > 0); part++)
        {
          hull = get_hull (site->hex, first + part, n == 4 ? 3 : n);
          add_knoll (knolls, site->look, &hull);
        }
    }
}

static StPoint
get_point (const Knoll *knoll, guint ray, double radius, double lift)
{
  return st_point_offset (st_point_along (knoll->roots[ray], knoll->outward[ray], radius), 0, -lift, 1);
}

static void
fill_within (const StScene *scene, const Knoll *knoll, double radius, double lift, StColor color)
{
  StPoint outline[MAX_RAYS];

  for (guint i = 0; i < knoll->n_rays; i++)
    outline[i] = get_point (knoll, i, radius, lift);
  st_path_polygon (scene->cr, outline, knoll->n_rays);
  st_scene_fill (scene, color, 1);
}

static StColor
darken (const Knoll *knoll, const Terrace *terrace, double amount)
{
  return st_color_mix (knoll->look->terraces.at[terrace->color - 1], knoll->look->slope.at[1], amount);
}

static void
paint_slope (const StScene *scene, const Knoll *knoll, const Terrace *terrace)
{
  fill_within (scene, knoll, terrace->foot, terrace->foot_lift, darken (knoll, terrace, 0.2));
}

/* Neighbours draw some of the same hachures, so they are opaque. */
static void
paint_lip (const StScene *scene, const Knoll *knoll, const Terrace *terrace)
{
  StPoint outline[4 * MAX_RAYS];
  guint n = 0;

  for (guint i = 0; i < knoll->n_rays; i++)
    {
      StPoint lip =
          get_point (knoll, i, terrace->crest + MAX (0.009, 0.5 * scene->pixel), terrace->crest_lift);
      StPoint along = st_point (knoll->outward[i].y, -knoll->outward[i].x);

      outline[n++] = st_point_along (lip, along, -0.005);
      outline[n++] = st_point_between (lip, get_point (knoll, i, terrace->foot, terrace->foot_lift), 0.8);
      outline[n++] = st_point_along (lip, along, 0.005);
    }
  st_path_polygon (scene->cr, outline, n);
  st_scene_fill (scene, darken (knoll, terrace, 0.62), 1);
}

static void
paint_top (const StScene *scene, const Knoll *knoll, const Terrace *terrace)
{
  fill_within (scene, knoll, terrace->crest, terrace->crest_lift, knoll->look->terraces.at[terrace->color]);
}

void
st_paint_summits (const StScene *scene)
{
  static const Terrace terraces[] = { { 2, 1, 0.255, 0.045, 0.195, 0.068 },
                                      { 3, 3, 0.115, 0.075, 0.065, 0.093 } };
  static void (*const coats[]) (const StScene *, const Knoll *, const Terrace *) = { paint_slope, paint_lip,
                                                                                     paint_top };
  g_autoptr (GArray) knolls = g_array_new (FALSE, FALSE, sizeof (Knoll));

  for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
    if (site->look != NULL && site->look->slope.n > 0 && site->look->terraces.n > 2)
      add_knolls (knolls, site);

  for (const Terrace *terrace = terraces; terrace < terraces + G_N_ELEMENTS (terraces); terrace++)
    for (guint coat = 0; coat < G_N_ELEMENTS (coats); coat++)
      for (guint i = 0; i < knolls->len; i++)
        if (g_array_index (knolls, Knoll, i).n_corners >= terrace->fewest_corners)
          coats[coat](scene, &g_array_index (knolls, Knoll, i), terrace);
}
