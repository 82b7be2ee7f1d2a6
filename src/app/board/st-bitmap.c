#include "st-bitmap.h"

cairo_surface_t *
st_bitmap_new (const GdkRectangle *area, int scale)
{
  cairo_surface_t *bitmap =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area->width * scale, area->height * scale);

  cairo_surface_set_device_scale (bitmap, scale, scale);
  cairo_surface_set_device_offset (bitmap, -area->x * scale, -area->y * scale);
  return bitmap;
}

GskRenderNode *
st_bitmap_to_node (cairo_surface_t *bitmap, const GdkRectangle *area)
{
  graphene_rect_t bounds = st_rectangle_to_graphene (area);
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, bitmap, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

cairo_t *
st_bitmap_begin (const GdkRectangle *area, int scale)
{
  cairo_surface_t *bitmap = st_bitmap_new (area, scale);
  cairo_t *cr = cairo_create (bitmap);

  cairo_surface_destroy (bitmap);
  return cr;
}

GskRenderNode *
st_bitmap_end (cairo_t *cr, const GdkRectangle *area)
{
  GskRenderNode *node = st_bitmap_to_node (cairo_get_target (cr), area);

  cairo_destroy (cr);
  return node;
}

graphene_rect_t
st_rectangle_to_graphene (const GdkRectangle *area)
{
  return GRAPHENE_RECT_INIT (area->x, area->y, area->width, area->height);
}

GskRenderNode *
st_nodes_join (GPtrArray *nodes)
{
  GskRenderNode *joined = gsk_container_node_new ((GskRenderNode **) nodes->pdata, nodes->len);

  g_ptr_array_unref (nodes);
  return joined;
}
