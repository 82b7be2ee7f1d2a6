/* Gives the units of a setup their nations, their markers and their wagons. */
#include <string.h>

#include "st-engine.h"

/* Moves the markers for any of @tokens from @hex to @unit. */
static void
pick_up (StSetup *self, StSetupUnit *unit, StHexId hex, StTokens tokens)
{
  StPieceId *pieces = self->hexes[hex].pieces;

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (pieces[slot] != ST_NO_PIECE && (st_setup_piece (self, pieces[slot])->kind->token & tokens) != 0)
      {
        unit->tokens |= st_setup_piece (self, pieces[slot])->kind->token;
        pieces[slot] = ST_NO_PIECE;
      }
}

static gboolean
is_free (const StSetup *self, StHexId hex)
{
  for (guint i = 0; i < self->units->len; i++)
    {
      const StSetupUnit *unit = &g_array_index (self->units, StSetupUnit, i);

      if (unit->hex == hex || (unit->rear == hex && (unit->tokens & ST_TOKEN_WAGON) != 0))
        return FALSE;
    }
  return TRUE;
}

static StEdges
find_rails (const StSetup *self, StHexId id)
{
  StGameHex hex = { 0 };

  memcpy (hex.pieces, self->hexes[id].pieces, sizeof hex.pieces);
  st_game_hex_merge (&hex, self);
  return hex.rail;
}

static gboolean
has_free_wagon (const StSetup *self, StHexId hex)
{
  return hex != ST_NO_HEX && (self->hexes[hex].tokens & ST_TOKEN_WAGON) != 0 && is_free (self, hex);
}

/* How well the hex across @edge would do behind @train; 0 is not at all. A wagon counts for most, then
 * track that joins, and then being nearer to the side's own edge. */
static int
rate_as_rear (const StSetup *self, const StSetupUnit *train, StEdge edge)
{
  StHexId hex = self->hexes[train->hex].neighbours[edge];
  gboolean joins = hex != ST_NO_HEX && (find_rails (self, train->hex) & ST_EDGE_BIT (edge)) != 0
                   && (find_rails (self, hex) & ST_EDGE_BIT (st_edge_opposite (edge))) != 0;

  if (!joins && !has_free_wagon (self, hex))
    return 0;
  return (2 * has_free_wagon (self, hex) + joins + 1) * ST_MAX_ROWS - st_setup_depth (self, train->side, hex);
}

/* A train faces away from its wagon, and without one away from its own edge. */
static void
couple_wagon (StSetup *self, StSetupUnit *train)
{
  int best = 0;

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if (rate_as_rear (self, train, edge) > best)
      {
        best = rate_as_rear (self, train, edge);
        train->rear = self->hexes[train->hex].neighbours[edge];
      }
  if (has_free_wagon (self, train->rear))
    pick_up (self, train, train->rear, ST_TOKEN_WAGON);
}

void
st_setup_equip_unit (StSetup *self, StSetupUnit *unit)
{
  const StBadge *badge = st_catalogue_find (self->catalogue, ST_SORT_BADGE, unit->badge);

  /* The star on a radar station is the station's, and a landing craft that is not at sea carries nobody. */
  StTokens fixed = (st_setup_find_piece (self, unit->hex, ST_TAG_RADAR) != NULL ? ST_TOKEN_STAR : 0)
                   | (st_setup_find_piece (self, unit->hex, ST_TAG_SEA) == NULL ? ST_TOKEN_CRAFT : 0);

  if (badge != NULL && badge->nation != NULL)
    unit->nation = badge->nation;
  else if (unit->nation == NULL)
    unit->nation = self->nations[unit->side];
  unit->tokens &= ~ST_TOKEN_WAGON;
  pick_up (self, unit, unit->hex, ~(fixed | ST_TOKEN_WAGON));
  if (unit->kind->traits & ST_TRAIT_TRAIN)
    couple_wagon (self, unit);
}
