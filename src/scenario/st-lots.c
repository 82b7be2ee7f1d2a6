#include "st-lots.h"

#include <glib/gi18n.h>

#include "st-track-shape.h"
#include "st-words.h"

typedef struct
{
  const StScenario *scenario;
  const StCatalogue *catalogue;
  GPtrArray *lots;
} Sorter;

static void
lot_free (gpointer data)
{
  StLot *lot = data;

  g_free (lot->name);
  g_array_unref (lot->hexes);
  g_free (lot);
}

const StPiece *
st_lot_get_piece (const StLot *lot)
{
  g_assert (st_lot_has_pieces (lot));
  return &lot->sample.pieces[lot->content];
}

static gboolean
medals_look_alike (const StObjectiveTerms *a, const StObjectiveTerms *b)
{
  return a->sides == b->sides && a->medals == b->medals && a->permanent == b->permanent
         && a->sudden_death == b->sudden_death;
}

static gboolean
lots_are_alike (const StLot *a, const StLot *b)
{
  const StPlacedUnit *one = &a->sample.unit;
  const StPlacedUnit *other = &b->sample.unit;

  if (a->content != b->content)
    return FALSE;
  if (a->objective != NULL && b->objective != NULL)
    return medals_look_alike (&a->objective->terms, &b->objective->terms);
  if (a->content == ST_CONTENT_UNIT)
    return one->kind == other->kind && one->side == other->side && one->figures == other->figures
           && one->badge == other->badge;
  return st_lot_get_piece (a)->kind == st_lot_get_piece (b)->kind && a->shape == b->shape;
}

static char *
name_piece (const char *kind, StShape shape)
{
  static const char *const shapes[] = {
    /* Translators: these seven follow the name of a tile, as in “River, curved”. */
    [ST_SHAPE_STRAIGHT] = NC_ ("tile", "%s, straight"), [ST_SHAPE_CURVE] = NC_ ("tile", "%s, curved"),
    [ST_SHAPE_BRANCH] = NC_ ("tile", "%s, branch"),     [ST_SHAPE_FORK] = NC_ ("tile", "%s, fork"),
    [ST_SHAPE_CROSSING] = NC_ ("tile", "%s, crossing"), [ST_SHAPE_SOURCE] = NC_ ("tile", "%s, source"),
    [ST_SHAPE_UNREAL] = NC_ ("tile", "%s, odd shape"),
  };

  return shape == ST_SHAPE_NONE ? g_strdup (kind)
                                : g_strdup_printf (g_dpgettext2 (NULL, "tile", shapes[shape]), kind);
}

static char *
name_lot (const StLot *lot, const StCatalogue *catalogue)
{
  if (lot->content == ST_CONTENT_UNIT)
    return g_strdup (st_kind_name (catalogue, ST_SORT_UNIT, lot->sample.unit.kind));
  if (lot->content != ST_CONTENT_MEDAL)
    return name_piece (st_kind_name (catalogue, ST_SORT_TERRAIN, st_lot_get_piece (lot)->kind), lot->shape);
  if (lot->objective->terms.sudden_death)
    return g_strdup (_ ("Wins the battle"));
  return g_strdup (lot->objective->terms.permanent ? _ ("Permanent medal") : _ ("Medal while held"));
}

static void
add_to_lot (const Sorter *sorter, const StLot *one, StHex hex)
{
  StLot *lot = NULL;

  for (guint i = 0; i < sorter->lots->len && lot == NULL; i++)
    if (lots_are_alike (sorter->lots->pdata[i], one))
      lot = sorter->lots->pdata[i];
  if (lot == NULL)
    {
      lot = g_memdup2 (one, sizeof *one);
      lot->name = name_lot (lot, sorter->catalogue);
      lot->hexes = st_hexes_new ();
      g_ptr_array_add (sorter->lots, lot);
    }
  g_array_append_val (lot->hexes, hex);
}

static void
add_piece (const Sorter *sorter, const StCell *cell, guint slot)
{
  const StPiece *piece = &cell->pieces[slot];
  const StTerrainKind *kind = st_catalogue_find_terrain (sorter->catalogue, piece->kind);
  StLot one = { st_slot_content (slot), kind != NULL ? &kind->info : NULL, .sample = st_cell (cell->at) };

  one.sample.pieces[one.content] = *piece;
  if (kind != NULL && kind->layer == ST_LAYER_TILE)
    one.shape = st_track_get_shape (kind->track, piece->edges);
  add_to_lot (sorter, &one, cell->at);
}

/* The figures and the badge are spelled out, so that units which look alike are alike. */
static void
add_unit (const Sorter *sorter, const StCell *cell)
{
  const StUnitKind *kind = st_catalogue_find_unit (sorter->catalogue, cell->unit.kind);
  StLot one = { ST_CONTENT_UNIT, kind != NULL ? &kind->info : NULL, .sample = st_cell (cell->at) };

  one.sample.unit = cell->unit;
  if (kind != NULL)
    {
      one.sample.unit.figures = st_placed_unit_count_figures (&cell->unit, sorter->catalogue);
      if (cell->unit.badge == NULL)
        one.sample.unit.badge = kind->badge;
    }
  add_to_lot (sorter, &one, cell->at);
}

static int
rank_lot (const StLot *lot, const StScenario *scenario)
{
  return (int) lot->content + (lot->content == ST_CONTENT_UNIT && lot->sample.unit.side != scenario->top);
}

static int
get_place (const StLot *lot)
{
  return lot->kind != NULL ? lot->kind->index : G_MAXUINT16;
}

static int
compare_lots (gconstpointer a, gconstpointer b, gpointer scenario)
{
  const StLot *one = *(const StLot *const *) a;
  const StLot *other = *(const StLot *const *) b;

  if (rank_lot (one, scenario) != rank_lot (other, scenario))
    return rank_lot (one, scenario) - rank_lot (other, scenario);
  if (get_place (one) != get_place (other))
    return get_place (one) - get_place (other);
  return (int) one->shape - (int) other->shape;
}

GPtrArray *
st_scenario_list_lots (const StScenario *scenario, const StCatalogue *catalogue)
{
  Sorter sorter = { scenario, catalogue, g_ptr_array_new_with_free_func (lot_free) };

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    {
      if (!st_board_contains (&scenario->board, cell->at))
        continue;
      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        if (cell->pieces[slot].kind != NULL)
          add_piece (&sorter, cell, slot);
      if (cell->unit.kind != NULL)
        add_unit (&sorter, cell);
    }
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    if (st_board_contains (&scenario->board, st_objective_get_hex (objective)))
      add_to_lot (&sorter, &(StLot){ ST_CONTENT_MEDAL, .objective = objective },
                  st_objective_get_hex (objective));

  g_ptr_array_sort_with_data (sorter.lots, compare_lots, (gpointer) scenario);
  return sorter.lots;
}
