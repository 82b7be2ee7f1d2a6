/* Standing water. A lake is a blob; the sea of a coast and the reservoir of a dam are the part of such a
 * blob that lies beyond a line. */

#include "st-contour.h"
#include "st-ways.h"

#include <math.h>

/* The inset of a layer that lies just on the line of a coast. Those outside it spread up the sand. */
#define WATERLINE 0.07
#define STRAND_SPREAD 2.6

/* The edge of a printed sea is pale, so layers further in than this do not run on into it. */
#define SHALLOWS 0.1

/* From the middle of a hex to the middle of a dam's wall, which bows toward the water. */
#define WALL_BOW 0.07

#define MAX_SHORELINES (ST_N_EDGES / 2)

/* A line with the sea on its right, round the @n_corners that follow the edge @from. */
typedef struct
{
  StCourse course;
  int from;
  int n_corners;
} Shoreline;

static guint
list_shorelines (const StSite *site, Shoreline *lines)
{
  guint n = 0;

  for (int edge = 0; edge < ST_N_EDGES; edge++)
    if (!st_edges_hold (site->shore.corners, edge) && st_edges_hold (site->shore.corners, edge + 1))
      {
        Shoreline *line = &lines[n++];

        line->from = edge;
        line->n_corners = 1;
        while (st_edges_hold (site->shore.corners, edge + 1 + line->n_corners))
          line->n_corners++;
        st_course_init (&line->course, st_land_center (site->hex), edge, line->n_corners, 0);
      }
  return n;
}

/* The swell depends on place alone, so the line carries on into the next hex. */
static StPoint
get_shore_point (const Shoreline *line, double along, double seaward)
{
  StPoint on_line = st_course_get_point (&line->course, along, 0);

  return st_course_get_point (&line->course, along, -seaward - 0.035 * st_swell (on_line, 2 * seaward));
}

static void
add_sea (cairo_t *cr, StHex hex, const Shoreline *line, double seaward)
{
  StPoint outline[ST_COURSE_STEPS + 3 + ST_N_EDGES];
  guint n = 0;

  outline[n++] = st_point_along (get_shore_point (line, 0, seaward), st_edge_normal (line->from), 0.1);
  for (int i = 0; i <= ST_COURSE_STEPS; i++)
    outline[n++] = get_shore_point (line, (double) i / ST_COURSE_STEPS, seaward);
  outline[n++] = st_point_along (get_shore_point (line, 1, seaward),
                                 st_edge_normal ((line->from + line->n_corners) % ST_N_EDGES), 0.1);
  for (int corner = line->from + line->n_corners; corner > line->from; corner--)
    outline[n++] = st_point_between (st_land_center (hex), st_land_corner (hex, corner), 1.2);
  st_path_polygon (cr, outline, n);
}

/* Returns the middle one of the three edges that a dam holds back. */
static int
get_dam_heading (const StSite *site)
{
  StEdges sides = st_corners_get_sides (site->shore.corners);

  return g_bit_nth_lsf (sides & st_edges_rotate (sides, 1) & st_edges_rotate (sides, -1), -1);
}

static void
add_reservoir (cairo_t *cr, const StSite *site)
{
  /* Along the wall and toward the water. */
  static const StPoint shape[] = { { -0.68, -0.09 }, { -0.3, 0.03 }, { 0, WALL_BOW }, { 0.3, 0.03 },
                                   { 0.68, -0.09 },  { 0.4, 0.6 },   { -0.4, 0.6 } };
  int degrees = 60 * get_dam_heading (site);
  StPoint outline[G_N_ELEMENTS (shape)];

  for (guint i = 0; i < G_N_ELEMENTS (shape); i++)
    outline[i] =
        st_point_along (st_point_along (st_land_center (site->hex), st_heading (degrees + 90), shape[i].x),
                        st_heading (degrees), shape[i].y);
  st_path_polygon (cr, outline, G_N_ELEMENTS (outline));
}

static void
add_basin (cairo_t *cr, const StSite *site, double inset)
{
  StLevelLine line = st_blob_line (inset);
  StContour contour;

  st_contour_init (&contour, site->hex, site->shore.open & ~(inset > SHALLOWS ? site->shallows : 0));
  st_contour_path (&contour, cr, &line);
}

static void
add_wet_part (cairo_t *cr, const StSite *site, double inset)
{
  Shoreline lines[MAX_SHORELINES];
  guint n_lines = site->shore.sort == ST_SHORE_COAST ? list_shorelines (site, lines) : 0;

  for (guint i = 0; i < n_lines; i++)
    add_sea (cr, site->hex, &lines[i], (inset - WATERLINE) * (inset < WATERLINE ? STRAND_SPREAD : 1));
  if (site->shore.sort == ST_SHORE_DAM)
    add_reservoir (cr, site);
}

void
st_paint_water (const StScene *scene, const StSite *site, guint layer)
{
  const StStripe *stripe;
  StColor color;

  if (site->shore.sort == ST_SHORE_NONE || layer >= site->look->water.n)
    return;
  stripe = &site->look->water.at[layer];
  if (stripe->opacity < 1 && !site->open)
    return;

  /* Neighbours overlap, so a translucent layer is mixed with the ground beforehand. */
  color = st_color_mix (scene->land->ground->ground.at[0], stripe->color, stripe->opacity);
  cairo_save (scene->cr);
  add_basin (scene->cr, site, stripe->size);
  if (site->shore.corners != ST_ALL_EDGES)
    {
      cairo_clip (scene->cr);
      add_wet_part (scene->cr, site, stripe->size);
    }
  st_scene_fill (scene, color, 1);
  cairo_restore (scene->cr);
}

static void
paint_breakers (const StScene *scene, const StSite *site, StWhim *whim)
{
  enum
  {
    STEPS = 8
  };
  Shoreline lines[MAX_SHORELINES];
  guint n_lines = list_shorelines (site, lines);

  for (guint i = 0; i < 2 * n_lines; i++)
    {
      const Shoreline *line = &lines[i / 2];
      gboolean open = st_edges_hold (site->shore.open, line->from)
                      && st_edges_hold (site->shore.open, line->from + line->n_corners);
      double from = open ? st_whim_between (whim, 0.02, 0.42) : 0.3;
      double length = open ? 0.55 : 0.4;
      double seaward = i % 2 == 0 ? 0.075 : 0.17;
      StPoint outline[2 * (STEPS + 1)];

      for (int step = 0; step <= STEPS; step++)
        {
          double along = from + length * step / STEPS;

          outline[step] = get_shore_point (line, along, seaward);
          outline[2 * STEPS + 1 - step] =
              get_shore_point (line, along, seaward + 0.032 * sin (G_PI * step / STEPS));
        }
      st_path_polygon (scene->cr, outline, G_N_ELEMENTS (outline));
      st_scene_fill (scene, ST_COLOR_WHITE, i % 2 == 0 ? 0.9 : 0.6);
    }
}

static void
paint_wavelets (const StScene *scene, const StSite *site, StWhim *whim)
{
  const StSprite wavelet = { "landscape/wavelet", { site->look->ripples.at[0], ST_COLOR_WHITE } };
  double turn = st_whim_between (whim, 0, 120);

  for (int i = 0; i < 3; i++)
    st_scene_stamp (scene, &wavelet,
                    st_point_along (st_land_center (site->hex), st_heading (turn + 120 * i), 0.21));
}

typedef struct
{
  const StSprite *sprite;
  int heading;
} Wall;

/* The sprite has the water above it. */
static void
paint_turned_wall (StArt *art, cairo_t *cr, gconstpointer data)
{
  const Wall *wall = data;

  cairo_rotate (cr, (90 - 60 * wall->heading) * G_PI / 180);
  st_art_draw_sprite (art, cr, wall->sprite->name, st_point (0, 0), 1, &wall->sprite->tint);
}

static void
paint_wall (const StScene *scene, const StSite *site)
{
  Wall wall = { &site->look->wall.at[0], get_dam_heading (site) };
  g_autofree char *key = g_strdup_printf ("wall %d %x %x %s", wall.heading, wall.sprite->tint.ink,
                                          wall.sprite->tint.paper, wall.sprite->name);

  st_art_stamp (scene->art, scene->cr, key, st_land_center (site->hex), 1,
                st_box_about (st_point (0, 0), 1.3, 1.3), paint_turned_wall, &wall);
}

void
st_paint_water_details (const StScene *scene, const StSite *site)
{
  StWhim whim = st_whim_at (site->hex, ST_WHIM_SURF);

  if (site->shore.sort == ST_SHORE_COAST)
    paint_breakers (scene, site, &whim);
  else if (site->shore.sort == ST_SHORE_LAKE && site->look->ripples.n > 0)
    paint_wavelets (scene, site, &whim);
  else if (site->shore.sort == ST_SHORE_DAM && site->look->wall.n > 0)
    paint_wall (scene, site);
}
