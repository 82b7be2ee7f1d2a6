/* What the Edit view can lay over the map to explain it. The rules core gives every answer. */
#pragma once

#include "st-board-view.h"
#include "st-editor.h"

/* The pill of toggles that floats over the map. It keeps the marks of @view in step with the editor's
 * document, selection and hovered hex. Its keys work anywhere in the window while it is shown. It needs
 * three icons' width, and spells its toggles out when it is given its natural one. */
GtkWidget *st_overlay_bar_new (StEditor *editor, StBoardView *view);

/* The sentence and legend that explain what @bar shows, to float at the bottom of the map, centered. It is
 * hidden while there is nothing to explain, and takes no clicks. Call it once. */
GtkWidget *st_overlay_bar_create_legend (GtkWidget *bar);

/* Each side's units and figures in each section, for the status bar. */
GtkWidget *st_forces_bar_new (StEditor *editor);
