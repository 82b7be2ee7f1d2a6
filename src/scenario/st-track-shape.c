#include "st-track-shape.h"

#define NO_AXIS (-1)

guint
st_edges_count (StEdges edges)
{
  guint count = 0;

  for (; edges != 0; edges &= edges - 1)
    count++;
  return count;
}

gboolean
st_track_bends (StTrack track)
{
  return track != ST_TRACK_RUNWAY;
}

gboolean
st_track_shape_is_real (StTrack track, StEdges edges)
{
  StEdges straight = edges & st_edges_rotate (edges, 3);
  gboolean sharp = (edges & st_edges_rotate (edges, 1)) != 0;

  if (!st_track_bends (track) && straight != edges)
    return FALSE;

  switch (st_edges_count (edges))
    {
    case 1:
      return track == ST_TRACK_RIVER;
    case 2:
      return !sharp;
    case 3:
      return straight != 0 || !sharp;
    case 4:
      return straight == edges && track != ST_TRACK_RIVER;
    default:
      return FALSE;
    }
}

StShape
st_track_get_shape (StTrack track, StEdges edges)
{
  gboolean has_straight = (edges & st_edges_rotate (edges, 3)) != 0;

  if (track == ST_TRACK_NONE)
    return ST_SHAPE_NONE;
  /* Where a road stops, the last tile is a straight one. */
  if (edges == 0 || (st_edges_count (edges) == 1 && track != ST_TRACK_RIVER))
    return ST_SHAPE_STRAIGHT;
  if (!st_track_shape_is_real (track, edges))
    return ST_SHAPE_UNREAL;

  switch (st_edges_count (edges))
    {
    case 1:
      return ST_SHAPE_SOURCE;
    case 2:
      return has_straight ? ST_SHAPE_STRAIGHT : ST_SHAPE_CURVE;
    case 3:
      return has_straight ? ST_SHAPE_BRANCH : ST_SHAPE_FORK;
    default:
      return ST_SHAPE_CROSSING;
    }
}

/* In degrees clockwise from the top. */
static int
edge_bearing (int edge)
{
  return 450 - 60 * edge;
}

/* Returns the lie, from 0 to 150 degrees, of the line through the two of @edges that are furthest apart. */
static int
find_axis (StEdges edges)
{
  for (int apart = 3; apart > 0; apart--)
    {
      StEdges firsts = edges & st_edges_rotate (edges, -apart);

      if (firsts != 0)
        return (edge_bearing (g_bit_nth_lsf (firsts, -1)) - 30 * apart + 90) % 180;
    }
  return edges != 0 ? edge_bearing (g_bit_nth_lsf (edges, -1)) % 180 : NO_AXIS;
}

guint16
st_span_angle (StTrack track, StEdges water, StEdges banks)
{
  int river = find_axis (water);
  int angle = find_axis (banks);

  if (angle == NO_AXIS || angle == river)
    angle = river != NO_AXIS ? (river + 90) % 180 : 0;

  /* Rails run from edge to edge, never to a corner. */
  if (track == ST_TRACK_RAIL && angle % 60 == 0)
    angle += 30;
  return angle;
}
