#include "st-print-job.h"

StPrintJob *
st_print_job_new (StDocument *document, const StPrintOptions *options)
{
  StPrintJob *self = g_atomic_rc_box_new0 (StPrintJob);

  self->catalogue = st_catalogue_ref (st_document_get_catalogue (document));
  self->scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) st_scenario_unref);
  g_ptr_array_add (self->scenarios, st_scenario_ref (st_document_get_scenario (document)));
  self->options = *options;
  return self;
}

StPrintJob *
st_print_job_ref (const StPrintJob *self)
{
  return g_atomic_rc_box_acquire ((StPrintJob *) self);
}

static void
job_clear (gpointer data)
{
  StPrintJob *self = data;

  st_catalogue_unref ((StCatalogue *) self->catalogue);
  g_ptr_array_unref (self->scenarios);
}

void
st_print_job_unref (StPrintJob *self)
{
  g_atomic_rc_box_release_full (self, job_clear);
}

StPrintout *
st_print_job_lay_out (const StPrintJob *self, GError **error)
{
  return st_printout_new (self->scenarios, self->catalogue, &self->options, error);
}

GBytes *
st_print_job_make_file (const StPrintJob *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (StPrintout) printout = st_print_job_lay_out (self, error);

  if (printout == NULL)
    return NULL;
  if (self->format == ST_PAGE_FORMAT_PDF)
    return st_printout_to_pdf (printout, cancellable, error);
  return self->format == ST_PAGE_FORMAT_SVG ? st_printout_to_svg (printout, 0, error)
                                            : st_printout_to_png (printout, 0, 1, error);
}
