/* The marks of one name. They are drawn into small bitmaps, a neighbourhood each, and a bitmap is kept for as
 * long as its marks stay the same and in view. */
#pragma once

#include "st-mark-art.h"

/* Where a frame is drawn, in map coordinates. */
typedef struct
{
  StArt *art;
  StBoard board;
  StLayout layout;
  int scale;
  GdkRectangle visible;
} StStage;

/* Whether what was drawn for one stage can be shown on the other. */
gboolean st_stage_draws_alike (const StStage *a, const StStage *b);

typedef struct _StMarkGroup StMarkGroup;

StMarkGroup *st_mark_group_new (const char *name);
void st_mark_group_free (StMarkGroup *self);

const char *st_mark_group_get_name (const StMarkGroup *self);

/* The array is of StMark. */
const GArray *st_mark_group_get_marks (const StMarkGroup *self);

/* Returns whether anything has changed. */
gboolean st_mark_group_set_marks (StMarkGroup *self, const StMark *marks, guint n_marks);

/* Call it when the scenario changes, since marks make room for what stands on their hexes. */
void st_mark_group_rearrange (StMarkGroup *self);

GskRenderNode *st_mark_group_to_node (StMarkGroup *self, StDepth depth, const StStage *stage,
                                      const StScenario *scenario);

/* For a frame of a zoom. If there are many marks, this only stretches the tints that they had. */
void st_mark_group_draw_roughly (StMarkGroup *self, StDepth depth, const StStage *stage,
                                 const StScenario *scenario, cairo_t *cr);
