#include "st-sketch.h"
#include "st-transform.h"

#define FURNISHED                                                                                            \
  "river A5-C5-E9; bridge C5; axis infantry B7; sandbags B7; medal allies D3; exit axis A1-B1; label Mill "  \
  "b2;"                                                                                                      \
  "rule paradrop side allies aim C3+c4"

static void
apply (StScenario *scenario, StTransform transform)
{
  st_transform_apply (&transform, scenario, st_test_catalogue ());
}

static const char *
get_param (const StScenario *scenario, const char *name)
{
  return st_pairs_get (g_array_index (scenario->rules, StRuleEntry, 0).params, name);
}

static void
test_flips (void)
{
  static const struct
  {
    StTransformType type;
    const char *expected, *zone, *dismissed;
    StSide top;
    int lines[2];
  } cases[] = {
    { ST_TRANSFORM_FLIP_LEFT_RIGHT,
      "K5 river(e nw) bridge@30; L7 sandbags@0 axis-infantry; J3 allies-medal; M1 axis-exit; k2 'Mill'",
      "K3 j4",
      "bridge-dry@K5",
      ST_SIDE_AXIS,
      { 7, 19 } },
    { ST_TRANSFORM_FLIP_TOP_BOTTOM,
      "C5 river(w se) bridge@30; B3 sandbags@180 axis-infantry; D7 allies-medal; A9 axis-exit; b8 'Mill'",
      "C7 c6",
      "bridge-dry@C5",
      ST_SIDE_ALLIES,
      { 5, 17 } },
    { ST_TRANSFORM_TURN_ROUND,
      "K5 river(e sw) bridge@150; L3 sandbags@180 axis-infantry; J7 allies-medal; M9 axis-exit; k8 'Mill'",
      "K7 j6",
      "bridge-dry@K5",
      ST_SIDE_ALLIES,
      { 7, 19 } },
  };
  g_autoptr (StScenario) before = st_sketch (FURNISHED);

  before->board.flank_lines[0] = 5;
  g_ptr_array_add (before->dismissed, (gpointer) g_intern_string ("bridge-dry@C5"));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_scenario_copy (before);
      StTransform transform = { .type = cases[i].type };

      g_test_message ("%s", st_transform_name (&transform));
      g_assert_null (st_transform_describe_losses (&transform, scenario));
      apply (scenario, transform);

      st_sketch_assert (scenario, cases[i].expected);
      g_assert_cmpstr (get_param (scenario, "aim"), ==, cases[i].zone);
      g_assert_cmpstr (scenario->dismissed->pdata[0], ==, cases[i].dismissed);
      g_assert_cmpint (scenario->top, ==, cases[i].top);
      g_assert_cmpint (scenario->board.flank_lines[0], ==, cases[i].lines[0]);
      g_assert_cmpint (scenario->board.flank_lines[1], ==, cases[i].lines[1]);

      apply (scenario, transform);
      st_sketch_assert_same (scenario, before);
    }
}

static void
test_shift_keeps_neighbours (void)
{
  g_autoptr (StScenario) before =
      st_sketch ("town G5; woods H5; hill g6; hedgerow f6; wire F5; bunker f4; hedgehog g4");
  g_autoptr (StScenario) scenario = st_scenario_copy (before);

  apply (scenario, (StTransform){ ST_TRANSFORM_SHIFT, .down = 1 });
  st_sketch_assert (scenario, "g4 town");
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    g_assert_true (
        st_cell_equal (st_scenario_get_cell (scenario, st_hex_neighbour (st_test_hex ("g4"), edge)),
                       st_scenario_get_cell (before, st_hex_neighbour (st_test_hex ("G5"), edge))));

  apply (scenario, (StTransform){ ST_TRANSFORM_SHIFT, .down = -1 });
  st_sketch_assert_same (scenario, before);

  apply (scenario, (StTransform){ ST_TRANSFORM_SHIFT, .right = -2, .down = -2 });
  st_sketch_assert (scenario, "E7 town");
}

static void
test_shrinking_tells_first (void)
{
  g_autoptr (StScenario) scenario = st_sketch ("woods A9 M9 L9; axis armor M9; allies armor A1; label Far M7;"
                                               "medal axis M5 A5; exit axis K9-L9; rule paradrop aim A7+L7");
  StTransform shrink = { ST_TRANSFORM_RESIZE, .board = st_board_sized (11, 7) };
  StObjective *group = &g_array_index (scenario->objectives, StObjective, 1);
  g_autoptr (GArray) hexes = NULL;
  g_autofree char *losses = NULL;

  st_hexes_add (group->hexes, st_test_hex ("B1"));
  group->terms.needed = 2;

  hexes = st_transform_list_losses (&shrink, scenario);
  losses = st_transform_describe_losses (&shrink, scenario);
  st_sketch_assert_hexes (scenario, hexes, "L9 M9 L7 M7 M5 A1 B1");
  g_assert_cmpstr (
      losses, ==,
      "2 units, 2 pieces of terrain, 1 objective, 1 label and 3 hexes of objectives, exits or rules "
      "would fall off the board.");

  apply (scenario, shrink);
  st_sketch_assert (scenario, "A7 woods; A3 axis-medal; K7 axis-exit");
  g_assert_cmpuint (scenario->cells->len, ==, 1);
  g_assert_cmpuint (scenario->objectives->len, ==, 1);
  g_assert_cmpuint (g_array_index (scenario->objectives, StObjective, 0).terms.needed, ==, 1);
  g_assert_cmpstr (get_param (scenario, "aim"), ==, "A5");
}

static void
test_growing (void)
{
  static const struct
  {
    StBoardPreset preset;
    StAnchor anchor;
    const char *expected, *zone;
  } cases[] = {
    { ST_BOARD_BREAKTHROUGH, ST_ANCHOR_START, "D11 allies-medal", "C11 c12" },
    { ST_BOARD_BREAKTHROUGH, ST_ANCHOR_MIDDLE, "D7 allies-medal", "C7 c8" },
    { ST_BOARD_BREAKTHROUGH, ST_ANCHOR_END, "D3 allies-medal", "C3 c4" },
    { ST_BOARD_OVERLORD, ST_ANCHOR_MIDDLE, "J3 allies-medal", "I3 i4" },
    { ST_BOARD_OVERLORD, ST_ANCHOR_END, "Q3 allies-medal", "P3 p4" },
  };
  g_autoptr (StScenario) before = st_sketch (FURNISHED);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_scenario_copy (before);
      StTransform resize = { ST_TRANSFORM_RESIZE, .board = st_board_preset (cases[i].preset),
                             .across = cases[i].anchor, .along = cases[i].anchor };

      apply (scenario, resize);
      g_assert_true (st_board_equal (&scenario->board, &resize.board));
      st_sketch_assert (scenario, cases[i].expected);
      g_assert_cmpstr (get_param (scenario, "aim"), ==, cases[i].zone);

      resize.board = before->board;
      apply (scenario, resize);
      st_sketch_assert_same (scenario, before);
    }
}

static void
test_exchange_sides (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch (FURNISHED "; bunker G9; medal both G5; cards axis 2; medals allies 6");
  StHex bunker = st_test_hex ("G9");

  scenario->forces[ST_SIDE_AXIS].nation = g_intern_string ("japan");
  st_scenario_edit_cell (scenario, bunker)->pieces[ST_LAYER_STRUCTURE].owner = ST_SIDE_AXIS;
  apply (scenario, (StTransform){ .type = ST_TRANSFORM_EXCHANGE_SIDES });

  st_sketch_assert (scenario, "B7 sandbags@0 allies-infantry; D3 axis-medal; G5 both-medal; A1 allies-exit");
  g_assert_cmpint (st_scenario_get_piece (scenario, bunker, ST_LAYER_STRUCTURE)->owner, ==, ST_SIDE_ALLIES);
  g_assert_cmpstr (get_param (scenario, "side"), ==, "axis");
  g_assert_cmpint (scenario->top, ==, ST_SIDE_ALLIES);
  g_assert_cmpint (scenario->first, ==, ST_SIDE_AXIS);
  g_assert_cmpuint (scenario->forces[ST_SIDE_ALLIES].cards, ==, 2);
  g_assert_cmpuint (scenario->forces[ST_SIDE_AXIS].medals, ==, 6);
  g_assert_cmpstr (scenario->forces[ST_SIDE_AXIS].nation, ==, "japan");
}

static void
test_strays_are_kept (void)
{
  g_autoptr (StScenario) before = st_sketch ("tile woods P5; tile hill 3,0");
  g_autoptr (StScenario) scenario = st_scenario_copy (before);
  StTransform turn = { .type = ST_TRANSFORM_TURN_ROUND };

  g_assert_null (st_transform_describe_losses (&turn, scenario));
  apply (scenario, turn);
  apply (scenario, turn);
  st_sketch_assert_same (scenario, before);
}

void
st_add_transform_tests (void)
{
  g_test_add_func ("/scenario/transform/flips", test_flips);
  g_test_add_func ("/scenario/transform/shift-keeps-neighbours", test_shift_keeps_neighbours);
  g_test_add_func ("/scenario/transform/shrinking-tells-first", test_shrinking_tells_first);
  g_test_add_func ("/scenario/transform/growing", test_growing);
  g_test_add_func ("/scenario/transform/exchange-sides", test_exchange_sides);
  g_test_add_func ("/scenario/transform/strays-are-kept", test_strays_are_kept);
}
