#include "st-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-lettering.h"

#define TEXT_SIZE 12.0
#define LINE 18.0
#define SOFT 0.7
#define TRACK 0.12
#define TARGET_MARGIN 0.05

static StColor
get_color (StSide side, StColor ink)
{
  static const StColor on_light[] = { ST_COLOR_ALLIES_CHART, ST_COLOR_AXIS_CHART, 0xc08a38 };
  static const StColor on_dark[] = { 0x7fb24a, 0x8e9db3, 0xd9a552 };

  return st_color_legible_on (ink) == ST_COLOR_BLACK ? on_dark[side] : on_light[side];
}

static void
fill_box (cairo_t *cr, StBox box, double radius, StColor color, double alpha)
{
  if (box.width <= 0 || box.height <= 0)
    return;
  st_path_rounded_box (cr, box, MIN (radius, MIN (box.width, box.height) / 2));
  st_set_color (cr, color, alpha);
  cairo_fill (cr);
}

/* Fills the part of @bar between two shares of its width. */
static void
fill_span (cairo_t *cr, StBox bar, double from, double to, StColor color, double alpha)
{
  cairo_rectangle (cr, bar.x + from * bar.width, bar.y, MAX (0, to - from) * bar.width, bar.height);
  st_set_color (cr, color, alpha);
  cairo_fill (cr);
}

static void
draw_text (cairo_t *cr, const char *text, double x, double y, StColor ink)
{
  st_set_color (cr, ink, SOFT);
  st_draw_lettering (cr, ST_LETTERS_BODY, text, st_point (x, y), TEXT_SIZE, 160);
}

static void
draw_interval (const StChart *self, cairo_t *cr, StBox bar, StColor ink)
{
  g_autofree char *margin = g_strdup_printf ("±%.0f", MAX (1, 50 * (self->shares.high - self->shares.low)));
  double left = round (bar.x + self->shares.low * (bar.width - 1));
  double right = round (bar.x + self->shares.high * (bar.width - 1));
  double y = bar.y + bar.height + 5;

  fill_box (cr, (StBox){ left, y, 1, 9 }, 0, ink, 1);
  fill_box (cr, (StBox){ right, y, 1, 9 }, 0, ink, 1);
  fill_box (cr, (StBox){ left, y + 4, right - left, 1 }, 0, ink, 1);
  draw_text (cr, margin, self->shares.low > 0.2 ? left - 16 : right + 16, y + 4, ink);
}

static void
draw_shares (const StChart *self, cairo_t *cr, StBox box, StColor ink)
{
  gboolean roomy = box.height >= 3 * LINE;
  StBox bar = { box.x, box.y + (roomy ? LINE + 4 : 6), box.width, box.height - (roomy ? 2 * LINE + 4 : 12) };
  double allies = self->shares.wins[ST_SIDE_ALLIES];
  double middle = bar.x + bar.width / 2;
  double gap = 1 / bar.width;
  StPoint arrow[] = { { middle - 4, bar.y - 6 }, { middle + 4, bar.y - 6 }, { middle, bar.y - 1 } };

  cairo_save (cr);
  st_path_rounded_box (cr, bar, MIN (7, bar.height / 2));
  cairo_clip (cr);
  fill_span (cr, bar, 0, 1, ink, TRACK);
  fill_span (cr, bar, 0, allies - gap, get_color (ST_SIDE_ALLIES, ink), 1);
  fill_span (cr, bar, 1 - self->shares.wins[ST_SIDE_AXIS] + gap, 1, get_color (ST_SIDE_AXIS, ink), 1);
  fill_span (cr, bar, self->shares.low, self->shares.high, ST_COLOR_WHITE, 0.35);
  cairo_restore (cr);

  st_path_polygon (cr, arrow, G_N_ELEMENTS (arrow));
  st_set_color (cr, ink, 1);
  cairo_fill (cr);
  if (!roomy)
    return;
  /* Translators: it marks equal chances on a chart. */
  draw_text (cr, _ ("even"), middle, box.y + 7, ink);
  draw_interval (self, cr, bar, ink);
}

/* Returns how many columns apart labels must stand so as not to touch. */
static guint
get_label_stride (const StChart *self, double step)
{
  glong longest = 1;

  for (guint i = 0; i < self->columns.count; i++)
    longest = MAX (longest, g_utf8_strlen (self->columns.items[i].label, -1));
  return (guint) ceil ((0.54 * TEXT_SIZE * (double) longest + 4) / step);
}

static void
draw_columns (const StChart *self, cairo_t *cr, StBox box, StColor ink)
{
  double step = box.width / MAX (1, self->columns.count);
  double width = MIN (step * 0.86, 56);
  double base = box.y + box.height - LINE - 2;
  double tallest = 0.001;
  guint stride = get_label_stride (self, step);

  for (guint i = 0; i < self->columns.count; i++)
    tallest = MAX (tallest, self->columns.items[i].share);
  fill_box (cr, (StBox){ box.x, base, box.width, 1 }, 0, ink, 0.3);
  for (guint i = 0; i < self->columns.count; i++)
    {
      const StColumn *column = &self->columns.items[i];
      double x = box.x + (i + 0.5) * step;
      double height = ceil (column->share / tallest * (base - box.y - LINE));
      g_autofree char *percent = g_strdup_printf ("%.0f", 100 * column->share);

      fill_box (cr, (StBox){ x - width / 2, base - height, width, height }, 3, get_color (column->side, ink),
                column->faint ? 0.45 : 1);
      if (i % stride == stride / 2)
        draw_text (cr, column->label, x, base + 12, ink);
      if (self->columns.show_percents && step >= 15)
        draw_text (cr, percent, x, base - height - 9, ink);
      if ((int) i != self->columns.marked)
        continue;
      for (int y = (int) (box.y + LINE - 3); y < base; y += 6)
        fill_box (cr, (StBox){ floor (x), y, 1, 3 }, 0, ink, 1);
      draw_text (cr, self->columns.mark, CLAMP (x, box.x + 40, box.x + box.width - 40), box.y + 7, ink);
    }
}

static void
draw_gauge (const StChart *self, cairo_t *cr, StBox box, StColor ink)
{
  StBox bar = st_box_about (st_box_center (box), box.width, 8);

  fill_box (cr, bar, 4, ink, TRACK);
  bar.width *= CLAMP (self->gauge.share, 0, 1);
  fill_box (cr, bar, 4, get_color (self->gauge.side, ink), 1);
}

/* The scale is centred on the target, and reaches as far as it must. */
static void
draw_shift (const StChart *self, cairo_t *cr, StBox box, StColor ink)
{
  StPoint center = st_box_center (box);
  double from = self->shift.from - self->shift.target;
  double to = self->shift.to - self->shift.target;
  double scale = (box.width / 2 - 6) / MAX (2 * TARGET_MARGIN, MAX (fabs (from), fabs (to)));
  StColor color = get_color (ST_SIDE_ALLIES, ink);

  fill_box (cr, st_box_about (center, box.width, 6), 3, ink, TRACK);
  fill_box (cr, st_box_about (center, 2 * TARGET_MARGIN * scale, 14), 2, color, 0.25);
  fill_box (cr, st_box_about (center, 1, 16), 0, ink, SOFT);
  fill_box (cr, (StBox){ center.x + MIN (from, to) * scale, center.y - 1.5, fabs (to - from) * scale, 3 }, 0,
            color, 1);
  st_path_circle (cr, st_point_offset (center, from, 0, scale), 3);
  st_fill_with_keyline (cr, st_color_legible_on (ink), ink, 1);
  fill_box (cr, st_box_about (st_point_offset (center, to, 0, scale), 10, 10), 5, color, 1);
}

void
st_chart_draw (const StChart *self, cairo_t *cr, StBox box, StColor ink)
{
  static void (*const painters[]) (const StChart *, cairo_t *, StBox, StColor) = {
    [ST_CHART_SHARES] = draw_shares,
    [ST_CHART_COLUMNS] = draw_columns,
    [ST_CHART_GAUGE] = draw_gauge,
    [ST_CHART_SHIFT] = draw_shift,
  };

  if (self->kind == ST_CHART_NOTHING || box.width < 1)
    return;
  cairo_save (cr);
  painters[self->kind](self, cr, box, ink);
  cairo_restore (cr);
}
