#include "st-print-preferences.h"

#include <gtk/gtk.h>
#include <math.h>

#include "st-languages.h"
#include "st-preferences.h"

#define PRODUCT_KEY "print.product"
#define PAPER_KEY "print.paper"
#define HEX_MM_KEY "print.hex-tenths-of-mm"
#define HEX_PIXELS_KEY "print-map.hex-pixels"
#define FORMAT_KEY "print-map.format"

/* Each product has its own. */
static const struct
{
  const char *name;
  gsize offset;
} switches[] = {
  { "ink-saving", offsetof (StPrintOptions, ink_saving) },
  { "units", offsetof (StPrintOptions, units) },
  { "flank-lines", offsetof (StPrintOptions, flank_lines) },
  { "written-out", offsetof (StPrintOptions, written_out) },
  { "summary", offsetof (StPrintOptions, summary) },
  { "score-slip", offsetof (StPrintOptions, score_slip) },
  { "frame", offsetof (StPrintOptions, frame) },
  { "only-lacking", offsetof (StPrintOptions, only_lacking) },
};

static char *
dup_key (StProduct product, const char *name)
{
  return g_strdup_printf ("print-%s.%s", st_product_ids ()[product], name);
}

static int
recall_word (const char *key, const char *const *words, int fallback)
{
  g_autofree char *word = st_preferences_dup_string (key, "");
  int found = st_find_word (words, word);

  return found >= 0 ? found : fallback;
}

static StPaper
get_local_paper (void)
{
  return g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER) ? ST_PAPER_LETTER : ST_PAPER_A4;
}

StPrintOptions
st_print_options_recall (StDocument *document, StProduct product)
{
  StPrintOptions options = st_print_options (product);
  g_autofree char *names_key = dup_key (product, "hex-names");
  double hex_mm = st_preferences_get_int (HEX_MM_KEY, (int) lround (10 * options.hex_mm)) / 10.0;
  int hex_pixels = st_preferences_get_int (HEX_PIXELS_KEY, options.hex_pixels);

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autofree char *key = dup_key (product, switches[i].name);
      gboolean *value = G_STRUCT_MEMBER_P (&options, switches[i].offset);

      *value = st_preferences_get_boolean (key, *value);
    }
  options.paper = recall_word (PAPER_KEY, st_paper_ids (), get_local_paper ());
  options.hex_names = recall_word (names_key, st_hex_names_ids (), options.hex_names);
  options.hex_mm = CLAMP (hex_mm, ST_MIN_HEX_MM, ST_MAX_HEX_MM);
  options.hex_pixels = CLAMP (hex_pixels, ST_MIN_HEX_PIXELS, ST_MAX_HEX_PIXELS);
  options.language = g_intern_string (st_find_shown_language (document));
  options.owned = *st_document_get_collection (document);
  return options;
}

void
st_print_options_remember (const StPrintOptions *options)
{
  g_autofree char *names_key = dup_key (options->product, "hex-names");

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      g_autofree char *key = dup_key (options->product, switches[i].name);

      st_preferences_set_boolean (key, G_STRUCT_MEMBER (gboolean, options, switches[i].offset));
    }
  st_preferences_set_string (PRODUCT_KEY, st_product_ids ()[options->product]);
  st_preferences_set_string (PAPER_KEY, st_paper_ids ()[options->paper]);
  st_preferences_set_string (names_key, st_hex_names_ids ()[options->hex_names]);
  st_preferences_set_int (HEX_MM_KEY, (int) lround (10 * options->hex_mm));
  st_preferences_set_int (HEX_PIXELS_KEY, options->hex_pixels);
}

StPageFormat
st_map_format_recall (void)
{
  return recall_word (FORMAT_KEY, st_page_format_ids (), ST_PAGE_FORMAT_PNG);
}

void
st_map_format_remember (StPageFormat format)
{
  st_preferences_set_string (FORMAT_KEY, st_page_format_ids ()[format]);
}

StProduct
st_product_recall (void)
{
  return recall_word (PRODUCT_KEY, st_product_ids (), ST_PRODUCT_SHEET);
}
