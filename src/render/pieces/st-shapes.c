#include "st-shapes.h"

#include <math.h>

StPoint
st_edge_normal (StEdge edge)
{
  return st_point (cos (edge * G_PI / 3), -sin (edge * G_PI / 3));
}

void
st_path_hex (cairo_t *cr, StPoint center, double width)
{
  StLayout layout = { .hex_width = width, .origin = center };

  st_layout_hex_path (&layout, cr, st_hex (0, 0), 0);
}

void
st_path_circle (cairo_t *cr, StPoint center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
st_path_rounded_box (cairo_t *cr, StBox box, double radius)
{
  StBox inner;

  radius = MIN (radius, MIN (box.width, box.height) / 2);
  inner = st_box_inset (box, radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc (cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc (cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc (cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
st_path_polygon (cairo_t *cr, const StPoint *corners, guint n_corners)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < n_corners; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
}

static gpointer
hex_key (StHex hex)
{
  return GUINT_TO_POINTER ((guint) (guint16) hex.col << 16 | (guint16) hex.row);
}

/* @traced maps each hex of the set to the StEdges that are already in the path. */
static gboolean
is_untraced_border (GHashTable *traced, StHex hex, StEdge edge)
{
  return (GPOINTER_TO_UINT (g_hash_table_lookup (traced, hex_key (hex))) & ST_EDGE_BIT (edge)) == 0
         && !g_hash_table_contains (traced, hex_key (st_hex_neighbour (hex, edge)));
}

static void
trace_border (cairo_t *cr, GHashTable *traced, StHex hex, StEdge edge, const StLayout *layout, double inset)
{
  cairo_new_sub_path (cr);
  while (is_untraced_border (traced, hex, edge))
    {
      guint edges = GPOINTER_TO_UINT (g_hash_table_lookup (traced, hex_key (hex)));
      StPoint corner = st_layout_corner (layout, hex, (int) edge + 1);
      StPoint before = st_edge_normal (edge);
      StPoint after;

      g_hash_table_insert (traced, hex_key (hex), GUINT_TO_POINTER (edges | ST_EDGE_BIT (edge)));
      edge = (edge + 1) % ST_N_EDGES;
      if (g_hash_table_contains (traced, hex_key (st_hex_neighbour (hex, edge))))
        {
          hex = st_hex_neighbour (hex, edge);
          edge = (edge + ST_N_EDGES - 2) % ST_N_EDGES;
        }
      after = st_edge_normal (edge);
      /* Two normals 60° apart add up to 1.5 along each of them. */
      corner =
          st_point_offset (corner, before.x + after.x, before.y + after.y, -inset * layout->hex_width / 1.5);
      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
}

void
st_path_hexes (cairo_t *cr, const GArray *hexes, const StLayout *layout, double inset)
{
  g_autoptr (GHashTable) traced = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < hexes->len; i++)
    g_hash_table_insert (traced, hex_key (g_array_index (hexes, StHex, i)), NULL);
  for (guint i = 0; i < hexes->len; i++)
    for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
      if (is_untraced_border (traced, g_array_index (hexes, StHex, i), edge))
        trace_border (cr, traced, g_array_index (hexes, StHex, i), edge, layout, inset);
}

static void
stroke_keyline (cairo_t *cr, StColor keyline, double line_width)
{
  cairo_save (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, line_width);
  st_set_color (cr, keyline, 1);
  cairo_stroke_preserve (cr);
  cairo_restore (cr);
}

void
st_fill_with_keyline (cairo_t *cr, StColor fill, StColor keyline, double keyline_width)
{
  stroke_keyline (cr, keyline, 2 * keyline_width);
  cairo_save (cr);
  st_set_color (cr, fill, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
st_stroke_with_keyline (cairo_t *cr, StColor color, double line_width, StColor keyline, double keyline_width)
{
  stroke_keyline (cr, keyline, line_width + 2 * keyline_width);
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, line_width);
  st_set_color (cr, color, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}
