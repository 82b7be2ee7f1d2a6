/* Types, kinds, badges and nations to tick, which together are an StUnitFilter. It emits "edited". */
#pragma once

#include <gtk/gtk.h>

#include "st-document.h"

#define ST_TYPE_UNITS_POPOVER (st_units_popover_get_type ())
G_DECLARE_FINAL_TYPE (StUnitsPopover, st_units_popover, ST, UNITS_POPOVER, GtkPopover)

/* Lists them anew, with those that the scenario or @filter has first. */
void st_units_popover_fill (StUnitsPopover *self, StDocument *document, const char *filter);

/* A filter is its interned text, or NULL. */
void st_units_popover_show (StUnitsPopover *self, const char *filter);
const char *st_units_popover_get_filter (StUnitsPopover *self);
