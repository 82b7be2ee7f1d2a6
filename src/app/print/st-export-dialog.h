/* The one dialog for all that is printed or exported, with a preview.
 *
 * Signals: "export" and "copy", when the user asks for st_export_dialog_get_job() as a file or on the
 * clipboard.
 */
#pragma once

#include <adwaita.h>

#include "st-print-job.h"

#define ST_TYPE_EXPORT_DIALOG (st_export_dialog_get_type ())

G_DECLARE_FINAL_TYPE (StExportDialog, st_export_dialog, ST, EXPORT_DIALOG, AdwWindow)

StExportDialog *st_export_dialog_new (GtkWindow *parent, StDocument *document, StProduct product);

const StPrintJob *st_export_dialog_get_job (StExportDialog *self);
