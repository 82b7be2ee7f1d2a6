/* The scenarios that are bound with the open one, in their order, and the title of the booklet.
 *
 * Signals: "changed".
 */
#pragma once

#include <adwaita.h>

#include "st-print-job.h"

#define ST_TYPE_BOOKLET_FORM (st_booklet_form_get_type ())

G_DECLARE_FINAL_TYPE (StBookletForm, st_booklet_form, ST, BOOKLET_FORM, AdwPreferencesGroup)

StBookletForm *st_booklet_form_new (StDocument *document);

/* Reads @files, a list of GFile, in the background, and adds them in that order. */
void st_booklet_form_add_files (StBookletForm *self, GListModel *files);

/* Gives @job, which is not yet handed on, its scenarios and its title. */
void st_booklet_form_fill_job (StBookletForm *self, StPrintJob *job);
