/* Something to print or export. It never changes once it is handed on, so any thread may lay it out. */
#pragma once

#include "st-document.h"
#include "st-printout.h"

typedef struct
{
  const StCatalogue *catalogue;
  GPtrArray *scenarios; /* of StScenario */
  StPrintOptions options;
  StPageFormat format; /* of its file */
} StPrintJob;

/* A job of the scenario as it is now, for a PDF file. */
StPrintJob *st_print_job_new (StDocument *document, const StPrintOptions *options);
StPrintJob *st_print_job_ref (const StPrintJob *self);
void st_print_job_unref (StPrintJob *self);

/* These two are slow. */
StPrintout *st_print_job_lay_out (const StPrintJob *self, GError **error);
GBytes *st_print_job_make_file (const StPrintJob *self, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StPrintJob, st_print_job_unref)
