#include "st-heat-map.h"

#include "st-lettering.h"
#include "st-marks.h"

#define LEAST_SHOWN 0.04
#define LEAST_NUMBERED 0.15
#define NARROWEST_NUMBERED 26
#define SCALE_STEPS 5

void
st_draw_heat_map (cairo_t *cr, const StBoard *board, const StLayout *layout, const double *values)
{
  guint n_hexes = st_board_count_hexes (board);
  double most = 0;

  for (guint i = 0; i < n_hexes; i++)
    most = MAX (most, values[i]);
  for (guint i = 0; i < n_hexes && most > 0; i++)
    {
      StPoint center = st_layout_center (layout, st_board_hex_at (board, (StHexId) i));
      double heat = values[i] / most;
      g_autofree char *text = NULL;

      if (heat < LEAST_SHOWN)
        continue;
      st_draw_heat_tint (cr, heat, center, layout->hex_width);
      if (heat < LEAST_NUMBERED || layout->hex_width < NARROWEST_NUMBERED)
        continue;
      text = g_strdup_printf ("%.1f", values[i]);
      st_set_color (cr, st_color_legible_on (st_heat_color (heat)), 1);
      st_draw_lettering (cr, ST_LETTERS_NUMBER, text, center, MAX (10, layout->hex_width * 0.26),
                         layout->hex_width * 0.7);
    }
}

void
st_draw_heat_scale (cairo_t *cr, StBox box)
{
  for (int i = 0; i < SCALE_STEPS; i++)
    {
      double heat = (double) i / (SCALE_STEPS - 1);

      st_path_hex (cr, st_point (box.x + (i + 0.5) * box.width / SCALE_STEPS, box.y + box.height / 2),
                   box.height * (0.45 + 0.3 * heat));
      st_fill_with_keyline (cr, st_heat_color (heat), 0x9a8c78, 0.75);
    }
}
