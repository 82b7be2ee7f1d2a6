/* Changes to the whole map. Objectives, exits, labels, flank lines and the hexes that rules name all go with
 * it. */
#pragma once

#include "st-content.h"

typedef enum
{
  ST_TRANSFORM_FLIP_LEFT_RIGHT,
  ST_TRANSFORM_FLIP_TOP_BOTTOM, /* the sides change baselines, as their units do */
  ST_TRANSFORM_TURN_ROUND,      /* likewise */
  ST_TRANSFORM_SHIFT,
  ST_TRANSFORM_EXCHANGE_SIDES, /* each takes over all that was the other's, but its nation and its rules */
  ST_TRANSFORM_CHANGE_FACE,
  ST_TRANSFORM_RESIZE,
} StTransformType;

/* Where the old map lies on a board of another size. */
typedef enum
{
  ST_ANCHOR_START, /* at the left, or the top */
  ST_ANCHOR_MIDDLE,
  ST_ANCHOR_END,
} StAnchor;

typedef struct
{
  StTransformType type;

  /* A shift, in whole hexes to the right and rows down. An odd number of rows adds half a hex, to the right
   * going down and to the left going up, so that every piece keeps its neighbours. The flank lines are the
   * board's, and stay. */
  int right;
  int down;

  const char *face;

  StBoard board; /* from st_board_preset() or st_board_sized(), with its own flank lines */
  StAnchor across;
  StAnchor along;
} StTransform;

void st_transform_apply (const StTransform *transform, StScenario *scenario, const StCatalogue *catalogue);

/* Translated, for the undo step: "Resize board". */
const char *st_transform_name (const StTransform *transform);

/* Returns the hexes, as they are now, whose contents would be lost. */
GArray *st_transform_list_losses (const StTransform *transform, const StScenario *scenario);

/* Returns translated sentences that say what would be lost, or NULL if nothing would. */
char *st_transform_describe_losses (const StTransform *transform, const StScenario *scenario);
