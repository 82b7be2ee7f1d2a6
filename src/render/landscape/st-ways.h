/* The parts of the track painter. */
#pragma once

#include "st-course.h"
#include "st-painters.h"

/* How far a track laps over an edge, so that no seam shows. */
#define ST_TRACK_LAP 0.004

/* What lies on the stripes of a track: ripples, ruts, rails, teeth, planks, markings and stones. */
void st_paint_track_details (const StScene *scene, const StNetwork *network);

/* One layer of the lake, sea or reservoir on @site. */
void st_paint_water (const StScene *scene, const StSite *site, guint layer);

/* Its waves, and the wall of a dam. */
void st_paint_water_details (const StScene *scene, const StSite *site);
