/* Where hexes lie on a surface. Lengths are in cairo's user units, with y down. */
#pragma once

#include "st-board.h"

#include <cairo.h>

/* In hex widths: from corner to corner, and from one row to the next. */
#define ST_HEX_HEIGHT 1.1547005383792515
#define ST_ROW_STEP 0.8660254037844386

typedef struct
{
  double x;
  double y;
} StPoint;

typedef struct
{
  double hex_width; /* from one upright edge to the other */
  StPoint origin;   /* the centre of the top left hex */
} StLayout;

/* How much of what surrounds a board is counted with it. */
typedef enum
{
  ST_EXTENT_BOARD,
  ST_EXTENT_RIM,   /* the names of columns and rows */
  ST_EXTENT_SHEET, /* and the paper, with its title and legend */
} StExtent;

/* The hexes from @first to @last in both col and row. It is empty if either runs backwards. */
typedef struct
{
  StHex first;
  StHex last;
} StHexRange;

/* Returns the layout that puts the top left of @extent at 0, 0. */
StLayout st_layout_for_width (const StBoard *board, StExtent extent, double hex_width);

/* Returns the largest layout that shows @extent whole and centred in @width by @height. */
StLayout st_layout_to_fit (const StBoard *board, StExtent extent, double width, double height);

cairo_rectangle_t st_layout_extent (const StLayout *self, const StBoard *board, StExtent extent);

StPoint st_layout_center (const StLayout *self, StHex hex);

/* Edge n runs counter-clockwise from corner n to corner n + 1, so corner 0 is the lower right one. */
StPoint st_layout_corner (const StLayout *self, StHex hex, int corner);
StPoint st_layout_edge_middle (const StLayout *self, StHex hex, StEdge edge);

/* The hex may be off the board. */
StHex st_layout_hex_at (const StLayout *self, StPoint point);

/* Returns the edge of @hex that is nearest to @point. */
StEdge st_layout_edge_at (const StLayout *self, StHex hex, StPoint point);

/* Returns the whole units that hold @hex and @margin hex widths all round it. */
cairo_rectangle_int_t st_layout_hex_bounds (const StLayout *self, StHex hex, double margin);

/* Returns the hexes of @board whose bounds, with @margin, meet the clip of @cr. */
StHexRange st_layout_hexes_in_clip (const StLayout *self, const StBoard *board, cairo_t *cr, double margin);

/* Steps through a range by rows: `for (StHex hex = st_hex_range_start (&r); st_hex_range_next (&r, &hex);)`.
 */
StHex st_hex_range_start (const StHexRange *range);
gboolean st_hex_range_next (const StHexRange *range, StHex *hex);

/* Adds the outline of @hex to the path, @inset hex widths inside its edges. */
void st_layout_hex_path (const StLayout *self, cairo_t *cr, StHex hex, double inset);

/* Adds the outline of the whole board to the path. */
void st_layout_board_path (const StLayout *self, cairo_t *cr, const StBoard *board);
