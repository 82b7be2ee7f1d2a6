#include "st-canvas.h"

#include "st-test.h"

#define N_PIXELS (ST_CANVAS_SIZE * ST_CANVAS_SIZE)

static void
set_up (StCanvas *self, gconstpointer data)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, ST_CANVAS_SIZE, ST_CANVAS_SIZE);

  self->art = st_art_new (st_test_catalogue ());
  self->cr = cairo_create (surface);
  self->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  cairo_surface_destroy (surface);
}

static void
tear_down (StCanvas *self, gconstpointer data)
{
  g_assert_cmpint (cairo_status (self->cr), ==, CAIRO_STATUS_SUCCESS);
  g_hash_table_unref (self->seen);
  cairo_destroy (self->cr);
  st_art_unref (self->art);
}

void
st_canvas_add_test (const char *path, void (*test) (StCanvas *canvas, gconstpointer data))
{
  g_test_add (path, StCanvas, NULL, set_up, test, tear_down);
}

static const guint32 *
get_pixels (StCanvas *self)
{
  cairo_surface_flush (cairo_get_target (self->cr));
  return (const guint32 *) cairo_image_surface_get_data (cairo_get_target (self->cr));
}

void
st_canvas_wipe (StCanvas *self)
{
  cairo_save (self->cr);
  cairo_set_operator (self->cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (self->cr);
  cairo_restore (self->cr);
}

guint32
st_canvas_get_pixel (StCanvas *self, double x, double y)
{
  return get_pixels (self)[(int) y * ST_CANVAS_SIZE + (int) x];
}

guint
st_canvas_count_pixels (StCanvas *self, StColor color)
{
  const guint32 *pixels = get_pixels (self);
  guint count = 0;

  for (int i = 0; i < N_PIXELS; i++)
    count += pixels[i] == (0xff000000U | color);
  return count;
}

StBox
st_canvas_get_ink (StCanvas *self)
{
  const guint32 *pixels = get_pixels (self);
  int left = ST_CANVAS_SIZE;
  int top = ST_CANVAS_SIZE;
  int right = 0;
  int bottom = 0;

  for (int i = 0; i < N_PIXELS; i++)
    if (pixels[i] != 0)
      {
        left = MIN (left, i % ST_CANVAS_SIZE);
        right = MAX (right, i % ST_CANVAS_SIZE + 1);
        top = MIN (top, i / ST_CANVAS_SIZE);
        bottom = i / ST_CANVAS_SIZE + 1;
      }
  return (StBox){ left, top, MAX (right - left, 0), MAX (bottom - top, 0) };
}

void
st_canvas_assert_ink_within (StCanvas *self, StBox box)
{
  StBox ink = st_canvas_get_ink (self);

  /* The outermost pixels may be only partly inside. */
  g_assert_cmpfloat (ink.width, >, 0);
  g_assert_cmpfloat (ink.x + 1, >, box.x);
  g_assert_cmpfloat (ink.y + 1, >, box.y);
  g_assert_cmpfloat (ink.x + ink.width - 1, <, box.x + box.width);
  g_assert_cmpfloat (ink.y + ink.height - 1, <, box.y + box.height);
}

char *
st_canvas_take (StCanvas *self)
{
  char *digest =
      g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) get_pixels (self), N_PIXELS * 4);

  st_canvas_wipe (self);
  return digest;
}

/* Light, dark and clear are all that it tells apart, so a change of hue alone gives the same digest. */
static char *
digest_tones (StCanvas *self)
{
  const guint32 *pixels = get_pixels (self);
  g_autofree guchar *tones = g_malloc0 (N_PIXELS);

  for (int i = 0; i < N_PIXELS; i++)
    if (pixels[i] >> 24 > 127)
      tones[i] = MIN ((pixels[i] >> 16) & 0xffU, pixels[i] & 0xffU) > 160 ? 2 : 1;
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, tones, N_PIXELS);
}

void
st_canvas_assert_new (StCanvas *self, const char *format, ...)
{
  char *digest = digest_tones (self);
  const char *twin = g_hash_table_lookup (self->seen, digest);
  va_list arguments;
  char *name;

  va_start (arguments, format);
  name = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (st_canvas_get_ink (self).width == 0)
    g_test_fail_printf ("%s draws nothing", name);
  else if (twin != NULL)
    g_test_fail_printf ("%s looks like %s", name, twin);
  g_hash_table_insert (self->seen, digest, name);
  st_canvas_wipe (self);
}
