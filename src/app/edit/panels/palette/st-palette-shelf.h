/* One group of the palette. A tile is made only when it is first shown. */
#pragma once

#include "st-palette-tile.h"
#include "st-search.h"
#include "st-shelves.h"

#define ST_TYPE_PALETTE_SHELF (st_palette_shelf_get_type ())

G_DECLARE_FINAL_TYPE (StPaletteShelf, st_palette_shelf, ST, PALETTE_SHELF, GtkBox)

StPaletteShelf *st_palette_shelf_new (StEditor *editor, StShelf shelf);

/* Its children are the StPaletteTiles made so far, shown or not. */
GtkFlowBox *st_palette_shelf_get_tiles (StPaletteShelf *self);

/* Returns how well the best of its brushes matches the folded @query. */
StMatch st_palette_shelf_match (StPaletteShelf *self, const char *query);

/* Shows the brushes that match @query at least as well as @least, and hides itself if none does. An empty
 * @query ends the search. */
void st_palette_shelf_filter (StPaletteShelf *self, const char *query, StMatch least);
