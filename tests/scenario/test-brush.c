#include "st-sketch.h"

static StCanvas
canvas_for (StScenario *scenario)
{
  return (StCanvas){ scenario, st_test_catalogue (), ST_MIRROR_NONE };
}

static void
test_painting (void)
{
  static const struct
  {
    const char *name;
    StMirror mirror;
    const char *script, *expected;
  } cases[] = {
    { "layers stack", ST_MIRROR_NONE,
      "hill G5; bunker G5; wire G5; axis infantry G5; label Fort G5; medal both G5",
      "G5 hill bunker@0 wire@0 axis-infantry 'Fort' both-medal" },
    { "a unit replaces a unit", ST_MIRROR_NONE, "axis armor G5; allies infantry G5", "G5 allies-infantry" },
    { "a medal replaces a medal", ST_MIRROR_NONE, "medal axis G5; medal allies G5", "G5 allies-medal" },
    { "a quick drag leaves no gaps", ST_MIRROR_NONE, "woods E1-G5",
      "E1 woods; e2 woods; F3 woods; f4 woods; G5 woods" },
    { "sandbags face their unit's enemy", ST_MIRROR_NONE,
      "allies infantry G7; axis infantry G3; sandbags G7 G3",
      "G7 sandbags@180 allies-infantry; G3 sandbags@0 axis-infantry" },
    { "empty defences face the far side", ST_MIRROR_NONE, "bunker G7 G3", "G7 bunker@0; G3 bunker@180" },
    { "and turn when a unit comes", ST_MIRROR_NONE, "bunker G7; allies infantry G7",
      "G7 bunker@180 allies-infantry" },
    { "an exit keeps to the rim", ST_MIRROR_NONE, "exit allies E5-G9", "G9 allies-exit; F7" },
    { "a mirror keeps the side", ST_MIRROR_LEFT_RIGHT, "axis armor b8; river A5-C5-D7",
      "b8 axis-armor; k8 axis-armor; C5 river(ne w); K5 river(e nw)" },
    { "a half turn exchanges the sides", ST_MIRROR_HALF_TURN, "axis armor b8; sandbags b8; medal allies C9",
      "b8 sandbags@0 axis-armor; k2 sandbags@180 allies-armor; K1 axis-medal" },
    { "at the middle the stroke wins", ST_MIRROR_HALF_TURN, "axis armor G5", "G5 axis-armor" },
    { "a river meets its image", ST_MIRROR_HALF_TURN, "river A5-G5",
      "F5 river(e w); G5 river(e w); H5 river(e w)" },
    { "a name is not mirrored", ST_MIRROR_LEFT_RIGHT, "label Mill A5", "A5 'Mill'; M5" },
    { "erasing is mirrored", ST_MIRROR_LEFT_RIGHT, "woods A5 B5; erase M5", "A5; B5 woods; L5 woods; M5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();

      g_test_message ("%s", cases[i].name);
      st_sketch_draw (scenario, cases[i].mirror, cases[i].script);
      st_sketch_assert (scenario, cases[i].expected);
    }
}

static void
test_exits_join (void)
{
  g_autoptr (StScenario) scenario = st_sketch ("exit allies A9-C9 D9 K9; exit axis B9");

  g_assert_cmpuint (scenario->exits->len, ==, 3);
  st_sketch_assert_hexes (scenario, g_array_index (scenario->exits, StExit, 0).hexes, "A9 C9 D9");
  st_sketch_assert (scenario, "B9 axis-exit; K9 allies-exit");
}

static void
test_refusals (void)
{
  g_autoptr (StScenario) scenario = st_sketch ("axis infantry G5");
  const StCatalogue *catalogue = st_test_catalogue ();
  StBrush badge = st_brush_for_badge ("airborne"), woods = st_brush_for_piece ("woods");
  StBrush way_out = st_brush_for_exit (ST_SIDE_AXIS), volcano = st_brush_for_piece ("volcano");

  g_assert_null (st_brush_refusal (&badge, scenario, catalogue, st_test_hex ("G5")));
  g_assert_cmpstr (st_brush_refusal (&badge, scenario, catalogue, st_test_hex ("H5")), ==,
                   "A badge goes on a unit.");
  g_assert_cmpstr (st_brush_refusal (&woods, scenario, catalogue, st_hex (-1, 1)), ==,
                   "That hex is off the board.");
  g_assert_nonnull (st_brush_refusal (&volcano, scenario, catalogue, st_test_hex ("H5")));
  g_assert_nonnull (st_brush_refusal (&way_out, scenario, catalogue, st_test_hex ("B5")));
  g_assert_null (st_brush_refusal (&way_out, scenario, catalogue, st_test_hex ("a4")));
}

/* A file with more units could not be opened again. */
static void
test_unit_limit (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  g_autoptr (StScenario) fragment = st_sketch ("allies armor G5");
  g_autoptr (GArray) units = NULL;
  StCanvas canvas = canvas_for (scenario);
  StBrush infantry = st_brush_for_unit ("infantry", ST_SIDE_AXIS);

  scenario->board = st_board_sized (39, 29);
  st_canvas_fill (&canvas, &infantry, st_hex (0, 0));
  g_array_unref (st_selection_paste (scenario, fragment, st_hex (0, 28)));

  units = st_select_contents (scenario, ST_CONTENT_BIT (ST_CONTENT_UNIT));
  g_assert_cmpuint (units->len, ==, ST_MAX_UNITS);
  g_assert_nonnull (st_brush_refusal (&infantry, scenario, canvas.catalogue, st_hex (0, 28)));
  g_assert_null (st_brush_refusal (&infantry, scenario, canvas.catalogue, st_hex (0, 0)));
}

static void
test_picker (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("river A5-M5; bridge A5; exit axis A5; label Mill A5; medal both A5;"
                 "allies armor A5");
  const StBrush expected[] = {
    st_brush_for_unit ("armor", ST_SIDE_ALLIES),
    st_brush_for_medal (ST_BOTH_SIDES, FALSE),
    st_brush_for_label ("Mill"),
    st_brush_for_exit (ST_SIDE_AXIS),
    st_brush_for_piece ("bridge"),
    st_brush_for_piece ("river"),
  };
  StCanvas canvas = canvas_for (scenario);
  StHex hex = st_test_hex ("A5");
  StBrush brush;

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      StContents topmost = st_contents_topmost (st_scenario_contents_at (scenario, hex));

      g_assert_true (st_brush_pick (scenario, hex, ST_ALL_CONTENTS, &brush));
      g_assert_true (st_brush_equal (&brush, &expected[i]));
      g_assert_false (st_brush_equal (&brush, &expected[(i + 1) % G_N_ELEMENTS (expected)]));
      g_assert_cmpuint (ST_CONTENT_BIT (st_brush_get_content (&brush, canvas.catalogue)), ==, topmost);
      st_canvas_erase_hex (&canvas, hex, topmost);
    }
  g_assert_false (st_brush_pick (scenario, hex, ST_ALL_CONTENTS, &brush));
  g_assert_null (st_scenario_get_cell (scenario, hex));
}

static void
test_flood (void)
{
  static const struct
  {
    const char *name, *face, *script, *kind, *start;
    guint hexes;
  } cases[] = {
    { "the whole of an empty board", "countryside", "", "woods", "A1", 113 },
    { "one bank of a river", "countryside", "river A5-M5", "woods", "A1", 50 },
    { "only the hills that touch", "countryside", "hill A1 B1 a2 G5", "town", "A1", 3 },
    { "wire keeps to its own ground", "countryside", "hill A1 B1 a2; wire a2", "wire", "A1", 2 },
    { "the beach, and not the sea or the fields", "beach", "", "hedgehog", "A3", 38 },
    { "a road does not flood", "countryside", "", "road", "A1", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (cases[i].script);
      g_autoptr (GArray) before = NULL;
      g_autoptr (GArray) after = NULL;
      StBrush brush = st_brush_for_piece (cases[i].kind);
      StCanvas canvas = canvas_for (scenario);

      g_test_message ("%s", cases[i].name);
      scenario->face = g_intern_string (cases[i].face);
      before = st_select_like (scenario, &brush);
      st_canvas_fill (&canvas, &brush, st_test_hex (cases[i].start));
      after = st_select_like (scenario, &brush);
      g_assert_cmpuint (after->len - before->len, ==, cases[i].hexes);
    }
}

static void
test_moving (void)
{
  static const struct
  {
    const char *name, *script;
    StContent content;
    const char *from, *to, *expected;
  } cases[] = {
    { "a unit leaves its terrain", "woods C5; axis armor C5", ST_CONTENT_UNIT, "C5", "G5",
      "C5 woods; G5 axis-armor" },
    { "and replaces another", "axis armor C5; allies infantry G5", ST_CONTENT_UNIT, "C5", "G5",
      "C5; G5 axis-armor" },
    { "a label", "label Mill C5", ST_CONTENT_LABEL, "C5", "G5", "C5; G5 'Mill'" },
    { "a medal", "medal axis C5; medal allies G5", ST_CONTENT_MEDAL, "C5", "G5", "C5; G5 axis-medal" },
    { "an exit", "exit axis A1-B1", ST_CONTENT_EXIT, "A1", "C1", "A1; B1 axis-exit; C1 axis-exit" },
    { "a bridge spans its new river", "river A5-G5-I9; bridge C5", ST_CONTENT_STRUCTURE, "C5", "H7",
      "C5 river(e w); H7 river(ne sw) bridge@120" },
    { "a river tile joins where it lands", "river A5-F5", ST_CONTENT_TILE, "F5", "e6",
      "E5 river(ne w); e6 river(sw); F5" },
    { "sandbags face their new unit's enemy", "sandbags G7; allies infantry G9", ST_CONTENT_OBSTACLE, "G7",
      "G9", "G7; G9 sandbags@180 allies-infantry" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (cases[i].script);
      StCanvas canvas = canvas_for (scenario);
      StHex from = st_test_hex (cases[i].from), to = st_test_hex (cases[i].to);

      g_test_message ("%s", cases[i].name);
      g_assert_false (st_canvas_move (&canvas, cases[i].content, from, st_hex (-2, 0)));
      g_assert_true (st_canvas_move (&canvas, cases[i].content, from, to));
      g_assert_false (st_canvas_move (&canvas, cases[i].content, from, to));
      st_sketch_assert (scenario, cases[i].expected);
    }
}

static void
test_medal_moves_within_its_group (void)
{
  g_autoptr (StScenario) scenario = st_sketch ("medal axis C5");
  StCanvas canvas = canvas_for (scenario);

  st_hexes_add (g_array_index (scenario->objectives, StObjective, 0).hexes, st_test_hex ("D5"));
  g_assert_true (st_canvas_move (&canvas, ST_CONTENT_MEDAL, st_test_hex ("C5"), st_test_hex ("D5")));
  st_sketch_assert (scenario, "C5 axis-group; D5 axis-medal");
}

static void
test_bunker_goes_to_its_new_unit (void)
{
  g_autoptr (StScenario) scenario = st_sketch ("bunker G7; allies infantry G3");
  StCanvas canvas = canvas_for (scenario);
  StHex bunker = st_test_hex ("G7");

  st_scenario_edit_cell (scenario, bunker)->pieces[ST_LAYER_STRUCTURE].owner = ST_SIDE_AXIS;
  st_canvas_move (&canvas, ST_CONTENT_UNIT, st_test_hex ("G3"), bunker);
  g_assert_cmpint (st_scenario_get_piece (scenario, bunker, ST_LAYER_STRUCTURE)->owner, ==, ST_SIDE_ALLIES);
}

static void
test_names (void)
{
  const struct
  {
    StBrush brush;
    const char *name, *step;
  } cases[] = {
    { st_brush_for_piece ("sea-wall"), "Sea wall", "Place sea wall" },
    { st_brush_for_piece ("river"), "River", "Draw river" },
    { st_brush_for_unit ("armor", ST_SIDE_AXIS), "Axis armor", "Place Axis armor" },
    { st_brush_for_badge ("airborne"), "Airborne badge", "Change badge" },
    { st_brush_for_medal (ST_SIDE_BIT (ST_SIDE_ALLIES), TRUE), "Permanent medal for the Allies",
      "Place medal" },
    { st_brush_for_exit (ST_SIDE_AXIS), "Exit for the Axis", "Mark exit" },
    { st_brush_for_label ("Mill"), "Label", "Write label" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = st_brush_describe (&cases[i].brush, st_test_catalogue ());
      g_autofree char *step = st_brush_describe_step (&cases[i].brush, st_test_catalogue ());

      g_assert_cmpstr (name, ==, cases[i].name);
      g_assert_cmpstr (step, ==, cases[i].step);
    }
}

void
st_add_brush_tests (void)
{
  g_test_add_func ("/scenario/brush/painting", test_painting);
  g_test_add_func ("/scenario/brush/exits-join", test_exits_join);
  g_test_add_func ("/scenario/brush/refusals", test_refusals);
  g_test_add_func ("/scenario/brush/unit-limit", test_unit_limit);
  g_test_add_func ("/scenario/brush/picker", test_picker);
  g_test_add_func ("/scenario/brush/flood", test_flood);
  g_test_add_func ("/scenario/brush/moving", test_moving);
  g_test_add_func ("/scenario/brush/medal-moves-within-its-group", test_medal_moves_within_its_group);
  g_test_add_func ("/scenario/brush/bunker-goes-to-its-new-unit", test_bunker_goes_to_its_new_unit);
  g_test_add_func ("/scenario/brush/names", test_names);
}
