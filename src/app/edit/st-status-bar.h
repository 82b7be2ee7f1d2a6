/* The foot of the Edit view: what is pointed at, what the tool will do, and the forces of each side. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_STATUS_BAR (st_status_bar_get_type ())

G_DECLARE_FINAL_TYPE (StStatusBar, st_status_bar, ST, STATUS_BAR, GtkBox)

/* Call it once. */
void st_status_bar_set_editor (StStatusBar *self, StEditor *editor);

void st_status_bar_set_hint (StStatusBar *self, const char *hint);
