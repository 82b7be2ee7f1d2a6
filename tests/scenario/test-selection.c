#include "st-scenario-file.h"
#include "st-sketch.h"

#define UNITS ST_CONTENT_BIT (ST_CONTENT_UNIT)

static void
test_selecting (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("axis armor C7 G7; axis infantry E7; allies armor C3; woods C7 A1;"
                 "medal allies G5; medal axis H5; exit axis A1-B1");
  g_autoptr (GArray) rectangle =
      st_select_rectangle (&scenario->board, st_test_hex ("C3"), st_test_hex ("B5"));
  g_autoptr (GArray) units = st_select_contents (scenario, UNITS);
  const struct
  {
    StBrush brush;
    const char *hexes;
  } kinds[] = {
    { st_brush_for_unit ("armor", ST_SIDE_AXIS), "C7 G7" },
    { st_brush_for_piece ("woods"), "C7 A1" },
    { st_brush_for_medal (ST_SIDE_BIT (ST_SIDE_AXIS), FALSE), "H5" },
    { st_brush_for_exit (ST_SIDE_AXIS), "A1 B1" },
    { st_brush_for_label ("any"), "" },
  };

  st_sketch_assert_hexes (scenario, rectangle, "B5 C5 b4 B3 C3");
  st_sketch_assert_hexes (scenario, units, "C7 E7 G7 C3");
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GArray) hexes = st_select_like (scenario, &kinds[i].brush);

      st_sketch_assert_hexes (scenario, hexes, kinds[i].hexes);
    }
}

/* The fragment goes by way of a file, as it does through the clipboard. */
static StScenario *
copy_as_file (const StScenario *scenario, const char *names, StContents contents)
{
  g_autoptr (GArray) hexes = st_sketch_hexes (scenario, names);
  g_autoptr (StScenario) fragment = st_selection_copy (scenario, hexes, contents);
  g_autoptr (GBytes) bytes = st_scenario_write_native (fragment);
  g_autoptr (GError) error = NULL;
  StScenario *read = st_scenario_read (bytes, "clipboard", st_test_catalogue (), NULL, &error);

  g_assert_no_error (error);
  return read;
}

static void
test_paste_keeps_shape (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("woods C5; hill c6; town b4; axis armor D5; medal allies B5; woods A1");
  g_autoptr (StScenario) fragment = copy_as_file (scenario, "B5 C5 D5 c6 b4", ST_ALL_CONTENTS);
  g_autoptr (GArray) pasted = st_selection_paste (scenario, fragment, st_test_hex ("i4"));

  st_sketch_assert (scenario, "i4 woods; J5 hill; I3 town; j4 axis-armor; h4 allies-medal; C5 woods");
  st_sketch_assert_hexes (scenario, pasted, "J5 h4 i4 j4 I3");
}

static void
test_paste_at_rim (void)
{
  g_autoptr (StScenario) source = st_sketch ("woods F5 G5 H5; medal axis F5; medal allies H5; axis armor G5");
  g_autoptr (StScenario) fragment = copy_as_file (source, "F5 G5 H5", ST_ALL_CONTENTS & ~UNITS);
  g_autoptr (StScenario) scenario = st_sketch ("hill A1; allies infantry A1; medal both B1");
  g_autoptr (StScenario) expected = st_sketch ("woods A1 B1; allies infantry A1; medal allies B1");
  g_autoptr (GArray) pasted = st_selection_paste (scenario, fragment, st_test_hex ("A1"));

  st_sketch_assert_hexes (scenario, pasted, "A1 B1");
  st_sketch_assert_same (scenario, expected);
}

static void
test_cut_and_paste_back (void)
{
  g_autoptr (StScenario) before =
      st_sketch ("river A5-M5; bridge G5; label Mill G5; medal allies G5; axis armor H5");
  g_autoptr (StScenario) scenario = st_scenario_copy (before);
  g_autoptr (StScenario) fragment = copy_as_file (before, "F5 G5 H5", ST_ALL_CONTENTS);
  g_autoptr (GArray) hexes = st_sketch_hexes (scenario, "F5 G5 H5");
  g_autoptr (GArray) pasted = NULL;

  st_selection_delete (scenario, hexes, ST_ALL_CONTENTS);
  st_sketch_assert (scenario, "F5; G5; H5");
  pasted = st_selection_paste (scenario, fragment, st_hexes_middle (hexes));
  g_assert_cmpuint (pasted->len, ==, hexes->len);
  st_sketch_assert_same (scenario, before);
}

static void
test_move (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("woods C5; axis armor C5 D5; allies infantry E5; medal axis D5 E5");
  g_autoptr (GArray) hexes = st_sketch_hexes (scenario, "C5 D5");

  g_assert_false (
      st_selection_move (scenario, hexes, ST_ALL_CONTENTS, st_test_hex ("C5"), st_test_hex ("M5")));
  st_sketch_assert_hexes (scenario, hexes, "C5 D5");

  g_assert_true (
      st_selection_move (scenario, hexes, ST_ALL_CONTENTS, st_test_hex ("C5"), st_test_hex ("D5")));
  st_sketch_assert (scenario, "C5; D5 woods axis-armor; E5 axis-armor axis-medal");
  st_sketch_assert_hexes (scenario, hexes, "D5 E5");

  g_assert_true (st_selection_move (scenario, hexes, UNITS, st_test_hex ("D5"), st_test_hex ("d6")));
  st_sketch_assert (scenario, "D5 woods; E5 axis-medal; d6 axis-armor; e6 axis-armor");
}

static void
test_rotate_six_times (void)
{
  static const char *const steps[] = {
    "G5 river(nw sw) bridge@90", "G5 river(w se) bridge@30", "G5 river(e sw) bridge@150",
    "G5 river(ne se) bridge@90", "G5 river(e nw) bridge@30", "G5 river(ne w) bridge@150",
  };
  g_autoptr (StScenario) before =
      st_sketch ("river E5-G5-H7; bridge G5; sandbags f4; medal axis f4; label Mill g6");
  g_autoptr (StScenario) scenario = st_scenario_copy (before);
  g_autoptr (GArray) hexes = st_select_contents (scenario, ST_ALL_CONTENTS);

  for (int i = 0; i < ST_N_EDGES; i++)
    {
      g_assert_true (st_selection_rotate (scenario, st_test_catalogue (), hexes, ST_ALL_CONTENTS,
                                          st_test_hex ("G5"), -1));
      st_sketch_assert (scenario, steps[(4 - i + ST_N_EDGES) % ST_N_EDGES]);

      ST_FOR_EACH (const StCell, cell, scenario->cells)
        for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
          {
            StEdges theirs =
                st_scenario_get_piece (scenario, st_hex_neighbour (cell->at, edge), ST_LAYER_TILE)->edges;

            g_assert_cmpint (!(cell->pieces[ST_LAYER_TILE].edges & ST_EDGE_BIT (edge)), ==,
                             !(theirs & ST_EDGE_BIT (st_edge_opposite (edge))));
          }
    }
  st_sketch_assert_same (scenario, before);
}

static void
test_flip (void)
{
  static const struct
  {
    const char *name, *script;
    gboolean top_to_bottom;
    const char *expected;
  } cases[] = {
    { "left to right", "river E5-G5-H7; bridge G5", FALSE,
      "F5 river(e nw) bridge@30; E7 river(se); H5 river(w)" },
    { "top to bottom", "river E5-G5-H7; sandbags H7", TRUE, "G7 river(w se); H5 river(nw) sandbags@0" },
    { "left to right between hexes", "woods E5; hill e6", FALSE, "F5 woods; e6 hill" },
    { "top to bottom between rows", "woods E5; hill e6", TRUE, "e6 woods; F5 hill" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) before = st_sketch (cases[i].script);
      g_autoptr (StScenario) scenario = st_scenario_copy (before);
      g_autoptr (GArray) hexes = st_select_contents (scenario, ST_ALL_CONTENTS);

      g_test_message ("%s", cases[i].name);
      g_assert_true (
          st_selection_flip (scenario, st_test_catalogue (), hexes, ST_ALL_CONTENTS, cases[i].top_to_bottom));
      st_sketch_assert (scenario, cases[i].expected);
      g_assert_true (
          st_selection_flip (scenario, st_test_catalogue (), hexes, ST_ALL_CONTENTS, cases[i].top_to_bottom));
      st_sketch_assert_same (scenario, before);
    }
}

void
st_add_selection_tests (void)
{
  g_test_add_func ("/scenario/selection/selecting", test_selecting);
  g_test_add_func ("/scenario/selection/paste-keeps-shape", test_paste_keeps_shape);
  g_test_add_func ("/scenario/selection/paste-at-rim", test_paste_at_rim);
  g_test_add_func ("/scenario/selection/cut-and-paste-back", test_cut_and_paste_back);
  g_test_add_func ("/scenario/selection/move", test_move);
  g_test_add_func ("/scenario/selection/rotate-six-times", test_rotate_six_times);
  g_test_add_func ("/scenario/selection/flip", test_flip);
}
