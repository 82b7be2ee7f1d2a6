#include "st-track-path.h"

#include "st-track-shape.h"

/* Returns @stroke without the hexes at which it turns back or turns sharply, as no real tile does. */
static GArray *
smooth (const GArray *stroke)
{
  GArray *path = st_hexes_new ();

  ST_FOR_EACH (const StHex, hex, stroke)
    {
      while (path->len >= 2 && st_hex_distance (g_array_index (path, StHex, path->len - 2), *hex) <= 1)
        g_array_set_size (path, path->len - 1);
      if (path->len == 0 || !st_hex_equal (g_array_index (path, StHex, path->len - 1), *hex))
        g_array_append_val (path, *hex);
    }
  return path;
}

/* Returns the row of hexes from the start of @stroke that comes nearest to its end. */
static GArray *
straighten (const GArray *stroke)
{
  GArray *path = st_hexes_new ();
  StHex from, to;
  StEdge best = 0;
  int least_miss = G_MAXINT;

  if (stroke->len == 0)
    return path;
  from = g_array_index (stroke, StHex, 0);
  to = g_array_index (stroke, StHex, stroke->len - 1);
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StHex end = from;

      for (int step = 0; step < st_hex_distance (from, to); step++)
        end = st_hex_neighbour (end, edge);
      if (st_hex_distance (end, to) < least_miss)
        {
          least_miss = st_hex_distance (end, to);
          best = edge;
        }
    }

  for (StHex hex = from; (int) path->len <= st_hex_distance (from, to); hex = st_hex_neighbour (hex, best))
    g_array_append_val (path, hex);
  return path;
}

GArray *
st_track_path_new (StTrack track, const GArray *stroke)
{
  return st_track_bends (track) ? smooth (stroke) : straighten (stroke);
}

StEdges
st_track_path_edges (const GArray *path, StHex hex)
{
  StEdges edges = 0;

  for (guint i = 1; i < path->len; i++)
    {
      StHex one = g_array_index (path, StHex, i - 1);
      StHex other = g_array_index (path, StHex, i);
      StEdge edge;

      if ((st_hex_equal (hex, one) && st_hex_edge_toward (hex, other, &edge))
          || (st_hex_equal (hex, other) && st_hex_edge_toward (hex, one, &edge)))
        edges |= ST_EDGE_BIT (edge);
    }
  return edges;
}
