/* Which cards lie under the map, and how each looks. */
#pragma once

#include "st-card-button.h"
#include "st-plan.h"

typedef struct
{
  GArray *faces; /* of StCardFace: the loose ones or those in play, and then the hand */
  guint n_loose; /* offered from elsewhere than the hand, as are two that were drawn */
  guint n_in_play;
} StHandFaces;

StHandFaces st_hand_faces (StPlan *plan);

/* Returns the action that a click on @face is, or would be if it were not barred. */
gboolean st_hand_face_get_action (StPlan *plan, const StCardFace *face, StAction *out_action);
