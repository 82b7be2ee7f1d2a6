/* What the import of a .m44 file ends with: what was read, what is kept but not played, and what only the
 * prose says. */
#pragma once

#include <adwaita.h>

#include "st-document.h"

#define ST_TYPE_IMPORT_REPORT (st_import_report_get_type ())

G_DECLARE_FINAL_TYPE (StImportReport, st_import_report, ST, IMPORT_REPORT, AdwWindow)

void st_import_report_present (GtkWindow *parent, StDocument *document);
