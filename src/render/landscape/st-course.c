#include "st-course.h"

#include <math.h>

#define STUB_LENGTH 0.2
#define INLET_LENGTH 0.3

/* The share of a course over which it changes its width. */
#define EASING 0.45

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
find_normals (StCourse *course, const StPoint controls[4])
{
  course->normals[0] = get_normal (controls[0], controls[1]);
  course->normals[ST_COURSE_STEPS] = get_normal (controls[2], controls[3]);
  for (int i = 1; i < ST_COURSE_STEPS; i++)
    course->normals[i] = get_normal (course->points[i - 1], course->points[i + 1]);
}

static void
follow_curve (StCourse *course, const StPoint controls[4], double sway)
{
  *course = (StCourse){ .length = 0 };
  for (int i = 0; i <= ST_COURSE_STEPS; i++)
    course->points[i] = get_bezier_point (controls, (double) i / ST_COURSE_STEPS);
  find_normals (course, controls);

  for (int i = 1; i <= ST_COURSE_STEPS; i++)
    {
      StPoint *point = &course->points[i];

      *point = st_point_along (*point, course->normals[i], sway * pow (sin (G_PI * i / ST_COURSE_STEPS), 2));
      course->length += hypot (point[0].x - point[-1].x, point[0].y - point[-1].y);
    }
  find_normals (course, controls);
}

void
st_course_init (StCourse *self, StPoint center, int from, int turn, double sway)
{
  /* By the edges between the ends: handles that make an arc of a circle, and how much it may meander. */
  static const double handles[] = { 0, 0.222, 0.31, 0.333, 0.31, 0.222 };
  static const double freedom[] = { 0, 0, 0.5, 1, 0.5, 0 };
  StPoint in = st_edge_normal (from);
  StPoint out = st_edge_normal ((from + turn) % ST_N_EDGES);
  const StPoint controls[] = {
    st_point_along (center, in, 0.5),
    st_point_along (center, in, 0.5 - handles[turn]),
    st_point_along (center, out, 0.5 - handles[turn]),
    st_point_along (center, out, 0.5),
  };

  follow_curve (self, controls, sway * freedom[turn]);
}

StPoint
st_course_get_point (const StCourse *self, double along, double aside)
{
  int step = CLAMP ((int) (along * ST_COURSE_STEPS), 0, ST_COURSE_STEPS - 1);
  double share = along * ST_COURSE_STEPS - step;

  return st_point_along (st_point_between (self->points[step], self->points[step + 1], share),
                         st_point_between (self->normals[step], self->normals[step + 1], share), aside);
}

void
st_course_add_parallel (const StCourse *self, cairo_t *cr, double from, double to, double aside)
{
  int steps = CLAMP ((int) ceil ((to - from) * ST_COURSE_STEPS), 1, ST_COURSE_STEPS);
  StPoint points[ST_COURSE_STEPS + 1];

  for (int i = 0; i <= steps; i++)
    points[i] = st_course_get_point (self, from + (to - from) * i / steps, aside);
  st_path_polyline (cr, points, steps + 1);
}

void
st_course_add_crossbar (const StCourse *self, cairo_t *cr, double along, double half_length)
{
  const StPoint ends[] = { st_course_get_point (self, along, -half_length),
                           st_course_get_point (self, along, half_length) };

  st_path_polyline (cr, ends, G_N_ELEMENTS (ends));
}

static double
get_innermost_width (const StLook *look)
{
  return look->track.at[look->track.n - 1].size;
}

/* Returns how far from the edge a loose end stops, to leave room for its shape within the hex. */
static double
get_end_room (const StLook *look)
{
  if (look->ends == ST_ENDS_ROUND)
    return MIN (0.3, 0.43 * look->track.at[0].size);
  return look->ends == ST_ENDS_TAPERED ? get_innermost_width (look) / 2 : 0.07;
}

static void
stop_short (StCourse *course, double room)
{
  const StCourse whole = *course;
  double share = MIN (0.45, room / whole.length);
  double from = course->ends[0].place == ST_END_SHORT ? share : 0;
  double to = course->ends[1].place == ST_END_SHORT ? 1 - share : 1;

  for (int i = 0; i <= ST_COURSE_STEPS; i++)
    {
      double along = from + (to - from) * i / ST_COURSE_STEPS;
      StPoint aside = st_course_get_point (&whole, along, 1);

      course->points[i] = st_course_get_point (&whole, along, 0);
      course->normals[i] = st_point_along (aside, course->points[i], -1);
    }
  course->length *= to - from;
}

/* The normals stay as they were, so the ribbon is sheared and cannot fold over at a corner. */
static void
add_zigzag (StCourse *course, double height)
{
  static const double wave[] = { 0, 1, 1, 0, -1, -1 };

  for (int i = 2; i < ST_COURSE_STEPS - 2; i++)
    course->points[i] =
        st_point_along (course->points[i], course->normals[i], height * wave[(i - 2) % G_N_ELEMENTS (wave)]);
}

static StCourseEnd
get_end (const StWay *way, int edge)
{
  return (StCourseEnd){ st_edges_hold (way->loose, edge) ? ST_END_SHORT : ST_END_ON_EDGE,
                        way->meets[edge % ST_N_EDGES] };
}

static void
add_crossing (StNetwork *network, int from, int turn, StWhim *whim)
{
  StCourse *course = &network->courses[network->n_courses++];

  st_course_init (course, st_land_center (network->site->hex), from, turn,
                  network->look->meander * st_whim_between (whim, -1, 1));
  course->ends[0] = get_end (network->way, from);
  course->ends[1] = get_end (network->way, from + turn);
  stop_short (course, get_end_room (network->look));
  if (turn > 1)
    add_zigzag (course, network->look->zigzag);
}

static void
add_dead_end (StNetwork *network, StPoint start, StCourseEnd origin, StPoint direction, double length)
{
  const StPoint controls[] = {
    start,
    st_point_along (start, direction, length / 3),
    st_point_along (start, direction, length * 2 / 3),
    st_point_along (start, direction, length),
  };
  StCourse *course = &network->courses[network->n_courses++];

  follow_curve (course, controls, 0);
  course->ends[0] = origin;
  course->ends[1].place = ST_END_INSIDE;
  stop_short (course, get_end_room (network->look));
}

/* Opposite edges are joined first. Each that is left over joins the others by the gentlest bend there is. */
static void
add_crossings (StNetwork *network, StEdges edges, StWhim *whim)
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
              add_crossing (network, from, turn, whim);
              served |= ends;
            }
        }
      waiting &= ~served;
    }
}

static double
get_dead_end_length (const StSite *site, const StWay *way)
{
  if (way->form == ST_WAY_INLET && site->shore.sort == ST_SHORE_LAKE)
    return INLET_LENGTH;
  if (way->form == ST_WAY_INLET)
    return 0.45;
  return way->form == ST_WAY_THROUGH ? 0.52 : STUB_LENGTH;
}

void
st_network_init (StNetwork *self, const StSite *site, const StWay *way)
{
  StPoint center = st_land_center (site->hex);
  StWhim whim = st_whim_at (site->hex, ST_WHIM_TRACK);
  gboolean single = (way->edges & (way->edges - 1)) == 0;

  self->site = site;
  self->way = way;
  self->look = way->look;
  self->n_courses = 0;

  /* A track with no edges is a short length that leads nowhere, or a pond. */
  if (way->edges == 0)
    for (int side = -1; side <= 1; side += 2)
      add_dead_end (self, center, (StCourseEnd){ 0 }, st_point (side, 0), way->look->pool > 0 ? 0.05 : 0.25);
  else if (!single && way->form == ST_WAY_THROUGH)
    add_crossings (self, way->edges, &whim);
  else
    for (int edge = 0; edge < ST_N_EDGES; edge++)
      if (st_edges_hold (way->edges, edge))
        add_dead_end (self, st_point_along (center, st_edge_normal (edge), 0.5), get_end (way, edge),
                      st_edge_normal (st_edge_opposite (edge)), get_dead_end_length (site, way));
}

/* Two looks with the same stripes meet half way between their widths. */
static double
get_end_width (const StLook *look, const StCourseEnd *end, guint stripe)
{
  double own = look->track.at[stripe].size;

  if (end->place != ST_END_ON_EDGE && look->ends == ST_ENDS_TAPERED)
    return get_innermost_width (look) + 0.1 * (own - get_innermost_width (look));
  if (end->meets != NULL && end->meets->track.n == look->track.n)
    return (own + end->meets->track.at[stripe].size) / 2;
  return own;
}

double
st_network_get_width (const StNetwork *self, const StCourse *course, guint stripe, double along)
{
  double own = self->look->track.at[stripe].size;
  double nearness = MAX (0, 1 - MIN (along, 1 - along) / EASING);

  return own + (get_end_width (self->look, &course->ends[along > 0.5], stripe) - own) * nearness * nearness;
}

/* The raggedness of a bank depends on its place alone, so it carries on into the next hex. */
StPoint
st_network_get_bank (const StNetwork *self, guint stripe, double width, StPoint from, StPoint outward)
{
  gboolean soft = self->look->track.at[stripe].opacity < 1;
  StPoint probe = st_point_along (from, outward, 0.3);
  double stray = self->look->ragged * (soft ? 1.8 * st_swell (probe, 1) : st_swell (probe, 0));

  if (self->look->rough > 0)
    stray += self->look->rough * st_swell (st_point (4.3 * probe.x, 4.3 * probe.y), 0);
  return st_point_along (from, outward, width / 2 + stray * MIN (1, width / 0.35));
}
