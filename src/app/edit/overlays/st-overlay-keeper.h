/* Keeps one overlay on the map, in step with the editor's document, selection and hovered hex. */
#pragma once

#include "st-board-view.h"
#include "st-editor.h"
#include "st-overlay-legend.h"

/* The groups of marks that it sets: the overlay, and what it adds for the hovered hex. */
#define ST_OVERLAY_MARKS "overlay"
#define ST_OVERLAY_PROBE_MARKS "overlay-probe"

#define ST_TYPE_OVERLAY_KEEPER (st_overlay_keeper_get_type ())

G_DECLARE_FINAL_TYPE (StOverlayKeeper, st_overlay_keeper, ST, OVERLAY_KEEPER, GObject)

/* Dispose of it to stop it: work that is under way holds a reference. */
StOverlayKeeper *st_overlay_keeper_new (StEditor *editor, StBoardView *view);

GtkWidget *st_overlay_keeper_create_legend (StOverlayKeeper *self);

/* @side is for the overlays of a whole side. */
void st_overlay_keeper_show (StOverlayKeeper *self, StOverlayKind kind, StSide side);
