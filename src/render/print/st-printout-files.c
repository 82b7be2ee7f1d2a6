/* A printout as a PDF, PNG or SVG file. */

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <string.h>

#include "st-press.h"

/* Cairo's own limit, and a gibibyte of pixels. */
#define LONGEST_SIDE 32000
#define MOST_MEGAPIXELS 268

const char *const *
st_page_format_ids (void)
{
  static const char *const ids[] = { "pdf", "png", "svg", NULL };

  return ids;
}

static cairo_status_t
append_bytes (void *closure, const unsigned char *data, unsigned int length)
{
  g_string_append_len (closure, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean
check_status (cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

/* Destroys @cr, and with it its surface. */
static gboolean
finish_file (cairo_t *cr, GError **error)
{
  cairo_status_t status = cairo_status (cr);

  cairo_surface_finish (cairo_get_target (cr));
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (cairo_get_target (cr));
  cairo_destroy (cr);
  return check_status (status, error);
}

/* Takes over @surface. */
static cairo_t *
begin_file (cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static void
draw_on_paper (const StPrintout *self, guint page, StArt *art, cairo_t *cr)
{
  if (self->options.product != ST_PRODUCT_MAP)
    {
      st_set_color (cr, ST_COLOR_WHITE, 1);
      cairo_paint (cr);
    }
  st_printout_draw_page (self, page, art, cr);
}

static void
describe_pdf (const StPrintout *self, cairo_surface_t *surface)
{
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Sandtable");
  if (self->author != NULL)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_AUTHOR, self->author);
  /* With no date in it, a file changes only when the scenario does. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
}

GBytes *
st_printout_to_pdf (const StPrintout *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (StArt) art = st_art_new (self->catalogue);
  g_autoptr (GString) pdf = g_string_new (NULL);
  StPageSize first = st_printout_get_page_size (self, 0);
  cairo_t *cr =
      begin_file (cairo_pdf_surface_create_for_stream (append_bytes, pdf, first.width, first.height));
  cairo_surface_t *surface = cairo_get_target (cr);

  describe_pdf (self, surface);
  for (guint i = 0; i < self->pages->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const StPage *page = &g_array_index (self->pages, StPage, i);
      g_autofree char *link = g_strdup_printf ("page=%u", i + 1);

      cairo_pdf_surface_set_size (surface, page->block->width, page->block->height);
      st_printout_draw_page (self, i, art, cr);
      if (page->bookmark != NULL && self->pages->len > 2)
        cairo_pdf_surface_add_outline (surface, CAIRO_PDF_OUTLINE_ROOT, page->bookmark, link, 0);
      cairo_show_page (cr);
    }
  if (!finish_file (cr, error) || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&pdf));
}

gboolean
st_check_picture_size (StPageSize size, GError **error)
{
  gboolean fits =
      MAX (size.width, size.height) <= LONGEST_SIDE && size.width * size.height <= MOST_MEGAPIXELS * 1e6;

  if (!fits)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("The picture would be %.0f × %.0f pixels. The most is %d on a side and %d million in "
                    "all; an SVG file has no limit"),
                 size.width, size.height, LONGEST_SIDE, MOST_MEGAPIXELS);
  return fits;
}

cairo_surface_t *
st_printout_to_image (const StPrintout *self, guint page, StArt *art, double scale, GError **error)
{
  StPageSize size = st_printout_get_page_size (self, page);
  StPageSize pixels = { MAX (1, round (size.width * scale)), MAX (1, round (size.height * scale)) };
  cairo_surface_t *image;
  cairo_t *cr;

  if (!st_check_picture_size (pixels, error))
    return NULL;
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) pixels.width, (int) pixels.height);
  cr = cairo_create (image);
  cairo_scale (cr, scale, scale);
  draw_on_paper (self, page, art, cr);
  cairo_surface_flush (image);
  if (!check_status (cairo_status (cr), error))
    g_clear_pointer (&image, cairo_surface_destroy);
  cairo_destroy (cr);
  return image;
}

GBytes *
st_printout_to_png (const StPrintout *self, guint page, double scale, GError **error)
{
  g_autoptr (StArt) art = st_art_new (self->catalogue);
  g_autoptr (GString) png = g_string_new (NULL);
  cairo_surface_t *image = st_printout_to_image (self, page, art, scale, error);
  cairo_status_t status;

  if (image == NULL)
    return NULL;
  status = cairo_surface_write_to_png_stream (image, append_bytes, png);
  cairo_surface_destroy (image);
  return check_status (status, error) ? g_string_free_to_bytes (g_steal_pointer (&png)) : NULL;
}

/* Cairo draws letters as outlines, so the title and the place names are given as text too. */
static void
describe_svg (const StPrintout *self, GString *svg)
{
  const StScenario *scenario = self->scenarios->pdata[0];
  const char *root_end = strchr (strstr (svg->str, "<svg"), '>');
  g_autoptr (GString) places = g_string_new (NULL);
  g_autofree char *elements = NULL;

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    if (cell->label != NULL && st_board_contains (&scenario->board, cell->at))
      {
        g_autofree char *name = st_dup_one_line (cell->label);

        st_append_part (places, name);
      }
  elements = g_markup_printf_escaped ("\n<title>%s</title>\n<desc>%s</desc>", self->title, places->str);
  g_string_insert (svg, root_end + 1 - svg->str, elements);
}

GBytes *
st_printout_to_svg (const StPrintout *self, guint page, GError **error)
{
  g_autoptr (StArt) art = st_art_new (self->catalogue);
  g_autoptr (GString) svg = g_string_new (NULL);
  StPageSize size = st_printout_get_page_size (self, page);
  cairo_t *cr = begin_file (cairo_svg_surface_create_for_stream (append_bytes, svg, size.width, size.height));

  cairo_svg_surface_set_document_unit (
      cairo_get_target (cr), self->options.product == ST_PRODUCT_MAP ? CAIRO_SVG_UNIT_PX : CAIRO_SVG_UNIT_PT);
  draw_on_paper (self, page, art, cr);
  if (!finish_file (cr, error))
    return NULL;
  describe_svg (self, svg);
  return g_string_free_to_bytes (g_steal_pointer (&svg));
}
