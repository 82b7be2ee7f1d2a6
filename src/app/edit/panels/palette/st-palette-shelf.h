/* One shelf of the palette. A tile is made only when it is first shown.
 *
 * Signals: "all-toggled", when the user asks to open or close it.
 */
#pragma once

#include "st-palette-tile.h"
#include "st-search.h"
#include "st-shelves.h"

typedef enum
{
  ST_SHELF_BRIEF,  /* its few commonest brushes */
  ST_SHELF_OPEN,   /* all of them by group, scrolling in what room there is */
  ST_SHELF_FOLDED, /* only its heading, while another is open */
} StShelfState;

#define ST_TYPE_PALETTE_SHELF (st_palette_shelf_get_type ())
G_DECLARE_FINAL_TYPE (StPaletteShelf, st_palette_shelf, ST, PALETTE_SHELF, GtkBox)

StPaletteShelf *st_palette_shelf_new (StEditor *editor, StShelf shelf);

/* This also ends a search. */
void st_palette_shelf_set_state (StPaletteShelf *self, StShelfState state);

/* Returns how well the best of its brushes matches the folded @query: of those from boxes that the author
 * has, or else of the others, as @owned says. */
StMatch st_palette_shelf_match (StPaletteShelf *self, const char *query, gboolean owned);

/* Shows the brushes that match @query at least as well as @least, and hides itself if none does. */
void st_palette_shelf_search (StPaletteShelf *self, const char *query, StMatch least);

/* Lists its brushes again, and returns whether they have changed. It must then be told again what to show. */
gboolean st_palette_shelf_restock (StPaletteShelf *self);
