#include "st-cli-owned.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-printout.h"

#define USUAL_DPI 150
#define MIN_DPI 10
#define MAX_DPI 2400

/* A text is NULL if its option is not given. */
static struct
{
  char *what, *paper, *language, *hex_names, *title, *hex_width, *hex_size, *tile, *page, *dpi;
  gboolean ink_saving, units, no_units, no_flank_lines, write_out, summary, score_slip, no_frame, lacking;
  StOwnedArguments owned;
} given;

typedef struct
{
  StPageFormat format;
  StPrintOptions options;
  int page; /* from 1, or 0 if none is chosen */
  int dpi;
} Request;

/* These leave @value as it is if @text is NULL, and say themselves why they return FALSE. */

static gboolean
read_word (const char *option, const char *text, const char *const *words, int *value)
{
  g_autofree char *choices = g_strjoinv (", ", (GStrv) words);

  if (text != NULL && (*value = st_find_word (words, text)) < 0)
    return st_cli_refuse (_ ("%s must be one of %s"), option, choices);
  return TRUE;
}

static gboolean
read_number (const char *option, const char *text, int least, int most, int *value)
{
  gint64 number = *value;

  if (text != NULL && !g_ascii_string_to_signed (text, 10, least, most, &number, NULL))
    return st_cli_refuse (_ ("%s must be from %d to %d"), option, least, most);
  *value = (int) number;
  return TRUE;
}

/* With a point or a comma, and with or without its unit. */
static gboolean
read_millimeters (const char *text, double *value)
{
  g_autofree char *plain = text != NULL ? g_strdelimit (g_ascii_strdown (text, -1), ",", '.') : NULL;
  char *rest = NULL;

  if (plain == NULL)
    return TRUE;
  *value = g_ascii_strtod (plain, &rest);
  g_strstrip (rest);
  if ((rest[0] == '\0' || g_str_equal (rest, "mm")) && *value >= ST_MIN_HEX_MM && *value <= ST_MAX_HEX_MM)
    return TRUE;
  return st_cli_refuse (_ ("%s must be from %d to %d"), "--hex-size", (int) ST_MIN_HEX_MM,
                        (int) ST_MAX_HEX_MM);
}

static gboolean
read_tile (const StCatalogue *catalogue, StPrintOptions *options)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (catalogue, given.tile);

  if (given.tile != NULL && (kind == NULL || kind->layer > ST_LAYER_STRUCTURE))
    return st_cli_refuse (_ ("There is no tile “%s”. Name it as a scenario file does, as hill-forest"),
                          given.tile);
  options->tile = g_intern_string (given.tile);
  return TRUE;
}

/* An option that would do nothing is more likely a slip than meant. */
static gboolean
check_options_apply (const Request *request)
{
  StProduct product = request->options.product;
  const struct
  {
    const char *option;
    gboolean is_given;
    StPrintAspect aspect;
  } uses[] = {
    { "--paper", given.paper != NULL, ST_PRINT_PAPER },
    { "--hex-names", given.hex_names != NULL, ST_PRINT_LAYERS },
    { "--units", given.units, ST_PRINT_LAYERS },
    { "--no-units", given.no_units, ST_PRINT_LAYERS },
    { "--no-flank-lines", given.no_flank_lines, ST_PRINT_LAYERS },
    { "--write-out", given.write_out, ST_PRINT_ANNEXES },
    { "--summary", given.summary, ST_PRINT_ANNEXES },
    { "--score-slip", given.score_slip, ST_PRINT_ANNEXES },
    { "--title", given.title != NULL, ST_PRINT_ANNEXES },
    { "--hex-width", given.hex_width != NULL, ST_PRINT_PIXELS },
    { "--no-frame", given.no_frame, ST_PRINT_PIXELS },
    { "--hex-size", given.hex_size != NULL, ST_PRINT_HEX_MM },
    { "--tile", given.tile != NULL, ST_PRINT_CHOICE_OF_TILES },
    { "--lacking", given.lacking, ST_PRINT_CHOICE_OF_TILES },
    { "--own", given.owned.boxes != NULL, ST_PRINT_OWNED },
    { "--count", given.owned.counts != NULL, ST_PRINT_OWNED },
  };

  for (guint i = 0; i < G_N_ELEMENTS (uses); i++)
    if (uses[i].is_given && !st_product_heeds (product, uses[i].aspect))
      return st_cli_refuse (_ ("%s does not apply to “--what %s”"), uses[i].option,
                            st_product_ids ()[product]);
  if (given.dpi != NULL && (request->format != ST_PAGE_FORMAT_PNG || product == ST_PRODUCT_MAP))
    return st_cli_refuse (_ ("--dpi is for a page as PNG. The size of a map is set by --hex-width"));
  if (given.page != NULL && request->format == ST_PAGE_FORMAT_PDF)
    return st_cli_refuse (_ ("--page is for PNG and SVG files. A PDF file has every page"));
  return TRUE;
}

static gboolean
read_options (const StCatalogue *catalogue, StPrintOptions *options)
{
  int paper = options->paper;
  int hex_names = options->hex_names;

  if (!read_word ("--paper", given.paper, st_paper_ids (), &paper)
      || !read_word ("--hex-names", given.hex_names, st_hex_names_ids (), &hex_names)
      || !read_number ("--hex-width", given.hex_width, ST_MIN_HEX_PIXELS, ST_MAX_HEX_PIXELS,
                       &options->hex_pixels)
      || !read_millimeters (given.hex_size, &options->hex_mm) || !read_tile (catalogue, options)
      || !st_cli_read_owned (&given.owned, catalogue, &options->owned))
    return FALSE;

  options->paper = paper;
  options->hex_names = hex_names;
  options->language = g_intern_string (given.language);
  options->booklet_title = g_intern_string (given.title);
  options->ink_saving = given.ink_saving;
  options->units = (options->units || given.units) && !given.no_units;
  options->flank_lines = !given.no_flank_lines;
  options->written_out = given.write_out;
  options->summary = given.summary;
  options->score_slip = given.score_slip;
  options->frame = !given.no_frame;
  options->only_lacking = given.lacking;
  return TRUE;
}

static gboolean
read_request (const char *path, const StCatalogue *catalogue, Request *request)
{
  g_autofree char *name = g_filename_display_name (path);
  const char *dot = strrchr (name, '.');
  int format = dot != NULL ? st_find_word (st_page_format_ids (), dot + 1) : -1;
  int product = format == ST_PAGE_FORMAT_PDF ? ST_PRODUCT_SHEET : ST_PRODUCT_MAP;

  if (format < 0)
    return st_cli_refuse (_ ("The name %s must end in .png, .svg or .pdf"), name);
  if (!read_word ("--what", given.what, st_product_ids (), &product))
    return FALSE;
  *request = (Request){ format, st_print_options (product), .dpi = USUAL_DPI };
  return check_options_apply (request) && read_options (catalogue, &request->options)
         && read_number ("--page", given.page, 1, ST_MAX_PAGES, &request->page)
         && read_number ("--dpi", given.dpi, MIN_DPI, MAX_DPI, &request->dpi);
}

static void
warn_of_language (const char *path, const StScenario *scenario)
{
  const StBriefing *briefing = st_scenario_get_briefing (scenario, given.language);
  g_autofree char *name = g_filename_display_name (path);

  if (given.language != NULL && briefing != NULL
      && g_ascii_strcasecmp (briefing->language, given.language) != 0)
    st_cli_fail (_ ("%s has no text in “%s”, and is printed in “%s”"), name, given.language,
                 briefing->language);
}

static GPtrArray *
load_all (GStrv paths, guint n_paths, const StCatalogue *catalogue)
{
  g_autoptr (GPtrArray) scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) st_scenario_unref);

  for (guint i = 0; i < n_paths; i++)
    {
      StScenario *scenario = st_cli_load (paths[i], catalogue);

      if (scenario == NULL)
        continue;
      warn_of_language (paths[i], scenario);
      g_ptr_array_add (scenarios, scenario);
    }
  return scenarios->len == n_paths ? g_steal_pointer (&scenarios) : NULL;
}

static GBytes *
make_file (const StPrintout *printout, const Request *request, GError **error)
{
  guint n_pages = st_printout_count_pages (printout);
  guint page = MAX (request->page, 1) - 1;

  if (request->format == ST_PAGE_FORMAT_PDF)
    return st_printout_to_pdf (printout, NULL, error);
  if (page >= n_pages || (n_pages > 1 && request->page == 0))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   ngettext ("There is %u page. Choose it with --page, or write a PDF file",
                             "There are %u pages. Choose one with --page, or write a PDF file", n_pages),
                   n_pages);
      return NULL;
    }
  if (request->format == ST_PAGE_FORMAT_SVG)
    return st_printout_to_svg (printout, page, error);
  return st_printout_to_png (
      printout, page, request->options.product == ST_PRODUCT_MAP ? 1 : request->dpi / ST_POINTS_PER_INCH,
      error);
}

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  guint n_inputs = g_strv_length (paths) - 1;
  g_autoptr (GFile) out = g_file_new_for_path (paths[n_inputs]);
  g_autoptr (GPtrArray) scenarios = NULL;
  g_autoptr (StPrintout) printout = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  Request request;

  if (!read_request (paths[n_inputs], catalogue, &request))
    return ST_EXIT_FAILED;
  if (n_inputs > 1 && request.options.product != ST_PRODUCT_SHEET)
    return st_cli_fail (_ ("Only sheets can be made of several scenarios, as a booklet in a PDF file"));
  scenarios = load_all (paths, n_inputs, catalogue);
  if (scenarios == NULL)
    return ST_EXIT_FAILED;

  printout = st_printout_new (scenarios, catalogue, &request.options, &error);
  bytes = printout != NULL ? make_file (printout, &request, &error) : NULL;
  if (bytes == NULL || !st_save_bytes (bytes, out, NULL, &error))
    return st_cli_fail ("%s", error->message);
  return ST_EXIT_OK;
}

#define TEXT(name, field, help, value)                                                                       \
  {                                                                                                          \
    name, 0, 0, G_OPTION_ARG_STRING, &given.field, help, value                                               \
  }
#define SWITCH(name, field, help)                                                                            \
  {                                                                                                          \
    name, 0, 0, G_OPTION_ARG_NONE, &given.field, help, NULL                                                  \
  }

static const GOptionEntry options[] = {
  TEXT ("what", what, N_ ("What to make: one of those listed below"), N_ ("WHAT")),
  TEXT ("paper", paper, N_ ("a4 (the default) or letter"), N_ ("SIZE")),
  TEXT ("language", language, N_ ("Language of the author’s text, such as fr"), N_ ("CODE")),
  SWITCH ("ink-saving", ink_saving, N_ ("Leave open ground white, and draw terrain faintly")),
  TEXT ("hex-names", hex_names, N_ ("Where hexes are named: none, rim or all"), N_ ("WHERE")),
  SWITCH ("units", units, N_ ("Draw the units on a board or a poster")),
  SWITCH ("no-units", no_units, N_ ("Leave out the units")),
  SWITCH ("no-flank-lines", no_flank_lines, N_ ("Leave out the flank lines")),
  SWITCH ("write-out", write_out, N_ ("Sheet: add the victory conditions and rules as the data has them")),
  SWITCH ("summary", summary, N_ ("Sheet: add a summary of each terrain, unit and rule used")),
  SWITCH ("score-slip", score_slip, N_ ("Sheet: add a score slip for a match of two battles")),
  TEXT ("title", title, N_ ("Sheet: the title of a booklet"), N_ ("TEXT")),
  TEXT ("hex-width", hex_width, N_ ("Map: the width of a hex (112 by default)"), N_ ("PIXELS")),
  SWITCH ("no-frame", no_frame, N_ ("Map: leave out the title, the sides and the legend")),
  TEXT ("hex-size", hex_size, N_ ("Board, poster, tiles: the width of a hex (53 by default)"), N_ ("MM")),
  TEXT ("tile", tile, N_ ("Tiles: only those of one kind, such as woods"), N_ ("KIND")),
  SWITCH ("lacking", lacking, N_ ("Tiles: only those that your boxes lack")),
  ST_OWNED_OPTIONS (&given.owned),
  TEXT ("page", page, N_ ("The page for a PNG or SVG file, if there are several"), N_ ("N")),
  TEXT ("dpi", dpi, N_ ("The resolution of a page as PNG (150 by default)"), N_ ("N")),
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_render = {
  .name = "render",
  .operands = N_ ("IN… OUT"),
  .min_operands = 2,
  .max_operands = G_MAXUINT,
  .summary = N_ ("Make a scenario sheet, a picture of the map, or a board to play on"),
  .details = N_ ("OUT ends in .pdf, .png or .svg. WHAT is one of these:\n"
                 "  sheet    the scenario sheet, or a booklet of several; the default for .pdf\n"
                 "  map      the map with its title and legend; the default for .png and .svg\n"
                 "  board    the board at true size, over several pages\n"
                 "  poster   the board at true size, on one large page\n"
                 "  tiles    its tiles at true size, to cut out\n"
                 "  pieces   the piece list, against the boxes named by --own"),
  .options = options,
  .run = run,
};
