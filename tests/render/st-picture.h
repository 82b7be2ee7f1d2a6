/* What the tests of the map share: pictures of it, and ways to compare them. */
#pragma once

#include "st-map.h"

typedef cairo_surface_t StPicture;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StPicture, cairo_surface_destroy)

/* Returns a map of the whole sheet. All such maps share one StArt. */
StMap st_test_map (const StScenario *scenario, double hex_width);

/* Returns a clear picture of @width by @height units, with @scale pixels to each. */
StPicture *st_picture_new (double width, double height, double scale);

StPicture *st_picture_of_map (const StMap *map, StMapLayers layers, double scale);

/* Clears @area and draws it again. */
void st_picture_repaint (StPicture *self, const StMap *map, StMapLayers layers, cairo_rectangle_int_t area);

/* As premultiplied 0xAARRGGBB. */
guint32 st_picture_get_pixel (StPicture *self, StPoint at);

/* Whether the pixel @at is plainly blue. */
gboolean st_picture_is_water (StPicture *self, StPoint at);

/* Returns how many pixels of two pictures of one size differ by more than @tolerance in some channel. */
guint st_picture_count_differences (StPicture *a, StPicture *b, int tolerance);

/* Lays a tile of @kind on the hex called @name, and returns it. */
StPiece *st_test_lay_tile (StScenario *scenario, const char *name, const char *kind);

void st_add_landscape_tests (void);
void st_add_layout_tests (void);
void st_add_repaint_tests (void);
void st_add_water_tests (void);
