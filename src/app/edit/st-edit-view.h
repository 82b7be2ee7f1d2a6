/* The Edit view: the map with its tools, between the palette and the inspector. */
#pragma once

#include <adwaita.h>

#include "st-board-view.h"
#include "st-editor.h"

#define ST_TYPE_EDIT_VIEW (st_edit_view_get_type ())

G_DECLARE_FINAL_TYPE (StEditView, st_edit_view, ST, EDIT_VIEW, AdwBin)

/* Grabbing the view's focus gives it to the map. */
GtkWidget *st_edit_view_new (StEditor *editor);

StBoardView *st_edit_view_get_board_view (StEditView *self);

/* The commands on the whole map: flip, turn round, shift, exchange sides, face and board size. */
GMenuModel *st_edit_view_get_map_menu (StEditView *self);
