/* The irregularity of the landscape, which depends on place alone, and the arithmetic of its points.
 * Lengths are in hex widths from the centre of the top left hex. */
#pragma once

#include "st-look.h"

/* A stream of numbers that is the same for a hex and a purpose on every machine. */
typedef struct
{
  guint32 state;
} StWhim;

typedef enum
{
  ST_WHIM_PATCH,
  ST_WHIM_MARKS,
  ST_WHIM_SURF,
  ST_WHIM_RELIEF,
  ST_WHIM_TRACK,
  ST_WHIM_FIELDS,
  ST_WHIM_SCATTER,
} StWhimPurpose;

StWhim st_whim_at (StHex hex, StWhimPurpose purpose);
double st_whim_between (StWhim *self, double low, double high);
guint st_whim_below (StWhim *self, guint limit);

/* Returns @point moved by up to @amount along each axis. */
StPoint st_whim_nudge (StWhim *self, StPoint point, double amount);

/* Returns NULL if there are no @sprites. */
const StSprite *st_whim_pick (StWhim *self, const StSprites *sprites);

/* Rolls smoothly between -1 and 1, about once a hex. Each @phase gives another pattern. */
double st_swell (StPoint point, double phase);

static inline StPoint
st_land_center (StHex hex)
{
  return st_point (hex.col * 0.5, hex.row * ST_ROW_STEP);
}

static inline StPoint
st_land_corner (StHex hex, int corner)
{
  return st_layout_corner (&(StLayout){ .hex_width = 1 }, hex, corner);
}

/* Returns the unit vector @degrees counter-clockwise from east. Edge n faces 60 n. */
StPoint st_heading (double degrees);

static inline StPoint
st_point_along (StPoint from, StPoint direction, double distance)
{
  return st_point_offset (from, direction.x, direction.y, distance);
}

static inline StPoint
st_point_between (StPoint from, StPoint to, double share)
{
  return st_point_offset (from, to.x - from.x, to.y - from.y, share);
}

/* Adds an open line to the path. */
void st_path_polyline (cairo_t *cr, const StPoint *points, guint n_points);
