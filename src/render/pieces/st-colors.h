/* The colours and fonts that the map, its pieces and the cards share. They are the same in the light and
 * dark styles. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB */
typedef guint32 StColor;

#define ST_COLOR_WHITE 0xffffffU
#define ST_COLOR_BLACK 0x000000U
#define ST_COLOR_PAPER 0xf5ecd5U
#define ST_COLOR_CREAM 0xfffaeaU
#define ST_COLOR_INK 0x33291cU
#define ST_COLOR_RIM_NAMES 0x6b5a3aU
#define ST_COLOR_GRID 0x4d4226U
#define ST_COLOR_FLANK_LINE 0xa3301fU

#define ST_COLOR_ALLIES 0x35571aU
#define ST_COLOR_ALLIES_CHART 0x5b8a2eU
#define ST_COLOR_AXIS 0x39424eU
#define ST_COLOR_AXIS_CHART 0x4b5665U
#define ST_COLOR_LOSSES 0xb3361fU
#define ST_COLOR_GOLD 0xeab93cU

#define ST_COLOR_SELECTED 0x3584e4U
#define ST_COLOR_ERROR 0xe01b24U
#define ST_COLOR_WARNING 0xb57a00U
#define ST_COLOR_ORDERED 0xf0b400U
#define ST_COLOR_REACH 0x1c64c4U
#define ST_COLOR_TARGET 0xd8281eU
#define ST_COLOR_GOOD 0x1f8a4cU

/* Lists of families for Pango: a book serif for names, and the interface font for numbers. */
#define ST_FONT_SERIF "P052,Palatino,Palatino Linotype,TeX Gyre Pagella,Noto Serif,DejaVu Serif,serif"
#define ST_FONT_SANS "Cantarell,Adwaita Sans,Noto Sans,DejaVu Sans,sans-serif"

/* Reads "#rrggbb". Returns @fallback for anything else, NULL included. */
StColor st_color_parse (const char *text, StColor fallback);

/* Returns @from when @amount is 0, and @to when it is 1. */
StColor st_color_mix (StColor from, StColor to, double amount);

/* Returns black or white, whichever stands out more on @ground: by at least 4.5 to 1. */
StColor st_color_legible_on (StColor ground);

void st_set_color (cairo_t *cr, StColor color, double alpha);
void st_add_color_stop (cairo_pattern_t *gradient, double offset, StColor color, double alpha);

/* Sets the source to a gradient from @upper at y = @top to @lower at y = @bottom. */
void st_set_gradient (cairo_t *cr, double top, StColor upper, double bottom, StColor lower);
