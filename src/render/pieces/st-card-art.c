#include "st-card-art.h"

#include "st-lettering.h"

#include <glib/gi18n.h>
#include <math.h>

#define SECTION_COLOR 0x4b3d29U
#define TACTIC_COLOR 0x93372aU
#define ORDERED_GROUND 0x7ba246U
#define ON_THE_MOVE_COLOR 0x24568fU
#define SMALLEST_TEXT 9.5

typedef struct
{
  const StCardKind *kind;
  gboolean seen_from_top;
  StBox box;
} Card;

/* Lengths on a card are multiples of this, which is 1 on a card of 150 by 120. */
static double
get_unit (StBox box)
{
  return MIN (box.width / 150, box.height / 120);
}

double
st_card_corner_radius (StBox box)
{
  return 8 * get_unit (box);
}

static gboolean
orders_by_flank (const StCardKind *kind)
{
  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    if (kind->flank_orders[flank] > 0)
      return TRUE;
  return FALSE;
}

static void
paint_hex_grid (cairo_t *cr, StBox box, double hex_width)
{
  StLayout layout = { hex_width, { box.x, box.y } };
  int rows = (int) ceil (box.height / (hex_width * ST_ROW_STEP));
  int cols = (int) ceil (2 * box.width / hex_width);

  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  for (int row = 0; row <= rows; row++)
    for (int col = row % 2; col <= cols + 1; col += 2)
      st_layout_hex_path (&layout, cr, st_hex (col, row), 0);
  cairo_set_line_width (cr, hex_width * 0.05);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_orders (cairo_t *cr, guint orders, StPoint center, double radius)
{
  /* Translators: on a command card, in a small disc: every unit in a section is ordered. */
  g_autofree char *text =
      orders == ST_ALL_UNITS ? g_strdup (C_ ("units", "All")) : g_strdup_printf ("%u", orders);

  st_path_circle (cr, center, radius);
  st_fill_with_keyline (cr, ST_COLOR_CREAM, ST_COLOR_ALLIES, radius * 0.09);
  st_set_color (cr, 0x2b4714, 1);
  st_draw_lettering (cr, ST_LETTERS_NUMBER, text, center, radius * 1.4, radius * 1.55);
}

/* Orders on the move go to any section, so their arrow stands beside the map. */
static void
paint_on_the_move (cairo_t *cr, guint orders, StBox room)
{
  g_autofree char *text = g_strdup_printf ("+%u", orders);
  const StBox box = st_box_about (st_box_center (room), room.width, MIN (room.height, room.width * 1.5));
  const double barb = box.width * 0.1;
  const double right = box.x + box.width;
  const double neck = box.y + box.height * 0.42;
  const double foot = box.y + box.height;
  const StPoint arrow[] = {
    { box.x + box.width / 2, box.y }, { right, neck },        { right - barb, neck }, { right - barb, foot },
    { box.x + barb, foot },           { box.x + barb, neck }, { box.x, neck },
  };

  st_path_polygon (cr, arrow, G_N_ELEMENTS (arrow));
  st_set_color (cr, ON_THE_MOVE_COLOR, 1);
  cairo_fill (cr);
  st_set_color (cr, ST_COLOR_WHITE, 1);
  st_draw_lettering (cr, ST_LETTERS_NUMBER, text, st_point (arrow[0].x, box.y + box.height * 0.66),
                     box.height * 0.6, box.width * 0.7);
}

static void
paint_section_map (cairo_t *cr, const Card *card, StBox room)
{
  static const double borders[ST_N_FLANKS + 1] = { 0, 0.31, 0.69, 1 };
  const double unit = get_unit (card->box);
  StBox map =
      st_box_about (st_box_center (room), room.width - 10 * unit, MIN (room.height, room.width * 0.62));
  StBox sections[ST_N_FLANKS];

  if (card->kind->on_the_move > 0)
    {
      double arrow_width = room.width * 0.26;

      map = (StBox){ room.x, map.y, room.width - arrow_width - 3 * unit, map.height };
      paint_on_the_move (
          cr, card->kind->on_the_move,
          (StBox){ room.x + room.width - arrow_width, map.y - 1, arrow_width, map.height + 2 });
    }
  map = (StBox){ round (map.x), round (map.y), round (map.width), round (map.height) };
  for (guint i = 0; i < ST_N_FLANKS; i++)
    {
      StFlank flank = card->seen_from_top ? ST_N_FLANKS - 1 - i : i;
      double left = round (borders[i] * map.width);

      sections[flank] = (StBox){ map.x + left, map.y, round (borders[i + 1] * map.width) - left, map.height };
      cairo_rectangle (cr, sections[flank].x, map.y, sections[flank].width, map.height);
      st_set_color (cr, card->kind->flank_orders[flank] > 0 ? ORDERED_GROUND : 0xeadfbf, 1);
      cairo_fill (cr);
    }
  st_set_color (cr, ST_COLOR_GRID, 0.13);
  paint_hex_grid (cr, map, map.width / 9);

  cairo_save (cr);
  for (guint i = 1; i < ST_N_FLANKS; i++)
    {
      cairo_move_to (cr, map.x + round (borders[i] * map.width), map.y);
      cairo_rel_line_to (cr, 0, map.height);
    }
  cairo_set_dash (cr, (double[]){ 4.5 * unit, 2.5 * unit }, 2, 0);
  cairo_set_line_width (cr, 1.7 * unit);
  st_set_color (cr, ST_COLOR_FLANK_LINE, 1);
  cairo_stroke (cr);
  cairo_restore (cr);

  cairo_rectangle (cr, map.x - 0.5, map.y - 0.5, map.width + 1, map.height + 1);
  cairo_set_line_width (cr, 1);
  st_set_color (cr, ST_COLOR_RIM_NAMES, 1);
  cairo_stroke (cr);
  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    if (card->kind->flank_orders[flank] > 0)
      paint_orders (cr, card->kind->flank_orders[flank], st_box_center (sections[flank]),
                    MIN (MIN (room.width * 0.113, map.width * 0.135), map.height * 0.38));
}

static void
paint_picture (StArt *art, cairo_t *cr, const StCardKind *kind, StBox room)
{
  g_autofree char *by_id = g_strconcat ("cards/", kind->info.id, NULL);
  const char *sprite = st_art_has_sprite (art, by_id) ? by_id : st_pairs_get (kind->info.look, "sprite");
  cairo_pattern_t *glow = cairo_pattern_create_radial (0, 0, 0, 0, 0, 1);

  cairo_save (cr);
  cairo_translate (cr, st_box_center (room).x, st_box_center (room).y);
  cairo_scale (cr, room.width * 0.52, MIN (room.height * 0.62, room.width * 0.52));
  st_add_color_stop (glow, 0, 0xe89a44, 0.6);
  st_add_color_stop (glow, 0.55, 0xeab060, 0.32);
  st_add_color_stop (glow, 1, 0xf0c880, 0);
  cairo_set_source (cr, glow);
  st_path_circle (cr, st_point (0, 0), 1);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_pattern_destroy (glow);

  st_art_fit_sprite (art, cr, st_art_has_sprite (art, sprite) ? sprite : "cards/plain", room, NULL);
}

/* Returns the height of the heading. */
static double
paint_heading (cairo_t *cr, const Card *card)
{
  const double unit = get_unit (card->box);
  const StColor color = card->kind->tactic ? TACTIC_COLOR : SECTION_COLOR;
  const double room = card->box.width - 10 * unit;
  StBox band = { 0, 0, card->box.width, round (MAX (25 * unit, 20)) };
  g_autofree char *name = g_utf8_strup (card->kind->info.name, -1);
  g_auto (StLettering) title = st_lettering (ST_LETTERS_CAPITALS, name, MAX (12.5 * unit, 10));

  /* Two lines are larger than one that has shrunk this far. */
  if (st_lettering_get_width (&title) * 0.76 > room)
    {
      title.size *= 0.82;
      st_lettering_wrap (&title, room, 0);
    }
  st_lettering_shrink (&title, room, band.height - 1);

  cairo_rectangle (cr, 0, 0, band.width, band.height);
  st_set_gradient (cr, 0, st_color_mix (color, ST_COLOR_WHITE, 0.07), band.height,
                   st_color_mix (color, ST_COLOR_BLACK, 0.1));
  cairo_fill (cr);
  cairo_rectangle (cr, 0, band.height, band.width, MAX (1, round (1.6 * unit)));
  st_set_color (cr, ST_COLOR_GOLD, 1);
  cairo_fill (cr);
  st_set_color (cr, ST_COLOR_CREAM, 1);
  st_lettering_draw (&title, cr, st_point_offset (st_box_center (band), 0, 0.5, unit));
  return band.height;
}

/* Sets the text at the foot of @body, in no more than two thirds of it, and returns the height it takes. */
static double
paint_text (cairo_t *cr, const Card *card, StBox body)
{
  const double unit = get_unit (card->box);
  const double room = body.height * 0.67;
  g_auto (StLettering) text =
      st_lettering (ST_LETTERS_BODY, card->kind->info.note, MAX (12 * unit, SMALLEST_TEXT));
  double height;

  if (card->kind->info.note == NULL)
    return 0;
  st_lettering_wrap (&text, body.width, 0);
  /* Long texts first give up a little size to spare the picture, and then as much as it takes to fit. */
  while (text.size > 1
         && st_lettering_get_height (&text)
                > (text.size * 0.96 > MAX (SMALLEST_TEXT, 10.5 * unit) ? room / 2 : room))
    {
      text.size *= 0.96;
      st_lettering_wrap (&text, body.width, 0);
    }
  st_lettering_balance (&text);
  height = st_lettering_get_height (&text);
  st_set_color (cr, 0x241b10, 1);
  st_lettering_draw (&text, cr, st_point (st_box_center (body).x, body.y + body.height - height / 2));
  return height;
}

static void
paint_edge (cairo_t *cr, StBox box, StColor color, double alpha)
{
  st_path_rounded_box (cr, st_box_inset (box, 0.5), st_card_corner_radius (box));
  cairo_set_line_width (cr, 1);
  st_set_color (cr, color, alpha);
  cairo_stroke (cr);
}

static void
paint_card (StArt *art, cairo_t *cr, gconstpointer data)
{
  const Card *card = data;
  const double unit = get_unit (card->box);
  StBox body = st_box_inset (card->box, 6 * unit);
  double heading;

  st_path_rounded_box (cr, card->box, st_card_corner_radius (card->box));
  cairo_clip (cr);
  st_set_gradient (cr, 0, ST_COLOR_CREAM, card->box.height, 0xecdfba);
  cairo_paint (cr);

  heading = paint_heading (cr, card);
  body.y += heading + unit;
  body.height -= heading + unit;
  body.height -= paint_text (cr, card, body) + 4 * unit;
  if (body.height > 4 && orders_by_flank (card->kind))
    paint_section_map (cr, card, body);
  else if (body.height > 4)
    paint_picture (art, cr, card->kind, body);
  paint_edge (cr, card->box, ST_COLOR_INK, 0.45);
}

/* Cards are painted at their own size, not scaled, because small ones have relatively larger text. */
static void
stamp_card (StArt *art, cairo_t *cr, const char *name, StBox box, StArtPaint paint, Card card)
{
  g_autofree char *key =
      g_strdup_printf ("card %a %a %d %s", box.width, box.height, card.seen_from_top, name);

  card.box = (StBox){ 0, 0, box.width, box.height };
  st_art_stamp (art, cr, key, st_point (box.x, box.y), 1, card.box, paint, &card);
}

void
st_draw_card (StArt *art, cairo_t *cr, const StCardKind *card, gboolean seen_from_top, StBox box)
{
  stamp_card (art, cr, card->info.id, box, paint_card,
              (Card){ .kind = card, .seen_from_top = seen_from_top });
}

static void
paint_back (StArt *art, cairo_t *cr, gconstpointer data)
{
  const StBox box = ((const Card *) data)->box;
  const double side = MIN (box.width, box.height);
  const StBox panel = st_box_inset (box, side * 0.08);

  st_path_rounded_box (cr, box, st_card_corner_radius (box));
  st_set_gradient (cr, 0, 0x62502f, box.height, 0x453823);
  cairo_fill (cr);
  st_set_color (cr, ST_COLOR_GOLD, 0.09);
  paint_hex_grid (cr, panel, MAX (side / 6, MAX (box.width, box.height) / 40));
  cairo_rectangle (cr, panel.x, panel.y, panel.width, panel.height);
  cairo_set_line_width (cr, side * 0.014);
  st_set_color (cr, 0xcdb070, 0.9);
  cairo_stroke (cr);
  st_art_fit_sprite (art, cr, "cards/back", st_box_inset (box, side * 0.19), NULL);
  paint_edge (cr, box, 0xcdb070, 0.6);
}

void
st_draw_card_back (StArt *art, cairo_t *cr, StBox box)
{
  stamp_card (art, cr, "", box, paint_back, (Card){ 0 });
}
