/* What would come of a click on the hex, card or button that is pointed at. */
#pragma once

#include "st-plan.h"

typedef struct
{
  GArray *marks; /* of StMark */
  char *remark;  /* translated sentences, or NULL */
} StPreview;

StPreview st_preview_of (StPlan *plan);
void st_preview_clear (StPreview *self);

/* Says how many units @card would order for the side that decides; NULL if that cannot be told. */
char *st_preview_describe_card (const StGame *game, StCardId card);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StPreview, st_preview_clear)
