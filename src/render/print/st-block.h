/* A rectangle of things to draw: a line of text, a row of a table or a whole page. Lengths are in points from
 * its top left corner. */
#pragma once

#include "st-art.h"
#include "st-lettering.h"

#define ST_COLOR_TEXT 0x211b12U
#define ST_COLOR_HEADING 0x8c2818U
#define ST_COLOR_ASIDE ST_COLOR_RIM_NAMES
#define ST_COLOR_RULE 0xb9ab8cU
#define ST_HAIRLINE 0.4

typedef struct
{
  StLetters letters;
  double size;
  StColor color;
} StPen;

typedef enum
{
  ST_ALIGN_START,
  ST_ALIGN_CENTER,
  ST_ALIGN_END,
} StAlign;

typedef struct
{
  double width;
  double height;
  double space_above;      /* in a galley; dropped at the top of a column */
  gboolean keep_with_next; /* in a galley */
  GArray *imprints;
} StBlock;

typedef void (*StBlockPaint) (StArt *art, cairo_t *cr, StBox box, gconstpointer data);

StBlock *st_block_new (double width, double height);
void st_block_unref (StBlock *self);

/* Things are drawn, and so read from a PDF file, in the order in which they are added. */

/* Keeps a copy of the @size bytes of @data. */
void st_block_add (StBlock *self, StBox box, StBlockPaint paint, gconstpointer data, gsize size);
void st_block_add_block (StBlock *self, StBlock *child, StPoint corner);
void st_block_fill (StBlock *self, StBox box, StColor color);
void st_block_add_rule (StBlock *self, double left, double right, double y, StColor color);

/* Adds a line of @lettering, from the left end of its baseline. */
void st_block_add_line (StBlock *self, const StLettering *lettering, PangoLayoutLine *line, StColor color,
                        StPoint start);

/* Writes one line on the baseline through @at, smaller if it is wider than @room. Returns its width. */
double st_block_write (StBlock *self, const StPen *pen, const char *text, StPoint at, StAlign align,
                       double room);

void st_block_draw (const StBlock *self, StArt *art, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StBlock, st_block_unref)
