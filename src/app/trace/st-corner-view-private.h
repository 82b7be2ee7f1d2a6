/* What the files of StCornerView share. */
#pragma once

#include "st-backdrop.h"
#include "st-corner-view.h"

struct _StCornerView
{
  GtkWidget parent_instance;

  StBackdrop *backdrop;
  StPoint size; /* of the picture */
  StBoard board;

  StPoint corners[ST_N_PINS]; /* in whole pixels of the picture */
  guint n_marked;
  guint current;   /* the corner that the keys move, which may be the next to be marked */
  gboolean aiming; /* the keys have been used, so that one shows too */

  double zoom;   /* 1 when the whole picture fits */
  StPoint focus; /* the point of the picture that is in the middle */

  StPoint pointer;
  StPoint drag_origin; /* the corner or the focus, when the drag began */
  gboolean dragging_corner;
  gboolean panning;
};

StPlacement st_corner_view_get_placement (StCornerView *self);

/* From a layout with hexes of width 1 to the picture. */
gboolean st_corner_view_fit (StCornerView *self, StLayout *out_layout, StProjection *out_projection);

void st_corner_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
