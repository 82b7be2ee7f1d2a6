#include "st-medal-art.h"

#include "st-lettering.h"

#include <math.h>

#define PALE_GOLD 0xffe79cU
#define DARK_GOLD 0x5a3d08U
#define SLOT_COLOR 0x808080U

static const struct
{
  const char *sprite;
  StColor color;
} awards[] = {
  [ST_SIDE_ALLIES] = { "medals/allies", 0x44721f },
  [ST_SIDE_AXIS] = { "medals/axis", ST_COLOR_AXIS_CHART },
  [ST_SIDE_NONE] = { "medals/either", 0x7a3b22 },
};

static StSide
get_only_side (StSides sides)
{
  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (sides == ST_SIDE_BIT (side))
      return side;
  return ST_SIDE_NONE;
}

/* The outline of the medal of @side. */
static void
path_award (cairo_t *cr, StSide side, StPoint center, double radius)
{
  const double reach = radius * 1.16;
  const StPoint diamond[] = {
    { center.x, center.y - reach },
    { center.x + reach, center.y },
    { center.x, center.y + reach },
    { center.x - reach, center.y },
  };

  if (side == ST_SIDE_ALLIES)
    st_path_circle (cr, center, radius);
  else if (side == ST_SIDE_AXIS)
    st_path_polygon (cr, diamond, G_N_ELEMENTS (diamond));
  else
    st_path_hex (cr, center, radius * 1.9);
}

StMedal
st_medal_for_terms (const StObjectiveTerms *terms)
{
  return (StMedal){ terms->sides, terms->permanent, terms->sudden_death, terms->medals };
}

static void
paint_value (cairo_t *cr, guint value, StPoint center, double radius)
{
  g_autofree char *text = g_strdup_printf ("%u", value);

  st_path_circle (cr, center, radius);
  st_fill_with_keyline (cr, ST_COLOR_INK, PALE_GOLD, radius * 0.14);
  st_set_color (cr, ST_COLOR_WHITE, 1);
  st_draw_lettering (cr, ST_LETTERS_NUMBER, text, center, radius * 1.9, radius * 1.6);
}

static void
paint_medal (StArt *art, cairo_t *cr, gconstpointer data)
{
  const StMedal *medal = data;
  const StPoint origin = { 0, 0 };
  StSide side = get_only_side (medal->sides);
  StTint held = { awards[side].color, ST_COLOR_CREAM };
  StTint kept = { PALE_GOLD, awards[side].color };

  if (medal->sudden_death)
    {
      st_art_draw_sprite (art, cr, "medals/flag", origin, ST_HEX_UNITS, NULL);
      cairo_translate (cr, -12, 3);
      cairo_scale (cr, 0.92, 0.92);
    }
  st_art_draw_sprite (art, cr, awards[side].sprite, origin, ST_HEX_UNITS, medal->permanent ? &kept : &held);
  if (medal->permanent)
    st_art_draw_sprite (art, cr, "medals/bar", origin, ST_HEX_UNITS, NULL);
  if (medal->value > 1 && !medal->sudden_death)
    paint_value (cr, medal->value, st_point (28, 28), 19);
}

void
st_draw_medal (StArt *art, cairo_t *cr, const StMedal *medal, StPoint center, double size)
{
  g_autofree char *key = g_strdup_printf ("medal %u %d %d %u", medal->sides, medal->permanent,
                                          medal->sudden_death, medal->value);

  st_art_stamp (art, cr, key, center, size / ST_HEX_UNITS, (StBox){ -50, -50, 100, 100 }, paint_medal, medal);
}

void
st_draw_medal_slot (cairo_t *cr, StSide side, StPoint center, double size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  path_award (cr, side, st_point_offset (center, 0, 0.12, size), size * 0.3);
  st_set_color (cr, SLOT_COLOR, 0.14);
  cairo_fill_preserve (cr);
  st_set_color (cr, SLOT_COLOR, 0.7);
  cairo_set_line_width (cr, MAX (1, size * 0.03));
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
st_draw_area (cairo_t *cr, const GArray *hexes, const StLayout *layout, double inset, StColor dashes,
              StColor keyline)
{
  const double width = layout->hex_width;

  cairo_save (cr);
  cairo_new_path (cr);
  st_path_hexes (cr, hexes, layout, inset);
  st_set_color (cr, keyline, 0.1);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, (double[]){ 0.1 * width, 0.06 * width }, 2, 0);
  st_stroke_with_keyline (cr, dashes, 0.028 * width, keyline, 0.008 * width);
  cairo_restore (cr);
}

void
st_draw_objective_outline (cairo_t *cr, const StObjective *objective, const StLayout *layout)
{
  const double width = layout->hex_width;
  StSide side = get_only_side (objective->terms.sides);

  if (objective->hexes->len < 2)
    return;
  /* Each side has its own inset, so that both show where two objectives share hexes. */
  st_draw_area (cr, objective->hexes, layout, side == ST_SIDE_AXIS ? 0.085 : 0.04, awards[side].color,
                0xffd45e);
  for (guint i = 1; i < objective->hexes->len; i++)
    {
      StPoint center = st_layout_center (layout, g_array_index (objective->hexes, StHex, i));
      StPoint stud = st_point_offset (center, side == ST_SIDE_AXIS ? -0.2 : 0.2, -0.385, width);

      path_award (cr, side, stud, 0.075 * width);
      st_fill_with_keyline (cr, ST_COLOR_GOLD, DARK_GOLD, 0.012 * width);
      path_award (cr, side, stud, 0.038 * width);
      st_fill_with_keyline (cr, awards[side].color, PALE_GOLD, 0.008 * width);
    }
}

/* The sides of the board, clockwise. */
typedef enum
{
  RIM_TOP,
  RIM_RIGHT,
  RIM_BOTTOM,
  RIM_LEFT,
} Rim;

#define N_RIMS 4

static int
get_distance_to_rim (const StBoard *board, StHex hex, Rim rim)
{
  const int distances[N_RIMS] = { hex.row, (st_board_last_col (board) - hex.col) / 2,
                                  board->rows - 1 - hex.row, hex.col / 2 };

  return distances[rim];
}

/* A corner hex goes by the rim that more of the exit lies on. */
static Rim
find_nearest_rim (const StBoard *board, StHex hex, const guint hexes_on_rim[N_RIMS])
{
  static const Rim preferred[] = { RIM_BOTTOM, RIM_LEFT, RIM_RIGHT };
  Rim best = RIM_TOP;

  for (guint i = 0; i < G_N_ELEMENTS (preferred); i++)
    {
      Rim rim = preferred[i];
      int further = get_distance_to_rim (board, hex, rim) - get_distance_to_rim (board, hex, best);

      if (further < 0 || (further == 0 && hexes_on_rim[rim] > hexes_on_rim[best]))
        best = rim;
    }
  return best;
}

typedef struct
{
  const StExit *way_out;
  Rim rim;
} ExitArrow;

static void
paint_exit_arrow (StArt *art, cairo_t *cr, gconstpointer data)
{
  const ExitArrow *arrow = data;
  StSide side = arrow->way_out->side;
  double radians = arrow->rim * G_PI_2;
  StPoint sign = st_point (41 * sin (radians), -41 * cos (radians));

  cairo_save (cr);
  cairo_rotate (cr, radians);
  st_art_draw_sprite (art, cr, "markers/exit", st_point (0, -44), 88,
                      &(StTint){ awards[side].color, ST_COLOR_CREAM });
  cairo_restore (cr);
  if (arrow->way_out->medals > 1)
    paint_value (cr, arrow->way_out->medals, sign, 8.5);
  else
    st_art_draw_sprite (art, cr, side == ST_SIDE_AXIS ? "emblems/axis" : "emblems/allies", sign, 18, NULL);
}

void
st_draw_exit (StArt *art, cairo_t *cr, const StExit *way_out, const StBoard *board, const StLayout *layout)
{
  guint hexes_on_rim[N_RIMS] = { 0 };

  for (guint i = 0; i < way_out->hexes->len; i++)
    for (Rim rim = 0; rim < N_RIMS; rim++)
      if (get_distance_to_rim (board, g_array_index (way_out->hexes, StHex, i), rim) == 0)
        hexes_on_rim[rim]++;

  for (guint i = 0; i < way_out->hexes->len; i++)
    {
      StHex hex = g_array_index (way_out->hexes, StHex, i);
      ExitArrow arrow = { way_out, find_nearest_rim (board, hex, hexes_on_rim) };
      g_autofree char *key = g_strdup_printf ("exit %d %u %d", way_out->side, way_out->medals, arrow.rim);

      if (st_board_contains (board, hex))
        st_art_stamp (art, cr, key, st_layout_center (layout, hex), layout->hex_width / ST_HEX_UNITS,
                      (StBox){ -65, -65, 130, 130 }, paint_exit_arrow, &arrow);
    }
}
