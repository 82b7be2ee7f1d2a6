#include "st-revisions-dialog.h"

#include <glib/gi18n.h>

#include "st-comparison.h"
#include "st-config.h"
#include "st-history.h"
#include "st-toast.h"

/* How much of its window shows round the dialog, in all, and how large it may grow. */
#define PARENT_MARGIN 48
#define MAX_WIDTH 1400
#define MAX_HEIGHT 860

struct _StRevisionsDialog
{
  AdwWindow parent_instance;

  AdwToastOverlay *toast_overlay;
  GtkEditable *name_entry;
  GtkListBox *revision_list;
  GtkStack *pages;
  StComparison *comparison;

  StDocument *document;
  AdwToast *toast; /* weak */
};

G_DEFINE_FINAL_TYPE (StRevisionsDialog, st_revisions_dialog, ADW_TYPE_WINDOW)

static GPtrArray *
get_revisions (StRevisionsDialog *self)
{
  return st_document_get_scenario (self->document)->revisions;
}

/* The list has the latest first. */
static guint
get_selected_index (StRevisionsDialog *self)
{
  return get_revisions (self)->len - 1
         - gtk_list_box_row_get_index (gtk_list_box_get_selected_row (self->revision_list));
}

static const StRevision *
get_selected (StRevisionsDialog *self)
{
  return get_revisions (self)->pdata[get_selected_index (self)];
}

static void
show_selected (StRevisionsDialog *self)
{
  gboolean any = gtk_list_box_get_selected_row (self->revision_list) != NULL;

  if (any)
    st_comparison_show (self->comparison, get_selected (self)->scenario, self->document);
  gtk_stack_set_visible_child_name (self->pages, any ? "comparison" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "revisions.delete", any);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "revisions.restore",
                                 any && st_comparison_differs (self->comparison));
}

static GtkWidget *
revision_row_new (const StRevision *revision)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 2, NULL);

  /* Given to the constructor, these would still be read as markup. */
  g_object_set (row, "title", revision->name, "subtitle", revision->date != NULL ? revision->date : "", NULL);
  return row;
}

static char *
dup_default_name (StRevisionsDialog *self)
{
  return g_strdup_printf (_ ("Revision %u"), get_revisions (self)->len + 1);
}

static void
fill_list (StRevisionsDialog *self)
{
  GPtrArray *revisions = get_revisions (self);
  g_autofree char *name = dup_default_name (self);
  GtkListBoxRow *row = NULL;

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_signal_handlers_block_by_func (self->revision_list, show_selected, self);
  while ((row = gtk_list_box_get_row_at_index (self->revision_list, 0)) != NULL)
    gtk_list_box_remove (self->revision_list, GTK_WIDGET (row));
  for (guint i = 0; i < revisions->len; i++)
    gtk_list_box_prepend (self->revision_list, revision_row_new (revisions->pdata[i]));
  gtk_list_box_select_row (self->revision_list, gtk_list_box_get_row_at_index (self->revision_list, 0));
  g_signal_handlers_unblock_by_func (self->revision_list, show_selected, self);

  g_object_set (self->name_entry, "placeholder-text", name, NULL);
  show_selected (self);
}

static void
add_cb (StRevisionsDialog *self)
{
  g_autoptr (StScenario) edited = st_document_edit (self->document);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y-%m-%d");
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));
  g_autofree char *fallback = dup_default_name (self);

  st_scenario_add_revision (edited, *typed != '\0' ? typed : fallback, date);
  st_document_commit (self->document, edited, _ ("Add revision"));
  gtk_editable_set_text (self->name_entry, "");
}

static void
delete_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StRevisionsDialog *self = ST_REVISIONS_DIALOG (widget);
  g_autoptr (StScenario) edited = st_document_edit (self->document);
  g_autofree char *text = g_markup_printf_escaped (_ ("Deleted “%s”"), get_selected (self)->name);

  st_scenario_delete_revision (edited, get_selected_index (self));
  st_document_commit (self->document, edited, _ ("Delete revision"));

  g_set_weak_pointer (&self->toast, adw_toast_new (text));
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (st_document_undo), self->document,
                           G_CONNECT_SWAPPED);
  st_toast_overlay_add (self->toast_overlay, self->toast);
}

static void
restore_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StRevisionsDialog *self = ST_REVISIONS_DIALOG (widget);
  g_autoptr (StScenario) restored =
      st_scenario_restore_revision (st_document_get_scenario (self->document), get_selected_index (self));
  g_autofree char *text = g_strdup_printf (_ ("Restored “%s”"), get_selected (self)->name);

  g_signal_handlers_disconnect_by_data (self->document, self);
  st_document_commit (self->document, restored, _ ("Restore revision"));
  st_toast_with_undo (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), text);
  gtk_window_close (GTK_WINDOW (self));
}

static void
st_revisions_dialog_dispose (GObject *object)
{
  StRevisionsDialog *self = ST_REVISIONS_DIALOG (object);

  if (self->document != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->document, self);
      g_signal_handlers_disconnect_by_data (self->revision_list, self);
    }
  g_clear_weak_pointer (&self->toast);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (st_revisions_dialog_parent_class)->dispose (object);
}

static void
st_revisions_dialog_class_init (StRevisionsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_revisions_dialog_dispose;

  g_type_ensure (ST_TYPE_COMPARISON);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-revisions-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, StRevisionsDialog, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, StRevisionsDialog, name_entry);
  gtk_widget_class_bind_template_child (widget_class, StRevisionsDialog, revision_list);
  gtk_widget_class_bind_template_child (widget_class, StRevisionsDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, StRevisionsDialog, comparison);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);

  gtk_widget_class_install_action (widget_class, "revisions.delete", NULL, delete_cb);
  gtk_widget_class_install_action (widget_class, "revisions.restore", NULL, restore_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
st_revisions_dialog_init (StRevisionsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
st_revisions_dialog_new (GtkWindow *parent, StDocument *document)
{
  StRevisionsDialog *self = g_object_new (ST_TYPE_REVISIONS_DIALOG, "transient-for", parent, NULL);
  int width = gtk_widget_get_width (GTK_WIDGET (parent)) - PARENT_MARGIN;
  int height = gtk_widget_get_height (GTK_WIDGET (parent)) - PARENT_MARGIN;

  self->document = g_object_ref (document);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 1, MAX_WIDTH), CLAMP (height, 1, MAX_HEIGHT));
  g_signal_connect_swapped (document, "changed", G_CALLBACK (fill_list), self);
  fill_list (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
  return GTK_WINDOW (self);
}
