/* Pages of a PDF. Poppler is loaded when the first is read, since linking it would slow every launch. */
#include "st-page.h"

#include <glib/gi18n.h>
#include <gmodule.h>
#include <math.h>
#include <poppler.h>

#define POPPLER_LIBRARY "libpoppler-glib.so.8"

/* A title is at least so many letters long, unlike a dropped capital, and at most so many. */
#define SHORTEST_TITLE 3
#define LONGEST_TITLE 100

#define POPPLER_FUNCTIONS(X)                                                                                 \
  X (document_get_n_pages)                                                                                   \
  X (document_get_page)                                                                                      \
  X (document_new_from_bytes)                                                                                \
  X (error_quark)                                                                                            \
  X (page_free_text_attributes)                                                                              \
  X (page_get_size)                                                                                          \
  X (page_get_text)                                                                                          \
  X (page_get_text_attributes)                                                                               \
  X (page_render)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declared name cannot be put in parentheses */
#define DECLARE(name) __typeof__ (poppler_##name) *name;
#define LOOK_UP(name) &&g_module_symbol (module, "poppler_" #name, (gpointer *) &poppler.name)

static struct
{
  POPPLER_FUNCTIONS (DECLARE)
} poppler;

static gpointer
load_poppler (gpointer unused)
{
  GModule *module = g_module_open (POPPLER_LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  return module != NULL POPPLER_FUNCTIONS (LOOK_UP) ? module : NULL;
}

static cairo_surface_t *
draw_page (PopplerPage *page)
{
  double width, height, scale;
  cairo_surface_t *picture;
  cairo_t *cr;

  poppler.page_get_size (page, &width, &height);
  scale = ST_PAGE_LONGEST_SIDE / fmax (fmax (width, height), 1);
  picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) fmax (round (width * scale), 1),
                                        (int) fmax (round (height * scale), 1));
  cr = cairo_create (picture);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  poppler.page_render (page, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static char *
find_title (PopplerPage *page, const char *text)
{
  GList *runs = poppler.page_get_text_attributes (page);
  glong length = g_utf8_strlen (text, -1);
  double largest = 0;
  char *title = NULL;

  for (const GList *each = runs; each != NULL; each = each->next)
    {
      const PopplerTextAttributes *run = each->data;
      glong start = run->start_index, end = MIN (run->end_index + 1, length);

      if (run->font_size > largest && end - start >= SHORTEST_TITLE)
        {
          largest = run->font_size;
          g_clear_pointer (&title, g_free);
          if (end - start <= LONGEST_TITLE)
            title = g_strstrip (g_strdelimit (g_utf8_substring (text, start, end), "\n", ' '));
        }
    }
  poppler.page_free_text_attributes (runs);
  return title;
}

static void
read_page (StPage *page, PopplerPage *pdf_page)
{
  g_autofree char *text = poppler.page_get_text (pdf_page);

  page->picture = draw_page (pdf_page);
  if (text == NULL || !g_utf8_validate (text, -1, NULL) || !g_regex_match_simple ("\\w", text, 0, 0))
    return;
  page->title = find_title (pdf_page, text);
  page->text = g_steal_pointer (&text);
}

gboolean
st_page_read_pdf (StPage *page, GBytes *bytes, const char *name, guint index, GError **error)
{
  static GOnce loading = G_ONCE_INIT;
  g_autoptr (GObject) document = NULL;
  g_autoptr (GObject) pdf_page = NULL;
  g_autoptr (GError) cause = NULL;

  if (g_once (&loading, load_poppler, NULL) == NULL)
    {
      g_set_error (error, ST_PAGE_ERROR, ST_PAGE_ERROR_NO_READER,
                   _ ("“%s” is a PDF, and the library that reads them, %s, is not installed."), name,
                   POPPLER_LIBRARY);
      return FALSE;
    }

  document = (GObject *) poppler.document_new_from_bytes (bytes, NULL, &cause);
  if (document != NULL)
    page->n_pages = poppler.document_get_n_pages ((PopplerDocument *) document);
  if (document != NULL && index < page->n_pages)
    pdf_page = (GObject *) poppler.document_get_page ((PopplerDocument *) document, (int) index);

  if (pdf_page != NULL)
    read_page (page, (PopplerPage *) pdf_page);
  else if (g_error_matches (cause, poppler.error_quark (), POPPLER_ERROR_ENCRYPTED))
    g_set_error (error, ST_PAGE_ERROR, ST_PAGE_ERROR_LOCKED,
                 _ ("“%s” needs a password. Open it in a viewer, and paste a screenshot of the map."), name);
  else if (document != NULL)
    g_set_error (error, ST_PAGE_ERROR, ST_PAGE_ERROR_DAMAGED, _ ("“%s” has no page %u that can be read."),
                 name, index + 1);
  else
    g_set_error (error, ST_PAGE_ERROR, ST_PAGE_ERROR_DAMAGED, _ ("“%s” is damaged or cut short."), name);
  return pdf_page != NULL;
}
