/* What to print or export, with the options that apply to it. Each is remembered as it is changed.
 *
 * Signals: "changed".
 */
#pragma once

#include <adwaita.h>

#include "st-print-job.h"

#define ST_TYPE_PRINT_FORM (st_print_form_get_type ())

G_DECLARE_FINAL_TYPE (StPrintForm, st_print_form, ST, PRINT_FORM, GtkBox)

StPrintForm *st_print_form_new (StDocument *document, StProduct product);

StPrintJob *st_print_form_dup_job (StPrintForm *self);
