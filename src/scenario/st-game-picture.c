/* A position of a game as a scenario, so that it can be drawn like any other. */
#include "st-compile.h"
#include "st-content.h"
#include "st-track-shape.h"

/* A unit keeps the looks that it was set up with, wherever it has gone and whatever kind a rule made it. */
static StPlacedUnit
picture_unit (const StScenario *scenario, const StSetup *setup, const StUnit *unit)
{
  StPlacedUnit placed = st_placed_unit (unit->kind->info.id, unit->side);

  if (unit->id < setup->units->len)
    {
      StHexId start = g_array_index (setup->units, StSetupUnit, unit->id).hex;
      const StCell *cell = st_scenario_get_cell (scenario, setup->hexes[start].at);

      if (cell != NULL && cell->unit.kind != NULL && cell->unit.side == placed.side)
        placed = cell->unit;
    }
  placed.kind = unit->kind->info.id;
  placed.figures = MAX (unit->full_figures, unit->figures);
  placed.losses = placed.figures - unit->figures;
  return placed;
}

/* Returns a piece of @kind as the author laid it on @before, which may be NULL, or else a plain one. */
static StPiece
as_laid (const StCell *before, const StTerrainKind *kind)
{
  for (guint slot = 0; before != NULL && slot < ST_N_SLOTS; slot++)
    if (before->pieces[slot].kind == kind->info.id)
      return before->pieces[slot];
  return st_piece (kind->info.id);
}

/* A new deck lies as the one that it replaces did, or else square across the river. */
static guint16
find_angle (const StScenario *picture, const StCell *before, const StTerrainKind *kind, const StUnit *unit)
{
  if (kind->turning == ST_TURNS_ABOUT && unit != NULL)
    return st_scenario_facing (picture, unit->side);
  if (kind->turning != ST_TURNS_FREELY || before == NULL)
    return 0;
  if (before->pieces[kind->layer].kind != NULL)
    return before->pieces[kind->layer].angle;
  return st_span_angle (kind->track, before->pieces[ST_LAYER_TILE].edges, 0);
}

static StPiece
picture_piece (const StScenario *picture, const StCell *before, const StGame *game, StHexId hex, guint slot)
{
  const StGameHex *place = st_game_hex (game, hex);
  const StSetupPiece *piece = st_setup_piece (game->setup, place->pieces[slot]);
  StPiece placed = piece->kind != NULL ? as_laid (before, piece->kind) : st_piece (NULL);

  if (piece->kind == NULL)
    return placed;
  if (place->pieces[slot] != game->setup->hexes[hex].pieces[slot])
    placed.angle = find_angle (picture, before, piece->kind, st_game_unit_at (game, hex));

  /* Named, since the unit that gave the piece its owner may have left. */
  if (piece->kind->owned)
    placed.owner = piece->owner;
  if ((piece->kind->passage.tags & ST_TAG_MINE) != 0 && place->strength > 0)
    placed.overrides =
        st_pairs_with (placed.overrides, "strength", (char[]){ (char) ('0' + place->strength), '\0' });
  return placed;
}

/* The rules leave out unknown pieces, which stay as they are unless they are markers. */
static void
picture_pieces (StScenario *picture, const StCell *before, const StGame *game, StHexId hex)
{
  const StSetupHex *start = &game->setup->hexes[hex];

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      StPieceId now = st_game_hex (game, hex)->pieces[slot];
      gboolean laid = before != NULL && before->pieces[slot].kind != NULL;
      gboolean ground_or_unknown =
          slot < ST_LAYER_MARKER && now == start->pieces[slot] && (now == ST_NO_PIECE || !laid);

      if (!ground_or_unknown && (laid || now != ST_NO_PIECE))
        st_scenario_edit_cell (picture, start->at)->pieces[slot] =
            picture_piece (picture, before, game, hex, slot);
    }
}

static void
picture_tokens (StScenario *picture, const StScenario *scenario, const StSetup *setup, const StUnit *unit)
{
  const StSetupUnit *start =
      unit->id < setup->units->len ? &g_array_index (setup->units, StSetupUnit, unit->id) : NULL;
  const StCell *before = start != NULL ? st_scenario_get_cell (scenario, setup->hexes[start->hex].at) : NULL;

  for (guint left = unit->tokens; left != 0; left &= left - 1)
    {
      StToken token = (StToken) (left & -left);
      StPiece marker = as_laid (before, st_catalogue_find_token (setup->catalogue, token));
      StHexId hex = token == ST_TOKEN_WAGON ? unit->rear : unit->hex;

      marker.owner = token == ST_TOKEN_WAGON ? unit->side : marker.owner;
      st_cell_lay_piece (st_scenario_edit_cell (picture, setup->hexes[hex].at), ST_LAYER_MARKER, &marker);
    }
}

StScenario *
st_scenario_picture_game (const StScenario *scenario, const StGame *game)
{
  const StSetup *setup = game->setup;
  StScenario *picture = st_scenario_copy_for_sharing (scenario);

  ST_FOR_EACH (StCell, cell, picture->cells)
    cell->unit.kind = NULL;
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    picture_pieces (picture, st_scenario_get_cell (scenario, setup->hexes[hex].at), game, hex);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    ST_FOR_EACH_UNIT (game, side, unit)
      {
        st_scenario_edit_cell (picture, setup->hexes[unit->hex].at)->unit =
            picture_unit (scenario, setup, unit);
        picture_tokens (picture, scenario, setup, unit);
      }

  st_scenario_drop_empty_cells (picture);
  if (picture->as_set_up == NULL)
    picture->as_set_up = st_scenario_ref (scenario);
  return picture;
}
