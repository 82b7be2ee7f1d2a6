#include "st-colors.h"

#include <math.h>
#include <string.h>

static double
channel (StColor color, guint shift)
{
  return ((color >> shift) & 0xffU) / 255.0;
}

StColor
st_color_parse (const char *text, StColor fallback)
{
  guint64 color;

  if (text == NULL || text[0] != '#' || strlen (text) != strlen ("#rrggbb")
      || !g_ascii_string_to_unsigned (text + 1, 16, 0, ST_COLOR_WHITE, &color, NULL))
    return fallback;
  return (StColor) color;
}

StColor
st_color_mix (StColor from, StColor to, double amount)
{
  StColor mixed = 0;

  amount = CLAMP (amount, 0, 1);
  for (guint shift = 0; shift <= 16; shift += 8)
    {
      double level = channel (from, shift) * (1 - amount) + channel (to, shift) * amount;

      mixed |= (StColor) lround (level * 255) << shift;
    }
  return mixed;
}

static double
linear_channel (StColor color, guint shift)
{
  double level = channel (color, shift);

  return level <= 0.04045 ? level / 12.92 : pow ((level + 0.055) / 1.055, 2.4);
}

/* Luminance and contrast are those of the Web Content Accessibility Guidelines. */
StColor
st_color_legible_on (StColor ground)
{
  double luminance = 0.2126 * linear_channel (ground, 16) + 0.7152 * linear_channel (ground, 8)
                     + 0.0722 * linear_channel (ground, 0);

  return (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) ? ST_COLOR_BLACK : ST_COLOR_WHITE;
}

void
st_set_color (cairo_t *cr, StColor color, double alpha)
{
  cairo_set_source_rgba (cr, channel (color, 16), channel (color, 8), channel (color, 0), alpha);
}

void
st_add_color_stop (cairo_pattern_t *gradient, double offset, StColor color, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, channel (color, 16), channel (color, 8),
                                     channel (color, 0), alpha);
}

void
st_set_gradient (cairo_t *cr, double top, StColor upper, double bottom, StColor lower)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, top, 0, bottom);

  st_add_color_stop (gradient, 0, upper, 1);
  st_add_color_stop (gradient, 1, lower, 1);
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}
