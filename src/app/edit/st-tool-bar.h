/* The buttons for the tools, the eraser's layer, the mirror and the commands on the whole map. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_TOOL_BAR (st_tool_bar_get_type ())

G_DECLARE_FINAL_TYPE (StToolBar, st_tool_bar, ST, TOOL_BAR, AdwBin)

void st_tool_bar_set_editor (StToolBar *self, StEditor *editor);
