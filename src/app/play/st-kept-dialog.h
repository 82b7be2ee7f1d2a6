/* Lists the games that a scenario keeps.
 *
 * Signal: "open-game" (const StKeptGame *, gboolean review), once it has closed.
 */
#pragma once

#include <adwaita.h>

#include "st-document.h"

#define ST_TYPE_KEPT_DIALOG (st_kept_dialog_get_type ())

G_DECLARE_FINAL_TYPE (StKeptDialog, st_kept_dialog, ST, KEPT_DIALOG, AdwWindow)

GtkWindow *st_kept_dialog_new (GtkWindow *parent, StDocument *document);
