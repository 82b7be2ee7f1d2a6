/* What the author owns of each piece that the scenario needs, for them to correct. The scenario must not
 * change while it is shown. */
#pragma once

#include <adwaita.h>

#include "st-document.h"

#define ST_TYPE_COUNTS_FORM (st_counts_form_get_type ())

G_DECLARE_FINAL_TYPE (StCountsForm, st_counts_form, ST, COUNTS_FORM, GtkBox)

StCountsForm *st_counts_form_new (StDocument *document);
