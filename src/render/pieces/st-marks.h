/* The marks of editing and play, which differ by shape as well as colour. Each takes the centre and width of
 * a hex, and stays within 0.7 widths of that centre unless it says otherwise.
 * Tints and rings go under the pieces, and symbols, icons and chips over them. */
#pragma once

#include "st-art.h"
#include "st-checks.h"

typedef enum
{
  ST_RING_SELECTED,
  ST_RING_CURSOR, /* of the keyboard */
  ST_RING_HOVER,
  ST_RING_ERROR,
  ST_RING_WARNING,
  ST_RING_HINT,
  ST_RING_CAN_ORDER,
  ST_RING_ORDERED,
  ST_RING_ACTIVE, /* the unit that is acting */
  ST_RING_TARGET,
  ST_RING_ADDED, /* these three compare revisions */
  ST_RING_REMOVED,
  ST_RING_CHANGED,
} StRing;

#define ST_N_RINGS 13

typedef enum
{
  ST_REACH_BATTLE,    /* a unit may move here and still battle */
  ST_REACH_NO_BATTLE, /* it may only move here */
  ST_REACH_EXIT,
  ST_REACH_RETREAT, /* toward the bottom */
  ST_REACH_RETREAT_UP,
} StReachMark;

#define ST_N_REACH_MARKS 5

StRing st_ring_for_level (StLevel level);

void st_draw_ring (StArt *art, cairo_t *cr, StRing ring, StPoint center, double width);

/* One line in the style of @ring round a set of StHex. */
void st_draw_outline (cairo_t *cr, StRing ring, const GArray *hexes, const StLayout *layout);

/* At the upper left of the hex. */
void st_draw_check_icon (StArt *art, cairo_t *cr, StLevel level, StPoint center, double width);

void st_draw_reach_tint (StArt *art, cairo_t *cr, StReachMark reach, StPoint center, double width);

/* 0.36 widths across; on a @crowded hex it is smaller and lower, to leave what stands there in view. */
void st_draw_reach_symbol (StArt *art, cairo_t *cr, StReachMark reach, gboolean crowded, StPoint center,
                           double width);

/* An arrow through the centres of the hexes of a move, the start included. */
void st_draw_path_arrow (cairo_t *cr, const StPoint *centers, guint n_centers, StColor color, double width);

/* At the top of the hex: the dice and, unless it is negative, a @chance from 0 to 1. */
void st_draw_target_chip (StArt *art, cairo_t *cr, guint dice, double chance, StPoint center, double width);

/* A number or a short word on a pill of @color, 0.3 widths high, with its middle at @center. */
void st_draw_number_chip (StArt *art, cairo_t *cr, const char *text, StColor color, StPoint center,
                          double width);

/* @heat runs from 0 to 1; the tint grows as it darkens. */
StColor st_heat_color (double heat);
void st_draw_heat_tint (cairo_t *cr, double heat, StPoint center, double width);

/* A clear line is solid and ends in an arrow. One that is @blocked_at a point is dashed beyond a cross
 * there; NULL means clear. */
void st_draw_sight_line (cairo_t *cr, StPoint from, StPoint to, const StPoint *blocked_at, double width);
