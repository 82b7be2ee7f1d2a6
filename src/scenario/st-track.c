#include "st-track.h"

#include "st-motion.h"
#include "st-shore.h"
#include "st-track-path.h"

#define STRAIGHT (ST_EDGE_BIT (ST_EDGE_E) | ST_EDGE_BIT (ST_EDGE_W))

static const StTerrainKind *
kind_at (const StCanvas *canvas, StHex hex, StLayer layer)
{
  return st_catalogue_find_terrain (canvas->catalogue,
                                    st_scenario_get_piece (canvas->scenario, hex, layer)->kind);
}

/* Standing water takes whatever rivers lead to it, and so is never reshaped for them. */
static gboolean
carries (const StTerrainKind *kind, StTrack track)
{
  return kind != NULL && kind->track != ST_TRACK_NONE && (kind->track == track || kind->other_track == track);
}

static gboolean
is_span (const StTerrainKind *kind)
{
  return kind != NULL && (kind->passage.tags & ST_TAG_SPAN) != 0;
}

/* Whether it is a track and something else besides, as a hill road or a level crossing is. */
static gboolean
is_compound (const StTerrainKind *kind)
{
  return kind->over != NULL || kind->other_track != ST_TRACK_NONE;
}

static gboolean
is_bridged (const StCanvas *canvas, StHex hex, StTrack track)
{
  const StTerrainKind *structure = kind_at (canvas, hex, ST_LAYER_STRUCTURE);

  return is_span (structure) && structure->track == track;
}

gboolean
st_track_get_edges (const StScenario *scenario, const StCatalogue *catalogue, StHex hex, StTrack track,
                    StEdges *out_edges)
{
  const StPiece *tile = st_scenario_get_piece (scenario, hex, ST_LAYER_TILE);
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, tile->kind);

  *out_edges = 0;
  if (!carries (kind, track))
    return FALSE;
  *out_edges = kind->track == track ? tile->edges : tile->other_edges;
  return TRUE;
}

static StEdges
edges_at (const StCanvas *canvas, StHex hex, StTrack track)
{
  StEdges edges;

  st_track_get_edges (canvas->scenario, canvas->catalogue, hex, track, &edges);
  return edges;
}

/* Returns the edges of @hex at which a neighbour's track arrives. */
static StEdges
arriving_edges (const StCanvas *canvas, StHex hex, StTrack track)
{
  StEdges edges = 0;

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if (edges_at (canvas, st_hex_neighbour (hex, edge), track) & ST_EDGE_BIT (st_edge_opposite (edge)))
      edges |= ST_EDGE_BIT (edge);
  return edges;
}

/* Whether a track may well end by running into @hex: off the board, or for a river the sea or a lake. */
static gboolean
is_outlet (const StCanvas *canvas, StHex hex, StTrack track)
{
  const StScenario *scenario = canvas->scenario;
  const StFace *face = st_catalogue_find (canvas->catalogue, ST_SORT_FACE, scenario->face);
  const StTerrainKind *ground = kind_at (canvas, hex, ST_LAYER_TILE);

  if (!st_board_contains (&scenario->board, hex))
    return TRUE;
  if (ground == NULL && face != NULL)
    ground = st_face_terrain_at (face, &scenario->board, hex.row);
  return track == ST_TRACK_RIVER && ground != NULL
         && ((ground->passage.tags & ST_TAG_SEA) != 0 || st_kind_is_standing_water (ground));
}

/* The edges of a hex's track, by what they lead to. */
typedef struct
{
  StEdges joined;
  StEdges outlets;
  StEdges loose;
} Ends;

static Ends
sort_ends (const StCanvas *canvas, StHex hex, StTrack track)
{
  StEdges edges = edges_at (canvas, hex, track);
  Ends ends = { .joined = arriving_edges (canvas, hex, track) };

  if (is_bridged (canvas, hex, track))
    return ends;

  ends.joined &= edges;
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHex next = st_hex_neighbour (hex, edge);

      if ((edges & ~ends.joined & ST_EDGE_BIT (edge)) == 0)
        continue;
      if (is_bridged (canvas, next, track))
        ends.joined |= ST_EDGE_BIT (edge);
      else if (is_outlet (canvas, next, track))
        ends.outlets |= ST_EDGE_BIT (edge);
      else
        ends.loose |= ST_EDGE_BIT (edge);
    }
  return ends;
}

/* Whether a road or a rail needs a bridge to cross @track. */
static gboolean
is_gap (StTrack track)
{
  return track == ST_TRACK_RIVER || track == ST_TRACK_RAVINE;
}

static void
turn_span (const StCanvas *canvas, StHex hex, StEdges banks)
{
  const StTerrainKind *span = kind_at (canvas, hex, ST_LAYER_STRUCTURE);
  const StTerrainKind *tile = kind_at (canvas, hex, ST_LAYER_TILE);
  StEdges gap = tile != NULL && is_gap (tile->track) ? edges_at (canvas, hex, tile->track) : 0;

  if (span == NULL || span->track == ST_TRACK_NONE || span->turning != ST_TURNS_FREELY)
    return;
  if (span->track != ST_TRACK_NONE)
    banks |= arriving_edges (canvas, hex, span->track);
  st_scenario_edit_cell (canvas->scenario, hex)->pieces[ST_LAYER_STRUCTURE].angle =
      st_span_angle (span->track, gap, banks);
}

void
st_track_turn_span (const StCanvas *canvas, StHex hex)
{
  turn_span (canvas, hex, 0);
}

/* A bridge has no edges of its own: it only turns to meet them. */
static void
set_edges (const StCanvas *canvas, StHex hex, StTrack track, StEdges edges)
{
  const StTerrainKind *kind = kind_at (canvas, hex, ST_LAYER_TILE);
  StPiece *tile;

  if (!carries (kind, track))
    {
      turn_span (canvas, hex, edges);
      return;
    }
  if (edges == edges_at (canvas, hex, track))
    return;

  tile = &st_scenario_edit_cell (canvas->scenario, hex)->pieces[ST_LAYER_TILE];
  *(kind->track == track ? &tile->edges : &tile->other_edges) = edges;
  turn_span (canvas, hex, 0);
}

/* Returns the edge by which a track that enters @hex through @entry alone should leave it, or none. @former
 * are the edges by which it used to. */
static StEdges
choose_way_out (const StCanvas *canvas, StHex hex, StTrack track, StEdge entry, StEdges former)
{
  static const int turns[] = { 3, 2, 4 };
  gboolean along_rim = st_board_is_rim (&canvas->scenario->board, st_hex_neighbour (hex, entry));
  StEdges open = 0;

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      StEdge edge = (entry + turns[i]) % ST_N_EDGES;
      StHex next = st_hex_neighbour (hex, edge);

      if (is_outlet (canvas, next, track))
        {
          if (i == 0 || !along_rim)
            return ST_EDGE_BIT (edge);
        }
      else if (!carries (kind_at (canvas, next, ST_LAYER_TILE), track)
               && (open == 0 || (former & ST_EDGE_BIT (edge)) != 0))
        open = ST_EDGE_BIT (edge);
    }
  return st_track_shape_is_real (track, ST_EDGE_BIT (entry)) ? 0 : open;
}

/* Gives the track on @hex the edges @wanted and those that are joined already. Its other edges stay as long
 * as they leave it a real shape, unless they were only the end of the line that is now carried on. */
static void
reshape (const StCanvas *canvas, StHex hex, StTrack track, StEdges wanted)
{
  Ends ends = sort_ends (canvas, hex, track);
  StEdges edges = wanted | ends.joined;

  if (edges == 0)
    return;
  if (st_track_shape_is_real (track, edges | ends.outlets))
    edges |= ends.outlets;
  if (st_edges_count (ends.joined | ends.outlets) >= 2 && st_track_shape_is_real (track, edges | ends.loose))
    edges |= ends.loose;

  if (!st_track_bends (track))
    edges |= st_edges_rotate (edges, 3);
  if (st_edges_count (edges) == 1 && !is_bridged (canvas, hex, track))
    edges |= choose_way_out (canvas, hex, track, g_bit_nth_lsf (edges, -1), ends.loose);
  set_edges (canvas, hex, track, edges);
}

/* Whether the track beyond @edge of @hex stops there, and could be led on through @edge. */
static gboolean
is_loose_end (const StCanvas *canvas, StHex hex, StEdge edge, StTrack track)
{
  StHex next = st_hex_neighbour (hex, edge);
  StEdges back = ST_EDGE_BIT (st_edge_opposite (edge));
  Ends ends;

  if (!st_board_contains (&canvas->scenario->board, next))
    return FALSE;
  if (is_bridged (canvas, next, track) ? is_bridged (canvas, hex, track)
                                       : !carries (kind_at (canvas, next, ST_LAYER_TILE), track))
    return FALSE;

  ends = sort_ends (canvas, next, track);
  if (!st_track_bends (track))
    return (ends.loose & back) != 0;
  if (ends.joined == 0)
    return TRUE;
  return st_edges_count (ends.joined | ends.outlets) == 1
         && st_track_shape_is_real (track, ends.joined | back);
}

/* Returns @edges and those toward the loose ends that @hex can join without a sharp corner. */
static StEdges
gather_loose_ends (const StCanvas *canvas, StHex hex, StTrack track, StEdges edges)
{
  edges |= arriving_edges (canvas, hex, track);

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StEdges more = edges | ST_EDGE_BIT (edge);

      if ((edges == 0 || st_track_shape_is_real (track, more)) && is_loose_end (canvas, hex, edge, track))
        edges = more;
    }
  return edges;
}

static void
join (const StCanvas *canvas, StHex hex, StTrack track, StEdges edges)
{
  StEdges joined = sort_ends (canvas, hex, track).joined;

  edges = gather_loose_ends (canvas, hex, track, edges | joined);
  reshape (canvas, hex, track, edges);

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHex next = st_hex_neighbour (hex, edge);

      if ((edges & ~joined & ST_EDGE_BIT (edge)) != 0 && st_board_contains (&canvas->scenario->board, next))
        reshape (canvas, next, track, ST_EDGE_BIT (st_edge_opposite (edge)));
    }
  if (is_bridged (canvas, hex, track))
    turn_span (canvas, hex, edges);
}

void
st_track_join (const StCanvas *canvas, StHex hex, StTrack track)
{
  join (canvas, hex, track, 0);
}

static void
mend (const StCanvas *canvas, StHex hex, StTrack track, StEdge toward)
{
  Ends ends = sort_ends (canvas, hex, track);
  StEdges rest = edges_at (canvas, hex, track) & ~ST_EDGE_BIT (toward);

  if ((ends.loose & ST_EDGE_BIT (toward)) != 0
      && ((st_edges_count (rest) >= 2 && st_track_bends (track)) || st_track_shape_is_real (track, rest)))
    set_edges (canvas, hex, track, rest);
}

void
st_track_mend_around (const StCanvas *canvas, StHex hex)
{
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHex next = st_hex_neighbour (hex, edge);
      const StTerrainKind *kind = kind_at (canvas, next, ST_LAYER_TILE);

      if (kind != NULL && kind->track != ST_TRACK_NONE)
        mend (canvas, next, kind->track, st_edge_opposite (edge));
      if (kind != NULL && kind->other_track != ST_TRACK_NONE)
        mend (canvas, next, kind->other_track, st_edge_opposite (edge));
    }
}

const StTerrainKind *
st_track_find_bridge (const StCatalogue *catalogue, StTrack track)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i);

      if (kind->layer == ST_LAYER_STRUCTURE && is_span (kind) && kind->track == track)
        return kind;
    }
  return NULL;
}

/* Returns the kind of tile that @under becomes when @track is drawn across it, or NULL. */
static const StTerrainKind *
find_compound (const StCatalogue *catalogue, const StTerrainKind *under, StTrack track)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i);

      if (kind->layer != ST_LAYER_TILE || !carries (kind, track))
        continue;
      if (kind->over == under->info.id)
        return kind;
      if (under->track != ST_TRACK_NONE && under->track != track && carries (kind, under->track))
        return kind;
    }
  return NULL;
}

static gboolean
lay_bridge (const StCanvas *canvas, StHex hex, StTrack track)
{
  const StTerrainKind *bridge = st_track_find_bridge (canvas->catalogue, track);

  if (bridge != NULL && !is_bridged (canvas, hex, track))
    {
      st_scenario_edit_cell (canvas->scenario, hex)->pieces[ST_LAYER_STRUCTURE] = st_piece (bridge->info.id);
      turn_span (canvas, hex, 0);
    }
  return bridge != NULL;
}

/* Replaces the tile on @hex, keeping the edges of the tracks that both kinds carry. */
static void
replace_tile (const StCanvas *canvas, StHex hex, StPiece tile, const StTerrainKind *kind)
{
  tile.kind = kind->info.id;
  tile.edges = edges_at (canvas, hex, kind->track);
  tile.other_edges = kind->other_track != ST_TRACK_NONE ? edges_at (canvas, hex, kind->other_track) : 0;
  st_scenario_edit_cell (canvas->scenario, hex)->pieces[ST_LAYER_TILE] = tile;
}

/* Makes @hex carry the track of @tile, and with it whatever can stay of what is there. */
static void
lay (const StCanvas *canvas, StHex hex, const StPiece *tile, const StTerrainKind *kind)
{
  const StTerrainKind *under = kind_at (canvas, hex, ST_LAYER_TILE);
  const StTerrainKind *compound;

  if (under == kind)
    return;
  if (under == NULL)
    {
      replace_tile (canvas, hex, *tile, kind);
      return;
    }
  if (is_gap (under->track) && !is_gap (kind->track) && lay_bridge (canvas, hex, kind->track))
    return;
  if (!is_compound (kind) && is_compound (under) && carries (under, kind->track))
    return;

  compound = is_compound (kind) ? NULL : find_compound (canvas->catalogue, under, kind->track);
  replace_tile (canvas, hex, compound != NULL ? st_piece (NULL) : *tile, compound != NULL ? compound : kind);
  if (is_gap (kind->track) && under->track != ST_TRACK_NONE && !is_gap (under->track))
    lay_bridge (canvas, hex, under->track);
}

/* A tile that nothing joined still needs a shape, and the two tracks of a crossing must cross. */
static void
finish_tile (const StCanvas *canvas, StHex hex)
{
  const StTerrainKind *kind = kind_at (canvas, hex, ST_LAYER_TILE);
  const StPiece *tile = st_scenario_get_piece (canvas->scenario, hex, ST_LAYER_TILE);

  if (tile->edges == 0)
    set_edges (canvas, hex, kind->track,
               tile->other_edges != 0 ? st_edges_rotate (tile->other_edges, 1) : STRAIGHT);
  if (kind->other_track != ST_TRACK_NONE && tile->other_edges == 0)
    set_edges (canvas, hex, kind->other_track, st_edges_rotate (tile->edges, -1));
}

/* Whether a road or rail that ends on @hex should run into its tile, as into a town, and not replace it. */
static gboolean
is_terminus (const StCanvas *canvas, StHex hex, StTrack track)
{
  const StTerrainKind *kind = kind_at (canvas, hex, ST_LAYER_TILE);

  return track != ST_TRACK_RIVER && kind != NULL && kind->track == ST_TRACK_NONE
         && find_compound (canvas->catalogue, kind, track) == NULL;
}

/* Returns @edges and those by which the track on @hex already runs into a terminus. */
static StEdges
keep_termini (const StCanvas *canvas, StHex hex, StTrack track, StEdges edges)
{
  Ends ends = sort_ends (canvas, hex, track);

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if ((ends.loose & ST_EDGE_BIT (edge)) != 0 && is_terminus (canvas, st_hex_neighbour (hex, edge), track)
        && st_track_shape_is_real (track, edges | ends.joined | ST_EDGE_BIT (edge)))
      edges |= ST_EDGE_BIT (edge);
  return edges;
}

/* Returns the hexes of @path on which track is laid. */
static GArray *
list_laid_hexes (const StCanvas *canvas, const GArray *path, StTrack track)
{
  GArray *hexes = st_hexes_new ();

  for (guint i = 0; i < path->len; i++)
    {
      StHex hex = g_array_index (path, StHex, i);
      gboolean is_end = i == 0 || i == path->len - 1;
      gboolean flows_in =
          track == ST_TRACK_RIVER && st_kind_is_standing_water (kind_at (canvas, hex, ST_LAYER_TILE));
      gboolean spared = path->len > 1 && (flows_in || (is_end && is_terminus (canvas, hex, track)));

      if (st_board_contains (&canvas->scenario->board, hex) && !spared)
        st_hexes_add (hexes, hex);
    }
  return hexes;
}

/* Whether a stroke that ends on @hex by @edges only branches off the track there, which then keeps its kind.
 */
static gboolean
is_confluence (const StCanvas *canvas, StHex hex, StTrack track, StEdges edges)
{
  StEdges present = edges_at (canvas, hex, track);

  return st_edges_count (edges) == 1 && present != 0 && (present & edges) == 0;
}

void
st_track_draw (const StCanvas *canvas, const StPiece *tile, const GArray *stroke)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (canvas->catalogue, tile->kind);
  g_autoptr (GArray) path = st_track_path_new (kind->track, stroke);
  g_autoptr (GArray) hexes = list_laid_hexes (canvas, path, kind->track);

  ST_FOR_EACH (const StHex, hex, hexes)
    if (!is_confluence (canvas, *hex, kind->track, st_track_path_edges (path, *hex)))
      lay (canvas, *hex, tile, kind);
  ST_FOR_EACH (const StHex, hex, hexes)
    if (st_edges_count (st_track_path_edges (path, *hex)) >= 2)
      reshape (canvas, *hex, kind->track, st_track_path_edges (path, *hex));

  /* The ends come last, when the rest of the stroke no longer looks like a loose end to them. */
  ST_FOR_EACH (const StHex, hex, hexes)
    if (st_edges_count (st_track_path_edges (path, *hex)) < 2)
      join (canvas, *hex, kind->track,
            keep_termini (canvas, *hex, kind->track, st_track_path_edges (path, *hex)));

  ST_FOR_EACH (const StHex, hex, hexes)
    {
      finish_tile (canvas, *hex);
      st_track_mend_around (canvas, *hex);
    }
}
