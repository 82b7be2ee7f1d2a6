/* A thread that paints rectangles of a map, in the order in which they are asked for. */
#pragma once

#include "st-bitmap.h"
#include "st-map.h"

/* All that decides how a scenario looks. */
typedef struct
{
  StLayout layout;
  int scale;
  StMapLayers layers;
  const char *language; /* interned */
  guint32 rim_color;
} StMapLook;

typedef struct _StMapPainter StMapPainter;

/* Receives a bitmap of @area, on the main thread. */
typedef void (*StPaintedFunc) (cairo_surface_t *bitmap, const GdkRectangle *area, gpointer user_data);

StMapPainter *st_map_painter_new (const StCatalogue *catalogue, StPaintedFunc painted, gpointer user_data);
void st_map_painter_free (StMapPainter *self);

void st_map_painter_request (StMapPainter *self, const StScenario *scenario, const StMapLook *look,
                             const GdkRectangle *area);

/* Nothing that has been requested so far will be delivered. */
void st_map_painter_cancel (StMapPainter *self);

/* Whether anything remains to be delivered. */
gboolean st_map_painter_is_busy (const StMapPainter *self);

/* Delivers the next bitmap now, if it is painted by @deadline, a monotonic time. */
gboolean st_map_painter_wait (StMapPainter *self, gint64 deadline);
