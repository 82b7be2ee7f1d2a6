/* Points, boxes and the paths that many pictures are made of. A hex's width is from flat side to flat side,
 * and y runs down. */
#pragma once

#include "st-colors.h"
#include "st-layout.h"

/* In hex widths, from the centre to a corner. */
#define ST_HEX_RADIUS (ST_HEX_HEIGHT / 2)

typedef cairo_rectangle_t StBox;

static inline StPoint
st_point (double x, double y)
{
  return (StPoint){ x, y };
}

/* Returns the point that lies (@dx, @dy) times @scale from @from. */
static inline StPoint
st_point_offset (StPoint from, double dx, double dy, double scale)
{
  return (StPoint){ from.x + dx * scale, from.y + dy * scale };
}

/* Returns the unit vector that points out through @edge. */
StPoint st_edge_normal (StEdge edge);

/* Each of these adds closed figures to the path. */
void st_path_hex (cairo_t *cr, StPoint center, double width);
void st_path_circle (cairo_t *cr, StPoint center, double radius);
void st_path_rounded_box (cairo_t *cr, StBox box, double radius);
void st_path_polygon (cairo_t *cr, const StPoint *corners, guint n_corners);

/* The borders of a set of StHex, holes included, moved inward by @inset hex widths. */
void st_path_hexes (cairo_t *cr, const GArray *hexes, const StLayout *layout, double inset);

/* Fills the path with @fill inside a keyline that shows @keyline_width beyond it, and clears the path. */
void st_fill_with_keyline (cairo_t *cr, StColor fill, StColor keyline, double keyline_width);
