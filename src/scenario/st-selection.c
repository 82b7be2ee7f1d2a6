#include "st-selection.h"

#include "st-motion.h"

GArray *
st_select_rectangle (const StBoard *board, StHex corner, StHex opposite)
{
  GArray *hexes = st_hexes_new ();

  for (guint id = 0; id < st_board_count_hexes (board); id++)
    {
      StHex hex = st_board_hex_at (board, id);

      if (hex.col >= MIN (corner.col, opposite.col) && hex.col <= MAX (corner.col, opposite.col)
          && hex.row >= MIN (corner.row, opposite.row) && hex.row <= MAX (corner.row, opposite.row))
        g_array_append_val (hexes, hex);
    }
  return hexes;
}

GArray *
st_select_contents (const StScenario *scenario, StContents contents)
{
  GArray *hexes = st_hexes_new ();

  for (guint id = 0; id < st_board_count_hexes (&scenario->board); id++)
    {
      StHex hex = st_board_hex_at (&scenario->board, id);

      if (st_scenario_contents_at (scenario, hex) & contents)
        g_array_append_val (hexes, hex);
    }
  return hexes;
}

static gboolean
cell_holds_like (const StCell *cell, const StBrush *brush)
{
  switch (brush->type)
    {
    case ST_BRUSH_PIECE:
      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        if (cell->pieces[slot].kind == brush->piece.kind)
          return TRUE;
      return FALSE;
    case ST_BRUSH_UNIT:
      return cell->unit.kind == brush->unit.kind && cell->unit.side == brush->unit.side;
    case ST_BRUSH_BADGE:
      return cell->unit.kind != NULL && cell->unit.badge == brush->unit.badge;
    case ST_BRUSH_LABEL:
      return cell->label != NULL;
    default:
      return FALSE;
    }
}

GArray *
st_select_like (const StScenario *scenario, const StBrush *brush)
{
  GArray *hexes = st_hexes_new ();

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    if (cell_holds_like (cell, brush))
      g_array_append_val (hexes, cell->at);
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    if (brush->type == ST_BRUSH_MEDAL && objective->terms.sides == brush->terms.sides)
      g_array_append_vals (hexes, objective->hexes->data, 1);
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    if (brush->type == ST_BRUSH_EXIT && way_out->side == st_brush_get_side (brush))
      g_array_append_vals (hexes, way_out->hexes->data, way_out->hexes->len);

  st_map_hexes (hexes, st_keep_on_board, &scenario->board);
  st_hexes_sort (hexes);
  return hexes;
}

/* Returns the sums of the least and the greatest column, and row: twice the middle of their bounds. */
static StHex
sum_bounds (const GArray *hexes)
{
  StHex low = g_array_index (hexes, StHex, 0), high = low;

  ST_FOR_EACH (const StHex, hex, hexes)
    {
      low = st_hex (MIN (low.col, hex->col), MIN (low.row, hex->row));
      high = st_hex (MAX (high.col, hex->col), MAX (high.row, hex->row));
    }
  return st_hex (low.col + high.col, low.row + high.row);
}

StHex
st_hexes_middle (const GArray *hexes)
{
  StHex sum = sum_bounds (hexes);
  StHex middle = st_hex (sum.col / 2, sum.row / 2);

  if ((middle.col + middle.row) % 2 == 0)
    return middle;
  if (sum.col % 2 == 0 && sum.row % 2 != 0)
    return st_hex (middle.col, middle.row + 1);
  return st_hex (middle.col + 1, middle.row);
}

static gboolean
keep_selected (StHex *hex, gconstpointer hexes)
{
  return st_hexes_contain (hexes, *hex);
}

static void
append_objective (StScenario *scenario, StObjective objective)
{
  objective.hexes = g_array_copy (objective.hexes);
  g_array_append_val (scenario->objectives, objective);
}

static void
append_exit (StScenario *scenario, StExit way_out)
{
  way_out.hexes = g_array_copy (way_out.hexes);
  g_array_append_val (scenario->exits, way_out);
}

StScenario *
st_selection_copy (const StScenario *scenario, const GArray *hexes, StContents contents)
{
  StScenario *fragment = st_scenario_new ();

  fragment->board = scenario->board;
  fragment->face = scenario->face;
  fragment->top = scenario->top;

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    if (st_hexes_contain (hexes, cell->at))
      {
        StCell part = *cell;

        st_cell_clear (&part, ST_ALL_CONTENTS & ~contents);
        part.extras = contents == ST_ALL_CONTENTS ? cell->extras : NULL;
        g_array_append_val (fragment->cells, part);
      }
  st_scenario_drop_empty_cells (fragment);

  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    if (st_contents_have (contents, ST_CONTENT_MEDAL)
        && st_hexes_contain (hexes, st_objective_get_hex (objective)))
      append_objective (fragment, *objective);
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    if (st_contents_have (contents, ST_CONTENT_EXIT))
      append_exit (fragment, *way_out);
  st_map_objectives (fragment, keep_selected, hexes);
  st_map_exits (fragment, keep_selected, hexes);
  return fragment;
}

/* Lays what @cell holds on @hex, over what is there. */
static void
overlay_cell (StScenario *scenario, const StCell *cell, StHex hex)
{
  StCell *under = st_scenario_edit_cell (scenario, hex);

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (cell->pieces[slot].kind != NULL)
      st_cell_lay_piece (under, (StLayer) st_slot_content (slot), &cell->pieces[slot]);
  if (cell->unit.kind != NULL && (under->unit.kind != NULL || st_scenario_has_room_for_unit (scenario)))
    under->unit = cell->unit;
  if (cell->label != NULL)
    under->label = cell->label;
  if (cell->extras != NULL)
    under->extras = cell->extras;
}

typedef struct
{
  StMotion motion;
  const StBoard *board;
  const GArray *hexes; /* that are carried, or NULL for all */
} Carriage;

static gboolean
carry_hex (StHex *hex, gconstpointer user_data)
{
  const Carriage *carriage = user_data;

  if (carriage->hexes != NULL && !st_hexes_contain (carriage->hexes, *hex))
    return TRUE;
  *hex = st_motion_hex (&carriage->motion, *hex);
  return st_board_contains (carriage->board, *hex);
}

static GArray *
list_held_hexes (const StScenario *fragment)
{
  GArray *hexes = st_select_contents (fragment, ST_ALL_CONTENTS);

  ST_FOR_EACH (const StObjective, objective, fragment->objectives)
    g_array_append_vals (hexes, objective->hexes->data, objective->hexes->len);
  st_hexes_sort (hexes);
  return hexes;
}

GArray *
st_selection_paste (StScenario *scenario, const StScenario *fragment, StHex at)
{
  g_autoptr (StScenario) pasted = st_scenario_copy_for_sharing (fragment);
  GArray *hexes = list_held_hexes (fragment);
  Carriage carriage = { .motion.to = at, .board = &scenario->board };

  if (hexes->len == 0)
    return hexes;
  carriage.motion.from = st_hexes_middle (hexes);
  st_map_hexes (hexes, carry_hex, &carriage);
  st_map_objectives (pasted, carry_hex, &carriage);
  st_map_exits (pasted, carry_hex, &carriage);

  ST_FOR_EACH (const StCell, cell, fragment->cells)
    {
      StHex hex = cell->at;

      if (st_board_contains (&fragment->board, hex) && carry_hex (&hex, &carriage))
        overlay_cell (scenario, cell, hex);
    }

  ST_FOR_EACH (const StHex, hex, hexes)
    st_scenario_clear_hex (scenario, *hex, st_scenario_contents_at (pasted, *hex) & ST_RECORD_CONTENTS);
  ST_FOR_EACH (const StObjective, objective, pasted->objectives)
    append_objective (scenario, *objective);
  ST_FOR_EACH (const StExit, way_out, pasted->exits)
    append_exit (scenario, *way_out);
  return hexes;
}

void
st_selection_delete (StScenario *scenario, const GArray *hexes, StContents contents)
{
  ST_FOR_EACH (const StHex, hex, hexes)
    st_scenario_clear_hex (scenario, *hex, contents);
  st_scenario_drop_empty_cells (scenario);
}

/* Objectives and exits are moved where they stand in their lists, since only part of one may be selected. */
static void
carry_records (StScenario *scenario, const Carriage *carriage, StContents contents)
{
  g_autoptr (StScenario) before =
      st_selection_copy (scenario, carriage->hexes, contents & ST_RECORD_CONTENTS);

  ST_FOR_EACH (const StHex, hex, carriage->hexes)
    {
      StHex landing = st_motion_hex (&carriage->motion, *hex);
      StContents carried = st_scenario_contents_at (before, *hex);

      if (carried != 0 && !st_hexes_contain (carriage->hexes, landing))
        st_scenario_clear_hex (scenario, landing, carried);
    }

  if (st_contents_have (contents, ST_CONTENT_MEDAL))
    st_map_objectives (scenario, carry_hex, carriage);
  if (st_contents_have (contents, ST_CONTENT_EXIT))
    st_map_exits (scenario, carry_hex, carriage);
  if (contents == ST_ALL_CONTENTS)
    st_map_rule_hexes (scenario, &scenario->board, carry_hex, carriage);
}

static gboolean
carry (StScenario *scenario, const StCatalogue *catalogue, GArray *hexes, StContents contents,
       StMotion motion)
{
  Carriage carriage = { motion, &scenario->board, hexes };
  g_autoptr (StScenario) lifted = NULL;

  ST_FOR_EACH (const StHex, hex, hexes)
    if (!st_board_contains (&scenario->board, st_motion_hex (&motion, *hex)))
      return FALSE;

  lifted = st_selection_copy (scenario, hexes, contents);
  ST_FOR_EACH (const StCell, cell, lifted->cells)
    {
      StCell *left = st_scenario_edit_cell (scenario, cell->at);

      st_cell_clear (left, contents);
      if (cell->extras != NULL)
        left->extras = NULL;
    }
  ST_FOR_EACH (StCell, cell, lifted->cells)
    {
      st_motion_turn_cell (&motion, catalogue, cell);
      overlay_cell (scenario, cell, st_motion_hex (&motion, cell->at));
    }
  carry_records (scenario, &carriage, contents);
  st_scenario_drop_empty_cells (scenario);

  ST_FOR_EACH (StHex, hex, hexes)
    *hex = st_motion_hex (&motion, *hex);
  return TRUE;
}

gboolean
st_selection_move (StScenario *scenario, GArray *hexes, StContents contents, StHex from, StHex to)
{
  return carry (scenario, NULL, hexes, contents, (StMotion){ .from = from, .to = to });
}

gboolean
st_selection_rotate (StScenario *scenario, const StCatalogue *catalogue, GArray *hexes, StContents contents,
                     StHex pivot, int sixths)
{
  return carry (scenario, catalogue, hexes, contents,
                (StMotion){ .from = pivot, .to = pivot, .sixths = sixths });
}

gboolean
st_selection_flip (StScenario *scenario, const StCatalogue *catalogue, GArray *hexes, StContents contents,
                   gboolean top_to_bottom)
{
  StMotion motion = { .mirror = TRUE, .sixths = top_to_bottom ? ST_N_EDGES / 2 : 0 };
  StHex sum;
  int nudge;

  if (hexes->len == 0)
    return FALSE;

  sum = sum_bounds (hexes);
  motion.to = top_to_bottom ? st_hex (0, sum.row) : st_hex (sum.col, 0);
  if ((motion.to.col + motion.to.row) % 2 == 0)
    return carry (scenario, catalogue, hexes, contents, motion);

  /* The true image lies between hexes, and must go half a hex aside. Each such move changes sum.col by 2, so
   * this choice makes a second flip go back the other way. */
  nudge = sum.col % 4 < 2 ? 1 : -1;
  motion.to.col += nudge;
  if (carry (scenario, catalogue, hexes, contents, motion))
    return TRUE;
  motion.to.col -= 2 * nudge;
  return carry (scenario, catalogue, hexes, contents, motion);
}
