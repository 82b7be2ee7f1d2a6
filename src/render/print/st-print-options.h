/* What to print or export, and how. docs/printing.md describes each option. */
#pragma once

#include "st-piece-list.h"

#define ST_REAL_HEX_MM 53.0
#define ST_MIN_HEX_MM 10.0
#define ST_MAX_HEX_MM 300.0
#define ST_MIN_HEX_PIXELS 16
#define ST_MAX_HEX_PIXELS 2000

#define ST_POINTS_PER_INCH 72.0
#define ST_POINTS_PER_MM (ST_POINTS_PER_INCH / 25.4)

typedef enum
{
  ST_PRODUCT_SHEET, /* or a booklet, of several scenarios */
  ST_PRODUCT_MAP,
  ST_PRODUCT_BOARD,  /* at true size, over several pages */
  ST_PRODUCT_POSTER, /* the same on one large page */
  ST_PRODUCT_TILES,
  ST_PRODUCT_PIECES,
} StProduct;

#define ST_N_PRODUCTS 6

typedef enum
{
  ST_PAPER_A4,
  ST_PAPER_LETTER,
} StPaper;

typedef enum
{
  ST_HEX_NAMES_NONE,
  ST_HEX_NAMES_RIM,
  ST_HEX_NAMES_ALL, /* in every hex as well */
} StHexNames;

/* Its strings are interned, so it is copied by assignment. */
typedef struct
{
  StProduct product;
  StPaper paper;
  const char *language; /* of the author's texts; NULL for the user's */
  gboolean ink_saving;

  StHexNames hex_names;
  gboolean units;
  gboolean flank_lines;

  gboolean written_out; /* the victory conditions and rules as the data has them, after the author's */
  gboolean summary;
  gboolean score_slip;
  const char *booklet_title; /* or NULL */

  gboolean frame; /* round a map: its title, sides and legend */
  int hex_pixels;
  double hex_mm;

  const char *tile;      /* the id of the one kind to cut out, or NULL for all */
  gboolean only_lacking; /* only the tiles that @owned lacks */
  StCollection owned;
} StPrintOptions;

StPrintOptions st_print_options (StProduct product);

/* The options that matter to some products only. */
typedef enum
{
  ST_PRINT_PAPER = 1 << 0,
  ST_PRINT_LANGUAGE = 1 << 1,
  ST_PRINT_INK = 1 << 2,
  ST_PRINT_LAYERS = 1 << 3,  /* @hex_names, @units and @flank_lines */
  ST_PRINT_ANNEXES = 1 << 4, /* from @written_out to @booklet_title, and several scenarios */
  ST_PRINT_PIXELS = 1 << 5,  /* @frame and @hex_pixels */
  ST_PRINT_HEX_MM = 1 << 6,
  ST_PRINT_CHOICE_OF_TILES = 1 << 7,
  ST_PRINT_OWNED = 1 << 8,
} StPrintAspect;

gboolean st_product_heeds (StProduct product, StPrintAspect aspect);

/* The words for each enum, in its order and ending with NULL. */
const char *const *st_product_ids (void);
const char *const *st_paper_ids (void);
const char *const *st_hex_names_ids (void);
