#include "st-art.h"

#include "st-clip.h"
#include "st-config.h"

#include <librsvg/rsvg.h>
#include <math.h>

/* A picture that would push out so many others is drawn afresh each time. */
#define LARGEST_BITMAP_BYTES ((double) ST_ART_CACHE_BYTES / 6)
#define BITMAP_OVERHEAD_BYTES 512
#define MAX_SPRITES 512
#define MAX_BOXES 4096

/* Cairo rounds what it records to 1/256 of a unit, and an SVG file to whole units at the edges. */
#define RECORDING_SCALE 4.0

/* No colour has this value. */
#define UNTINTED G_MAXUINT32

typedef struct
{
  const char *name;
  double scale; /* pixels to one of the picture's lengths */
} BitmapKey;

typedef struct
{
  BitmapKey key;
  cairo_surface_t *surface;
  int left, top; /* in pixels from the origin */
  gsize bytes;
  GList link;
} Bitmap;

typedef struct
{
  const char *name;
  StTint tint;
} SpriteKey;

typedef struct
{
  SpriteKey key;
  char *bitmap_name;
  RsvgHandle *handle;         /* NULL if there is no such picture */
  cairo_surface_t *recording; /* NULL until it is first drawn in a document */
  StBox view;
} Sprite;

struct _StArt
{
  StCatalogue *catalogue;
  GHashTable *sprites;  /* SpriteKey to Sprite */
  GHashTable *bitmaps;  /* BitmapKey to Bitmap */
  GHashTable *presence; /* the name of a sprite to whether there is one */
  GHashTable *boxes;    /* a key to the StBox that was measured for it */
  GQueue recent;        /* of Bitmap, the last drawn first */
  gsize bytes;
  double recording_scale;
  guint painting; /* how many bitmaps are being painted, one inside another */
};

static guint
bitmap_key_hash (gconstpointer data)
{
  const BitmapKey *key = data;

  return g_str_hash (key->name) ^ g_double_hash (&key->scale);
}

static gboolean
bitmap_key_equal (gconstpointer a, gconstpointer b)
{
  const BitmapKey *first = a;
  const BitmapKey *second = b;

  return first->scale == second->scale && g_str_equal (first->name, second->name);
}

static void
bitmap_free (gpointer data)
{
  Bitmap *bitmap = data;

  cairo_surface_destroy (bitmap->surface);
  g_free ((char *) bitmap->key.name);
  g_free (bitmap);
}

static guint
sprite_key_hash (gconstpointer data)
{
  const SpriteKey *key = data;

  return g_str_hash (key->name) ^ key->tint.ink ^ (key->tint.paper * 31);
}

static gboolean
sprite_key_equal (gconstpointer a, gconstpointer b)
{
  const SpriteKey *first = a;
  const SpriteKey *second = b;

  return first->tint.ink == second->tint.ink && first->tint.paper == second->tint.paper
         && g_str_equal (first->name, second->name);
}

static void
sprite_free (gpointer data)
{
  Sprite *sprite = data;

  g_clear_object (&sprite->handle);
  g_clear_pointer (&sprite->recording, cairo_surface_destroy);
  g_free (sprite->bitmap_name);
  g_free ((char *) sprite->key.name);
  g_free (sprite);
}

StArt *
st_art_new (const StCatalogue *catalogue)
{
  StArt *self = g_atomic_rc_box_new0 (StArt);

  self->catalogue = st_catalogue_ref (catalogue);
  self->sprites = g_hash_table_new_full (sprite_key_hash, sprite_key_equal, NULL, sprite_free);
  self->bitmaps = g_hash_table_new_full (bitmap_key_hash, bitmap_key_equal, NULL, bitmap_free);
  self->presence = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->boxes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

StArt *
st_art_ref (StArt *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
art_clear (gpointer data)
{
  StArt *self = data;

  g_hash_table_unref (self->bitmaps);
  g_hash_table_unref (self->sprites);
  g_hash_table_unref (self->presence);
  g_hash_table_unref (self->boxes);
  st_catalogue_unref (self->catalogue);
}

void
st_art_unref (StArt *self)
{
  g_atomic_rc_box_release_full (self, art_clear);
}

const StCatalogue *
st_art_get_catalogue (const StArt *self)
{
  return self->catalogue;
}

void
st_art_set_recording_scale (StArt *self, double scale)
{
  self->recording_scale = scale;
}

gsize
st_art_get_cache_bytes (const StArt *self)
{
  return self->bytes;
}

/* Returns the pixels to a device unit of @cr, or 0 if it wants vectors. */
static double
get_device_scale (const StArt *self, cairo_t *cr)
{
  cairo_surface_t *target = cairo_get_target (cr);
  double x_scale;
  double y_scale;

  switch (cairo_surface_get_type (target))
    {
    case CAIRO_SURFACE_TYPE_PDF:
    case CAIRO_SURFACE_TYPE_PS:
    case CAIRO_SURFACE_TYPE_SVG:
      return 0;
    case CAIRO_SURFACE_TYPE_RECORDING:
      return self->recording_scale;
    default:
      cairo_surface_get_device_scale (target, &x_scale, &y_scale);
      return x_scale == y_scale ? x_scale : 0;
    }
}

/* Returns the pixels to a user unit of @cr, or 0 if a bitmap would not do. */
static double
get_pixel_scale (const StArt *self, cairo_t *cr)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  if (matrix.xy != 0 || matrix.yx != 0 || matrix.xx <= 0 || matrix.xx != matrix.yy)
    return 0;
  return matrix.xx * get_device_scale (self, cr);
}

static void
paint_vectors (StArt *self, cairo_t *cr, StPoint at, double scale, StArtPaint paint, gconstpointer data)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  paint (self, cr, data);
  cairo_restore (cr);
}

static Bitmap *
paint_bitmap (StArt *self, const BitmapKey *key, StBox bounds, StArtPaint paint, gconstpointer data)
{
  Bitmap *bitmap = g_new0 (Bitmap, 1);
  int width;
  int height;
  cairo_t *cr;

  bitmap->key = (BitmapKey){ g_strdup (key->name), key->scale };
  bitmap->link.data = bitmap;
  bitmap->left = (int) floor (bounds.x * key->scale);
  bitmap->top = (int) floor (bounds.y * key->scale);
  width = (int) ceil ((bounds.x + bounds.width) * key->scale) - bitmap->left;
  height = (int) ceil ((bounds.y + bounds.height) * key->scale) - bitmap->top;
  bitmap->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  bitmap->bytes = (gsize) width * height * 4 + BITMAP_OVERHEAD_BYTES;

  cr = cairo_create (bitmap->surface);
  self->painting++;
  paint_vectors (self, cr, st_point (-bitmap->left, -bitmap->top), key->scale, paint, data);
  self->painting--;
  cairo_destroy (cr);
  return bitmap;
}

static void
keep_bitmap (StArt *self, Bitmap *bitmap)
{
  while (self->bytes + bitmap->bytes > ST_ART_CACHE_BYTES)
    {
      Bitmap *oldest = g_queue_pop_tail_link (&self->recent)->data;

      self->bytes -= oldest->bytes;
      g_hash_table_remove (self->bitmaps, &oldest->key);
    }
  self->bytes += bitmap->bytes;
  g_hash_table_insert (self->bitmaps, &bitmap->key, bitmap);
}

/* The nudge keeps a point half way between two pixels from going either way with rounding errors. */
static double
nearest_pixel (double position)
{
  return floor (position + 0.5001);
}

static void
copy_bitmap (const Bitmap *bitmap, cairo_t *cr, StPoint at, double device_scale)
{
  cairo_user_to_device (cr, &at.x, &at.y);
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_scale (cr, 1 / device_scale, 1 / device_scale);
  cairo_set_source_surface (cr, bitmap->surface, nearest_pixel (at.x * device_scale) + bitmap->left,
                            nearest_pixel (at.y * device_scale) + bitmap->top);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
st_art_stamp (StArt *self, cairo_t *cr, const char *key, StPoint at, double scale, StBox bounds,
              StArtPaint paint, gconstpointer data)
{
  BitmapKey wanted = { key, scale * get_pixel_scale (self, cr) };
  double bytes = (bounds.width * wanted.scale + 2) * (bounds.height * wanted.scale + 2) * 4;
  Bitmap *bitmap;

  if (scale <= 0 || bounds.width <= 0 || bounds.height <= 0)
    return;
  if (wanted.scale == 0 || bytes > LARGEST_BITMAP_BYTES)
    {
      paint_vectors (self, cr, at, scale, paint, data);
      return;
    }

  bitmap = g_hash_table_lookup (self->bitmaps, &wanted);
  if (bitmap != NULL)
    g_queue_unlink (&self->recent, &bitmap->link);
  else
    {
      bitmap = paint_bitmap (self, &wanted, bounds, paint, data);
      keep_bitmap (self, bitmap);
    }
  g_queue_push_head_link (&self->recent, &bitmap->link);
  copy_bitmap (bitmap, cr, at, get_device_scale (self, cr));
}

static void
tint_handle (RsvgHandle *handle, const StTint *tint)
{
  g_autofree char *css = g_strdup_printf (
      "svg { color: #%06x !important } .paper { color: #%06x !important }", tint->ink, tint->paper);

  rsvg_handle_set_stylesheet (handle, (const guint8 *) css, strlen (css), NULL);
}

static char *
dup_sprite_path (const char *name)
{
  return g_strconcat (ST_RESOURCE_PATH "/art/", name, ".svg", NULL);
}

static Sprite *
load_sprite (const SpriteKey *key)
{
  g_autofree char *path = dup_sprite_path (key->name);
  g_autoptr (GBytes) svg = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GError) error = NULL;
  Sprite *sprite = g_new0 (Sprite, 1);
  RsvgRectangle view = { 0 };
  gboolean has_view;

  sprite->key = (SpriteKey){ g_strdup (key->name), key->tint };
  sprite->bitmap_name = g_strdup_printf ("sprite %x %x %s", key->tint.ink, key->tint.paper, key->name);
  if (svg == NULL)
    return sprite;
  sprite->handle = rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), &error);
  if (sprite->handle == NULL)
    {
      g_critical ("%s: %s", path, error->message);
      return sprite;
    }
  rsvg_handle_get_intrinsic_dimensions (sprite->handle, NULL, NULL, NULL, NULL, &has_view, &view);
  g_warn_if_fail (has_view);
  sprite->view = (StBox){ view.x, view.y, view.width, view.height };
  if (key->tint.ink != UNTINTED)
    tint_handle (sprite->handle, &key->tint);
  return sprite;
}

/* The sprite is valid until the next is asked for. */
static const Sprite *
get_sprite (StArt *self, const char *name, const StTint *tint)
{
  static const Sprite none;
  SpriteKey key = { name, tint != NULL ? *tint : (StTint){ UNTINTED, UNTINTED } };
  Sprite *sprite;

  if (name == NULL)
    return &none;
  sprite = g_hash_table_lookup (self->sprites, &key);
  if (sprite == NULL)
    {
      if (g_hash_table_size (self->sprites) >= MAX_SPRITES)
        g_hash_table_remove_all (self->sprites);
      sprite = load_sprite (&key);
      g_hash_table_insert (self->sprites, &sprite->key, sprite);
    }
  return sprite;
}

gboolean
st_art_has_sprite (StArt *self, const char *name)
{
  gpointer present = NULL;

  if (name != NULL && !g_hash_table_lookup_extended (self->presence, name, NULL, &present))
    {
      g_autofree char *path = dup_sprite_path (name);

      present = GINT_TO_POINTER (g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL));
      g_hash_table_insert (self->presence, g_strdup (name), present);
    }
  return present != NULL;
}

StBox
st_art_measure (StArt *self, const char *key, StArtMeasure measure, gconstpointer data)
{
  const StBox *known = g_hash_table_lookup (self->boxes, key);
  StBox box;

  if (known != NULL)
    return *known;

  box = measure (data);
  if (g_hash_table_size (self->boxes) >= MAX_BOXES)
    g_hash_table_remove_all (self->boxes);
  g_hash_table_insert (self->boxes, g_strdup (key), g_memdup2 (&box, sizeof box));
  return box;
}

StBox
st_art_get_sprite_bounds (StArt *self, const char *name)
{
  StBox view = get_sprite (self, name, NULL)->view;

  return (StBox){ view.x / ST_HEX_UNITS, view.y / ST_HEX_UNITS, view.width / ST_HEX_UNITS,
                  view.height / ST_HEX_UNITS };
}

static void
paint_sprite (StArt *art, cairo_t *cr, gconstpointer data)
{
  const Sprite *sprite = data;
  RsvgRectangle viewport = { sprite->view.x, sprite->view.y, sprite->view.width, sprite->view.height };

  rsvg_handle_render_document (sprite->handle, cr, &viewport, NULL);
}

/* A document holds a recording once, however many trees are drawn from it. */
static void
paint_recorded_sprite (StArt *art, cairo_t *cr, gconstpointer data)
{
  Sprite *sprite = (Sprite *) data;
  StBox view = sprite->view;

  if (sprite->recording == NULL)
    {
      StBox extents = { 0, 0, ceil (view.width * RECORDING_SCALE), ceil (view.height * RECORDING_SCALE) };
      cairo_t *recorder;

      sprite->recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &extents);
      recorder = cairo_create (sprite->recording);
      paint_vectors (art, recorder, st_point (-view.x * RECORDING_SCALE, -view.y * RECORDING_SCALE),
                     RECORDING_SCALE, paint_sprite, sprite);
      cairo_destroy (recorder);
    }
  cairo_translate (cr, view.x, view.y);
  cairo_scale (cr, 1 / RECORDING_SCALE, 1 / RECORDING_SCALE);
  cairo_set_source_surface (cr, sprite->recording, 0, 0);
  cairo_paint (cr);
}

void
st_art_draw_sprite (StArt *self, cairo_t *cr, const char *name, StPoint at, double width, const StTint *tint)
{
  const Sprite *sprite = get_sprite (self, name, tint);

  if (sprite->handle == NULL || width <= 0)
    return;
  if (st_draws_on_document (cr))
    {
      paint_vectors (self, cr, at, width / ST_HEX_UNITS, paint_recorded_sprite, sprite);
      return;
    }
  /* Inside another picture, whole pixels would space a row of figures unevenly. */
  if (self->painting > 0)
    {
      paint_vectors (self, cr, at, width / ST_HEX_UNITS, paint_sprite, sprite);
      return;
    }
  st_art_stamp (self, cr, sprite->bitmap_name, at, width / ST_HEX_UNITS, sprite->view, paint_sprite, sprite);
}

void
st_art_fit_sprite (StArt *self, cairo_t *cr, const char *name, StBox box, const StTint *tint)
{
  StBox view = get_sprite (self, name, tint)->view;
  StPoint middle = st_box_center (view);
  double scale;

  if (view.width <= 0 || view.height <= 0)
    return;
  scale = MIN (box.width / view.width, box.height / view.height);
  st_art_draw_sprite (self, cr, name, st_point_offset (st_box_center (box), middle.x, middle.y, -scale),
                      scale * ST_HEX_UNITS, tint);
}
