/* Rivers, roads, rails and their like: ribbons of stripes. Each stripe is drawn across the whole map before
 * the next, together with the same layer of standing water, so that rivers run into lakes with no bank
 * between them. */

#include "st-ways.h"

#define STEPS ST_COURSE_STEPS

/* Water lies under roads, and rails over them. */
typedef enum
{
  RANK_WATER,
  RANK_ROAD,
  RANK_RAIL,
  N_RANKS,
} Rank;

static Rank
get_rank (const StLook *look)
{
  if (look->rails.n > 0)
    return RANK_RAIL;
  return look->ruts.n + look->planks.n + look->markings.n > 0 ? RANK_ROAD : RANK_WATER;
}

/* A square end is framed by the outer stripes, as the sides are. */
static double
get_overrun (const StNetwork *network, const StCourseEnd *end, guint stripe)
{
  const StStripes *track = &network->look->track;

  if (end->place != ST_END_ON_EDGE && network->look->ends == ST_ENDS_SQUARE)
    return MIN (0.06, (track->at[stripe].size - track->at[track->n - 1].size) / 2);
  return track->at[stripe].opacity < 1 ? 0 : ST_TRACK_LAP * (stripe + 1);
}

static void
add_ribbon (cairo_t *cr, const StNetwork *network, const StCourse *course, guint stripe)
{
  StPoint outline[2 * (STEPS + 1)];

  for (int i = 0; i <= STEPS; i++)
    {
      StPoint normal = course->normals[i];
      StPoint point = course->points[i];
      double width = st_network_get_width (network, course, stripe, (double) i / STEPS);

      if (i % STEPS == 0)
        point = st_point_along (point, st_point (-normal.y, normal.x),
                                (i == 0 ? -1 : 1) * get_overrun (network, &course->ends[i == STEPS], stripe));
      outline[i] = st_network_get_bank (network, stripe, width, point, normal);
      outline[2 * STEPS + 1 - i] =
          st_network_get_bank (network, stripe, width, point, st_point (-normal.x, -normal.y));
    }
  st_path_polygon (cr, outline, G_N_ELEMENTS (outline));
}

static void
add_round_end (cairo_t *cr, const StNetwork *network, const StCourse *course, int end, guint stripe)
{
  const StLook *look = network->look;
  StEndPlace place = course->ends[end].place;
  double width = st_network_get_width (network, course, stripe, end);
  StPoint outline[2 * STEPS];

  if (place == ST_END_ON_EDGE || look->ends == ST_ENDS_SQUARE || look->rails.n > 0
      || network->way->form == ST_WAY_APPROACH)
    return;
  if (place == ST_END_INSIDE && network->way->form == ST_WAY_THROUGH)
    width += 2 * look->pool;

  /* Clockwise like a ribbon, so that where they overlap is filled once. */
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    outline[i] = st_network_get_bank (network, stripe, width, course->points[end * STEPS],
                                      st_heading (-180.0 * i / STEPS));
  st_path_polygon (cr, outline, G_N_ELEMENTS (outline));
}

/* The inner half of a river's stripes are its water. They fade as they run out to sea. */
static double
get_opacity (const StNetwork *network, guint stripe)
{
  const StStripes *track = &network->look->track;
  guint first_water = track->n / 2;

  if (network->way->form == ST_WAY_OUTFLOW)
    return stripe < first_water ? 0 : 1.0 / (1 + stripe - first_water);

  /* Translucent stripes are green banks and the like, which suit open ground alone. */
  if (track->at[stripe].opacity < 1 && (!network->site->open || network->site->shore.sort != ST_SHORE_NONE))
    return 0;
  return track->at[stripe].opacity;
}

static void
paint_stripe (const StScene *scene, const StNetwork *network, guint stripe)
{
  if (stripe >= network->look->track.n || get_opacity (network, stripe) == 0)
    return;

  for (const StCourse *course = network->courses; course < network->courses + network->n_courses; course++)
    {
      add_ribbon (scene->cr, network, course, stripe);
      add_round_end (scene->cr, network, course, 0, stripe);
      add_round_end (scene->cr, network, course, 1, stripe);
    }
  st_scene_fill (scene, network->look->track.at[stripe].color, get_opacity (network, stripe));
}

static void
list_networks (const StScene *scene, Rank rank, GArray *networks)
{
  g_array_set_size (networks, 0);
  for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
    for (const StWay *way = site->ways; way < site->ways + ST_SITE_MAX_WAYS; way++)
      if (way->look != NULL && way->look->track.n > 0 && get_rank (way->look) == rank)
        {
          g_array_set_size (networks, networks->len + 1);
          st_network_init (&g_array_index (networks, StNetwork, networks->len - 1), site, way);
        }
}

void
st_paint_tracks (const StScene *scene)
{
  g_autoptr (GArray) networks = g_array_new (FALSE, FALSE, sizeof (StNetwork));

  for (Rank rank = 0; rank < N_RANKS; rank++)
    {
      guint n_waters = rank == RANK_WATER ? scene->n_sites : 0;

      list_networks (scene, rank, networks);
      for (guint layer = 0; layer < ST_LOOK_MAX_ITEMS; layer++)
        {
          ST_FOR_EACH (const StNetwork, network, networks)
            paint_stripe (scene, network, layer);
          for (guint i = 0; i < n_waters; i++)
            st_paint_water (scene, &scene->sites[i], layer);
        }

      ST_FOR_EACH (const StNetwork, network, networks)
        st_paint_track_details (scene, network);
      for (guint i = 0; i < n_waters; i++)
        st_paint_water_details (scene, &scene->sites[i]);
    }
}
