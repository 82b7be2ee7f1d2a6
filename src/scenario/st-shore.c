#include "st-shore.h"

#include "st-content.h"

#define LOWER_SIDES (ST_EDGE_BIT (ST_EDGE_SW) | ST_EDGE_BIT (ST_EDGE_SE))
#define FOUR_CORNERS ((StEdges) 0x0f)

/* The edges of a hex, by what lies beyond them. */
typedef struct
{
  StEdges rim;
  StEdges sea;
  StEdges lakes;
  StEdges coasts;
  StEdges rivers;      /* that lead to the hex */
  StEdges wet_corners; /* as the coasts state them */
} Around;

gboolean
st_kind_is_standing_water (const StTerrainKind *kind)
{
  return kind != NULL && kind->track == ST_TRACK_NONE && kind->other_track == ST_TRACK_RIVER;
}

static StShoreSort
get_sort (const StPiece *tile, const StTerrainKind *kind)
{
  if (kind == NULL)
    return ST_SHORE_NONE;
  if (kind->track == ST_TRACK_RIVER)
    return tile->other_edges != 0 ? ST_SHORE_COAST : ST_SHORE_NONE;
  if (!st_kind_is_standing_water (kind))
    return ST_SHORE_NONE;
  if ((kind->passage.tags & ST_TAG_BEACH) != 0)
    return ST_SHORE_COAST;
  return (kind->passage.enter[ST_SIDE_ALLIES] | kind->passage.enter[ST_SIDE_AXIS]) == 0 ? ST_SHORE_LAKE
                                                                                        : ST_SHORE_DAM;
}

static StEdges
get_stated_sides (const StPiece *tile, const StTerrainKind *kind)
{
  return kind->track == ST_TRACK_RIVER ? tile->other_edges : tile->edges;
}

static StEdges
get_corners (StEdges sides)
{
  return sides | st_edges_rotate (sides, 1);
}

/* Returns those of the corners of the hex beyond @edge that lie on @edge, as they are numbered on this side.
 */
static StEdges
carry_over (StEdges their_corners, StEdge edge)
{
  return (st_edges_rotate (their_corners, -4) & ST_EDGE_BIT (edge))
         | (st_edges_rotate (their_corners, -2) & ST_EDGE_BIT ((edge + 1) % ST_N_EDGES));
}

static Around
look_around (const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  const StFace *face = st_catalogue_find (catalogue, ST_SORT_FACE, scenario->face);
  Around around = { 0 };

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHex next = st_hex_neighbour (hex, edge);
      const StPiece *tile = st_scenario_get_piece (scenario, next, ST_LAYER_TILE);
      const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, tile->kind);
      StShoreSort sort = get_sort (tile, kind);
      StEdges bit = ST_EDGE_BIT (edge);

      if (!st_board_contains (&scenario->board, next))
        {
          around.rim |= bit;
          continue;
        }
      if (tile->kind == NULL && face != NULL)
        kind = st_face_terrain_at (face, &scenario->board, next.row);
      if (kind == NULL)
        continue;

      if ((kind->passage.tags & ST_TAG_SEA) != 0)
        around.sea |= bit;
      if (kind->track == ST_TRACK_RIVER)
        around.rivers |= st_edges_rotate (tile->edges, 3) & bit;
      if (sort == ST_SHORE_LAKE)
        around.lakes |= bit;
      if (sort == ST_SHORE_COAST)
        {
          around.coasts |= bit;
          around.wet_corners |= carry_over (get_corners (get_stated_sides (tile, kind)), edge);
        }
    }
  return around;
}

/* Returns three corners on the side of the nearest rim of the board. */
static StEdges
get_outer_corners (const StBoard *board, StHex hex)
{
  int across = MIN (hex.col, st_board_last_col (board) - hex.col) / 2;
  int down = MIN (hex.row, board->rows - 1 - hex.row);
  StEdges lower = get_corners (LOWER_SIDES);

  if (across < down)
    return st_edges_rotate (lower, 2 * hex.col < st_board_last_col (board) ? -1 : 1);
  return st_edges_rotate (lower, 2 * hex.row < board->rows - 1 ? 3 : 0);
}

/* The three hexes at a corner judge it alike, so their shores meet. With no water in sight, a coast has a
 * lagoon on its @outer corners. */
static StEdges
guess_sea (const Around *around, StEdges outer)
{
  StEdges watery = around->rim | around->coasts;
  StEdges at_rim = get_corners (around->rim) & watery & st_edges_rotate (watery, 1);
  StEdges wet = get_corners (around->sea | around->lakes) | around->wet_corners | at_rim;

  return wet != 0 ? wet : outer;
}

/* Returns the edge that faces most squarely toward @sides and away from @away. */
static StEdge
find_heading (StEdges sides, StEdges away)
{
  static const int cosines[ST_N_EDGES] = { 2, 1, -1, -2, -1, 1 };
  StEdge best = ST_EDGE_NW;
  int best_score = 0;

  for (StEdge heading = 0; heading < ST_N_EDGES; heading++)
    {
      int score = 0;

      for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
        score += cosines[(edge + ST_N_EDGES - heading) % ST_N_EDGES]
                 * (4 * (sides >> edge & 1) - (away >> edge & 1));
      if (score > best_score)
        {
          best = heading;
          best_score = score;
        }
    }
  return best;
}

/* Leaves out what is open, which depends on the shores of the neighbours. */
static StShore
find_water (const StPiece *tile, const StTerrainKind *kind, const Around *around, StEdges outer)
{
  StShore shore = { .sort = get_sort (tile, kind) };
  StEdges stated = get_stated_sides (tile, kind);
  StEdge heading;

  if (kind->track != ST_TRACK_RIVER)
    shore.rivers = tile->other_edges | around->rivers;

  if (shore.sort == ST_SHORE_LAKE)
    shore.corners = ST_ALL_EDGES;
  else if (shore.sort == ST_SHORE_COAST)
    shore.corners = stated != 0 ? get_corners (stated) : guess_sea (around, outer);
  else
    {
      heading = find_heading (stated != 0 ? stated : around->lakes, stated != 0 ? 0 : shore.rivers);
      shore.corners = st_edges_rotate (FOUR_CORNERS, (int) heading - 1);
      if ((shore.rivers & ~st_corners_get_sides (shore.corners)) == 0)
        shore.rivers |= ST_EDGE_BIT (st_edge_opposite (heading));
    }
  return shore;
}

/* Sets @out_around only for a hex that has a shore. */
static StShore
find_water_at (const StScenario *scenario, const StCatalogue *catalogue, StHex hex, Around *out_around)
{
  const StPiece *tile = st_scenario_get_piece (scenario, hex, ST_LAYER_TILE);
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, tile->kind);

  if (get_sort (tile, kind) == ST_SHORE_NONE || !st_board_contains (&scenario->board, hex))
    return (StShore){ 0 };
  *out_around = look_around (scenario, catalogue, hex);
  return find_water (tile, kind, out_around, get_outer_corners (&scenario->board, hex));
}

StShore
st_shore_at (const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  Around around = { 0 }, unused;
  StShore shore = find_water_at (scenario, catalogue, hex, &around);
  StEdges stated = st_scenario_get_piece (scenario, hex, ST_LAYER_TILE)->edges;

  if (shore.sort == ST_SHORE_NONE)
    return shore;

  /* A lake that states its sides runs off the board by those alone. */
  shore.open =
      around.sea | (around.rim & (shore.sort == ST_SHORE_LAKE && stated != 0 ? stated : ST_ALL_EDGES));
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StShore next = find_water_at (scenario, catalogue, st_hex_neighbour (hex, edge), &unused);
      StEdges ours = shore.corners & get_corners (ST_EDGE_BIT (edge));

      if (ours != 0 && ours == carry_over (next.corners, edge))
        shore.open |= ST_EDGE_BIT (edge);
    }
  return shore;
}

StShore
st_shore_of_tile (const StPiece *tile, const StCatalogue *catalogue)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, tile->kind);
  StShore shore = { 0 };

  if (get_sort (tile, kind) != ST_SHORE_NONE)
    shore = find_water (tile, kind, &(Around){ 0 }, get_corners (LOWER_SIDES));
  if (shore.sort != ST_SHORE_NONE)
    shore.open = shore.sort == ST_SHORE_LAKE ? tile->edges : ST_ALL_EDGES;
  return shore;
}

StPiece
st_shore_spell_out (const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  StPiece tile = *st_scenario_get_piece (scenario, hex, ST_LAYER_TILE);
  StShore shore;

  if (tile.edges != 0 || !st_kind_is_standing_water (st_catalogue_find_terrain (catalogue, tile.kind)))
    return tile;

  shore = st_shore_at (scenario, catalogue, hex);
  tile.edges = shore.sort == ST_SHORE_LAKE ? shore.open : st_corners_get_sides (shore.corners);
  tile.other_edges = shore.rivers;
  return tile;
}
