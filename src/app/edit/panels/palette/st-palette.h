/* Pictures of everything that can be put on the map. Choosing one makes it the editor's brush.
 *
 * Signals: "done", when the keyboard has taken up a piece or left the palette, so that the map can take the
 * focus.
 */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_PALETTE (st_palette_get_type ())

G_DECLARE_FINAL_TYPE (StPalette, st_palette, ST, PALETTE, AdwBin)

/* It scrolls by itself, and is meant for a pane about 200 pixels wide. */
GtkWidget *st_palette_new (StEditor *editor);

void st_palette_focus_search (StPalette *self);
