#include "st-battlefield.h"

#define HEXES_TO_A_PATCH 7
#define HEXES_TO_A_PLACE 40
#define LINES_TO_A_TRACK 9

StHex
st_random_hex (GRand *rand, const StBoard *board)
{
  return st_board_hex_at (board, g_rand_int_range (rand, 0, (int) st_board_count_hexes (board)));
}

static void
paint_line (const StCanvas *canvas, const char *kind, StHex from, StHex to)
{
  g_autoptr (GArray) stroke = st_hexes_new ();
  StBrush brush = st_brush_for_piece (kind);

  st_stroke_extend (stroke, from);
  st_stroke_extend (stroke, to);
  st_canvas_paint (canvas, &brush, stroke);
}

static void
add_terrain (const StCanvas *canvas, GRand *rand)
{
  static const char *const kinds[] = { "woods", "hill", "woods", "town", "hill", "hedgerow" };
  const StBoard *board = &canvas->scenario->board;

  for (guint i = 0; i < st_board_count_hexes (board) / HEXES_TO_A_PATCH; i++)
    {
      StHex from = st_random_hex (rand, board);
      int down = g_rand_int_range (rand, 0, 3);

      paint_line (canvas, kinds[i % G_N_ELEMENTS (kinds)], from,
                  st_hex (from.col + down + 2 * g_rand_int_range (rand, -2, 2), from.row + down));
    }
  for (int col = 8; col < st_board_last_col (board); col += 2 * LINES_TO_A_TRACK)
    paint_line (canvas, "road", st_hex (col, 0), st_hex (col + 4, board->rows - 1));
  for (int row = 4; row < board->rows; row += LINES_TO_A_TRACK + 1)
    paint_line (canvas, "river", st_hex (0, row), st_hex (st_board_last_col (board), row + 2));
}

static void
add_places (const StCanvas *canvas, GRand *rand)
{
  const StBoard *board = &canvas->scenario->board;

  for (guint i = 0; i < st_board_count_hexes (board) / HEXES_TO_A_PLACE; i++)
    {
      g_autofree char *name = g_strdup_printf ("Point %u", 101 + i);
      const StBrush brushes[] = { st_brush_for_label (name), st_brush_for_piece ("wire"),
                                  st_brush_for_piece ("bunker"), st_brush_for_medal (1U << i % 2, FALSE) };

      for (gsize k = 0; k < G_N_ELEMENTS (brushes); k++)
        st_canvas_paint_hex (canvas, &brushes[k], st_random_hex (rand, board));
    }
}

static void
add_units (StScenario *scenario, GRand *rand, guint n_units)
{
  static const char *const kinds[] = { "infantry", "infantry", "armor", "infantry", "artillery" };
  guint placed = 0;

  while (placed < n_units)
    {
      StCell *cell = st_scenario_edit_cell (scenario, st_random_hex (rand, &scenario->board));
      gboolean on_top = cell->at.row < scenario->board.rows / 2;

      if (cell->unit.kind == NULL)
        cell->unit =
            st_placed_unit (kinds[placed++ % G_N_ELEMENTS (kinds)], on_top ? ST_SIDE_AXIS : ST_SIDE_ALLIES);
    }
}

StScenario *
st_battlefield_new (const StCatalogue *catalogue, StBoard board, guint n_units)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1944);
  StCanvas canvas = { .scenario = st_scenario_new (), .catalogue = catalogue };

  canvas.scenario->board = board;
  add_terrain (&canvas, rand);
  add_places (&canvas, rand);
  add_units (canvas.scenario, rand, n_units);
  return canvas.scenario;
}
