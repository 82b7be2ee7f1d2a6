#include "st-date-row.h"

#include "st-config.h"
#include "st-date-text.h"
#include "st-row.h"

struct _StDateRow
{
  AdwEntryRow parent_instance;

  GtkWidget *error_label;

  const char *date;
  const char *date_before; /* the typing that is going on */
  gboolean unreadable;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (StDateRow, st_date_row, ADW_TYPE_ENTRY_ROW)

static guint edited_signal;

static void
show_error (StDateRow *self, gboolean wrong)
{
  gtk_widget_set_visible (gtk_widget_get_parent (self->error_label), wrong);
  gtk_accessible_update_state (GTK_ACCESSIBLE (gtk_editable_get_delegate (GTK_EDITABLE (self))),
                               GTK_ACCESSIBLE_STATE_INVALID,
                               wrong ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  if (wrong)
    gtk_widget_add_css_class (GTK_WIDGET (self), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "error");
}

static void
spell_out (StDateRow *self)
{
  g_autofree char *text = self->date != NULL ? st_date_spell_out (self->date) : g_strdup ("");

  self->showing = TRUE;
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self))))
    {
      gtk_editable_set_text (GTK_EDITABLE (self), text);
      gtk_editable_set_position (GTK_EDITABLE (self), -1);
    }
  self->showing = FALSE;
  self->unreadable = FALSE;
  self->date_before = self->date;
  show_error (self, FALSE);
  st_row_begin_run (self);
}

static void
changed_cb (StDateRow *self)
{
  g_autofree char *text = NULL;
  const char *date;

  if (self->showing)
    return;

  text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self))));
  date = st_date_parse (text);
  self->unreadable = date == NULL && *text != '\0';
  if (self->unreadable)
    date = self->date_before;
  else
    show_error (self, FALSE);

  if (date != self->date)
    {
      self->date = date;
      g_signal_emit (self, edited_signal, 0);
    }
}

/* A date is not wrong while it is only half typed. */
static void
finish_typing_cb (StDateRow *self)
{
  if (self->unreadable)
    show_error (self, TRUE);
  else
    spell_out (self);
}

static void
st_date_row_class_init (StDateRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = st_row_class_add_edited_signal (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-date-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StDateRow, error_label);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, finish_typing_cb);
}

static void
st_date_row_init (StDateRow *self)
{
  GtkEditable *field;

  gtk_widget_init_template (GTK_WIDGET (self));
  field = gtk_editable_get_delegate (GTK_EDITABLE (self));
  st_row_name_control (ADW_PREFERENCES_ROW (self), GTK_WIDGET (field));
  show_error (self, FALSE);
  st_row_begin_run (self);
}

void
st_date_row_show (StDateRow *self, const char *date)
{
  if (date == self->date)
    return;

  self->date = date;
  spell_out (self);
}

const char *
st_date_row_get_date (StDateRow *self)
{
  return self->date;
}

gboolean
st_date_row_revert (StDateRow *self)
{
  if (!self->unreadable)
    return FALSE;

  spell_out (self);
  return TRUE;
}
