#include "st-compile.h"

#include "st-content.h"

static void
add_cell (StSetup *setup, const StCell *cell)
{
  const StUnitKind *unit_kind = st_catalogue_find_unit (setup->catalogue, cell->unit.kind);

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StPiece *placed = &cell->pieces[slot];
      StSetupPiece piece = { NULL, placed->owner, placed->edges, placed->other_edges };

      if (placed->kind != NULL)
        piece.kind = st_catalogue_find_terrain (setup->catalogue, placed->kind);
      if (piece.kind != NULL)
        st_setup_add_piece (setup, cell->at, &piece, placed->overrides);
    }

  if (unit_kind != NULL && cell->unit.side < ST_N_SIDES && setup->units->len < ST_MAX_UNITS)
    {
      StUnitKind own = st_placed_unit_get_kind (&cell->unit, unit_kind);
      int figures = cell->unit.figures == ST_KIND_FIGURES ? own.figures : cell->unit.figures;

      st_setup_add_unit (setup, cell->at, cell->unit.side, unit_kind, CLAMP (figures, 1, own.max_figures),
                         cell->unit.overrides);
    }
}

static void
set_sides (StSetup *setup, const StScenario *scenario)
{
  guint left = setup->deck->n_cards;

  setup->top = scenario->top;
  setup->first = scenario->first;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      guint kept_for_others = ST_N_SIDES - 1 - side;

      setup->cards[side] = CLAMP (scenario->forces[side].cards, 1, left - kept_for_others);
      setup->medals[side] = CLAMP (scenario->forces[side].medals, 1, ST_MAX_MEDALS);
      left -= setup->cards[side];
    }
}

StSetup *
st_scenario_compile (const StScenario *scenario, const StCatalogue *catalogue)
{
  const StFace *face = st_catalogue_find (catalogue, ST_SORT_FACE, scenario->face);
  StSetup *setup =
      st_setup_new (catalogue, &scenario->board, face, st_catalogue_at (catalogue, ST_SORT_DECK, 0));

  set_sides (setup, scenario);
  ST_FOR_EACH (const StCell, cell, scenario->cells)
    add_cell (setup, cell);
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    st_setup_add_objective (setup, &objective->terms, objective->hexes);
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    st_setup_add_exit (setup, way_out->side, way_out->medals, way_out->hexes);
  ST_FOR_EACH (const StRuleEntry, entry, scenario->rules)
    {
      const StRule *rule = st_rule_find (entry->name);

      if (rule != NULL)
        st_setup_add_rule (setup, rule, entry->params, NULL);
    }

  st_setup_finish (setup);
  return setup;
}

/* A unit keeps the looks that it was set up with, wherever it has gone. */
static StPlacedUnit
picture_unit (const StScenario *scenario, const StSetup *setup, const StUnit *unit)
{
  StPlacedUnit placed = st_placed_unit (unit->kind->info.id, unit->side);

  if (unit->id < setup->units->len)
    {
      StHexId start = g_array_index (setup->units, StSetupUnit, unit->id).hex;
      const StCell *cell = st_scenario_get_cell (scenario, setup->hexes[start].at);

      if (cell != NULL && cell->unit.kind == placed.kind && cell->unit.side == placed.side)
        placed = cell->unit;
    }
  placed.figures = MAX (unit->full_figures, unit->figures);
  placed.losses = placed.figures - unit->figures;
  return placed;
}

/* The rules leave out unknown markers, so theirs need not be in the slot that the author's is in. */
static StPiece *
find_piece (StCell *cell, guint slot, const char *kind)
{
  for (guint i = ST_LAYER_MARKER; slot >= ST_LAYER_MARKER && i < ST_N_SLOTS; i++)
    if (cell->pieces[i].kind == kind)
      return &cell->pieces[i];
  return &cell->pieces[slot];
}

static void
picture_slot (StScenario *picture, const StGame *game, StHexId hex, guint slot)
{
  const StSetup *setup = game->setup;
  StPieceId before = setup->hexes[hex].pieces[slot];
  StPieceId now = st_game_hex (game, hex)->pieces[slot];
  const StSetupPiece *piece = now != ST_NO_PIECE ? st_setup_piece (setup, now) : NULL;
  const StUnit *unit = st_game_unit_at (game, hex);
  StPiece *placed;

  if (now == before && (piece == NULL || !piece->kind->owned))
    return;

  placed = find_piece (st_scenario_edit_cell (picture, setup->hexes[hex].at), slot,
                       before != ST_NO_PIECE ? st_setup_piece (setup, before)->kind->info.id : NULL);
  if (now != before)
    *placed = st_piece (piece != NULL ? piece->kind->info.id : NULL);
  if (piece == NULL)
    return;

  /* Named, since the unit that gave the piece its owner may have left. */
  if (piece->kind->owned)
    placed->owner = piece->owner;
  if (now != before && unit != NULL && piece->kind->turning == ST_TURNS_ABOUT)
    placed->angle = st_scenario_facing (picture, unit->side);
}

StScenario *
st_scenario_picture_game (const StScenario *scenario, const StGame *game)
{
  const StSetup *setup = game->setup;
  StScenario *picture = st_scenario_copy_for_sharing (scenario);

  ST_FOR_EACH (StCell, cell, picture->cells)
    cell->unit.kind = NULL;

  for (guint hex = 0; hex < setup->n_hexes; hex++)
    {
      const StUnit *unit = st_game_unit_at (game, hex);

      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        picture_slot (picture, game, hex, slot);
      if (unit != NULL)
        st_scenario_edit_cell (picture, setup->hexes[hex].at)->unit = picture_unit (scenario, setup, unit);
    }

  st_scenario_drop_empty_cells (picture);
  return picture;
}
