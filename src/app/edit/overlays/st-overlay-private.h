/* What each kind of overlay provides, and may use. */
#pragma once

#include "st-overlay.h"

void st_overlay_work_out_reach (StOverlay *self);
char *st_overlay_probe_reach (const StOverlay *self, StHexId hex, GArray *marks);

void st_overlay_work_out_sight (StOverlay *self);
char *st_overlay_probe_sight (const StOverlay *self, StHexId hex, GArray *marks);

void st_overlay_work_out_threat (StOverlay *self);
char *st_overlay_probe_threat (const StOverlay *self, StHexId hex, GArray *marks);

void st_overlay_work_out_march (StOverlay *self);
char *st_overlay_probe_march (const StOverlay *self, StHexId hex, GArray *marks);

void st_overlay_add_key (StOverlay *self, StMark mark, const char *meaning);

static inline StHex
st_overlay_hex (const StOverlay *self, StHexId hex)
{
  return self->setup->hexes[hex].at;
}
