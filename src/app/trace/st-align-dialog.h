/* Shows a picture or the pages of a PDF, asks where the corners of the board are in it, and makes it the
 * scenario's underlay as one undo step. */
#pragma once

#include <adwaita.h>

#include "st-document.h"
#include "st-page-source.h"

#define ST_TYPE_ALIGN_DIALOG (st_align_dialog_get_type ())

G_DECLARE_FINAL_TYPE (StAlignDialog, st_align_dialog, ST, ALIGN_DIALOG, AdwWindow)

/* Opens it over the window of @widget. With no @source, it corrects the underlay that @document has. */
void st_align_dialog_present (GtkWidget *widget, StDocument *document, StPageSource *source);
