/* The rounded outline of a group of merged hexes, as far as one of them is concerned. Between the middles of
 * two edges it depends only on the three hexes at that corner, so the pieces meet whoever draws them. */
#pragma once

#include "st-site.h"
#include "st-variation.h"

/* The outline is sampled in this many steps along an edge. */
#define ST_CONTOUR_STEPS 6

typedef struct
{
  StPoint foot; /* on the outline with no inset */
  StPoint inward;
  double cornerness; /* 0 at the middle of an edge, 1 at a cape, and -1 in a bay between two hexes */
} StRay;

typedef struct
{
  StHex hex;
  StEdges joined;
  StRay rays[ST_N_EDGES][ST_CONTOUR_STEPS + 1]; /* counter-clockwise, on each edge that is not joined */
} StContour;

/* One line within the outline. */
typedef struct
{
  double inset;
  double lift; /* toward the top of the map, as high ground seems to lean */
  double jitter;
  double phase; /* of the jitter */
} StLevelLine;

/* The shape carries on across the edges that are @joined. */
void st_contour_init (StContour *self, StHex hex, StEdges joined);

/* Returns the line that blobs follow at @inset. */
static inline StLevelLine
st_blob_line (double inset)
{
  return (StLevelLine){ .inset = inset, .jitter = 0.022 };
}

StPoint st_ray_at (const StRay *ray, const StLevelLine *line);

/* Adds this hex's share of what lies within @line. It laps over its neighbours' shares, so that an opaque
 * fill shows no seam. */
void st_contour_path (const StContour *self, cairo_t *cr, const StLevelLine *line);
