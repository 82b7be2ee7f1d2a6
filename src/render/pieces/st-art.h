/* The sprites, and a cache of small pictures at the sizes in use.
 *
 * On an image surface a picture is drawn once for each size and then copied to the nearest whole pixel. On
 * PDF and SVG surfaces, and under a matrix that turns or flips, it is drawn as vectors each time.
 * An StArt belongs to one thread. No drawing function here changes the state of its cairo context, but
 * each may clear the path.
 */
#pragma once

#include "st-catalogue.h"
#include "st-shapes.h"

/* The most that the bitmaps of one StArt hold; those least recently drawn make room. */
#define ST_ART_CACHE_BYTES ((gsize) 12 * 1024 * 1024)

typedef struct _StArt StArt;

StArt *st_art_new (const StCatalogue *catalogue);
StArt *st_art_ref (StArt *self);
void st_art_unref (StArt *self);

const StCatalogue *st_art_get_catalogue (const StArt *self);

/* A recording surface, as in a GskCairoNode, does not tell how large it will be shown, so it gets vectors.
 * A widget that sets its scale factor here gets the faster bitmaps there too; 0 goes back to vectors. */
void st_art_set_recording_scale (StArt *self, double scale);

gsize st_art_get_cache_bytes (const StArt *self);

/* Draws about the origin, on a context in its default state. It may draw sprites and stamps. */
typedef void (*StArtPaint) (StArt *art, cairo_t *cr, gconstpointer data);

/* Draws what @paint draws, with its origin at @at and its lengths multiplied by @scale. It must stay within
 * @bounds, in its own lengths, and @key must name everything that it depends on but the scale. */
void st_art_stamp (StArt *self, cairo_t *cr, const char *key, StPoint at, double scale, StBox bounds,
                   StArtPaint paint, gconstpointer data);

/* The colours that a sprite leaves open: `currentColor` is @ink, but @paper within class="paper". */
typedef struct
{
  StColor ink;
  StColor paper;
} StTint;

/* A sprite @name is the resource art/NAME.svg. Its viewBox gives its bounds about its origin, in hundredths
 * of a hex width. An unknown or NULL @name draws nothing. */
gboolean st_art_has_sprite (StArt *self, const char *name);

/* In hex widths; empty for an unknown sprite. */
StBox st_art_get_sprite_bounds (StArt *self, const char *name);

/* Draws a sprite with its origin at @at, as it looks on a hex of @width. @tint may be NULL. */
void st_art_draw_sprite (StArt *self, cairo_t *cr, const char *name, StPoint at, double width,
                         const StTint *tint);

/* Draws a sprite as large as fits, in the middle of @box. */
void st_art_fit_sprite (StArt *self, cairo_t *cr, const char *name, StBox box, const StTint *tint);

typedef StBox (*StArtMeasure) (gconstpointer data);

/* Returns what @measure returns, and remembers it under @key, which names all that it depends on. */
StBox st_art_measure (StArt *self, const char *key, StArtMeasure measure, gconstpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StArt, st_art_unref)
