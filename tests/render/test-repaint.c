/* A picture that is mended, or drawn in parts, is the very picture that one drawing gives. */

#include "st-content.h"
#include "st-picture.h"
#include "st-test.h"

#define N_EDITS 25

typedef struct
{
  const char *face;
  double hex_width;
  double scale;
} Setting;

static const Setting settings[] = {
  { "countryside", 45, 1 },
  { "beach", 37.7, 1 },
  { "winter", 21.5, 2 },
  { "flooded", 31, 1 },
};

static guint
pick (GRand *rand, guint limit)
{
  return (guint) g_rand_int_range (rand, 0, (gint32) limit);
}

static StHex
pick_hex (GRand *rand, const StScenario *scenario)
{
  return st_board_hex_at (&scenario->board, pick (rand, st_board_count_hexes (&scenario->board)));
}

static void
lay_random_piece (GRand *rand, StCell *cell)
{
  static const char *const common[] = { "hill",  "hill", "woods",     "town", "road",
                                        "beach", "lake", "coastline", "dam",  "no-such-kind" };
  const StCatalogue *catalogue = st_test_catalogue ();
  const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN,
                                               pick (rand, st_catalogue_count (catalogue, ST_SORT_TERRAIN)));
  gboolean any = g_rand_boolean (rand);
  StPiece piece = st_piece (any ? kind->info.id : common[pick (rand, G_N_ELEMENTS (common))]);

  piece.edges = pick (rand, 3) > 0 ? pick (rand, 64) : 0;
  piece.other_edges = pick (rand, 3) > 0 ? pick (rand, 64) : 0;
  piece.angle = 30 * pick (rand, 12);
  piece.style = pick (rand, 6) == 0 ? g_intern_string ("pacific") : NULL;
  st_cell_lay_piece (cell, any ? kind->layer : ST_LAYER_TILE, &piece);
}

static void
edit_records (GRand *rand, StScenario *scenario, StHex hex)
{
  GArray *objectives = scenario->objectives;
  GArray *exits = scenario->exits;
  guint choice = pick (rand, 7);

  if (choice == 0 && objectives->len > 0)
    g_array_remove_index (objectives, 0);
  else if (choice <= 2 && objectives->len > 0)
    {
      GArray *hexes = g_array_index (objectives, StObjective, pick (rand, objectives->len)).hexes;

      st_hexes_add (hexes, st_hex_neighbour (g_array_index (hexes, StHex, 0), pick (rand, ST_N_EDGES)));
    }
  else if (choice == 3 && exits->len > 0)
    st_hexes_add (g_array_index (exits, StExit, 0).hexes, hex);
  else if (choice == 4)
    st_scenario_add_exit (scenario, pick (rand, ST_N_SIDES), hex);
  else
    st_scenario_add_objective (scenario, 1 + pick (rand, 3), hex)->terms.permanent = g_rand_boolean (rand);
}

static void
edit_settings (GRand *rand, StScenario *scenario, StHex hex)
{
  StRuleEntry drop = {
    .name = g_intern_string ("paradrop"),
    .params = st_pairs_with (NULL, "aim", g_rand_boolean (rand) ? "C5 D5 c4" : "C5 D5 E5"),
  };

  switch (pick (rand, 5))
    {
    case 0:
      scenario->board.flank_lines[pick (rand, 2)] = hex.col;
      break;
    case 1:
      scenario->forces[pick (rand, ST_N_SIDES)].cards = pick (rand, 12);
      break;
    case 2:
      scenario->top = st_side_enemy (scenario->top);
      break;
    case 3:
      g_array_set_size (scenario->rules, 0);
      g_array_append_val (scenario->rules, drop);
      break;
    default:
      st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), ST_TEXT_TITLE,
                            st_board_hex_name (&scenario->board, hex).text);
      break;
    }
}

static void
edit_at_random (GRand *rand, StScenario *scenario)
{
  static const char *const labels[] = { "Orne", "Sainte-Mère-Église by the long road",
                                        "ONE\nTWO\nTHREE\nFOUR" };
  StHex hex = pick_hex (rand, scenario);
  guint choice = pick (rand, 16);

  if (choice == 0)
    edit_settings (rand, scenario, hex);
  else if (choice <= 2)
    edit_records (rand, scenario, hex);
  else if (choice == 3)
    st_scenario_edit_cell (scenario, hex)->label =
        g_intern_string (labels[pick (rand, G_N_ELEMENTS (labels))]);
  else if (choice <= 5)
    st_scenario_edit_cell (scenario, hex)->unit = st_placed_unit ("infantry", pick (rand, ST_N_SIDES));
  else if (choice <= 7)
    st_scenario_clear_hex (scenario, hex, ST_ALL_CONTENTS);
  else
    lay_random_piece (rand, st_scenario_edit_cell (scenario, hex));
}

static StScenario *
new_busy_scenario (GRand *rand, const char *face)
{
  StScenario *scenario = st_scenario_new ();

  scenario->board = st_board_sized (7, 7);
  scenario->face = g_intern_string (face);
  for (int i = 0; i < 120; i++)
    edit_at_random (rand, scenario);
  return scenario;
}

static void
mend (StPicture *picture, const StMap *map, const StScenario *before, StMapLayers layers)
{
  cairo_region_t *stale = cairo_region_create ();

  st_map_add_stale (map, before, layers, stale);
  for (int i = 0; i < cairo_region_num_rectangles (stale); i++)
    {
      cairo_rectangle_int_t area;

      cairo_region_get_rectangle (stale, i, &area);
      st_picture_repaint (picture, map, layers, area);
    }
  cairo_region_destroy (stale);
}

/* Each layer has a picture of its own, so that the stale places of one cannot hide a fault in another's. */
static void
test_mending (gconstpointer data)
{
  const Setting *setting = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (setting->face));
  g_autoptr (StScenario) scenario = new_busy_scenario (rand, setting->face);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  StMap map = st_test_map (scenario, setting->hex_width);

  for (StMapLayers layer = 1; layer <= ST_MAP_RIM; layer <<= 1)
    g_ptr_array_add (pictures, st_picture_of_map (&map, layer, setting->scale));

  for (int edit = 0; edit < N_EDITS; edit++)
    {
      g_autoptr (StScenario) before = st_scenario_copy (scenario);

      for (int i = 0; i < 3; i++)
        edit_at_random (rand, scenario);
      for (guint i = 0; i < pictures->len; i++)
        {
          g_autoptr (StPicture) afresh = st_picture_of_map (&map, 1U << i, setting->scale);
          guint wrong;

          mend (pictures->pdata[i], &map, before, 1U << i);
          wrong = st_picture_count_differences (pictures->pdata[i], afresh, 0);
          if (wrong > 0)
            {
              g_test_fail_printf ("After edit %d, layer %u has %u wrong pixels", edit, i, wrong);
              return;
            }
        }
    }
}

/* Each tile is an image of its own, as a widget's cache would have it. */
static void
test_tiles (gconstpointer data)
{
  const int side = 53;
  const Setting *setting = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (setting->face) + 1);
  g_autoptr (StScenario) scenario = new_busy_scenario (rand, setting->face);
  StMap map = st_test_map (scenario, setting->hex_width);
  StBox sheet = st_layout_extent (&map.layout, &scenario->board, ST_EXTENT_SHEET);
  g_autoptr (StPicture) whole = st_picture_of_map (&map, ST_MAP_EVERYTHING, setting->scale);
  g_autoptr (StPicture) mosaic = st_picture_new (sheet.width, sheet.height, setting->scale);
  cairo_t *mosaic_cr = cairo_create (mosaic);

  for (int y = 0; y < sheet.height; y += side)
    for (int x = 0; x < sheet.width; x += side)
      {
        g_autoptr (StPicture) tile = st_picture_new (side, side, setting->scale);
        cairo_t *cr = cairo_create (tile);

        cairo_translate (cr, -x, -y);
        st_map_draw (&map, cr, ST_MAP_EVERYTHING);
        cairo_destroy (cr);
        cairo_set_source_surface (mosaic_cr, tile, x, y);
        cairo_paint (mosaic_cr);
      }
  cairo_destroy (mosaic_cr);
  g_assert_cmpuint (st_picture_count_differences (whole, mosaic, 0), ==, 0);
}

static cairo_rectangle_int_t
get_stale_extents (const StScenario *before, const StScenario *after, StMapLayers layers)
{
  StMap map = st_test_map (after, 100);
  cairo_region_t *stale = cairo_region_create ();
  cairo_rectangle_int_t extents;

  st_map_add_stale (&map, before, layers, stale);
  cairo_region_get_extents (stale, &extents);
  cairo_region_destroy (stale);
  return extents;
}

static void
test_little_is_stale (void)
{
  g_autoptr (StScenario) empty = st_scenario_new ();
  g_autoptr (StScenario) edited = st_scenario_new ();

  g_assert_cmpint (get_stale_extents (empty, edited, ST_MAP_EVERYTHING).width, ==, 0);

  st_scenario_edit_cell (edited, st_test_hex ("G5"))->unit = st_placed_unit ("armor", ST_SIDE_AXIS);
  g_assert_cmpint (get_stale_extents (empty, edited, ST_MAP_SHEET | ST_MAP_LANDSCAPE).width, ==, 0);
  g_assert_cmpint (get_stale_extents (empty, edited, ST_MAP_UNITS).width, <=, 152);

  st_test_lay_tile (edited, "G5", "woods");
  g_assert_cmpint (get_stale_extents (empty, edited, ST_MAP_LANDSCAPE).width, <=, 152);

  edited->face = g_intern_string ("desert");
  g_assert_cmpint (get_stale_extents (empty, edited, ST_MAP_LANDSCAPE).width, >=, 1300);

  edited->board = st_board_sized (5, 3);
  g_assert_cmpint (get_stale_extents (empty, edited, ST_MAP_RIM).width, >=, 1368);
}

void
st_add_repaint_tests (void)
{
  for (const Setting *setting = settings; setting < settings + G_N_ELEMENTS (settings); setting++)
    {
      g_autofree char *mending = g_strconcat ("/render/repaint/mending/", setting->face, NULL);
      g_autofree char *tiles = g_strconcat ("/render/repaint/tiles/", setting->face, NULL);

      g_test_add_data_func (mending, setting, test_mending);
      g_test_add_data_func (tiles, setting, test_tiles);
    }
  g_test_add_func ("/render/repaint/little-is-stale", test_little_is_stale);
}
