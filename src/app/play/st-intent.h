/* What a click on a hex would do. The preview and the click itself both ask here, so they cannot differ. */
#pragma once

#include "st-plan.h"

typedef enum
{
  ST_INTENT_NOTHING,
  ST_INTENT_REFUSED,
  ST_INTENT_CHOOSE,
  ST_INTENT_WAYPOINT, /* along the path of the action */
  ST_INTENT_WITHDRAW_ORDER,
  ST_INTENT_ACT,
  ST_INTENT_FINISH_AND_ACT, /* the action belongs to the step after this one */
  ST_INTENT_GO_ON_RULING,   /* the action is the umpire's, and still lacks its target */
} StIntentKind;

typedef struct
{
  StIntentKind kind;
  StHexId hex;
  StAction action;
  char *reason; /* a translated sentence, if it is refused */
} StIntent;

/* With @waypoint, a move would not end on @hex. */
StIntent st_intent_at (StPlan *plan, StHexId hex, gboolean waypoint);
void st_intent_clear (StIntent *self);

/* Does what a click on @hex does. */
void st_intent_click (StPlan *plan, StHexId hex, gboolean waypoint);

/* Returns the option with the best way to @hex, or NULL: one that can still battle, then the shortest. */
const StAction *st_intent_find_way (StPlan *plan, StHexId hex, StActionType type);

/* Whether the unit of @move could battle after it. */
gboolean st_intent_move_can_battle (const StGame *game, const StAction *move);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StIntent, st_intent_clear)
