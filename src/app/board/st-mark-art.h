/* How each mark is drawn. */
#pragma once

#include <gtk/gtk.h>

#include "st-mark.h"

typedef enum
{
  ST_DEPTH_UNDER_PIECES,
  ST_DEPTH_OVER_PIECES,
} StDepth;

#define ST_N_DEPTHS 2

typedef struct
{
  StMark mark;
  gboolean crowded; /* something stands on its hex that it should not hide */
} StPlacedMark;

/* Whether the mark stays on its own hex, and looks the same whatever other marks there are. */
gboolean st_mark_is_local (const StMark *mark);

/* Finds the rectangle that holds what @marks, an array of StPlacedMark, draw at @depth; FALSE if they draw
 * nothing there. */
gboolean st_marks_measure (const GArray *marks, StDepth depth, const StLayout *layout, const StBoard *board,
                           GdkRectangle *out_area);

void st_marks_draw (const GArray *marks, StDepth depth, const StLayout *layout, const StBoard *board,
                    StArt *art, cairo_t *cr);

/* Draws a local mark by itself, for a legend, in a square of @size about @center. */
void st_mark_draw_sample (const StMark *mark, StArt *art, cairo_t *cr, StPoint center, double size);
