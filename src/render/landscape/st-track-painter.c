/* Rivers, roads and rails: ribbons that cross each edge at its middle, square to it. */

#include "st-painters.h"

#include <math.h>

#define STEPS 16
#define MAX_COURSES 9
#define STUB_LENGTH 0.2
#define LOOSE_END 0.24

/* Each stripe laps this much further over the edge than the one beneath, so that no seam shows. */
#define LAP 0.004

/* One unbranched line from an edge, to another or to a dead end. */
typedef struct
{
  StPoint points[STEPS + 1];
  StPoint normals[STEPS + 1];
  double length;
  gboolean dead_end;
  gboolean rounded[2]; /* whether it stops short of the edge, at its start and at its end */
} Course;

typedef struct
{
  const StLook *look;
  gboolean banks; /* whether to draw the translucent stripes, which suit open ground alone */
  double pool;    /* the extra radius at a dead end, or less than 0 for a square end */
  StEdges loose;
  guint n_courses;
  Course courses[MAX_COURSES];
} Network;

static StPoint
get_bezier_point (const StPoint controls[4], double t)
{
  StPoint middle = st_point_between (controls[1], controls[2], t);

  return st_point_between (st_point_between (st_point_between (controls[0], controls[1], t), middle, t),
                           st_point_between (middle, st_point_between (controls[2], controls[3], t), t), t);
}

static StPoint
get_normal (StPoint from, StPoint to)
{
  double length = hypot (to.x - from.x, to.y - from.y);

  return st_point ((to.y - from.y) / length, (from.x - to.x) / length);
}

static void
find_normals (Course *course, const StPoint controls[4])
{
  course->normals[0] = get_normal (controls[0], controls[1]);
  course->normals[STEPS] = get_normal (controls[2], controls[3]);
  for (int i = 1; i < STEPS; i++)
    course->normals[i] = get_normal (course->points[i - 1], course->points[i + 1]);
}

static Course *
add_course (Network *network, const StPoint controls[4], double sway)
{
  Course *course = &network->courses[network->n_courses++];

  for (int i = 0; i <= STEPS; i++)
    course->points[i] = get_bezier_point (controls, (double) i / STEPS);
  find_normals (course, controls);

  course->length = 0;
  course->dead_end = course->rounded[0] = course->rounded[1] = FALSE;
  for (int i = 1; i <= STEPS; i++)
    {
      StPoint *point = &course->points[i];

      *point = st_point_along (*point, course->normals[i], sway * pow (sin (G_PI * i / STEPS), 2));
      course->length += hypot (point[0].x - point[-1].x, point[0].y - point[-1].y);
    }
  find_normals (course, controls);
  return course;
}

/* Returns the point at the share @along of a course, and @aside from its middle. */
static StPoint
get_course_point (const Course *course, double along, double aside)
{
  int step = CLAMP ((int) (along * STEPS), 0, STEPS - 1);
  double share = along * STEPS - step;

  return st_point_along (st_point_between (course->points[step], course->points[step + 1], share),
                         st_point_between (course->normals[step], course->normals[step + 1], share), aside);
}

/* Leaves room for a round end within the hex, where a river would otherwise be cut off at the edge. */
static void
stop_short (Course *course, gboolean at_start, gboolean at_end)
{
  const Course whole = *course;
  double from = at_start ? LOOSE_END / whole.length : 0;
  double to = at_end ? 1 - LOOSE_END / whole.length : 1;

  for (int i = 0; i <= STEPS; i++)
    {
      double along = from + (to - from) * i / STEPS;
      StPoint aside = get_course_point (&whole, along, 1);

      course->points[i] = get_course_point (&whole, along, 0);
      course->normals[i] = st_point_along (aside, course->points[i], -1);
    }
  course->rounded[0] = at_start;
  course->rounded[1] = at_end;
}

static void
add_crossing (Network *network, StPoint center, int from, int turn, StWhim *whim)
{
  /* By the edges between the ends: handles that make an arc of a circle, and how much it may meander. */
  static const double handles[] = { 0, 0.222, 0.31, 0.333 };
  static const double freedom[] = { 0, 0, 0.5, 1 };
  StPoint in = st_edge_normal (from);
  StPoint out = st_edge_normal ((from + turn) % ST_N_EDGES);
  const StPoint controls[] = {
    st_point_along (center, in, 0.5),
    st_point_along (center, in, 0.5 - handles[turn]),
    st_point_along (center, out, 0.5 - handles[turn]),
    st_point_along (center, out, 0.5),
  };
  double sway = network->look->meander * freedom[turn] * st_whim_between (whim, -1, 1);

  stop_short (add_course (network, controls, sway), st_edges_hold (network->loose, from),
              st_edges_hold (network->loose, from + turn));
}

static Course *
add_dead_end (Network *network, StPoint start, StPoint direction, double length)
{
  const StPoint controls[] = {
    start,
    st_point_along (start, direction, length / 3),
    st_point_along (start, direction, length * 2 / 3),
    st_point_along (start, direction, length),
  };
  Course *course = add_course (network, controls, 0);

  course->dead_end = TRUE;
  return course;
}

/* Opposite edges are joined first. Each that is left over joins the others by the gentlest bend there is. */
static void
add_crossings (Network *network, StPoint center, StEdges edges, StWhim *whim)
{
  StEdges waiting = edges;

  for (int turn = 3; turn >= 1; turn--)
    {
      StEdges served = 0;

      for (int from = 0; from < (turn == 3 ? 3 : ST_N_EDGES); from++)
        {
          StEdges ends = ST_EDGE_BIT (from) | ST_EDGE_BIT ((from + turn) % ST_N_EDGES);

          if ((edges & ends) == ends && (waiting & ends) != 0)
            {
              add_crossing (network, center, from, turn, whim);
              served |= ends;
            }
        }
      waiting &= ~served;
    }
}

static void
network_init (Network *network, const StSite *site, const StWay *way)
{
  StPoint center = st_land_center (site->hex);
  StWhim whim = st_whim_at (site->hex, ST_WHIM_TRACK);
  gboolean single = (way->edges & (way->edges - 1)) == 0;

  network->look = way->look;
  network->banks = site->open;
  network->pool = way->stubs || way->look->rails.n > 0 ? -1 : way->look->pool;
  network->loose = way->loose;
  network->n_courses = 0;

  /* A track with no edges is a short length that leads nowhere, or a pond. */
  if (way->edges == 0)
    for (int side = -1; side <= 1; side += 2)
      add_dead_end (network, center, st_point (side, 0), way->look->pool > 0 ? 0.05 : 0.25);
  else if (!single && !way->stubs)
    add_crossings (network, center, way->edges, &whim);
  else
    for (int edge = 0; edge < ST_N_EDGES; edge++)
      if (st_edges_hold (way->edges, edge))
        stop_short (add_dead_end (network, st_point_along (center, st_edge_normal (edge), 0.5),
                                  st_edge_normal (st_edge_opposite (edge)), way->stubs ? STUB_LENGTH : 0.52),
                    st_edges_hold (way->loose, edge), FALSE);
}

static void
add_parallel (cairo_t *cr, const Course *course, double from, double to, double aside)
{
  int steps = CLAMP ((int) ceil ((to - from) * STEPS), 1, STEPS);
  StPoint points[STEPS + 1];

  for (int i = 0; i <= steps; i++)
    points[i] = get_course_point (course, from + (to - from) * i / steps, aside);
  st_path_polyline (cr, points, steps + 1);
}

/* The raggedness of a bank depends on its place alone, so it carries on into the next hex. */
static StPoint
get_bank (const Network *network, const StStripe *stripe, StPoint from, StPoint outward, double extra)
{
  gboolean soft = stripe->opacity < 1;
  double ragged = network->look->ragged * MIN (1, stripe->size / 0.35) * (soft ? 1.8 : 1);
  double swell = st_swell (st_point_along (from, outward, 0.3 + extra), soft ? 1 : 0);

  return st_point_along (from, outward, stripe->size / 2 + extra + ragged * swell);
}

static void
add_ribbon (cairo_t *cr, const Network *network, const Course *course, const StStripe *stripe, double lap)
{
  StPoint outline[2 * (STEPS + 1)];

  for (int i = 0; i <= STEPS; i++)
    {
      StPoint normal = course->normals[i];
      StPoint forward = st_point (-normal.y, normal.x);
      StPoint point = st_point_along (course->points[i], forward, lap * ((i == STEPS) - (i == 0)));

      outline[i] = get_bank (network, stripe, point, normal, 0);
      outline[2 * STEPS + 1 - i] = get_bank (network, stripe, point, st_point (-normal.x, -normal.y), 0);
    }
  st_path_polygon (cr, outline, G_N_ELEMENTS (outline));
}

static void
add_pool (cairo_t *cr, const Network *network, StPoint center, const StStripe *stripe, double extra)
{
  StPoint outline[2 * STEPS];

  /* Clockwise like a ribbon, so that where they overlap is filled once. */
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    outline[i] = get_bank (network, stripe, center, st_heading (-180.0 * i / STEPS), extra);
  st_path_polygon (cr, outline, G_N_ELEMENTS (outline));
}

static void
paint_stripes (const StScene *scene, const Network *network)
{
  for (guint i = 0; i < network->look->track.n; i++)
    {
      const StStripe *stripe = &network->look->track.at[i];

      if (stripe->opacity < 1 && !network->banks)
        continue;
      for (const Course *course = network->courses; course < network->courses + network->n_courses; course++)
        {
          add_ribbon (scene->cr, network, course, stripe, stripe->opacity < 1 ? 0 : LAP * (i + 1));
          if (course->dead_end && network->pool >= 0)
            add_pool (scene->cr, network, course->points[STEPS], stripe, network->pool);
          for (int end = 0; end < 2; end++)
            if (course->rounded[end])
              add_pool (scene->cr, network, course->points[end * STEPS], stripe, 0);
        }
      st_scene_fill (scene, stripe->color, stripe->opacity);
    }
}

static void
paint_ripples (const StScene *scene, const Network *network, StWhim *whim)
{
  const StSprite wavelet = { "landscape/wavelet", { network->look->ripples.at[0], ST_COLOR_WHITE } };
  const Course *course = &network->courses[0];
  double along = course->dead_end ? 1 : st_whim_between (whim, 0.3, 0.7);

  st_scene_stamp (scene, &wavelet, st_whim_nudge (whim, get_course_point (course, along, 0), 0.02));
  for (int side = -1; side <= 1; side += 2)
    {
      double from = st_whim_between (whim, 0.05, 0.6);

      add_parallel (scene->cr, course, from, from + 0.3, side * st_whim_between (whim, 0.085, 0.115));
    }
  st_scene_stroke (scene, network->look->ripples.at[0], 0.5, 0.011);
}

static void
paint_ruts (const StScene *scene, const Network *network, StWhim *whim)
{
  for (const Course *course = network->courses; course < network->courses + network->n_courses; course++)
    {
      int dashes = MAX (1, (int) lround (course->length * 5));

      for (int i = 0; i < 2 * dashes; i++)
        {
          int dash = i / 2;

          add_parallel (scene->cr, course, (dash + st_whim_between (whim, 0.05, 0.25)) / dashes,
                        (dash + st_whim_between (whim, 0.7, 0.95)) / dashes, i % 2 == 0 ? 0.028 : -0.028);
        }
    }
  st_scene_stroke (scene, network->look->ruts.at[0], 0.7, 0.009);
}

static void
add_crossbar (cairo_t *cr, const Course *course, double along, double half_length)
{
  const StPoint ends[] = { get_course_point (course, along, -half_length),
                           get_course_point (course, along, half_length) };

  st_path_polyline (cr, ends, G_N_ELEMENTS (ends));
}

static void
paint_rails (const StScene *scene, const Network *network)
{
  const Course *end = network->courses + network->n_courses;

  for (const Course *course = network->courses; course < end; course++)
    {
      int sleepers = MAX (1, (int) lround (course->length * 12));

      for (int i = 0; i < sleepers; i++)
        add_crossbar (scene->cr, course, (i + 0.5) / sleepers, 0.095);
    }
  st_scene_stroke (scene, network->look->rails.at[1], 1, 0.032);

  for (const Course *course = network->courses; course < end; course++)
    {
      add_parallel (scene->cr, course, -LAP, 1 + LAP, 0.05);
      add_parallel (scene->cr, course, -LAP, 1 + LAP, -0.05);
      if (course->dead_end)
        add_crossbar (scene->cr, course, 1, 0.11);
    }
  st_scene_stroke (scene, network->look->rails.at[0], 1, 0.02);
}

/* Water lies under roads, and rails over them. */
static int
get_rank (const StLook *look)
{
  if (look->rails.n > 0)
    return 2;
  return look->ruts.n > 0 ? 1 : 0;
}

static void
paint_way (const StScene *scene, const StSite *site, const StWay *way)
{
  StWhim whim = st_whim_at (site->hex, ST_WHIM_MARKS);
  Network network;

  network_init (&network, site, way);
  paint_stripes (scene, &network);
  if (way->look->ripples.n > 0 && network.n_courses > 0)
    paint_ripples (scene, &network, &whim);
  if (way->look->ruts.n > 0)
    paint_ruts (scene, &network, &whim);
  if (way->look->rails.n > 0)
    paint_rails (scene, &network);
}

void
st_paint_tracks (const StScene *scene)
{
  for (int rank = 0; rank <= 2; rank++)
    for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
      for (const StWay *way = site->ways; way < site->ways + ST_SITE_MAX_WAYS; way++)
        if (way->look != NULL && get_rank (way->look) == rank)
          paint_way (scene, site, way);
}
