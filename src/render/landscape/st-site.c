#include "st-site.h"

#include "st-variation.h"

#include <string.h>

/* How far pictures go beyond the bounds of a hex. A summit leans further still toward the top. */
#define LEAST_REACH 0.1
#define SCATTER_REACH 0.22
#define SUMMIT_REACH 0.31
#define WIDEST_NEAR_TRACK 0.58

/* Sprites stand out over the edges, and a wide track spills past the corners of the edge that it crosses. */
static gboolean
reaches_far (const StSite *site)
{
  const StLook *look = site->look;

  for (const StWay *way = site->ways; way < site->ways + ST_SITE_MAX_WAYS; way++)
    if (way->look != NULL && way->look->track.n > 0 && way->look->track.at[0].size > WIDEST_NEAR_TRACK)
      return TRUE;
  return look != NULL
         && look->scatter.n + look->between.n + look->building.n + look->beside.n + look->wall.n > 0;
}

StBox
st_site_get_bounds (const StSite *site)
{
  const StLook *look = site->look;
  StEdges summits = look != NULL && look->slope.n > 0 ? st_site_get_inland_corners (site) : 0;
  double reach = reaches_far (site) ? SCATTER_REACH : LEAST_REACH;
  StPoint from = st_point_offset (st_land_center (site->hex), -0.5 - reach, -ST_HEX_RADIUS - reach, 1);
  StPoint to = st_point_offset (st_land_center (site->hex), 0.5 + reach, ST_HEX_RADIUS + reach, 1);

  for (int i = 0; i < ST_N_EDGES; i++)
    if (st_edges_hold (summits, i))
      {
        StPoint corner = st_land_corner (site->hex, i);

        from = st_point (MIN (from.x, corner.x - SUMMIT_REACH), MIN (from.y, corner.y - ST_SITE_MAX_REACH));
        to = st_point (MAX (to.x, corner.x + SUMMIT_REACH), MAX (to.y, corner.y + SUMMIT_REACH));
      }
  return (StBox){ from.x, from.y, to.x - from.x, to.y - from.y };
}

static gboolean
way_equal (const StWay *a, const StWay *b)
{
  return a->look == b->look && a->edges == b->edges && a->loose == b->loose
         && (a->look == NULL || a->form == b->form) && memcmp (a->meets, b->meets, sizeof a->meets) == 0;
}

gboolean
st_site_equal (const StSite *a, const StSite *b)
{
  for (guint i = 0; i < ST_SITE_MAX_WAYS; i++)
    if (!way_equal (&a->ways[i], &b->ways[i]))
      return FALSE;

  return a->look == b->look && a->open == b->open && a->rim == b->rim && a->joined == b->joined
         && a->seaward == b->seaward && a->dark == b->dark && a->flood == b->flood && a->tiled == b->tiled
         && a->shore.sort == b->shore.sort && a->shore.corners == b->shore.corners
         && a->shore.open == b->shore.open && a->shallows == b->shallows;
}
