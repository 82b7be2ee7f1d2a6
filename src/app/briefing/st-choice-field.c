#include "st-choice-field.h"

#include "st-row.h"

struct _StChoiceField
{
  AdwBin parent_instance;

  GtkDropDown *drop_down;
  GArray *choices;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (StChoiceField, st_choice_field, ADW_TYPE_BIN)

static guint edited_signal;

static void
selected_cb (StChoiceField *self)
{
  if (!self->showing && gtk_drop_down_get_selected (self->drop_down) < self->choices->len)
    g_signal_emit (self, edited_signal, 0);
}

static void
st_choice_field_finalize (GObject *object)
{
  g_array_unref (ST_CHOICE_FIELD (object)->choices);

  G_OBJECT_CLASS (st_choice_field_parent_class)->finalize (object);
}

static void
st_choice_field_class_init (StChoiceFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_choice_field_finalize;
  edited_signal = st_row_class_add_edited_signal (klass);
}

static void
st_choice_field_init (StChoiceField *self)
{
}

GtkWidget *
st_choice_field_new (const char *name, GArray *choices)
{
  StChoiceField *self = g_object_new (ST_TYPE_CHOICE_FIELD, NULL);
  g_auto (GStrv) labels = st_choices_dup_labels (choices);
  GtkWidget *drop_down = gtk_drop_down_new_from_strings ((const char *const *) labels);

  self->choices = g_array_ref (choices);
  self->drop_down = GTK_DROP_DOWN (drop_down);
  st_set_accessible_name (drop_down, name);
  adw_bin_set_child (ADW_BIN (self), drop_down);
  g_signal_connect_object (drop_down, "notify::selected", G_CALLBACK (selected_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
st_choice_field_show (StChoiceField *self, const char *id)
{
  GListModel *labels = gtk_drop_down_get_model (self->drop_down);
  guint n_choices = self->choices->len;
  guint position = 0;

  while (position < n_choices && !g_str_equal (g_array_index (self->choices, StListChoice, position).id, id))
    position++;

  self->showing = TRUE;
  gtk_string_list_splice (GTK_STRING_LIST (labels), n_choices, g_list_model_get_n_items (labels) - n_choices,
                          (const char *const[]){ position == n_choices ? id : NULL, NULL });
  gtk_drop_down_set_selected (self->drop_down, position);
  self->showing = FALSE;
}

const char *
st_choice_field_get_id (StChoiceField *self)
{
  return g_array_index (self->choices, StListChoice, gtk_drop_down_get_selected (self->drop_down)).id;
}
