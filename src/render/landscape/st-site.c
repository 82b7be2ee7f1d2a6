#include "st-site.h"

#include "st-variation.h"

/* How far pictures go beyond the bounds of a hex. A summit leans further still toward the top. */
#define LEAST_REACH 0.1
#define SCATTER_REACH 0.22
#define SUMMIT_REACH 0.31

/* What lies on one hex, without regard to its neighbours. */
typedef struct
{
  const StCell *cell;
  const StTerrainKind *kind; /* of the tile, or else of what is printed */
  const StLook *tile;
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

  if (plot->tile == NULL || plot->tile->track.n == 0)
    return (StWay){ 0 };

  tile = &plot->cell->pieces[ST_LAYER_TILE];
  if (!other)
    return (StWay){ .look = plot->tile, .edges = tile->edges };
  if (plot->tile->other_track == NULL || tile->other_edges == 0)
    return (StWay){ 0 };
  return (StWay){ .look = st_looks_get (self->looks, ST_SORT_TERRAIN, plot->tile->other_track, plot->style),
                  .edges = tile->other_edges };
}

/* Returns the track that @plot carries on from its neighbours: a street, or the approach to a bridge. */
static StTrack
get_welcome_track (const StLand *self, const Plot *plot, gboolean *out_stubs)
{
  const char *structure = plot->cell != NULL ? plot->cell->pieces[ST_LAYER_STRUCTURE].kind : NULL;
  const StTerrainKind *span = st_catalogue_find_terrain (self->catalogue, structure);

  *out_stubs = span != NULL && span->track != ST_TRACK_NONE;
  if (*out_stubs)
    return span->track;
  return plot->tile != NULL && plot->tile->streets ? ST_TRACK_ROAD : ST_TRACK_NONE;
}

/* Extends @way to @edge if a @track of the plot beyond it leads there. */
static void
welcome_track (const StLand *self, StWay *way, StTrack track, const Plot *beyond, StEdge edge)
{
  StWay theirs;

  if (track == ST_TRACK_NONE || beyond->kind == NULL
      || (beyond->kind->track != track && beyond->kind->other_track != track))
    return;

  theirs = get_way (self, beyond, beyond->kind->track != track);
  if (st_edges_hold (theirs.edges, (int) st_edge_opposite (edge)))
    {
      way->look = theirs.look;
      way->edges |= ST_EDGE_BIT (edge);
    }
}

static gboolean
has_tag (const Plot *plot, StTags tags)
{
  return plot->kind != NULL && (plot->kind->passage.tags & tags) != 0;
}

/* Whether a river that reaches @edge runs on into the plot beyond it. */
static gboolean
takes_water (const StLand *self, const Plot *beyond, StEdge edge)
{
  StWay theirs = get_way (self, beyond, FALSE);

  return has_tag (beyond, ST_TAG_RIVER | ST_TAG_SEA)
         && (theirs.look == NULL || st_edges_hold (theirs.edges, (int) st_edge_opposite (edge)));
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
  if (has_tag (plot, ST_TAG_RIVER) && !takes_water (self, beyond, edge))
    site->ways[0].loose |= site->ways[0].edges & ST_EDGE_BIT (edge);
}

StSite
st_land_get_site (const StLand *self, StHex hex)
{
  Plot plot = get_plot (self, hex);

  StSite site = {
    .hex = hex,
    .look = plot.tile,
    .open = plot.printed == NULL,
    .ways = { get_way (self, &plot, FALSE), get_way (self, &plot, TRUE) },
  };
  StWay *guest = &site.ways[ST_SITE_MAX_WAYS - 1];
  StTrack welcome = get_welcome_track (self, &plot, &guest->stubs);

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHex next = st_hex_neighbour (hex, edge);
      Plot beyond;

      if (!st_land_contains (self, next))
        {
          site.rim |= ST_EDGE_BIT (edge);
          continue;
        }

      beyond = get_plot (self, next);
      relate (self, &site, &plot, &beyond, edge);
      welcome_track (self, guest, welcome, &beyond, edge);
    }

  if (site.look == NULL)
    site.joined = 0;
  return site;
}

StBox
st_site_get_bounds (const StSite *site)
{
  const StLook *look = site->look;
  StEdges summits = look != NULL && look->slope.n > 0 ? st_site_get_inland_corners (site) : 0;
  double reach = look != NULL && look->scatter.n + look->between.n > 0 ? SCATTER_REACH : LEAST_REACH;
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

gboolean
st_site_equal (const StSite *a, const StSite *b)
{
  for (guint i = 0; i < ST_SITE_MAX_WAYS; i++)
    if (a->ways[i].look != b->ways[i].look || a->ways[i].edges != b->ways[i].edges
        || a->ways[i].loose != b->ways[i].loose
        || (a->ways[i].look != NULL && a->ways[i].stubs != b->ways[i].stubs))
      return FALSE;

  return a->look == b->look && a->open == b->open && a->rim == b->rim && a->joined == b->joined
         && a->seaward == b->seaward && a->dark == b->dark;
}
