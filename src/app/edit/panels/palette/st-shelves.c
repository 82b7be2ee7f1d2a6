#include "st-shelves.h"

#include <glib/gi18n.h>

#include "st-map.h"
#include "st-piece-art.h"
#include "st-words.h"

static const struct
{
  const char *id;
  const char *title;
  guint n_favourites;
} shelves[ST_N_SHELVES] = {
  [ST_SHELF_TERRAIN] = { "terrain", N_ ("Terrain"), 9 },
  [ST_SHELF_WORKS] = { "works", N_ ("Obstacles"), 6 },
  [ST_SHELF_ALLIED_UNITS] = { "allied-units", N_ ("Allied Units"), 3 },
  [ST_SHELF_AXIS_UNITS] = { "axis-units", N_ ("Axis Units"), 3 },
  [ST_SHELF_BADGES] = { "badges", N_ ("Badges"), 3 },
  [ST_SHELF_GOALS] = { "goals", N_ ("Medals and Exits"), 6 },
};

const char *
st_shelf_id (StShelf shelf)
{
  return shelves[shelf].id;
}

const char *
st_shelf_title (StShelf shelf)
{
  return _ (shelves[shelf].title);
}

guint
st_shelf_count_favourites (StShelf shelf)
{
  return shelves[shelf].n_favourites;
}

static void
add (GArray *brushes, StBrush brush)
{
  g_array_append_val (brushes, brush);
}

static void
add_pieces (GArray *brushes, const StCatalogue *catalogue, gboolean tiles)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i);

      if (!kind->printed && (kind->layer == ST_LAYER_TILE) == tiles)
        add (brushes, st_brush_for_piece (kind->info.id));
    }
}

static void
add_units (GArray *brushes, const StCatalogue *catalogue, StSide side)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_UNIT); i++)
    {
      const StKindInfo *info = st_catalogue_at (catalogue, ST_SORT_UNIT, i);

      add (brushes, st_brush_for_unit (info->id, side));
    }
}

static void
add_badges (GArray *brushes, const StCatalogue *catalogue)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_BADGE); i++)
    {
      const StKindInfo *info = st_catalogue_at (catalogue, ST_SORT_BADGE, i);

      add (brushes, st_brush_for_badge (info->id));
    }
}

static void
add_goals (GArray *brushes)
{
  for (StSides sides = 1; sides <= ST_BOTH_SIDES; sides++)
    add (brushes, st_brush_for_medal (sides, FALSE));
  for (StSide side = 0; side < ST_N_SIDES; side++)
    add (brushes, st_brush_for_exit (side));
  for (StSides sides = 1; sides <= ST_BOTH_SIDES; sides++)
    add (brushes, st_brush_for_medal (sides, TRUE));
}

GArray *
st_shelf_list_brushes (StShelf shelf, const StCatalogue *catalogue)
{
  GArray *brushes = g_array_new (FALSE, FALSE, sizeof (StBrush));

  switch (shelf)
    {
    case ST_SHELF_TERRAIN:
    case ST_SHELF_WORKS:
      add_pieces (brushes, catalogue, shelf == ST_SHELF_TERRAIN);
      break;
    case ST_SHELF_ALLIED_UNITS:
      add_units (brushes, catalogue, ST_SIDE_ALLIES);
      break;
    case ST_SHELF_AXIS_UNITS:
      add_units (brushes, catalogue, ST_SIDE_AXIS);
      break;
    case ST_SHELF_BADGES:
      add_badges (brushes, catalogue);
      break;
    case ST_SHELF_GOALS:
      add_goals (brushes);
      break;
    }
  return brushes;
}

static const char *
medal_caption (const StObjectiveTerms *terms)
{
  if (terms->sides == ST_SIDE_BIT (ST_SIDE_ALLIES))
    return terms->permanent ? C_ ("medal", "Allied, permanent") : C_ ("medal", "Allied");
  if (terms->sides == ST_SIDE_BIT (ST_SIDE_AXIS))
    return terms->permanent ? C_ ("medal", "Axis, permanent") : C_ ("medal", "Axis");
  /* Translators: a medal that either side can win. */
  return terms->permanent ? C_ ("medal", "Either, permanent") : C_ ("medal", "Either");
}

const char *
st_brush_get_caption (const StBrush *brush, const StCatalogue *catalogue)
{
  switch (brush->type)
    {
    case ST_BRUSH_PIECE:
      return st_kind_name (catalogue, ST_SORT_TERRAIN, brush->piece.kind);
    case ST_BRUSH_UNIT:
      return st_kind_name (catalogue, ST_SORT_UNIT, brush->unit.kind);
    case ST_BRUSH_BADGE:
      return st_kind_name (catalogue, ST_SORT_BADGE, brush->unit.badge);
    case ST_BRUSH_MEDAL:
      return medal_caption (&brush->terms);
    case ST_BRUSH_EXIT:
      return st_brush_get_side (brush) == ST_SIDE_ALLIES ? _ ("Allied exit") : _ ("Axis exit");
    case ST_BRUSH_LABEL:
      break;
    }
  return brush->label;
}

static char *
explain_piece (const StPiece *piece, const StCatalogue *catalogue)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, piece->kind);
  StTerrainKind placed;

  if (kind == NULL)
    return g_strdup ("");
  placed = *kind;
  return st_terrain_kind_describe (st_terrain_kind_override (&placed, piece->overrides, NULL) ? &placed
                                                                                              : kind);
}

static char *
explain_unit (const StPlacedUnit *unit, const StCatalogue *catalogue)
{
  const StUnitKind *kind = st_catalogue_find_unit (catalogue, unit->kind);
  StUnitKind placed;

  if (kind == NULL)
    return g_strdup ("");
  placed = *kind;
  return st_unit_kind_describe (st_unit_kind_override (&placed, unit->overrides, NULL) ? &placed : kind);
}

char *
st_brush_explain (const StBrush *brush, const StCatalogue *catalogue)
{
  switch (brush->type)
    {
    case ST_BRUSH_PIECE:
      return explain_piece (&brush->piece, catalogue);
    case ST_BRUSH_UNIT:
      return explain_unit (&brush->unit, catalogue);
    case ST_BRUSH_BADGE:
      return g_strdup (
          _ ("An emblem to put on a unit. It changes no rule: for troops that fight differently, "
             "choose their type among all the units."));
    case ST_BRUSH_MEDAL:
      return g_strdup (brush->terms.permanent ? _ ("Won for good as soon as a unit enters the hex.")
                                              : _ ("Counts for as long as a unit holds the hex."));
    case ST_BRUSH_EXIT:
      return g_strdup (_ ("Each unit that leaves the board here wins a medal. Draw it along the rim."));
    case ST_BRUSH_LABEL:
      break;
    }
  return g_strdup ("");
}

static void
draw_piece (const StPiece *piece, StArt *art, const char *face, cairo_t *cr, StPoint center, double hex_width)
{
  const StCatalogue *catalogue = st_art_get_catalogue (art);
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, piece->kind);
  StCell cell = { 0 };
  StHexPreview preview = { .cell = &cell, .face = face };

  cell.pieces[kind != NULL ? kind->layer : ST_LAYER_TILE] = *piece;
  st_map_draw_preview (art, catalogue, cr, &preview, center, hex_width);
}

/* The arrow of an exit from a hex of the top row, without that hex. */
static void
draw_exit (StSide side, StArt *art, cairo_t *cr, StPoint center, double size)
{
  StBoard board = st_board_preset (ST_BOARD_STANDARD);
  g_autoptr (GArray) hexes = st_hexes_new ();
  StExit way_out = { .side = side, .medals = 1, .hexes = hexes };
  double hex_width = size * 2.3;
  StLayout layout = { hex_width, st_point_offset (center, -1, 0.44, hex_width) };

  st_hexes_add (hexes, st_hex (2, 0));
  st_draw_exit (art, cr, &way_out, &board, &layout);
}

void
st_brush_draw (const StBrush *brush, StArt *art, const char *face, cairo_t *cr, double width, double height)
{
  StPoint center = st_point (width / 2, height / 2);
  double size = MIN (width, height);
  StMedal medal = st_medal_for_terms (&brush->terms);

  switch (brush->type)
    {
    case ST_BRUSH_PIECE:
      draw_piece (&brush->piece, art, face, cr, center, MIN (width, height / ST_HEX_HEIGHT) - 1);
      break;
    case ST_BRUSH_UNIT:
      st_draw_unit_plate (art, cr, &brush->unit, center, MIN (width / 0.86, height / 0.58));
      break;
    case ST_BRUSH_BADGE:
      st_draw_badge (art, cr, brush->unit.badge, center, size - 2);
      break;
    case ST_BRUSH_MEDAL:
      st_draw_medal (art, cr, &medal, center, size - 2);
      break;
    case ST_BRUSH_EXIT:
      draw_exit (st_brush_get_side (brush), art, cr, center, size);
      break;
    case ST_BRUSH_LABEL:
      break;
    }
}

double
st_brush_get_picture_aspect (const StBrush *brush)
{
  return brush->type == ST_BRUSH_PIECE ? 0.9 : 0.64;
}
