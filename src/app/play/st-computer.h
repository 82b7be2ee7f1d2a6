/* Plays the sides of a session that no person does, at a pace that can be followed. It has no widgets.
 *
 * Its actions are remembered from one run to the next, but for the last two:
 *   "allies", "axis": who plays, as "person", "cautious", "normal", "bold" or "strong";
 *   "speed": "slow", "normal" or "fast";
 *   "paused", which is also on while the session has been stepped back;
 *   "skip", which drops the pace until a person has to decide.
 */
#pragma once

#include <gio/gio.h>

#include "st-session.h"

typedef struct _StComputer StComputer;

StComputer *st_computer_new (StSession *session);
void st_computer_free (StComputer *self);

GActionGroup *st_computer_get_actions (StComputer *self);

/* It plays only while it is watched. */
void st_computer_set_watched (StComputer *self, gboolean watched);

/* Gives each side to whoever had the other. */
void st_computer_change_sides (StComputer *self);
