/* The card that says what an overlay shows. */
#pragma once

#include <adwaita.h>

#include "st-overlay.h"

#define ST_TYPE_OVERLAY_LEGEND (st_overlay_legend_get_type ())

G_DECLARE_FINAL_TYPE (StOverlayLegend, st_overlay_legend, ST, OVERLAY_LEGEND, AdwBin)

GtkWidget *st_overlay_legend_new (StArt *art);

/* NULL hides the legend. */
void st_overlay_legend_set_overlay (StOverlayLegend *self, const StOverlay *overlay);
void st_overlay_legend_set_sentence (StOverlayLegend *self, const char *sentence);
