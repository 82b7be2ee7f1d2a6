/* What a brush is. st-canvas.c draws with it. */
#include "st-brush.h"

#include <glib/gi18n.h>

#include "st-compile.h"
#include "st-motion.h"
#include "st-movement.h"
#include "st-train.h"
#include "st-words.h"

StBrush
st_brush_for_piece (const char *kind)
{
  return (StBrush){ .type = ST_BRUSH_PIECE, .piece = st_piece (kind) };
}

StBrush
st_brush_for_unit (const char *kind, StSide side)
{
  return (StBrush){ .type = ST_BRUSH_UNIT, .unit = st_placed_unit (kind, side) };
}

StBrush
st_brush_for_badge (const char *badge)
{
  return (StBrush){ .type = ST_BRUSH_BADGE, .unit.badge = g_intern_string (badge) };
}

StBrush
st_brush_for_medal (StSides sides, gboolean permanent)
{
  return (StBrush){
    .type = ST_BRUSH_MEDAL,
    .terms = { .sides = sides, .medals = 1, .needed = 1, .permanent = permanent },
  };
}

StBrush
st_brush_for_exit (StSide side)
{
  return (StBrush){ .type = ST_BRUSH_EXIT, .terms = { .sides = ST_SIDE_BIT (side), .medals = 1 } };
}

StBrush
st_brush_for_label (const char *text)
{
  return (StBrush){ .type = ST_BRUSH_LABEL,
                    .label = text != NULL && *text != '\0' ? g_intern_string (text) : NULL };
}

StSide
st_brush_get_side (const StBrush *brush)
{
  if (brush->type == ST_BRUSH_UNIT)
    return brush->unit.side;
  if (brush->type == ST_BRUSH_PIECE)
    return brush->piece.owner;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (brush->terms.sides == ST_SIDE_BIT (side))
      return side;
  return ST_SIDE_NONE;
}

gboolean
st_brush_equal (const StBrush *a, const StBrush *b)
{
  return a->type == b->type && st_piece_equal (&a->piece, &b->piece)
         && st_placed_unit_equal (&a->unit, &b->unit) && a->unit.badge == b->unit.badge
         && st_terms_equal (&a->terms, &b->terms) && !a->by_figure == !b->by_figure && a->label == b->label;
}

static StBrush
pick_piece (const StCell *cell, StContent content)
{
  const StPiece *piece = &cell->pieces[st_cell_find_top_slot (cell, content)];
  StBrush brush = st_brush_for_piece (piece->kind);

  brush.piece.style = piece->style;
  brush.piece.owner = piece->owner;
  brush.piece.overrides = piece->overrides;
  return brush;
}

gboolean
st_brush_pick (const StScenario *scenario, StHex hex, StContents contents, StBrush *out_brush)
{
  int topmost = g_bit_nth_msf (st_scenario_contents_at (scenario, hex) & contents, -1);
  const StCell *cell = st_scenario_get_cell (scenario, hex);
  const StExit *way_out;

  switch (topmost)
    {
    case -1:
      return FALSE;
    case ST_CONTENT_UNIT:
      *out_brush = (StBrush){ .type = ST_BRUSH_UNIT, .unit = cell->unit };
      out_brush->unit.extras = NULL;
      break;
    case ST_CONTENT_MEDAL:
      *out_brush = st_brush_for_medal (0, FALSE);
      out_brush->terms =
          g_array_index (scenario->objectives, StObjective, st_scenario_find_objective (scenario, hex)).terms;
      out_brush->terms.needed = 1;
      break;
    case ST_CONTENT_LABEL:
      *out_brush = st_brush_for_label (cell->label);
      break;
    case ST_CONTENT_EXIT:
      way_out = &g_array_index (scenario->exits, StExit, st_scenario_find_exit (scenario, hex));
      *out_brush = st_brush_for_exit (way_out->side);
      out_brush->terms.medals = way_out->medals;
      out_brush->terms.only = way_out->only;
      out_brush->by_figure = way_out->by_figure;
      break;
    default:
      *out_brush = pick_piece (cell, topmost);
    }
  return TRUE;
}

StContent
st_brush_get_content (const StBrush *brush, const StCatalogue *catalogue)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, brush->piece.kind);

  switch (brush->type)
    {
    case ST_BRUSH_PIECE:
      return kind != NULL ? (StContent) kind->layer : ST_CONTENT_TILE;
    case ST_BRUSH_MEDAL:
      return ST_CONTENT_MEDAL;
    case ST_BRUSH_EXIT:
      return ST_CONTENT_EXIT;
    case ST_BRUSH_LABEL:
      return ST_CONTENT_LABEL;
    default:
      return ST_CONTENT_UNIT;
    }
}

gboolean
st_brush_draws_track (const StBrush *brush, const StCatalogue *catalogue)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, brush->piece.kind);

  return kind != NULL && kind->layer == ST_LAYER_TILE && kind->track != ST_TRACK_NONE;
}

char *
st_brush_describe (const StBrush *brush, const StCatalogue *catalogue)
{
  switch (brush->type)
    {
    case ST_BRUSH_PIECE:
      return brush->piece.owner != ST_SIDE_NONE
                 ? st_describe_piece (&brush->piece, catalogue)
                 : g_strdup (st_kind_name (catalogue, ST_SORT_TERRAIN, brush->piece.kind));
    case ST_BRUSH_UNIT:
      return st_describe_unit (&brush->unit, catalogue);
    case ST_BRUSH_BADGE:
      return st_describe_badge (brush->unit.badge, catalogue);
    case ST_BRUSH_MEDAL:
      return st_describe_terms (&brush->terms);
    case ST_BRUSH_EXIT:
      return g_strdup (st_describe_exit (st_brush_get_side (brush)));
    default:
      return g_strdup (_ ("Label"));
    }
}

char *
st_brush_describe_step (const StBrush *brush, const StCatalogue *catalogue)
{
  g_autofree char *what = NULL;

  switch (brush->type)
    {
    case ST_BRUSH_PIECE:
      what = g_strdup (st_kind_noun (catalogue, ST_SORT_TERRAIN, brush->piece.kind));
      break;
    case ST_BRUSH_UNIT:
      what = st_describe_unit (&brush->unit, catalogue);
      break;
    case ST_BRUSH_BADGE:
      return g_strdup (_ ("Change badge"));
    case ST_BRUSH_MEDAL:
      return g_strdup (_ ("Place medal"));
    case ST_BRUSH_EXIT:
      return g_strdup (_ ("Mark exit"));
    default:
      return g_strdup (_ ("Write label"));
    }

  /* Translators: names of steps to undo, as “Draw river” and “Place Axis infantry”. */
  return g_strdup_printf (st_brush_draws_track (brush, catalogue) ? _ ("Draw %s") : _ ("Place %s"), what);
}

static const char *
refuse_vessel (const StPlacedUnit *unit, const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  const StUnitKind *kind = st_catalogue_find_unit (catalogue, unit->kind);
  g_autoptr (StSetup) setup = NULL;
  g_autoptr (StGame) game = NULL;
  StUnit vessel;

  if (kind == NULL || (kind->traits & (ST_TRAIT_OFFSHORE | ST_TRAIT_TRAIN)) == 0)
    return NULL;
  setup = st_scenario_compile (scenario, catalogue);
  game = st_game_new (setup);
  vessel = st_unit_imagined (kind, unit->side, st_board_hex_id (&scenario->board, hex));
  if (st_can_enter (game, &vessel, vessel.hex))
    return NULL;
  return (kind->traits & ST_TRAIT_TRAIN) != 0
             ? _ ("A train goes on a railroad.")
             : _ ("A ship goes on the sea of a beach board, clear of the shore.");
}

const char *
st_brush_refusal (const StBrush *brush, const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  gboolean occupied =
      st_contents_have (st_cell_get_contents (st_scenario_get_cell (scenario, hex)), ST_CONTENT_UNIT);

  if (!st_board_contains (&scenario->board, hex))
    return _ ("That hex is off the board.");

  switch (brush->type)
    {
    case ST_BRUSH_PIECE:
      if (st_catalogue_find_terrain (catalogue, brush->piece.kind) == NULL)
        return _ ("Sandtable does not know this kind of piece.");
      return NULL;
    case ST_BRUSH_UNIT:
      if (!occupied && !st_scenario_has_room_for_unit (scenario))
        return _ ("The scenario has as many units as it can hold.");
      return refuse_vessel (&brush->unit, scenario, catalogue, hex);
    case ST_BRUSH_BADGE:
      return occupied ? NULL : _ ("A badge goes on a unit.");
    case ST_BRUSH_EXIT:
      return st_board_is_rim (&scenario->board, hex) ? NULL : _ ("An exit must be on the rim of the board.");
    default:
      return NULL;
    }
}

static gboolean
floods_alike (const StScenario *scenario, StContent content, StHex start, StHex hex)
{
  StCell nothing = st_cell (hex);
  const StCell *one = st_scenario_get_cell (scenario, start);
  const StCell *other = st_scenario_get_cell (scenario, hex);

  one = one != NULL ? one : &nothing;
  other = other != NULL ? other : &nothing;

  if (one->pieces[ST_LAYER_TILE].kind != other->pieces[ST_LAYER_TILE].kind)
    return FALSE;
  if (content <= ST_CONTENT_MARKER)
    return one->pieces[content].kind == other->pieces[content].kind;
  if (content == ST_CONTENT_UNIT)
    return one->unit.kind == other->unit.kind
           && (one->unit.kind == NULL || one->unit.side == other->unit.side);
  return !st_contents_have (
      st_scenario_contents_at (scenario, start) ^ st_scenario_contents_at (scenario, hex), content);
}

/* A flood over open ground stops where the face of the board prints something else. */
static gboolean
same_ground (const StScenario *scenario, const StFace *face, StHex start, StHex hex)
{
  return face == NULL || st_scenario_get_piece (scenario, hex, ST_LAYER_TILE)->kind != NULL
         || st_face_terrain_at (face, &scenario->board, start.row)
                == st_face_terrain_at (face, &scenario->board, hex.row);
}

GArray *
st_brush_flood_area (const StBrush *brush, const StScenario *scenario, const StCatalogue *catalogue,
                     StHex hex)
{
  const StBoard *board = &scenario->board;
  const StFace *face = st_catalogue_find (catalogue, ST_SORT_FACE, scenario->face);
  StContent content = st_brush_get_content (brush, catalogue);
  g_autofree gboolean *seen = g_new0 (gboolean, st_board_count_hexes (board));
  GArray *area = st_hexes_new ();

  if (!st_board_contains (board, hex))
    return area;
  g_array_append_val (area, hex);
  if (brush->type == ST_BRUSH_LABEL || st_brush_draws_track (brush, catalogue)
      || st_unit_is_train (&brush->unit, catalogue))
    return area;

  seen[st_board_hex_id (board, hex)] = TRUE;
  for (guint i = 0; i < area->len; i++)
    for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
      {
        StHex next = st_hex_neighbour (g_array_index (area, StHex, i), edge);
        StHexId id = st_board_hex_id (board, next);

        if (id == ST_NO_HEX || seen[id])
          continue;
        seen[id] = TRUE;
        if (floods_alike (scenario, content, hex, next) && same_ground (scenario, face, hex, next))
          g_array_append_val (area, next);
      }

  st_hexes_sort (area);
  return area;
}
