#include "st-marks.h"

#include <math.h>

#define DARK_REACH 0x1b3f6eU
#define RETREAT_COLOR 0xc2560cU
#define CHANGED_COLOR 0x8a3fb5U
#define HINT_COLOR 0x3d6f8eU

#define RING_INSET 0.03
#define MAX_DASHES 4

static const StPoint origin = { 0, 0 };
static const StBox hex_bounds = { -58, -65, 116, 130 };

typedef enum
{
  TRIM_NONE,
  TRIM_HANDLES,  /* knobs on the corners */
  TRIM_BRACKETS, /* the corners alone */
  TRIM_DOUBLE,   /* a second line inside */
  TRIM_WEDGES,   /* pointing in from the corners */
  TRIM_TICKS,    /* across the edges, as in a gunsight */
} Trim;

typedef struct
{
  StColor color, keyline;
  double line; /* in hundredths of a hex width */
  Trim trim;
  int n_dashes;
  const char *icon;
  double dashes[MAX_DASHES]; /* in lengths of an edge */
} RingStyle;

static const RingStyle ring_styles[ST_N_RINGS] = {
  [ST_RING_SELECTED] = { ST_COLOR_SELECTED, ST_COLOR_WHITE, 4.6, .trim = TRIM_HANDLES },
  [ST_RING_CURSOR] = { 0x16202e, ST_COLOR_WHITE, 5, .trim = TRIM_BRACKETS },
  [ST_RING_HOVER] = { ST_COLOR_WHITE, 0x5d6b7c, 2.2, .trim = TRIM_NONE },
  [ST_RING_ERROR] = { ST_COLOR_ERROR, ST_COLOR_WHITE, 4, .trim = TRIM_DOUBLE },
  [ST_RING_WARNING] = { ST_COLOR_WARNING, ST_COLOR_WHITE, 4.4, .n_dashes = 2, .dashes = { 0.38, 0.12 } },
  [ST_RING_HINT] = { HINT_COLOR, ST_COLOR_WHITE, 3.4, .n_dashes = 2, .dashes = { 0.07, 0.0967 } },
  [ST_RING_CAN_ORDER] = { ST_COLOR_ORDERED, ST_COLOR_WHITE, 4.6, .n_dashes = 2, .dashes = { 0.21, 0.1233 } },
  [ST_RING_ORDERED] = { ST_COLOR_ORDERED, ST_COLOR_WHITE, 5.6, .trim = TRIM_NONE },
  [ST_RING_ACTIVE] = { ST_COLOR_ORDERED, 0x5c4100, 5.6, .trim = TRIM_WEDGES },
  [ST_RING_TARGET] = { ST_COLOR_TARGET, ST_COLOR_WHITE, 4.8, .trim = TRIM_TICKS },
  [ST_RING_ADDED] = { ST_COLOR_GOOD, ST_COLOR_WHITE, 4.2, .icon = "marks/added" },
  [ST_RING_REMOVED] = { ST_COLOR_ERROR, ST_COLOR_WHITE, 4.2, .icon = "marks/removed", .n_dashes = 2,
                        .dashes = { 0.14, 0.11 } },
  [ST_RING_CHANGED] = { CHANGED_COLOR, ST_COLOR_WHITE, 4.2, .icon = "marks/changed", .n_dashes = 4,
                        .dashes = { 0.66, 0.12, 0.1, 0.12 } },
};

static const struct
{
  StColor color;
  double wash; /* how much it whitens the hex */
  double dash; /* in hundredths of a hex width; 0 is a solid line */
  const char *symbol;
} reach_styles[ST_N_REACH_MARKS] = {
  [ST_REACH_BATTLE] = { ST_COLOR_REACH, 0.5, 0, "marks/battle" },
  [ST_REACH_NO_BATTLE] = { DARK_REACH, 0.3, 6.5, "marks/no-battle" },
  [ST_REACH_EXIT] = { ST_COLOR_GOOD, 0.5, 0, "marks/exit" },
  [ST_REACH_RETREAT] = { RETREAT_COLOR, 0.45, 13, "marks/retreat" },
  [ST_REACH_RETREAT_UP] = { RETREAT_COLOR, 0.45, 13, "marks/retreat-up" },
};

StRing
st_ring_for_level (StLevel level)
{
  static const StRing rings[] = {
    [ST_LEVEL_ERROR] = ST_RING_ERROR,
    [ST_LEVEL_WARNING] = ST_RING_WARNING,
    [ST_LEVEL_HINT] = ST_RING_HINT,
  };

  return rings[level];
}

/* Strokes the path, for hexes of @width. */
static void
stroke_ring (cairo_t *cr, const RingStyle *style, double width)
{
  const double unit = width / ST_HEX_UNITS;
  const double edge = ST_HEX_RADIUS * (1 - 2 * RING_INSET) * width;
  double dashes[MAX_DASHES] = { 0 };

  for (int i = 0; i < style->n_dashes; i++)
    dashes[i] = style->dashes[i] * edge;
  cairo_save (cr);
  cairo_set_dash (cr, dashes, style->n_dashes, dashes[0] / 2);
  st_stroke_with_keyline (cr, style->color, style->line * unit, style->keyline, style->line * 0.3 * unit);
  cairo_restore (cr);
}

/* Adds the trim of the top corner and the edge after it to the path. */
static void
path_trim (cairo_t *cr, Trim trim)
{
  const double top = -ST_HEX_RADIUS * (1 - 2 * RING_INSET) * ST_HEX_UNITS;

  switch (trim)
    {
    case TRIM_HANDLES:
      st_path_circle (cr, st_point (0, top), 2.3);
      break;
    case TRIM_BRACKETS:
      cairo_move_to (cr, -13, top + 7.5);
      cairo_line_to (cr, 0, top);
      cairo_line_to (cr, 13, top + 7.5);
      break;
    case TRIM_WEDGES:
      st_path_polygon (cr, (StPoint[]){ { 4, top + 3 }, { 0, top + 10 }, { -4, top + 3 } }, 3);
      break;
    case TRIM_TICKS:
      cairo_move_to (cr, 47, 0);
      cairo_line_to (cr, 37.5, 0);
      break;
    default:
      break;
    }
}

static void
paint_ring (StArt *art, cairo_t *cr, gconstpointer data)
{
  const RingStyle *style = data;
  const double width = (1 - 2 * RING_INSET) * ST_HEX_UNITS;

  if (style->trim == TRIM_DOUBLE)
    {
      st_path_hex (cr, origin, width - 11.5);
      st_stroke_with_keyline (cr, style->color, 1.8, style->keyline, 1);
    }
  if (style->trim != TRIM_BRACKETS)
    st_path_hex (cr, origin, width);
  for (int corner = 0; corner < ST_N_EDGES; corner++)
    {
      cairo_save (cr);
      cairo_rotate (cr, corner * G_PI / 3);
      path_trim (cr, style->trim);
      cairo_restore (cr);
    }
  if (style->n_dashes == 0)
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  stroke_ring (cr, style, ST_HEX_UNITS);
  st_art_draw_sprite (art, cr, style->icon, st_point (0, -46), ST_HEX_UNITS,
                      &(StTint){ style->color, ST_COLOR_WHITE });
}

void
st_draw_ring (StArt *art, cairo_t *cr, StRing ring, StPoint center, double width)
{
  g_autofree char *key = g_strdup_printf ("ring %d", ring);

  st_art_stamp (art, cr, key, center, width / ST_HEX_UNITS, hex_bounds, paint_ring, &ring_styles[ring]);
}

void
st_draw_outline (cairo_t *cr, StRing ring, const GArray *hexes, const StLayout *layout)
{
  cairo_new_path (cr);
  st_path_hexes (cr, hexes, layout, RING_INSET);
  stroke_ring (cr, &ring_styles[ring], layout->hex_width);
}

void
st_draw_check_icon (StArt *art, cairo_t *cr, StLevel level, StPoint center, double width)
{
  static const char *const icons[] = {
    [ST_LEVEL_ERROR] = "marks/error",
    [ST_LEVEL_WARNING] = "marks/warning",
    [ST_LEVEL_HINT] = "marks/hint",
  };

  st_art_draw_sprite (art, cr, icons[level], st_point_offset (center, -0.29, -0.36, width), width,
                      &(StTint){ ring_styles[st_ring_for_level (level)].color, ST_COLOR_WHITE });
}

static void
paint_reach_tint (StArt *art, cairo_t *cr, gconstpointer data)
{
  StReachMark reach = *(const StReachMark *) data;
  double dash = reach_styles[reach].dash;

  st_path_hex (cr, origin, 90);
  st_set_color (cr, st_color_mix (ST_COLOR_WHITE, reach_styles[reach].color, dash == 0 ? 0.16 : 0.04),
                reach_styles[reach].wash);
  cairo_fill_preserve (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 5);
  st_set_color (cr, ST_COLOR_WHITE, 0.55);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, (double[]){ dash, dash * 0.6 }, dash > 0 ? 2 : 0, dash / 2);
  cairo_set_line_width (cr, reach == ST_REACH_NO_BATTLE ? 2.2 : 3.2);
  st_set_color (cr, reach_styles[reach].color, 1);
  cairo_stroke (cr);
}

void
st_draw_reach_tint (StArt *art, cairo_t *cr, StReachMark reach, StPoint center, double width)
{
  g_autofree char *key = g_strdup_printf ("reach %d", reach);

  st_art_stamp (art, cr, key, center, width / ST_HEX_UNITS, hex_bounds, paint_reach_tint, &reach);
}

void
st_draw_reach_symbol (StArt *art, cairo_t *cr, StReachMark reach, gboolean crowded, StPoint center,
                      double width)
{
  st_art_draw_sprite (art, cr, reach_styles[reach].symbol,
                      st_point_offset (center, 0, crowded ? 0.33 : 0, width), crowded ? width * 0.84 : width,
                      &(StTint){ reach_styles[reach].color, ST_COLOR_WHITE });
}

/* Returns the point @distance from @from on the way to @to. */
static StPoint
step_toward (StPoint from, StPoint to, double distance)
{
  double length = hypot (to.x - from.x, to.y - from.y);

  return length > 0 ? st_point_offset (from, to.x - from.x, to.y - from.y, distance / length) : from;
}

/* Strokes the path as a shaft and ends it with a head from @neck to @tip, all in one white keyline. */
static void
finish_arrow (cairo_t *cr, StPoint neck, StPoint tip, StColor color, double line_width)
{
  const StPoint head[] = {
    tip,
    st_point_offset (neck, neck.y - tip.y, tip.x - neck.x, 0.62),
    st_point_offset (neck, neck.y - tip.y, tip.x - neck.x, -0.62),
  };
  const double keyline = line_width * 0.28;
  cairo_path_t *shaft = cairo_copy_path (cr);

  cairo_new_path (cr);
  st_path_polygon (cr, head, G_N_ELEMENTS (head));
  st_fill_with_keyline (cr, color, ST_COLOR_WHITE, keyline);
  cairo_append_path (cr, shaft);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  st_stroke_with_keyline (cr, color, line_width, ST_COLOR_WHITE, keyline);
  st_path_polygon (cr, head, G_N_ELEMENTS (head));
  st_set_color (cr, color, 1);
  cairo_fill (cr);
  cairo_path_destroy (shaft);
}

void
st_draw_path_arrow (cairo_t *cr, const StPoint *centers, guint n_centers, StColor color, double width)
{
  StPoint start;
  StPoint neck;

  if (n_centers < 2)
    return;
  start = step_toward (centers[0], centers[1], 0.36 * width);
  neck = step_toward (centers[n_centers - 1], centers[n_centers - 2], 0.43 * width);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_move_to (cr, start.x, start.y);
  for (guint i = 1; i + 1 < n_centers; i++)
    {
      StPoint before = step_toward (centers[i], centers[i - 1], 0.35 * width);
      StPoint after = step_toward (centers[i], centers[i + 1], 0.35 * width);

      cairo_line_to (cr, before.x, before.y);
      cairo_curve_to (cr, centers[i].x, centers[i].y, centers[i].x, centers[i].y, after.x, after.y);
    }
  cairo_line_to (cr, neck.x, neck.y);
  finish_arrow (cr, neck, step_toward (centers[n_centers - 1], centers[n_centers - 2], 0.2 * width), color,
                0.085 * width);
  cairo_restore (cr);
}

static void
draw_blocked_line (cairo_t *cr, StPoint start, StPoint block, StPoint to, double width)
{
  const double arm = 0.1 * width;

  cairo_move_to (cr, block.x, block.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_set_dash (cr, (double[]){ 0.08 * width, 0.07 * width }, 2, 0);
  st_stroke_with_keyline (cr, ST_COLOR_TARGET, 0.03 * width, ST_COLOR_WHITE, 0.008 * width);

  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, block.x, block.y);
  st_stroke_with_keyline (cr, ST_COLOR_TARGET, 0.05 * width, ST_COLOR_WHITE, 0.014 * width);
  for (int lean = -1; lean <= 1; lean += 2)
    {
      cairo_move_to (cr, block.x - arm, block.y - lean * arm);
      cairo_line_to (cr, block.x + arm, block.y + lean * arm);
    }
  st_stroke_with_keyline (cr, ST_COLOR_TARGET, 0.075 * width, ST_COLOR_WHITE, 0.025 * width);
}

void
st_draw_sight_line (cairo_t *cr, StPoint from, StPoint to, const StPoint *blocked_at, double width)
{
  StPoint neck = step_toward (to, from, 0.2 * width);

  cairo_save (cr);
  cairo_new_path (cr);
  if (blocked_at != NULL)
    draw_blocked_line (cr, from, *blocked_at, to, width);
  else
    {
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, neck.x, neck.y);
      finish_arrow (cr, neck, to, ST_COLOR_GOOD, 0.05 * width);
    }
  st_path_circle (cr, from, 0.06 * width);
  st_fill_with_keyline (cr, blocked_at != NULL ? ST_COLOR_TARGET : ST_COLOR_GOOD, ST_COLOR_WHITE,
                        0.018 * width);
  cairo_restore (cr);
}
