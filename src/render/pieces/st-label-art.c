#include "st-label-art.h"

#include "st-lettering.h"

/* In hundredths of a hex width. */
#define FONT_SIZE 20.0
#define CAPITALS_SIZE 17.0
#define WRAP_WIDTH 230.0
#define TAIL_WIDTH 11.0
#define NOTCH_DEPTH 5.5
#define SHADOW_MARGIN 4.0

#define MAX_LINES 4
#define MAX_CHARACTERS 400

static gboolean
is_in_capitals (const char *text)
{
  gboolean has_capitals = FALSE;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      if (g_unichar_islower (g_utf8_get_char (c)))
        return FALSE;
      has_capitals = has_capitals || g_unichar_isupper (g_utf8_get_char (c));
    }
  return has_capitals;
}

static gboolean
has_small_letters (const char *text)
{
  g_autofree char *capitals = g_utf8_strup (text, -1);

  return !g_str_equal (text, capitals);
}

/* As on a staff map, names in capitals stand upright. So do scripts that have no italics. */
static StLettering
letter_label (const char *text)
{
  g_autofree char *valid = g_strstrip (g_utf8_make_valid (text, -1));
  StLettering lettering;

  if (g_utf8_strlen (valid, -1) > MAX_CHARACTERS)
    *g_utf8_offset_to_pointer (valid, MAX_CHARACTERS) = '\0';
  lettering = st_lettering (has_small_letters (valid) ? ST_LETTERS_PLACE : ST_LETTERS_CAPITALS, valid,
                            is_in_capitals (valid) ? CAPITALS_SIZE : FONT_SIZE);
  st_lettering_wrap (&lettering, WRAP_WIDTH, MAX_LINES);
  st_lettering_balance (&lettering);
  return lettering;
}

static StBox
get_ribbon (const StLettering *lettering)
{
  return st_box_about (st_point (0, 0),
                       MIN (st_lettering_get_width (lettering), WRAP_WIDTH) + 2 * TAIL_WIDTH + 2,
                       st_lettering_get_height (lettering) + 4);
}

static void
path_ribbon (cairo_t *cr, StBox box)
{
  const double right = box.x + box.width;
  const double bottom = box.y + box.height;
  const double middle = st_box_center (box).y;
  const StPoint corners[] = {
    { box.x, box.y },  { right, box.y },  { right - NOTCH_DEPTH, middle },
    { right, bottom }, { box.x, bottom }, { box.x + NOTCH_DEPTH, middle },
  };

  st_path_polygon (cr, corners, G_N_ELEMENTS (corners));
}

static StBox
measure_label (gconstpointer text)
{
  g_auto (StLettering) lettering = letter_label (text);

  return st_box_inset (get_ribbon (&lettering), -SHADOW_MARGIN);
}

static void
paint_label (StArt *art, cairo_t *cr, gconstpointer text)
{
  g_auto (StLettering) lettering = letter_label (text);
  StBox ribbon = get_ribbon (&lettering);

  if (pango_layout_get_character_count (lettering.layout) == 0)
    return;

  path_ribbon (cr, (StBox){ ribbon.x + 1.6, ribbon.y + 2.4, ribbon.width, ribbon.height });
  st_set_color (cr, ST_COLOR_INK, 0.3);
  cairo_fill (cr);

  path_ribbon (cr, ribbon);
  st_set_gradient (cr, ribbon.y, ST_COLOR_CREAM, ribbon.y + ribbon.height, ST_COLOR_PAPER);
  cairo_fill_preserve (cr);
  st_set_color (cr, ST_COLOR_RIM_NAMES, 1);
  cairo_set_line_width (cr, 1.2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  st_set_color (cr, ST_COLOR_INK, 1);
  st_lettering_draw (&lettering, cr, st_point (0, -0.5));
}

void
st_draw_label (StArt *art, cairo_t *cr, const char *text, StPoint center, double width)
{
  g_autofree char *key = g_strconcat ("label ", text, NULL);

  st_art_stamp (art, cr, key, center, width / ST_HEX_UNITS, st_art_measure (art, key, measure_label, text),
                paint_label, text);
}

StBox
st_label_extent (StArt *art, const char *text, StPoint center, double width)
{
  g_autofree char *key = g_strconcat ("label ", text, NULL);
  StBox bounds = st_art_measure (art, key, measure_label, text);
  double scale = width / ST_HEX_UNITS;

  /* A bitmap lands up to half a pixel away. */
  return st_box_about (center, bounds.width * scale + 1, bounds.height * scale + 1);
}

StPoint
st_label_place (StArt *art, const char *text, gboolean occupied, StPoint center, double width)
{
  g_auto (StLettering) lettering = { 0 };

  if (!occupied)
    return center;
  lettering = letter_label (text);
  return st_point_offset (center, 0, 35 + get_ribbon (&lettering).height / 2, width / ST_HEX_UNITS);
}
