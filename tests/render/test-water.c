/* Lakes, coasts, dams and floods, and the rivers that run into them. */

#include "st-picture.h"
#include "st-test.h"
#include "st-variation.h"

#define WIDTH 80

typedef struct
{
  const char *hex, *kind, *edges, *other_edges;
} Tile;

/* A place @distance from the middle of @hex, @degrees counter-clockwise from east. */
typedef struct
{
  const char *hex;
  int degrees;
  double distance;
} Spot;

typedef struct
{
  const char *name, *face;
  Tile tiles[4];
  Spot wet[4], dry[4];
} Case;

static const Case cases[] = {
  { "lakes join",
    "countryside",
    { { "F5", "lake", NULL, NULL }, { "G5", "lake", NULL, NULL } },
    { { "F5", 15, 0.48 }, { "G5", 195, 0.48 } },
    { { "F5", 180, 0.48 }, { "G5", 0, 0.48 } } },
  { "a lake leaves the board by the sides that it states",
    "countryside",
    { { "M5", "lake", "e se", NULL } },
    { { "M5", 0, 0.47 }, { "M5", -60, 0.47 } },
    { { "M5", 60, 0.475 } } },
  { "a river runs into a lake",
    "countryside",
    { { "F5", "river", "e w", NULL }, { "G5", "lake", NULL, NULL } },
    { { "F5", 10, 0.47 }, { "G5", 180, 0.475 }, { "G5", 190, 0.475 } },
    { { "G5", 0, 0.48 } } },
  { "a river and a stream meet half way",
    "countryside",
    { { "F5", "wide-river", "e w", NULL }, { "G5", "stream", "e w", NULL } },
    { { "F5", 15, 0.49 }, { "G5", 165, 0.49 } },
    { { "F5", 29, 0.54 }, { "G5", 151, 0.54 } } },
  { "a coast has the sea where it says",
    "countryside",
    { { "G5", "coastline", "ne nw", NULL } },
    { { "G5", 90, 0.33 } },
    { { "G5", 270, 0.3 } } },
  { "a painted coast faces off the board",
    "desert",
    { { "F9", "coastline", NULL, NULL },
      { "G9", "coastline", NULL, NULL },
      { "H9", "coastline", NULL, NULL } },
    { { "G9", 90, 0.45 }, { "G9", 28, 0.53 }, { "H9", 152, 0.53 } },
    { { "G9", 270, 0.3 }, { "F9", 200, 0.3 } } },
  { "or toward a lake",
    "desert",
    { { "G1", "coastline", NULL, NULL }, { "g2", "lake", NULL, NULL } },
    { { "G1", 60, 0.46 } },
    { { "G1", 240, 0.3 } } },
  { "a river crosses a coast to its sea",
    "desert",
    { { "G1", "coastline", "sw se", NULL }, { "g2", "river", "ne sw", NULL } },
    { { "G1", 60, 0.42 }, { "G1", 60, 0.15 } },
    { { "G1", 135, 0.4 } } },
  { "a river opens into its mouth",
    "countryside",
    { { "M5", "river", "e w", "e" } },
    { { "M5", 180, 0.2 }, { "M5", 27, 0.52 }, { "M5", -27, 0.52 } },
    { { "M5", 90, 0.4 } } },
  { "a dam holds back the lake beside it",
    "countryside",
    { { "G5", "dam", NULL, NULL }, { "H5", "lake", NULL, NULL } },
    { { "G5", 15, 0.48 }, { "G5", 180, 0.32 } },
    { { "G5", 125, 0.45 } } },
  { "tiles stand dry in a flood",
    "flooded",
    { { "G5", "road", "e w", NULL } },
    { { "C5", 0, 0 }, { "A9", 90, 0.45 }, { "M1", 270, 0.45 } },
    { { "G5", 90, 0.3 } } },
};

static void
lay_tiles (StScenario *scenario, const Tile *tiles)
{
  for (const Tile *tile = tiles; tile->hex != NULL; tile++)
    {
      StPiece *piece = st_test_lay_tile (scenario, tile->hex, tile->kind);

      g_assert_true (tile->edges == NULL || st_edges_parse (tile->edges, &piece->edges));
      g_assert_true (tile->other_edges == NULL || st_edges_parse (tile->other_edges, &piece->other_edges));
    }
}

static void
assert_spots (StPicture *picture, const StMap *map, const Case *test, gboolean wet)
{
  for (const Spot *spot = wet ? test->wet : test->dry; spot->hex != NULL; spot++)
    {
      StPoint at = st_point_along (st_layout_center (&map->layout, st_test_hex (spot->hex)),
                                   st_heading (spot->degrees), spot->distance * WIDTH);

      if (st_picture_is_water (picture, at) != wet)
        g_test_fail_printf ("%s: %s at %d degrees is %s", test->name, spot->hex, spot->degrees,
                            wet ? "dry" : "wet");
    }
}

static void
test_where_water_lies (void)
{
  for (const Case *test = cases; test < cases + G_N_ELEMENTS (cases); test++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();
      g_autoptr (StPicture) picture = NULL;
      StMap map = st_test_map (scenario, WIDTH);

      scenario->face = g_intern_string (test->face);
      lay_tiles (scenario, test->tiles);
      picture = st_picture_of_map (&map, ST_MAP_LANDSCAPE, 1);
      assert_spots (picture, &map, test, TRUE);
      assert_spots (picture, &map, test, FALSE);
    }
}

/* The new lake turns the dam away from the coast, which is two hexes from the edit. */
static void
test_far_shore_is_stale (void)
{
  static const Tile tiles[] = { { "G5", "dam", NULL, NULL }, { "f6", "coastline", "se", NULL }, { 0 } };
  g_autoptr (StScenario) scenario = st_scenario_new ();
  g_autoptr (StScenario) before = NULL;
  g_autoptr (StPicture) picture = NULL;
  g_autoptr (StPicture) afresh = NULL;
  StMap map = st_test_map (scenario, 40);
  cairo_region_t *stale = cairo_region_create ();
  cairo_rectangle_int_t area;

  lay_tiles (scenario, tiles);
  before = st_scenario_copy (scenario);
  picture = st_picture_of_map (&map, ST_MAP_LANDSCAPE, 1);
  st_test_lay_tile (scenario, "g4", "lake");
  st_map_add_stale (&map, before, ST_MAP_LANDSCAPE, stale);
  cairo_region_get_extents (stale, &area);
  cairo_region_destroy (stale);

  st_picture_repaint (picture, &map, ST_MAP_LANDSCAPE, area);
  afresh = st_picture_of_map (&map, ST_MAP_LANDSCAPE, 1);
  g_assert_cmpuint (st_picture_count_differences (picture, afresh, 0), ==, 0);
  g_assert_cmpfloat (area.y, <, st_layout_center (&map.layout, st_test_hex ("f6")).y - 20);
}

void
st_add_water_tests (void)
{
  g_test_add_func ("/render/water/where-it-lies", test_where_water_lies);
  g_test_add_func ("/render/water/far-shore-is-stale", test_far_shore_is_stale);
}
