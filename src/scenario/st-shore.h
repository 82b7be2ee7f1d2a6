/* Where the water lies on a lake, a coastline, a dam or a river's mouth.
 *
 * A kind with no track of its own that rivers run into (other-track="river") is standing water. The edges of
 * such a piece are its sides that lie under water, and its other edges are its rivers. The other edges of a
 * river are the sides of the sea at its mouth. What a piece does not state follows from its neighbours.
 */
#pragma once

#include "st-scenario.h"

typedef enum
{
  ST_SHORE_NONE,
  ST_SHORE_LAKE,  /* water all over, where no unit may go */
  ST_SHORE_COAST, /* beach on one side of a line, and sea on the other */
  ST_SHORE_DAM,   /* water on three sides, behind a wall */
} StShoreSort;

typedef struct
{
  StShoreSort sort;
  StEdges corners; /* under water; corner n is where edge n begins, going counter-clockwise */
  StEdges open;    /* edges across which the water carries on */
  StEdges rivers;  /* edges by which rivers come and go */
} StShore;

/* @kind may be NULL. */
gboolean st_kind_is_standing_water (const StTerrainKind *kind);

/* It depends on nothing further than two hexes from @hex. */
StShore st_shore_at (const StScenario *scenario, const StCatalogue *catalogue, StHex hex);

/* Returns the shore of @tile on no map, as a palette shows it. */
StShore st_shore_of_tile (const StPiece *tile, const StCatalogue *catalogue);

/* Returns the tile on @hex, with the sides and rivers that it leaves unsaid filled in. */
StPiece st_shore_spell_out (const StScenario *scenario, const StCatalogue *catalogue, StHex hex);

/* Returns the edges that have @corners at both ends. */
static inline StEdges
st_corners_get_sides (StEdges corners)
{
  return corners & st_edges_rotate (corners, -1);
}
