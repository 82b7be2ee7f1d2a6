/* Sheets, boards and pictures: to a file, a printer or the clipboard. */
#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-print-operation.h"
#include "st-print-preferences.h"
#include "st-sheet-pane.h"
#include "st-toast.h"
#include "st-window-private.h"

static void
file_chosen (StWindow *self, GFile *file)
{
  g_autoptr (StPrintJob) job = NULL;

  if (file == NULL || self->export_dialog == NULL)
    return;
  job = st_print_job_ref (st_export_dialog_get_job (self->export_dialog));
  gtk_window_close (GTK_WINDOW (self->export_dialog));
  st_window_export_job (self, job, file);
}

static const char *
get_name_ending (const StPrintJob *job)
{
  /* Translators: these end the name that is proposed for a file, before its suffix. */
  static const char *const endings[ST_N_PRODUCTS] = {
    [ST_PRODUCT_BOARD] = N_ (" (board)"),
    [ST_PRODUCT_POSTER] = N_ (" (large board)"),
    [ST_PRODUCT_TILES] = N_ (" (tiles)"),
    [ST_PRODUCT_PIECES] = N_ (" (pieces)"),
  };

  if (job->scenarios->len > 1)
    return _ (" (booklet)");
  return endings[job->options.product] != NULL ? _ (endings[job->options.product]) : NULL;
}

static void
export_cb (StWindow *self, StExportDialog *dialog)
{
  const StPrintJob *job = st_export_dialog_get_job (dialog);
  StSaveRequest request = { _ ("Export"), ST_FILE_KIND_PDF + job->format, get_name_ending (job),
                            file_chosen };

  st_window_choose_file_to_save (self, &request);
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (StPrintout) printout = st_print_job_lay_out (job, &error);
  GBytes *png = printout != NULL ? st_printout_to_png (printout, 0, 1, &error) : NULL;

  if (png != NULL)
    g_task_return_pointer (task, png, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
drawn_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (StWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) png = g_task_propagate_pointer (G_TASK (result), &error);

  if (self->closed)
    return;
  st_window_hide_progress (self);
  if (png != NULL)
    {
      g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

      gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
      st_toast (GTK_WIDGET (self), _ ("Copied the map as a picture"));
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    st_alert (GTK_WINDOW (self), _ ("Could Not Copy the Map"), error->message);
}

static void
copy_picture (StWindow *self, const StPrintJob *job)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, drawn_cb, g_object_ref (self));

  st_window_show_progress (self, _ ("Drawing the map…"), cancellable);
  g_task_set_task_data (task, st_print_job_ref (job), (GDestroyNotify) st_print_job_unref);
  g_task_run_in_thread (task, draw_in_thread);
}

static void
copy_cb (StWindow *self, StExportDialog *dialog)
{
  copy_picture (self, st_export_dialog_get_job (dialog));
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
dialog_closed_cb (StWindow *self)
{
  GtkWidget *pane = self->closed ? NULL : adw_bin_get_child (self->briefing_page);

  self->export_dialog = NULL;
  if (pane != NULL)
    st_sheet_pane_update (ST_SHEET_PANE (pane));
}

static void
show_dialog (StWindow *self, StProduct product)
{
  if (self->export_dialog == NULL)
    {
      self->export_dialog = st_export_dialog_new (GTK_WINDOW (self), self->document, product);
      g_signal_connect_object (self->export_dialog, "export", G_CALLBACK (export_cb), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->export_dialog, "copy", G_CALLBACK (copy_cb), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (self->export_dialog, "unrealize", G_CALLBACK (dialog_closed_cb), self,
                               G_CONNECT_SWAPPED);
    }
  gtk_window_present (GTK_WINDOW (self->export_dialog));
}

void
st_window_show_export (StWindow *self)
{
  show_dialog (self, st_product_recall ());
}

void
st_window_show_sheet_export (StWindow *self)
{
  show_dialog (self, ST_PRODUCT_SHEET);
}

void
st_window_show_piece_list (StWindow *self)
{
  show_dialog (self, ST_PRODUCT_PIECES);
}

static StPrintJob *
recall_job (StWindow *self, StProduct product)
{
  StPrintOptions options = st_print_options_recall (self->document, product);

  return st_print_job_new (self->document, &options);
}

void
st_window_print_sheet (StWindow *self)
{
  g_autoptr (StPrintJob) job = recall_job (self, ST_PRODUCT_SHEET);

  st_print (GTK_WINDOW (self), job);
}

void
st_window_copy_map (StWindow *self)
{
  g_autoptr (StPrintJob) job = recall_job (self, ST_PRODUCT_MAP);

  copy_picture (self, job);
}
