/* Several sheets behind a page of contents. */

#include "st-press.h"

#define ENTRY_HEIGHT 58.0
#define THUMBNAIL_WIDTH 78.0

/* With more entries than a page holds, the contents do without pictures. */
#define MOST_THUMBNAILS 10
#define PLAIN_ENTRY_HEIGHT 31.0

static void
add_thumbnail (StBlock *row, const StPress *press, const StScenario *scenario)
{
  StPrintOptions bare = *press->options;
  StPress unnamed = *press;
  StPageSize unit = st_measure_map (scenario, ST_EXTENT_BOARD, 1);
  g_autoptr (StBlock) map = NULL;

  bare.hex_names = ST_HEX_NAMES_NONE;
  bare.units = FALSE;
  unnamed.options = &bare;
  map = st_map_block_new (&unnamed, st_press_strip (&unnamed, scenario), ST_EXTENT_BOARD,
                          MIN (THUMBNAIL_WIDTH / unit.width, (ENTRY_HEIGHT - 10) / unit.height));
  st_block_add_block (row, map,
                      st_point ((THUMBNAIL_WIDTH - map->width) / 2, (ENTRY_HEIGHT - map->height) / 2));
}

static StBlock *
add_entry (StGalley *galley, const char *title, const char *detail, gboolean with_picture)
{
  static const StPen title_pen = { ST_LETTERS_TITLE, 13, ST_COLOR_TEXT };
  static const StPen detail_pen = { ST_LETTERS_CAPTION, 9, ST_COLOR_ASIDE };
  StBlock *row = st_galley_add_row (galley, with_picture ? ENTRY_HEIGHT : PLAIN_ENTRY_HEIGHT, 0);
  StPoint at = { galley->indent, row->height / 2 + (detail[0] != '\0' ? -1 : 4) };
  double room = galley->width - galley->indent - 40;

  st_block_write (row, &title_pen, title, at, ST_ALIGN_START, room);
  st_block_write (row, &detail_pen, detail, st_point (at.x, at.y + 11.5), ST_ALIGN_START, room);
  st_block_add_rule (row, 0, galley->width, row->height, ST_COLOR_RULE);
  return row;
}

/* Returns the row of each scenario, and then that of the summary if there is one. */
static GPtrArray *
print_contents (StPress *press, const GPtrArray *scenarios)
{
  static const StPen title_pen = { ST_LETTERS_TITLE, 32, ST_COLOR_TEXT };
  g_auto (StGalley) galley = st_galley (st_press_get_width (press));
  GPtrArray *rows = g_ptr_array_new ();
  gboolean with_pictures = scenarios->len <= MOST_THUMBNAILS;

  st_galley_add_row (&galley, 24, 0);
  st_galley_add_paragraph (&galley, &title_pen, press->printout->title, ST_ALIGN_CENTER, 0);
  st_galley_add_heading (&galley, _ ("Contents"), 11)->space_above = 24;
  galley.indent = with_pictures ? THUMBNAIL_WIDTH + 14 : 0;
  for (guint i = 0; i < scenarios->len; i++)
    {
      g_autofree char *title = st_press_dup_title (press, scenarios->pdata[i]);
      g_autofree char *dateline = st_dup_dateline (scenarios->pdata[i]);
      StBlock *row = add_entry (&galley, title, dateline, with_pictures);

      if (with_pictures)
        add_thumbnail (row, press, scenarios->pdata[i]);
      g_ptr_array_add (rows, row);
    }
  if (press->options->summary)
    g_ptr_array_add (rows, add_entry (&galley, _ ("Summary of the rules"), "", FALSE));

  st_press_new_page (press, _ ("Contents"));
  st_press_pour (press, &galley);
  return rows;
}

static void
number_entry (StBlock *row, const StPress *press)
{
  static const StPen pen = { ST_LETTERS_TITLE, 13, ST_COLOR_HEADING };
  g_autofree char *number = g_strdup_printf ("%u", press->printout->pages->len + 1);

  st_block_write (row, &pen, number, st_point (row->width, row->height / 2 + 4), ST_ALIGN_END, 36);
}

void
st_print_booklet (StPress *press, const GPtrArray *scenarios)
{
  g_autoptr (GPtrArray) entries = print_contents (press, scenarios);

  for (guint i = 0; i < scenarios->len; i++)
    {
      number_entry (entries->pdata[i], press);
      st_print_sheet (press, scenarios->pdata[i], FALSE);
    }
  if (!press->options->summary)
    return;
  number_entry (entries->pdata[scenarios->len], press);
  press->size = st_paper_get_size (press->options->paper, FALSE);
  press->footer = press->printout->title;
  st_press_new_page (press, _ ("Summary of the rules"));
  st_print_summary (press, scenarios);
}
