/* Tracing help: follows what the author paints, and finds the other hexes that look the same in the picture.
 *
 * Signals: "changed", when any of the answers below may have.
 */
#pragma once

#include "st-editor.h"
#include "st-likeness.h"

#define ST_TYPE_LOOK_ALIKES (st_look_alikes_get_type ())

G_DECLARE_FINAL_TYPE (StLookAlikes, st_look_alikes, ST, LOOK_ALIKES, GObject)

StLookAlikes *st_look_alikes_new (StEditor *editor);

/* @looks is NULL while there is no picture to go by. */
void st_look_alikes_set_looks (StLookAlikes *self, StHexLooks *looks);

/* Returns the hexes, as StHex, that look like those last painted and have nothing yet on the brush's layer.
 * It is NULL if there is no example, or the search has not ended. */
GArray *st_look_alikes_dup_hexes (StLookAlikes *self);

/* Whether look-alikes are sought for the brush in hand. They are not for a river, a medal or a name, nor with
 * a mirror, half of whose work is not from the picture. */
gboolean st_look_alikes_suit_brush (StLookAlikes *self);

/* Finds more hexes, or fewer if @steps is negative, until another brush is taken up. */
void st_look_alikes_loosen (StLookAlikes *self, int steps);

/* Paints them all, as one undo step. */
void st_look_alikes_paint (StLookAlikes *self);
