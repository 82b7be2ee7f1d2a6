/* Translucent cells, which show what a click or a drop would put on the map. */
#pragma once

#include "st-mark-group.h"

typedef struct _StGhost StGhost;

StGhost *st_ghost_new (void);
void st_ghost_free (StGhost *self);

/* Returns whether anything has changed. */
gboolean st_ghost_set (StGhost *self, const StScenario *edited, const GArray *hexes);

GskRenderNode *st_ghost_to_node (StGhost *self, const StStage *stage, const char *face);

/* Returns @sprite, which was drawn about the origin, moved to the whole pixel nearest to @at. */
GskRenderNode *st_sprite_place (GskRenderNode *sprite, StPoint at);

/* The bounds of what is drawn for one hex of @width, about its centre. */
GdkRectangle st_sprite_bounds (double width);
