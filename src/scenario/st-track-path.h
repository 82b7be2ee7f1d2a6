/* The line of hexes that a track takes for a stroke of the pointer. Private to this layer. */
#pragma once

#include "st-content.h"

/* Returns an array of StHex. */
GArray *st_track_path_new (StTrack track, const GArray *stroke);

/* Returns every edge by which @path enters or leaves @hex, which it may pass more than once. */
StEdges st_track_path_edges (const GArray *path, StHex hex);
