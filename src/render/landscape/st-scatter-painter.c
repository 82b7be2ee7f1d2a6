/* Trees, houses and landmarks: sprites set out over a hex, and drawn from the back of the map to the front.
 */

#include "st-painters.h"

typedef struct
{
  const StSprite *sprite;
  StPoint at;
} Standing;

typedef struct
{
  GArray *standing;
  StPoint center;
  StWhim whim;
} Planter;

typedef struct
{
  int count;
  double radius;
  double bearing;
  double jitter;
} Circle;

static void
plant (Planter *planter, const StSprites *sprites, StPoint at, double jitter)
{
  const StSprite *sprite = st_whim_pick (&planter->whim, sprites);
  Standing one = { sprite, st_whim_nudge (&planter->whim, at, jitter) };

  if (sprite != NULL)
    g_array_append_val (planter->standing, one);
}

static void
plant_circle (Planter *planter, const StSprites *sprites, Circle circle)
{
  for (int i = 0; i < circle.count; i++)
    {
      StPoint heading = st_heading (circle.bearing + 360.0 * i / circle.count);

      plant (planter, sprites, st_point_along (planter->center, heading, circle.radius), circle.jitter);
    }
}

/* Of two merged hexes, the one above or to the left plants what stands on their edge. */
static void
plant_borders (Planter *planter, const StSite *site, StEdges ways)
{
  for (int edge = ST_EDGE_SW; edge <= ST_EDGE_SW + 2; edge++)
    {
      StPoint middle = st_point_along (planter->center, st_heading (60 * edge), 0.5);
      StPoint along = st_heading (60 * edge + 90);

      if (!st_edges_hold (site->joined, edge) || st_edges_hold (ways, edge))
        continue;

      plant (planter, &site->look->between, middle, 0.02);
      if (site->look->spread != ST_SPREAD_DENSE)
        continue;
      plant (planter, &site->look->scatter, st_point_along (middle, along, 0.1), 0.02);
      plant (planter, &site->look->scatter, st_point_along (middle, along, -0.1), 0.02);
      if (st_edges_hold (site->joined, edge + 1))
        plant (planter, &site->look->scatter, st_point_along (middle, along, ST_HEX_RADIUS / 2), 0.02);
    }
}

/* Returns by how many degrees @bearing misses the nearest of @edges. */
static int
get_clearance (int bearing, StEdges edges)
{
  int least = 180;

  for (int edge = 0; edge < ST_N_EDGES; edge++)
    if (st_edges_hold (edges, edge))
      least = MIN (least, ABS ((bearing - 60 * edge + 540) % 360 - 180));
  return least;
}

/* The first sprite stands as far from the track as it can, by choice at the top, and the second across from
 * it. There they also show round a unit. */
static void
plant_beside (Planter *planter, const StSprites *sprites, StEdges ways)
{
  static const int bearings[] = { 90, 120, 60, 150, 30, 180, 0, 240, 300, 210, 330, 270 };
  int taken = 0;

  for (guint i = 0; i < MIN (sprites->n, 2); i++)
    {
      int best = 0, best_room = -1;
      Standing one = { &sprites->at[i], { 0, 0 } };

      for (guint j = 0; j < G_N_ELEMENTS (bearings); j++)
        {
          int room = get_clearance (bearings[j], ways);

          if (i > 0 && get_clearance ((bearings[j] - taken + 360) % 360, ST_EDGE_BIT (0)) < 120)
            continue;
          if (room > best_room)
            {
              best = bearings[j];
              best_room = room;
            }
        }
      taken = best;
      one.at =
          st_point_along (planter->center, st_heading (best), 0.34 + (90 - MIN (best_room, 120)) * 0.0025);
      g_array_append_val (planter->standing, one);
    }
}

static void
plant_site (GArray *standing, const StSite *site)
{
  const StEdges earlier = ST_EDGE_BIT (ST_EDGE_NE) | ST_EDGE_BIT (ST_EDGE_NW) | ST_EDGE_BIT (ST_EDGE_W);
  const StLook *look = site->look;
  Planter planter = { standing, st_land_center (site->hex), st_whim_at (site->hex, ST_WHIM_SCATTER) };
  const StSprites *middle = look->middle.n > 0 ? &look->middle : &look->scatter;
  StEdges ways = 0;

  for (guint i = 0; i < ST_SITE_MAX_WAYS; i++)
    ways |= site->ways[i].edges;

  /* A street that ends in a town does so at whatever stands in the middle. */
  if (look->building.n > 0)
    plant (&planter, &look->building, planter.center, 0);
  else if (look->landmark.n > 0 && (site->joined & earlier) == 0)
    plant (&planter, &look->landmark, planter.center, 0.004);
  else if (ways == 0 || (look->streets && (ways & (ways - 1)) == 0))
    plant (&planter, middle, planter.center, 0.015);

  switch (look->spread)
    {
    case ST_SPREAD_DENSE:
      plant_circle (&planter, &look->scatter, (Circle){ 6, 0.205, 30, 0.026 });
      plant_circle (&planter, &look->scatter, (Circle){ 6, 0.36, 0, 0.022 });
      plant_circle (&planter, &look->scatter, (Circle){ 6, 0.42, 30, 0.018 });
      break;
    case ST_SPREAD_GROVE:
      plant_circle (&planter, &look->scatter, (Circle){ 4, 0.22, 32, 0.02 });
      plant_circle (&planter, &look->scatter, (Circle){ 8, 0.39, 8, 0.025 });
      break;
    case ST_SPREAD_RING:
      plant_circle (&planter, &look->scatter, (Circle){ 6, 0.355, 30, 0.022 });
      break;
    case ST_SPREAD_HUDDLE:
      plant_circle (&planter, &look->scatter, (Circle){ 6, 0.29, 30, 0.016 });
      break;
    case ST_SPREAD_LOOSE:
    default:
      plant_circle (&planter, &look->scatter,
                    (Circle){ 5, 0.29, st_whim_between (&planter.whim, 0, 72), 0.04 });
      break;
    }
  plant_beside (&planter, &look->beside, ways);
  plant_borders (&planter, site, ways);
}

static int
compare_depth (gconstpointer a, gconstpointer b)
{
  double a_y = ((const Standing *) a)->at.y;
  double b_y = ((const Standing *) b)->at.y;

  return (a_y > b_y) - (a_y < b_y);
}

void
st_paint_scatter (const StScene *scene)
{
  g_autoptr (GArray) standing = g_array_new (FALSE, FALSE, sizeof (Standing));

  for (const StSite *site = scene->sites; site < scene->sites + scene->n_sites; site++)
    if (site->look != NULL)
      plant_site (standing, site);

  g_array_sort (standing, compare_depth);
  for (guint i = 0; i < standing->len; i++)
    st_scene_stamp (scene, g_array_index (standing, Standing, i).sprite,
                    g_array_index (standing, Standing, i).at);
}
