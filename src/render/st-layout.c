#include "st-layout.h"

#include <math.h>

/* In hex widths, from the board outwards. */
typedef struct
{
  double side;
  double top;
  double bottom;
} Margins;

/* The sheet's title and legend need this many hex widths, however narrow the board. */
#define NARROWEST_SHEET 9.0

static const StPoint corners[ST_N_EDGES] = {
  { 0.5, ST_HEX_HEIGHT / 4 },   { 0.5, -ST_HEX_HEIGHT / 4 }, { 0, -ST_HEX_HEIGHT / 2 },
  { -0.5, -ST_HEX_HEIGHT / 4 }, { -0.5, ST_HEX_HEIGHT / 4 }, { 0, ST_HEX_HEIGHT / 2 },
};

static Margins
get_margins (const StBoard *board, StExtent extent)
{
  switch (extent)
    {
    case ST_EXTENT_SHEET:
      return (Margins){ MAX (0.34, (NARROWEST_SHEET - board->columns) / 2), 1.48, 1.22 };
    case ST_EXTENT_RIM:
      return (Margins){ 0.32, 0.3, 0.3 };
    case ST_EXTENT_BOARD:
    default:
      return (Margins){ 0.03, 0.03, 0.03 };
    }
}

cairo_rectangle_t
st_layout_extent (const StLayout *self, const StBoard *board, StExtent extent)
{
  Margins margins = get_margins (board, extent);
  double height = (board->rows - 1) * ST_ROW_STEP + ST_HEX_HEIGHT;

  return (cairo_rectangle_t){
    .x = self->origin.x - (0.5 + margins.side) * self->hex_width,
    .y = self->origin.y - (ST_HEX_HEIGHT / 2 + margins.top) * self->hex_width,
    .width = (board->columns + 2 * margins.side) * self->hex_width,
    .height = (height + margins.top + margins.bottom) * self->hex_width,
  };
}

StLayout
st_layout_for_width (const StBoard *board, StExtent extent, double hex_width)
{
  StLayout layout = { .hex_width = hex_width };
  cairo_rectangle_t area = st_layout_extent (&layout, board, extent);

  layout.origin = (StPoint){ -area.x, -area.y };
  return layout;
}

StLayout
st_layout_to_fit (const StBoard *board, StExtent extent, double width, double height)
{
  cairo_rectangle_t unit = st_layout_extent (&(StLayout){ .hex_width = 1 }, board, extent);
  double hex_width = MAX (0.01, MIN (width / unit.width, height / unit.height));
  StLayout layout = st_layout_for_width (board, extent, hex_width);

  layout.origin.x += (width - unit.width * hex_width) / 2;
  layout.origin.y += (height - unit.height * hex_width) / 2;
  return layout;
}

/* Returns the point that is @x and @y hex widths from the centre of @hex. */
static StPoint
point_in_hex (const StLayout *self, StHex hex, double x, double y)
{
  return (StPoint){ self->origin.x + (hex.col * 0.5 + x) * self->hex_width,
                    self->origin.y + (hex.row * ST_ROW_STEP + y) * self->hex_width };
}

StPoint
st_layout_center (const StLayout *self, StHex hex)
{
  return point_in_hex (self, hex, 0, 0);
}

StPoint
st_layout_corner (const StLayout *self, StHex hex, int corner)
{
  StPoint offset = corners[(corner % ST_N_EDGES + ST_N_EDGES) % ST_N_EDGES];

  return point_in_hex (self, hex, offset.x, offset.y);
}

StPoint
st_layout_edge_middle (const StLayout *self, StHex hex, StEdge edge)
{
  StPoint from = corners[edge];
  StPoint to = corners[(edge + 1) % ST_N_EDGES];

  return point_in_hex (self, hex, (from.x + to.x) / 2, (from.y + to.y) / 2);
}

StHex
st_layout_hex_at (const StLayout *self, StPoint point)
{
  const double far = G_MAXINT16 / 4.0;
  double x = CLAMP ((point.x - self->origin.x) / self->hex_width, -far, far);
  double y = CLAMP ((point.y - self->origin.y) / self->hex_width, -far, far);
  int upper_row = (int) floor (y / ST_ROW_STEP);
  double least = G_MAXDOUBLE;
  StHex nearest = { 0 };

  for (int row = upper_row; row <= upper_row + 1; row++)
    {
      int shift = ABS (row) % 2;
      int col = 2 * (int) floor (x - shift * 0.5 + 0.5) + shift;
      double distance = hypot (x - col * 0.5, y - row * ST_ROW_STEP);

      if (distance < least)
        {
          least = distance;
          nearest = st_hex (col, row);
        }
    }
  return nearest;
}

StEdge
st_layout_edge_at (const StLayout *self, StHex hex, StPoint point)
{
  StPoint center = st_layout_center (self, hex);
  long sixths = lround (atan2 (center.y - point.y, point.x - center.x) / (G_PI / 3));

  return (StEdge) ((sixths + ST_N_EDGES) % ST_N_EDGES);
}

cairo_rectangle_int_t
st_layout_hex_bounds (const StLayout *self, StHex hex, double margin)
{
  StPoint from = point_in_hex (self, hex, -0.5 - margin, -ST_HEX_HEIGHT / 2 - margin);
  StPoint to = point_in_hex (self, hex, 0.5 + margin, ST_HEX_HEIGHT / 2 + margin);
  int x = (int) floor (from.x);
  int y = (int) floor (from.y);

  return (cairo_rectangle_int_t){ x, y, (int) ceil (to.x) - x, (int) ceil (to.y) - y };
}

StHexRange
st_layout_hexes_in_clip (const StLayout *self, const StBoard *board, cairo_t *cr, double margin)
{
  double reach_x = (0.5 + margin) * self->hex_width;
  double reach_y = (ST_HEX_HEIGHT / 2 + margin) * self->hex_width;
  double col_step = self->hex_width / 2;
  double row_step = self->hex_width * ST_ROW_STEP;
  int last_col = st_board_last_col (board);
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  left = ceil ((left - reach_x - self->origin.x) / col_step);
  top = ceil ((top - reach_y - self->origin.y) / row_step);
  right = floor ((right + reach_x - self->origin.x) / col_step);
  bottom = floor ((bottom + reach_y - self->origin.y) / row_step);

  return (StHexRange){
    .first = st_hex ((int) CLAMP (left, 0, last_col + 1), (int) CLAMP (top, 0, board->rows)),
    .last = st_hex ((int) CLAMP (right, -1, last_col), (int) CLAMP (bottom, -1, board->rows - 1)),
  };
}

StHex
st_hex_range_start (const StHexRange *range)
{
  return st_hex (range->first.col - 1, range->first.row);
}

gboolean
st_hex_range_next (const StHexRange *range, StHex *hex)
{
  int col = hex->col + 1;

  for (int row = hex->row; row <= range->last.row; row++, col = range->first.col)
    {
      col += ABS (col + row) % 2;
      if (col <= range->last.col)
        {
          *hex = st_hex (col, row);
          return TRUE;
        }
    }
  return FALSE;
}

void
st_layout_hex_path (const StLayout *self, cairo_t *cr, StHex hex, double inset)
{
  double scale = 1 - 2 * inset;

  cairo_new_sub_path (cr);
  for (int i = 0; i < ST_N_EDGES; i++)
    {
      StPoint corner = point_in_hex (self, hex, corners[i].x * scale, corners[i].y * scale);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

void
st_layout_board_path (const StLayout *self, cairo_t *cr, const StBoard *board)
{
  const StHex start = st_hex (0, 0);
  StHex hex = start;
  StEdge edge = ST_EDGE_NW;

  /* Follows the rim counter-clockwise: along the same hex, or onto the one that the next edge borders. */
  cairo_new_sub_path (cr);
  do
    {
      StPoint corner = st_layout_corner (self, hex, (int) edge);
      StEdge next = (edge + 1) % ST_N_EDGES;
      StHex beyond = st_hex_neighbour (hex, next);

      cairo_line_to (cr, corner.x, corner.y);
      if (st_board_contains (board, beyond))
        {
          hex = beyond;
          next = (edge + ST_N_EDGES - 1) % ST_N_EDGES;
        }
      edge = next;
    }
  while (!st_hex_equal (hex, start) || edge != ST_EDGE_NW);
  cairo_close_path (cr);
}
