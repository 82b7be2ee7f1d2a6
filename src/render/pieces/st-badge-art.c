#include "st-badge-art.h"

#include "st-letter-badge.h"
#include "st-lettering.h"

/* In hundredths of the badge's size. */
#define LETTER_SIZE 68.0
#define LETTER_ROOM 74.0

/* Letters stay taller, and so more legible, if they are narrowed this far before they shrink. */
#define NARROWEST 0.6

static void
paint_letters (StArt *art, cairo_t *cr, const StLetterBadge *badge)
{
  g_auto (StLettering) letters = st_lettering (ST_LETTERS_NUMBER, badge->text, LETTER_SIZE);

  st_art_draw_sprite (art, cr, "badges/broad-shield", st_point (0, 0), ST_HEX_UNITS,
                      &(StTint){ badge->color, badge->color });
  st_lettering_shrink (&letters, LETTER_ROOM / NARROWEST, G_MAXDOUBLE);
  cairo_scale (cr, LETTER_ROOM / MAX (st_lettering_get_width (&letters), LETTER_ROOM), 1);
  st_set_color (cr, st_color_legible_on (badge->color), 1);
  st_lettering_draw (&letters, cr, st_point (0, -2));
}

static void
paint_emblem (StArt *art, cairo_t *cr, const StBadge *badge)
{
  const StPairs *look = badge != NULL ? badge->info.look : NULL;
  const char *emblem = st_pairs_get (look, "sprite");
  StColor field = st_color_parse (st_pairs_get (look, "color"), ST_COLOR_RIM_NAMES);

  st_art_draw_sprite (art, cr, "badges/shield", st_point (0, 0), ST_HEX_UNITS, &(StTint){ field, field });
  st_art_draw_sprite (art, cr, st_art_has_sprite (art, emblem) ? emblem : "badges/plain", st_point (0, 0),
                      ST_HEX_UNITS, &(StTint){ ST_COLOR_CREAM, field });
}

static void
paint_badge (StArt *art, cairo_t *cr, gconstpointer id)
{
  StLetterBadge letters;

  if (st_letter_badge_parse (id, &letters))
    paint_letters (art, cr, &letters);
  else
    paint_emblem (art, cr, st_catalogue_find (st_art_get_catalogue (art), ST_SORT_BADGE, id));
}

void
st_draw_badge (StArt *art, cairo_t *cr, const char *badge, StPoint center, double size)
{
  g_autofree char *key = g_strconcat ("badge ", badge, NULL);

  st_art_stamp (art, cr, key, center, size / ST_HEX_UNITS, (StBox){ -50, -50, 100, 100 }, paint_badge, badge);
}
