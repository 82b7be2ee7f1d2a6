/* A picture of a map at one size, cut into squares so that any part can be replaced or forgotten. */
#pragma once

#include "st-bitmap.h"
#include "st-layout.h"

#define ST_TILE_SIZE 128

typedef struct
{
  StLayout layout;
  int scale;
  cairo_region_t *painted; /* what it has a picture of, even if that is clear */

  /*< private >*/
  GHashTable *tiles;
} StTiles;

StTiles *st_tiles_new (const StLayout *layout, int scale);
void st_tiles_free (StTiles *self);

/* Returns the tiles that @area touches, and @margin more all round, as one rectangle. */
GdkRectangle st_tiles_round_out (const GdkRectangle *area, int margin);

/* Replaces @area with @bitmap. */
void st_tiles_paste (StTiles *self, cairo_surface_t *bitmap, const GdkRectangle *area);

/* Forgets all but @area, which is made of whole tiles. */
void st_tiles_crop (StTiles *self, const GdkRectangle *area);

/* Returns a node that shows at least @area. */
GskRenderNode *st_tiles_to_node (const StTiles *self, const GdkRectangle *area);

/* Stretches the picture to @layout, roughly and fast, over as much of @gaps as it can, and takes that from
 * @gaps. */
void st_tiles_fill_gaps (const StTiles *self, cairo_t *cr, const StLayout *layout, cairo_region_t *gaps);

gsize st_tiles_count_bytes (const StTiles *self);
