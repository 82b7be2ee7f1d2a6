/* Edits of a set of hexes, a GArray of StHex, limited to some of their contents. */
#pragma once

#include "st-brush.h"

/* Returns the hexes whose centres are in the rectangle with these opposite corners. */
GArray *st_select_rectangle (const StBoard *board, StHex corner, StHex opposite);

/* Returns the hexes of the board that hold any of @contents. */
GArray *st_select_contents (const StScenario *scenario, StContents contents);

/* Returns the hexes that hold the kind of thing that @brush lays, and of its side. */
GArray *st_select_like (const StScenario *scenario, const StBrush *brush);

/* Returns the hex nearest the middle of @hexes, which must not be empty. */
StHex st_hexes_middle (const GArray *hexes);

/* Returns a fragment: a scenario with the same board and only what was selected, where it was. */
StScenario *st_selection_copy (const StScenario *scenario, const GArray *hexes, StContents contents);

/* Lays @fragment with the st_hexes_middle() of what it holds on @at. Each thing replaces its like, and what
 * falls off the board is left out. Returns the hexes pasted on. */
GArray *st_selection_paste (StScenario *scenario, const StScenario *fragment, StHex at);

/* Tracks beside the selection are left as they are, so that pasting it back joins them again. */
void st_selection_delete (StScenario *scenario, const GArray *hexes, StContents contents);

/* These change @hexes to where they went. If anything would leave the board they do nothing, and return
 * FALSE. What is carried replaces its like, so a drag or a run of turns should start each time from the
 * scenario and the hexes that it began with.
 *
 * A move takes @from to @to and the rest along with it. A turn is counter-clockwise about @pivot: keep the
 * same pivot, and six turns come back to the start. A flip is made in place. */
gboolean st_selection_move (StScenario *scenario, GArray *hexes, StContents contents, StHex from, StHex to);
gboolean st_selection_rotate (StScenario *scenario, const StCatalogue *catalogue, GArray *hexes,
                              StContents contents, StHex pivot, int sixths);
gboolean st_selection_flip (StScenario *scenario, const StCatalogue *catalogue, GArray *hexes,
                            StContents contents, gboolean top_to_bottom);
