/* Trains, and the options of one piece or unit. */
#include "st-option.h"
#include "st-sketch.h"
#include "st-train.h"

#define RAILS "railroad E9-I1;"

static void
assert_wagon (const StScenario *scenario, const char *train, const char *expected)
{
  StHex wagon;
  gboolean found = st_train_find_wagon (scenario, st_test_catalogue (), st_test_hex (train), &wagon);
  guint n_markers = 0;

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    n_markers += cell->pieces[ST_LAYER_MARKER].kind != NULL;
  g_assert_cmpuint (n_markers, ==, expected != NULL);
  g_assert_cmpint (found, ==, expected != NULL);
  if (!found)
    return;
  g_assert_true (st_hex_equal (wagon, st_test_hex (expected)));
  g_assert_cmpint (st_scenario_get_piece (scenario, wagon, ST_LAYER_MARKER)->owner, ==,
                   st_scenario_get_cell (scenario, st_test_hex (train))->unit.side);
}

static void
test_wagons (void)
{
  static const struct
  {
    const char *name, *script, *wagon;
  } cases[] = {
    { "the wagon is toward the top for the Axis", RAILS "axis supply-train G5", "f6" },
    { "and toward the bottom for the Allies", RAILS "allies supply-train G5", "g4" },
    { "a drag says where", RAILS "axis supply-train G5-H3", "g4" },
    { "a unit is in the way", RAILS "axis infantry f6; axis supply-train G5", "g4" },
    { "a rail alongside is not joined", "railroad A5-M5; railroad a6-l6; axis supply-train G5", "F5" },
    { "another train keeps the wagon", RAILS "axis supply-train G5; allies armored-train G5", "f6" },
    { "another unit does not", RAILS "axis supply-train G5; axis armor G5", NULL },
    { "nor does the eraser", RAILS "axis supply-train G5; erase G5", NULL },
    { "no train is laid off the rails", "axis supply-train G5", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (cases[i].script);

      g_test_message ("%s", cases[i].name);
      assert_wagon (scenario, "G5", cases[i].wagon);
    }
}

static void
test_moving_a_train (void)
{
  g_autoptr (StScenario) scenario = st_sketch (RAILS "axis supply-train G5");
  StCanvas canvas = { scenario, st_test_catalogue (), ST_MIRROR_NONE };

  st_canvas_move (&canvas, ST_CONTENT_UNIT, st_test_hex ("G5"), st_test_hex ("f6"));
  assert_wagon (scenario, "f6", "F7");
  st_train_set_wagon (&canvas, st_test_hex ("f6"), NULL);
  st_canvas_move (&canvas, ST_CONTENT_UNIT, st_test_hex ("f6"), st_test_hex ("G5"));
  assert_wagon (scenario, "G5", NULL);
}

static void
test_picked_exit (void)
{
  g_autoptr (StScenario) scenario = st_sketch ("exit axis A1");
  StCanvas canvas = { scenario, st_test_catalogue (), ST_MIRROR_NONE };
  StBrush brush;

  g_array_index (scenario->exits, StExit, 0).only = g_intern_string ("armor");
  g_array_index (scenario->exits, StExit, 0).by_figure = TRUE;
  g_assert_true (st_brush_pick (scenario, st_test_hex ("A1"), ST_ALL_CONTENTS, &brush));
  st_canvas_paint_hex (&canvas, &brush, st_test_hex ("B1"));
  st_sketch_draw (scenario, ST_MIRROR_NONE, "exit axis C1");
  g_assert_cmpuint (scenario->exits->len, ==, 2);
  st_sketch_assert_hexes (scenario, g_array_index (scenario->exits, StExit, 0).hexes, "A1 B1");
}

static void
test_broken_bridge_turns (void)
{
  g_autoptr (StScenario) scenario = st_sketch ("river E9-I1; bridge G5; broken-bridge f6");
  guint angle = st_scenario_get_piece (scenario, st_test_hex ("G5"), ST_LAYER_STRUCTURE)->angle;

  g_assert_cmpuint (angle, !=, 0);
  g_assert_cmpuint (st_scenario_get_piece (scenario, st_test_hex ("f6"), ST_LAYER_STRUCTURE)->angle, ==,
                    angle);
}

static void
test_piece_options (void)
{
  static const struct
  {
    StPieceOption option;
    const char *suited, *unsuited;
  } cases[] = {
    { ST_OPTION_IMPASSABLE, "woods", "impassable-hill" }, { ST_OPTION_NO_FIRE_OVER, "hill", "road" },
    { ST_OPTION_RECOVERY, "oasis", "hospital" },          { ST_OPTION_HEADQUARTERS, "town", "headquarters" },
    { ST_OPTION_DEMOLITION, "rail-bridge", "ford" },      { ST_OPTION_DECOY_MEDAL, "minefield", "bridge" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();
      StLayer layer = st_catalogue_find_terrain (st_test_catalogue (), cases[i].suited)->layer;
      StPiece plain = st_piece (cases[i].suited);
      StPiece other = st_piece (cases[i].unsuited);
      StPiece *piece =
          st_cell_lay_piece (st_scenario_edit_cell (scenario, st_test_hex ("G5")), layer, &plain);

      g_test_message ("%s", st_piece_option_words (cases[i].option)->title);
      g_assert_cmpint (st_piece_get_option (&other, st_test_catalogue (), cases[i].option), ==,
                       ST_OPTION_NOT_OFFERED);
      g_assert_cmpint (st_piece_get_option (piece, st_test_catalogue (), cases[i].option), ==, ST_OPTION_OFF);
      st_scenario_set_piece_option (scenario, st_test_hex ("G5"), layer, cases[i].option, TRUE);
      g_assert_cmpint (st_piece_get_option (piece, st_test_catalogue (), cases[i].option), ==, ST_OPTION_ON);
      st_scenario_set_piece_option (scenario, st_test_hex ("G5"), layer, cases[i].option, FALSE);
      g_assert_true (st_piece_equal (piece, &plain));
    }
}

static void
test_unit_options (void)
{
  const StUnitKind *kind = st_catalogue_find_unit (st_test_catalogue (), "engineers");
  StPlacedUnit unit = st_placed_unit ("engineers", ST_SIDE_AXIS);
  StPlacedUnit ship = st_placed_unit ("destroyer", ST_SIDE_AXIS);

  for (StUnitOption option = 0; option < ST_N_UNIT_OPTIONS; option++)
    st_unit_set_option (&unit, option, TRUE);
  g_assert_cmpuint (st_placed_unit_get_kind (&unit, kind).steady, ==, 1);
  g_assert_cmpuint (st_placed_unit_get_kind (&unit, kind).traits, ==,
                    kind->traits | ST_TRAIT_NO_EXIT | ST_TRAIT_FIGHTS_AFLOAT);
  for (StUnitOption option = 0; option < ST_N_UNIT_OPTIONS; option++)
    st_unit_set_option (&unit, option, FALSE);
  g_assert_null (unit.overrides);

  /* As someone might write it by hand. */
  unit.overrides = st_pairs_with (NULL, "traits", "sapper no-exit");
  g_assert_cmpint (st_unit_get_option (&unit, st_test_catalogue (), ST_OPTION_NO_EXIT), ==, ST_OPTION_ON);
  st_unit_set_option (&unit, ST_OPTION_NO_EXIT, FALSE);
  g_assert_cmpuint (st_placed_unit_get_kind (&unit, kind).traits, ==, ST_TRAIT_SAPPER);

  g_assert_cmpint (st_unit_get_option (&ship, st_test_catalogue (), ST_OPTION_STEADY), ==,
                   ST_OPTION_NOT_OFFERED);
}

void
st_add_option_tests (void)
{
  g_test_add_func ("/scenario/trains/wagons", test_wagons);
  g_test_add_func ("/scenario/trains/moving", test_moving_a_train);
  g_test_add_func ("/scenario/brush/picked-exit", test_picked_exit);
  g_test_add_func ("/scenario/brush/broken-bridge-turns", test_broken_bridge_turns);
  g_test_add_func ("/scenario/options/pieces", test_piece_options);
  g_test_add_func ("/scenario/options/units", test_unit_options);
}
