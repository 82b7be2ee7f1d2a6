/* All that the painters know of one hex. They never look at its neighbours themselves, so a hex needs
 * painting again exactly when its site has changed. */
#pragma once

#include "st-look.h"
#include "st-shore.h"

/* The most that st_site_get_bounds() goes beyond the bounds of a hex. */
#define ST_SITE_MAX_REACH 0.36

#define ST_SITE_MAX_WAYS 3

typedef enum
{
  ST_WAY_THROUGH,
  ST_WAY_APPROACH, /* it only leads from each edge up to a bridge */
  ST_WAY_INLET,    /* from each edge into standing water */
  ST_WAY_OUTFLOW,  /* a river's water alone, a little way into the printed sea */
} StWayForm;

/* A river, road or railway within one hex. */
typedef struct
{
  const StLook *look; /* NULL for none */
  StEdges edges;
  StEdges loose; /* those of its edges at which it has nowhere to go */
  StWayForm form;
  const StLook *meets[ST_N_EDGES]; /* another look that carries it on beyond each edge, or NULL */
} StWay;

typedef struct
{
  StHex hex;
  const StLook *look;  /* of its tile, or NULL */
  gboolean open;       /* the face prints nothing here */
  StEdges rim;         /* edges with no hex beyond */
  StEdges joined;      /* edges across which the tile merges with the next */
  StEdges seaward;     /* edges that border beach or sea */
  StEdges dark;        /* edges with a dark picture on both sides */
  const StLook *flood; /* what is printed here, if it makes an island of the tile */
  StEdges tiled;       /* where tiles are islands, edges with a tile on both sides */
  StShore shore;
  StEdges shallows; /* edges that border the printed sea */
  StWay ways[ST_SITE_MAX_WAYS];
} StSite;

/* The land of a scenario, or of one cell alone. It borrows what it points to. */
typedef struct
{
  const StCatalogue *catalogue;
  StLooks *looks;
  const StScenario *scenario; /* NULL for a lone cell */
  const StCell *lone;
  const StBoard *board; /* NULL for a lone cell on open ground */
  const StFace *face;
  const StLook *ground;
  gboolean pale; /* to save ink: open ground is left white, and the rest is faint */
} StLand;

StLand st_land_of_scenario (const StCatalogue *catalogue, StLooks *looks, const StScenario *scenario);
StLand st_land_of_cell (const StCatalogue *catalogue, StLooks *looks, const StCell *cell, const char *face,
                        const StBoard *board);

gboolean st_land_contains (const StLand *self, StHex hex);

/* Returns the look of what the face prints on @row, or NULL. */
const StLook *st_land_get_printed (const StLand *self, int row);

StSite st_land_get_site (const StLand *self, StHex hex);

/* Returns all that the picture of @site may touch, in hex widths from the centre of the top left hex. */
StBox st_site_get_bounds (const StSite *site);

/* Both must come from the same StLooks. */
gboolean st_site_equal (const StSite *a, const StSite *b);

/* Returns the corners, numbered as edges are, where the tile merges with both its neighbours. */
static inline StEdges
st_site_get_inland_corners (const StSite *site)
{
  return site->joined & st_edges_rotate (site->joined, 1);
}

/* Whether @edges holds @edge, which is counted round and round in either direction. */
static inline gboolean
st_edges_hold (StEdges edges, int edge)
{
  return (edges & ST_EDGE_BIT ((edge + 2 * ST_N_EDGES) % ST_N_EDGES)) != 0;
}
