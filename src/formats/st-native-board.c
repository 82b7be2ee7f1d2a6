/* Reads <board>. */
#include "st-native.h"

#include "st-letter-badge.h"

#include <glib/gi18n.h>

static void
read_size (StElement *element, StBoard *board)
{
  int columns = st_element_take_number (element, "columns", 1, G_MAXINT, board->columns);
  int rows = st_element_take_number (element, "rows", 1, G_MAXINT, board->rows);

  if (columns > ST_MAX_COLUMNS || rows > ST_MAX_ROWS)
    st_source_fail (element->source, ST_FILE_ERROR_LIMIT, element->line,
                    _ ("The board is %d by %d hexes, and the limit is %d by %d"), columns, rows,
                    ST_MAX_COLUMNS, ST_MAX_ROWS);
  else if (rows % 2 == 0)
    st_element_fail (element, _ ("A board has an odd number of rows, not %d"), rows);
  else
    *board = st_board_sized (columns, rows);

  if (st_board_get_preset (board) != ST_BOARD_CUSTOM)
    *board = st_board_preset (st_board_get_preset (board));
}

static void
read_flank_lines (StElement *element, StBoard *board)
{
  g_autofree char *text = g_strdup (st_element_take (element, "flank-lines"));
  g_auto (GStrv) names = text != NULL ? st_split_words (g_strdelimit (text, ",", ' ')) : NULL;

  if (names == NULL)
    return;
  *board = (StBoard){ .columns = board->columns, .rows = board->rows };
  for (guint i = 0; names[i] != NULL; i++)
    {
      int col;

      if (i == ST_MAX_FLANK_LINES)
        st_element_fail (element, _ ("A board has at most %d flank lines"), ST_MAX_FLANK_LINES);
      else if (!st_column_parse (names[i], &col))
        st_element_fail (element, _ ("A flank line is the letter of a column, such as d, not “%s”"),
                         names[i]);
      else if (i < ST_MAX_FLANK_LINES)
        board->flank_lines[board->n_flank_lines++] = (gint16) col;
    }
}

static StEdges
take_edges (StElement *element, const char *key)
{
  g_autofree char *text = g_strdup (st_element_take (element, key));
  StEdges edges = 0;

  if (text != NULL && !st_edges_parse (g_strdelimit (text, ",", ' '), &edges))
    st_element_fail (element, _ ("“%s” must be some of e, ne, nw, w, sw and se, not “%s”"), key, text);
  return edges;
}

static const char *
require_kind (StElement *element, StSort sort)
{
  const char *kind = st_native_take_id (element, "kind", sort);

  if (kind == NULL)
    st_element_fail (element, _ ("<%s> needs the attribute “%s”"), element->name, "kind");
  return kind;
}

/* The overrides of an unknown kind are kept unchecked. */
static const StPairs *
take_overrides (StElement *parent, StSort sort, const char *id)
{
  StElement *element = st_element_take_child (parent, "override");
  const StPairs *overrides = element != NULL ? st_element_take_rest (element) : NULL;
  gconstpointer record = st_catalogue_find (parent->source->catalogue, sort, id);
  g_autoptr (GError) error = NULL;

  if (overrides != NULL && record != NULL && sort == ST_SORT_UNIT)
    {
      StUnitKind kind = *(const StUnitKind *) record;

      st_unit_kind_override (&kind, overrides, &error);
    }
  else if (overrides != NULL && record != NULL)
    {
      StTerrainKind kind = *(const StTerrainKind *) record;

      st_terrain_kind_override (&kind, overrides, &error);
    }
  if (element != NULL && error != NULL)
    st_element_fail (element, "%s", error->message);
  return overrides;
}

static void
read_piece (StElement *element, StLayer stated, StCell *cell)
{
  StPiece piece = st_piece (require_kind (element, ST_SORT_TERRAIN));
  StLayer layer = st_source_layer_of (element->source, &piece, stated);
  StPiece *slot = st_cell_find_free_slot (cell, layer);

  piece.style = st_native_take_keyword (element, "style");
  piece.edges = take_edges (element, "edges");
  piece.other_edges = take_edges (element, "other-edges");
  piece.angle = (st_element_take_number (element, "angle", -360, 360, 0) + 360) % 360;
  piece.owner = st_element_take_word (element, "owner", st_native_sides, ST_SIDE_NONE);
  piece.overrides = take_overrides (element, ST_SORT_TERRAIN, piece.kind);
  piece.extras = st_native_take_extras (element);

  if (slot != NULL)
    *slot = piece;
  else
    st_element_fail (element, _ ("This hex has no room for another <%s>"), st_native_layers[layer]);
}

static const char *
take_badge (StElement *element)
{
  const char *id = st_native_take_id (element, "badge", ST_SORT_BADGE);
  StLetterBadge letters;

  return st_letter_badge_parse (id, &letters) ? st_letter_badge_id (letters.color, letters.text) : id;
}

static void
read_unit (StElement *element, StCell *cell)
{
  const char *kind = require_kind (element, ST_SORT_UNIT);

  if (cell->unit.kind != NULL)
    st_element_fail (element, _ ("This hex has no room for another <%s>"), element->name);
  cell->unit = st_placed_unit (kind, st_element_require_word (element, "side", st_native_sides));
  cell->unit.figures = st_element_take_number (element, "figures", 0, ST_MAX_STATED, ST_KIND_FIGURES);
  cell->unit.badge = take_badge (element);
  cell->unit.army = st_native_take_id (element, "army", ST_SORT_NATION);
  cell->unit.overrides = take_overrides (element, ST_SORT_UNIT, kind);
  cell->unit.extras = st_native_take_extras (element);
}

static void
read_label (StElement *element, StCell *cell)
{
  g_autofree char *text = st_element_take_text (element);

  if (cell->label != NULL)
    st_element_fail (element, _ ("This hex has no room for another <%s>"), element->name);
  cell->label = g_intern_string (text);
}

/* A hex may be listed twice, as when a line is added at the end by hand. Returns how many units it adds. */
static guint
read_hex (StElement *element, StScenario *scenario)
{
  g_autofree char *name = g_strstrip (g_strdup (st_element_require (element, "at")));
  const StPairs *extras = st_native_take_extras (element);
  StElement *unit = st_element_take_child (element, "unit");
  StElement *child;
  StCell *cell;
  StHex at;

  if (!st_board_parse_hex (&scenario->board, name, &at))
    {
      st_element_fail (element, _ ("“%s” is not the name of a hex, such as G5 or d4"), name);
      return 0;
    }

  cell = st_scenario_edit_cell (scenario, at);
  for (StLayer layer = 0; layer <= ST_LAYER_MARKER; layer++)
    for (guint i = 0; (child = st_element_take_next (element, st_native_layers[layer], &i)) != NULL;)
      read_piece (child, layer, cell);
  for (guint i = 0; (child = st_element_take_next (element, "label", &i)) != NULL;)
    read_label (child, cell);
  if (unit != NULL)
    read_unit (unit, cell);
  if (extras != NULL && cell->extras != NULL)
    st_element_fail (element, _ ("This hex has no room for another <%s>"), "m44");
  if (extras != NULL)
    cell->extras = extras;
  return unit != NULL;
}

void
st_native_read_board (StElement *board, StScenario *scenario)
{
  const char *face = st_native_take_id (board, "face", ST_SORT_FACE);
  guint n_units = 0;
  StElement *hex;

  read_size (board, &scenario->board);
  read_flank_lines (board, &scenario->board);
  if (face != NULL)
    scenario->face = face;

  for (guint i = 0; (hex = st_element_take_next (board, "hex", &i)) != NULL;)
    {
      n_units += read_hex (hex, scenario);
      st_source_check_cells (board->source, hex->line, scenario->cells->len, n_units);
    }
  st_scenario_drop_empty_cells (scenario);
}
