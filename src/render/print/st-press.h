/* Fills pages from the top down. This is what the files of this folder share. */
#pragma once

#include <glib/gi18n.h>

#include "st-galley.h"
#include "st-headline.h"
#include "st-printout.h"
#include "st-words.h"

/* In points. */
#define ST_PAGE_MARGIN 40.0
#define ST_SECTION_SPACE 11.0

typedef struct
{
  StBlock *block;
  char *footer;   /* NULL for a page without one, and without a number */
  char *bookmark; /* or NULL */
} StPage;

struct _StPrintout
{
  StCatalogue *catalogue;
  GPtrArray *scenarios; /* those that the pages borrow from */
  StPrintOptions options;
  char *title;
  const char *author; /* or NULL */
  GArray *pages;      /* of StPage */
};

typedef struct
{
  StPrintout *printout;
  const StCatalogue *catalogue;
  const StPrintOptions *options;
  StPageSize size;    /* of the pages from now on */
  const char *footer; /* likewise */
  StBlock *page;
  double y; /* how far down it is filled */
} StPress;

/* st-press.c */
/* @bookmark may be NULL. */
void st_press_new_page (StPress *self, const char *bookmark);

double st_press_get_width (const StPress *self);
guint st_press_count_columns (const StPress *self);
double st_press_get_column_width (const StPress *self);

/* The height that is left on the page after a space between sections. */
double st_press_get_room (const StPress *self);

/* Centers @block below what is on the page, or on a new page if it must. */
void st_press_place (StPress *self, StBlock *block, double space_above);

/* Runs @galley on through as many columns and pages as it takes, and evens out the last of them. */
void st_press_pour (StPress *self, const StGalley *galley);

void st_press_add_footers (StPress *self);

/* The title of @scenario on one line, or a word for none. */
char *st_press_dup_title (const StPress *self, const StScenario *scenario);

/* st-map-block.c */

/* Returns @scenario without what the options leave off its map. The printout keeps it. */
const StScenario *st_press_strip (StPress *self, const StScenario *scenario);

/* The board, with its rim if hexes are named. */
StExtent st_press_get_extent (const StPress *self);
StPageSize st_measure_map (const StScenario *scenario, StExtent extent, double hex_width);
StBlock *st_map_block_new (const StPress *press, const StScenario *scenario, StExtent extent,
                           double hex_width);

/* Draws in @box of @block the part of a map that begins at @corner. */
void st_block_add_map_part (StBlock *block, StBox box, const StPress *press, const StScenario *scenario,
                            double hex_width, StPoint corner);
void st_block_add_lot (StBlock *block, const StPress *press, const StScenario *scenario, const StLot *lot,
                       StPoint center, double width);

/* st-sheet-head.c */
StGalley st_sheet_head (const StPress *press, const StScenario *scenario);

/* A line of small capitals between two rules, or one rule alone. */
StBlock *st_banner_new (double width, const char *text);

/* Starts a page that is no sheet, with the title of @scenario under a line that says @what it is. */
void st_press_begin_page (StPress *press, const StScenario *scenario, const char *what);
void st_block_add_emblem (StBlock *block, StSide side, StPoint center, double size);
StBlock *st_side_band_new (const StPress *press, const StScenario *scenario, StSide side, double width);

/* When and where the battle was; "" if that is not known. */
char *st_dup_dateline (const StScenario *scenario);

/* st-setup-table.c */
StGalley st_setup_table (const StPress *press, const StScenario *scenario, const char *heading);

/* st-sheet-text.c */
StGalley st_sheet_text (const StPress *press, const StScenario *scenario, double size);

/* st-summary.c: of all the scenarios of the printout. */
void st_print_summary (StPress *press, const GPtrArray *scenarios);

/* st-score-slip.c */
void st_print_score_slip (StPress *press, const StScenario *scenario);

/* The products. Each is in a file of its own. */
void st_print_sheet (StPress *press, const StScenario *scenario, gboolean with_summary);
void st_print_booklet (StPress *press, const GPtrArray *scenarios);
void st_print_packing_list (StPress *press, const StScenario *scenario);
gboolean st_print_board (StPress *press, const StScenario *scenario, GError **error);
gboolean st_print_poster (StPress *press, const StScenario *scenario, GError **error);
gboolean st_print_cut_outs (StPress *press, const StScenario *scenario, GError **error);

/* st-printout.c */
gboolean st_check_page_count (guint n_pages, GError **error);
