/* Boards and tiles at true size, and the piece list. */
#include <math.h>
#include <string.h>

#include "st-proof.h"

/* Returns the middle, in millimeters, of the first @word in what `pdftotext -bbox` printed. */
static StPoint
find_word (const char *boxes, const char *word)
{
  g_autofree char *pattern =
      g_strdup_printf ("xMin=\"(.*?)\" yMin=\"(.*?)\" xMax=\"(.*?)\" yMax=\"(.*?)\">%s<", word);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  double edges[4];

  g_assert_true (g_regex_match (regex, boxes, 0, &match));
  for (int i = 0; i < 4; i++)
    {
      g_autofree char *number = g_match_info_fetch (match, i + 1);

      edges[i] = g_ascii_strtod (number, NULL) / ST_POINTS_PER_MM;
    }
  return st_point ((edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2);
}

static void
test_hexes_measure_what_was_asked (void)
{
  static const struct
  {
    StProduct product;
    StPaper paper;
    double hex_mm;
  } cases[] = {
    { ST_PRODUCT_BOARD, ST_PAPER_A4, ST_REAL_HEX_MM },
    { ST_PRODUCT_BOARD, ST_PAPER_LETTER, 38.1 },
    { ST_PRODUCT_POSTER, ST_PAPER_A4, 101.6 },
  };
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");

  g_assert_cmpfloat (st_print_options (ST_PRODUCT_BOARD).hex_mm, ==, 53);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      StPrintOptions options = st_print_options (cases[i].product);
      g_autoptr (StPrintout) board = NULL;
      g_autofree char *boxes = NULL;
      const char *after_key;

      options.paper = cases[i].paper;
      options.hex_mm = cases[i].hex_mm;
      options.hex_names = ST_HEX_NAMES_ALL;
      board = st_proof (scenario, &options, NULL);
      boxes = st_proof_read (board, "-bbox");
      after_key = cases[i].product == ST_PRODUCT_BOARD ? strstr (boxes, "</page>") : boxes;
      g_assert_cmpfloat_with_epsilon (find_word (after_key, "C9").x - find_word (after_key, "A9").x,
                                      2 * cases[i].hex_mm, 0.1);
      g_assert_cmpfloat_with_epsilon (find_word (after_key, "A7").y - find_word (after_key, "A9").y,
                                      sqrt (3) * cases[i].hex_mm, 0.1);
      for (guint id = 0; id < st_board_count_hexes (&scenario->board); id++)
        find_word (after_key,
                   st_board_hex_name (&scenario->board, st_board_hex_at (&scenario->board, id)).text);
    }
}

/* Finds the first and the last mark that cross the margin, 8 mm in. */
static void
find_marks (StPicture *page, int pixels_per_mm, int *first, int *last)
{
  *first = *last = 0;
  for (int x = 0; x < cairo_image_surface_get_width (page); x++)
    if (st_picture_get_pixel (page, st_point (x, 7 * pixels_per_mm)) != G_MAXUINT32 && x > *last + 2)
      {
        *first = *first == 0 ? x : *first;
        *last = x;
      }
}

/* Cut along its mark and laid on that of the page before, a page hides just what it shows itself. */
static void
test_pages_meet_at_their_marks (void)
{
  const int per_mm = 2;
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");
  StPrintOptions options = st_print_options (ST_PRODUCT_BOARD);
  g_autoptr (StPrintout) board = st_proof (scenario, &options, NULL);
  g_autoptr (StPicture) left = st_proof_picture (board, 1, per_mm / ST_POINTS_PER_MM);
  g_autoptr (StPicture) right = st_proof_picture (board, 2, per_mm / ST_POINTS_PER_MM);
  g_autoptr (StPicture) flap = st_picture_new (9 * per_mm, 200 * per_mm, 1);
  g_autoptr (StPicture) cover = st_picture_new (9 * per_mm, 200 * per_mm, 1);
  g_autoptr (StPicture) astray = st_picture_new (9 * per_mm, 200 * per_mm, 1);
  int start, end, unused;

  find_marks (left, per_mm, &unused, &end);
  find_marks (right, per_mm, &start, &unused);
  for (int i = 0; i < 3; i++)
    {
      cairo_t *cr = cairo_create (((StPicture *[]){ flap, cover, astray })[i]);

      cairo_set_source_surface (cr, i == 0 ? left : right, -((int[]){ end, start, start + per_mm })[i],
                                -20 * per_mm);
      cairo_paint (cr);
      cairo_destroy (cr);
    }
  g_assert_cmpuint (st_printout_count_pages (board), ==, 9);
  g_assert_cmpuint (st_picture_count_differences (flap, cover, 24), <, 10);
  g_assert_cmpuint (st_picture_count_differences (flap, astray, 24), >, 50);
}

static guint
count_cut_outs (const StScenario *scenario, const StPrintOptions *options, const char *name)
{
  g_autoptr (StPrintout) tiles = st_proof (scenario, options, NULL);
  g_autofree char *text = st_proof_read_words (tiles);
  g_autoptr (GString) rest = g_string_new (text);

  return g_string_replace (rest, name, "", 0);
}

static void
test_cut_outs (void)
{
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");
  StPrintOptions options = st_print_options (ST_PRODUCT_TILES);
  g_autoptr (StPrintout) tiles = NULL;
  g_autoptr (StPicture) picture = NULL;
  int width = 0;

  for (int i = 0; i < 20; i++)
    st_scenario_edit_cell (scenario, st_hex (2 * (i % 10), 2 * (i / 10)))->pieces[ST_LAYER_TILE] =
        st_piece ("marsh");
  g_assert_cmpuint (count_cut_outs (scenario, &options, "Marsh"), ==, 20);
  g_assert_cmpuint (count_cut_outs (scenario, &options, "Woods"), ==, 1);

  options.only_lacking = TRUE;
  st_collection_set_copies (&options.owned, "base", 1);
  st_collection_correct (&options.owned, "marsh", 17);
  g_assert_cmpuint (count_cut_outs (scenario, &options, "Marsh"), ==, 3);
  g_assert_cmpuint (count_cut_outs (scenario, &options, "Woods"), ==, 0);

  /* A single tile, of a kind that the map lacks. Its outline is about a millimeter thick. */
  options.only_lacking = FALSE;
  options.tile = "hill";
  tiles = st_proof (scenario, &options, NULL);
  picture = st_proof_picture (tiles, 0, 2 / ST_POINTS_PER_MM);
  for (int x = 0; x < cairo_image_surface_get_width (picture); x++)
    width += st_picture_get_pixel (picture, st_point (x, 2 * 42)) != G_MAXUINT32;
  g_assert_cmpfloat_with_epsilon (width / 2.0, ST_REAL_HEX_MM + 1, 1.1);
}

static void
test_piece_list (void)
{
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");
  StPrintOptions options = st_print_options (ST_PRODUCT_PIECES);
  g_autoptr (StPrintout) list = NULL;
  g_autofree char *text = NULL;

  st_test_lay_tile (scenario, "A1", "marsh");
  st_test_lay_tile (scenario, "B1", "marsh");
  st_test_lay_tile (scenario, "C1", "jungle");
  st_test_lay_tile (scenario, "E1", "river")->edges = ST_EDGE_BIT (ST_EDGE_E) | ST_EDGE_BIT (ST_EDGE_NE);
  st_collection_set_copies (&options.owned, "base", 1);
  st_collection_set_copies (&options.owned, "terrain-pack", 1);
  st_collection_correct (&options.owned, "armor-figures:axis", 1);
  list = st_proof (scenario, &options, NULL);
  text = st_proof_read_words (list);
  st_assert_has (text, "Woods 1 at least 20 Base game Enough");
  st_assert_has (text, "Marsh 2 at least 1 Terrain Pack May not fit");
  st_assert_has (text, "Jungle 1 Pacific Theater Box not owned");
  st_assert_has (text, "1 Base game 2 short");
  st_assert_has (text, "River, odd shape 1 In no box");
}

static void
test_refusals (void)
{
  static const struct
  {
    StProduct product;
    double hex_mm;
    const char *message;
  } cases[] = {
    { ST_PRODUCT_BOARD, 100, "the most is 500" },
    { ST_PRODUCT_POSTER, 100, "the most is 5080 mm" },
    { ST_PRODUCT_TILES, 250, "does not fit on the paper" },
    { ST_PRODUCT_MAP, 0, "an SVG file has no limit" },
  };
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");

  scenario->board = st_board_sized (ST_MAX_COLUMNS, ST_MAX_ROWS);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      StPrintOptions options = st_print_options (cases[i].product);
      g_autoptr (GError) error = NULL;
      g_autoptr (StPrintout) printout = NULL;

      options.hex_mm = cases[i].hex_mm;
      options.hex_pixels = ST_MAX_HEX_PIXELS;
      printout = st_proof (scenario, &options, &error);
      g_assert_true (printout == NULL || st_printout_to_png (printout, 0, 1, &error) == NULL);
      st_assert_has (error->message, cases[i].message);
    }
}

void
st_add_true_size_tests (void)
{
  g_test_add_func ("/true-size/hexes-measure-what-was-asked", test_hexes_measure_what_was_asked);
  g_test_add_func ("/true-size/pages-meet-at-their-marks", test_pages_meet_at_their_marks);
  g_test_add_func ("/true-size/cut-outs", test_cut_outs);
  g_test_add_func ("/true-size/piece-list", test_piece_list);
  g_test_add_func ("/true-size/refusals", test_refusals);
}
