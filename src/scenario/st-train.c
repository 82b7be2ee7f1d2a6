#include "st-train.h"

#include "st-compile.h"
#include "st-movement.h"
#include "st-track.h"

gboolean
st_unit_is_train (const StPlacedUnit *unit, const StCatalogue *catalogue)
{
  const StUnitKind *kind = st_catalogue_find_unit (catalogue, unit->kind);

  return kind != NULL && (kind->traits & ST_TRAIT_TRAIN) != 0;
}

static gboolean
has_train (const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  const StCell *cell = st_scenario_get_cell (scenario, hex);

  return cell != NULL && st_unit_is_train (&cell->unit, catalogue);
}

/* The scenario as the rules see it, made only if there is a train to ask about. */
typedef struct
{
  StSetup *setup;
  StGame *game;
  const StUnit *train; /* or NULL */
} Scene;

static Scene
scene_of_train (const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  Scene scene = { 0 };

  if (has_train (scenario, catalogue, hex))
    {
      scene.setup = st_scenario_compile (scenario, catalogue);
      scene.game = st_game_new (scene.setup);
      scene.train = st_game_unit_at (scene.game, st_board_hex_id (&scenario->board, hex));
    }
  return scene;
}

static void
scene_clear (Scene *scene)
{
  g_clear_pointer (&scene->game, st_game_free);
  g_clear_pointer (&scene->setup, st_setup_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, scene_clear)

gboolean
st_train_find_wagon (const StScenario *scenario, const StCatalogue *catalogue, StHex hex, StHex *out_wagon)
{
  g_auto (Scene) scene = scene_of_train (scenario, catalogue, hex);

  if (scene.train == NULL || (scene.train->tokens & ST_TOKEN_WAGON) == 0 || scene.train->rear == ST_NO_HEX)
    return FALSE;
  *out_wagon = scene.setup->hexes[scene.train->rear].at;
  return TRUE;
}

/* A rail bridge has no edges of its own, and goes by its neighbour's. */
static gboolean
rail_may_cross (const StScenario *scenario, const StCatalogue *catalogue, StHex hex, StEdge edge)
{
  StEdges edges;

  return !st_track_get_edges (scenario, catalogue, hex, ST_TRACK_RAIL, &edges)
         || (edges & ST_EDGE_BIT (edge)) != 0;
}

GArray *
st_train_list_wagon_places (const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  static const StEdge from_top[ST_N_EDGES] = { ST_EDGE_NW, ST_EDGE_NE, ST_EDGE_W,
                                               ST_EDGE_E,  ST_EDGE_SW, ST_EDGE_SE };
  g_auto (Scene) scene = scene_of_train (scenario, catalogue, hex);
  const StUnit *train = scene.train;
  GArray *places = st_hexes_new ();

  for (guint i = 0; train != NULL && i < ST_N_EDGES; i++)
    {
      StEdge edge = from_top[train->side == scenario->top ? i : ST_N_EDGES - 1 - i];
      StHex place = st_hex_neighbour (hex, edge);
      StHexId id = st_board_hex_id (&scenario->board, place);
      const StUnit *occupant = st_game_unit_at (scene.game, id);

      if (id != ST_NO_HEX && (occupant == NULL || occupant == train) && st_can_enter (scene.game, train, id)
          && rail_may_cross (scenario, catalogue, hex, edge)
          && rail_may_cross (scenario, catalogue, place, st_edge_opposite (edge)))
        st_hexes_add (places, place);
    }
  return places;
}

void
st_train_set_wagon (const StCanvas *canvas, StHex hex, const StHex *place)
{
  StScenario *scenario = canvas->scenario;
  const StTerrainKind *kind = st_catalogue_find_token (canvas->catalogue, ST_TOKEN_WAGON);
  StPiece wagon = st_piece (kind->info.id);
  StHex old_place;

  if (!has_train (scenario, canvas->catalogue, hex))
    return;
  if (st_train_find_wagon (scenario, canvas->catalogue, hex, &old_place))
    wagon = st_cell_take_marker (st_scenario_edit_cell (scenario, old_place), kind->info.id);
  wagon.owner = st_scenario_get_cell (scenario, hex)->unit.side;
  if (place != NULL)
    st_cell_lay_piece (st_scenario_edit_cell (scenario, *place), ST_LAYER_MARKER, &wagon);
}

void
st_canvas_replace_unit (const StCanvas *canvas, StHex hex, const StPlacedUnit *unit)
{
  StScenario *scenario = canvas->scenario;
  gboolean was_train = has_train (scenario, canvas->catalogue, hex);
  gboolean is_train = st_unit_is_train (unit, canvas->catalogue);
  g_autoptr (GArray) places = NULL;
  StHex wagon;

  if (was_train && !is_train)
    st_train_set_wagon (canvas, hex, NULL);
  st_scenario_edit_cell (scenario, hex)->unit = *unit;

  if (st_train_find_wagon (scenario, canvas->catalogue, hex, &wagon))
    st_train_set_wagon (canvas, hex, &wagon);
  else if (is_train && !was_train)
    {
      places = st_train_list_wagon_places (scenario, canvas->catalogue, hex);
      st_train_set_wagon (canvas, hex, places->len > 0 ? &g_array_index (places, StHex, 0) : NULL);
    }
}
