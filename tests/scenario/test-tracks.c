#include "st-sketch.h"
#include "st-track-shape.h"

typedef struct
{
  const char *name, *script, *expected;
} Drawing;

static void
check_drawings (const Drawing *cases, gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (cases[i].script);

      g_test_message ("%s", cases[i].name);
      st_sketch_assert (scenario, cases[i].expected);
    }
}

static void
test_strokes (void)
{
  static const Drawing cases[] = {
    { "a river runs off both rims", "river A5-M5", "A5 river(e w); G5 river(e w); M5 river(e w)" },
    { "a river that ends inland has a headwater", "river E5-G5", "E5 river(e); F5 river(e w); G5 river(w)" },
    { "a road that ends inland runs on", "road E5-G5", "E5 road(e w); G5 road(e w)" },
    { "a turn is a bend", "river E5-G5-H7", "G5 river(ne w); g6 river(ne sw)" },
    { "a sharp corner is cut", "river E5-G5-f6", "F5 river(ne w); G5; f6 river(sw)" },
    { "going back takes the stroke back", "river C5-H5-E5", "E5 river(w); F5; H5" },
    { "a ring closes", "river F5-f6-g6-H5-g4-f4-F5", "F5 river(ne se); g6 river(w se); G5" },
    { "a stroke from a river is a fork", "river A5-M5 G5-H7", "G5 river(e ne w); g6 river(ne sw)" },
    { "a stroke into a river is a fork", "river A5-M5 H7-G5", "G5 river(e ne w)" },
    { "a stroke that stops short does not join", "river A5-M5 I9-g6", "G5 river(e w); g6 river(ne)" },
    { "roads cross", "road A5-M5 E1-I9", "G5 road(e ne w sw); E1 road(ne sw); I9 road(ne sw)" },
    { "a road is carried on round a bend", "road C5-G5 G5-H7", "G5 road(ne w)" },
    { "a stroke beside a loose end joins it", "road C5-F5 G5-H7", "F5 road(e w); G5 road(ne w)" },
    { "a river bends to leave by a short row", "river C7-a4", "a4 river(ne w)" },
    { "a river along the rim stays on the board", "river C1-F1", "C1 river(e); F1 river(w)" },
    { "a drag off the board chooses the edge", "river C1-F1-11,9", "F1 river(w se)" },
    { "drawing over a river changes nothing", "river A5-M5 C5-H5", "C5 river(e w); H5 river(e w)" },
    { "a road from town to town leaves them", "town C5 G5; road C5-G5",
      "C5 town; D5 road(e w); F5 road(e w); G5 town" },
    { "but a click replaces one", "town C5; road C5", "C5 road(e w)" },
    { "a fork keeps the end that runs into a town", "road C5-H5; town H5; road G5-H7", "G5 road(e ne w)" },
  };

  check_drawings (cases, G_N_ELEMENTS (cases));
}

static void
test_clicks (void)
{
  static const Drawing cases[] = {
    { "a lone tile is straight", "river G5", "G5 river(e w)" },
    { "clicks make a line", "road F5 G5 g6 H7",
      "F5 road(e w); G5 road(ne w); g6 road(ne sw); H7 road(ne sw)" },
    { "a click closes a gap", "river A5-F5 H5-M5 G5", "F5 river(e w); G5 river(e w); H5 river(e w)" },
    { "a click joins three ends", "road C5-F5 I9-g6 I1-g4 G5", "G5 road(ne w se)" },
    { "a click beside a whole river leaves it be", "river A5-M5 g6",
      "G5 river(e w); H5 river(e w); g6 river(e w)" },
    { "a second click changes nothing", "river E5-G5-H7 G5", "G5 river(ne w)" },
  };

  check_drawings (cases, G_N_ELEMENTS (cases));
}

static void
test_crossings (void)
{
  static const Drawing cases[] = {
    { "a road bridges a river", "river A5-M5; road E1-I9",
      "G5 river(e w) bridge@30; f4 road(ne sw); g6 road(ne sw)" },
    { "a river passes under a road", "road E1-I9; river A5-M5", "G5 river(e w) bridge@30; f4 road(ne sw)" },
    { "rails get their own bridge", "river A5-M5; railroad I1-E9", "G5 river(e w) rail-bridge@150" },
    { "a road crosses rails", "railroad A5-M5; road E1-I9", "G5 level-crossing(ne sw)(e w)" },
    { "rails cross a road", "road E1-I9; railroad A5-M5", "G5 level-crossing(ne sw)(e w)" },
    { "a road climbs a hill", "hill G5; road A5-M5", "G5 hill-road(e w); F5 road(e w)" },
    { "a road over a hill road leaves it one", "hill G5; road A5-M5 C5-J5", "G5 hill-road(e w)" },
    { "a road fells woods", "woods G5; road A5-M5", "G5 road(e w)" },
    { "a lone level crossing crosses", "level-crossing G5", "G5 level-crossing(e w)(nw se)" },
    { "a level crossing laid on rails keeps them", "railroad A5-M5; level-crossing G5",
      "G5 level-crossing(ne sw)(e w)" },
  };

  check_drawings (cases, G_N_ELEMENTS (cases));
}

static void
test_bridges (void)
{
  static const Drawing cases[] = {
    { "square across a river from west to east", "river A5-M5; bridge G5", "G5 river(e w) bridge@0" },
    { "from south-west to north-east", "river E1-I9; bridge G5", "G5 river(ne sw) bridge@120" },
    { "from south-east to north-west", "river I1-E9; bridge G5", "G5 river(nw se) bridge@60" },
    { "across a bend", "river I9-G5-I1; bridge G5", "G5 river(ne se) bridge@90" },
    { "it turns when the river comes later", "bridge G5; river E1-I9", "G5 river(ne sw) bridge@120" },
    { "it meets the roads at its ends", "river A5-M5; road I1-g4 E9-f6; bridge G5",
      "G5 river(e w) bridge@150" },
    { "a road turns to meet it", "river A5-M5; bridge G5; road C3-F3-f4",
      "f4 road(ne sw); G5 river(e w) bridge@30" },
    { "rails never run to a corner", "river A5-M5; rail-bridge G5", "G5 river(e w) rail-bridge@30" },
    { "bridges side by side both span", "river A5-M5; bridge G5 H5",
      "G5 river(e w) bridge@0; H5 river(e w) bridge@0" },
  };

  check_drawings (cases, G_N_ELEMENTS (cases));
}

static void
test_mending (void)
{
  static const Drawing cases[] = {
    { "a fork becomes straight", "river A5-M5 G5-H7; erase g6", "G5 river(e w)" },
    { "a cut river has two ends", "river A5-M5; erase G5", "F5 river(w); H5 river(e)" },
    { "a cut road keeps its line", "road A5-M5; erase G5", "F5 road(e w); H5 road(e w)" },
    { "a crossing becomes a fork", "road A5-M5 E1-I9; erase g6", "G5 road(e w sw)" },
    { "painting over a branch mends it too", "river A5-M5 G5-H7; woods g6", "G5 river(e w); g6 woods" },
    { "a click puts back what was erased", "river E5-G5-H7; erase G5; river G5",
      "F5 river(e w); G5 river(ne w)" },
  };

  check_drawings (cases, G_N_ELEMENTS (cases));
}

static void
test_other_tracks (void)
{
  static const Drawing cases[] = {
    { "a wadi bends, and is open at both ends", "wadi E5-G5-H7",
      "E5 wadi(e w); G5 wadi(ne w); H7 wadi(ne sw)" },
    { "a ravine does not join a wadi", "wadi C5-F5; ravine G5-H7", "F5 wadi(e w); G5 ravine(ne sw)" },
    { "a road bridges a ravine", "ravine A5-M5; road E1-I9", "G5 ravine(e w) bridge@30; g6 road(ne sw)" },
    { "a bridge lies square across a ravine", "ravine E1-I9; bridge G5", "G5 ravine(ne sw) bridge@120" },
    { "a runway is straight however the pointer wanders", "airfield D5-e6-f6-G5",
      "D5 airfield(e w); F5 airfield(e w); G5 airfield(e w); e6; f6" },
    { "runways cross", "airfield E5-I5 F3-H7", "G5 airfield(e ne w sw); g6 airfield(ne sw)" },
    { "a runway that starts on another crosses it", "airfield E5-I5 G5-H7", "G5 airfield(e ne w sw)" },
    { "a click lengthens a runway", "airfield F3-G5 g6", "g6 airfield(ne sw)" },
    { "a click beside a runway does not bend it", "airfield E5-G5 g6", "G5 airfield(e w); g6 airfield(e w)" },
    { "a crossing that loses an arm does not fork", "airfield E5-I5 F3-H7; erase g6",
      "G5 airfield(e ne w sw)" },
    { "a stream joins a river", "river A5-M5; stream H7-g6-G5", "g6 stream(ne sw); G5 river(e ne w)" },
    { "a click makes a ford of a bend", "river E5-G5-H7; fordable-river G5", "G5 fordable-river(ne w)" },
    { "ice is drawn over part of a river", "river A5-M5; frozen-river F5-H5",
      "E5 river(e w); F5 frozen-river(e w); H5 frozen-river(e w)" },
    { "a wide river carries a river on", "river A5-F5; wide-river G5-M5",
      "F5 river(e w); G5 wide-river(e w)" },
    { "a station takes the line of its rails", "railroad E1-I9; station G5", "G5 station(ne sw)" },
    { "rails through a town make a station", "town G5; railroad A5-M5", "G5 station(e w)" },
    { "rails over a station leave it one", "station G5; railroad A5-M5", "G5 station(e w)" },
  };

  check_drawings (cases, G_N_ELEMENTS (cases));
}

static void
test_standing_water (void)
{
  static const Drawing cases[] = {
    { "a river runs into a lake and out again", "lake G5; river A5-M5",
      "F5 river(e w); G5 lake; H5 river(e w)" },
    { "a river that stops beside a lake runs in", "lake g6; river C5-G5", "G5 river(ne w); g6 lake" },
    { "a lake painted over a river keeps its ends", "river A5-M5; lake G5", "F5 river(e w); G5 lake" },
    { "a river starts at a dam", "dam G5; river G5-J5", "G5 dam; H5 river(e w)" },
    { "a river reaches a coast", "coastline D1-G1; river I9-E1", "e2 river(ne sw); E1 coastline" },
    { "a click replaces a lake", "lake G5; river G5", "G5 river(e w)" },
  };

  check_drawings (cases, G_N_ELEMENTS (cases));
}

static void
test_river_runs_into_sea (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();

  scenario->face = g_intern_string ("beach");
  st_sketch_draw (scenario, ST_MIRROR_NONE, "river I9-F3");
  st_sketch_assert (scenario, "F3 river(ne sw)");
}

/* The real tiles, turned every way: 3 straights, 6 bends, 12 forks, 2 junctions, and 3 crossings or 6 ponds.
 */
static void
test_real_shapes (void)
{
  guint roads = 0, rivers = 0;

  for (guint edges = 0; edges <= ST_ALL_EDGES; edges++)
    {
      roads += st_track_shape_is_real (ST_TRACK_ROAD, edges);
      rivers += st_track_shape_is_real (ST_TRACK_RIVER, edges);
    }
  g_assert_cmpuint (roads, ==, 26);
  g_assert_cmpuint (rivers, ==, 29);
}

/* However the pointer wanders, each tile that one stroke lays by itself is met by its neighbours. */
static void
test_any_stroke_is_joined (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (44);
  StBrush river = st_brush_for_piece ("river");

  for (guint round = 0; round < 300; round++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();
      g_autoptr (GArray) stroke = st_hexes_new ();

      for (guint i = 0; i < 4; i++)
        st_stroke_extend (stroke, st_board_hex_at (&scenario->board, g_rand_int_range (random, 0, 113)));
      st_canvas_paint (&(StCanvas){ scenario, st_test_catalogue (), ST_MIRROR_NONE }, &river, stroke);

      ST_FOR_EACH (const StCell, cell, scenario->cells)
        for (StEdge edge = 0; scenario->cells->len > 1 && edge < ST_N_EDGES; edge++)
          {
            StHex next = st_hex_neighbour (cell->at, edge);
            StEdges theirs = st_scenario_get_piece (scenario, next, ST_LAYER_TILE)->edges;

            if ((cell->pieces[ST_LAYER_TILE].edges & ST_EDGE_BIT (edge))
                && st_board_contains (&scenario->board, next))
              g_assert_true (theirs & ST_EDGE_BIT (st_edge_opposite (edge)));
          }
    }
}

void
st_add_track_tests (void)
{
  g_test_add_func ("/scenario/tracks/strokes", test_strokes);
  g_test_add_func ("/scenario/tracks/clicks", test_clicks);
  g_test_add_func ("/scenario/tracks/crossings", test_crossings);
  g_test_add_func ("/scenario/tracks/bridges", test_bridges);
  g_test_add_func ("/scenario/tracks/mending", test_mending);
  g_test_add_func ("/scenario/tracks/river-runs-into-sea", test_river_runs_into_sea);
  g_test_add_func ("/scenario/tracks/other-tracks", test_other_tracks);
  g_test_add_func ("/scenario/tracks/standing-water", test_standing_water);
  g_test_add_func ("/scenario/tracks/real-shapes", test_real_shapes);
  g_test_add_func ("/scenario/tracks/any-stroke-is-joined", test_any_stroke_is_joined);
}
