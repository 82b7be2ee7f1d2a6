#include "st-prose-row.h"

#include "st-config.h"
#include "st-row.h"
#include "st-typing.h"

struct _StProseRow
{
  AdwPreferencesRow parent_instance;

  GtkTextView *text_view;
  GtkTextBuffer *buffer;
  GtkLabel *placeholder_label;

  StTyping typing;
  gboolean in_user_action;
  gboolean busy; /* showing a text, or having its own edit committed */
  guint reveal_source;
  guint resize_source;
};

G_DEFINE_FINAL_TYPE (StProseRow, st_prose_row, ADW_TYPE_PREFERENCES_ROW)

enum
{
  PROP_PLACEHOLDER = 1,
};

static guint edited_signal;

static void
changed_cb (StProseRow *self)
{
  g_autofree char *text = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->placeholder_label),
                          gtk_text_buffer_get_char_count (self->buffer) == 0);
  if (self->busy || self->in_user_action)
    return;

  g_object_get (self->buffer, "text", &text, NULL);
  if (g_str_equal (text, st_typing_get_text (&self->typing)))
    return;

  if (st_typing_advance (&self->typing, text))
    st_row_begin_run (self);
  self->busy = TRUE;
  g_signal_emit (self, edited_signal, 0);
  self->busy = FALSE;
}

static void
begin_user_action_cb (StProseRow *self)
{
  self->in_user_action = TRUE;
}

static void
end_user_action_cb (StProseRow *self)
{
  self->in_user_action = FALSE;
  changed_cb (self);
}

/* The text view is as tall as its text, so it is the form around it that must scroll to the caret. */
static void
reveal_caret_cb (gpointer user_data)
{
  StProseRow *self = user_data;
  GdkRectangle caret;

  self->reveal_source = 0;
  gtk_text_view_get_cursor_locations (self->text_view, NULL, &caret, NULL);
  gtk_text_view_buffer_to_window_coords (self->text_view, GTK_TEXT_WINDOW_WIDGET, caret.x, caret.y, &caret.x,
                                         &caret.y);
  st_form_scroll_to (GTK_WIDGET (self->text_view), caret.y, caret.y + caret.height);
}

static void
caret_moved_cb (StProseRow *self)
{
  if (self->reveal_source == 0 && gtk_widget_is_focus (GTK_WIDGET (self->text_view)))
    self->reveal_source = g_idle_add_once (reveal_caret_cb, self);
}

static void
resize_cb (gpointer user_data)
{
  StProseRow *self = user_data;

  self->resize_source = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self->text_view));
}

/* A text view learns its height only while it is being given its width, which is too late to ask for it. */
static void
text_extent_changed_cb (StProseRow *self)
{
  if (self->resize_source == 0)
    self->resize_source = g_idle_add_once (resize_cb, self);
}

static void
st_prose_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, gtk_label_get_text (ST_PROSE_ROW (object)->placeholder_label));
}

static void
st_prose_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_label_set_text (ST_PROSE_ROW (object)->placeholder_label, g_value_get_string (value));
}

static gboolean
st_prose_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_PROSE_ROW (widget)->text_view));
}

static void
st_prose_row_dispose (GObject *object)
{
  StProseRow *self = ST_PROSE_ROW (object);

  G_OBJECT_CLASS (st_prose_row_parent_class)->dispose (object);
  g_clear_handle_id (&self->reveal_source, g_source_remove);
  g_clear_handle_id (&self->resize_source, g_source_remove);
}

static void
st_prose_row_finalize (GObject *object)
{
  st_typing_clear (&ST_PROSE_ROW (object)->typing);
  G_OBJECT_CLASS (st_prose_row_parent_class)->finalize (object);
}

static void
st_prose_row_class_init (StProseRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = st_prose_row_get_property;
  object_class->set_property = st_prose_row_set_property;
  object_class->dispose = st_prose_row_dispose;
  object_class->finalize = st_prose_row_finalize;
  widget_class->grab_focus = st_prose_row_grab_focus;

  g_object_class_install_property (
      object_class, PROP_PLACEHOLDER,
      g_param_spec_string ("placeholder", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  edited_signal = st_row_class_add_edited_signal (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-prose-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StProseRow, text_view);
  gtk_widget_class_bind_template_child (widget_class, StProseRow, buffer);
  gtk_widget_class_bind_template_child (widget_class, StProseRow, placeholder_label);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, begin_user_action_cb);
  gtk_widget_class_bind_template_callback (widget_class, end_user_action_cb);
  gtk_widget_class_bind_template_callback (widget_class, caret_moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, text_extent_changed_cb);
}

static void
st_prose_row_init (StProseRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_row_name_control (ADW_PREFERENCES_ROW (self), GTK_WIDGET (self->text_view));
}

void
st_prose_row_show (StProseRow *self, const char *text)
{
  StTextChange change;
  GtkTextIter start;
  GtkTextIter end;

  if (text == NULL)
    text = "";
  if (self->busy || g_str_equal (text, st_typing_get_text (&self->typing)))
    return;

  change = st_text_change_find (st_typing_get_text (&self->typing), text);
  self->busy = TRUE;
  gtk_text_buffer_get_iter_at_offset (self->buffer, &start, change.start);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &end, change.start + change.n_removed);
  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start, change.inserted, change.inserted_bytes);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  self->busy = FALSE;
  st_typing_reset (&self->typing, text);
}

const char *
st_prose_row_get_text (StProseRow *self)
{
  return st_typing_get_text (&self->typing);
}
