/* Pictures that are drawn once and then only copied. GTK repaints a render node only if it is a new one, so
 * keeping the node of a bitmap makes it free in every frame that does not touch it. */
#pragma once

#include <gtk/gtk.h>

/* Returns a clear image that covers @area, with @scale pixels to a unit. Any thread may call it. */
cairo_surface_t *st_bitmap_new (const GdkRectangle *area, int scale);

/* Returns a node that shows @bitmap, which covers @area and is not drawn on again. */
GskRenderNode *st_bitmap_to_node (cairo_surface_t *bitmap, const GdkRectangle *area);

/* A bitmap is drawn between these two calls. The second destroys @cr. */
cairo_t *st_bitmap_begin (const GdkRectangle *area, int scale);
GskRenderNode *st_bitmap_end (cairo_t *cr, const GdkRectangle *area);

graphene_rect_t st_rectangle_to_graphene (const GdkRectangle *area);

/* Returns the nodes of @nodes as one, and frees the array. */
GskRenderNode *st_nodes_join (GPtrArray *nodes);
