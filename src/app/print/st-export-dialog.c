#include "st-export-dialog.h"

#include "st-config.h"
#include "st-page-view.h"
#include "st-print-form.h"
#include "st-print-operation.h"

#define LARGEST_WIDTH 1080
#define LARGEST_HEIGHT 860
#define PARENT_MARGIN 48

struct _StExportDialog
{
  AdwWindow parent_instance;

  GtkViewport *viewport;
  StPageView *page_view;
  GtkWidget *export_button;
  GtkWidget *print_button;
  GtkWidget *copy_button;

  StPrintForm *form;
  StPrintJob *job;
};

G_DEFINE_FINAL_TYPE (StExportDialog, st_export_dialog, ADW_TYPE_WINDOW)

static guint export_signal;
static guint copy_signal;

static void
form_changed_cb (StExportDialog *self)
{
  g_autoptr (StPrintJob) before = self->job;
  StProduct product;

  self->job = st_print_form_dup_job (self->form);
  product = self->job->options.product;
  st_page_view_set_job (self->page_view, self->job);
  if (before != NULL && before->options.product != product)
    st_page_view_turn_to_start (self->page_view);
  gtk_widget_set_visible (self->copy_button, product == ST_PRODUCT_MAP);
  gtk_widget_set_visible (self->print_button, product != ST_PRODUCT_POSTER);
}

static void
painted_cb (StExportDialog *self)
{
  gboolean can_be_made = st_page_view_get_shown_job (self->page_view) != NULL;

  gtk_widget_set_sensitive (self->export_button, can_be_made);
  gtk_widget_set_sensitive (self->print_button, can_be_made);
  gtk_widget_set_sensitive (self->copy_button, can_be_made);
}

/* A number that is typed counts once its field is left. */
static void
finish_typing (StExportDialog *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *number = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (number != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (number));
}

static void
export_cb (StExportDialog *self)
{
  finish_typing (self);
  g_signal_emit (self, export_signal, 0);
}

static void
copy_cb (StExportDialog *self)
{
  finish_typing (self);
  g_signal_emit (self, copy_signal, 0);
}

static void
print_cb (StExportDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autoptr (StPrintJob) job = NULL;

  finish_typing (self);
  job = st_print_job_ref (self->job);
  gtk_window_close (GTK_WINDOW (self));
  st_print (parent, job);
}

static void
st_export_dialog_finalize (GObject *object)
{
  g_clear_pointer (&ST_EXPORT_DIALOG (object)->job, st_print_job_unref);
  G_OBJECT_CLASS (st_export_dialog_parent_class)->finalize (object);
}

static void
st_export_dialog_class_init (StExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_export_dialog_finalize;
  export_signal =
      g_signal_new ("export", ST_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  copy_signal =
      g_signal_new ("copy", ST_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ST_TYPE_PAGE_VIEW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, StExportDialog, viewport);
  gtk_widget_class_bind_template_child (widget_class, StExportDialog, page_view);
  gtk_widget_class_bind_template_child (widget_class, StExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, StExportDialog, print_button);
  gtk_widget_class_bind_template_child (widget_class, StExportDialog, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, painted_cb);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, print_cb);
}

static void
st_export_dialog_init (StExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StExportDialog *
st_export_dialog_new (GtkWindow *parent, StDocument *document, StProduct product)
{
  StExportDialog *self = g_object_new (ST_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  gtk_window_set_default_size (
      GTK_WINDOW (self), MIN (LARGEST_WIDTH, gtk_widget_get_width (GTK_WIDGET (parent)) - PARENT_MARGIN),
      MIN (LARGEST_HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent)) - PARENT_MARGIN));
  self->form = st_print_form_new (document, product);
  gtk_viewport_set_child (self->viewport, GTK_WIDGET (self->form));
  g_signal_connect_object (self->form, "changed", G_CALLBACK (form_changed_cb), self, G_CONNECT_SWAPPED);
  form_changed_cb (self);
  return self;
}

const StPrintJob *
st_export_dialog_get_job (StExportDialog *self)
{
  return self->job;
}
