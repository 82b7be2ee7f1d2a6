#include "st-mark-art.h"

#include <math.h>

/* In hex widths, how far a mark may reach beyond the bounds of its hexes. */
#define MARK_MARGIN 0.22

/* On narrower hexes a number could not be read. */
#define NARROWEST_NUMBERED_HEX 20

/* A number is enlarged, by half at most, to what it is on a hex this wide. */
#define LEGIBLE_HEX 42
#define HEAT_STEPS 24
#define SAMPLE_GROUND 0xcdd096U

typedef struct
{
  const GArray *marks;
  const StLayout *layout;
  const StBoard *board;
  StArt *art;
  cairo_t *cr;
  double width;
} Canvas;

/* Draws the mark at @index of the canvas, whose hex has @center. */
typedef void (*DrawFunc) (const Canvas *canvas, guint index, StPoint center);

static const StBox hex_bounds = { -0.6, -0.6, 1.2, 1.2 };

static const StMark *
mark_at (const Canvas *canvas, guint index)
{
  return &g_array_index (canvas->marks, StPlacedMark, index).mark;
}

static gboolean
is_crowded (const Canvas *canvas, guint index)
{
  return g_array_index (canvas->marks, StPlacedMark, index).crowded;
}

static void
draw_ring (const Canvas *canvas, guint index, StPoint center)
{
  st_draw_ring (canvas->art, canvas->cr, mark_at (canvas, index)->value, center, canvas->width);
}

/* The first outline mark of a ring draws the line for them all. */
static void
draw_outline (const Canvas *canvas, guint index, StPoint center)
{
  int ring = mark_at (canvas, index)->value;
  g_autoptr (GArray) hexes = st_hexes_new ();

  for (guint i = 0; i < canvas->marks->len; i++)
    {
      const StMark *mark = mark_at (canvas, i);

      if (mark->kind != ST_MARK_OUTLINE || mark->value != ring)
        continue;
      if (i < index)
        return;
      g_array_append_val (hexes, mark->hex);
    }
  st_draw_outline (canvas->cr, ring, hexes, canvas->layout);
}

static void
draw_reach_tint (const Canvas *canvas, guint index, StPoint center)
{
  st_draw_reach_tint (canvas->art, canvas->cr, mark_at (canvas, index)->value, center, canvas->width);
}

static void
draw_reach_symbol (const Canvas *canvas, guint index, StPoint center)
{
  st_draw_reach_symbol (canvas->art, canvas->cr, mark_at (canvas, index)->value, is_crowded (canvas, index),
                        center, canvas->width);
}

static void
draw_check_icon (const Canvas *canvas, guint index, StPoint center)
{
  st_draw_check_icon (canvas->art, canvas->cr, mark_at (canvas, index)->value, center, canvas->width);
}

static void
draw_target_ring (const Canvas *canvas, guint index, StPoint center)
{
  st_draw_ring (canvas->art, canvas->cr, ST_RING_TARGET, center, canvas->width);
}

static void
draw_target_chip (const Canvas *canvas, guint index, StPoint center)
{
  const StMark *mark = mark_at (canvas, index);

  st_draw_target_chip (canvas->art, canvas->cr, mark->value, mark->share, center, canvas->width);
}

static void
draw_number (const Canvas *canvas, guint index, StPoint center)
{
  StPoint at = st_point_offset (center, 0, is_crowded (canvas, index) ? -0.36 : 0, canvas->width);
  char text[16];

  if (canvas->width < NARROWEST_NUMBERED_HEX)
    return;
  g_snprintf (text, sizeof text, "%d", mark_at (canvas, index)->value);
  st_draw_number_chip (canvas->art, canvas->cr, text, ST_COLOR_INK, at,
                       CLAMP (LEGIBLE_HEX, canvas->width, 1.5 * canvas->width));
}

static void
paint_heat (StArt *art, cairo_t *cr, gconstpointer step)
{
  st_draw_heat_tint (cr, (double) *(const int *) step / HEAT_STEPS, st_point (0, 0), 1);
}

/* A whole board of tints is stamped many times faster than it is filled. */
static void
draw_heat (const Canvas *canvas, guint index, StPoint center)
{
  int step = (int) lround (mark_at (canvas, index)->share * HEAT_STEPS);
  char key[32];

  g_snprintf (key, sizeof key, "heat mark %d", step);
  st_art_stamp (canvas->art, canvas->cr, key, center, canvas->width, hex_bounds, paint_heat, &step);
}

static void
paint_shade (StArt *art, cairo_t *cr, gconstpointer data)
{
  st_path_hex (cr, st_point (0, 0), 1);
  st_set_color (cr, ST_COLOR_AXIS, 0.5);
  cairo_fill (cr);
}

static void
draw_shade (const Canvas *canvas, guint index, StPoint center)
{
  st_art_stamp (canvas->art, canvas->cr, "shade mark", center, canvas->width, hex_bounds, paint_shade, NULL);
}

/* The last step of a path draws the whole of it. */
static void
draw_step (const Canvas *canvas, guint index, StPoint center)
{
  g_autoptr (GArray) centers = g_array_new (FALSE, FALSE, sizeof (StPoint));
  StPoint end = st_layout_center (canvas->layout, mark_at (canvas, index)->to);
  guint first = index;

  if (!mark_at (canvas, index)->value)
    return;
  while (first > 0 && mark_at (canvas, first - 1)->kind == ST_MARK_STEP
         && !mark_at (canvas, first - 1)->value)
    first--;

  for (guint i = first; i <= index; i++)
    {
      StPoint start = st_layout_center (canvas->layout, mark_at (canvas, i)->hex);

      g_array_append_val (centers, start);
    }
  g_array_append_val (centers, end);
  st_draw_path_arrow (canvas->cr, &g_array_index (centers, StPoint, 0), centers->len, ST_COLOR_REACH,
                      canvas->width);
}

static void
draw_sight_line (const Canvas *canvas, guint index, StPoint center)
{
  const StMark *mark = mark_at (canvas, index);
  StPoint end = st_layout_center (canvas->layout, mark->to);
  StPoint blocked = st_point_offset (center, end.x - center.x, end.y - center.y, mark->share);

  st_draw_sight_line (canvas->cr, center, end, mark->share >= 0 ? &blocked : NULL, canvas->width);
}

static void
draw_band (const Canvas *canvas, guint index, StPoint center)
{
  StPoint corner = st_layout_center (canvas->layout, mark_at (canvas, index)->to);
  double margin_x = canvas->width / 4;
  double margin_y = canvas->width * ST_ROW_STEP / 2;
  double left = round (MIN (center.x, corner.x) - margin_x);
  double top = round (MIN (center.y, corner.y) - margin_y);

  cairo_rectangle (canvas->cr, left, top, round (MAX (center.x, corner.x) + margin_x) - left,
                   round (MAX (center.y, corner.y) + margin_y) - top);
  st_set_color (canvas->cr, ST_COLOR_SELECTED, 0.18);
  cairo_fill_preserve (canvas->cr);
  st_set_color (canvas->cr, ST_COLOR_SELECTED, 1);
  cairo_set_line_width (canvas->cr, 2);
  cairo_stroke (canvas->cr);
}

static void
draw_flank_line (const Canvas *canvas, guint index, StPoint center)
{
  double overhang = ST_HEX_RADIUS * canvas->width;

  cairo_move_to (canvas->cr, center.x, center.y - overhang);
  cairo_rel_line_to (canvas->cr, 0, (canvas->board->rows - 1) * ST_ROW_STEP * canvas->width + 2 * overhang);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  st_set_color (canvas->cr, ST_COLOR_CREAM, 0.9);
  cairo_set_line_width (canvas->cr, canvas->width * 0.13);
  cairo_stroke_preserve (canvas->cr);
  st_set_color (canvas->cr, ST_COLOR_FLANK_LINE, 1);
  cairo_set_line_width (canvas->cr, canvas->width * 0.07);
  cairo_stroke (canvas->cr);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_BUTT);
}

static const struct
{
  gboolean local;
  DrawFunc draw[ST_N_DEPTHS];
} kinds[] = {
  [ST_MARK_RING] = { TRUE, { draw_ring, NULL } },
  [ST_MARK_OUTLINE] = { FALSE, { draw_outline, NULL } },
  [ST_MARK_REACH] = { TRUE, { draw_reach_tint, draw_reach_symbol } },
  [ST_MARK_CHECK] = { TRUE, { NULL, draw_check_icon } },
  [ST_MARK_TARGET] = { TRUE, { draw_target_ring, draw_target_chip } },
  [ST_MARK_NUMBER] = { TRUE, { NULL, draw_number } },
  [ST_MARK_HEAT] = { TRUE, { draw_heat, NULL } },
  [ST_MARK_SHADE] = { TRUE, { draw_shade, NULL } },
  [ST_MARK_STEP] = { FALSE, { NULL, draw_step } },
  [ST_MARK_SIGHT_LINE] = { FALSE, { NULL, draw_sight_line } },
  [ST_MARK_BAND] = { FALSE, { NULL, draw_band } },
  [ST_MARK_FLANK_LINE] = { FALSE, { draw_flank_line, NULL } },
};

gboolean
st_mark_is_local (const StMark *mark)
{
  return kinds[mark->kind].local;
}

gboolean
st_marks_measure (const GArray *marks, StDepth depth, const StLayout *layout, const StBoard *board,
                  GdkRectangle *out_area)
{
  StHex first = st_hex (G_MAXINT16, G_MAXINT16);
  StHex last = st_hex (G_MININT16, G_MININT16);
  GdkRectangle far_corner;

  for (guint i = 0; i < marks->len; i++)
    {
      const StMark *mark = &g_array_index (marks, StPlacedMark, i).mark;
      StHex end = mark->kind == ST_MARK_FLANK_LINE ? st_hex (mark->value, board->rows - 1) : mark->to;

      if (kinds[mark->kind].draw[depth] == NULL)
        continue;
      first = st_hex (MIN (first.col, MIN (mark->hex.col, end.col)),
                      MIN (first.row, MIN (mark->hex.row, end.row)));
      last =
          st_hex (MAX (last.col, MAX (mark->hex.col, end.col)), MAX (last.row, MAX (mark->hex.row, end.row)));
    }
  if (first.col > last.col)
    return FALSE;

  *out_area = st_layout_hex_bounds (layout, first, MARK_MARGIN);
  far_corner = st_layout_hex_bounds (layout, last, MARK_MARGIN);
  gdk_rectangle_union (out_area, &far_corner, out_area);
  return TRUE;
}

void
st_marks_draw (const GArray *marks, StDepth depth, const StLayout *layout, const StBoard *board, StArt *art,
               cairo_t *cr)
{
  Canvas canvas = { marks, layout, board, art, cr, layout->hex_width };

  for (guint i = 0; i < marks->len; i++)
    {
      const StMark *mark = mark_at (&canvas, i);
      DrawFunc draw = kinds[mark->kind].draw[depth];

      if (draw != NULL)
        draw (&canvas, i, st_layout_center (layout, mark->hex));
    }
}

/* A symbol is shown alone and enlarged; a tint or a ring needs ground to lie on. */
void
st_mark_draw_sample (const StMark *mark, StArt *art, cairo_t *cr, StPoint center, double size)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (StPlacedMark));
  const DrawFunc *draw = kinds[mark->kind].draw;
  Canvas canvas = { .marks = marks, .art = art, .cr = cr };

  g_array_append_vals (marks, &(StPlacedMark){ .mark = *mark }, 1);
  if (draw[ST_DEPTH_OVER_PIECES] != NULL)
    {
      canvas.width = size * 2.4;
      draw[ST_DEPTH_OVER_PIECES](&canvas, 0, center);
      return;
    }

  canvas.width = size * 0.82;
  st_path_hex (cr, center, canvas.width);
  st_set_color (cr, SAMPLE_GROUND, 1);
  cairo_fill (cr);
  draw[ST_DEPTH_UNDER_PIECES](&canvas, 0, center);
}
