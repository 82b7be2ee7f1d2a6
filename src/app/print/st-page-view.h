/* Shows one page of a job at a time. The pages are laid out and painted on a thread, and only while it is
 * seen.
 *
 * Signals: "painted", when it has caught up with its job, or has failed to.
 */
#pragma once

#include <adwaita.h>

#include "st-print-job.h"

#define ST_TYPE_PAGE_VIEW (st_page_view_get_type ())

G_DECLARE_FINAL_TYPE (StPageView, st_page_view, ST, PAGE_VIEW, AdwBin)

/* The old page stays in view until the new one is ready. */
void st_page_view_set_job (StPageView *self, const StPrintJob *job);
void st_page_view_turn_to_start (StPageView *self);

/* Returns the job whose page is in view; NULL before the first is, or if the last could not be laid out. */
const StPrintJob *st_page_view_get_shown_job (StPageView *self);
