/* Whole maps, on every kind of surface. */

#include "st-proof.h"
#include "st-test.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

static StScenario *
new_small_scenario (void)
{
  StScenario *scenario = st_scenario_new ();
  static const char *const kinds[] = { "woods", "town", "cliff", "hedgerow", "river", "dam", "coastline" };

  scenario->board = st_board_sized (7, 7);
  scenario->face = g_intern_string ("beach");
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    st_scenario_edit_cell (scenario, st_hex (2 * (int) i, 0))->pieces[ST_LAYER_TILE] = st_piece (kinds[i]);
  st_scenario_edit_cell (scenario, st_hex (1, 1))->unit = st_placed_unit ("armor", ST_SIDE_ALLIES);
  return scenario;
}

static StPicture *
picture_with_text (const char *text, StMapLayer layer)
{
  g_autoptr (StScenario) scenario = new_small_scenario ();
  StMap map = st_test_map (scenario, 50);

  st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), ST_TEXT_TITLE, text);
  st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), ST_TEXT_SUBTITLE, text);
  st_scenario_edit_cell (scenario, st_hex (4, 2))->label = g_intern_string (text);
  return st_picture_of_map (&map, layer, 1);
}

/* If the first of a pair were read as markup or a format, it would come out as the second. */
static void
test_text_stays_text (void)
{
  static const char *const pairs[][2] = {
    { "<span>Caen</span>", "Caen" },
    { "A&#38;B", "A&B" },
    { "<b>&\"", "" },
    { "100%%", "100%" },
    { "Łódź", "Lodz" },
    { "硫黄島", "" },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (pairs); i++)
    {
      StMapLayer layer = i % 2 == 0 ? ST_MAP_SHEET : ST_MAP_LABELS;
      g_autoptr (StPicture) written = picture_with_text (pairs[i / 2][0], layer);
      g_autoptr (StPicture) misread = picture_with_text (pairs[i / 2][1], layer);

      g_assert_cmpuint (st_picture_count_differences (written, misread, 24), >, 5);
    }
}

static void
test_long_title_keeps_to_its_room (void)
{
  g_autofree char *long_title = g_strnfill (5000, 'W');
  g_autoptr (StPicture) crowded = picture_with_text (long_title, ST_MAP_SHEET);
  g_autoptr (StPicture) plain = picture_with_text ("", ST_MAP_SHEET);
  int width = cairo_image_surface_get_width (plain);

  for (int y = 0; y < 60; y++)
    for (int x = 0; x < width; x++)
      if (x < 110 || x > width - 52)
        g_assert_cmphex (st_picture_get_pixel (crowded, st_point (x, y)), ==,
                         st_picture_get_pixel (plain, st_point (x, y)));
}

static guint
count_ink (StPicture *picture)
{
  g_autoptr (StPicture) blank =
      st_picture_new (cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture), 1);

  return st_picture_count_differences (picture, blank, 0);
}

/* A label has as many pixels in a corner of the barest picture as it has in the middle. */
static void
test_labels_at_the_rim (void)
{
  static const char *const places[] = { "G5", "A9", "M9", "A1", "M1", "l2" };
  guint in_the_middle = 0;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (places); i++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();
      StCell *cell = st_scenario_edit_cell (scenario, st_test_hex (places[i / 2]));
      StMap map = st_test_map (scenario, 40);
      StBox board = st_layout_extent (&map.layout, &scenario->board, ST_EXTENT_BOARD);
      g_autoptr (StPicture) picture = st_picture_new (board.width, board.height, 1);

      cell->label = g_intern_string ("Sainte-Mère-Église\nand the road to\nCarentan");
      cell->unit = st_placed_unit (i % 2 == 0 ? NULL : "infantry", ST_SIDE_AXIS);
      map.layout = st_layout_for_width (&scenario->board, ST_EXTENT_BOARD, 40);
      st_picture_repaint (picture, &map, ST_MAP_LABELS, (cairo_rectangle_int_t){ 0, 0, 1000, 1000 });
      if (i == 0)
        in_the_middle = count_ink (picture);
      g_assert_cmpuint (count_ink (picture), ==, in_the_middle);
    }
  g_assert_cmpuint (in_the_middle, >, 1000);
}

/* A unit on its own hex, or on either side, covers no more than a corner of a label. */
static void
test_labels_give_way (void)
{
  static const char *const crowds[][3] = {
    { "G5" }, { "F5", "H5" }, { "G5", "f4", "g4" }, { "G5", "f6", "g6" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (crowds); i++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();
      g_autoptr (StPicture) label = NULL;
      g_autoptr (StPicture) units = NULL;
      g_autoptr (StPicture) both = NULL;
      StMap map = st_test_map (scenario, 50);

      st_scenario_edit_cell (scenario, st_test_hex ("G5"))->label = g_intern_string ("Pegasus Bridge");
      for (guint j = 0; j < G_N_ELEMENTS (crowds[i]) && crowds[i][j] != NULL; j++)
        st_scenario_edit_cell (scenario, st_test_hex (crowds[i][j]))->unit =
            st_placed_unit ("armor", ST_SIDE_AXIS);
      label = st_picture_of_map (&map, ST_MAP_LABELS, 1);
      units = st_picture_of_map (&map, ST_MAP_UNITS, 1);
      both = st_picture_of_map (&map, ST_MAP_LABELS | ST_MAP_UNITS, 1);
      g_assert_cmpuint (count_ink (label) + count_ink (units) - count_ink (both), <, count_ink (label) / 10);
    }
}

static void
test_rim_color (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  g_autoptr (StPicture) picture = NULL;
  StMap map = st_test_map (scenario, 44);

  map.rim_color = 0x00ff00;
  picture = st_picture_of_map (&map, ST_MAP_RIM, 1);
  g_assert_cmpuint (count_ink (picture), >, 1000);
  for (int y = 0; y < cairo_image_surface_get_height (picture); y++)
    for (int x = 0; x < cairo_image_surface_get_width (picture); x++)
      g_assert_cmphex (st_picture_get_pixel (picture, st_point (x, y)) & 0xff00ff, ==, 0);
}

/* Twice the pixels to a unit are as sharp as hexes twice as wide; only hairlines may differ. */
static void
test_device_scale (void)
{
  g_autoptr (StScenario) scenario = new_small_scenario ();
  StMap map = st_test_map (scenario, 1);
  g_autoptr (StPicture) dense = st_map_to_image (&map, ST_EXTENT_BOARD, 40, 2);
  g_autoptr (StPicture) large = st_map_to_image (&map, ST_EXTENT_BOARD, 80, 1);

  g_assert_cmpint (cairo_image_surface_get_width (dense), ==, 565);
  g_assert_cmpuint (st_picture_count_differences (dense, large, 8), ==, 0);
}

static cairo_status_t
append_to_string (void *closure, const unsigned char *data, unsigned int length)
{
  /* Binary streams would cut a search short. */
  for (unsigned int i = 0; i < length; i++)
    g_string_append_c (closure, data[i] != 0 ? (char) data[i] : ' ');
  return CAIRO_STATUS_SUCCESS;
}

static void
test_documents_stay_vector (void)
{
  g_autoptr (StScenario) scenario = new_small_scenario ();
  StMap map = st_test_map (scenario, 1);
  g_autoptr (GString) svg = g_string_new (NULL);
  g_autoptr (GString) pdf = g_string_new (NULL);
  cairo_surface_t *surfaces[] = {
    cairo_svg_surface_create_for_stream (append_to_string, svg, 600, 600),
    cairo_pdf_surface_create_for_stream (append_to_string, pdf, 600, 600),
  };

  st_test_begin_svg ();
  for (guint i = 0; i < G_N_ELEMENTS (surfaces); i++)
    {
      cairo_t *cr = cairo_create (surfaces[i]);

      st_map_draw_to_fit (&map, cr, ST_EXTENT_SHEET, 600, 600);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      cairo_destroy (cr);
      cairo_surface_destroy (surfaces[i]);
    }
  st_test_end_svg ();
  g_assert_nonnull (strstr (svg->str, "<path"));
  g_assert_null (strstr (svg->str, "<image"));
  g_assert_nonnull (strstr (pdf->str, "/Font"));
  g_assert_null (strstr (pdf->str, "/Subtype /Image"));
}

static gpointer
draw_thumbnail (gpointer scenario)
{
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());
  StMap map = { .art = art, .catalogue = st_test_catalogue (), .scenario = scenario };

  return st_map_to_image (&map, ST_EXTENT_BOARD, 20, 1);
}

static void
test_threads (void)
{
  g_autoptr (StScenario) scenario = new_small_scenario ();
  g_autoptr (StPicture) alone = draw_thumbnail (scenario);
  GThread *threads[3];

  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("thumbnail", draw_thumbnail, scenario);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    {
      g_autoptr (StPicture) picture = g_thread_join (threads[i]);

      g_assert_cmpuint (st_picture_count_differences (picture, alone, 0), ==, 0);
    }
}

/* What is off the board or unknown is kept in a scenario, and must not upset its picture. */
static void
test_strays (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  StMap map = st_test_map (scenario, 30);
  g_autoptr (StPicture) plain = st_picture_of_map (&map, ST_MAP_BOARD, 1);
  g_autoptr (StPicture) littered = NULL;
  StCell *cell = st_scenario_edit_cell (scenario, st_hex (-1, 1));

  cell->pieces[ST_LAYER_TILE] = st_piece ("woods");
  cell->unit = st_placed_unit ("armor", ST_SIDE_AXIS);
  cell->label = g_intern_string ("Elsewhere");
  st_scenario_add_objective (scenario, ST_BOTH_SIDES, st_hex (25, 1));
  st_scenario_add_exit (scenario, ST_SIDE_AXIS, st_hex (3, 9));
  scenario->face = g_intern_string ("no-such-face");
  scenario->board.flank_lines[scenario->board.n_flank_lines++] = 40;
  littered = st_picture_of_map (&map, ST_MAP_BOARD, 1);
  g_assert_cmpuint (st_picture_count_differences (plain, littered, 0), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  st_add_layout_tests ();
  st_add_landscape_tests ();
  st_add_sheet_tests ();
  st_add_true_size_tests ();
  st_add_water_tests ();
  st_add_repaint_tests ();
  g_test_add_func ("/render/map/text-stays-text", test_text_stays_text);
  g_test_add_func ("/render/map/long-title-keeps-to-its-room", test_long_title_keeps_to_its_room);
  g_test_add_func ("/render/map/labels-at-the-rim", test_labels_at_the_rim);
  g_test_add_func ("/render/map/labels-give-way", test_labels_give_way);
  g_test_add_func ("/render/map/rim-color", test_rim_color);
  g_test_add_func ("/render/map/device-scale", test_device_scale);
  g_test_add_func ("/render/map/documents-stay-vector", test_documents_stay_vector);
  g_test_add_func ("/render/map/threads", test_threads);
  g_test_add_func ("/render/map/strays", test_strays);
  return g_test_run ();
}
