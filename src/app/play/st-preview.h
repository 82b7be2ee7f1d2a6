/* What would come of a click on the hex, card or button that is pointed at. */
#pragma once

#include "st-prompt.h"

typedef struct
{
  GArray *marks;  /* of StMark */
  StPrompt words; /* each part that is not NULL stands in for that of the prompt */
} StPreview;

StPreview st_preview_of (StPlan *plan);
void st_preview_clear (StPreview *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StPreview, st_preview_clear)
