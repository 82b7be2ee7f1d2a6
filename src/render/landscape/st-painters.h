/* The painters of the landscape. Each goes over all the sites before the next begins, which is what merges
 * them. No filled or stroked shape belongs to more than one hex, so none changes with the clip. */
#pragma once

#include "st-site.h"
#include "st-variation.h"

typedef struct
{
  StArt *art;
  cairo_t *cr; /* in hex widths from the centre of the top left hex */
  const StLand *land;
  StBox visible;
  double pixel;        /* the width of the thinnest line that shows well */
  const StSite *sites; /* all whose pictures reach @visible, by rows */
  guint n_sites;
} StScene;

/* Whether anything within @distance of @point can be seen. Painters may skip costly shapes that cannot. */
gboolean st_scene_shows (const StScene *scene, StPoint point, double distance);

/* Draws nothing for a NULL @sprite. */
void st_scene_stamp (const StScene *scene, const StSprite *sprite, StPoint at);

/* Strokes the path, at least as wide as can be seen. */
void st_scene_stroke (const StScene *scene, StColor color, double opacity, double width);
void st_scene_fill (const StScene *scene, StColor color, double opacity);

/* In the order in which they paint. */
void st_paint_ground (const StScene *scene);
void st_paint_footings (const StScene *scene);
void st_paint_relief (const StScene *scene);
void st_paint_summits (const StScene *scene);
void st_paint_blobs (const StScene *scene);
void st_paint_fields (const StScene *scene);
void st_paint_tracks (const StScene *scene);
void st_paint_scatter (const StScene *scene);
