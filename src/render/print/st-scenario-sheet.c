/* The scenario sheet: how its head, map, set-up and text share the page. */

#include "st-press.h"

/* In points. */
#define BAND_SPACE 3.0
#define HEAD_SPACE 6.0
#define LARGEST_HEX 46.0
#define LEAST_SHRUNK_HEX 27.0
#define ROOMY_TEXT 10.0

/* A board that is so many times wider than high lies along the page. */
#define LANDSCAPE_RATIO 2.1

typedef struct
{
  double map_scale;
  double text_size;
} Fit;

/* From the roomiest. If none brings the sheet onto one page, the first is taken, and the text runs on. */
static const Fit fits[] = { { 1, ROOMY_TEXT }, { 1, 9.4 },    { 1, 9 },      { 0.94, 9 },
                            { 0.88, 9 },       { 0.88, 8.6 }, { 0.82, 8.6 }, { 0.76, 8.6 } };

typedef struct
{
  StPress *press;
  const StScenario *scenario;
  StExtent extent;
  StPageSize unit_map; /* its size with hexes 1 wide */
  double room;         /* for the map and the text together */
  double hex_width;
  StGalley text;
} Sheet;

static double
measure (const StGalley *galley)
{
  g_autoptr (StBlock) block = st_galley_to_block (galley);

  return block->height;
}

static gboolean
try_fit (Sheet *sheet, const Fit *fit, double full_hex_width)
{
  sheet->hex_width = fit->map_scale * full_hex_width;
  if (fit == fits || fit->text_size != fit[-1].text_size)
    {
      st_galley_clear (&sheet->text);
      sheet->text = st_sheet_text (sheet->press, sheet->scenario, fit->text_size);
    }
  return (fit->map_scale == 1 || sheet->hex_width >= LEAST_SHRUNK_HEX)
         && st_galley_fits (&sheet->text, 0, st_press_count_columns (sheet->press),
                            sheet->room - sheet->hex_width * sheet->unit_map.height - ST_SECTION_SPACE);
}

static void
choose_fit (Sheet *sheet)
{
  /* A set-up of very many pieces goes on to the next page before the map is crushed. */
  double height = MAX (sheet->room, 0.4 * sheet->press->size.height);
  double full = MIN (LARGEST_HEX, MIN (st_press_get_width (sheet->press) / sheet->unit_map.width,
                                       height / sheet->unit_map.height));

  for (guint i = 0; i < G_N_ELEMENTS (fits); i++)
    if (try_fit (sheet, &fits[i], full))
      return;
  try_fit (sheet, fits, full);
}

static void
print_body (StPress *press, const StScenario *scenario)
{
  double width = st_press_get_width (press);
  g_autoptr (StBlock) top = st_side_band_new (press, scenario, scenario->top, width);
  g_autoptr (StBlock) bottom = st_side_band_new (press, scenario, st_side_enemy (scenario->top), width);
  g_auto (StGalley) setup = st_setup_table (press, scenario, _ ("Set-up"));
  g_autoptr (StBlock) map = NULL;
  Sheet sheet = { press, scenario, .extent = st_press_get_extent (press) };

  sheet.unit_map = st_measure_map (scenario, sheet.extent, 1);
  sheet.room = st_press_get_room (press) - HEAD_SPACE - top->height - bottom->height - 2 * BAND_SPACE
               - measure (&setup) - 0.5;
  choose_fit (&sheet);
  map = st_map_block_new (press, st_press_strip (press, scenario), sheet.extent, sheet.hex_width);

  st_press_place (press, top, HEAD_SPACE);
  st_press_place (press, map, BAND_SPACE);
  st_press_place (press, bottom, BAND_SPACE);
  st_press_pour (press, &setup);
  st_press_pour (press, &sheet.text);
  st_galley_clear (&sheet.text);
}

void
st_print_sheet (StPress *press, const StScenario *scenario, gboolean with_summary)
{
  StPageSize shape = st_measure_map (scenario, ST_EXTENT_BOARD, 1);
  g_autofree char *title = st_press_dup_title (press, scenario);
  g_auto (StGalley) head = { 0 };

  press->size = st_paper_get_size (
      press->options->paper, shape.width > LANDSCAPE_RATIO * shape.height
                                 && scenario->board.columns > st_board_preset (ST_BOARD_STANDARD).columns);
  press->footer = title;
  st_press_new_page (press, title);
  head = st_sheet_head (press, scenario);
  st_press_pour (press, &head);
  print_body (press, scenario);
  if (with_summary)
    {
      g_autoptr (GPtrArray) alone = g_ptr_array_new ();

      g_ptr_array_add (alone, (gpointer) scenario);
      st_print_summary (press, alone);
    }
  if (press->options->score_slip)
    st_print_score_slip (press, scenario);
  press->footer = NULL;
}
