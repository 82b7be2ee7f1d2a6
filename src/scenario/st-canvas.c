/* Painting, erasing and moving. */
#include "st-motion.h"
#include "st-track.h"
#include "st-train.h"

StHex
st_mirror_hex (StMirror mirror, const StBoard *board, StHex hex)
{
  if (mirror == ST_MIRROR_NONE)
    return hex;
  return st_hex (st_board_last_col (board) - hex.col,
                 mirror == ST_MIRROR_HALF_TURN ? board->rows - 1 - hex.row : hex.row);
}

static GArray *
mirror_hexes (const StCanvas *canvas, const GArray *hexes)
{
  GArray *mirrored = g_array_copy ((GArray *) hexes);

  ST_FOR_EACH (StHex, hex, mirrored)
    *hex = st_mirror_hex (canvas->mirror, &canvas->scenario->board, *hex);
  return mirrored;
}

static StBrush
mirror_brush (const StCanvas *canvas, StBrush brush)
{
  if (canvas->mirror == ST_MIRROR_HALF_TURN)
    {
      brush.piece.owner = st_side_exchanged (brush.piece.owner);
      brush.unit.side = st_side_exchanged (brush.unit.side);
      brush.unit.army = NULL;
      brush.terms.sides = st_sides_exchanged (brush.terms.sides);
    }
  return brush;
}

static GArray *
single_hex (StHex hex)
{
  return g_array_append_val (st_hexes_new (), hex);
}

void
st_stroke_extend (GArray *stroke, StHex hex)
{
  StHex last;

  if (stroke->len == 0)
    {
      g_array_append_val (stroke, hex);
      return;
    }

  last = g_array_index (stroke, StHex, stroke->len - 1);
  for (int step = 1; step <= st_hex_distance (last, hex); step++)
    {
      StHex next = st_hex_on_line (last, hex, step);

      g_array_append_val (stroke, next);
    }
}

/* A defence faces the enemy of its unit, or else of its owner, or else of the side whose half it is in. */
static void
face_enemy (const StScenario *scenario, const StCell *cell, StPiece *piece)
{
  StSide side = cell->unit.kind == NULL && piece->owner != ST_SIDE_NONE
                    ? piece->owner
                    : st_scenario_guess_holder (scenario, cell->at);

  piece->angle = st_scenario_facing (scenario, side);
}

/* The unit takes over the defences of its hex. */
static void
lay_unit (const StCanvas *canvas, const StPlacedUnit *unit, StHex hex)
{
  StCell *cell = st_scenario_edit_cell (canvas->scenario, hex);
  gboolean same_side = cell->unit.kind != NULL && cell->unit.side == unit->side;

  st_canvas_replace_unit (canvas, hex, unit);
  cell = st_scenario_edit_cell (canvas->scenario, hex);
  for (StPiece *piece = cell->pieces; !same_side && piece < cell->pieces + ST_N_SLOTS; piece++)
    {
      const StTerrainKind *kind = st_catalogue_find_terrain (canvas->catalogue, piece->kind);

      if (kind != NULL && kind->owned && piece->owner != ST_SIDE_NONE)
        piece->owner = unit->side;
      if (kind != NULL && kind->turning == ST_TURNS_ABOUT)
        face_enemy (canvas->scenario, cell, piece);
    }
}

static void
lay_piece (const StCanvas *canvas, const StPiece *piece, StLayer layer, StHex hex)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (canvas->catalogue, piece->kind);
  StCell *cell = st_scenario_edit_cell (canvas->scenario, hex);
  StPiece *laid = st_cell_lay_piece (cell, layer, piece);

  if (kind == NULL)
    return;
  if (kind->turning == ST_TURNS_ABOUT)
    face_enemy (canvas->scenario, cell, laid);
  if (layer == ST_LAYER_STRUCTURE)
    st_track_turn_span (canvas, hex);
  if (layer <= ST_LAYER_STRUCTURE && kind->track != ST_TRACK_NONE)
    st_track_join (canvas, hex, kind->track);
}

/* A medal that is there already keeps its group of hexes. */
static void
lay_medal (StScenario *scenario, const StObjectiveTerms *terms, StHex hex)
{
  StObjective *objective;
  guint16 needed;

  if (st_contents_have (st_scenario_contents_at (scenario, hex), ST_CONTENT_MEDAL))
    objective =
        &g_array_index (scenario->objectives, StObjective, st_scenario_find_objective (scenario, hex));
  else
    objective = st_scenario_add_objective (scenario, terms->sides, hex);

  if (objective->terms.sides != terms->sides)
    objective->nation = NULL;
  needed = objective->terms.needed;
  objective->terms = *terms;
  objective->terms.needed = needed;
}

static gboolean
exit_reaches (const StExit *way_out, StHex hex, const GArray *stroke)
{
  ST_FOR_EACH (const StHex, other, way_out->hexes)
    if (st_hex_distance (*other, hex) <= 1 || st_hexes_contain (stroke, *other))
      return TRUE;
  return FALSE;
}

static gboolean
is_like_exit (const StExit *way_out, const StBrush *brush)
{
  return way_out->side == st_brush_get_side (brush) && way_out->medals == brush->terms.medals
         && way_out->only == brush->terms.only && !way_out->by_figure == !brush->by_figure;
}

/* The hex lengthens a like exit that it adjoins or that the stroke has touched. */
static void
lay_exit (StScenario *scenario, const StBrush *brush, StHex hex, const GArray *stroke)
{
  StExit *added;

  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    if (is_like_exit (way_out, brush) && st_hexes_contain (way_out->hexes, hex))
      return;

  st_scenario_clear_hex (scenario, hex, ST_CONTENT_BIT (ST_CONTENT_EXIT));
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    if (is_like_exit (way_out, brush) && exit_reaches (way_out, hex, stroke))
      {
        st_hexes_add (way_out->hexes, hex);
        return;
      }
  added = st_scenario_add_exit (scenario, st_brush_get_side (brush), hex);
  added->medals = brush->terms.medals;
  added->only = brush->terms.only;
  added->by_figure = brush->by_figure;
}

static void
dab (const StCanvas *canvas, const StBrush *brush, StHex hex, const GArray *stroke)
{
  switch (brush->type)
    {
    case ST_BRUSH_PIECE:
      lay_piece (canvas, &brush->piece, (StLayer) st_brush_get_content (brush, canvas->catalogue), hex);
      break;
    case ST_BRUSH_UNIT:
      lay_unit (canvas, &brush->unit, hex);
      break;
    case ST_BRUSH_BADGE:
      st_scenario_edit_cell (canvas->scenario, hex)->unit.badge = brush->unit.badge;
      break;
    case ST_BRUSH_MEDAL:
      lay_medal (canvas->scenario, &brush->terms, hex);
      break;
    case ST_BRUSH_EXIT:
      lay_exit (canvas->scenario, brush, hex, stroke);
      break;
    case ST_BRUSH_LABEL:
      st_scenario_edit_cell (canvas->scenario, hex)->label = brush->label;
      break;
    }
}

static void
mend_around (const StCanvas *canvas, const GArray *hexes)
{
  ST_FOR_EACH (const StHex, hex, hexes)
    st_track_mend_around (canvas, *hex);
}

static void
lay_train (const StCanvas *canvas, const StBrush *brush, const GArray *stroke)
{
  const StHex *hexes = (const StHex *) (gpointer) stroke->data;
  g_autoptr (GArray) places = NULL;

  if (stroke->len == 0 || st_brush_refusal (brush, canvas->scenario, canvas->catalogue, hexes[0]) != NULL)
    return;
  lay_unit (canvas, &brush->unit, hexes[0]);
  places = st_train_list_wagon_places (canvas->scenario, canvas->catalogue, hexes[0]);
  if (stroke->len > 1 && st_hexes_contain (places, hexes[1]))
    st_train_set_wagon (canvas, hexes[0], &hexes[1]);
}

static void
paint (const StCanvas *canvas, const StBrush *brush, const GArray *stroke)
{
  if (st_brush_draws_track (brush, canvas->catalogue))
    {
      st_track_draw (canvas, &brush->piece, stroke);
      return;
    }
  if (st_unit_is_train (&brush->unit, canvas->catalogue))
    {
      lay_train (canvas, brush, stroke);
      return;
    }

  ST_FOR_EACH (const StHex, hex, stroke)
    if (st_brush_refusal (brush, canvas->scenario, canvas->catalogue, *hex) == NULL)
      dab (canvas, brush, *hex, stroke);
  if (st_brush_get_content (brush, canvas->catalogue) == ST_CONTENT_TILE)
    mend_around (canvas, stroke);
}

void
st_canvas_paint (const StCanvas *canvas, const StBrush *brush, const GArray *stroke)
{
  /* The image comes first, so that where the two meet it is the stroke itself that stays. Two places do not
   * have one name. */
  if (canvas->mirror != ST_MIRROR_NONE && brush->type != ST_BRUSH_LABEL)
    {
      g_autoptr (GArray) image = mirror_hexes (canvas, stroke);
      StBrush mirrored = mirror_brush (canvas, *brush);

      paint (canvas, &mirrored, image);
    }
  paint (canvas, brush, stroke);
}

void
st_canvas_paint_hex (const StCanvas *canvas, const StBrush *brush, StHex hex)
{
  g_autoptr (GArray) stroke = single_hex (hex);

  st_canvas_paint (canvas, brush, stroke);
}

void
st_canvas_fill (const StCanvas *canvas, const StBrush *brush, StHex hex)
{
  g_autoptr (GArray) area = st_brush_flood_area (brush, canvas->scenario, canvas->catalogue, hex);

  st_canvas_paint (canvas, brush, area);
}

static void
erase (const StCanvas *canvas, const GArray *hexes, StContents contents)
{
  g_autoptr (GArray) bared = st_hexes_new ();

  ST_FOR_EACH (const StHex, hex, hexes)
    {
      if (st_contents_have (st_scenario_contents_at (canvas->scenario, *hex) & contents, ST_CONTENT_TILE))
        g_array_append_val (bared, *hex);
      if (st_contents_have (contents, ST_CONTENT_UNIT))
        st_train_set_wagon (canvas, *hex, NULL);
      st_scenario_clear_hex (canvas->scenario, *hex, contents);
    }
  mend_around (canvas, bared);
}

void
st_canvas_erase (const StCanvas *canvas, const GArray *hexes, StContents contents)
{
  if (canvas->mirror != ST_MIRROR_NONE)
    {
      g_autoptr (GArray) image = mirror_hexes (canvas, hexes);

      erase (canvas, image, contents & ~ST_CONTENT_BIT (ST_CONTENT_LABEL));
    }
  erase (canvas, hexes, contents);
  st_scenario_drop_empty_cells (canvas->scenario);
}

void
st_canvas_erase_hex (const StCanvas *canvas, StHex hex, StContents contents)
{
  g_autoptr (GArray) hexes = single_hex (hex);

  st_canvas_erase (canvas, hexes, contents);
}

/* If @hexes has @to already, the two change places, so that a medal can be moved within its group. */
static void
exchange_hexes (GArray *hexes, StHex from, StHex to)
{
  ST_FOR_EACH (StHex, hex, hexes)
    {
      if (st_hex_equal (*hex, from))
        *hex = to;
      else if (st_hex_equal (*hex, to))
        *hex = from;
    }
}

static void
move_medal (StScenario *scenario, StHex from, StHex to)
{
  st_scenario_clear_hex (scenario, to, ST_CONTENT_BIT (ST_CONTENT_MEDAL));
  exchange_hexes (
      g_array_index (scenario->objectives, StObjective, st_scenario_find_objective (scenario, from)).hexes,
      from, to);
}

static void
move_exit (StScenario *scenario, StHex from, StHex to)
{
  st_scenario_clear_hex (scenario, to, ST_CONTENT_BIT (ST_CONTENT_EXIT));
  exchange_hexes (g_array_index (scenario->exits, StExit, st_scenario_find_exit (scenario, from)).hexes, from,
                  to);
}

/* A train that had no wagon gains none. */
static void
move_unit (const StCanvas *canvas, StHex from, StHex to)
{
  StPlacedUnit unit = st_scenario_get_cell (canvas->scenario, from)->unit;
  StPlacedUnit none = st_cell (from).unit;
  StHex wagon;
  gboolean had_wagon = st_train_find_wagon (canvas->scenario, canvas->catalogue, from, &wagon);

  st_canvas_replace_unit (canvas, from, &none);
  lay_unit (canvas, &unit, to);
  if (!had_wagon)
    st_train_set_wagon (canvas, to, NULL);
}

static void
move_in_cells (const StCanvas *canvas, StContent content, StHex from, StHex to)
{
  StCell *cell = st_scenario_edit_cell (canvas->scenario, from);
  StCell was = *cell;
  guint slot;

  if (content == ST_CONTENT_LABEL)
    {
      cell->label = NULL;
      st_scenario_edit_cell (canvas->scenario, to)->label = was.label;
      return;
    }

  slot = st_cell_find_top_slot (cell, content);
  cell->pieces[slot] = st_piece (NULL);
  if (content == ST_CONTENT_TILE)
    st_track_mend_around (canvas, from);
  lay_piece (canvas, &was.pieces[slot], (StLayer) content, to);
  if (content == ST_CONTENT_TILE)
    st_track_mend_around (canvas, to);
}

gboolean
st_canvas_move (const StCanvas *canvas, StContent content, StHex from, StHex to)
{
  StScenario *scenario = canvas->scenario;

  if (st_hex_equal (from, to) || !st_board_contains (&scenario->board, to)
      || !st_contents_have (st_scenario_contents_at (scenario, from), content)
      || (content == ST_CONTENT_EXIT && !st_board_is_rim (&scenario->board, to)))
    return FALSE;

  if (content == ST_CONTENT_MEDAL)
    move_medal (scenario, from, to);
  else if (content == ST_CONTENT_EXIT)
    move_exit (scenario, from, to);
  else if (content == ST_CONTENT_UNIT)
    move_unit (canvas, from, to);
  else
    move_in_cells (canvas, content, from, to);

  st_scenario_drop_empty_cells (scenario);
  return TRUE;
}
