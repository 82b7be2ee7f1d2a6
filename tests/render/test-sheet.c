/* Scenario sheets, booklets and pictures of the map. */
#include <string.h>

#include "st-galley.h"
#include "st-history.h"
#include "st-proof.h"

static char *
read_sheet (const StScenario *scenario, const StPrintOptions *options)
{
  g_autoptr (StPrintout) sheet = st_proof (scenario, options, NULL);

  return st_proof_read_words (sheet);
}

static void
test_contents (void)
{
  static const char *const in_order[] = {
    "6 OCTOBER 1944",
    "Mill",
    "A skirmish",
    "Scenario by Ann · Revision “Second draft”, 2 March 2026",
    "5 cards · 4 medals",
    "first to play",
    "1 Woods",
    "1 Sandbags",
    "1 Armor",
    "1 Infantry",
    "It rained all week.",
    "Hold the mill.",
    "Four medals win.",
    "Nobody swims.",
    "A war diary.",
  };
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");
  StPrintOptions options = st_print_options (ST_PRODUCT_SHEET);
  g_autoptr (StPrintout) sheet = NULL;
  g_autoptr (GBytes) pdf = NULL;
  g_autofree char *text = NULL;
  g_autofree char *later = NULL;
  const char *rest;

  scenario->author = g_intern_string ("Ann");
  st_scenario_add_revision (scenario, "Second draft", "2026-03-02");
  sheet = st_proof (scenario, &options, NULL);
  text = st_proof_read_words (sheet);
  rest = text;
  for (gsize i = 0; i < G_N_ELEMENTS (in_order); i++)
    {
      st_assert_has (rest, in_order[i]);
      rest = strstr (rest, in_order[i]);
    }
  g_assert_cmpuint (st_printout_count_pages (sheet), ==, 1);
  pdf = st_printout_to_pdf (sheet, NULL, NULL);
  g_assert_cmpuint (g_bytes_get_size (pdf), <, 300000);

  st_test_lay_tile (scenario, "A1", "hill");
  later = read_sheet (scenario, &options);
  st_assert_has (later, "Revision “Second draft”, with later changes");
}

static void
test_paper (void)
{
  static const struct
  {
    StPaper paper;
    StBoardPreset board;
    double width, height;
  } cases[] = {
    { ST_PAPER_A4, ST_BOARD_STANDARD, 595.28, 841.89 },
    { ST_PAPER_LETTER, ST_BOARD_BREAKTHROUGH, 612, 792 },
    { ST_PAPER_LETTER, ST_BOARD_OVERLORD, 792, 612 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");
      StPrintOptions options = st_print_options (ST_PRODUCT_SHEET);
      g_autoptr (StPrintout) sheet = NULL;

      scenario->board = st_board_preset (cases[i].board);
      options.paper = cases[i].paper;
      sheet = st_proof (scenario, &options, NULL);
      g_assert_cmpfloat_with_epsilon (st_printout_get_page_size (sheet, 0).width, cases[i].width, 0.01);
      g_assert_cmpfloat_with_epsilon (st_printout_get_page_size (sheet, 0).height, cases[i].height, 0.01);
    }
}

/* pdftotext leaves out what is off the page, so each numbered word must be on one, once and in order. */
static void
test_text_is_never_cut (void)
{
  static const guint lengths[] = { 40, 110, 170, 900 };
  static const char *const separators[] = { "\n", "\n\n", "\r\n", "\n\n\n\n  ", "\t" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (44);
  StPrintOptions options = st_print_options (ST_PRODUCT_SHEET);

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");
      g_autofree char *printed = NULL;
      g_auto (GStrv) words = NULL;
      guint n_written = 0;
      guint n_read = 0;

      scenario->board = st_board_preset (i % ST_BOARD_CUSTOM);
      for (StText which = ST_TEXT_HISTORY; which < ST_N_TEXTS; which++)
        {
          g_autoptr (GString) text = g_string_new (NULL);

          for (guint j = 0; j < lengths[i]; j++)
            {
              guint pick = g_rand_int_range (rand, 0, 90);

              g_string_append_printf (text, "zz%u%s", n_written++,
                                      pick < G_N_ELEMENTS (separators) ? separators[pick] : " ");
            }
          st_proof_set_text (scenario, "en", which, text->str);
        }
      printed = read_sheet (scenario, &options);
      words = st_split_words (printed);
      for (GStrv word = words; *word != NULL; word++)
        if (g_str_has_prefix (*word, "zz"))
          g_assert_cmpuint (g_ascii_strtoull (*word + 2, NULL, 10), ==, n_read++);
      g_assert_cmpuint (n_read, ==, n_written);
    }
}

static void
test_long_word (void)
{
  g_autofree char *word = g_strnfill (400, 'q');
  g_autoptr (StScenario) scenario = st_proof_scenario (word);
  StPrintOptions options = st_print_options (ST_PRODUCT_SHEET);
  g_autoptr (GString) printed = NULL;
  g_autofree char *text = NULL;

  st_proof_set_text (scenario, "en", ST_TEXT_HISTORY, word);
  text = read_sheet (scenario, &options);
  printed = g_string_new (text);
  g_string_replace (printed, " ", "", 0);
  g_assert_cmpuint (g_string_replace (printed, word, "", 0), ==, 2);
}

static void
test_no_line_is_left_alone (void)
{
  const StPen pen = { ST_LETTERS_TEXT, 10, 0 };
  const double line = ST_LEADING * pen.size;
  g_auto (StGalley) galley = st_galley (200);
  double heading = st_galley_add_heading (&galley, "History", pen.size)->height;

  st_galley_add_paragraph (&galley, &pen, "a\nb\nc\nd\ne", ST_ALIGN_START, 0);
  g_assert_cmpuint (st_galley_fill_column (&galley, 0, heading + 1.5 * line, FALSE), ==, 0);
  g_assert_cmpuint (st_galley_fill_column (&galley, 0, heading + 2.5 * line, FALSE), ==, 3);
  g_assert_cmpuint (st_galley_fill_column (&galley, 0, heading + 4.5 * line, FALSE), ==, 4);
  g_assert_cmpuint (st_galley_fill_column (&galley, 0, heading + 5.5 * line, FALSE), ==, 6);
  g_assert_cmpuint (st_galley_fill_column (&galley, 0, 1, TRUE), ==, 1);
}

static void
test_any_script (void)
{
  static const char *const names[] = { "Sainte-Mère-Église", "Łódź", "硫黄島", "<b>&\"" };
  static const char *const hexes[] = { "C7", "K7", "C3", "K3" };
  g_autoptr (StScenario) scenario = st_proof_scenario ("Łódź <b>&\"");
  StPrintOptions options = st_print_options (ST_PRODUCT_SHEET);
  g_autoptr (StPrintout) map = NULL;
  g_autoptr (GBytes) svg = NULL;
  g_autoptr (GString) printed = NULL;
  g_autofree char *text = NULL;
  g_autofree char *markup = NULL;
  g_auto (StLettering) lettering = st_lettering (ST_LETTERS_TEXT, "Łódź 硫黄島", 10);

  g_assert_cmpint (pango_layout_get_unknown_glyphs_count (lettering.layout), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    st_scenario_edit_cell (scenario, st_test_hex (hexes[i]))->label = g_intern_string (names[i]);
  st_proof_set_text (scenario, "en", ST_TEXT_HISTORY,
                     "From Sainte-Mère-Église by Łódź to 硫黄島 and <b>&\".");
  text = read_sheet (scenario, &options);
  printed = g_string_new (text);
  g_string_replace (printed, " ", "", 0);
  st_assert_has (printed->str, "FromSainte-Mère-ÉglisebyŁódźto硫黄島and<b>&\".");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpuint (g_string_replace (printed, names[i], "", 0), >=, 2);

  options = st_print_options (ST_PRODUCT_MAP);
  map = st_proof (scenario, &options, NULL);
  st_test_begin_svg ();
  svg = st_printout_to_svg (map, 0, NULL);
  st_test_end_svg ();
  markup = g_strndup (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));
  st_assert_has (markup, "<title>Łódź &lt;b&gt;&amp;&quot;</title>");
  st_assert_has (markup, "Sainte-Mère-Église · Łódź · 硫黄島 · &lt;b&gt;&amp;&quot;");
}

static void
test_language (void)
{
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");
  StPrintOptions options = st_print_options (ST_PRODUCT_SHEET);
  g_autofree char *text = NULL;

  st_proof_set_text (scenario, "fr", ST_TEXT_TITLE, "Le moulin");
  st_proof_set_text (scenario, "fr", ST_TEXT_RULES, "Personne ne nage.");
  options.language = "fr";
  text = read_sheet (scenario, &options);
  st_assert_has (text, "Le moulin");
  st_assert_has (text, "RÈGLES SPÉCIALES Personne ne nage.");
  g_assert_null (strstr (text, "rained"));
}

static void
test_annexes (void)
{
  static const char *const parts[] = { "The first side to hold 4 medals wins.", "TERRAIN Woods Ends",
                                       "UNITS Infantry", "SPECIAL RULES Fog Unit symbols hit",
                                       "Second battle" };
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");
  StPrintOptions options = st_print_options (ST_PRODUCT_SHEET);
  g_autofree char *plain = NULL;
  g_autofree char *full = NULL;
  g_autofree char *unwritten = NULL;

  g_array_append_vals (scenario->rules, &(StRuleEntry){ .name = g_intern_string ("fog") }, 1);
  plain = read_sheet (scenario, &options);
  options.written_out = options.summary = options.score_slip = TRUE;
  full = read_sheet (scenario, &options);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      st_assert_has (full, parts[i]);
      g_assert_null (strstr (plain, parts[i]));
    }
  st_assert_has (full, "Four medals win.");

  /* No sheet leaves the players without victory conditions. */
  st_proof_set_text (scenario, "en", ST_TEXT_VICTORY, " \n");
  options = st_print_options (ST_PRODUCT_SHEET);
  unwritten = read_sheet (scenario, &options);
  st_assert_has (unwritten, parts[0]);
}

static void
test_booklet (void)
{
  static const char *const titles[] = { "Mill", "Ford", "Quarry" };
  g_autoptr (GPtrArray) scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) st_scenario_unref);
  g_autofree char *long_text = g_strnfill (4000, 'q');
  StPrintOptions options = st_print_options (ST_PRODUCT_SHEET);
  g_autoptr (StPrintout) booklet = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) pages = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    g_ptr_array_add (scenarios, st_proof_scenario (titles[i]));
  st_proof_set_text (scenarios->pdata[1], "en", ST_TEXT_HISTORY, long_text);
  options.booklet_title = "Autumn Battles";
  options.summary = TRUE;
  booklet = st_printout_new (scenarios, st_test_catalogue (), &options, NULL);
  text = st_proof_read (booklet, "-layout");
  pages = g_strsplit (text, "\f", -1);

  g_assert_cmpuint (st_printout_count_pages (booklet), ==, 6);
  g_assert_true (
      g_regex_match_simple ("Autumn Battles.*Mill\\s+2\\b.*Ford\\s+3\\b.*Quarry\\s+5\\b.*rules\\s+6\\b",
                            pages[0], G_REGEX_DOTALL, 0));
  st_assert_has (pages[2], "Ford");
  st_assert_has (pages[4], "Quarry");
  st_assert_has (pages[4], "Page 5 of 6");
  st_assert_has (pages[5], "Woods");
}

static double
measure_ink (const StScenario *scenario, gboolean saving)
{
  StPrintOptions options = st_print_options (ST_PRODUCT_SHEET);
  g_autoptr (StPrintout) sheet = NULL;
  g_autoptr (StPicture) picture = NULL;
  double ink = 0;

  options.ink_saving = saving;
  sheet = st_proof (scenario, &options, NULL);
  picture = st_proof_picture (sheet, 0, 0.5);
  for (int i = 0; i < cairo_image_surface_get_height (picture) * cairo_image_surface_get_stride (picture);
       i++)
    ink += 0xff - cairo_image_surface_get_data (picture)[i];
  return ink;
}

static void
test_ink_saving (void)
{
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");

  g_assert_cmpfloat (measure_ink (scenario, TRUE), <, measure_ink (scenario, FALSE) / 2);
}

static StPicture *
draw_map (const StScenario *scenario, const StPrintOptions *options)
{
  g_autoptr (StPrintout) map = st_proof (scenario, options, NULL);

  return st_proof_picture (map, 0, 1);
}

static void
test_map_options (void)
{
  g_autoptr (StScenario) scenario = st_proof_scenario ("Mill");
  g_autoptr (StScenario) bare = st_scenario_copy (scenario);
  StPrintOptions options = st_print_options (ST_PRODUCT_MAP);
  g_autoptr (StPicture) whole = NULL;
  g_autoptr (StPicture) of_bare = NULL;
  g_autoptr (StPicture) stripped = NULL;
  g_autoptr (StPicture) named = NULL;
  g_autoptr (StPicture) alone = NULL;

  st_scenario_clear_hex (bare, st_test_hex ("G3"), ST_CONTENT_BIT (ST_CONTENT_UNIT));
  st_scenario_clear_hex (bare, st_test_hex ("G7"), ST_CONTENT_BIT (ST_CONTENT_UNIT));
  bare->board.n_flank_lines = 0;
  options.hex_pixels = 20;
  whole = draw_map (scenario, &options);
  of_bare = draw_map (bare, &options);
  options.units = options.flank_lines = FALSE;
  stripped = draw_map (scenario, &options);
  g_assert_cmpint (cairo_image_surface_get_width (whole), ==, 274);
  g_assert_cmpuint (st_picture_count_differences (stripped, whole, 0), >, 100);
  g_assert_cmpuint (st_picture_count_differences (stripped, of_bare, 0), ==, 0);

  options.hex_names = ST_HEX_NAMES_ALL;
  named = draw_map (scenario, &options);
  g_assert_cmpuint (st_picture_count_differences (stripped, named, 0), >,
                    st_board_count_hexes (&scenario->board));

  options.hex_names = ST_HEX_NAMES_NONE;
  options.frame = FALSE;
  alone = draw_map (scenario, &options);
  g_assert_cmpint (cairo_image_surface_get_width (alone), <, 263);
  g_assert_cmphex (st_picture_get_pixel (alone, st_point (0, 0)), ==, 0);
}

void
st_add_sheet_tests (void)
{
  g_test_add_func ("/sheet/contents", test_contents);
  g_test_add_func ("/sheet/paper", test_paper);
  g_test_add_func ("/sheet/text-is-never-cut", test_text_is_never_cut);
  g_test_add_func ("/sheet/long-word", test_long_word);
  g_test_add_func ("/sheet/no-line-is-left-alone", test_no_line_is_left_alone);
  g_test_add_func ("/sheet/any-script", test_any_script);
  g_test_add_func ("/sheet/language", test_language);
  g_test_add_func ("/sheet/annexes", test_annexes);
  g_test_add_func ("/sheet/booklet", test_booklet);
  g_test_add_func ("/sheet/ink-saving", test_ink_saving);
  g_test_add_func ("/sheet/map-options", test_map_options);
}
