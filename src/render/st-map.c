#include "st-map.h"

#include "st-clip.h"
#include "st-landscape.h"
#include "st-map-private.h"
#include "st-motion.h"
#include "st-piece-art.h"
#include "st-sheet.h"
#include "st-strip.h"

#include <math.h>

#define FLANK_LINE_WIDTH 0.036

typedef void (*CellPainter) (StArt *art, cairo_t *cr, const StCell *cell, StPoint center, double width);

static void
draw_landscape (const StMap *self, cairo_t *cr)
{
  g_autoptr (StLooks) looks = st_looks_new (self->catalogue);
  StLand land = st_land_of_scenario (self->catalogue, looks, self->scenario);

  land.pale = self->pale;
  st_landscape_draw (self->art, cr, &land, &self->layout);
}

/* A line through an even col runs from corner to corner of the board, and an odd one from notch to notch. */
StBox
st_map_place_flank_line (const StMap *self, int col)
{
  double unit = self->layout.hex_width;
  double overhang = (col % 2 == 0 ? ST_HEX_RADIUS : ST_HEX_RADIUS / 2) * unit;
  StPoint top = st_layout_center (&self->layout, st_hex (col, 0));
  StPoint bottom = st_layout_center (&self->layout, st_hex (col, self->scenario->board.rows - 1));
  double width = MAX (FLANK_LINE_WIDTH * unit, MIN (1, 0.08 * unit));

  return (StBox){ top.x - width / 2, top.y - overhang, width, bottom.y - top.y + 2 * overhang };
}

static void
fill_dashes (cairo_t *cr, StBox line, double unit, double keyline)
{
  int count = MAX (1, (int) lround (line.height / (ST_ROW_STEP / 3 * unit)));
  double period = line.height / count;

  for (int i = 0; i < count; i++)
    {
      StBox dash =
          st_box_inset ((StBox){ line.x, line.y + (i + 0.18) * period, line.width, 0.64 * period }, -keyline);

      if (st_clip_meets_box (cr, dash))
        {
          cairo_rectangle (cr, dash.x, dash.y, dash.width, dash.height);
          cairo_fill (cr);
        }
    }
}

static void
draw_flank_lines (const StMap *self, cairo_t *cr)
{
  const StBoard *board = &self->scenario->board;
  double unit = self->layout.hex_width;

  for (guint i = 0; i < board->n_flank_lines; i++)
    {
      int col = board->flank_lines[i];
      StBox line = st_map_place_flank_line (self, col);

      if (col < 0 || col > st_board_last_col (board)
          || !st_clip_meets_box (cr, st_box_inset (line, -0.1 * unit)))
        continue;
      st_set_color (cr, ST_COLOR_CREAM, 0.7);
      fill_dashes (cr, line, unit, ST_FLANK_KEYLINE * unit);
      st_set_color (cr, ST_COLOR_FLANK_LINE, 1);
      fill_dashes (cr, line, unit, 0);
    }
}

static void
draw_cells (const StMap *self, cairo_t *cr, CellPainter paint)
{
  StHexRange range = st_layout_hexes_in_clip (&self->layout, &self->scenario->board, cr, ST_PIECE_REACH);

  for (StHex hex = st_hex_range_start (&range); st_hex_range_next (&range, &hex);)
    {
      const StCell *cell = st_scenario_get_cell (self->scenario, hex);

      if (cell != NULL)
        paint (self->art, cr, cell, st_layout_center (&self->layout, hex), self->layout.hex_width);
    }
}

static gboolean
shows_hex (const StHexRange *range, StHex hex)
{
  return hex.col >= range->first.col && hex.col <= range->last.col && hex.row >= range->first.row
         && hex.row <= range->last.row;
}

static gboolean
shows_any_hex (const StHexRange *range, const GArray *hexes)
{
  for (guint i = 0; i < hexes->len; i++)
    if (shows_hex (range, g_array_index (hexes, StHex, i)))
      return TRUE;
  return FALSE;
}

static void
draw_outline (const StMap *self, cairo_t *cr, const StObjective *objective)
{
  g_autoptr (GArray) hexes = st_hexes_new ();
  StObjective in_play = { .terms = objective->terms, .hexes = hexes };

  ST_FOR_EACH (const StHex, hex, objective->hexes)
    if (st_board_contains (&self->scenario->board, *hex))
      g_array_append_val (hexes, *hex);
  st_draw_objective_outline (cr, &in_play, &self->layout);
}

/* Drop zones and the outlines of objectives are single shapes that may span the board. */
static void
draw_areas (const StMap *self, cairo_t *cr, const StHexRange *range)
{
  const StScenario *scenario = self->scenario;
  StBox board = st_layout_extent (&self->layout, &scenario->board, ST_EXTENT_BOARD);
  g_autoptr (GArray) zones = st_list_rule_hexes (scenario);
  g_autoptr (GPtrArray) outlined = g_ptr_array_new ();
  gboolean shows_zone = shows_any_hex (range, zones);
  StStrip strip;
  cairo_t *uncut;

  ST_FOR_EACH (StObjective, objective, scenario->objectives)
    if (objective->hexes->len > 1 && shows_any_hex (range, objective->hexes))
      g_ptr_array_add (outlined, objective);
  if ((outlined->len == 0 && !shows_zone) || !st_clip_meets_box (cr, board))
    return;

  uncut = st_strip_begin (&strip, cr, st_clip_box (cr, board), board);
  if (shows_zone)
    st_draw_rule_zones (self->art, uncut, scenario, &self->layout);
  for (guint i = 0; i < outlined->len; i++)
    draw_outline (self, uncut, g_ptr_array_index (outlined, i));
  st_strip_end (&strip);
}

static void
draw_works (const StMap *self, cairo_t *cr)
{
  const StScenario *scenario = self->scenario;
  StHexRange range = st_layout_hexes_in_clip (&self->layout, &scenario->board, cr, ST_PIECE_REACH);

  draw_areas (self, cr, &range);
  for (guint i = 0; i < scenario->exits->len; i++)
    {
      const StExit *way_out = &g_array_index (scenario->exits, StExit, i);

      if (shows_any_hex (&range, way_out->hexes))
        st_draw_exit (self->art, cr, way_out, &scenario->board, &self->layout);
    }
  draw_cells (self, cr, st_draw_pieces);
}

static void
draw_units (const StMap *self, cairo_t *cr)
{
  draw_cells (self, cr, st_draw_cell_unit);
}

static StHex
get_medal_hex (const StScenario *scenario, guint index)
{
  return g_array_index (g_array_index (scenario->objectives, StObjective, index).hexes, StHex, 0);
}

static void
draw_medals (const StMap *self, cairo_t *cr)
{
  const StScenario *scenario = self->scenario;
  StHexRange range = st_layout_hexes_in_clip (&self->layout, &scenario->board, cr, ST_PIECE_REACH);

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      StMedal medal = st_medal_for_terms (&g_array_index (scenario->objectives, StObjective, i).terms);
      StHex hex = get_medal_hex (scenario, i);
      guint earlier = 0;

      if (!shows_hex (&range, hex) || !st_board_contains (&scenario->board, hex))
        continue;
      for (guint j = 0; j < i; j++)
        earlier += st_hex_equal (get_medal_hex (scenario, j), hex);
      st_draw_cell_medal (self->art, cr, st_scenario_get_cell (scenario, hex), &medal, earlier,
                          st_layout_center (&self->layout, hex), self->layout.hex_width);
    }
}

void
st_map_draw (const StMap *self, cairo_t *cr, StMapLayers layers)
{
  static const struct
  {
    StMapLayer layer;
    void (*draw) (const StMap *self, cairo_t *cr);
  } painters[] = {
    { ST_MAP_SHEET, st_sheet_draw },          { ST_MAP_LANDSCAPE, draw_landscape },
    { ST_MAP_FLANK_LINES, draw_flank_lines }, { ST_MAP_WORKS, draw_works },
    { ST_MAP_LABELS, st_map_draw_labels },    { ST_MAP_UNITS, draw_units },
    { ST_MAP_MEDALS, draw_medals },           { ST_MAP_RIM, st_sheet_draw_rim },
  };

  g_return_if_fail (self->layout.hex_width > 0);

  cairo_save (cr);
  cairo_new_path (cr);
  for (guint i = 0; i < G_N_ELEMENTS (painters); i++)
    if ((layers & painters[i].layer) != 0)
      painters[i].draw (self, cr);
  cairo_restore (cr);
}
