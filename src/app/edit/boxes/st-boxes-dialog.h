/* Lets the author say which boxes they own. Each switch takes effect at once. */
#pragma once

#include <adwaita.h>

#include "st-catalogue.h"

#define ST_TYPE_BOXES_DIALOG (st_boxes_dialog_get_type ())
G_DECLARE_FINAL_TYPE (StBoxesDialog, st_boxes_dialog, ST, BOXES_DIALOG, AdwWindow)

/* Opens over the window of @parent. */
void st_boxes_dialog_open (GtkWidget *parent, const StCatalogue *catalogue);
