/* What the player has picked so far on the way to an action: a unit, waypoints, a card, an umpire's ruling.
 * It has no widgets, and begins afresh whenever its session changes.
 *
 * Signals: "changed", also after each change of the session; "pointed", when only what is pointed at or what
 * was refused has changed.
 */
#pragma once

#include "st-session.h"

/* An umpire's action that still lacks its hex or its target. */
typedef struct
{
  StAction action; /* the value of ST_ACTION_SET_FIGURES is added to the unit's, unless it is 0 */
  const char *prompt;
} StRuling;

#define ST_TYPE_PLAN (st_plan_get_type ())

G_DECLARE_FINAL_TYPE (StPlan, st_plan, ST, PLAN, GObject)

StPlan *st_plan_new (StSession *session);

StSession *st_plan_get_session (StPlan *self);
const StGame *st_plan_get_game (StPlan *self);

/* Applies @action, which is not read again once the game has changed, or refuses it. */
void st_plan_act (StPlan *self, const StAction *action);

/* Drops the waypoints, the card or the ruling. Returns FALSE if there was none. */
gboolean st_plan_cancel (StPlan *self);

/* The chosen hex, which is usually that of a unit; or ST_NO_HEX. */

StHexId st_plan_get_chosen (StPlan *self);
void st_plan_choose (StPlan *self, StHexId hex);
void st_plan_choose_next (StPlan *self, gboolean forward);

/* The StActions of the chosen hex or card, by way of the waypoints. */
const GArray *st_plan_get_options (StPlan *self);

const StPath *st_plan_get_waypoints (StPlan *self);
void st_plan_set_waypoints (StPlan *self, const StPath *path);

/* Whether a unit other than the chosen one has yet to move or to stay. */
gboolean st_plan_has_other_movers (StPlan *self);

/* Leaves the chosen unit where it is, and goes on to the next or finishes moving. In a retreat, it
 * stands fast if it may. */
void st_plan_stay (StPlan *self);

/* Returns the StActions that have a button now, with ST_ACTION_DONE last. */
GArray *st_plan_list_buttons (StPlan *self);

/* Cards */

/* Returns the first action that is offered with @card, or NULL. */
const StAction *st_plan_find_card_action (StPlan *self, StCardId card);

/* Applies the action of @card. If it has several, they become the options. */
void st_plan_pick_card (StPlan *self, StCardId card);

/* The umpire */

const StRuling *st_plan_get_ruling (StPlan *self);
void st_plan_set_ruling (StPlan *self, const StRuling *ruling);

/* What the pointer or the keyboard is on: a hex, or the card or button of an action, or neither. */

void st_plan_point_at_hex (StPlan *self, StHexId hex);
void st_plan_point_at_action (StPlan *self, const StAction *action);
StHexId st_plan_get_pointed_hex (StPlan *self);
const StAction *st_plan_get_pointed_action (StPlan *self);

/* Why the last click did nothing. It stands until something else is pointed at. */
void st_plan_refuse (StPlan *self, const char *reason);
const char *st_plan_get_refusal (StPlan *self);
