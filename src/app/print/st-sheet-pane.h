/* The Briefing view with the live preview of its sheet: beside it, or over it where the window is narrow. */
#pragma once

#include <adwaita.h>

#include "st-document.h"

#define ST_TYPE_SHEET_PANE (st_sheet_pane_get_type ())

G_DECLARE_FINAL_TYPE (StSheetPane, st_sheet_pane, ST, SHEET_PANE, AdwBin)

GtkWidget *st_sheet_pane_new (StDocument *document, GtkWidget *content);

/* Takes up the sheet's options as they are now remembered. */
void st_sheet_pane_update (StSheetPane *self);
