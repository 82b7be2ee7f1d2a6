/* One hex by itself. */

#include "st-landscape.h"
#include "st-map.h"
#include "st-piece-art.h"

#define STRAIGHT (ST_EDGE_BIT (ST_EDGE_E) | ST_EDGE_BIT (ST_EDGE_W))

static const StTerrainKind *
find_river (const StCatalogue *catalogue)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i);

      if (kind->layer == ST_LAYER_TILE && kind->track == ST_TRACK_RIVER)
        return kind;
    }
  return NULL;
}

/* Gives a bridge, whole or broken, something to cross, and a track somewhere to go. */
static void
complete_cell (StCell *cell, const StCatalogue *catalogue, gboolean with_ground)
{
  StPiece *tile = &cell->pieces[ST_LAYER_TILE];
  const StPiece *structure = &cell->pieces[ST_LAYER_STRUCTURE];
  const StTerrainKind *span = st_catalogue_find_terrain (catalogue, structure->kind);
  const StTerrainKind *river = find_river (catalogue);
  const StTerrainKind *kind;

  if (with_ground && tile->kind == NULL && river != NULL && span != NULL && span->track != ST_TRACK_NONE)
    {
      *tile = st_piece (river->info.id);
      tile->edges = st_edges_rotate (STRAIGHT, -((structure->angle + 29) / 60));
    }

  kind = st_catalogue_find_terrain (catalogue, tile->kind);
  if (kind == NULL || kind->track == ST_TRACK_NONE || tile->edges != 0)
    return;
  tile->edges = STRAIGHT;
  if (kind->other_track != ST_TRACK_NONE && tile->other_edges == 0)
    tile->other_edges = st_edges_rotate (STRAIGHT, 1);
}

void
st_map_draw_preview (StArt *art, const StCatalogue *catalogue, cairo_t *cr, const StHexPreview *preview,
                     StPoint center, double hex_width)
{
  StCell cell = preview->cell != NULL ? *preview->cell : (StCell){ 0 };
  StLayout layout = { .hex_width = hex_width };
  StPoint offset;

  g_return_if_fail (hex_width > 0);

  /* The place only seeds the variation, so one between two hexes may as well be the next. */
  cell.at.col += ABS (cell.at.col + cell.at.row) % 2;
  offset = st_layout_center (&layout, cell.at);
  layout.origin = st_point (center.x - offset.x, center.y - offset.y);
  complete_cell (&cell, catalogue, !preview->no_ground && preview->board == NULL);

  cairo_new_path (cr);
  if (!preview->no_ground || cell.pieces[ST_LAYER_TILE].kind != NULL)
    {
      g_autoptr (StLooks) looks = st_looks_new (catalogue);
      StLand land = st_land_of_cell (catalogue, looks, &cell, preview->face, preview->board);

      land.pale = preview->pale;
      st_landscape_draw (art, cr, &land, &layout);
    }

  st_draw_pieces (art, cr, &cell, center, hex_width);
  st_draw_cell_unit (art, cr, &cell, center, hex_width);
  if (preview->objective != NULL)
    {
      StMedal medal = st_medal_for_terms (&preview->objective->terms);

      st_draw_cell_medal (art, cr, &cell, &medal, 0, center, hex_width);
    }
}
