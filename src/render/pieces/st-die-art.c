#include "st-die-art.h"

static void
paint_die (StArt *art, cairo_t *cr, gconstpointer symbol)
{
  st_art_draw_sprite (art, cr, "dice/die", st_point (0, 0), ST_HEX_UNITS, NULL);
  st_art_draw_sprite (art, cr, symbol, st_point (0, -3), ST_HEX_UNITS, NULL);
}

void
st_draw_die (StArt *art, cairo_t *cr, StDie symbol, StPoint center, double size)
{
  g_autofree char *sprite = g_strconcat ("dice/", st_die_id (symbol), NULL);

  st_art_stamp (art, cr, sprite, center, size / ST_HEX_UNITS, (StBox){ -50, -50, 100, 100 }, paint_die,
                sprite);
}
