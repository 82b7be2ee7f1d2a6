/* The board at true size: over several pages behind a key, or on one. */

#include <math.h>

#include "st-press.h"

/* In points. The picture goes on past the cut: a little at the top and left, and by a flap at the other two.
 */
#define EDGE (11 * ST_POINTS_PER_MM)
#define BLEED (2 * ST_POINTS_PER_MM)
#define OVERLAP_MM 10
#define OVERLAP (OVERLAP_MM * ST_POINTS_PER_MM)
#define MARK_LENGTH (4 * ST_POINTS_PER_MM)
#define RULER_MM 100
#define POSTER_MARGIN (15 * ST_POINTS_PER_MM)

/* The longest side that PDF readers take. */
#define LONGEST_PAGE 14400.0

typedef struct
{
  StPageSize paper;
  StPageSize step; /* of what each page shows between its cut marks */
  StPageSize map;
  guint columns;
  guint rows;
} Tiling;

static const StPen note_pen = { ST_LETTERS_BODY, 7.5, ST_COLOR_TEXT };

static double
get_hex_width (const StPress *press)
{
  return press->options->hex_mm * ST_POINTS_PER_MM;
}

/* The last page of a row or column needs no flap, and shows that much more. */
static guint
count_steps (double length, double step)
{
  return MAX (1, (guint) ceil (MAX (length - OVERLAP, 0) / step));
}

static Tiling
tile (StPageSize map, StPageSize paper)
{
  StPageSize step = { paper.width - 2 * EDGE - BLEED - OVERLAP, paper.height - 2 * EDGE - BLEED - OVERLAP };

  return (Tiling){ paper, step, map, count_steps (map.width, step.width),
                   count_steps (map.height, step.height) };
}

/* Rows have letters and columns numbers, joined by a dash so that no page reads as a hex. */
static char *
name_page (guint column, guint row)
{
  return g_strdup_printf ("%s–%u", st_column_name (2 * (int) row).text, column + 1);
}

/* Returns the part of the map that a page has to itself. */
static StBox
get_share (const Tiling *tiling, guint column, guint row)
{
  StBox share = { column * tiling->step.width, row * tiling->step.height, tiling->step.width,
                  tiling->step.height };

  if (column + 1 == tiling->columns)
    share.width = tiling->map.width - share.x;
  if (row + 1 == tiling->rows)
    share.height = tiling->map.height - share.y;
  return share;
}

/* Marks the lines of @cut outside @picture. */
static void
add_cut_marks (StBlock *page, StBox cut, StBox picture)
{
  for (int i = 0; i < 4; i++)
    {
      StPoint line = { cut.x + (i % 2 == 1 ? cut.width : 0), cut.y + (i / 2 == 1 ? cut.height : 0) };
      StPoint start = { i % 2 == 1 ? picture.x + picture.width + 1 : picture.x - MARK_LENGTH - 1,
                        i / 2 == 1 ? picture.y + picture.height + 1 : picture.y - MARK_LENGTH - 1 };

      st_block_add_rule (page, start.x, start.x + MARK_LENGTH, line.y, ST_COLOR_BLACK);
      st_block_fill (page, (StBox){ line.x - ST_HAIRLINE / 2, start.y, ST_HAIRLINE, MARK_LENGTH },
                     ST_COLOR_BLACK);
    }
}

static void
print_part (StPress *press, const StScenario *scenario, const Tiling *tiling, guint column, guint row)
{
  static const StPen name_pen = { ST_LETTERS_NUMBER, 9, ST_COLOR_TEXT };
  g_autofree char *name = name_page (column, row);
  StBox share = get_share (tiling, column, row);
  StBox cut = { EDGE + BLEED, EDGE + BLEED, share.width, share.height };
  StBox picture = { EDGE, EDGE, BLEED + share.width + (column + 1 < tiling->columns ? OVERLAP : 0),
                    BLEED + share.height + (row + 1 < tiling->rows ? OVERLAP : 0) };
  StPoint caption = { cut.x + 8, EDGE - 4 };

  st_press_new_page (press, name);
  st_block_add_map_part (press->page, picture, press, scenario, get_hex_width (press),
                         st_point (share.x - BLEED, share.y - BLEED));
  add_cut_marks (press->page, cut, picture);
  caption.x += st_block_write (press->page, &name_pen, name, caption, ST_ALIGN_START, 60) + 8;
  st_block_write (press->page, &note_pen, press->printout->title, caption, ST_ALIGN_START,
                  tiling->step.width - 90);
}

static void
paint_key_cell (StArt *art, cairo_t *cr, StBox box, gconstpointer name_size)
{
  double size = *(const double *) name_size;

  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  st_stroke_with_keyline (cr, ST_COLOR_TEXT, 0.8, ST_COLOR_WHITE, 0.5);
  st_path_rounded_box (cr, st_box_about (st_box_center (box), 2.9 * size, 1.5 * size), 0.3 * size);
  st_fill_with_keyline (cr, ST_COLOR_WHITE, ST_COLOR_TEXT, 0.5);
}

static StBlock *
draw_key_map (const StPress *press, const StScenario *scenario, const Tiling *tiling)
{
  double scale =
      MIN (st_press_get_width (press) / tiling->map.width, 0.45 * press->size.height / tiling->map.height);
  StBlock *map =
      st_map_block_new (press, scenario, st_press_get_extent (press), scale * get_hex_width (press));
  StPen pen = { ST_LETTERS_NUMBER, MIN (12, scale * MIN (tiling->step.width, tiling->step.height) / 3.4),
                ST_COLOR_TEXT };

  for (guint i = 0; i < tiling->rows * tiling->columns; i++)
    {
      g_autofree char *name = name_page (i % tiling->columns, i / tiling->columns);
      StBox share = get_share (tiling, i % tiling->columns, i / tiling->columns);
      StBox cell = { scale * share.x, scale * share.y, scale * share.width, scale * share.height };

      st_block_add (map, cell, paint_key_cell, &pen.size, sizeof pen.size);
      st_block_write (map, &pen, name, st_point_offset (st_box_center (cell), 0, 0.35, pen.size),
                      ST_ALIGN_CENTER, 2.6 * pen.size);
    }
  return map;
}

static void
add_ruler (StGalley *galley)
{
  StBlock *row = st_galley_add_row (galley, 14, 8);
  g_autofree char *length = g_strdup_printf (_ ("This ruler is %d mm long"), RULER_MM);

  st_block_add_rule (row, 0, RULER_MM * ST_POINTS_PER_MM, 10, ST_COLOR_BLACK);
  for (int mm = 0; mm <= RULER_MM; mm += 10)
    {
      double height = mm % 50 == 0 ? 9 : 5;

      st_block_fill (row,
                     (StBox){ mm * ST_POINTS_PER_MM - ST_HAIRLINE / 2, 10 - height, ST_HAIRLINE, height },
                     ST_COLOR_BLACK);
    }
  st_block_write (row, &note_pen, length, st_point (RULER_MM * ST_POINTS_PER_MM + 8, 10), ST_ALIGN_START,
                  180);
}

static char *
dup_measures (const StPress *press, StPageSize map)
{
  char hex[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf (_ ("Hexes are %s mm from side to side, and the board is %.0f × %.0f mm."),
                          g_ascii_formatd (hex, sizeof hex, "%.4g", press->options->hex_mm),
                          map.width / ST_POINTS_PER_MM, map.height / ST_POINTS_PER_MM);
}

static void
print_key (StPress *press, const StScenario *scenario, const StScenario *shown, const Tiling *tiling)
{
  static const StPen pen = { ST_LETTERS_TEXT, 10, ST_COLOR_TEXT };
  g_auto (StGalley) text = st_galley (st_press_get_width (press));
  g_auto (StGalley) legend = st_setup_table (press, scenario, _ ("Key"));
  g_autoptr (StBlock) map = draw_key_map (press, shown, tiling);
  g_autofree char *measures = dup_measures (press, tiling->map);
  g_autofree char *steps = g_strdup_printf (_ ("Print at actual size, not shrunk to fit, and check the "
                                               "ruler. Cut the top and the left edge off each page along "
                                               "its marks. Then, row by row from the top left, glue each "
                                               "page over the %d mm flaps of those before it, with its "
                                               "cut edges on their marks."),
                                            OVERLAP_MM);

  st_galley_add_heading (&text, _ ("Putting it together"), pen.size);
  st_galley_add_paragraph (&text, &pen, measures, ST_ALIGN_START, 0);
  st_galley_add_paragraph (&text, &pen, steps, ST_ALIGN_START, 4);
  add_ruler (&text);

  press->footer = press->printout->title;
  st_press_begin_page (press, scenario, _ ("The board at true size"));
  st_press_place (press, map, ST_SECTION_SPACE);
  st_press_pour (press, &text);
  st_press_pour (press, &legend);
  press->footer = NULL;
}

gboolean
st_print_board (StPress *press, const StScenario *scenario, GError **error)
{
  const StScenario *shown = st_press_strip (press, scenario);
  StPageSize map = st_measure_map (scenario, st_press_get_extent (press), get_hex_width (press));
  Tiling upright = tile (map, st_paper_get_size (press->options->paper, FALSE));
  Tiling lying = tile (map, st_paper_get_size (press->options->paper, TRUE));
  const Tiling *tiling = lying.rows * lying.columns < upright.rows * upright.columns ? &lying : &upright;

  if (!st_check_page_count (tiling->rows * tiling->columns + 1, error))
    return FALSE;
  print_key (press, scenario, shown, tiling);
  press->size = tiling->paper;
  for (guint i = 0; i < tiling->rows * tiling->columns; i++)
    print_part (press, shown, tiling, i % tiling->columns, i / tiling->columns);
  return TRUE;
}

gboolean
st_print_poster (StPress *press, const StScenario *scenario, GError **error)
{
  g_autoptr (StBlock) map = st_map_block_new (press, st_press_strip (press, scenario),
                                              st_press_get_extent (press), get_hex_width (press));
  g_autoptr (GString) caption = g_string_new (press->printout->title);
  g_autofree char *measures = dup_measures (press, (StPageSize){ map->width, map->height });
  StBox board = { POSTER_MARGIN, POSTER_MARGIN, map->width, map->height };

  press->size = (StPageSize){ map->width + 2 * POSTER_MARGIN, map->height + 2 * POSTER_MARGIN };
  if (MAX (press->size.width, press->size.height) > LONGEST_PAGE)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("The page would be %.0f mm long, and the most is %.0f mm. Choose smaller hexes"),
                   MAX (press->size.width, press->size.height) / ST_POINTS_PER_MM,
                   LONGEST_PAGE / ST_POINTS_PER_MM);
      return FALSE;
    }
  st_append_part (caption, measures);
  st_press_new_page (press, NULL);
  st_block_add_block (press->page, map, st_point (board.x, board.y));
  add_cut_marks (press->page, board, st_box_inset (board, -BLEED));
  st_block_write (press->page, &note_pen, caption->str, st_point (board.x + 8, board.y - BLEED - 4),
                  ST_ALIGN_START, board.width - 16);
  return TRUE;
}
