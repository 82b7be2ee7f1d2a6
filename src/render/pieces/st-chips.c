/* The marks of st-marks.h that carry a number. */
#include "st-marks.h"

#include "st-lettering.h"

#include <glib/gi18n.h>
#include <math.h>

/* In hundredths of a hex width. */
#define CHIP_HEIGHT 28.0
#define MAX_TEXT_WIDTH 84.0
#define DIE_WIDTH 23.0

static const StBox chip_bounds = { -56, -18, 112, 38 };

typedef struct
{
  const char *text;
  const char *chance; /* follows a die; NULL for neither */
  StColor color;
} Chip;

static void
paint_pill (cairo_t *cr, double text_width, StColor color)
{
  double width = MAX (CHIP_HEIGHT, text_width + 14);

  st_path_rounded_box (cr, st_box_about (st_point (0.8, 2), width + 3, CHIP_HEIGHT + 3), CHIP_HEIGHT);
  st_set_color (cr, ST_COLOR_BLACK, 0.3);
  cairo_fill (cr);
  st_path_rounded_box (cr, st_box_about (st_point (0, 0), width, CHIP_HEIGHT), CHIP_HEIGHT);
  st_fill_with_keyline (cr, color, ST_COLOR_WHITE, 1.8);
}

static StColor
get_text_color (StColor behind)
{
  double luma = 0.3 * ((behind >> 16) & 0xffU) + 0.59 * ((behind >> 8) & 0xffU) + 0.11 * (behind & 0xffU);

  return luma > 140 ? 0x1f1810 : ST_COLOR_WHITE;
}

static void
paint_number_chip (StArt *art, cairo_t *cr, gconstpointer data)
{
  const Chip *chip = data;
  g_auto (StLettering) text = st_lettering (ST_LETTERS_NUMBER, chip->text, 22);

  st_lettering_shrink (&text, MAX_TEXT_WIDTH, CHIP_HEIGHT);
  paint_pill (cr, st_lettering_get_width (&text), chip->color);
  st_set_color (cr, get_text_color (chip->color), 1);
  st_lettering_draw (&text, cr, st_point (0, 0));
}

void
st_draw_number_chip (StArt *art, cairo_t *cr, const char *text, StColor color, StPoint center, double width)
{
  g_autofree char *key = g_strdup_printf ("chip %06x %s", color, text);

  st_art_stamp (art, cr, key, center, width / ST_HEX_UNITS, chip_bounds, paint_number_chip,
                &(Chip){ text, NULL, color });
}

static void
paint_target_chip (StArt *art, cairo_t *cr, gconstpointer data)
{
  const Chip *chip = data;
  g_auto (StLettering) dice = st_lettering (ST_LETTERS_NUMBER, chip->text, 21);
  g_auto (StLettering) chance = st_lettering (ST_LETTERS_NUMBER, chip->chance, 19);
  double dice_width = st_lettering_get_width (&dice);
  double chance_width;
  double left;

  st_lettering_shrink (&chance, MAX (MAX_TEXT_WIDTH - DIE_WIDTH - dice_width, 1), CHIP_HEIGHT);
  chance_width = st_lettering_get_width (&chance);
  left = -(dice_width + DIE_WIDTH + chance_width) / 2;

  paint_pill (cr, -2 * left, chip->color);
  st_art_draw_sprite (art, cr, "marks/die", st_point (left + dice_width + DIE_WIDTH / 2 - 0.5, 0),
                      ST_HEX_UNITS, &(StTint){ chip->color, ST_COLOR_WHITE });
  st_set_color (cr, ST_COLOR_WHITE, 1);
  st_lettering_draw (&dice, cr, st_point (left + dice_width / 2, 0));
  st_lettering_draw (&chance, cr, st_point (-left - chance_width / 2, 0));
}

/* Only what is impossible reads 0%, and only what is certain 100%. */
static int
round_percent (double chance)
{
  int percent = (int) lround (MIN (chance, 1) * 100);

  return chance > 0 && chance < 1 - 1e-9 ? CLAMP (percent, 1, 99) : percent;
}

void
st_draw_target_chip (StArt *art, cairo_t *cr, guint dice, double chance, StPoint center, double width)
{
  g_autofree char *count = g_strdup_printf ("%u", dice);
  /* Translators: a chance, as a percentage, where there is little room. */
  g_autofree char *percent =
      chance >= 0 ? g_strdup_printf (_ ("%d%%"), round_percent (chance)) : g_strdup ("");
  g_autofree char *key = g_strconcat ("target ", count, " ", percent, NULL);

  st_art_stamp (art, cr, key, st_point_offset (center, 0, -0.5, width), width / ST_HEX_UNITS, chip_bounds,
                paint_target_chip, &(Chip){ count, percent, 0xc01f1a });
}

StColor
st_heat_color (double heat)
{
  static const StColor ramp[] = { 0xfbe3a0, 0xf6b456, 0xe8743a, 0xc5302c, 0x7d1230 };
  const int last = G_N_ELEMENTS (ramp) - 1;
  double place = heat > 0 ? MIN (heat, 1) * last : 0;
  int step = MIN ((int) place, last - 1);

  return st_color_mix (ramp[step], ramp[step + 1], place - step);
}

void
st_draw_heat_tint (cairo_t *cr, double heat, StPoint center, double width)
{
  StColor color = st_heat_color (heat);

  cairo_save (cr);
  cairo_new_path (cr);
  st_path_hex (cr, center, width);
  st_set_color (cr, color, 0.26);
  cairo_fill (cr);
  st_path_hex (cr, center, width * (0.46 + 0.48 * CLAMP (heat, 0, 1)));
  st_set_color (cr, color, 0.82);
  cairo_fill_preserve (cr);
  st_set_color (cr, st_color_mix (color, ST_COLOR_INK, 0.4), 0.8);
  cairo_set_line_width (cr, 0.015 * width);
  cairo_stroke (cr);
  cairo_restore (cr);
}
