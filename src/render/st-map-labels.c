/* Place names. Each looks for the spot about its hex where it hides least, and is least hidden. */

#include "st-clip.h"
#include "st-content.h"
#include "st-label-art.h"
#include "st-map-private.h"

#include <math.h>

/* A label goes no further from its hex than this, and so heeds nothing further away. */
#define NEAR_COLS 5
#define NEAR_ROWS 2
#define LABEL_REACH 2.2

/* What it costs to move a label by a hex width, where covering a whole square of one costs its weight. */
#define COST_OF_MOVING 0.3

typedef struct
{
  StBox box;
  double weight;
} Obstruction;

static double
get_overlap (StBox a, StBox b)
{
  double width = MIN (a.x + a.width, b.x + b.width) - MAX (a.x, b.x);
  double height = MIN (a.y + a.height, b.y + b.height) - MAX (a.y, b.y);

  return MAX (0, width) * MAX (0, height);
}

static void
add_obstructions (GArray *obstructions, const StScenario *scenario, StHex hex, StContents heeded)
{
  static const struct
  {
    StContent content;
    double width, height, weight;
  } sizes[] = {
    { ST_CONTENT_TILE, 0.7, 0.7, 0.75 },  { ST_CONTENT_STRUCTURE, 0.8, 0.7, 4 },
    { ST_CONTENT_OBSTACLE, 0.8, 0.5, 4 }, { ST_CONTENT_MARKER, 0.5, 0.5, 4 },
    { ST_CONTENT_LABEL, 1.2, 0.4, 6 },    { ST_CONTENT_MEDAL, 0.5, 0.6, 8 },
    { ST_CONTENT_UNIT, 0.8, 0.56, 12 },
  };
  const StBoard *board = &scenario->board;
  StPoint center = st_layout_center (&(StLayout){ .hex_width = 1 }, hex);
  StContents contents = st_board_contains (board, hex) ? st_scenario_contents_at (scenario, hex) & heeded : 0;

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (st_contents_have (contents, sizes[i].content))
      g_array_append_vals (
          obstructions,
          &(Obstruction){ st_box_about (center, sizes[i].width, sizes[i].height), sizes[i].weight }, 1);

  /* The names of short rows and their columns stand in the notches of the rim. */
  if (hex.row == -1 || hex.row == board->rows)
    g_array_append_vals (obstructions, &(Obstruction){ st_box_about (center, 0.3, 0.86), 12 }, 1);
  else if (hex.col == -1 || hex.col == st_board_last_col (board) + 1)
    g_array_append_vals (obstructions, &(Obstruction){ st_box_about (center, 1, 0.2), 12 }, 1);
}

static GArray *
list_obstructions (const StScenario *scenario, StHex own)
{
  GArray *obstructions = g_array_new (FALSE, FALSE, sizeof (Obstruction));
  StHexRange near = { st_hex (own.col - NEAR_COLS, own.row - NEAR_ROWS),
                      st_hex (own.col + NEAR_COLS, own.row + NEAR_ROWS) };

  for (StHex hex = st_hex_range_start (&near); st_hex_range_next (&near, &hex);)
    add_obstructions (obstructions, scenario, hex,
                      st_hex_equal (hex, own) ? ST_ALL_CONTENTS & ~ST_CONTENT_BIT (ST_CONTENT_LABEL)
                                              : ST_ALL_CONTENTS);
  return obstructions;
}

static StBox
keep_within (StBox box, StBox bounds)
{
  box.x = MAX (bounds.x, MIN (box.x, bounds.x + bounds.width - box.width));
  box.y = MAX (bounds.y, MIN (box.y, bounds.y + bounds.height - box.height));
  return box;
}

/* Returns the middle of the label of @cell. The choice is made in hex widths, so that no zoom changes it. */
static StPoint
choose_spot (StArt *art, const StScenario *scenario, const StCell *cell)
{
  static const double ups_and_downs[] = { 0, 1, -1 };
  static const double sideways[] = { 0, 0.5, -0.5, 1, -1 };
  const StLayout unit = { .hex_width = 1 };
  StPoint center = st_layout_center (&unit, cell->at);
  StBox board = st_layout_extent (&unit, &scenario->board, ST_EXTENT_BOARD);
  StBox size = st_label_extent (art, cell->label, center, ST_HEX_UNITS);
  StBox centered = st_box_about (center, size.width / ST_HEX_UNITS, size.height / ST_HEX_UNITS);
  g_autoptr (GArray) obstructions = list_obstructions (scenario, cell->at);
  double least = G_MAXDOUBLE;
  StPoint best = center;

  for (guint i = 0; i < G_N_ELEMENTS (ups_and_downs) * G_N_ELEMENTS (sideways); i++)
    {
      StBox box = centered;
      StPoint spot;
      double cost;

      box.x += sideways[i % G_N_ELEMENTS (sideways)] * MAX (0.4, box.width / 2 - 0.35);
      box.y += ups_and_downs[i / G_N_ELEMENTS (sideways)] * (0.28 + box.height / 2);
      box = keep_within (box, board);
      spot = st_box_center (box);
      cost = COST_OF_MOVING * hypot (spot.x - center.x, spot.y - center.y);

      /* The extent has a margin for the ribbon's shadow, which may be covered. */
      ST_FOR_EACH (const Obstruction, obstruction, obstructions)
        cost += obstruction->weight * get_overlap (st_box_inset (box, 0.05), obstruction->box);
      if (cost < least - 1e-6)
        {
          least = cost;
          best = spot;
        }
    }
  return best;
}

static StPoint
place_label (const StMap *self, const StScenario *scenario, const StCell *cell)
{
  /* In a game, names stay where they began. */
  StPoint spot = choose_spot (self->art, scenario->as_set_up != NULL ? scenario->as_set_up : scenario, cell);

  return st_point_offset (self->layout.origin, spot.x, spot.y, self->layout.hex_width);
}

void
st_map_draw_labels (const StMap *self, cairo_t *cr)
{
  StHexRange range = st_layout_hexes_in_clip (&self->layout, &self->scenario->board, cr, LABEL_REACH);

  for (StHex hex = st_hex_range_start (&range); st_hex_range_next (&range, &hex);)
    {
      const StCell *cell = st_scenario_get_cell (self->scenario, hex);

      if (cell != NULL && cell->label != NULL)
        st_draw_label (self->art, cr, cell->label, place_label (self, self->scenario, cell),
                       self->layout.hex_width);
    }
}

static gboolean
is_near_any (StHex hex, const GArray *hexes)
{
  ST_FOR_EACH (const StHex, other, hexes)
    if (ABS (other->col - hex.col) <= NEAR_COLS && ABS (other->row - hex.row) <= NEAR_ROWS)
      return TRUE;
  return FALSE;
}

/* Adds the labels of @one that @other lacks, or has in another spot. */
static void
add_unmatched (const StMap *self, const StScenario *one, const StScenario *other, const GArray *changed,
               cairo_region_t *stale)
{
  ST_FOR_EACH (const StCell, cell, one->cells)
    {
      const StCell *twin;
      StPoint spot;

      if (cell->label == NULL || !st_board_contains (&one->board, cell->at)
          || !is_near_any (cell->at, changed))
        continue;

      spot = place_label (self, one, cell);
      twin = st_scenario_get_cell (other, cell->at);
      if (twin != NULL && twin->label == cell->label)
        {
          StPoint twin_spot = place_label (self, other, twin);

          if (twin_spot.x == spot.x && twin_spot.y == spot.y)
            continue;
        }
      st_region_add_box (stale, st_label_extent (self->art, cell->label, spot, self->layout.hex_width));
    }
}

void
st_map_add_stale_labels (const StMap *self, const StScenario *before, const GArray *changed,
                         cairo_region_t *stale)
{
  add_unmatched (self, before, self->scenario, changed, stale);
  add_unmatched (self, self->scenario, before, changed, stale);
}
