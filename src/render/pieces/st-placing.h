/* How the pieces and the unit of a hex share it. Only st-piece-art.c needs this. */
#pragma once

#include "st-art.h"
#include "st-scenario.h"

/* The `place` of a look; docs/art.md describes each. */
typedef enum
{
  ST_PLACE_GROUND,
  ST_PLACE_SPAN,
  ST_PLACE_SHELTER,
  ST_PLACE_WALL,
  ST_PLACE_SCATTER,
  ST_PLACE_TOKEN,
  ST_PLACE_VESSEL,
  ST_PLACE_COUNTER,
  ST_PLACE_COVER,
} StPlace;

/* In hex widths from the centre, and the size as a share of the sprite's own. */
typedef struct
{
  double x, y, scale;
} StSpot;

/* One piece, as it is to be drawn. */
typedef struct
{
  const StPairs *look; /* NULL for a stand-in */
  const char *sprite;  /* for its owner, and the way that it faces */
  const char *number;  /* written on it, or NULL */
  StPlace place;
  StSpot spot;
  guint slot;
  guint angle;
  StSide owner;
  gboolean shows_owner; /* by an emblem */
  gboolean carried;     /* by the unit, and so drawn with it */
  gboolean crowded;     /* something else has the middle of the hex */
  gboolean in_corner;
} StFigure;

typedef struct
{
  StFigure figures[ST_N_SLOTS]; /* in the order of their slots */
  guint n_figures;
  gboolean has_unit;
  StSpot unit;
} StPlacing;

/* @cell may be NULL. A tile gets no figure, unless its kind is unknown. */
StPlacing st_place_cell (StArt *art, const StCell *cell);
