/* Geometry of an endless grid of hexes with a corner pointing up. */
#pragma once

#include <glib.h>

/* @col counts half hexes from the left and @row rows from the top, so col + row is even. */
typedef struct
{
  gint16 col;
  gint16 row;
} StHex;

/* The six sides of a hex, counter-clockwise. */
typedef enum
{
  ST_EDGE_E,
  ST_EDGE_NE,
  ST_EDGE_NW,
  ST_EDGE_W,
  ST_EDGE_SW,
  ST_EDGE_SE,
} StEdge;

#define ST_N_EDGES 6

/* A set of edges, as bits. */
typedef guint8 StEdges;

#define ST_EDGE_BIT(edge) ((StEdges) (1U << (edge)))
#define ST_ALL_EDGES ((StEdges) 0x3f)

static inline StHex
st_hex (int col, int row)
{
  return (StHex){ (gint16) col, (gint16) row };
}

static inline gboolean
st_hex_equal (StHex a, StHex b)
{
  return a.col == b.col && a.row == b.row;
}

static inline int
st_hex_distance (StHex a, StHex b)
{
  int cols = ABS (a.col - b.col);
  int rows = ABS (a.row - b.row);

  return cols > rows ? (cols + rows) / 2 : rows;
}

static inline StEdge
st_edge_opposite (StEdge edge)
{
  return (StEdge) ((edge + 3) % ST_N_EDGES);
}

/* Orders hexes by row, then column. */
int st_hex_compare (StHex a, StHex b);

StHex st_hex_neighbour (StHex hex, StEdge edge);

/* Finds the edge of @from that it shares with @to; FALSE if they are not neighbours. */
gboolean st_hex_edge_toward (StHex from, StHex to, StEdge *out_edge);

/* Turns by @sixths of a circle, counter-clockwise; negative turns clockwise. */
StHex st_hex_rotate (StHex hex, StHex center, int sixths);
StEdges st_edges_rotate (StEdges edges, int sixths);

/* Exchanges left and right. */
StEdges st_edges_mirror (StEdges edges);

/* Returns hex number @step, from 0 to the distance, of an unbroken straight line from @from to @to. */
StHex st_hex_on_line (StHex from, StHex to, int step);

/* Edges are written as "e ne nw w sw se", in that order. */
char *st_edges_to_string (StEdges edges);
gboolean st_edges_parse (const char *text, StEdges *out_edges);

/* Sets of hexes are GArrays of StHex without repeats. */
GArray *st_hexes_new (void);
gboolean st_hexes_contain (const GArray *hexes, StHex hex);
void st_hexes_add (GArray *hexes, StHex hex);
void st_hexes_remove (GArray *hexes, StHex hex);
