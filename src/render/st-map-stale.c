/* What an edit makes stale in a picture of the map. */

#include "st-clip.h"
#include "st-diff.h"
#include "st-landscape.h"
#include "st-map-private.h"
#include "st-motion.h"
#include "st-sheet.h"

static void
add_stale_landscape (const StMap *self, const StScenario *before, const GArray *changed,
                     cairo_region_t *stale)
{
  g_autoptr (StLooks) looks = st_looks_new (self->catalogue);
  StLand old = st_land_of_scenario (self->catalogue, looks, before);
  StLand new = st_land_of_scenario (self->catalogue, looks, self->scenario);

  if (old.face != new.face)
    {
      st_region_add_box (stale, st_layout_extent (&self->layout, new.board, ST_EXTENT_BOARD));
      return;
    }
  for (guint i = 0; i < changed->len; i++)
    st_landscape_add_stale (&old, &new, g_array_index (changed, StHex, i), &self->layout, stale);
}

static void
add_flank_lines (const StMap *self, const StBoard *board, cairo_region_t *stale)
{
  for (guint i = 0; i < board->n_flank_lines; i++)
    st_region_add_box (stale, st_box_inset (st_map_place_flank_line (self, board->flank_lines[i]),
                                            -ST_FLANK_KEYLINE * self->layout.hex_width));
}

static void
add_hexes (const StMap *self, const GArray *hexes, cairo_region_t *stale)
{
  ST_FOR_EACH (const StHex, hex, hexes)
    {
      cairo_rectangle_int_t bounds = st_layout_hex_bounds (&self->layout, *hex, ST_PIECE_REACH);

      cairo_region_union_rectangle (stale, &bounds);
    }
}

/* The dashes round an area and the arrows of an exit depend on all its hexes, and medals that share a hex on
 * their order. This adds every record of @one that @other does not have in the same place. */
static void
add_unmatched_records (const StMap *self, const StScenario *one, const StScenario *other,
                       cairo_region_t *stale)
{
  gboolean same_rules = one->rules->len == other->rules->len;

  for (guint i = 0; i < one->objectives->len; i++)
    {
      const StObjective *objective = &g_array_index (one->objectives, StObjective, i);

      if (i >= other->objectives->len
          || !st_objective_equal (objective, &g_array_index (other->objectives, StObjective, i)))
        add_hexes (self, objective->hexes, stale);
    }

  for (guint i = 0; i < one->exits->len; i++)
    {
      const StExit *way_out = &g_array_index (one->exits, StExit, i);

      if (i >= other->exits->len || !st_exit_equal (way_out, &g_array_index (other->exits, StExit, i)))
        add_hexes (self, way_out->hexes, stale);
    }

  for (guint i = 0; i < one->rules->len && same_rules; i++)
    {
      const StRuleEntry *entry = &g_array_index (one->rules, StRuleEntry, i);
      const StRuleEntry *counterpart = &g_array_index (other->rules, StRuleEntry, i);

      same_rules = entry->name == counterpart->name && entry->params == counterpart->params;
    }
  if (!same_rules)
    {
      g_autoptr (GArray) zones = st_list_rule_hexes (one);

      add_hexes (self, zones, stale);
    }
}

void
st_map_add_stale (const StMap *self, const StScenario *before, StMapLayers layers, cairo_region_t *stale)
{
  const StBoard *board = &self->scenario->board;
  g_autoptr (GArray) changed = NULL;

  if (board->columns != before->board.columns || board->rows != before->board.rows)
    {
      st_region_add_box (stale, st_layout_extent (&self->layout, &before->board, ST_EXTENT_SHEET));
      st_region_add_box (stale, st_layout_extent (&self->layout, board, ST_EXTENT_SHEET));
      return;
    }

  changed = st_diff_hexes (before, self->scenario);
  if ((layers & ST_MAP_SHEET) != 0)
    st_sheet_add_stale (self, before, stale);
  if ((layers & ST_MAP_LANDSCAPE) != 0)
    add_stale_landscape (self, before, changed, stale);
  if ((layers & ST_MAP_FLANK_LINES) != 0 && !st_board_equal (board, &before->board))
    {
      add_flank_lines (self, &before->board, stale);
      add_flank_lines (self, board, stale);
    }
  if ((layers & (ST_MAP_WORKS | ST_MAP_UNITS | ST_MAP_MEDALS)) != 0)
    add_hexes (self, changed, stale);
  if ((layers & (ST_MAP_WORKS | ST_MAP_MEDALS)) != 0)
    {
      add_unmatched_records (self, before, self->scenario, stale);
      add_unmatched_records (self, self->scenario, before, stale);
    }
  if ((layers & ST_MAP_LABELS) != 0)
    st_map_add_stale_labels (self, before, changed, stale);
}
