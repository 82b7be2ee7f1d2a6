/* A picture, or one page of a PDF, read so that it can be traced. All of this is slow, and any thread may
 * call it. Every error message is a translated sentence that names the file and the cause. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

#define ST_MAX_PAGE_FILE_MIB 256
#define ST_MAX_PAGE_MEGAPIXELS 64

/* A larger picture is scaled down to this many pixels, and a PDF is drawn with as many. */
#define ST_PAGE_LONGEST_SIDE 3000

typedef enum
{
  ST_PAGE_ERROR_UNKNOWN_FORMAT,
  ST_PAGE_ERROR_DAMAGED,
  ST_PAGE_ERROR_LIMIT,
  ST_PAGE_ERROR_LOCKED,
  ST_PAGE_ERROR_NO_READER,
} StPageError;

#define ST_PAGE_ERROR (st_page_error_quark ())

GQuark st_page_error_quark (void);

typedef struct
{
  cairo_surface_t *picture; /* upright and opaque */
  GBytes *image;            /* the same, as a file for an StUnderlay */
  guint n_pages;
  char *text;  /* of a PDF's page, line by line; or NULL */
  char *title; /* what it prints largest; or NULL */
} StPage;

/* Reads a PNG, a JPEG or page @index, from 0, of a PDF. The format is told from the content, and @name is
 * only for messages. The image is made afresh, so it keeps nothing of where or with what a photograph was
 * taken. */
StPage *st_page_read (GBytes *bytes, const char *name, guint index, GError **error);

/* Reads the image of an StUnderlay, pixel for pixel. */
StPage *st_page_read_underlay (GBytes *image, GError **error);

void st_page_free (StPage *self);

/* Returns the contents of @stream, or just enough of them to show that they are too large. */
GBytes *st_page_load_bytes (GInputStream *stream, GCancellable *cancellable, GError **error);

/* Returns the opaque @picture as a JPEG file of a @quality from 0 to 100. */
GBytes *st_image_to_jpeg (cairo_surface_t *picture, int quality, GError **error);

/* For st-page.c: fills in all of @page but its image. */
gboolean st_page_read_pdf (StPage *page, GBytes *bytes, const char *name, guint index, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StPage, st_page_free)
