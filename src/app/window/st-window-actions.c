#include <glib/gi18n.h>

#include "st-config.h"
#include "st-look-up.h"
#include "st-opening.h"
#include "st-revisions-dialog.h"
#include "st-row.h"
#include "st-start-page.h"
#include "st-window-private.h"

static void
open_blank (StWindow *self, StBoardPreset preset, const char *face)
{
  g_autoptr (StScenario) blank = st_blank_scenario_new (preset, face);
  StWindow *window = st_window_get_vacant (self->application, self);

  st_window_set_scenario (window, blank, NULL);
  gtk_window_present (GTK_WINDOW (window));
}

static void
new_standard (StWindow *self)
{
  open_blank (self, ST_BOARD_STANDARD, NULL);
}

static void
undo (StWindow *self)
{
  if (st_window_is_playing (self))
    st_play_view_undo (self->play_view);
  else
    st_form_undo (GTK_WIDGET (self), self->document);
}

static void
redo (StWindow *self)
{
  if (st_window_is_playing (self))
    st_play_view_redo (self->play_view);
  else
    st_document_redo (self->document);
}

static void
edit (StWindow *self)
{
  st_window_show_page (self, self->edit_page);
}

static void
show_revisions (StWindow *self)
{
  /* Restoring is seen on the map, and undone there. */
  if (st_window_is_playing (self))
    edit (self);
  gtk_window_present (st_revisions_dialog_new (GTK_WINDOW (self), self->document));
}

static void
show_shortcuts (StWindow *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ST_RESOURCE_PATH "/ui/st-shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  if (st_window_is_playing (self))
    g_object_set (shortcuts, "section-name", "playing", NULL);
  /* GTK 4.8 shuffles the pages with each group that is added, so the groups are built on one. */
  g_object_set (gtk_builder_get_object (builder, "section"), "max-height", 10, NULL);
  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (self));
  gtk_window_present (shortcuts);
}

static void
open_reference (StWindow *self, const GPtrArray *keys)
{
  if (self->reference == NULL)
    g_set_weak_pointer (
        &self->reference,
        st_reference_window_new (GTK_WINDOW (self), st_application_get_catalogue (self->application)));
  st_reference_window_set_document (self->reference, self->document);
  st_reference_window_open (self->reference, keys);
}

static void
show_reference (StWindow *self)
{
  open_reference (self, NULL);
}

static void
look_up (StWindow *self)
{
  g_autoptr (GPtrArray) keys =
      st_look_up (GTK_WINDOW (self), st_application_get_catalogue (self->application));

  open_reference (self, keys);
}

/* The actions that take no parameter. */
static const struct
{
  const char *name;
  void (*run) (StWindow *self);
  gboolean needs_scenario;
} commands[] = {
  { "win.new", new_standard, FALSE },
  { "win.open", st_window_choose_files_to_open, FALSE },
  { "win.trace", st_window_choose_picture, FALSE },
  { "win.shortcuts", show_shortcuts, FALSE },
  { "win.reference", show_reference, FALSE },
  { "win.look-up", look_up, FALSE },
  { "win.save", st_window_save, TRUE },
  { "win.save-as", st_window_save_as, TRUE },
  { "win.save-copy", st_window_save_copy, TRUE },
  { "win.export-m44", st_window_export_m44, TRUE },
  { "win.export", st_window_show_export, TRUE },
  { "win.export-sheet", st_window_show_sheet_export, TRUE },
  { "win.piece-list", st_window_show_piece_list, TRUE },
  { "win.print", st_window_print_sheet, TRUE },
  { "win.copy-map", st_window_copy_map, TRUE },
  { "win.revisions", show_revisions, TRUE },
  { "win.edit", edit, TRUE },
  { "win.play", st_window_start_game, TRUE },
  { "win.undo", undo, TRUE },
  { "win.redo", redo, TRUE },
};

static void
command_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, name))
      commands[i].run (ST_WINDOW (widget));
}

static void
new_on_board_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  guint preset = 0;
  const char *face = NULL;

  g_variant_get (parameter, "(u&s)", &preset, &face);
  open_blank (ST_WINDOW (widget), preset, face);
}

static void
open_uri_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  st_open_file (ST_WINDOW (widget)->application, file, ST_WINDOW (widget));
}

static void
show_view_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  adw_view_stack_set_visible_child_name (ST_WINDOW (widget)->views, g_variant_get_string (parameter, NULL));
}

static void
toast_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *markup = NULL;
  const char *text = NULL;
  gboolean with_undo = FALSE;
  AdwToast *toast = NULL;

  g_variant_get (parameter, "(&sb)", &text, &with_undo);
  markup = g_markup_escape_text (text, -1);
  toast = adw_toast_new (markup);
  if (with_undo)
    g_object_set (toast, "button-label", _ ("_Undo"), "action-name", "win.undo-edit", NULL);
  st_window_add_toast (ST_WINDOW (widget), toast);
}

static void
undo_edit_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  st_document_undo (ST_WINDOW (widget)->document);
}

void
st_window_install_actions (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, NULL, command_cb);
  gtk_widget_class_install_action (widget_class, "win.new-on-board", "(us)", new_on_board_cb);
  gtk_widget_class_install_action (widget_class, "win.open-uri", "s", open_uri_cb);
  gtk_widget_class_install_action (widget_class, "win.show-view", "s", show_view_cb);
  gtk_widget_class_install_action (widget_class, "win.toast", "(sb)", toast_cb);
  gtk_widget_class_install_action (widget_class, "win.undo-edit", NULL, undo_edit_cb);
}

static gboolean
is_enabled (StWindow *self, guint command)
{
  gboolean playing = st_window_is_playing (self);

  if (self->document == NULL)
    return !commands[command].needs_scenario;
  if (commands[command].run == undo)
    return playing ? st_play_view_get_can_undo (self->play_view)
                   : st_document_get_undo_name (self->document) != NULL
                         || st_document_get_gesture_start (self->document) != NULL;
  if (commands[command].run == redo)
    return playing ? st_play_view_get_can_redo (self->play_view)
                   : st_document_get_redo_name (self->document) != NULL;
  return TRUE;
}

void
st_window_update_actions (StWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), commands[i].name, is_enabled (self, i));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.show-view", self->document != NULL);
}
