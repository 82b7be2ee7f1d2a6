#include "st-kept-dialog.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-history.h"
#include "st-kept-games.h"
#include "st-kept-row.h"

struct _StKeptDialog
{
  AdwWindow parent_instance;

  AdwToastOverlay *toast_overlay;
  GtkStack *pages;
  GtkListBox *list;

  StDocument *document;
  AdwToast *toast; /* weak */
};

G_DEFINE_FINAL_TYPE (StKeptDialog, st_kept_dialog, ADW_TYPE_WINDOW)

/* The list has the latest first. */
static void
fill_list (StKeptDialog *self)
{
  const StScenario *scenario = st_document_get_scenario (self->document);
  GtkListBoxRow *row = NULL;

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < scenario->games->len; i++)
    gtk_list_box_prepend (self->list, st_kept_row_new (scenario, i));
  gtk_stack_set_visible_child_name (self->pages, scenario->games->len > 0 ? "list" : "empty");
}

static const StKeptGame *
game_of (StKeptDialog *self, GVariant *parameter)
{
  return st_document_get_scenario (self->document)->games->pdata[g_variant_get_uint32 (parameter)];
}

static void
open_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (StKeptDialog) self = g_object_ref (ST_KEPT_DIALOG (widget));

  gtk_widget_hide (widget);
  g_signal_emit_by_name (self, "open-game", game_of (self, parameter), g_str_equal (action, "kept.review"));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
edit_note_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  st_kept_games_ask_for_note (GTK_WINDOW (widget), ST_KEPT_DIALOG (widget)->document,
                              g_variant_get_uint32 (parameter));
}

static void
delete_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StKeptDialog *self = ST_KEPT_DIALOG (widget);
  g_autoptr (StScenario) edited = st_document_edit (self->document);

  st_scenario_delete_game (edited, g_variant_get_uint32 (parameter));
  st_document_commit (self->document, edited, _ ("Delete game"));

  g_set_weak_pointer (&self->toast, adw_toast_new (_ ("Game deleted")));
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (st_document_undo), self->document,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toast_overlay, self->toast);
}

static void
st_kept_dialog_dispose (GObject *object)
{
  StKeptDialog *self = ST_KEPT_DIALOG (object);

  g_clear_weak_pointer (&self->toast);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (st_kept_dialog_parent_class)->dispose (object);
}

static void
st_kept_dialog_class_init (StKeptDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_kept_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-kept-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, StKeptDialog, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, StKeptDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, StKeptDialog, list);

  gtk_widget_class_install_action (widget_class, "kept.resume", "u", open_cb);
  gtk_widget_class_install_action (widget_class, "kept.review", "u", open_cb);
  gtk_widget_class_install_action (widget_class, "kept.edit-note", "u", edit_note_cb);
  gtk_widget_class_install_action (widget_class, "kept.delete", "u", delete_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_signal_new ("open-game", ST_TYPE_KEPT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
st_kept_dialog_init (StKeptDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
st_kept_dialog_new (GtkWindow *parent, StDocument *document)
{
  StKeptDialog *self = g_object_new (ST_TYPE_KEPT_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (fill_list), self, G_CONNECT_SWAPPED);
  fill_list (self);
  return GTK_WINDOW (self);
}
