/* What the palette offers, worked out from the catalogue: its brushes, their words and their pictures. */
#pragma once

#include "st-art.h"
#include "st-brush.h"

typedef enum
{
  ST_SHELF_TERRAIN,
  ST_SHELF_WORKS,
  ST_SHELF_ALLIED_UNITS,
  ST_SHELF_AXIS_UNITS,
  ST_SHELF_BADGES,
  ST_SHELF_GOALS,
} StShelf;

#define ST_N_SHELVES 6

/* Translated. */
const char *st_shelf_title (StShelf shelf);

/* How many brushes it shows until it is opened in full. */
guint st_shelf_count_favourites (StShelf shelf);

typedef struct
{
  StBrush brush;
  const char *box;   /* the id of the box that it comes in, or NULL */
  const char *group; /* the translated heading that it goes under, or NULL */
  guint rank;        /* which sorts a shelf by group, and each group with the base game first */
} StShelfItem;

/* Returns an array of StShelfItem, the commonest first. The badges end with @scenario's own. */
GArray *st_shelf_list_items (StShelf shelf, const StScenario *scenario, const StCatalogue *catalogue);

/* A word or two to put under its picture, where the shelf's heading says the rest. */
char *st_brush_dup_caption (const StBrush *brush, const StCatalogue *catalogue);

/* Translated sentences that state the rules of what @brush lays; it may be empty. */
char *st_brush_explain (const StBrush *brush, const StCatalogue *catalogue);

/* Draws what @brush lays on a board of @face, as large as fits. */
void st_brush_draw (const StBrush *brush, StArt *art, const char *face, cairo_t *cr, double width,
                    double height);

/* Returns the height that suits its picture, as a share of the width. */
double st_brush_get_picture_aspect (const StBrush *brush);
