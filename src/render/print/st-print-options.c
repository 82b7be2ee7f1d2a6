#include "st-print-options.h"

#define USUAL_HEX_PIXELS 112

StPrintOptions
st_print_options (StProduct product)
{
  gboolean true_size = st_product_heeds (product, ST_PRINT_HEX_MM);

  /* A board at true size is played on, so it starts bare. */
  return (StPrintOptions){
    .product = product,
    .hex_names = true_size ? ST_HEX_NAMES_NONE : ST_HEX_NAMES_RIM,
    .units = !true_size,
    .flank_lines = TRUE,
    .frame = TRUE,
    .hex_pixels = USUAL_HEX_PIXELS,
    .hex_mm = ST_REAL_HEX_MM,
  };
}

gboolean
st_product_heeds (StProduct product, StPrintAspect aspect)
{
  enum
  {
    DRAWN = ST_PRINT_LANGUAGE | ST_PRINT_INK
  };
  static const guint aspects[ST_N_PRODUCTS] = {
    [ST_PRODUCT_SHEET] = DRAWN | ST_PRINT_PAPER | ST_PRINT_LAYERS | ST_PRINT_ANNEXES,
    [ST_PRODUCT_MAP] = DRAWN | ST_PRINT_LAYERS | ST_PRINT_PIXELS,
    [ST_PRODUCT_BOARD] = DRAWN | ST_PRINT_PAPER | ST_PRINT_LAYERS | ST_PRINT_HEX_MM,
    [ST_PRODUCT_POSTER] = DRAWN | ST_PRINT_LAYERS | ST_PRINT_HEX_MM,
    [ST_PRODUCT_TILES] = DRAWN | ST_PRINT_PAPER | ST_PRINT_HEX_MM | ST_PRINT_CHOICE_OF_TILES | ST_PRINT_OWNED,
    [ST_PRODUCT_PIECES] = DRAWN | ST_PRINT_PAPER | ST_PRINT_OWNED,
  };

  return (aspects[product] & aspect) != 0;
}

const char *const *
st_product_ids (void)
{
  static const char *const ids[] = { "sheet", "map", "board", "poster", "tiles", "pieces", NULL };

  return ids;
}

const char *const *
st_paper_ids (void)
{
  static const char *const ids[] = { "a4", "letter", NULL };

  return ids;
}

const char *const *
st_hex_names_ids (void)
{
  static const char *const ids[] = { "none", "rim", "all", NULL };

  return ids;
}
