#include "st-picture.h"
#include "st-site.h"
#include "st-test.h"
#include "st-variation.h"

static const char *const styles[] = { "country", "winter", "desert", "pacific" };

static StPicture *
preview (const StHexPreview *hex, double width)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  StMap map = st_test_map (scenario, width);
  StPicture *picture = st_picture_new (2 * width, 2 * width, 1);
  cairo_t *cr = cairo_create (picture);

  st_map_draw_preview (map.art, map.catalogue, cr, hex, st_point (width, width), width);
  cairo_destroy (cr);
  return picture;
}

static StPicture *
preview_tile (const char *kind, const char *face, double width)
{
  StCell cell = { .pieces[ST_LAYER_TILE] = st_piece (kind) };

  return preview (&(StHexPreview){ .cell = &cell, .face = face }, width);
}

static GPtrArray *
list_tiles (void)
{
  GPtrArray *ids = g_ptr_array_new ();

  for (guint i = 0; i < st_catalogue_count (st_test_catalogue (), ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (st_test_catalogue (), ST_SORT_TERRAIN, i);

      if (kind->layer == ST_LAYER_TILE)
        g_ptr_array_add (ids, (gpointer) kind->info.id);
    }
  return ids;
}

typedef struct
{
  const char *name, *face, *style, *unit;
  guint least_difference;
} Dress;

/* At 44 pixels a hex has about 1700, of which a twentieth must differ plainly. A unit hides half of them. */
static const Dress dresses[] = {
  { "countryside", "countryside", NULL, NULL, 85 },
  { "winter", "winter", NULL, NULL, 85 },
  { "desert", "desert", NULL, NULL, 85 },
  { "pacific", "beach", "pacific", NULL, 85 },
  { "round-a-unit", "countryside", NULL, "infantry", 40 },
};

static void
test_tiles_differ (gconstpointer data)
{
  const Dress *dress = data;
  g_autoptr (GPtrArray) ids = list_tiles ();
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  g_ptr_array_add (ids, "no-such-kind");
  g_ptr_array_add (ids, NULL);
  for (guint i = 0; i < ids->len; i++)
    {
      StCell cell = { .pieces[ST_LAYER_TILE] = st_piece (ids->pdata[i]) };

      cell.pieces[ST_LAYER_TILE].style = g_intern_string (dress->style);
      if (dress->unit != NULL)
        cell.unit = st_placed_unit (dress->unit, ST_SIDE_ALLIES);
      g_ptr_array_add (pictures, preview (&(StHexPreview){ .cell = &cell, .face = dress->face }, 44));
      for (guint j = 0; j < i; j++)
        if (st_picture_count_differences (pictures->pdata[i], pictures->pdata[j], 24)
            < dress->least_difference)
          g_test_fail_printf ("%s looks like %s",
                              ids->pdata[i] != NULL ? (char *) ids->pdata[i] : "open ground",
                              (char *) ids->pdata[j]);
    }
}

static void
test_styles (void)
{
  StCell cell = { .pieces[ST_LAYER_TILE] = st_piece ("town") };
  g_autoptr (StPicture) by_face = preview (&(StHexPreview){ .cell = &cell, .face = "winter" }, 44);
  g_autoptr (StPicture) by_name = NULL;
  g_autoptr (StPicture) other = NULL;

  cell.pieces[ST_LAYER_TILE].style = g_intern_string ("winter");
  by_name = preview (&(StHexPreview){ .cell = &cell, .face = "winter" }, 44);
  cell.pieces[ST_LAYER_TILE].style = g_intern_string ("desert");
  other = preview (&(StHexPreview){ .cell = &cell, .face = "winter" }, 44);
  g_assert_cmpuint (st_picture_count_differences (by_face, by_name, 0), ==, 0);
  g_assert_cmpuint (st_picture_count_differences (by_face, other, 24), >, 500);
}

static void
assert_sprites_exist (StArt *art, const StLook *look)
{
  const StSprites *lists[] = { &look->patches,  &look->marks,   &look->features, &look->hedge,
                               &look->scatter,  &look->between, &look->middle,   &look->landmark,
                               &look->building, &look->beside,  &look->bed,      &look->wall };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (guint j = 0; j < lists[i]->n; j++)
      if (!st_art_has_sprite (art, lists[i]->at[j].name))
        g_test_fail_printf ("There is no picture %s", lists[i]->at[j].name);
}

static void
test_looks_are_whole (void)
{
  const StCatalogue *catalogue = st_test_catalogue ();
  g_autoptr (StArt) art = st_art_new (catalogue);
  g_autoptr (StLooks) looks = st_looks_new (catalogue);

  for (StSort sort = ST_SORT_TERRAIN; sort <= ST_SORT_FACE; sort++)
    for (guint i = 0; i < st_catalogue_count (catalogue, sort) * G_N_ELEMENTS (styles); i++)
      {
        const StKindInfo *info = st_catalogue_at (catalogue, sort, i / G_N_ELEMENTS (styles));
        const StLook *look =
            st_looks_get (looks, sort, info->id, g_intern_string (styles[i % G_N_ELEMENTS (styles)]));

        g_assert_false (look->unknown);
        assert_sprites_exist (art, look);
      }
}

static void
test_odd_look (void)
{
  static const StPair properties[] = { { "id", "odd" }, { "name", "Odd" }, { "noun", "odd" } };
  static const StPair attributes[] = {
    { "like", "odd nothing" }, { "blob", "9 :: -3:red:x" }, { "slope", "#12" }, { "track", "nan:#000000" },
    { "spread", "anyhow" },    { "scatter", ": missing" },  { "fields", " " },  { "meander", "1e999" },
  };
  g_autoptr (StCatalogue) catalogue = st_catalogue_new ();
  g_autoptr (StLooks) looks = st_looks_new (catalogue);
  const StLook *look;

  g_assert_true (st_catalogue_add (catalogue, ST_SORT_TERRAIN,
                                   st_pairs_new (properties, G_N_ELEMENTS (properties)),
                                   st_pairs_new (attributes, G_N_ELEMENTS (attributes)), NULL, NULL));
  look = st_looks_get (looks, ST_SORT_TERRAIN, g_intern_string ("odd"), NULL);
  g_assert_cmpuint (look->blob.n, ==, 3);
  g_assert_cmpfloat (look->blob.at[0].size, ==, 1);
  g_assert_cmpfloat (look->blob.at[2].size, ==, 0);
  g_assert_cmphex (look->slope.at[2], ==, ST_COLOR_INK);
  g_assert_cmpfloat (look->track.at[0].size, <=, 1);
  g_assert_cmpfloat (look->meander, ==, 1);
  g_assert_cmpint (look->spread, ==, ST_SPREAD_LOOSE);
  g_assert_cmpuint (look->fields.n, ==, 0);
}

/* Every set of edges: water crosses the middle of those, from just inside to just outside, and no others. */
static void
test_tracks_meet (void)
{
  const StHex middle = st_hex (3, 1);

  for (StEdges edges = 1; edges <= ST_ALL_EDGES; edges++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();
      g_autoptr (StPicture) picture = NULL;
      StMap map;

      scenario->board = st_board_sized (4, 3);
      for (int i = 0; i <= ST_N_EDGES; i++)
        if (i == ST_N_EDGES || st_edges_hold (edges, i))
          {
            StPiece *tile =
                st_scenario_edit_cell (scenario, i < ST_N_EDGES ? st_hex_neighbour (middle, i) : middle)
                    ->pieces;

            *tile = st_piece ("river");
            tile->edges = i < ST_N_EDGES ? ST_EDGE_BIT (i) | ST_EDGE_BIT (st_edge_opposite (i)) : edges;
          }
      map = st_test_map (scenario, 60);
      picture = st_picture_of_map (&map, ST_MAP_LANDSCAPE, 1);

      for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
        for (int corner = 0; corner < 4; corner++)
          {
            StPoint at = st_point_along (st_layout_edge_middle (&map.layout, middle, edge),
                                         st_heading (60 * edge + 45 + 90 * corner), 6);

            g_assert_cmpint (st_picture_is_water (picture, at), ==, st_edges_hold (edges, (int) edge));
          }
    }
}

static StSite
get_site (const StScenario *scenario, StLooks *looks, const char *name)
{
  StLand land = st_land_of_scenario (st_test_catalogue (), looks, scenario);

  return st_land_get_site (&land, st_test_hex (name));
}

static void
test_neighbours (void)
{
  const StEdges east = ST_EDGE_BIT (ST_EDGE_E);
  const StEdges west = ST_EDGE_BIT (ST_EDGE_W);
  g_autoptr (StLooks) looks = st_looks_new (st_test_catalogue ());
  g_autoptr (StScenario) scenario = st_scenario_new ();

  scenario->face = g_intern_string ("beach");
  st_test_lay_tile (scenario, "a6", "steep-hill");
  st_test_lay_tile (scenario, "b6", "cliff");
  st_test_lay_tile (scenario, "c6", "woods");
  g_assert_cmpuint (get_site (scenario, looks, "b6").joined, ==, west);
  g_assert_cmpuint (get_site (scenario, looks, "b6").seaward, ==,
                    ST_EDGE_BIT (ST_EDGE_SW) | ST_EDGE_BIT (ST_EDGE_SE));

  st_test_lay_tile (scenario, "F9", "town");
  st_test_lay_tile (scenario, "G9", "road")->edges = east | west;
  st_test_lay_tile (scenario, "H9", "river");
  st_test_lay_tile (scenario, "I9", "railroad")->edges = east | west;
  g_assert_cmpuint (get_site (scenario, looks, "F9").ways[2].edges, ==, east);
  g_assert_cmpuint (get_site (scenario, looks, "H9").ways[2].edges, ==, 0);
  st_scenario_edit_cell (scenario, st_test_hex ("H9"))->pieces[ST_LAYER_STRUCTURE] = st_piece ("bridge");
  g_assert_cmpuint (get_site (scenario, looks, "H9").ways[2].edges, ==, west);
}

static void
test_ends (void)
{
  const StEdges east = ST_EDGE_BIT (ST_EDGE_E);
  const StEdges west = ST_EDGE_BIT (ST_EDGE_W);
  static const char *const pairs[][2] = { { "wadi", "wadi" },
                                          { "ravine", "ravine" },
                                          { "airfield", "airfield" },
                                          { "frozen-river", "stream" },
                                          { "wide-river", "fordable-river" },
                                          { "trench", "trench" },
                                          { "pier", "pier" } };
  g_autoptr (StLooks) looks = st_looks_new (st_test_catalogue ());

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();

      st_test_lay_tile (scenario, "F5", pairs[i][0])->edges = east | west;
      st_test_lay_tile (scenario, "G5", pairs[i][1])->edges = east | west;
      st_test_lay_tile (scenario, "H5", "road")->edges = east | west;
      g_assert_cmpuint (get_site (scenario, looks, "F5").ways[0].loose, ==, west);
      g_assert_cmpuint (get_site (scenario, looks, "G5").ways[0].loose, ==, east);
    }
}

static void
test_trenches_link (void)
{
  g_autoptr (StLooks) looks = st_looks_new (st_test_catalogue ());
  g_autoptr (StScenario) scenario = st_scenario_new ();

  st_test_lay_tile (scenario, "F5", "trench");
  st_test_lay_tile (scenario, "G5", "trench");
  st_test_lay_tile (scenario, "g6", "trench");
  g_assert_cmpuint (get_site (scenario, looks, "G5").ways[0].edges, ==,
                    ST_EDGE_BIT (ST_EDGE_W) | ST_EDGE_BIT (ST_EDGE_NE));
}

static void
test_heights_merge (void)
{
  static const char *const kinds[] = { "hill-forest", "hill-village",  "hill-cave",
                                       "mountain",    "mountain-cave", "erg" };
  g_autoptr (StLooks) looks = st_looks_new (st_test_catalogue ());
  g_autoptr (StScenario) scenario = st_scenario_new ();

  st_test_lay_tile (scenario, "G5", "hill");
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    st_scenario_edit_cell (scenario, st_hex_neighbour (st_test_hex ("G5"), edge))->pieces[ST_LAYER_TILE] =
        st_piece (kinds[edge]);
  g_assert_cmpuint (get_site (scenario, looks, "G5").joined, ==, ST_ALL_EDGES);
}

static void
test_loose_river_ends_inside (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  g_autoptr (StPicture) picture = NULL;
  StMap map = st_test_map (scenario, 80);
  StPoint center = st_layout_center (&map.layout, st_test_hex ("A5"));

  st_test_lay_tile (scenario, "A5", "river")->edges = ST_EDGE_BIT (ST_EDGE_E) | ST_EDGE_BIT (ST_EDGE_W);
  picture = st_picture_of_map (&map, ST_MAP_LANDSCAPE, 1);
  g_assert_true (st_picture_is_water (picture, st_point_offset (center, -0.46, 0.1, 80)));
  g_assert_true (st_picture_is_water (picture, st_point_offset (center, 0.3, 0, 80)));
  g_assert_false (st_picture_is_water (picture, st_point_offset (center, 0.46, 0.1, 80)));
}

static void
test_beach_rows (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  g_autoptr (StPicture) picture = NULL;
  StMap map = st_test_map (scenario, 44);

  scenario->face = g_intern_string ("beach");
  picture = st_picture_of_map (&map, ST_MAP_LANDSCAPE, 1);
  for (int row = 0; row < scenario->board.rows; row++)
    {
      StPoint center = st_layout_center (&map.layout, st_hex (12 + row % 2, row));
      guint32 pixel = st_picture_get_pixel (picture, center);
      gboolean sand = (pixel >> 16 & 0xff) > (pixel >> 8 & 0xff) + 12;

      g_assert_cmpint (sand, ==, row >= 4 && row <= 6);
      g_assert_true (row < 8 || st_picture_is_water (picture, center));
    }
}

static void
test_preview_keeps_to_its_hex (void)
{
  g_autoptr (GPtrArray) ids = list_tiles ();
  g_autoptr (StPicture) blank = st_picture_new (120, 120, 1);
  g_autoptr (StPicture) ghost = preview (&(StHexPreview){ .no_ground = TRUE }, 60);

  g_assert_cmpuint (st_picture_count_differences (ghost, blank, 0), ==, 0);
  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (StPicture) picture = preview_tile (ids->pdata[i], NULL, 60);
      cairo_t *cr = cairo_create (picture);

      g_assert_cmphex (st_picture_get_pixel (picture, st_point (60, 60)) >> 24, ==, 0xff);
      st_path_hex (cr, st_point (60, 60), 66);
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_fill (cr);
      cairo_destroy (cr);
      g_assert_cmpuint (st_picture_count_differences (picture, blank, 0), ==, 0);
    }
}

static void
test_preview_completes_a_track (void)
{
  StCell cell = { .pieces[ST_LAYER_TILE] = st_piece ("river") };
  g_autoptr (StPicture) bare = preview (&(StHexPreview){ .cell = &cell }, 44);
  g_autoptr (StPicture) straight = NULL;

  cell.pieces[ST_LAYER_TILE].edges = ST_EDGE_BIT (ST_EDGE_E) | ST_EDGE_BIT (ST_EDGE_W);
  straight = preview (&(StHexPreview){ .cell = &cell }, 44);
  g_assert_cmpuint (st_picture_count_differences (bare, straight, 0), ==, 0);
}

static void
test_bridges_have_a_river (void)
{
  static const char *const bridges[] = { "bridge", "broken-bridge" };

  for (gsize i = 0; i < G_N_ELEMENTS (bridges); i++)
    {
      StCell cell = { .pieces[ST_LAYER_STRUCTURE] = st_piece (bridges[i]) };
      g_autoptr (StPicture) picture = preview (&(StHexPreview){ .cell = &cell, .face = "countryside" }, 100);

      g_assert_true (st_picture_is_water (picture, st_point (58, 100)));
    }
}

void
st_add_landscape_tests (void)
{
  g_test_add_func ("/render/landscape/bridges-have-a-river", test_bridges_have_a_river);
  for (const Dress *dress = dresses; dress < dresses + G_N_ELEMENTS (dresses); dress++)
    {
      g_autofree char *path = g_strconcat ("/render/landscape/tiles-differ/", dress->name, NULL);

      g_test_add_data_func (path, dress, test_tiles_differ);
    }
  g_test_add_func ("/render/landscape/styles", test_styles);
  g_test_add_func ("/render/landscape/looks-are-whole", test_looks_are_whole);
  g_test_add_func ("/render/landscape/odd-look", test_odd_look);
  g_test_add_func ("/render/landscape/tracks-meet", test_tracks_meet);
  g_test_add_func ("/render/landscape/loose-river-ends-inside", test_loose_river_ends_inside);
  g_test_add_func ("/render/landscape/neighbours", test_neighbours);
  g_test_add_func ("/render/landscape/ends", test_ends);
  g_test_add_func ("/render/landscape/trenches-link", test_trenches_link);
  g_test_add_func ("/render/landscape/heights-merge", test_heights_merge);
  g_test_add_func ("/render/landscape/beach-rows", test_beach_rows);
  g_test_add_func ("/render/preview/keeps-to-its-hex", test_preview_keeps_to_its_hex);
  g_test_add_func ("/render/preview/completes-a-track", test_preview_completes_a_track);
}
