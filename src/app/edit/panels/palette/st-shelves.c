#include "st-shelves.h"

#include <glib/gi18n.h>

#include "st-letter-badge.h"
#include "st-map.h"
#include "st-piece-art.h"
#include "st-words.h"

static const struct
{
  const char *title;
  guint n_favourites;
} shelves[ST_N_SHELVES] = {
  [ST_SHELF_TERRAIN] = { N_ ("Terrain"), 9 },
  [ST_SHELF_WORKS] = { N_ ("Obstacles"), 6 },
  [ST_SHELF_ALLIED_UNITS] = { N_ ("Allied Units"), 3 },
  [ST_SHELF_AXIS_UNITS] = { N_ ("Axis Units"), 3 },
  [ST_SHELF_BADGES] = { N_ ("Badges"), 3 },
  [ST_SHELF_GOALS] = { N_ ("Medals and Exits"), 6 },
};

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
add (GArray *items, StBrush brush, const char *group, guint rank)
{
  StShelfItem item = { brush, NULL, group, rank };

  g_array_append_val (items, item);
}

static void
add_record (GArray *items, StBrush brush, const StKindInfo *info, const StCatalogue *catalogue)
{
  const StKindInfo *group = st_catalogue_find (catalogue, ST_SORT_GROUP, info->group);
  const StKindInfo *box = st_catalogue_find (catalogue, ST_SORT_BOX, info->box);
  guint place = group != NULL ? group->index : st_catalogue_count (catalogue, ST_SORT_GROUP);
  StShelfItem item = { brush, info->box, group != NULL ? group->name : NULL,
                       2 * place + (box != NULL && box->index > 0) };

  g_array_append_val (items, item);
}

/* A minefield spares the side that laid it, so there is one for each. */
static void
add_piece (GArray *items, const StTerrainKind *kind, const StCatalogue *catalogue)
{
  StBrush brush = st_brush_for_piece (kind->info.id);

  if ((kind->passage.tags & ST_TAG_MINE) == 0)
    {
      add_record (items, brush, &kind->info, catalogue);
      return;
    }
  for (brush.piece.owner = 0; brush.piece.owner < ST_N_SIDES; brush.piece.owner++)
    add_record (items, brush, &kind->info, catalogue);
}

/* A wagon comes with its train. */
static void
add_pieces (GArray *items, const StCatalogue *catalogue, gboolean tiles)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i);

      if (!kind->printed && kind->token != ST_TOKEN_WAGON && (kind->layer == ST_LAYER_TILE) == tiles)
        add_piece (items, kind, catalogue);
    }
}

static void
add_units (GArray *items, const StCatalogue *catalogue, StSide side)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_UNIT); i++)
    {
      const StKindInfo *info = st_catalogue_at (catalogue, ST_SORT_UNIT, i);

      add_record (items, st_brush_for_unit (info->id, side), info, catalogue);
    }
}

static void
add_badges (GArray *items, const StScenario *scenario, const StCatalogue *catalogue)
{
  g_autoptr (GPtrArray) own = st_scenario_list_letter_badges (scenario);

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_BADGE); i++)
    {
      const StKindInfo *info = st_catalogue_at (catalogue, ST_SORT_BADGE, i);

      add (items, st_brush_for_badge (info->id), _ ("Emblems"), 1);
    }
  for (guint i = 0; i < own->len; i++)
    add (items, st_brush_for_badge (own->pdata[i]), _ ("Your own"), 0);
}

static void
add_goals (GArray *items)
{
  for (StSides sides = 1; sides <= ST_BOTH_SIDES; sides++)
    add (items, st_brush_for_medal (sides, FALSE), _ ("Medals"), 0);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    add (items, st_brush_for_exit (side), _ ("Exits"), 1);
  for (StSides sides = 1; sides <= ST_BOTH_SIDES; sides++)
    add (items, st_brush_for_medal (sides, TRUE), _ ("Medals"), 0);
}

GArray *
st_shelf_list_items (StShelf shelf, const StScenario *scenario, const StCatalogue *catalogue)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (StShelfItem));

  switch (shelf)
    {
    case ST_SHELF_TERRAIN:
    case ST_SHELF_WORKS:
      add_pieces (items, catalogue, shelf == ST_SHELF_TERRAIN);
      break;
    case ST_SHELF_ALLIED_UNITS:
      add_units (items, catalogue, ST_SIDE_ALLIES);
      break;
    case ST_SHELF_AXIS_UNITS:
      add_units (items, catalogue, ST_SIDE_AXIS);
      break;
    case ST_SHELF_BADGES:
      add_badges (items, scenario, catalogue);
      break;
    case ST_SHELF_GOALS:
      add_goals (items);
      break;
    }
  return items;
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

char *
st_brush_dup_caption (const StBrush *brush, const StCatalogue *catalogue)
{
  StLetterBadge letters;

  switch (brush->type)
    {
    case ST_BRUSH_UNIT:
      return g_strdup (st_kind_name (catalogue, ST_SORT_UNIT, brush->unit.kind));
    case ST_BRUSH_BADGE:
      return g_strdup (st_letter_badge_parse (brush->unit.badge, &letters)
                           ? letters.text
                           : st_kind_name (catalogue, ST_SORT_BADGE, brush->unit.badge));
    case ST_BRUSH_MEDAL:
      return g_strdup (medal_caption (&brush->terms));
    case ST_BRUSH_EXIT:
      return g_strdup (st_brush_get_side (brush) == ST_SIDE_ALLIES ? _ ("Allied exit") : _ ("Axis exit"));
    default:
      return st_brush_describe (brush, catalogue);
    }
}

static char *
explain_piece (const StPiece *piece, const StCatalogue *catalogue)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, piece->kind);
  StTerrainKind placed;

  if (kind == NULL)
    return g_strdup ("");
  placed = st_piece_get_kind (piece, kind);
  return st_terrain_kind_describe (&placed);
}

static char *
explain_unit (const StPlacedUnit *unit, const StCatalogue *catalogue)
{
  const StUnitKind *kind = st_catalogue_find_unit (catalogue, unit->kind);
  StUnitKind placed;

  if (kind == NULL)
    return g_strdup ("");
  placed = st_placed_unit_get_kind (unit, kind);
  return st_unit_kind_describe (&placed);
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
