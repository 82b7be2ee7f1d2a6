/* One long column of rows, before it is broken into the columns of pages. */
#pragma once

#include "st-block.h"

/* From one baseline to the next, in font sizes. */
#define ST_LEADING 1.3

typedef struct
{
  double width;
  double indent;   /* of the text that is added from now on */
  GPtrArray *rows; /* of StBlock */
} StGalley;

StGalley st_galley (double width);
void st_galley_clear (StGalley *self);

/* These two return the row, which the galley keeps. */
StBlock *st_galley_add_row (StGalley *self, double height, double space_above);
StBlock *st_galley_add_heading (StGalley *self, const char *text, double text_size);

/* Adds a row for each line. No line is left alone at the top or the bottom of a column. */
void st_galley_add_paragraph (StGalley *self, const StPen *pen, const char *text, StAlign align,
                              double space_above);

/* Adds an author's text with its own line breaks, and a space for each run of blank lines. */
void st_galley_add_prose (StGalley *self, const StPen *pen, const char *text);

/* Keeps the rows from @first on in one column, if they fit in one. */
void st_galley_keep_together (StGalley *self, guint first);

/* Returns the row after the last that belongs in a column of @height that begins with the row @first. That is
 * @first if none does, but with @must_advance rows that are kept together are parted. */
guint st_galley_fill_column (const StGalley *self, guint first, double height, gboolean must_advance);

/* Whether the rows from @first on fit in @n_columns of @height. */
gboolean st_galley_fits (const StGalley *self, guint first, guint n_columns, double height);

/* Returns the rows from @first up to @end as one block. */
StBlock *st_galley_cut (const StGalley *self, guint first, guint end);
StBlock *st_galley_to_block (const StGalley *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StGalley, st_galley_clear)
