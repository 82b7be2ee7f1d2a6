#include "st-choice-row.h"

#include <glib/gi18n.h>

#include "st-row.h"

#define LONG_LABEL_CHARS 48

struct _StChoiceRow
{
  AdwComboRow parent_instance;

  GPtrArray *ids;        /* interned */
  GtkStringList *labels; /* one for each id, and then one more while what is shown is no choice */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (StChoiceRow, st_choice_row, ADW_TYPE_COMBO_ROW)

static guint edited_signal;

static void
selected_cb (StChoiceRow *self)
{
  if (!self->showing && adw_combo_row_get_selected (ADW_COMBO_ROW (self)) < self->ids->len)
    g_signal_emit (self, edited_signal, 0);
}

static void
st_choice_row_finalize (GObject *object)
{
  StChoiceRow *self = ST_CHOICE_ROW (object);

  g_ptr_array_unref (self->ids);
  g_object_unref (self->labels);
  G_OBJECT_CLASS (st_choice_row_parent_class)->finalize (object);
}

static void
st_choice_row_class_init (StChoiceRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_choice_row_finalize;
  edited_signal = st_row_class_add_edited_signal (klass);
}

static void
st_choice_row_init (StChoiceRow *self)
{
  self->ids = g_ptr_array_new ();
  self->labels = gtk_string_list_new (NULL);
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (self), FALSE);
  st_row_name_control (ADW_PREFERENCES_ROW (self), GTK_WIDGET (self));
  g_signal_connect (self, "notify::selected", G_CALLBACK (selected_cb), NULL);
}

void
st_choice_row_add (StChoiceRow *self, const char *id, const char *label)
{
  g_return_if_fail (adw_combo_row_get_model (ADW_COMBO_ROW (self)) == NULL);

  g_ptr_array_add (self->ids, (gpointer) g_intern_string (id));
  gtk_string_list_append (self->labels, label);
}

void
st_choice_row_add_sides (StChoiceRow *self)
{
  for (StSide side = 0; side < ST_N_SIDES; side++)
    st_choice_row_add (self, st_side_id (side), st_side_name (side));
}

static gboolean
has_choices (StChoiceRow *self, const GArray *choices)
{
  gboolean same = choices->len == self->ids->len;

  for (guint i = 0; same && i < choices->len; i++)
    {
      const StListChoice *choice = &g_array_index (choices, StListChoice, i);

      same = choice->id == self->ids->pdata[i]
             && g_str_equal (choice->label, gtk_string_list_get_string (self->labels, i));
    }
  return same;
}

void
st_choice_row_set_choices (StChoiceRow *self, const GArray *choices)
{
  g_auto (GStrv) labels = NULL;

  if (has_choices (self, choices))
    return;
  labels = st_choices_dup_labels (choices);
  g_ptr_array_set_size (self->ids, 0);
  for (guint i = 0; i < choices->len; i++)
    g_ptr_array_add (self->ids, (gpointer) g_array_index (choices, StListChoice, i).id);

  self->showing = TRUE;
  gtk_string_list_splice (self->labels, 0, g_list_model_get_n_items (G_LIST_MODEL (self->labels)),
                          (const char *const *) labels);
  self->showing = FALSE;
}

static void
item_set_up_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = gtk_widget_get_first_child (gtk_list_item_get_child (item));

  if (GTK_IS_LABEL (label))
    gtk_label_set_max_width_chars (GTK_LABEL (label), LONG_LABEL_CHARS);
}

/* The row's own factory cuts every label at 20 letters. */
void
st_choice_row_allow_long_labels (StChoiceRow *self)
{
  g_signal_connect_after (adw_combo_row_get_factory (ADW_COMBO_ROW (self)), "setup",
                          G_CALLBACK (item_set_up_cb), NULL);
}

/* Replaces, adds or, if @label is NULL, removes the label at @position. */
static void
set_label (StChoiceRow *self, guint position, const char *label)
{
  const char *old_label = gtk_string_list_get_string (self->labels, position);
  const char *additions[] = { label, NULL };

  if (g_strcmp0 (old_label, label) != 0)
    gtk_string_list_splice (self->labels, position, old_label != NULL ? 1 : 0, additions);
}

static void
show_position (StChoiceRow *self, guint position, const char *extra_label)
{
  AdwComboRow *row = ADW_COMBO_ROW (self);

  self->showing = TRUE;
  if (extra_label != NULL)
    set_label (self, self->ids->len, extra_label);
  if (adw_combo_row_get_model (row) == NULL)
    adw_combo_row_set_model (row, G_LIST_MODEL (self->labels));
  adw_combo_row_set_selected (row, position);
  if (extra_label == NULL)
    set_label (self, self->ids->len, NULL);
  self->showing = FALSE;
}

void
st_choice_row_relabel (StChoiceRow *self, const char *id, const char *label)
{
  guint selected = adw_combo_row_get_selected (ADW_COMBO_ROW (self));
  guint position;

  if (!g_ptr_array_find (self->ids, g_intern_string (id), &position))
    return;

  self->showing = TRUE;
  set_label (self, position, label);
  adw_combo_row_set_selected (ADW_COMBO_ROW (self), selected);
  self->showing = FALSE;
}

void
st_choice_row_show (StChoiceRow *self, const char *id)
{
  guint position;

  if (g_ptr_array_find (self->ids, g_intern_string (id), &position))
    show_position (self, position, NULL);
  else
    show_position (self, self->ids->len, id != NULL ? id : "");
}

void
st_choice_row_show_mixed (StChoiceRow *self)
{
  /* Translators: the selected units differ in this. */
  show_position (self, self->ids->len, _ ("Mixed"));
}

const char *
st_choice_row_get_id (StChoiceRow *self)
{
  guint position = adw_combo_row_get_selected (ADW_COMBO_ROW (self));

  return position < self->ids->len ? g_ptr_array_index (self->ids, position) : NULL;
}

StSide
st_choice_row_get_side (StChoiceRow *self)
{
  const char *id = st_choice_row_get_id (self);
  StSide side;

  return id != NULL && st_side_parse (id, &side) ? side : ST_SIDE_NONE;
}
