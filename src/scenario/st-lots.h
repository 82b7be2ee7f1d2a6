/* The pieces of a map, sorted into lots of like ones, in the order in which players set them up. */
#pragma once

#include "st-content.h"

typedef struct
{
  StContent content;            /* never an exit or a label */
  const StKindInfo *kind;       /* NULL for a medal, or if the catalogue lacks it */
  StCell sample;                /* holds the first of the lot and nothing else; empty for a medal */
  const StObjective *objective; /* of the first medal, or NULL */
  StShape shape;
  char *name;    /* translated: "River, curved" */
  GArray *hexes; /* of StHex, one for each piece */
} StLot;

/* Returns an array of StLot, which borrow from @scenario: tiles, structures, obstacles, markers, medals, the
 * units of the top side, then those of the bottom one. What is off the board is left out. */
GPtrArray *st_scenario_list_lots (const StScenario *scenario, const StCatalogue *catalogue);

/* Returns the piece in the sample of @lot, which must be of tiles, structures, obstacles or markers. */
const StPiece *st_lot_get_piece (const StLot *lot);

static inline gboolean
st_lot_has_pieces (const StLot *lot)
{
  return lot->content <= ST_CONTENT_MARKER;
}

/* Whether it is of cardboard, which a printed hex can stand in for. */
static inline gboolean
st_lot_is_cut_out (const StLot *lot)
{
  return lot->content <= ST_CONTENT_STRUCTURE && lot->kind != NULL;
}
