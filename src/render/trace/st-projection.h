/* How a flat map looks to a camera: a mapping of the plane that keeps straight lines straight. */
#pragma once

#include "st-layout.h"
#include "st-underlay.h"

typedef struct
{
  double m[3][3];
} StProjection;

/* Finds the projection that takes each of @from to its like in @to. Returns FALSE unless each four, in their
 * order, go round a convex shape. */
gboolean st_projection_fit (const StPoint from[ST_N_PINS], const StPoint to[ST_N_PINS], StProjection *out);

/* The same, from the hexes of @pins, as @layout places them, to the picture. */
gboolean st_projection_fit_pins (const StPin pins[ST_N_PINS], const StLayout *layout, StProjection *out);

/* What lies beyond the horizon comes out very far away. */
StPoint st_projection_apply (const StProjection *self, StPoint point);

/* Puts @points in clockwise order. The first stays first. */
void st_points_sort_clockwise (StPoint points[ST_N_PINS]);
