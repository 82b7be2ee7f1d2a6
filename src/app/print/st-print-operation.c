#include "st-print-operation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-alert.h"
#include "st-captions.h"

#define SETTINGS_KEY "st-print-settings"

/* In microseconds. GTK asks again and again until the pages are counted. */
#define PAGINATION_WAIT 5000

/* In points. */
#define PAPER_TOLERANCE 2.0
#define MAP_MARGIN 28.0

typedef struct
{
  GtkPrintContext *context; /* NULL to end the thread */
  guint page;
} Request;

/* The thread owns the printout, whose fonts are its own. */
typedef struct
{
  GtkPrintOperation *operation;
  GWeakRef parent;
  StPrintJob *job;
  StPrintOptions options; /* the job's, on the printer's paper */
  GThread *thread;
  GAsyncQueue *requests; /* of Request */
  GAsyncQueue *counted;  /* gets one item when the next two are set */
  GArray *sizes;         /* of StPageSize */
  GError *error;
} Run;

static void
request (Run *run, GtkPrintContext *context, guint page)
{
  g_async_queue_push (run->requests, g_memdup2 (&(Request){ context, page }, sizeof (Request)));
}

static void
run_free (gpointer data)
{
  Run *run = data;

  if (run->thread != NULL)
    {
      request (run, NULL, 0);
      g_thread_join (run->thread);
    }
  g_weak_ref_clear (&run->parent);
  st_print_job_unref (run->job);
  g_async_queue_unref (run->requests);
  g_async_queue_unref (run->counted);
  g_array_unref (run->sizes);
  g_clear_error (&run->error);
  g_free (run);
}

/* What is at true size is never scaled. Anything else is fitted to whatever paper the printer has. */
static void
draw_page (const Run *run, const StPrintout *printout, StArt *art, const Request *wanted)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (wanted->context);
  StPageSize page = st_printout_get_page_size (printout, wanted->page);
  StPageSize paper = { gtk_print_context_get_width (wanted->context),
                       gtk_print_context_get_height (wanted->context) };
  double margins = run->options.product == ST_PRODUCT_MAP ? 2 * MAP_MARGIN : 0;
  double scale = MIN ((paper.width - margins) / page.width, (paper.height - margins) / page.height);

  if (st_product_heeds (run->options.product, ST_PRINT_HEX_MM))
    scale = 1;
  cairo_save (cr);
  cairo_translate (cr, (paper.width - scale * page.width) / 2, (paper.height - scale * page.height) / 2);
  cairo_scale (cr, scale, scale);
  st_printout_draw_page (printout, wanted->page, art, cr);
  cairo_restore (cr);
}

static gboolean
page_drawn_cb (gpointer operation)
{
  gtk_print_operation_draw_page_finish (operation);
  return G_SOURCE_REMOVE;
}

static gpointer
print_in_thread (gpointer data)
{
  Run *run = data;
  g_autoptr (StArt) art = st_art_new (run->job->catalogue);
  g_autoptr (StPrintout) printout =
      st_printout_new (run->job->scenarios, run->job->catalogue, &run->options, &run->error);

  for (guint i = 0; printout != NULL && i < st_printout_count_pages (printout); i++)
    {
      StPageSize size = st_printout_get_page_size (printout, i);

      g_array_append_val (run->sizes, size);
    }
  g_async_queue_push (run->counted, run);

  for (;;)
    {
      g_autofree Request *wanted = g_async_queue_pop (run->requests);

      if (wanted->context == NULL)
        return NULL;
      draw_page (run, printout, art, wanted);
      g_idle_add (page_drawn_cb, run->operation);
    }
}

static void
begin_print_cb (Run *run, GtkPrintContext *context)
{
  GtkPaperSize *chosen = gtk_page_setup_get_paper_size (gtk_print_context_get_page_setup (context));

  for (StPaper paper = 0; st_paper_ids ()[paper] != NULL; paper++)
    if (fabs (gtk_paper_size_get_height (chosen, GTK_UNIT_POINTS) - st_paper_get_size (paper, FALSE).height)
        < PAPER_TOLERANCE)
      run->options.paper = paper;
  run->thread = g_thread_new ("st-print", print_in_thread, run);
}

static gboolean
paginate_cb (Run *run)
{
  if (g_async_queue_timeout_pop (run->counted, PAGINATION_WAIT) == NULL)
    return FALSE;
  gtk_print_operation_set_n_pages (run->operation, (int) MAX (run->sizes->len, 1));
  if (run->error != NULL)
    gtk_print_operation_cancel (run->operation);
  return TRUE;
}

static void
request_page_setup_cb (Run *run, GtkPrintContext *context, int page, GtkPageSetup *setup)
{
  StPageSize size =
      (guint) page < run->sizes->len ? g_array_index (run->sizes, StPageSize, page) : (StPageSize){ 0 };

  gtk_page_setup_set_orientation (setup, size.width > size.height ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                                  : GTK_PAGE_ORIENTATION_PORTRAIT);
}

static void
draw_page_cb (Run *run, GtkPrintContext *context, int page)
{
  if (run->error != NULL)
    return;
  gtk_print_operation_set_defer_drawing (run->operation);
  request (run, context, page);
}

/* The printer and its settings are kept until the program ends. */
static GObject *
get_keeper (void)
{
  return G_OBJECT (g_application_get_default ());
}

static void
done_cb (Run *run, GtkPrintOperationResult result)
{
  g_autoptr (GtkWindow) parent = g_weak_ref_get (&run->parent);
  GtkPrintSettings *settings = gtk_print_operation_get_print_settings (run->operation);
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (run->operation, &error);
  else if (run->thread != NULL && run->sizes->len == 0 && run->error != NULL)
    error = g_error_copy (run->error);

  if (error != NULL)
    st_alert (parent, _ ("Could Not Print"), error->message);
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && settings != NULL)
    g_object_set_data_full (get_keeper (), SETTINGS_KEY, g_object_ref (settings), g_object_unref);
}

static GtkPageSetup *
make_page_setup (StPaper paper)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  GtkPaperSize *size =
      gtk_paper_size_new (paper == ST_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size_and_default_margins (setup, size);
  gtk_paper_size_free (size);
  return setup;
}

static GtkPrintSettings *
make_settings (const char *title)
{
  GtkPrintSettings *last = g_object_get_data (get_keeper (), SETTINGS_KEY);
  GtkPrintSettings *settings = last != NULL ? gtk_print_settings_copy (last) : gtk_print_settings_new ();
  g_autofree char *name = g_strdelimit (g_strdup (title), "/", '-');

  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_N_COPIES);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_PRINT_PAGES);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  return settings;
}

GtkPrintOperation *
st_print_operation_new (GtkWindow *parent, const StPrintJob *job)
{
  g_autoptr (GtkPageSetup) setup = make_page_setup (job->options.paper);
  g_autofree char *name = st_caption_title (job->scenarios->pdata[0], job->options.language, NULL);
  g_autoptr (GtkPrintSettings) settings = make_settings (name);
  Run *run = g_new0 (Run, 1);

  run->operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", name, "default-page-setup", setup, "print-settings",
                    settings, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);
  g_weak_ref_init (&run->parent, parent);
  run->job = st_print_job_ref (job);
  run->options = job->options;
  run->requests = g_async_queue_new ();
  run->counted = g_async_queue_new ();
  run->sizes = g_array_new (FALSE, FALSE, sizeof (StPageSize));
  g_object_set_data_full (G_OBJECT (run->operation), "st-run", run, run_free);

  g_signal_connect_swapped (run->operation, "begin-print", G_CALLBACK (begin_print_cb), run);
  g_signal_connect_swapped (run->operation, "paginate", G_CALLBACK (paginate_cb), run);
  g_signal_connect_swapped (run->operation, "request-page-setup", G_CALLBACK (request_page_setup_cb), run);
  g_signal_connect_swapped (run->operation, "draw-page", G_CALLBACK (draw_page_cb), run);
  g_signal_connect_swapped (run->operation, "done", G_CALLBACK (done_cb), run);
  return run->operation;
}

void
st_print (GtkWindow *parent, const StPrintJob *job)
{
  g_autoptr (GtkPrintOperation) operation = st_print_operation_new (parent, job);

  gtk_print_operation_set_allow_async (operation, TRUE);
  gtk_print_operation_set_show_progress (operation, TRUE);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
