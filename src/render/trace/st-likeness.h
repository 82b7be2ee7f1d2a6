/* Which hexes of a picture look the same. The picture is only compared with itself, so anyone's art will do.
 */
#pragma once

#include "st-layout.h"

typedef enum
{
  ST_LIKENESS_GROUND, /* the colours and grain of the whole hex, however they are arranged */
  ST_LIKENESS_FIGURE, /* the very shape that stands in its middle, whatever is round it */
} StLikeness;

/* How each hex looks. It never changes, and any thread may ask it. */
typedef struct _StHexLooks StHexLooks;

/* @straightened shows the hexes of @board where @layout puts them. */
StHexLooks *st_hex_looks_new (cairo_surface_t *straightened, const StBoard *board, const StLayout *layout);
StHexLooks *st_hex_looks_ref (StHexLooks *self);
void st_hex_looks_unref (StHexLooks *self);

/* Returns the other hexes that look like one of @examples; both are arrays of StHex. A @tolerance of 1 is the
 * usual one, and a greater finds more. */
GArray *st_hex_looks_find (const StHexLooks *self, const GArray *examples, StLikeness likeness,
                           double tolerance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StHexLooks, st_hex_looks_unref)
