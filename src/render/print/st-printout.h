/* Anything that is printed or exported, laid out as pages. It belongs to the thread that made it, since it
 * holds that thread's fonts. */
#pragma once

#include <gio/gio.h>

#include "st-art.h"
#include "st-print-options.h"

#define ST_MAX_PAGES 500

typedef struct _StPrintout StPrintout;

/* In points, but for a map in pixels. */
typedef struct
{
  double width;
  double height;
} StPageSize;

StPageSize st_paper_get_size (StPaper paper, gboolean landscape);

/* @scenarios is an array of StScenario. Only a sheet takes more than one. It fails, saying why, if there is
 * nothing to print or the pages would be too many or too large. */
StPrintout *st_printout_new (const GPtrArray *scenarios, const StCatalogue *catalogue,
                             const StPrintOptions *options, GError **error);
void st_printout_free (StPrintout *self);

guint st_printout_count_pages (const StPrintout *self);
StPageSize st_printout_get_page_size (const StPrintout *self, guint page);

/* Draws on what is taken for white paper. An SVG file must have an @art to itself. */
void st_printout_draw_page (const StPrintout *self, guint page, StArt *art, cairo_t *cr);

/* Whether a picture can have so many pixels. */
gboolean st_check_picture_size (StPageSize size, GError **error);

/* Returns a page with @scale pixels to its unit, or fails if no picture can be so large. Only a map has
 * transparent parts. */
cairo_surface_t *st_printout_to_image (const StPrintout *self, guint page, StArt *art, double scale,
                                       GError **error);

typedef enum
{
  ST_PAGE_FORMAT_PDF,
  ST_PAGE_FORMAT_PNG,
  ST_PAGE_FORMAT_SVG,
} StPageFormat;

/* "pdf", "png" and "svg", ending with NULL. */
const char *const *st_page_format_ids (void);

/* These return the contents of a file. The same printout always gives the same PDF and PNG. */
GBytes *st_printout_to_pdf (const StPrintout *self, GCancellable *cancellable, GError **error);
GBytes *st_printout_to_png (const StPrintout *self, guint page, double scale, GError **error);
GBytes *st_printout_to_svg (const StPrintout *self, guint page, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StPrintout, st_printout_free)
