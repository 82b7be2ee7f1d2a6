/* High ground: terraces between hachured slopes or faces of rock, lit from the upper left. */

#include "st-contour.h"
#include "st-painters.h"

#include <math.h>

#define N_RAYS (ST_CONTOUR_STEPS + 1)

/* The most from the middle of a facet, and of the slope along an edge, to its furthest corner. */
#define FACET_RADIUS 0.27
#define SIDE_RADIUS 0.55

/* Every kind of high ground has the same lines, so that any two meet. */
typedef enum
{
  LINE_SHADOW,
  LINE_FOOT,
  LINE_SHOULDER,
  LINE_BENCH,
  LINE_CREST,
  N_LINES,
} Line;

static const StLevelLine lines[N_LINES] = {
  [LINE_SHADOW] = { .inset = 0.015, .lift = -0.026, .jitter = 0.022 },
  [LINE_FOOT] = { .inset = 0.026, .jitter = 0.022 },
  [LINE_SHOULDER] = { .inset = 0.15, .lift = 0.026, .jitter = 0.034, .phase = 0.3 },
  [LINE_BENCH] = { .inset = 0.215, .lift = 0.03, .jitter = 0.038, .phase = 0.5 },
  [LINE_CREST] = { .inset = 0.305, .lift = 0.048, .jitter = 0.042, .phase = 0.7 },
};

typedef struct
{
  const StSite *site;
  StContour contour;
  StPoint points[ST_N_EDGES][N_LINES][N_RAYS];
} Hill;

/* The ground between two lines, along some edges of a hill. */
typedef struct
{
  StEdges edges;
  Line lower;
  Line upper;
  StColor lit;
  StColor shaded;
  StColor ink;
  double weight; /* of its hachures, from 0 to 1 */
} Slope;

static void
hill_init (Hill *hill, const StSite *site)
{
  hill->site = site;
  st_contour_init (&hill->contour, site->hex, site->joined);
  for (int edge = 0; edge < ST_N_EDGES; edge++)
    for (int line = 0; line < N_LINES && !st_edges_hold (site->joined, edge); line++)
      for (int i = 0; i < N_RAYS; i++)
        hill->points[edge][line][i] = st_ray_at (&hill->contour.rays[edge][i], &lines[line]);
}

/* From 0 where a slope faces the light to 1 where it faces away. */
static double
get_shade (const Hill *hill, int edge, int step)
{
  const StRay *rays = &hill->contour.rays[edge][step];

  return 0.5 - (rays[0].inward.x + rays[1].inward.x) * 0.16 - (rays[0].inward.y + rays[1].inward.y) * 0.19;
}

/* Returns the point that is @along steps from the start of @edge, and the share @up of the way up @slope. */
static StPoint
get_slope_point (const Hill *hill, const Slope *slope, int edge, double along, double up)
{
  int step = CLAMP ((int) along, 0, ST_CONTOUR_STEPS - 1);
  const StPoint *lower = &hill->points[edge][slope->lower][step];
  const StPoint *upper = &hill->points[edge][slope->upper][step];

  return st_point_between (st_point_between (lower[0], lower[1], along - step),
                           st_point_between (upper[0], upper[1], along - step), up);
}

/* A facet laps over the next, which then covers the lap, so that no seam shows between them. */
static void
add_facet (cairo_t *cr, const Hill *hill, const Slope *slope, int edge, int step)
{
  const double alongs[] = { step, step + 1, step + 1.3 };
  StPoint corners[2 * G_N_ELEMENTS (alongs)];

  for (guint i = 0; i < G_N_ELEMENTS (alongs); i++)
    {
      corners[i] = get_slope_point (hill, slope, edge, alongs[i], 0);
      corners[G_N_ELEMENTS (corners) - 1 - i] = get_slope_point (hill, slope, edge, alongs[i], 1);
    }
  st_path_polygon (cr, corners, G_N_ELEMENTS (corners));
}

static void
add_line (cairo_t *cr, const Hill *hill, StEdges edges, Line line)
{
  for (int edge = 0; edge < ST_N_EDGES; edge++)
    if (st_edges_hold (edges, edge))
      st_path_polyline (cr, hill->points[edge][line], N_RAYS);
}

static void
shade_slope (const StScene *scene, const Hill *hill, const Slope *slope, int edge, StWhim *roughness)
{
  for (int step = 0; step < ST_CONTOUR_STEPS; step++)
    {
      double shade = get_shade (hill, edge, step);

      if (roughness != NULL)
        shade = 0.75 * shade + st_whim_between (roughness, 0, 0.2) + (step % 2 == 0 ? 0.12 : -0.16);
      if (!st_scene_shows (scene, get_slope_point (hill, slope, edge, step + 0.65, 0.5), FACET_RADIUS))
        continue;
      add_facet (scene->cr, hill, slope, edge, step);
      st_scene_fill (scene, st_color_mix (slope->lit, slope->shaded, CLAMP (shade, 0, 1)), 1);
    }
}

static void
paint_hachures (const StScene *scene, const Hill *hill, const Slope *slope, int edge, StWhim whim)
{
  const StPoint *crest = hill->points[edge][slope->upper];
  double owed = 0.5;

  for (int step = 0; step < ST_CONTOUR_STEPS; step++)
    {
      /* They keep their spacing on the crest, which is shorter round a cape than in a bay. */
      double spacing =
          MAX (0.044, 3 * scene->pixel)
          / (hypot (crest[step + 1].x - crest[step].x, crest[step + 1].y - crest[step].y) + 0.012);
      double half_width = spacing * (0.13 + 0.17 * get_shade (hill, edge, step));

      while (owed * spacing < 1)
        {
          double along = step + owed * spacing;
          const StPoint corners[] = {
            get_slope_point (hill, slope, edge, along - half_width, 1),
            get_slope_point (hill, slope, edge, along + half_width, 1),
            get_slope_point (hill, slope, edge, along, st_whim_between (&whim, 0.02, 0.36)),
          };

          st_path_polygon (scene->cr, corners, G_N_ELEMENTS (corners));
          owed += 1;
        }
      owed -= 1 / spacing;
    }
  st_scene_fill (scene, slope->ink,
                 slope->weight * (0.6 + 0.4 * get_shade (hill, edge, ST_CONTOUR_STEPS / 2)));
}

static void
paint_earth (const StScene *scene, const Hill *hill, const Slope *slope)
{
  for (int edge = 0; edge < ST_N_EDGES; edge++)
    if (st_edges_hold (slope->edges, edge)
        && st_scene_shows (scene, get_slope_point (hill, slope, edge, ST_CONTOUR_STEPS / 2.0, 0.5),
                           SIDE_RADIUS))
      {
        shade_slope (scene, hill, slope, edge, NULL);
        paint_hachures (scene, hill, slope, edge, st_whim_at (hill->site->hex, ST_WHIM_RELIEF));
      }
  add_line (scene->cr, hill, slope->edges, slope->upper);
  st_scene_stroke (scene, slope->ink, 0.8 * slope->weight, 0.011);
}

static void
add_cracks (cairo_t *cr, const Hill *hill, const Slope *slope, int edge, StWhim *whim)
{
  for (int step = 0; step < ST_CONTOUR_STEPS; step++)
    {
      double kink = step + st_whim_between (whim, -0.3, 0.3);
      double end = step % 2 == 0 ? 0 : st_whim_between (whim, 0.15, 0.4);
      const StPoint crack[] = {
        get_slope_point (hill, slope, edge, step, 1),
        get_slope_point (hill, slope, edge, kink, 0.55),
        get_slope_point (hill, slope, edge, step, end),
      };

      st_path_polyline (cr, crack, G_N_ELEMENTS (crack));
    }
}

static void
paint_rock (const StScene *scene, const Hill *hill, const Slope *slope, StWhim *whim)
{
  static const StSprite boulder = { "landscape/boulder", { 0xb9ae9a, 0x4f463b } };

  for (int edge = 0; edge < ST_N_EDGES; edge++)
    if (st_edges_hold (slope->edges, edge))
      {
        shade_slope (scene, hill, slope, edge, whim);
        add_cracks (scene->cr, hill, slope, edge, whim);
        st_scene_stroke (scene, slope->ink, 0.75, 0.009);
      }
  add_line (scene->cr, hill, slope->edges, slope->upper);
  st_scene_stroke (scene, slope->ink, 1, 0.02);

  for (int edge = 0; edge < ST_N_EDGES; edge++)
    for (int step = 0; step < ST_CONTOUR_STEPS && st_edges_hold (slope->edges, edge); step++)
      {
        StPoint at = get_slope_point (hill, slope, edge, step + st_whim_between (whim, 0, 1), 0.02);

        st_scene_stamp (scene, &boulder, st_whim_nudge (whim, at, 0.012));
      }
}

/* Away from any shore, rock faces the bottom of the map, where a face prints its sea. */
static StEdges
get_rock_edges (const StSite *site)
{
  const StEdges bottom = ST_EDGE_BIT (ST_EDGE_SW) | ST_EDGE_BIT (ST_EDGE_SE);
  StEdges free = ST_ALL_EDGES & ~site->joined;

  if (site->look->rock.n == 0)
    return 0;
  if (site->look->rock_faces == ST_ROCK_ALL_ROUND)
    return free;
  return free & (site->seaward != 0 ? site->seaward : bottom);
}

static void
paint_slopes (const StScene *scene, const Hill *hill)
{
  const StLook *look = hill->site->look;
  const StColor *earth = look->slope.at;
  const StColor *stone = look->rock.at;
  StWhim whim = st_whim_at (hill->site->hex, ST_WHIM_RELIEF);
  StEdges rock = get_rock_edges (hill->site);
  StEdges soft = ST_ALL_EDGES & ~hill->site->joined & ~rock;
  Slope lower = { soft, LINE_FOOT, LINE_SHOULDER, earth[0], earth[1], earth[2], 0.8 };
  Slope upper = { soft,
                  LINE_BENCH,
                  LINE_CREST,
                  st_color_mix (earth[0], look->terraces.at[1], 0.6),
                  st_color_mix (earth[1], look->terraces.at[0], 0.4),
                  earth[2],
                  0.55 };
  Slope face = { rock, LINE_FOOT, LINE_CREST, stone[0], stone[1], stone[2], 1 };

  if (look->rock_faces == ST_ROCK_SEAWARD_FOOT)
    {
      face.upper = LINE_BENCH;
      upper.edges |= rock;
    }
  if (look->steep)
    {
      lower.upper = LINE_CREST;
      lower.weight = 1;
      upper.edges &= ~soft;
    }
  paint_earth (scene, hill, &lower);
  paint_earth (scene, hill, &upper);
  paint_rock (scene, hill, &face, &whim);
}

static void
paint_shadow (const StScene *scene, const Hill *hill)
{
  for (int edge = 0; edge < ST_N_EDGES; edge++)
    {
      StPoint outline[2 * N_RAYS];

      if (st_edges_hold (hill->site->joined, edge))
        continue;
      for (int i = 0; i < N_RAYS; i++)
        {
          outline[i] = st_point_offset (hill->points[edge][LINE_SHADOW][i], 0.016, 0, 1);
          outline[2 * N_RAYS - 1 - i] = st_point_offset (hill->points[edge][LINE_FOOT][i], -0.005, -0.005, 1);
        }
      st_path_polygon (scene->cr, outline, G_N_ELEMENTS (outline));
    }
  st_scene_fill (scene, hill->site->look->slope.at[2], 0.2);
}

static void
paint_bench (const StScene *scene, const Hill *hill)
{
  st_contour_path (&hill->contour, scene->cr, &lines[LINE_FOOT]);
  st_scene_fill (scene, hill->site->look->terraces.at[0], 1);
}

static void
paint_top (const StScene *scene, const Hill *hill)
{
  st_contour_path (&hill->contour, scene->cr, &lines[LINE_CREST]);
  st_scene_fill (scene, hill->site->look->terraces.at[1], 1);
}

void
st_paint_relief (const StScene *scene)
{
  static void (*const passes[]) (const StScene *, const Hill *) = { paint_shadow, paint_bench, paint_top,
                                                                    paint_slopes };
  g_autoptr (GArray) hills = g_array_new (FALSE, FALSE, sizeof (Hill));

  for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
    if (site->look != NULL && site->look->slope.n > 0)
      {
        g_array_set_size (hills, hills->len + 1);
        hill_init (&g_array_index (hills, Hill, hills->len - 1), site);
      }

  for (guint pass = 0; pass < G_N_ELEMENTS (passes); pass++)
    for (guint i = 0; i < hills->len; i++)
      passes[pass](scene, &g_array_index (hills, Hill, i));
}
