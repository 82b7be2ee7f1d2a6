#include "st-map-cache.h"

#include "st-tiles.h"

/* How long a zoom must rest before it is worth painting. */
#define ZOOM_REST_MS 70

/* In tiles round the view: what is painted ahead of a scroll, and what is kept behind one. */
#define AHEAD_MARGIN 1
#define KEPT_MARGIN 2

/* In pixels. Larger blocks waste less on the hexes along their borders; smaller ones show sooner. */
#define BLOCK_SIZE 512

struct _StMapCache
{
  GtkWidget *widget;
  StMapPainter *painter;
  StScenario *scenario;
  StMapLook look;
  GdkRectangle bounds;
  GdkRectangle visible;

  StTiles *sharp;
  cairo_region_t *fresh;   /* of @sharp: what is up to date or with the painter */
  cairo_region_t *awaited; /* what is with the painter */
  gboolean edited;         /* since the last frame */
  gboolean catching_up;    /* a frame is waiting, and needs no other after it */
  guint zoom_rest_id;
  gboolean resized; /* and @sharp has not been shown since */

  /* What is stretched over the gaps in @sharp: the picture before the zoom, then one of the whole map. */
  StTiles *previous;
  StTiles *overview;
};

static void
empty_region (cairo_region_t *region)
{
  cairo_region_intersect_rectangle (region, &(GdkRectangle){ 0 });
}

static gboolean
covers (const cairo_region_t *region, const GdkRectangle *area)
{
  return area->width == 0 || cairo_region_contains_rectangle (region, area) == CAIRO_REGION_OVERLAP_IN;
}

static GdkRectangle
get_surroundings (const StMapCache *self, int margin)
{
  GdkRectangle area = st_tiles_round_out (&self->visible, margin);

  gdk_rectangle_intersect (&area, &self->bounds, &area);
  return area;
}

static gint64
measure_region (const cairo_region_t *region)
{
  gint64 total = 0;

  for (int i = 0; i < cairo_region_num_rectangles (region); i++)
    {
      GdkRectangle part;

      cairo_region_get_rectangle (region, i, &part);
      total += (gint64) part.width * part.height;
    }
  return total;
}

static void
request (StMapCache *self, const GdkRectangle *area)
{
  st_map_painter_request (self->painter, self->scenario, &self->look, area);
  cairo_region_union_rectangle (self->fresh, area);
  cairo_region_union_rectangle (self->awaited, area);
}

/* Rectangles that nearly fill their hull are painted as one, since they share the hexes between them. */
static void
request_block (StMapCache *self, const cairo_region_t *stale, const GdkRectangle *block)
{
  cairo_region_t *parts = cairo_region_copy (stale);
  GdkRectangle area;

  cairo_region_intersect_rectangle (parts, block);
  cairo_region_get_extents (parts, &area);
  if (cairo_region_num_rectangles (parts) > 1
      && (gint64) area.width * area.height < 2 * measure_region (parts))
    request (self, &area);
  else
    for (int i = 0; i < cairo_region_num_rectangles (parts); i++)
      {
        cairo_region_get_rectangle (parts, i, &area);
        request (self, &area);
      }
  cairo_region_destroy (parts);
}

static void
request_stale (StMapCache *self, GdkRectangle area, int block_size)
{
  cairo_region_t *stale = cairo_region_create_rectangle (&area);

  cairo_region_subtract (stale, self->fresh);
  cairo_region_get_extents (stale, &area);
  for (int y = area.y; y < area.y + area.height; y += block_size)
    for (int x = area.x; x < area.x + area.width; x += block_size)
      request_block (self, stale, &(GdkRectangle){ x, y, block_size, block_size });
  cairo_region_destroy (stale);
}

/* New work waits for the old, so that the edits of a fast drag are painted together and never pile up. */
static void
keep_painting (StMapCache *self)
{
  if (self->scenario == NULL || self->sharp == NULL || self->zoom_rest_id != 0
      || st_map_painter_is_busy (self->painter))
    return;

  request_stale (self, get_surroundings (self, 0), MAX (ST_TILE_SIZE, BLOCK_SIZE / self->look.scale));
  if (!st_map_painter_is_busy (self->painter) && !self->edited)
    request_stale (self, get_surroundings (self, AHEAD_MARGIN), BLOCK_SIZE / 2);
}

static void
painted_cb (cairo_surface_t *bitmap, const GdkRectangle *area, gpointer user_data)
{
  StMapCache *self = user_data;

  st_tiles_paste (self->sharp, bitmap, area);
  cairo_region_subtract_rectangle (self->awaited, area);
  if (gdk_rectangle_intersect (area, &self->visible, NULL) && !self->catching_up
      && !st_map_cache_is_rough (self))
    gtk_widget_queue_draw (self->widget);
  keep_painting (self);
}

static void
drop_requests (StMapCache *self)
{
  st_map_painter_cancel (self->painter);
  cairo_region_subtract (self->fresh, self->awaited);
  empty_region (self->awaited);
}

StMapCache *
st_map_cache_new (const StCatalogue *catalogue, GtkWidget *widget)
{
  StMapCache *self = g_new0 (StMapCache, 1);

  self->widget = widget;
  self->painter = st_map_painter_new (catalogue, painted_cb, self);
  self->fresh = cairo_region_create ();
  self->awaited = cairo_region_create ();
  return self;
}

void
st_map_cache_free (StMapCache *self)
{
  g_clear_handle_id (&self->zoom_rest_id, g_source_remove);
  st_map_painter_free (self->painter);
  g_clear_pointer (&self->scenario, st_scenario_unref);
  g_clear_pointer (&self->sharp, st_tiles_free);
  g_clear_pointer (&self->previous, st_tiles_free);
  g_clear_pointer (&self->overview, st_tiles_free);
  cairo_region_destroy (self->fresh);
  cairo_region_destroy (self->awaited);
  g_free (self);
}

void
st_map_cache_set_scenario (StMapCache *self, const StScenario *scenario, StArt *art)
{
  g_autoptr (StScenario) before = self->scenario;
  StMap map = { art, st_art_get_catalogue (art), scenario, self->look.layout,
                .language = self->look.language };
  cairo_region_t *stale;

  self->scenario = st_scenario_ref (scenario);
  if (before == NULL || self->sharp == NULL)
    return;

  stale = cairo_region_create ();
  st_map_add_stale (&map, before, self->look.layers, stale);
  if (!cairo_region_is_empty (stale))
    {
      /* What is only being painted ahead must not keep an edit waiting. */
      if (cairo_region_contains_rectangle (self->awaited, &self->visible) == CAIRO_REGION_OVERLAP_OUT)
        drop_requests (self);
      cairo_region_subtract (self->fresh, stale);
      self->edited = TRUE;
      keep_painting (self);
    }
  cairo_region_destroy (stale);
}

static gboolean
zoom_rested_cb (gpointer user_data)
{
  StMapCache *self = user_data;

  self->zoom_rest_id = 0;
  keep_painting (self);
  return G_SOURCE_REMOVE;
}

/* Keeps the sharp picture as a stand-in for the next one, unless there is a better. */
static void
retire_sharp (StMapCache *self)
{
  StTiles *retired = g_steal_pointer (&self->sharp);

  if (covers (retired->painted, &self->bounds))
    {
      g_clear_pointer (&self->previous, st_tiles_free);
      g_clear_pointer (&self->overview, st_tiles_free);
      self->overview = retired;
    }
  else if (covers (retired->painted, &self->visible))
    {
      g_clear_pointer (&self->previous, st_tiles_free);
      self->previous = retired;
    }
  else
    st_tiles_free (retired);
}

static void
change_size (StMapCache *self, const StMapLook *look)
{
  if (self->sharp != NULL)
    retire_sharp (self);
  self->sharp = st_tiles_new (&look->layout, look->scale);

  g_clear_handle_id (&self->zoom_rest_id, g_source_remove);
  self->resized = self->previous != NULL || self->overview != NULL;
  if (self->resized)
    self->zoom_rest_id = g_timeout_add (ZOOM_REST_MS, zoom_rested_cb, self);
}

static gboolean
is_same_size (const StMapLook *a, const StMapLook *b)
{
  return a->layout.hex_width == b->layout.hex_width && a->layout.origin.x == b->layout.origin.x
         && a->layout.origin.y == b->layout.origin.y && a->scale == b->scale;
}

static gboolean
is_same_content (const StMapLook *a, const StMapLook *b)
{
  return a->layers == b->layers && a->language == b->language && a->rim_color == b->rim_color;
}

void
st_map_cache_set_view (StMapCache *self, const StMapLook *look, const GdkRectangle *bounds,
                       const GdkRectangle *visible)
{
  gboolean resized = !is_same_size (look, &self->look) || !gdk_rectangle_equal (bounds, &self->bounds);
  GdkRectangle kept;

  if (resized || !is_same_content (look, &self->look))
    {
      drop_requests (self);
      empty_region (self->fresh);
    }
  if (resized)
    change_size (self, look);

  self->look = *look;
  self->bounds = *bounds;
  gdk_rectangle_intersect (visible, bounds, &self->visible);

  kept = st_tiles_round_out (&self->visible, KEPT_MARGIN);
  if (cairo_region_contains_rectangle (self->awaited, &kept) == CAIRO_REGION_OVERLAP_OUT)
    drop_requests (self);
  st_tiles_crop (self->sharp, &kept);
  cairo_region_intersect_rectangle (self->fresh, &kept);
  keep_painting (self);
}

void
st_map_cache_catch_up (StMapCache *self, gint64 deadline)
{
  if (!self->edited)
    return;

  self->catching_up = TRUE;
  while (st_map_painter_is_busy (self->painter) && st_map_painter_wait (self->painter, deadline))
    continue;
  self->catching_up = FALSE;
  self->edited = FALSE;
  keep_painting (self);
}

/* Takes @gaps. */
static void
fill_gaps (const StMapCache *self, cairo_t *cr, cairo_region_t *gaps)
{
  const StTiles *stand_ins[] = { self->previous, self->overview };

  for (gsize i = 0; i < G_N_ELEMENTS (stand_ins); i++)
    if (stand_ins[i] != NULL)
      st_tiles_fill_gaps (stand_ins[i], cr, &self->look.layout, gaps);
  cairo_region_destroy (gaps);
}

static void
snapshot_gaps (StMapCache *self, GtkSnapshot *snapshot)
{
  cairo_region_t *gaps = cairo_region_create_rectangle (&self->visible);
  GdkRectangle hull;
  graphene_rect_t bounds;
  cairo_t *cr;

  cairo_region_subtract (gaps, self->sharp->painted);
  cairo_region_get_extents (gaps, &hull);
  bounds = st_rectangle_to_graphene (&hull);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  fill_gaps (self, cr, gaps);
  cairo_destroy (cr);
}

void
st_map_cache_draw_roughly (const StMapCache *self, cairo_t *cr)
{
  cairo_region_t *gaps = cairo_region_create_rectangle (&self->visible);

  /* One layer may be ready before another. */
  if (!st_map_cache_is_rough (self))
    st_tiles_fill_gaps (self->sharp, cr, &self->look.layout, gaps);
  fill_gaps (self, cr, gaps);
}

void
st_map_cache_snapshot (StMapCache *self, GtkSnapshot *snapshot)
{
  g_autoptr (GskRenderNode) node = NULL;

  if (self->sharp == NULL)
    return;

  self->resized = FALSE;
  if (covers (self->sharp->painted, &self->visible))
    g_clear_pointer (&self->previous, st_tiles_free);
  else if (self->previous != NULL || self->overview != NULL)
    snapshot_gaps (self, snapshot);

  node = st_tiles_to_node (self->sharp, &self->visible);
  gtk_snapshot_append_node (snapshot, node);
}

gboolean
st_map_cache_is_settled (const StMapCache *self)
{
  return self->sharp != NULL && covers (self->fresh, &self->visible)
         && cairo_region_contains_rectangle (self->awaited, &self->visible) == CAIRO_REGION_OVERLAP_OUT;
}

gboolean
st_map_cache_is_rough (const StMapCache *self)
{
  return self->resized && !covers (self->sharp->painted, &self->visible);
}

gsize
st_map_cache_count_bytes (const StMapCache *self)
{
  const StTiles *pictures[] = { self->sharp, self->previous, self->overview };
  gsize total = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    total += pictures[i] != NULL ? st_tiles_count_bytes (pictures[i]) : 0;
  return total;
}
