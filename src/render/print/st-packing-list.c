/* The piece list: what to take out of the boxes, and whether they hold it. */

#include "st-compile.h"
#include "st-press.h"

#define ROW_HEIGHT 25.0

/* In points from the left margin. Numbers end at theirs. */
#define PICTURE_AT 32.0
#define NAME_AT 52.0
#define NEEDED_AT 240.0
#define HELD_AT 305.0
#define BOX_AT 325.0

static const StPen text_pen = { ST_LETTERS_TEXT, 10, ST_COLOR_TEXT };
static const StPen bold_pen = { ST_LETTERS_TITLE, 10, ST_COLOR_TEXT };
static const StPen aside_pen = { ST_LETTERS_CAPTION, 9, ST_COLOR_ASIDE };
static const StPen alarm_pen = { ST_LETTERS_TITLE, 10, ST_COLOR_HEADING };

static void
paint_tick_box (StArt *art, cairo_t *cr, StBox box, gconstpointer data)
{
  st_path_rounded_box (cr, box, 1.5);
  st_set_color (cr, ST_COLOR_ASIDE, 1);
  cairo_set_line_width (cr, 0.6);
  cairo_stroke (cr);
}

static void
add_titles (StGalley *galley, gboolean compares)
{
  StBlock *row = st_galley_add_row (galley, 14, 0);

  st_block_write (row, &aside_pen, _ ("Piece"), st_point (NAME_AT, 9), ST_ALIGN_START, 120);
  st_block_write (row, &aside_pen, _ ("Needed"), st_point (NEEDED_AT, 9), ST_ALIGN_END, 55);
  if (compares)
    st_block_write (row, &aside_pen, _ ("In your boxes"), st_point (HELD_AT, 9), ST_ALIGN_END, 58);
  st_block_write (row, &aside_pen, _ ("Box"), st_point (BOX_AT, 9), ST_ALIGN_START, 90);
  st_block_add_rule (row, 0, row->width, row->height, ST_COLOR_ASIDE);
  row->keep_with_next = TRUE;
}

static StBlock *
add_row (StGalley *galley, const StPen *pen, const char *name, guint needed)
{
  StBlock *row = st_galley_add_row (galley, ROW_HEIGHT, 0);
  g_autofree char *count = g_strdup_printf ("%u", needed);

  st_block_write (row, pen, name, st_point (NAME_AT, 16), ST_ALIGN_START, NEEDED_AT - NAME_AT - 28);
  st_block_write (row, &bold_pen, count, st_point (NEEDED_AT, 16), ST_ALIGN_END, 26);
  st_block_add_rule (row, 0, row->width, row->height, ST_COLOR_RULE);
  return row;
}

static void
add_picture (StBlock *row, const StPress *press, const StScenario *scenario, const StLot *lot)
{
  st_block_add (row, (StBox){ 0.5, 8, 9, 9 }, paint_tick_box, NULL, 0);
  if (lot != NULL)
    st_block_add_lot (row, press, scenario, lot, st_point (PICTURE_AT, ROW_HEIGHT / 2), 18.5);
}

static void
add_need (StGalley *galley, const StPress *press, const StScenario *scenario, const StPieceNeed *need)
{
  StBlock *row = add_row (galley, need->is_total ? &aside_pen : &text_pen, need->name, need->needed);
  g_autofree char *held = st_piece_need_describe_held (need);
  g_autofree char *fit = st_piece_need_describe_fit (need);

  if (!need->is_total)
    add_picture (row, press, scenario, need->lot);
  st_block_write (row, &text_pen, held, st_point (HELD_AT, 16), ST_ALIGN_END, 56);
  if (need->box != NULL)
    st_block_write (row, &text_pen, st_kind_name (press->catalogue, ST_SORT_BOX, need->box),
                    st_point (BOX_AT, 16), ST_ALIGN_START, 108);
  st_block_write (row, need->fit == ST_FIT_ENOUGH ? &aside_pen : &alarm_pen, fit, st_point (row->width, 16),
                  ST_ALIGN_END, 76);
}

void
st_print_packing_list (StPress *press, const StScenario *scenario)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, press->catalogue);
  g_autoptr (GPtrArray) lots = st_scenario_list_lots (scenario, press->catalogue);
  g_autoptr (GPtrArray) needs = st_list_piece_needs (lots, setup, &press->options->owned);
  g_auto (StGalley) galley = st_galley (st_press_get_width (press));
  gboolean doubtful = FALSE;

  add_titles (&galley, press->options->owned.boxes != NULL || press->options->owned.counts != NULL);
  for (guint i = 0; i < needs->len; i++)
    {
      add_need (&galley, press, scenario, needs->pdata[i]);
      doubtful = doubtful || ((const StPieceNeed *) needs->pdata[i])->fit == ST_FIT_DOUBTFUL;
    }
  for (guint i = 0; i < lots->len; i++)
    {
      const StLot *lot = lots->pdata[i];

      if (lot->shape == ST_SHAPE_UNREAL)
        {
          StBlock *row = add_row (&galley, &text_pen, lot->name, lot->hexes->len);

          add_picture (row, press, scenario, lot);
          st_block_write (row, &alarm_pen, _ ("In no box"), st_point (row->width, 16), ST_ALIGN_END, 76);
        }
    }
  if (doubtful)
    st_galley_add_paragraph (
        &galley, &aside_pen,
        _ ("“May not fit” means that the contents of the box are unconfirmed: it holds at least the "
           "number shown, and may hold more."),
        ST_ALIGN_START, 8);

  press->footer = press->printout->title;
  st_press_begin_page (press, scenario, _ ("Piece list"));
  st_press_pour (press, &galley);
}
