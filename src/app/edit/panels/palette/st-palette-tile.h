/* One brush of the palette: its picture, its caption and its rules as a tooltip. It can be dragged to the
 * map, and is marked while its brush is in hand. */
#pragma once

#include <gtk/gtk.h>

#include "st-editor.h"

#define ST_TYPE_PALETTE_TILE (st_palette_tile_get_type ())

G_DECLARE_FINAL_TYPE (StPaletteTile, st_palette_tile, ST, PALETTE_TILE, GtkFlowBoxChild)

GtkWidget *st_palette_tile_new (StEditor *editor, const StBrush *brush);

/* The same, smaller and with no caption. */
GtkWidget *st_palette_tile_new_small (StEditor *editor, const StBrush *brush);

const StBrush *st_palette_tile_get_brush (StPaletteTile *self);
