/* The order of set-up: a numbered step for each sort of piece, with a picture and a count of each lot. */

#include "st-press.h"

#define LABEL_WIDTH 52.0
#define LEAST_CELL_WIDTH 65.0
#define ROW_HEIGHT 24.0
#define PICTURE_WIDTH 18.5
#define NAME_INDENT 25.0

/* A name may shrink to this share of its size before it takes two lines. */
#define NAME_SQUEEZE 0.9

typedef enum
{
  STEP_TERRAIN,
  STEP_WORKS,
  STEP_TOP_ARMY,
  STEP_BOTTOM_ARMY,
} Step;

typedef struct
{
  const StPress *press;
  const StScenario *scenario;
  const GPtrArray *lots;
  StGalley galley;
  guint n_steps;
} Table;

static const StPen name_pen = { ST_LETTERS_BODY, 6.6, ST_COLOR_TEXT };

static Step
get_step (const Table *table, const StLot *lot)
{
  if (lot->content == ST_CONTENT_UNIT)
    return lot->sample.unit.side == table->scenario->top ? STEP_TOP_ARMY : STEP_BOTTOM_ARMY;
  return lot->content == ST_CONTENT_TILE ? STEP_TERRAIN : STEP_WORKS;
}

static const char *
name_step (const Table *table, Step step)
{
  if (step >= STEP_TOP_ARMY)
    return st_side_name (step == STEP_TOP_ARMY ? table->scenario->top : st_side_enemy (table->scenario->top));
  /* Translators: the step of setting up in which bridges, obstacles, markers and medals are placed. */
  return step == STEP_WORKS ? C_ ("set-up", "Pieces") : _ ("Terrain");
}

/* Returns the row at @index, which is added if it is the next. */
static StBlock *
get_row (Table *table, guint index)
{
  return index < table->galley.rows->len ? table->galley.rows->pdata[index]
                                         : st_galley_add_row (&table->galley, ROW_HEIGHT, 0);
}

static void
add_label (Table *table, StBlock *row, Step step, double left)
{
  static const StPen number_pen = { ST_LETTERS_TITLE, 12, ST_COLOR_HEADING };
  static const StPen step_pen = { ST_LETTERS_TITLE, 8.5, ST_COLOR_TEXT };
  g_autofree char *number = g_strdup_printf ("%u", ++table->n_steps);

  if (table->n_steps > 1 && left == 0)
    st_block_add_rule (row, 0, row->width, 0, st_color_mix (ST_COLOR_RULE, ST_COLOR_WHITE, 0.5));
  st_block_write (row, &number_pen, number, st_point (left, 15.5), ST_ALIGN_START, 10);
  st_block_write (row, &step_pen, name_step (table, step), st_point (left + 11, 15), ST_ALIGN_START,
                  LABEL_WIDTH - 14);
}

static void
add_cell (const Table *table, StBlock *row, const StLot *lot, double left, double width)
{
  static const StPen count_pen = { ST_LETTERS_NUMBER, 9, ST_COLOR_TEXT };
  g_autofree char *count = g_strdup_printf ("%u", lot->hexes->len);
  g_autofree char *text = st_dup_one_line (lot->name);
  g_auto (StLettering) name = st_lettering (name_pen.letters, text, name_pen.size);
  StPoint at = { left + NAME_INDENT, 11 };
  double room = width - NAME_INDENT - 2;

  st_block_add_lot (row, table->press, table->scenario, lot, st_point (left + 11, ROW_HEIGHT / 2),
                    PICTURE_WIDTH);
  if (NAME_SQUEEZE * st_lettering_get_width (&name) > room)
    {
      name.size *= NAME_SQUEEZE;
      st_lettering_wrap (&name, room / NAME_SQUEEZE, 2);
      at.y -= 2.4 * (pango_layout_get_line_count (name.layout) - 1);
    }
  st_lettering_shrink (&name, room, G_MAXDOUBLE);
  st_block_write (row, &count_pen, count, at, ST_ALIGN_START, room);
  at.y += 1.2;
  for (GSList *line = pango_layout_get_lines_readonly (name.layout); line != NULL; line = line->next)
    {
      at.y += 1.02 * name.size;
      st_block_add_line (row, &name, line->data, name_pen.color, at);
    }
}

/* Lays out @step between @left and @right, from the row @first_row down. Returns whether it has any lots. */
static gboolean
add_step (Table *table, Step step, guint first_row, double left, double right)
{
  guint across = (guint) ((right - left - LABEL_WIDTH) / LEAST_CELL_WIDTH);
  double width = (right - left - LABEL_WIDTH) / across;
  guint n_cells = 0;

  for (guint i = 0; i < table->lots->len; i++)
    {
      const StLot *lot = table->lots->pdata[i];
      StBlock *row;

      if (get_step (table, lot) != step)
        continue;
      row = get_row (table, first_row + n_cells / across);
      if (n_cells == 0)
        add_label (table, row, step, left);
      add_cell (table, row, lot, left + LABEL_WIDTH + width * (n_cells % across), width);
      n_cells++;
    }
  return n_cells > 0;
}

StGalley
st_setup_table (const StPress *press, const StScenario *scenario, const char *heading)
{
  g_autoptr (GPtrArray) lots = st_scenario_list_lots (scenario, press->catalogue);
  double width = st_press_get_width (press);
  Table table = { press, scenario, lots, .galley = st_galley (width) };
  guint armies_row;
  double left;

  if (lots->len > 0)
    st_galley_add_heading (&table.galley, heading, 9.5)->height -= 3;
  add_step (&table, STEP_TERRAIN, table.galley.rows->len, 0, width);
  add_step (&table, STEP_WORKS, table.galley.rows->len, 0, width);

  /* The armies stand side by side. */
  armies_row = table.galley.rows->len;
  left = add_step (&table, STEP_TOP_ARMY, armies_row, 0, width / 2 - 6) ? width / 2 + 8 : 0;
  add_step (&table, STEP_BOTTOM_ARMY, armies_row, left, width);
  for (guint i = armies_row; left > 0 && i < table.galley.rows->len; i++)
    st_block_fill (get_row (&table, i), (StBox){ width / 2, 0, ST_HAIRLINE, ROW_HEIGHT }, ST_COLOR_RULE);
  return table.galley;
}
