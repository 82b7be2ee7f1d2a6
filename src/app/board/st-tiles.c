#include "st-tiles.h"

#include <math.h>

/* It never changes, because the frames that GTK still holds refer to its bitmap. */
typedef struct
{
  GdkRectangle area;
  cairo_surface_t *bitmap;
  GskRenderNode *node;
} Tile;

/* Takes a point of one layout to the same place in another. */
typedef struct
{
  double factor;
  StPoint shift;
} Stretch;

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  gsk_render_node_unref (tile->node);
  cairo_surface_destroy (tile->bitmap);
  g_free (tile);
}

static gpointer
key_at (int x, int y)
{
  return GINT_TO_POINTER (y / ST_TILE_SIZE * G_MAXUINT16 + x / ST_TILE_SIZE);
}

StTiles *
st_tiles_new (const StLayout *layout, int scale)
{
  StTiles *self = g_new0 (StTiles, 1);

  self->layout = *layout;
  self->scale = scale;
  self->painted = cairo_region_create ();
  self->tiles = g_hash_table_new_full (NULL, NULL, NULL, tile_free);
  return self;
}

void
st_tiles_free (StTiles *self)
{
  cairo_region_destroy (self->painted);
  g_hash_table_unref (self->tiles);
  g_free (self);
}

GdkRectangle
st_tiles_round_out (const GdkRectangle *area, int margin)
{
  int left = (int) floor ((double) area->x / ST_TILE_SIZE) - margin;
  int top = (int) floor ((double) area->y / ST_TILE_SIZE) - margin;
  int right = (int) ceil ((double) (area->x + area->width) / ST_TILE_SIZE) + margin;
  int bottom = (int) ceil ((double) (area->y + area->height) / ST_TILE_SIZE) + margin;

  return (GdkRectangle){ left * ST_TILE_SIZE, top * ST_TILE_SIZE, (right - left) * ST_TILE_SIZE,
                         (bottom - top) * ST_TILE_SIZE };
}

/* The rows of these bitmaps have no padding. */
static gsize
count_bytes (cairo_surface_t *bitmap)
{
  return (gsize) cairo_image_surface_get_stride (bitmap) * cairo_image_surface_get_height (bitmap);
}

static gboolean
is_clear (cairo_surface_t *bitmap)
{
  const guchar *data = cairo_image_surface_get_data (bitmap);

  return data[0] == 0 && memcmp (data, data + 1, count_bytes (bitmap) - 1) == 0;
}

static gboolean
bitmaps_equal (cairo_surface_t *a, cairo_surface_t *b)
{
  return memcmp (cairo_image_surface_get_data (a), cairo_image_surface_get_data (b), count_bytes (a)) == 0;
}

static void
paste_on_tile (StTiles *self, const GdkRectangle *tile_area, cairo_surface_t *patch, const GdkRectangle *area)
{
  gpointer key = key_at (tile_area->x, tile_area->y);
  const Tile *old = g_hash_table_lookup (self->tiles, key);
  cairo_surface_t *bitmap = st_bitmap_new (tile_area, self->scale);
  cairo_t *cr = cairo_create (bitmap);

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  if (old != NULL)
    {
      cairo_set_source_surface (cr, old->bitmap, 0, 0);
      cairo_paint (cr);
    }
  cairo_set_source_surface (cr, patch, 0, 0);
  gdk_cairo_rectangle (cr, area);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_flush (bitmap);

  if (is_clear (bitmap))
    g_hash_table_remove (self->tiles, key);
  else if (old == NULL || !bitmaps_equal (old->bitmap, bitmap))
    {
      Tile tile = { *tile_area, cairo_surface_reference (bitmap), st_bitmap_to_node (bitmap, tile_area) };

      g_hash_table_insert (self->tiles, key, g_memdup2 (&tile, sizeof tile));
    }
  cairo_surface_destroy (bitmap);
}

void
st_tiles_paste (StTiles *self, cairo_surface_t *bitmap, const GdkRectangle *area)
{
  GdkRectangle grid = st_tiles_round_out (area, 0);

  for (int y = grid.y; y < grid.y + grid.height; y += ST_TILE_SIZE)
    for (int x = grid.x; x < grid.x + grid.width; x += ST_TILE_SIZE)
      paste_on_tile (self, &(GdkRectangle){ x, y, ST_TILE_SIZE, ST_TILE_SIZE }, bitmap, area);
  cairo_region_union_rectangle (self->painted, area);
}

static gboolean
is_outside_cb (gpointer key, gpointer value, gpointer area)
{
  return !gdk_rectangle_intersect (&((const Tile *) value)->area, area, NULL);
}

void
st_tiles_crop (StTiles *self, const GdkRectangle *area)
{
  GdkRectangle kept = *area;

  g_hash_table_foreach_remove (self->tiles, is_outside_cb, &kept);
  cairo_region_intersect_rectangle (self->painted, area);
}

GskRenderNode *
st_tiles_to_node (const StTiles *self, const GdkRectangle *area)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  GdkRectangle grid = st_tiles_round_out (area, 0);

  /* GTK compares the children of two frames by their places, so a clear tile keeps its place too. */
  for (int y = MAX (0, grid.y); y < grid.y + grid.height; y += ST_TILE_SIZE)
    for (int x = MAX (0, grid.x); x < grid.x + grid.width; x += ST_TILE_SIZE)
      {
        const Tile *tile = g_hash_table_lookup (self->tiles, key_at (x, y));

        g_ptr_array_add (nodes, gsk_container_node_new (tile != NULL ? (GskRenderNode **) &tile->node : NULL,
                                                        tile != NULL ? 1 : 0));
      }
  return st_nodes_join (g_steal_pointer (&nodes));
}

/* Neighbours are rounded alike, so no seam opens between them. */
static GdkRectangle
stretch_rectangle (const Stretch *stretch, const GdkRectangle *area)
{
  int left = (int) lround (area->x * stretch->factor + stretch->shift.x);
  int top = (int) lround (area->y * stretch->factor + stretch->shift.y);
  int right = (int) lround ((area->x + area->width) * stretch->factor + stretch->shift.x);
  int bottom = (int) lround ((area->y + area->height) * stretch->factor + stretch->shift.y);

  return (GdkRectangle){ left, top, right - left, bottom - top };
}

/* Each piece samples only the inside of its tile, which pixman does fastest. */
static void
stretch_tile (const Tile *tile, const Stretch *stretch, cairo_t *cr, const cairo_region_t *gaps)
{
  GdkRectangle target = stretch_rectangle (stretch, &tile->area);
  cairo_region_t *parts;

  if (target.width == 0 || target.height == 0
      || cairo_region_contains_rectangle (gaps, &target) == CAIRO_REGION_OVERLAP_OUT)
    return;

  parts = cairo_region_copy (gaps);
  cairo_region_intersect_rectangle (parts, &target);
  cairo_save (cr);
  gdk_cairo_region (cr, parts);
  cairo_translate (cr, target.x, target.y);
  cairo_scale (cr, (double) target.width / ST_TILE_SIZE, (double) target.height / ST_TILE_SIZE);
  cairo_set_source_surface (cr, tile->bitmap, -tile->area.x, -tile->area.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_region_destroy (parts);
}

void
st_tiles_fill_gaps (const StTiles *self, cairo_t *cr, const StLayout *layout, cairo_region_t *gaps)
{
  double factor = layout->hex_width / self->layout.hex_width;
  Stretch stretch = { factor,
                      { layout->origin.x - self->layout.origin.x * factor,
                        layout->origin.y - self->layout.origin.y * factor } };
  GHashTableIter iter;
  gpointer tile;

  g_hash_table_iter_init (&iter, self->tiles);
  while (g_hash_table_iter_next (&iter, NULL, &tile))
    stretch_tile (tile, &stretch, cr, gaps);

  for (int i = 0; i < cairo_region_num_rectangles (self->painted); i++)
    {
      GdkRectangle filled;

      cairo_region_get_rectangle (self->painted, i, &filled);
      filled = stretch_rectangle (&stretch, &filled);
      cairo_region_subtract_rectangle (gaps, &filled);
    }
}

gsize
st_tiles_count_bytes (const StTiles *self)
{
  gsize side = (gsize) ST_TILE_SIZE * self->scale;

  return g_hash_table_size (self->tiles) * side * side * sizeof (guint32);
}
