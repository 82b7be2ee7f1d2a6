/* Keeps a board view showing an editor's scenario, selection, findings and picked hexes. */
#pragma once

#include "st-board-view.h"
#include "st-editor.h"

/* It lasts as long as @view does. */
void st_show_editor_on_board (StEditor *editor, StBoardView *view);
