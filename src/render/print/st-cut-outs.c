/* Single tiles at true size, to cut out and lay on a real board. */

#include <math.h>

#include "st-compile.h"
#include "st-press.h"

/* In points. */
#define SIDE_MARGIN (9 * ST_POINTS_PER_MM)
#define TOP_MARGIN (12 * ST_POINTS_PER_MM)
#define BOTTOM_MARGIN (16 * ST_POINTS_PER_MM)
#define GAP (2 * ST_POINTS_PER_MM)

static void
add_cut_outs (GArray *cut_outs, const StScenario *scenario, const StLot *lot, guint count)
{
  for (guint i = lot->hexes->len - count; i < lot->hexes->len; i++)
    {
      StLot one = *lot;

      /* Each varies with its place, and an odd shape is its own. */
      one.sample.at = g_array_index (lot->hexes, StHex, i);
      one.sample.pieces[lot->content] =
          *st_scenario_get_piece (scenario, one.sample.at, (StLayer) lot->content);
      g_array_append_val (cut_outs, one);
    }
}

/* Returns an StLot for each tile to print, which borrows from @lots. */
static GArray *
list_cut_outs (const StPress *press, const StScenario *scenario, const GPtrArray *lots)
{
  const StPrintOptions *options = press->options;
  const StTerrainKind *wanted = st_catalogue_find_terrain (press->catalogue, options->tile);
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, press->catalogue);
  g_autoptr (GPtrArray) needs = st_list_piece_needs (lots, setup, &options->owned);
  GArray *cut_outs = g_array_new (FALSE, FALSE, sizeof (StLot));

  for (guint i = 0; i < lots->len; i++)
    {
      const StLot *lot = lots->pdata[i];

      if (st_lot_is_cut_out (lot) && (wanted == NULL || lot->kind == &wanted->info))
        add_cut_outs (cut_outs, scenario, lot,
                      options->only_lacking ? st_lot_count_lacking (lot, needs) : lot->hexes->len);
    }

  /* A kind that is asked for by name need not be on the map. */
  if (wanted != NULL && cut_outs->len == 0 && !options->only_lacking)
    {
      StLot one = { (StContent) wanted->layer, .sample = st_cell (st_hex (0, 0)),
                    .name = (char *) wanted->info.name };

      one.sample.pieces[wanted->layer] = st_piece (wanted->info.id);
      g_array_append_val (cut_outs, one);
    }
  return cut_outs;
}

/* Returns the centers of the hexes that fit on a page, in rows that nest. */
static GArray *
list_places (StPageSize paper, double width)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (StPoint));
  double pitch = width + GAP;
  double room = paper.width - 2 * SIDE_MARGIN;
  double used = width + floor ((room - width) / (pitch / 2)) * pitch / 2;
  int n_rows = (int) floor ((paper.height - TOP_MARGIN - BOTTOM_MARGIN - ST_HEX_HEIGHT * width)
                            / (ST_ROW_STEP * pitch))
               + 1;

  for (int row = 0; row < n_rows && room >= width; row++)
    for (int half = row % 2; half * pitch / 2 + width <= room; half += 2)
      {
        StPoint center = { (paper.width - used + width + half * pitch) / 2,
                           TOP_MARGIN + ST_HEX_RADIUS * width + row * ST_ROW_STEP * pitch };

        g_array_append_val (places, center);
      }
  return places;
}

static void
paint_name_plate (StArt *art, cairo_t *cr, StBox box, gconstpointer data)
{
  st_path_rounded_box (cr, box, box.height / 3);
  st_set_color (cr, ST_COLOR_CREAM, 0.85);
  cairo_fill (cr);
}

static void
place_cut_out (StPress *press, const StScenario *scenario, const StLot *lot, StPoint center, double width)
{
  StPen pen = { ST_LETTERS_RIM, 0.04 * width, ST_COLOR_INK };
  g_autoptr (StBlock) name = st_block_new (0, 0);
  StPoint at = st_point_offset (center, 0, 0.42, width);
  double length =
      st_block_write (name, &pen, lot->name, st_point (0, 0.35 * pen.size), ST_ALIGN_CENTER, 0.36 * width);

  st_block_add_lot (press->page, press, scenario, lot, center, width);
  st_block_add (press->page, st_box_about (at, length + pen.size, 1.4 * pen.size), paint_name_plate, NULL, 0);
  st_block_add_block (press->page, name, at);
}

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, message);
  return FALSE;
}

gboolean
st_print_cut_outs (StPress *press, const StScenario *scenario, GError **error)
{
  double width = press->options->hex_mm * ST_POINTS_PER_MM;
  g_autoptr (GPtrArray) lots = st_scenario_list_lots (scenario, press->catalogue);
  g_autoptr (GArray) cut_outs = list_cut_outs (press, scenario, lots);
  g_autoptr (GArray) places = list_places (press->size, width);
  g_autoptr (GString) footer = g_string_new (press->printout->title);

  if (cut_outs->len == 0)
    return fail (error, press->options->only_lacking ? _ ("No tile is lacking from your boxes")
                                                     : _ ("The map has no tiles"));
  if (places->len == 0)
    return fail (error, _ ("A tile of this size does not fit on the paper. Choose smaller hexes"));
  if (!st_check_page_count ((cut_outs->len - 1) / places->len + 1, error))
    return FALSE;

  st_append_part (footer, _ ("Print at actual size"));
  press->footer = footer->str;
  for (guint i = 0; i < cut_outs->len; i++)
    {
      if (i % places->len == 0)
        st_press_new_page (press, NULL);
      place_cut_out (press, scenario, &g_array_index (cut_outs, StLot, i),
                     g_array_index (places, StPoint, i % places->len), width);
    }
  press->footer = NULL;
  return TRUE;
}
