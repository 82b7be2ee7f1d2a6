/* A clear image to draw on in a test, and what can be asked of it. */
#pragma once

#include "st-art.h"

#define ST_CANVAS_SIZE 360
#define ST_CANVAS_HEX 100.0
#define ST_CANVAS_CENTER st_point (ST_CANVAS_SIZE / 2.0, ST_CANVAS_SIZE / 2.0)

typedef struct
{
  StArt *art;
  cairo_t *cr;
  GHashTable *seen; /* the digest of a picture to its name */
} StCanvas;

void st_canvas_add_test (const char *path, void (*test) (StCanvas *canvas, gconstpointer data));

void st_canvas_wipe (StCanvas *self);

/* As premultiplied 0xAARRGGBB. */
guint32 st_canvas_get_pixel (StCanvas *self, double x, double y);
guint st_canvas_count_pixels (StCanvas *self, StColor color);

/* Returns the smallest box that holds all that is drawn. */
StBox st_canvas_get_ink (StCanvas *self);
void st_canvas_assert_ink_within (StCanvas *self, StBox box);

/* Returns a digest of the picture, and wipes it. */
char *st_canvas_take (StCanvas *self);

/* Asserts that something is drawn and that it differs, even in grey, from every picture given here before.
 * Then wipes it. */
void st_canvas_assert_new (StCanvas *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
