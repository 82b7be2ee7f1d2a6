/* A slip to cut off, for a match of two battles in which the players change sides. */

#include "st-piece-art.h"
#include "st-press.h"

#define HEIGHT 168.0
#define LABEL_WIDTH 62.0
#define FIGURES_WIDTH 58.0
#define ROW_HEIGHT 27.0
#define TABLE_TOP 38.0
#define SLOT_SIZE 16.0
#define LEAST_SLOT_SIZE 9.0

static const StPen heading_pen = { ST_LETTERS_CAPITALS, 9, ST_COLOR_HEADING };
static const StPen row_pen = { ST_LETTERS_TITLE, 9, ST_COLOR_TEXT };
static const StPen hint_pen = { ST_LETTERS_CAPTION, 7.5, ST_COLOR_ASIDE };

static void
paint_cut_line (StArt *art, cairo_t *cr, StBox box, gconstpointer data)
{
  cairo_set_dash (cr, (const double[]){ 4, 3 }, 2, 0);
  cairo_set_line_width (cr, 0.6);
  cairo_move_to (cr, box.x, box.y);
  cairo_rel_line_to (cr, box.width, 0);
  st_set_color (cr, ST_COLOR_ASIDE, 1);
  cairo_stroke (cr);
}

static void
paint_slot (StArt *art, cairo_t *cr, StBox box, gconstpointer side)
{
  st_draw_medal_slot (cr, *(const StSide *) side, st_box_center (box), box.width);
}

/* The emblem of the side, and a medal to cross off for each that it needs, if they fit. */
static void
add_battle (StBlock *slip, const StScenario *scenario, StSide side, StBox cell)
{
  guint medals = scenario->forces[side].medals;
  double size = MIN (SLOT_SIZE, (cell.width - 30) / MAX (medals, 1));
  double y = st_box_center (cell).y;

  st_block_add_emblem (slip, side, st_point (cell.x + 13, y), 14);
  for (guint i = 0; i < medals && size >= LEAST_SLOT_SIZE; i++)
    st_block_add (slip, st_box_about (st_point (cell.x + 27 + (i + 0.5) * size, y), size, size), paint_slot,
                  &side, sizeof side);
}

static void
add_player (StBlock *slip, const StScenario *scenario, StSide first_side, double left, double width)
{
  double figures = left + width - FIGURES_WIDTH;
  double rows = TABLE_TOP + ROW_HEIGHT;

  st_block_fill (slip, (StBox){ left, TABLE_TOP, 2 * ST_HAIRLINE, 4 * ROW_HEIGHT }, ST_COLOR_ASIDE);
  st_block_fill (slip, (StBox){ figures, TABLE_TOP, ST_HAIRLINE, 4 * ROW_HEIGHT }, ST_COLOR_RULE);
  st_block_write (slip, &hint_pen, _ ("Name"), st_point (left + 5, TABLE_TOP + 9), ST_ALIGN_START, width / 2);
  st_block_write (slip, &hint_pen, _ ("Figures removed"), st_point (figures + FIGURES_WIDTH / 2, rows - 6),
                  ST_ALIGN_CENTER, FIGURES_WIDTH - 4);
  st_block_write (slip, &hint_pen, _ ("Medals"), st_point (left + 5, rows + 2 * ROW_HEIGHT + 9),
                  ST_ALIGN_START, width / 2);
  add_battle (slip, scenario, first_side, (StBox){ left, rows, figures - left, ROW_HEIGHT });
  add_battle (slip, scenario, st_side_enemy (first_side),
              (StBox){ left, rows + ROW_HEIGHT, figures - left, ROW_HEIGHT });
}

void
st_print_score_slip (StPress *press, const StScenario *scenario)
{
  const char *rows[] = { _ ("Player"), _ ("First battle"), _ ("Second battle"), _ ("Total") };
  double width = st_press_get_width (press);
  double player_width = (width - LABEL_WIDTH) / 2;
  g_autoptr (StBlock) slip = st_block_new (width, HEIGHT);
  g_autofree char *heading = st_dup_capitals (_ ("Score of the match"));
  g_autofree char *title = st_press_dup_title (press, scenario);
  gboolean has_room;

  st_block_write (slip, &heading_pen, heading, st_point (0, 27), ST_ALIGN_START, width / 3);
  st_block_write (slip, &row_pen, title, st_point (width, 27), ST_ALIGN_END, 0.62 * width);
  for (guint i = 0; i <= G_N_ELEMENTS (rows); i++)
    st_block_add_rule (slip, 0, width, TABLE_TOP + i * ROW_HEIGHT, i == 2 ? ST_COLOR_RULE : ST_COLOR_ASIDE);
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    st_block_write (slip, &row_pen, rows[i], st_point (0, TABLE_TOP + i * ROW_HEIGHT + 17), ST_ALIGN_START,
                    LABEL_WIDTH - 4);
  add_player (slip, scenario, ST_SIDE_ALLIES, LABEL_WIDTH, player_width);
  add_player (slip, scenario, ST_SIDE_AXIS, LABEL_WIDTH + player_width, player_width);
  st_block_write (slip, &hint_pen,
                  _ ("The match goes to the player with more medals in all; if they are level, to the one "
                     "who removed more figures."),
                  st_point (0, HEIGHT - 9), ST_ALIGN_START, width);

  /* At the foot of the page, or the head of one of its own, it comes off with one cut. */
  has_room = st_press_get_room (press) >= HEIGHT;
  st_block_add (slip, (StBox){ -ST_PAGE_MARGIN / 2, has_room ? 0 : HEIGHT + 16, width + ST_PAGE_MARGIN, 0 },
                paint_cut_line, NULL, 0);
  if (!has_room)
    st_press_new_page (press, NULL);
  st_press_place (press, slip, st_press_get_room (press) + ST_SECTION_SPACE - HEIGHT - 0.01);
}
