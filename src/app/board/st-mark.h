/* What a client shows on a board view. A mark is a plain value, made by one of the functions below. */
#pragma once

#include "st-marks.h"

typedef enum
{
  ST_MARK_RING,
  ST_MARK_OUTLINE,
  ST_MARK_REACH,
  ST_MARK_CHECK,
  ST_MARK_TARGET,
  ST_MARK_NUMBER,
  ST_MARK_HEAT,
  ST_MARK_SHADE,
  ST_MARK_STEP,
  ST_MARK_SIGHT_LINE,
  ST_MARK_BAND,
  ST_MARK_FLANK_LINE,
} StMarkKind;

typedef struct
{
  StMarkKind kind;
  StHex hex;
  StHex to;     /* the other end of a step, a line or a band */
  int value;    /* as the function that made it says */
  double share; /* from 0 to 1, or negative for none */
} StMark;

StMark st_mark_ring (StHex hex, StRing ring);

/* The outline marks of one ring in one group share a line that runs round them all. */
StMark st_mark_outline (StHex hex, StRing ring);

/* A tinted hex with a symbol. */
StMark st_mark_reach (StHex hex, StReachMark reach);

StMark st_mark_check (StHex hex, StLevel level);

/* A red ring and a chip. @chance, to eliminate, is from 0 to 1; a negative one is left out. */
StMark st_mark_target (StHex hex, int dice, double chance);

StMark st_mark_number (StHex hex, int number);

/* A tint that darkens as @heat goes from 0 to 1. */
StMark st_mark_heat (StHex hex, double heat);

/* Dims a hex, such as one that is out of sight. */
StMark st_mark_shade (StHex hex);

/* One step of a path, whose steps follow one another in a group. The last has the arrow's head. */
StMark st_mark_step (StHex from, StHex to, gboolean last);

/* It is @blocked_at that share of its length, or clear if that is negative. */
StMark st_mark_sight_line (StHex from, StHex to, double blocked_at);

/* A rubber band round the hexes whose col and row lie between those of two corners. */
StMark st_mark_band (StHex corner, StHex opposite);

/* Lights up the flank line that runs, or would run, through @col. */
StMark st_mark_flank_line (int col);

gboolean st_mark_equal (const StMark *a, const StMark *b);

/* Returns an empty GArray of StMark. */
GArray *st_marks_new (void);
void st_marks_add (GArray *marks, StMark mark);
