/* Works out the site of a hex from what lies on it and round it. */

#include "st-site.h"

/* What lies on one hex, without regard to its neighbours. */
typedef struct
{
  const StCell *cell;
  const StTerrainKind *kind; /* of the tile, or else of what is printed */
  const StLook *tile;
  const StLook *track; /* the same, but where a river runs over the shore at its mouth */
  const StLook *printed;
  const char *style;
} Plot;

static StLand
land_with_face (const StCatalogue *catalogue, StLooks *looks, const char *face_id)
{
  const StFace *face = st_catalogue_find (catalogue, ST_SORT_FACE, face_id);

  if (face == NULL)
    face = st_catalogue_at (catalogue, ST_SORT_FACE, 0);
  return (StLand){
    .catalogue = catalogue,
    .looks = looks,
    .face = face,
    .ground = st_looks_get (looks, ST_SORT_FACE, face->info.id, NULL),
  };
}

StLand
st_land_of_scenario (const StCatalogue *catalogue, StLooks *looks, const StScenario *scenario)
{
  StLand land = land_with_face (catalogue, looks, scenario->face);

  land.scenario = scenario;
  land.board = &scenario->board;
  return land;
}

StLand
st_land_of_cell (const StCatalogue *catalogue, StLooks *looks, const StCell *cell, const char *face,
                 const StBoard *board)
{
  StLand land = land_with_face (catalogue, looks, face);

  land.lone = cell;
  land.board = board != NULL && st_board_contains (board, cell->at) ? board : NULL;
  return land;
}

gboolean
st_land_contains (const StLand *self, StHex hex)
{
  return self->lone != NULL ? st_hex_equal (hex, self->lone->at) : st_board_contains (self->board, hex);
}

static const StTerrainKind *
get_printed_kind (const StLand *self, int row)
{
  if (self->board == NULL || row < 0 || row >= self->board->rows)
    return NULL;
  return st_face_terrain_at (self->face, self->board, row);
}

const StLook *
st_land_get_printed (const StLand *self, int row)
{
  const StTerrainKind *kind = get_printed_kind (self, row);

  return kind != NULL ? st_looks_get (self->looks, ST_SORT_TERRAIN, kind->info.id, self->ground->style)
                      : NULL;
}

static Plot
get_plot (const StLand *self, StHex hex)
{
  Plot plot = {
    .cell = self->lone != NULL ? self->lone : st_scenario_get_cell (self->scenario, hex),
    .kind = get_printed_kind (self, hex.row),
    .printed = st_land_get_printed (self, hex.row),
  };
  const StPiece *tile = plot.cell != NULL ? &plot.cell->pieces[ST_LAYER_TILE] : NULL;

  /* A tile that repeats what is printed beneath it changes nothing. */
  if (tile == NULL || tile->kind == NULL || (plot.kind != NULL && tile->kind == plot.kind->info.id))
    return plot;

  plot.style = tile->style != NULL ? tile->style : self->ground->style;
  plot.kind = st_catalogue_find_terrain (self->catalogue, tile->kind);
  plot.tile = st_looks_get (self->looks, ST_SORT_TERRAIN, tile->kind, plot.style);
  plot.track = plot.tile;
  if (plot.tile->mouth != NULL && tile->other_edges != 0)
    plot.tile = st_looks_get (self->looks, ST_SORT_TERRAIN, plot.tile->mouth, plot.style);
  return plot;
}

static const StLook *
get_top_look (const Plot *plot)
{
  return plot->tile != NULL ? plot->tile : plot->printed;
}

/* The first row of a dark band is its pale shallows. */
static gboolean
is_dark (const StLand *self, const Plot *plot, int row)
{
  if (plot->tile != NULL)
    return plot->tile->dark;
  return plot->printed != NULL && plot->printed->dark && st_land_get_printed (self, row - 1) == plot->printed;
}

/* Returns the plot's own track, or with @other its second one. */
static StWay
get_way (const StLand *self, const Plot *plot, gboolean other)
{
  const StPiece *tile;

  if (plot->track == NULL || plot->track->track.n == 0)
    return (StWay){ 0 };

  tile = &plot->cell->pieces[ST_LAYER_TILE];
  if (!other)
    return (StWay){ .look = plot->track, .edges = tile->edges };
  if (plot->track->other_track == NULL || tile->other_edges == 0)
    return (StWay){ 0 };
  return (StWay){ .look = st_looks_get (self->looks, ST_SORT_TERRAIN, plot->track->other_track, plot->style),
                  .edges = tile->other_edges };
}

static gboolean
has_tag (const Plot *plot, StTags tags)
{
  return plot->kind != NULL && (plot->kind->passage.tags & tags) != 0;
}

static gboolean
is_printed_sea (const Plot *plot)
{
  return plot->tile == NULL && has_tag (plot, ST_TAG_SEA);
}

/* Returns the look of the @track that leads from the plot @beyond to @edge, or NULL. */
static const StLook *
get_arrival (const StLand *self, StTrack track, const Plot *beyond, StEdge edge)
{
  StWay theirs;

  if (track == ST_TRACK_NONE || beyond->kind == NULL
      || (beyond->kind->track != track && beyond->kind->other_track != track))
    return NULL;

  theirs = get_way (self, beyond, beyond->kind->track != track);
  return st_edges_hold (theirs.edges, (int) st_edge_opposite (edge)) ? theirs.look : NULL;
}

/* Returns the track that @plot carries on from its neighbours: the approach to a bridge, a river that runs
 * out to sea, or a street. */
static StTrack
get_welcome_track (const StLand *self, const Plot *plot, StWayForm *out_form)
{
  const char *structure = plot->cell != NULL ? plot->cell->pieces[ST_LAYER_STRUCTURE].kind : NULL;
  const StTerrainKind *span = st_catalogue_find_terrain (self->catalogue, structure);

  if (span != NULL && span->track != ST_TRACK_NONE)
    {
      *out_form = ST_WAY_APPROACH;
      return span->track;
    }
  if (is_printed_sea (plot))
    {
      *out_form = ST_WAY_OUTFLOW;
      return ST_TRACK_RIVER;
    }
  return plot->tile != NULL && plot->tile->streets ? ST_TRACK_ROAD : ST_TRACK_NONE;
}

/* Notes how the tile's own track, or the river of its standing water, goes on beyond @edge. */
static void
follow_track (const StLand *self, StWay *way, const Plot *plot, const Plot *beyond, StEdge edge)
{
  StTrack track = st_kind_is_standing_water (plot->kind) ? ST_TRACK_RIVER : plot->kind->track;
  const StLook *next = get_arrival (self, track, beyond, edge);
  gboolean outlet =
      track == ST_TRACK_RIVER && (has_tag (beyond, ST_TAG_SEA) || st_kind_is_standing_water (beyond->kind));

  if (next != NULL && next != way->look)
    way->meets[edge] = next;
  if (next == NULL && !outlet && way->look->ends != ST_ENDS_CUT)
    way->loose |= ST_EDGE_BIT (edge);
}

/* Notes in @site how it and the plot @beyond its @edge bear on one another. */
static void
relate (const StLand *self, StSite *site, const Plot *plot, const Plot *beyond, StEdge edge)
{
  const StLook *top = get_top_look (plot);
  const StLook *next_top = get_top_look (beyond);

  if (top == NULL)
    return;

  if (next_top != NULL && top->merges == next_top->merges)
    {
      site->joined |= ST_EDGE_BIT (edge);

      /* Printed ground is drawn as a tile too where it has to meet one of its kind. */
      if (beyond->tile != NULL)
        site->look = top;
    }
  if (top->rock.n > 0 && has_tag (beyond, ST_TAG_BEACH | ST_TAG_SEA))
    site->seaward |= ST_EDGE_BIT (edge);
  if (is_dark (self, plot, site->hex.row) && is_dark (self, beyond, st_hex_neighbour (site->hex, edge).row))
    site->dark |= ST_EDGE_BIT (edge);
  if (site->flood != NULL && beyond->tile != NULL)
    site->tiled |= ST_EDGE_BIT (edge);
  if (top->water.n > 0 && is_printed_sea (beyond))
    site->shallows |= ST_EDGE_BIT (edge);
  if (site->ways[0].look != NULL && st_edges_hold (site->ways[0].edges, (int) edge) && plot->kind != NULL
      && !top->links)
    follow_track (self, &site->ways[0], plot, beyond, edge);
}

/* Returns the edge that leads furthest from @rivers into the sea, or none. */
static StEdges
find_outlet (StEdges rivers, StEdges sea)
{
  static const int turns[] = { 3, 2, -2, 1, -1 };

  for (guint i = 0; i < G_N_ELEMENTS (turns) && (rivers & sea) == 0; i++)
    {
      StEdges outlets = st_edges_rotate (rivers, turns[i]) & sea;

      if (outlets != 0)
        return ST_EDGE_BIT (g_bit_nth_lsf (outlets, -1));
    }
  return 0;
}

static void
find_shore (const StLand *self, StSite *site, const Plot *plot)
{
  if (plot->tile == NULL || plot->tile->water.n == 0)
    return;

  site->shore = self->lone != NULL ? st_shore_of_tile (&plot->cell->pieces[ST_LAYER_TILE], self->catalogue)
                                   : st_shore_at (self->scenario, self->catalogue, site->hex);
  if (site->shore.rivers != 0 && plot->tile->other_track != NULL)
    site->ways[0] = (StWay){
      .look = st_looks_get (self->looks, ST_SORT_TERRAIN, plot->tile->other_track, plot->style),
      .edges = site->shore.rivers,
      .form = ST_WAY_INLET,
    };
}

/* A river crosses the sand of a coast, and ends in its sea. */
static void
lead_to_sea (StSite *site)
{
  StWay *river = &site->ways[0];
  StEdges outlet = find_outlet (river->edges, st_corners_get_sides (site->shore.corners));

  river->form = ST_WAY_THROUGH;
  river->edges |= outlet;
  river->loose |= outlet;
}

/* A trench or a pier runs to each of its like, and straight on from the last. Alone, it lies as the piece
 * says, or else toward the sea. */
static void
link_up (StSite *site, const Plot *plot)
{
  StWay *way = &site->ways[0];
  StEdges edges = site->joined != 0 ? site->joined : way->edges;

  if (edges == 0)
    edges = site->shallows != 0 ? site->shallows & -site->shallows : ST_EDGE_BIT (ST_EDGE_E);
  way->edges = (edges & (edges - 1)) == 0 ? edges | st_edges_rotate (edges, 3) : edges;
  way->loose = way->edges & ~site->joined;

  /* On land it brings its own basin. */
  if (site->look->water.n > 0 && (plot->printed == NULL || plot->printed->coast != ST_COAST_SURF))
    site->shore =
        (StShore){ .sort = ST_SHORE_LAKE, .corners = ST_ALL_EDGES, .open = site->joined | site->shallows };
}

StSite
st_land_get_site (const StLand *self, StHex hex)
{
  Plot plot = get_plot (self, hex);
  gboolean island = plot.tile != NULL && plot.printed != NULL && plot.printed->islands.n > 0;

  StSite site = {
    .hex = hex,
    .look = plot.tile,
    .open = plot.printed == NULL || island,
    .flood = island ? plot.printed : NULL,
    .ways = { get_way (self, &plot, FALSE), get_way (self, &plot, TRUE) },
  };
  StWay *guest = &site.ways[ST_SITE_MAX_WAYS - 1];
  StTrack welcome = get_welcome_track (self, &plot, &guest->form);

  find_shore (self, &site, &plot);
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHex next = st_hex_neighbour (hex, edge);
      const StLook *arrival;
      Plot beyond;

      if (!st_land_contains (self, next))
        {
          site.rim |= ST_EDGE_BIT (edge);
          continue;
        }

      beyond = get_plot (self, next);
      relate (self, &site, &plot, &beyond, edge);
      if ((arrival = get_arrival (self, welcome, &beyond, edge)) != NULL)
        {
          guest->look = arrival;
          guest->edges |= ST_EDGE_BIT (edge);
        }
    }

  if (site.look == NULL)
    site.joined = 0;
  else if (site.look->links && site.ways[0].look != NULL)
    link_up (&site, &plot);
  else if (site.shore.sort == ST_SHORE_COAST && site.ways[0].form == ST_WAY_INLET)
    lead_to_sea (&site);
  return site;
}
