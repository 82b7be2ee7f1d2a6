/* The text on pieces and cards. It is laid out once at a large size and then scaled, so that it breaks and
 * measures the same at any zoom and on paper, and each style loads one font. Text is never markup. */
#pragma once

#include "st-shapes.h"

#include <pango/pangocairo.h>

typedef enum
{
  ST_LETTERS_NUMBER,
  ST_LETTERS_BODY,
  ST_LETTERS_CAPITALS,
  ST_LETTERS_PLACE,
  ST_LETTERS_CAPTION,
  ST_LETTERS_RIM,
  ST_LETTERS_TEXT,
  ST_LETTERS_TITLE,
  ST_LETTERS_LABEL,
} StLetters;

typedef struct
{
  PangoLayout *layout;
  double size; /* of the font */
} StLettering;

StLettering st_lettering (StLetters style, const char *text, double size);
void st_lettering_clear (StLettering *self);

/* Breaks the lines to fit in @width at the present size, and cuts the text short after @max_lines unless that
 * is 0. */
void st_lettering_wrap (StLettering *self, double width, guint max_lines);

/* Evens out the lengths of wrapped lines, keeping their number. */
void st_lettering_balance (StLettering *self);

double st_lettering_get_width (const StLettering *self);
double st_lettering_get_height (const StLettering *self);

/* Makes the letters smaller, if need be, to fit in @width by @height. */
void st_lettering_shrink (StLettering *self, double width, double height);

/* Draws with the present source, so that the capitals are in the middle about @center. */
void st_lettering_draw (const StLettering *self, cairo_t *cr, StPoint center);

/* One of its lines by itself, which is drawn from the left end of its baseline. */
double st_lettering_get_line_width (const StLettering *self, PangoLayoutLine *line);
void st_lettering_draw_line (const StLettering *self, cairo_t *cr, PangoLayoutLine *line, StPoint start);

/* Draws one line at @size, or smaller if it would be wider than @max_width. */
void st_draw_lettering (cairo_t *cr, StLetters style, const char *text, StPoint center, double size,
                        double max_width);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StLettering, st_lettering_clear)
