#include <glib/gi18n.h>

#include "st-captions.h"
#include "st-config.h"
#include "st-look-up.h"
#include "st-opening.h"
#include "st-preferences.h"
#include "st-recent.h"
#include "st-start-page.h"
#include "st-thrift.h"
#include "st-toast.h"
#include "st-window-private.h"

#define DEFAULT_WIDTH 1400
#define DEFAULT_HEIGHT 900
#define MAX_SIZE 16384

G_DEFINE_FINAL_TYPE (StWindow, st_window, ADW_TYPE_APPLICATION_WINDOW)

char *
st_window_dup_title (StWindow *self)
{
  return st_caption_title (st_document_get_scenario (self->document),
                           st_document_get_language (self->document), self->origin.file);
}

static void
update_step_tooltips (StWindow *self)
{
  const char *undo = st_document_get_undo_name (self->document);
  const char *redo = st_document_get_redo_name (self->document);
  /* Translators: %s names a step, such as "Place woods". */
  g_autofree char *undo_text = undo != NULL ? g_strdup_printf (_ ("Undo: %s"), undo) : g_strdup (_ ("Undo"));
  g_autofree char *redo_text = redo != NULL ? g_strdup_printf (_ ("Redo: %s"), redo) : g_strdup (_ ("Redo"));
  gboolean playing = st_window_is_playing (self);

  st_set_tooltip_soon (self->undo_button, playing ? _ ("Take Back") : undo_text);
  st_set_tooltip_soon (self->redo_button, playing ? _ ("Step Forward") : redo_text);
}

void
st_window_update_header (StWindow *self)
{
  g_autofree char *title = st_window_dup_title (self);
  g_autofree char *board = st_caption_board (st_document_get_scenario (self->document),
                                             st_document_get_catalogue (self->document));
  g_autofree char *place = NULL;
  const char *turn = st_window_is_playing (self) ? st_play_view_get_subtitle (self->play_view) : NULL;

  if (self->origin.file != NULL && !st_file_is_bundled (self->origin.file))
    place = g_file_get_parse_name (self->origin.file);
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_label_set_label (self->title_label, title);
  gtk_label_set_label (self->subtitle_label, turn != NULL ? turn : board);
  gtk_widget_set_visible (self->modified_mark, st_document_get_modified (self->document));
  st_set_tooltip_soon (self->title_box, place);
  update_step_tooltips (self);
  st_window_update_actions (self);
}

static void
document_changed_cb (StWindow *self)
{
  /* Its Undo button would now undo something else. */
  if (self->toast != NULL && adw_toast_get_action_name (self->toast) != NULL)
    adw_toast_dismiss (self->toast);
  st_window_update_header (self);
  st_window_update_draft_soon (self);
}

void
st_window_set_scenario (StWindow *self, const StScenario *scenario, const StOrigin *origin)
{
  const StCatalogue *catalogue = st_application_get_catalogue (self->application);
  g_autoptr (StArt) art = NULL;

  g_return_if_fail (self->document == NULL);

  art = st_art_new (catalogue);
  self->document = st_document_new (catalogue, scenario);
  self->editor = st_editor_new (self->document, art);
  if (origin != NULL)
    st_origin_set (&self->origin, origin->file, origin->version);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "notify", G_CALLBACK (st_window_update_header), self,
                           G_CONNECT_SWAPPED);

  adw_bin_set_child (self->start_page, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->views), TRUE);
  st_window_set_up_views (self);
}

void
st_window_add_toast (StWindow *self, AdwToast *toast)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, toast);
  st_toast_overlay_add (self->toast_overlay, toast);
}

/* A toast would keep Escape to itself, and the drag or the game that the key was meant to end would go on. */
static gboolean
toast_key_pressed_cb (StWindow *self, guint keyval)
{
  if (keyval == GDK_KEY_Escape && self->toast != NULL)
    adw_toast_dismiss (self->toast);
  return GDK_EVENT_PROPAGATE;
}

void
st_window_show_progress (StWindow *self, const char *text, GCancellable *cancellable)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast =
      g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("_Cancel"), "timeout", 0, NULL);

  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  st_window_add_toast (self, toast);
}

void
st_window_hide_progress (StWindow *self)
{
  if (self->toast != NULL && adw_toast_get_timeout (self->toast) == 0)
    adw_toast_dismiss (self->toast);
}

/* The menus are made when they are opened, to keep them out of the time to start. */
static void
create_main_menu (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  builder = gtk_builder_new_from_resource (ST_RESOURCE_PATH "/ui/st-main-menu.ui");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
}

static void
recent_shown_cb (StWindow *self)
{
  st_recent_fill_menu (self->recent_menu);
}

static gboolean
drop_cb (StWindow *self, const GValue *value)
{
  for (const GSList *each = g_value_get_boxed (value); each != NULL; each = each->next)
    st_open_file (self->application, each->data, self);
  return TRUE;
}

static void
remember_size_cb (GtkWindow *window)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (window, &width, &height);
  st_preferences_set_int ("window.width", width);
  st_preferences_set_int ("window.height", height);
}

static void
restore_size (GtkWindow *window)
{
  int width = st_preferences_get_int ("window.width", DEFAULT_WIDTH);
  int height = st_preferences_get_int ("window.height", DEFAULT_HEIGHT);

  gtk_window_set_default_size (window, CLAMP (width, 1, MAX_SIZE), CLAMP (height, 1, MAX_SIZE));
  st_preferences_bind_boolean ("window.maximized", window, "maximized");
  g_signal_connect (window, "notify::default-width", G_CALLBACK (remember_size_cb), NULL);
  g_signal_connect (window, "notify::default-height", G_CALLBACK (remember_size_cb), NULL);
}

static gboolean
st_window_close_request (GtkWindow *window)
{
  if (!st_window_confirm_close (ST_WINDOW (window)))
    return GDK_EVENT_STOP;
  return GTK_WINDOW_CLASS (st_window_parent_class)->close_request (window);
}

/* A window that is given its scenario before it is shown never pays for a start page. */
static void
st_window_show (GtkWidget *widget)
{
  StWindow *self = ST_WINDOW (widget);

  if (self->document == NULL && adw_bin_get_child (self->start_page) == NULL)
    adw_bin_set_child (self->start_page, st_start_page_new (self->application));

  GTK_WIDGET_CLASS (st_window_parent_class)->show (widget);
}

/* This is the one sure sign of the end: a window is not disposed while background work refers to it. */
static void
st_window_unrealize (GtkWidget *widget)
{
  StWindow *self = ST_WINDOW (widget);

  self->closed = TRUE;
  st_window_close_chooser (self);
  st_window_erase_draft (self);

  GTK_WIDGET_CLASS (st_window_parent_class)->unrealize (widget);
}

static void
st_window_dispose (GObject *object)
{
  StWindow *self = ST_WINDOW (object);

  /* The views may still change the document as they go. */
  if (self->document != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->document, self);
      g_signal_handlers_disconnect_by_data (self->editor, self);
      g_signal_handlers_disconnect_by_data (self->views, self);
    }
  if (self->play_view != NULL)
    g_signal_handlers_disconnect_by_data (self->play_view, self);
  self->play_view = NULL;
  st_window_erase_draft (self);
  g_clear_weak_pointer (&self->toast);
  g_clear_weak_pointer (&self->reference);
  g_clear_object (&self->editor);
  g_clear_object (&self->document);
  st_origin_clear (&self->origin);

  G_OBJECT_CLASS (st_window_parent_class)->dispose (object);
}

static void
st_window_class_init (StWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_window_dispose;
  widget_class->show = st_window_show;
  widget_class->unrealize = st_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = st_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-window.ui");
  gtk_widget_class_bind_template_child (widget_class, StWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, StWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, StWindow, title_box);
  gtk_widget_class_bind_template_child (widget_class, StWindow, modified_mark);
  gtk_widget_class_bind_template_child (widget_class, StWindow, title_label);
  gtk_widget_class_bind_template_child (widget_class, StWindow, subtitle_label);
  gtk_widget_class_bind_template_child (widget_class, StWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, StWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, StWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, StWindow, start_page);
  gtk_widget_class_bind_template_child (widget_class, StWindow, views);
  gtk_widget_class_bind_template_child (widget_class, StWindow, edit_page);
  gtk_widget_class_bind_template_child (widget_class, StWindow, briefing_page);
  gtk_widget_class_bind_template_child (widget_class, StWindow, play_page);
  gtk_widget_class_bind_template_child (widget_class, StWindow, balance_page);
  gtk_widget_class_bind_template_callback (widget_class, recent_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, toast_key_pressed_cb);

  st_window_install_actions (widget_class);
}

static void
st_window_init (StWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_main_menu, NULL, NULL);
  restore_size (GTK_WINDOW (self));
  st_look_up_watch (GTK_WINDOW (self));
  st_window_update_actions (self);

  /* A text field would take a dropped file for its name. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drop), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

StWindow *
st_window_new (StApplication *application)
{
  StWindow *self = g_object_new (ST_TYPE_WINDOW, "application", application, "icon-name", ST_APP_ID, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  self->application = application;

  /* A question in one window leaves the others free. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}

StWindow *
st_window_get_vacant (StApplication *application, StWindow *candidate)
{
  if (candidate != NULL && candidate->document == NULL && !candidate->closed)
    return candidate;
  return st_window_new (application);
}

StWindow *
st_window_find (StApplication *application, GFile *file)
{
  for (GList *each = gtk_application_get_windows (GTK_APPLICATION (application)); each != NULL;
       each = each->next)
    {
      GFile *open = ST_IS_WINDOW (each->data) ? ST_WINDOW (each->data)->origin.file : NULL;

      if (open != NULL && g_file_equal (open, file))
        return each->data;
    }
  return NULL;
}

StWindow *
st_window_present_any (StApplication *application)
{
  GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (application));
  StWindow *self = ST_IS_WINDOW (active) ? ST_WINDOW (active) : st_window_new (application);

  gtk_window_present (GTK_WINDOW (self));
  return self;
}

StDocument *
st_window_get_document (StWindow *self)
{
  return self->document;
}

StEditor *
st_window_get_editor (StWindow *self)
{
  return self->editor;
}

StEditView *
st_window_get_edit_view (StWindow *self)
{
  return ST_EDIT_VIEW (adw_bin_get_child (self->edit_page));
}

gboolean
st_window_has_unsaved_work (StWindow *self)
{
  g_autoptr (StKeptGame) game = st_window_dup_game (self);

  return game != NULL || (self->document != NULL && st_document_get_modified (self->document));
}
