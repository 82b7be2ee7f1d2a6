/* Names the present state of a scenario, compares it with earlier ones, and restores them. */
#pragma once

#include <adwaita.h>

#include "st-document.h"

#define ST_TYPE_REVISIONS_DIALOG (st_revisions_dialog_get_type ())

G_DECLARE_FINAL_TYPE (StRevisionsDialog, st_revisions_dialog, ST, REVISIONS_DIALOG, AdwWindow)

GtkWindow *st_revisions_dialog_new (GtkWindow *parent, StDocument *document);
