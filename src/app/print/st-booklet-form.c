#include "st-booklet-form.h"

#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-captions.h"
#include "st-choosers.h"
#include "st-config.h"
#include "st-scenario-file.h"

struct _StBookletForm
{
  AdwPreferencesGroup parent_instance;

  GtkEditable *title_row;

  StDocument *document;
  GPtrArray *scenarios; /* of StScenario, the document's among them */
  GPtrArray *rows;
  GQueue unread; /* of GFile; the first is being read */
  GCancellable *cancellable;
  GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE (StBookletForm, st_booklet_form, ADW_TYPE_PREFERENCES_GROUP)

static guint changed_signal;

static void
emit_changed (StBookletForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
make_row (StBookletForm *self, guint place)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ST_RESOURCE_PATH "/ui/st-booklet-row.ui");
  const StScenario *scenario = self->scenarios->pdata[place];
  g_autofree char *title = st_caption_title (scenario, st_document_get_language (self->document), NULL);
  GObject *row = gtk_builder_get_object (builder, "row");

  g_object_set (row, "title", title, NULL);
  g_object_set (gtk_builder_get_object (builder, "up_button"), "action-target", g_variant_new_uint32 (place),
                "action-name", "booklet.move-up", "visible", place > 0, NULL);
  g_object_set (gtk_builder_get_object (builder, "remove_button"), "action-target",
                g_variant_new_uint32 (place), "action-name", "booklet.remove", "visible",
                scenario != st_document_get_scenario (self->document), NULL);
  return GTK_WIDGET (g_object_ref (row));
}

static void
show_scenarios (StBookletForm *self)
{
  gboolean is_booklet = self->scenarios->len > 1;

  for (guint i = 0; i < self->rows->len; i++)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->rows->pdata[i]);
  g_ptr_array_set_size (self->rows, 0);
  for (guint i = 0; is_booklet && i < self->scenarios->len; i++)
    {
      g_ptr_array_add (self->rows, make_row (self, i));
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), self->rows->pdata[i]);
    }
  /* An empty list would still show its frame. */
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->title_row)), is_booklet);
  emit_changed (self);
}

static void
rearrange_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StBookletForm *self = ST_BOOKLET_FORM (widget);
  guint place = g_variant_get_uint32 (parameter);
  g_autoptr (StScenario) scenario = g_ptr_array_steal_index (self->scenarios, place);

  if (g_str_equal (action, "booklet.move-up"))
    g_ptr_array_insert (self->scenarios, (int) place - 1, g_steal_pointer (&scenario));
  show_scenarios (self);
}

static void read_next (StBookletForm *self);

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  StScenario *scenario = st_scenario_load_finish (result, NULL, &error);
  StBookletForm *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_object_unref (g_queue_pop_head (&self->unread));
  if (scenario != NULL)
    {
      g_ptr_array_add (self->scenarios, scenario);
      show_scenarios (self);
    }
  else
    st_alert (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Could Not Add the Scenario"),
              error->message);
  read_next (self);
}

static void
read_next (StBookletForm *self)
{
  if (!g_queue_is_empty (&self->unread))
    st_scenario_load_async (g_queue_peek_head (&self->unread), st_document_get_catalogue (self->document),
                            self->cancellable, loaded_cb, self);
}

void
st_booklet_form_add_files (StBookletForm *self, GListModel *files)
{
  gboolean is_reading = !g_queue_is_empty (&self->unread);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_queue_push_tail (&self->unread, g_list_model_get_item (files, i));
  if (!is_reading)
    read_next (self);
}

static void
close_chooser (StBookletForm *self)
{
  if (self->chooser != NULL)
    gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (self->chooser));
  g_clear_object (&self->chooser);
}

static void
response_cb (StBookletForm *self, int response)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (self->chooser));

  close_chooser (self);
  if (response == GTK_RESPONSE_ACCEPT)
    st_booklet_form_add_files (self, files);
}

static void
add_cb (StBookletForm *self)
{
  close_chooser (self);
  self->chooser =
      gtk_file_chooser_native_new (_ ("Add Scenarios"), GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                   GTK_FILE_CHOOSER_ACTION_OPEN, _ ("_Add"), NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  st_chooser_offer_scenarios (GTK_FILE_CHOOSER (self->chooser));
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (response_cb), self);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
st_booklet_form_dispose (GObject *object)
{
  StBookletForm *self = ST_BOOKLET_FORM (object);

  g_cancellable_cancel (self->cancellable);
  close_chooser (self);
  g_ptr_array_set_size (self->rows, 0);
  G_OBJECT_CLASS (st_booklet_form_parent_class)->dispose (object);
}

static void
st_booklet_form_finalize (GObject *object)
{
  StBookletForm *self = ST_BOOKLET_FORM (object);

  g_queue_clear_full (&self->unread, g_object_unref);
  g_ptr_array_unref (self->scenarios);
  g_ptr_array_unref (self->rows);
  g_object_unref (self->cancellable);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (st_booklet_form_parent_class)->finalize (object);
}

static void
st_booklet_form_class_init (StBookletFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_booklet_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = st_booklet_form_finalize;
  changed_signal =
      g_signal_new ("changed", ST_TYPE_BOOKLET_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "booklet.move-up", "u", rearrange_cb);
  gtk_widget_class_install_action (widget_class, "booklet.remove", "u", rearrange_cb);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-booklet-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StBookletForm, title_row);
  gtk_widget_class_bind_template_callback (widget_class, emit_changed);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
}

static void
st_booklet_form_init (StBookletForm *self)
{
  self->scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) st_scenario_unref);
  self->rows = g_ptr_array_new_with_free_func (g_object_unref);
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

StBookletForm *
st_booklet_form_new (StDocument *document)
{
  StBookletForm *self = g_object_new (ST_TYPE_BOOKLET_FORM, NULL);

  self->document = g_object_ref (document);
  g_ptr_array_add (self->scenarios, st_scenario_ref (st_document_get_scenario (document)));
  show_scenarios (self);
  return self;
}

void
st_booklet_form_fill_job (StBookletForm *self, StPrintJob *job)
{
  g_ptr_array_set_size (job->scenarios, 0);
  for (guint i = 0; i < self->scenarios->len; i++)
    g_ptr_array_add (job->scenarios, st_scenario_ref (self->scenarios->pdata[i]));
  job->options.booklet_title = g_intern_string (gtk_editable_get_text (self->title_row));
}
