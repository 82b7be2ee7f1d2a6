#include "st-hex.h"

#include <math.h>

#include "st-types.h"

static const StHex steps[ST_N_EDGES] = { { 2, 0 }, { 1, -1 }, { -1, -1 }, { -2, 0 }, { -1, 1 }, { 1, 1 } };
static const char *const edge_ids[] = { "e", "ne", "nw", "w", "sw", "se", NULL };

static int
wrap_sixths (int sixths)
{
  return (sixths % ST_N_EDGES + ST_N_EDGES) % ST_N_EDGES;
}

int
st_hex_compare (StHex a, StHex b)
{
  return a.row != b.row ? a.row - b.row : a.col - b.col;
}

StHex
st_hex_neighbour (StHex hex, StEdge edge)
{
  return st_hex (hex.col + steps[edge].col, hex.row + steps[edge].row);
}

gboolean
st_hex_edge_toward (StHex from, StHex to, StEdge *out_edge)
{
  /* By the row, and by whether it is to the right. */
  static const StEdge edges[3][2] = { { ST_EDGE_NW, ST_EDGE_NE },
                                      { ST_EDGE_W, ST_EDGE_E },
                                      { ST_EDGE_SW, ST_EDGE_SE } };
  int rows = to.row - from.row;
  int cols = to.col - from.col;

  if (ABS (rows) > 1 || ABS (rows) + ABS (cols) != 2)
    return FALSE;
  *out_edge = edges[rows + 1][cols > 0];
  return TRUE;
}

StHex
st_hex_rotate (StHex hex, StHex center, int sixths)
{
  int col = hex.col - center.col;
  int row = hex.row - center.row;

  for (int i = 0; i < wrap_sixths (sixths); i++)
    {
      int turned_col = (col + 3 * row) / 2;

      row = (row - col) / 2;
      col = turned_col;
    }
  return st_hex (center.col + col, center.row + row);
}

StEdges
st_edges_rotate (StEdges edges, int sixths)
{
  guint shifted = (guint) edges << wrap_sixths (sixths);

  return (shifted | shifted >> ST_N_EDGES) & ST_ALL_EDGES;
}

StEdges
st_edges_mirror (StEdges edges)
{
  StEdges mirrored = 0;

  for (int edge = 0; edge < ST_N_EDGES; edge++)
    if (edges & ST_EDGE_BIT (edge))
      mirrored |= ST_EDGE_BIT (wrap_sixths (ST_EDGE_W - edge));
  return mirrored;
}

StHex
st_hex_on_line (StHex from, StHex to, int step)
{
  int distance = st_hex_distance (from, to);
  double share = distance > 0 ? (double) step / distance : 0;
  int rows = to.row - from.row;

  /* Rounds in cube coordinates, nudged so that a line along a hex side keeps to one side of it. */
  double q = share * (to.col - from.col - rows) / 2 + 1e-6;
  double r = share * rows + 2e-6;
  double s = -q - r;
  double q_error = fabs (round (q) - q);
  double r_error = fabs (round (r) - r);
  double s_error = fabs (round (s) - s);
  int whole_q = (int) lround (q);
  int whole_r = (int) lround (r);

  if (q_error > r_error && q_error > s_error)
    whole_q = -whole_r - (int) lround (s);
  else if (r_error > s_error)
    whole_r = -whole_q - (int) lround (s);
  return st_hex (from.col + 2 * whole_q + whole_r, from.row + whole_r);
}

char *
st_edges_to_string (StEdges edges)
{
  GString *text = g_string_new (NULL);

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if (edges & ST_EDGE_BIT (edge))
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", edge_ids[edge]);
  return g_string_free (text, FALSE);
}

gboolean
st_edges_parse (const char *text, StEdges *out_edges)
{
  g_auto (GStrv) words = st_split_words (text);
  StEdges edges = 0;

  for (guint i = 0; words[i] != NULL; i++)
    {
      int edge = st_find_word (edge_ids, words[i]);

      if (edge < 0)
        return FALSE;
      edges |= ST_EDGE_BIT (edge);
    }
  *out_edges = edges;
  return TRUE;
}

GArray *
st_hexes_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (StHex));
}

static guint
find_hex (const GArray *hexes, StHex hex)
{
  guint i = 0;

  while (i < hexes->len && !st_hex_equal (g_array_index (hexes, StHex, i), hex))
    i++;
  return i;
}

gboolean
st_hexes_contain (const GArray *hexes, StHex hex)
{
  return find_hex (hexes, hex) < hexes->len;
}

void
st_hexes_add (GArray *hexes, StHex hex)
{
  if (!st_hexes_contain (hexes, hex))
    g_array_append_val (hexes, hex);
}

void
st_hexes_remove (GArray *hexes, StHex hex)
{
  guint found = find_hex (hexes, hex);

  if (found < hexes->len)
    g_array_remove_index (hexes, found);
}
