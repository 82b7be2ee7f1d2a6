/* The map of a scenario, on any cairo surface: layer by layer, whole, or one hex at a time. */
#pragma once

#include "st-art.h"
#include "st-layout.h"
#include "st-scenario.h"

/* The layers, from the lowest. Tints and rings on hexes belong between FLANK_LINES and WORKS. */
typedef enum
{
  ST_MAP_SHEET = 1 << 0,     /* opaque paper over ST_EXTENT_SHEET: title, sides, compass and legend */
  ST_MAP_LANDSCAPE = 1 << 1, /* the ground, the tiles and the grid; opaque on the board, clear around it */
  ST_MAP_FLANK_LINES = 1 << 2,
  ST_MAP_WORKS = 1 << 3,  /* exits, structures, obstacles and markers */
  ST_MAP_LABELS = 1 << 4, /* place names */
  ST_MAP_UNITS = 1 << 5,
  ST_MAP_MEDALS = 1 << 6,
  ST_MAP_RIM = 1 << 7, /* the names of columns and rows */
} StMapLayer;

/* A set of StMapLayer. */
typedef guint StMapLayers;

#define ST_MAP_PIECES ((StMapLayers) (ST_MAP_WORKS | ST_MAP_LABELS | ST_MAP_UNITS | ST_MAP_MEDALS))
#define ST_MAP_BOARD ((StMapLayers) (ST_MAP_LANDSCAPE | ST_MAP_FLANK_LINES | ST_MAP_PIECES))
#define ST_MAP_EVERYTHING ((StMapLayers) (ST_MAP_SHEET | ST_MAP_BOARD | ST_MAP_RIM))

/* What to draw, and where. It borrows all that it points to, and is made on the stack for each use. A thread
 * may draw maps if no other thread uses its @art. */
typedef struct
{
  StArt *art;
  const StCatalogue *catalogue;
  const StScenario *scenario;
  StLayout layout;
  const char *language; /* of the title; NULL for the user's */
  guint32 rim_color;    /* as 0xRRGGBB; 0 for the brown that suits the sheet */
  gboolean pale;        /* saves ink: white paper and open ground, and faint terrain */
} StMap;

/* Draws @layers in order. The cost follows the extents of the clip, and what is drawn does not depend on it,
 * so a cached picture is mended by clipping to one stale rectangle at a time, clearing it and drawing again.
 *
 * On an image surface, at any device scale, small things are stamped from sprites kept in @art for each hex
 * width. Every other surface gets vectors, so cache in an image surface and not in a recording. */
void st_map_draw (const StMap *self, cairo_t *cr, StMapLayers layers);

/* Adds to @stale, in the units of the layout, every place where @layers of the map differ from those of
 * @before. If the board has another size, that is the whole sheet of both. */
void st_map_add_stale (const StMap *self, const StScenario *before, StMapLayers layers,
                       cairo_region_t *stale);

/* Draws every layer that belongs to @extent, as large as fits in @width by @height. The layout is ignored. */
void st_map_draw_to_fit (const StMap *self, cairo_t *cr, StExtent extent, double width, double height);

/* Returns the same as an image that is just large enough for hexes of @hex_width, with @scale pixels to a
 * unit. The hexes are made smaller if cairo cannot hold such an image. */
cairo_surface_t *st_map_to_image (const StMap *self, StExtent extent, double hex_width, double scale);

/* One hex by itself, for a palette, an inspector or the ghost under the pointer. */
typedef struct
{
  const StCell *cell; /* NULL for bare ground. Its place seeds the variation; its label is left out */
  const char *face;   /* an id; NULL for the first face */
  const StObjective *objective; /* whose medal lies on it, or NULL */
  const StBoard *board;         /* if given, the ground is what the face prints at the cell's place */
  gboolean no_ground;           /* draws only what stands on the hex, unless the cell has a tile */
  gboolean pale;                /* as in StMap */
} StHexPreview;

/* Draws within the bounds of the hex and 0.1 of its width around them. A track with no edges is shown
 * straight, and a span with no tile beneath it is shown over a river. */
void st_map_draw_preview (StArt *art, const StCatalogue *catalogue, cairo_t *cr, const StHexPreview *preview,
                          StPoint center, double hex_width);
