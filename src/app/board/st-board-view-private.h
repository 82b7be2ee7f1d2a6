/* What the files of StBoardView share. */
#pragma once

#include <adwaita.h>

#include "st-backdrop.h"
#include "st-board-view.h"
#include "st-ghost.h"
#include "st-map-cache.h"
#include "st-viewport.h"

typedef struct
{
  GArray *path; /* of StHex; NULL when nothing slides */
  StCell cell;
  double progress;
  AdwAnimation *animation;
  GskRenderNode *sprite;
  StStage stage;
} StSlide;

struct _StBoardView
{
  GtkWidget parent_instance;

  StArt *art;
  StScenario *scenario;
  const char *language; /* interned */
  gboolean hex_names;
  gboolean flank_lines;

  StViewport viewport;
  GtkAdjustment *adjustments[ST_N_AXES];
  GtkScrollablePolicy policies[ST_N_AXES];
  gboolean configuring; /* the adjustments are being told of the viewport */
  double notified_zoom;
  gboolean can_zoom_in;

  StMapCache *land;
  StMapCache *pieces;
  GPtrArray *groups; /* of StMarkGroup */
  StMarkGroup *cursor_group;
  StGhost *ghost;
  StSlide slide;

  StBackdrop *underlay; /* or NULL */
  StLayout underlay_layout;
  double underlay_opacity;

  gboolean has_pointer;
  StPoint pointer;
  StHexId hovered;
  double gesture_zoom;
  StPoint panned; /* how far the pointer has come in a pan */
  GdkCursor *cursor_before_pan;

  StHex cursor;
  int cursor_col; /* that moves up and down keep to */
  gboolean cursor_shown;
  char *spoken; /* what a screen reader was last told */
};

/* st-board-view-paint.c */
void st_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
void st_board_view_aim_caches (StBoardView *self);
gsize st_board_view_count_cached_bytes (StBoardView *self);

/* st-board-view-scroll.c */
void st_board_view_class_init_scrolling (GtkWidgetClass *widget_class);
void st_board_view_init_scrolling (StBoardView *self);
void st_board_view_set_adjustment (StBoardView *self, GtkOrientation axis, GtkAdjustment *adjustment);
void st_board_view_drop_adjustment (StBoardView *self, GtkOrientation axis);
void st_board_view_update_viewport (StBoardView *self);

/* st-board-view-cursor.c */
void st_board_view_init_cursor (StBoardView *self);
void st_board_view_update_cursor (StBoardView *self);
void st_board_view_update_hovered (StBoardView *self);

/* st-board-view-underlay.c */
void st_board_view_snapshot_underlay (StBoardView *self, GtkSnapshot *snapshot, const StStage *stage);
void st_board_view_draw_underlay_roughly (StBoardView *self, cairo_t *cr);

/* st-board-view-slide.c */
void st_board_view_finish_slide (StBoardView *self);
void st_slide_clear (StSlide *slide);
void st_slide_snapshot (StSlide *slide, const StStage *stage, GtkSnapshot *snapshot);
