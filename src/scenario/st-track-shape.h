/* The shapes that a track makes inside one hex. Private to this layer. */
#pragma once

#include "st-kinds.h"

guint st_edges_count (StEdges edges);

/* A runway is always straight, though two may cross. */
gboolean st_track_bends (StTrack track);

/* Whether a real tile has this shape: a straight, a gentle bend, a fork, a junction or a crossing, or for a
 * river a headwater. */
gboolean st_track_shape_is_real (StTrack track, StEdges edges);

StShape st_track_get_shape (StTrack track, StEdges edges);

/* Returns the angle of a span that carries @track between @banks, over a river through @water. Either set may
 * be empty. */
guint16 st_span_angle (StTrack track, StEdges water, StEdges banks);
