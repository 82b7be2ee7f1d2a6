/* A number for each hex, shown over a map by size and colour. */
#pragma once

#include "st-shapes.h"

/* @values are by StHexId, and none is negative. Those that are slight beside the greatest are left out. */
void st_draw_heat_map (cairo_t *cr, const StBoard *board, const StLayout *layout, const double *values);

/* Draws the scale, from least to most, across @box. */
void st_draw_heat_scale (cairo_t *cr, StBox box);
