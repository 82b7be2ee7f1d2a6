/* The findings of the checks, with their fixes. Choosing one makes it the editor's shown finding. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_CHECKS_PANEL (st_checks_panel_get_type ())

G_DECLARE_FINAL_TYPE (StChecksPanel, st_checks_panel, ST, CHECKS_PANEL, AdwBin)

/* It asks for the height of its findings, up to a limit, and then scrolls. It is meant to lie under the
 * inspector, which takes the height that is left. */
GtkWidget *st_checks_panel_new (StEditor *editor);
