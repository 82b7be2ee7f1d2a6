#include "st-compile.h"

#include "st-content.h"

static void
add_cell (StSetup *setup, const StCell *cell)
{
  const StUnitKind *unit_kind = st_catalogue_find_unit (setup->catalogue, cell->unit.kind);

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StPiece *placed = &cell->pieces[slot];
      StSetupPiece piece = { NULL, placed->owner, placed->edges, placed->other_edges, placed->angle };

      if (placed->kind != NULL)
        piece.kind = st_catalogue_find_terrain (setup->catalogue, placed->kind);
      if (piece.kind != NULL)
        st_setup_add_piece (setup, cell->at, &piece, placed->overrides);
    }

  if (unit_kind != NULL && cell->unit.side < ST_N_SIDES && setup->units->len < ST_MAX_UNITS)
    {
      StUnitKind own = st_placed_unit_get_kind (&cell->unit, unit_kind);
      int figures = cell->unit.figures == ST_KIND_FIGURES ? own.figures : cell->unit.figures;
      StSetupUnit *unit = st_setup_add_unit (setup, cell->at, cell->unit.side, unit_kind,
                                             CLAMP (figures, 1, own.max_figures), cell->unit.overrides);

      if (unit != NULL)
        {
          unit->badge = cell->unit.badge != NULL ? cell->unit.badge : unit->badge;
          unit->nation = cell->unit.army;
        }
    }
}

static void
set_sides (StSetup *setup, const StScenario *scenario)
{
  setup->top = scenario->top;
  setup->first = scenario->first;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      setup->cards[side] = CLAMP (scenario->forces[side].cards, 1, ST_MAX_CARDS);
      setup->medals[side] = CLAMP (scenario->forces[side].medals, 1, ST_MAX_MEDALS);
      setup->nations[side] = scenario->forces[side].nation;
    }
}

StSetup *
st_scenario_compile (const StScenario *scenario, const StCatalogue *catalogue)
{
  const StFace *face = st_catalogue_find (catalogue, ST_SORT_FACE, scenario->face);
  StSetup *setup =
      st_setup_new (catalogue, &scenario->board, face, st_catalogue_usual_deck (catalogue, &scenario->board));

  set_sides (setup, scenario);
  ST_FOR_EACH (const StCell, cell, scenario->cells)
    add_cell (setup, cell);
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    st_setup_add_objective (setup, &objective->terms, objective->hexes);
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    st_setup_add_exit (setup,
                       &(StExitTerms){ way_out->side, way_out->medals, way_out->by_figure, way_out->only },
                       way_out->hexes);
  ST_FOR_EACH (const StRuleEntry, entry, scenario->rules)
    {
      const StRule *rule = st_rule_find (entry->name);

      if (rule != NULL)
        st_setup_add_rule (setup, rule, entry->params, NULL);
    }

  st_setup_finish (setup);
  return setup;
}
