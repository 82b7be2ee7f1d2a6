#include "st-page.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "st-underlay.h"

#define MAX_FILE_SIZE ((gsize) ST_MAX_PAGE_FILE_MIB << 20)
#define CHUNK_SIZE ((gsize) 1 << 16)

/* Cairo's own limit. */
#define MAX_SIDE 32000

#define BEST_QUALITY 90
#define QUALITY_STEP 20

/* A PDF's header may follow this much of something else. */
#define PDF_PREAMBLE 1024

G_DEFINE_QUARK (st_page_error, st_page_error)

typedef struct
{
  int longest_side;
  int width; /* as the file states them */
  int height;
} Sizing;

static gboolean
is_too_large (const Sizing *sizing)
{
  return (double) sizing->width * sizing->height > ST_MAX_PAGE_MEGAPIXELS * 1e6
         || MAX (sizing->width, sizing->height) > MAX_SIDE;
}

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Sizing *sizing)
{
  double scale = (double) sizing->longest_side / MAX (MAX (width, height), 1);

  sizing->width = width;
  sizing->height = height;

  /* No size at all stops the loader before it takes any memory. */
  if (is_too_large (sizing))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, MAX ((int) lround (width * scale), 1),
                                MAX ((int) lround (height * scale), 1));
}

/* What is transparent becomes white, as on paper. */
static cairo_surface_t *
pixbuf_to_picture (const GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *out = (gpointer) cairo_image_surface_get_data (picture);

  for (int y = 0; out != NULL && y < height; y++)
    {
      const guint8 *in = gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, in += n_channels)
        {
          guint32 alpha = n_channels == 4 ? in[3] : 255, pixel = 0xff;

          for (guint channel = 0; channel < 3; channel++)
            pixel = pixel << 8 | (255 - (255 - in[channel]) * alpha / 255);
          *out++ = pixel;
        }
    }
  cairo_surface_mark_dirty (picture);
  return picture;
}

static const char *
find_image_type (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size >= 4 && memcmp (data, "\x89PNG", 4) == 0)
    return "png";
  return size >= 3 && memcmp (data, "\xff\xd8\xff", 3) == 0 ? "jpeg" : NULL;
}

static gboolean
contains (const char *data, gsize size, const char *mark)
{
  for (gsize at = 0; at + strlen (mark) <= size; at++)
    if (data[at] == mark[0] && memcmp (data + at, mark, strlen (mark)) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_pdf (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return contains (data, MIN (size, PDF_PREAMBLE), "%PDF-");
}

/* The loader takes half of a file without complaint. */
static gboolean
is_cut_short (GBytes *bytes, const char *type)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const guint8 *jpeg = (const guint8 *) data;
  gsize at = 2;

  if (g_str_equal (type, "png"))
    return !contains (data, size, "IEND");

  /* The segments before the first scan may hold a thumbnail, with an end mark of its own. */
  while (at + 4 <= size && jpeg[at] == 0xff && jpeg[at + 1] != 0xda)
    at += jpeg[at + 1] == 0xff ? 1 : 2 + 256U * jpeg[at + 2] + jpeg[at + 3];
  return at >= size || !contains (data + at, size - at, "\xff\xd9");
}

static cairo_surface_t *
decode (GBytes *bytes, const char *name, int longest_side, GError **error)
{
  const char *type = find_image_type (bytes);
  g_autoptr (GdkPixbufLoader) loader = NULL;
  g_autoptr (GdkPixbuf) upright = NULL;
  Sizing sizing = { .longest_side = longest_side };
  gboolean whole;

  if (type == NULL)
    {
      g_set_error (error, ST_PAGE_ERROR, ST_PAGE_ERROR_UNKNOWN_FORMAT,
                   _ ("“%s” is not a PNG, JPEG or PDF file."), name);
      return NULL;
    }
  loader = gdk_pixbuf_loader_new_with_type (type, error);
  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &sizing);
  whole = gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  whole = gdk_pixbuf_loader_close (loader, NULL) && whole;
  if (is_too_large (&sizing))
    {
      g_set_error (error, ST_PAGE_ERROR, ST_PAGE_ERROR_LIMIT,
                   _ ("“%s” has %d × %d pixels. The limit is %d megapixels, and %d pixels to a side."), name,
                   sizing.width, sizing.height, ST_MAX_PAGE_MEGAPIXELS, MAX_SIDE);
      return NULL;
    }
  if (whole && !is_cut_short (bytes, type) && gdk_pixbuf_loader_get_pixbuf (loader) != NULL)
    upright = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  if (upright != NULL)
    return pixbuf_to_picture (upright);

  g_set_error (error, ST_PAGE_ERROR, ST_PAGE_ERROR_DAMAGED, _ ("“%s” is damaged or cut short."), name);
  return NULL;
}

GBytes *
st_image_to_jpeg (cairo_surface_t *picture, int quality, GError **error)
{
  int width = cairo_image_surface_get_width (picture), height = cairo_image_surface_get_height (picture);
  const guint32 *in = (gconstpointer) cairo_image_surface_get_data (picture);
  g_autofree guint8 *pixels = g_malloc_n ((gsize) width * height, 3);
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new_from_data (pixels, GDK_COLORSPACE_RGB, FALSE, 8, width, height, width * 3, NULL, NULL);
  g_autofree char *stated = g_strdup_printf ("%d", quality);
  char *data;
  gsize size;

  for (gsize i = 0; i < (gsize) width * height; i++)
    {
      pixels[3 * i] = in[i] >> 16;
      pixels[3 * i + 1] = in[i] >> 8;
      pixels[3 * i + 2] = in[i];
    }
  if (!gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", error, "quality", stated, NULL))
    return NULL;
  return g_bytes_new_take (data, size);
}

static GBytes *
encode_within_limit (cairo_surface_t *picture, const char *name, GError **error)
{
  for (int quality = BEST_QUALITY; quality > 0; quality -= QUALITY_STEP)
    {
      g_autoptr (GBytes) image = st_image_to_jpeg (picture, quality, error);

      if (image == NULL || g_bytes_get_size (image) <= ST_MAX_UNDERLAY_SIZE)
        return g_steal_pointer (&image);
    }
  g_set_error (error, ST_PAGE_ERROR, ST_PAGE_ERROR_LIMIT, _ ("“%s” cannot be made to fit in %d MiB."), name,
               ST_MAX_UNDERLAY_MIB);
  return NULL;
}

StPage *
st_page_read (GBytes *bytes, const char *name, guint index, GError **error)
{
  g_autoptr (StPage) page = g_new0 (StPage, 1);

  page->n_pages = 1;
  if (g_bytes_get_size (bytes) > MAX_FILE_SIZE)
    g_set_error (error, ST_PAGE_ERROR, ST_PAGE_ERROR_LIMIT, _ ("“%s” is larger than the limit of %d MiB."),
                 name, ST_MAX_PAGE_FILE_MIB);
  else if (find_image_type (bytes) == NULL && is_pdf (bytes))
    st_page_read_pdf (page, bytes, name, index, error);
  else
    page->picture = decode (bytes, name, ST_PAGE_LONGEST_SIDE, error);

  if (page->picture != NULL)
    page->image = encode_within_limit (page->picture, name, error);
  return page->image != NULL ? g_steal_pointer (&page) : NULL;
}

StPage *
st_page_read_underlay (GBytes *image, GError **error)
{
  cairo_surface_t *picture = decode (image, "<underlay>", MAX_SIDE, error);

  if (picture == NULL)
    return NULL;
  return g_memdup2 (&(StPage){ .picture = picture, .image = g_bytes_ref (image), .n_pages = 1 },
                    sizeof (StPage));
}

void
st_page_free (StPage *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->image, g_bytes_unref);
  g_free (self->text);
  g_free (self->title);
  g_free (self);
}

GBytes *
st_page_load_bytes (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_SIZE);
  gssize size = 0;

  while (bytes->len <= MAX_FILE_SIZE
         && (size = g_input_stream_read (stream, chunk, CHUNK_SIZE, cancellable, error)) > 0)
    g_byte_array_append (bytes, chunk, size);
  return size >= 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}
