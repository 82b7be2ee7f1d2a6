/* How a listed action is chosen: on the map, in the hand or by a button. */
#pragma once

#include "st-game.h"

typedef enum
{
  ST_GESTURE_BUTTON, /* in the prompt bar; if it has a hex, once that hex is chosen */
  ST_GESTURE_CARD,   /* a click on its card */
  ST_GESTURE_HEX,    /* a click on its hex */
  ST_GESTURE_PATH,   /* its unit is chosen, then a click where its path ends */
  ST_GESTURE_TARGET, /* its unit is chosen, then a click on its target */
} StGesture;

StGesture st_gesture_for (const StAction *action, const StGame *game);

/* The hex to click for @action, or ST_NO_HEX. */
StHexId st_gesture_hex (const StAction *action, const StGame *game);

/* Whether @action has a button, in place of a gesture or as well as one. */
gboolean st_gesture_wants_button (const StAction *action, const StGame *game);

/* The translated label of that button. */
char *st_gesture_label (const StAction *action, const StGame *game);
