/* The cards in play, the hand of the side whose turn it is, and the deck. */
#pragma once

#include <adwaita.h>

#include "st-art.h"
#include "st-plan.h"

#define ST_TYPE_HAND (st_hand_get_type ())

G_DECLARE_FINAL_TYPE (StHand, st_hand, ST, HAND, GtkBox)

void st_hand_set_plan (StHand *self, StPlan *plan, StArt *art);
void st_hand_update (StHand *self);

/* Clicks the card at @place, from 0, not counting those in play. */
void st_hand_pick (StHand *self, guint place);

/* Returns FALSE if no card is offered. */
gboolean st_hand_focus_offer (StHand *self);
