/* What lies on the stripes of a track. */

#include "st-ways.h"

#include <math.h>

/* Returns how many things fit along @course, at @a_hex of them to a hex. */
static int
count_along (const StCourse *course, double a_hex)
{
  return MAX (1, (int) lround (course->length * a_hex));
}

/* Whether @point, on @course, lies within @distance of the middle of another course of a fork or a crossing.
 */
static gboolean
is_at_junction (const StNetwork *network, const StCourse *own, StPoint point, double distance)
{
  for (const StCourse *course = network->courses; course < network->courses + network->n_courses; course++)
    for (int i = 0; i <= ST_COURSE_STEPS && course != own; i++)
      if (hypot (course->points[i].x - point.x, course->points[i].y - point.y) < distance)
        return TRUE;
  return FALSE;
}

static double
get_innermost_width (const StNetwork *network, const StCourse *course, double along)
{
  return st_network_get_width (network, course, network->look->track.n - 1, along);
}

static void
paint_ripples (const StScene *scene, const StNetwork *network, StWhim *whim)
{
  const StSprite wavelet = { "landscape/wavelet", { network->look->ripples.at[0], ST_COLOR_WHITE } };
  const StCourse *course = &network->courses[0];
  double along = course->ends[1].place == ST_END_INSIDE ? 1 : st_whim_between (whim, 0.3, 0.7);
  double aside = 0.7 * get_innermost_width (network, course, 0.5);

  st_scene_stamp (scene, &wavelet, st_whim_nudge (whim, st_course_get_point (course, along, 0), 0.02));
  for (int side = -1; side <= 1; side += 2)
    {
      double from = st_whim_between (whim, 0.05, 0.6);

      st_course_add_parallel (course, scene->cr, from, from + 0.3,
                              side * aside * st_whim_between (whim, 0.85, 1.15));
    }
  st_scene_stroke (scene, network->look->ripples.at[0], 0.5, 0.011);
}

static void
paint_ruts (const StScene *scene, const StNetwork *network, StWhim *whim)
{
  for (const StCourse *course = network->courses; course < network->courses + network->n_courses; course++)
    {
      int dashes = count_along (course, 5);

      for (int i = 0; i < 2 * dashes; i++)
        {
          int dash = i / 2;
          double from = (dash + st_whim_between (whim, 0.05, 0.25)) / dashes;
          double to = (dash + st_whim_between (whim, 0.7, 0.95)) / dashes;

          st_course_add_parallel (course, scene->cr, from, to, i % 2 == 0 ? 0.028 : -0.028);
        }
    }
  st_scene_stroke (scene, network->look->ruts.at[0], 0.7, 0.009);
}

static void
add_crossbars (cairo_t *cr, const StNetwork *network, double a_hex, double half_length)
{
  for (const StCourse *course = network->courses; course < network->courses + network->n_courses; course++)
    {
      int count = count_along (course, a_hex);

      for (int i = 0; i < count; i++)
        st_course_add_crossbar (course, cr, (i + 0.5) / count, half_length);
    }
}

static void
paint_rails (const StScene *scene, const StNetwork *network)
{
  add_crossbars (scene->cr, network, 12, 0.095);
  st_scene_stroke (scene, network->look->rails.at[1], 1, 0.032);

  for (const StCourse *course = network->courses; course < network->courses + network->n_courses; course++)
    {
      st_course_add_parallel (course, scene->cr, -ST_TRACK_LAP, 1 + ST_TRACK_LAP, 0.05);
      st_course_add_parallel (course, scene->cr, -ST_TRACK_LAP, 1 + ST_TRACK_LAP, -0.05);
      if (course->ends[1].place == ST_END_INSIDE)
        st_course_add_crossbar (course, scene->cr, 1, 0.11);
    }
  st_scene_stroke (scene, network->look->rails.at[0], 1, 0.02);
}

static void
paint_planks (const StScene *scene, const StNetwork *network)
{
  const StStripes *track = &network->look->track;

  add_crossbars (scene->cr, network, 16, track->at[track->n - 1].size / 2);
  st_scene_stroke (scene, network->look->planks.at[0], 0.8, 0.012);
}

/* Returns the point on the outermost bank at @along, on the @side that is 1 or -1. */
static StPoint
get_lip (const StNetwork *network, const StCourse *course, double along, int side)
{
  StPoint middle = st_course_get_point (course, along, 0);

  return st_network_get_bank (network, 0, st_network_get_width (network, course, 0, along) - 0.015, middle,
                              st_point_along (st_course_get_point (course, along, side), middle, -1));
}

static void
paint_teeth (const StScene *scene, const StNetwork *network, StWhim *whim)
{
  for (int side = -1; side <= 1; side += 2)
    {
      for (const StCourse *course = network->courses; course < network->courses + network->n_courses;
           course++)
        {
          int count = count_along (course, MIN (13, 0.25 / scene->pixel));

          for (int i = 0; i < count; i++)
            {
              double along = (i + st_whim_between (whim, 0.35, 0.65)) / count;
              StPoint floor = st_course_get_point (course, along,
                                                   side * get_innermost_width (network, course, along) / 2);
              const StPoint corners[] = {
                get_lip (network, course, along - 0.3 / count, side),
                get_lip (network, course, along + 0.3 / count, side),
                st_point_between (get_lip (network, course, along, side), floor,
                                  st_whim_between (whim, 0.5, 0.9)),
              };

              if (!is_at_junction (network, course, corners[0], 0.45 * network->look->track.at[0].size))
                st_path_polygon (scene->cr, corners, G_N_ELEMENTS (corners));
            }
        }
      st_scene_fill (scene, network->look->teeth.at[0], 0.8);
    }
}

/* A dashed centre line, and the bars of a threshold at each end of the runway. */
static void
paint_markings (const StScene *scene, const StNetwork *network)
{
  for (const StCourse *course = network->courses; course < network->courses + network->n_courses; course++)
    {
      double width = get_innermost_width (network, course, 0.5);
      gboolean starts = course->ends[0].place != ST_END_ON_EDGE;
      gboolean stops = course->ends[1].place != ST_END_ON_EDGE;

      for (int dash = starts; dash < 4 - stops; dash++)
        st_course_add_parallel (course, scene->cr, (dash + 0.2) / 4, (dash + 0.8) / 4, 0);
      for (int bar = 0; bar < 4; bar++)
        {
          if (starts)
            st_course_add_parallel (course, scene->cr, 0.04, 0.19, width * 0.22 * (bar - 1.5));
          if (stops)
            st_course_add_parallel (course, scene->cr, 0.81, 0.96, width * 0.22 * (bar - 1.5));
        }
    }
  st_scene_stroke (scene, network->look->markings.at[0], 1, 0.028);
}

static void
paint_bed (const StScene *scene, const StNetwork *network, StWhim *whim)
{
  for (const StCourse *course = network->courses; course < network->courses + network->n_courses; course++)
    {
      int count = count_along (course, 4);

      for (int i = 0; i < count; i++)
        {
          const StSprite *sprite = st_whim_pick (whim, &network->look->bed);
          double along = (i + st_whim_between (whim, 0.35, 0.65)) / count;
          double aside = get_innermost_width (network, course, along) * st_whim_between (whim, 0.1, 0.4);

          st_scene_stamp (scene, sprite, st_course_get_point (course, along, i % 2 == 0 ? aside : -aside));
        }
    }
}

void
st_paint_track_details (const StScene *scene, const StNetwork *network)
{
  const StLook *look = network->look;
  StWhim whim = st_whim_at (network->site->hex, ST_WHIM_MARKS);

  if (network->n_courses == 0 || network->way->form == ST_WAY_INLET || network->way->form == ST_WAY_OUTFLOW)
    return;

  if (look->ripples.n > 0)
    paint_ripples (scene, network, &whim);
  if (look->ruts.n > 0)
    paint_ruts (scene, network, &whim);
  if (look->rails.n > 0)
    paint_rails (scene, network);
  if (look->planks.n > 0)
    paint_planks (scene, network);
  if (look->teeth.n > 0)
    paint_teeth (scene, network, &whim);
  if (look->markings.n > 0)
    paint_markings (scene, network);
  if (look->bed.n > 0)
    paint_bed (scene, network, &whim);
}
