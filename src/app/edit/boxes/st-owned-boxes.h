/* Which boxes of the game the author owns: a preference that all windows share. At first it is all of them.
 *
 * Signals: "changed".
 */
#pragma once

#include <glib-object.h>

#define ST_TYPE_OWNED_BOXES (st_owned_boxes_get_type ())
G_DECLARE_FINAL_TYPE (StOwnedBoxes, st_owned_boxes, ST, OWNED_BOXES, GObject)

/* It lasts as long as the program. */
StOwnedBoxes *st_owned_boxes_get_default (void);

/* @box is the id of a record of ST_SORT_BOX. What comes in no box, as NULL says, is always owned. */
gboolean st_owned_boxes_has (StOwnedBoxes *self, const char *box);
void st_owned_boxes_set (StOwnedBoxes *self, const char *box, gboolean owned);
