#include "st-text-row.h"

#include "st-row.h"
#include "st-typing.h"

struct _StTextRow
{
  AdwEntryRow parent_instance;

  StTyping typing;
  gboolean busy; /* showing a text, or having its own edit committed */
};

G_DEFINE_FINAL_TYPE (StTextRow, st_text_row, ADW_TYPE_ENTRY_ROW)

static guint edited_signal;

static void
changed_cb (StTextRow *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));

  if (self->busy || g_str_equal (text, st_typing_get_text (&self->typing)))
    return;

  if (st_typing_advance (&self->typing, text))
    st_row_begin_run (self);
  self->busy = TRUE;
  g_signal_emit (self, edited_signal, 0);
  self->busy = FALSE;
}

static void
st_text_row_finalize (GObject *object)
{
  st_typing_clear (&ST_TEXT_ROW (object)->typing);
  G_OBJECT_CLASS (st_text_row_parent_class)->finalize (object);
}

static void
st_text_row_class_init (StTextRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_text_row_finalize;
  edited_signal = st_row_class_add_edited_signal (klass);
}

static void
st_text_row_init (StTextRow *self)
{
  GtkEditable *field = gtk_editable_get_delegate (GTK_EDITABLE (self));

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (self), FALSE);
  gtk_editable_set_enable_undo (field, FALSE);
  st_row_name_control (ADW_PREFERENCES_ROW (self), GTK_WIDGET (field));
  g_signal_connect (self, "changed", G_CALLBACK (changed_cb), NULL);
}

void
st_text_row_show (StTextRow *self, const char *text)
{
  GtkEditable *editable = GTK_EDITABLE (self);
  StTextChange change;
  int caret;

  if (text == NULL)
    text = "";
  if (self->busy || g_str_equal (text, st_typing_get_text (&self->typing)))
    return;

  change = st_text_change_find (gtk_editable_get_text (editable), text);
  caret = change.start;
  self->busy = TRUE;
  gtk_editable_delete_text (editable, change.start, change.start + change.n_removed);
  gtk_editable_insert_text (editable, change.inserted, change.inserted_bytes, &caret);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_editable_set_position (editable, caret);
  self->busy = FALSE;
  st_typing_reset (&self->typing, text);
}
