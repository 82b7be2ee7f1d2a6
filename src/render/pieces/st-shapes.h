/* Points, boxes and the paths that many pictures are made of. A hex's width is from flat side to flat side,
 * and y runs down. */
#pragma once

#include "st-colors.h"
#include "st-layout.h"

/* In hex widths, from the centre to a corner. */
#define ST_HEX_RADIUS (ST_HEX_HEIGHT / 2)

/* The lengths inside sprites and pieces are in these parts of a hex width. */
#define ST_HEX_UNITS 100.0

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

static inline StBox
st_box_about (StPoint center, double width, double height)
{
  return (StBox){ center.x - width / 2, center.y - height / 2, width, height };
}

static inline StPoint
st_box_center (StBox box)
{
  return (StPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

/* A negative @margin makes it larger. */
static inline StBox
st_box_inset (StBox box, double margin)
{
  return (StBox){ box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin };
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

/* Strokes the path on a keyline that shows @keyline_width on each side, and clears the path. The keyline is
 * unbroken if the line is dashed. */
void st_stroke_with_keyline (cairo_t *cr, StColor color, double line_width, StColor keyline,
                             double keyline_width);
