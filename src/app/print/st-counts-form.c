#include "st-counts-form.h"

#include <glib/gi18n.h>

#include "st-boxes-dialog.h"
#include "st-config.h"
#include "st-own-pieces.h"

typedef struct
{
  const char *key;
  AdwActionRow *row;
  GtkSpinButton *count_button;
  GtkWidget *reset_button;
} Line;

struct _StCountsForm
{
  GtkBox parent_instance;

  GtkSwitch *compare_switch;
  GtkSpinButton *copies_button;
  AdwPreferencesGroup *counts_group;

  StDocument *document;
  GArray *lines; /* of Line, one for each need */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (StCountsForm, st_counts_form, GTK_TYPE_BOX)

static const char *
get_base_game (StCountsForm *self)
{
  return ((const StKindInfo *) st_catalogue_at (st_document_get_catalogue (self->document), ST_SORT_BOX, 0))
      ->id;
}

static void
correct_cb (StCountsForm *self, gpointer button)
{
  ST_FOR_EACH (const Line, line, self->lines)
    if (!self->showing && button == line->count_button)
      st_own_pieces_correct (line->key, gtk_spin_button_get_value_as_int (button));
    else if (button == line->reset_button)
      st_own_pieces_correct (line->key, -1);
}

static void
add_line (StCountsForm *self, const StPieceNeed *need)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ST_RESOURCE_PATH "/ui/st-count-row.ui");
  Line line = { need->key, ADW_ACTION_ROW (gtk_builder_get_object (builder, "row")),
                GTK_SPIN_BUTTON (gtk_builder_get_object (builder, "count_button")),
                GTK_WIDGET (gtk_builder_get_object (builder, "reset_button")) };

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (line.row), need->name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (line.count_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  need->name, -1);
  gtk_spin_button_set_range (line.count_button, 0, ST_MAX_OWN_COUNT);
  g_signal_connect_swapped (line.count_button, "value-changed", G_CALLBACK (correct_cb), self);
  g_signal_connect_swapped (line.reset_button, "clicked", G_CALLBACK (correct_cb), self);
  adw_preferences_group_add (self->counts_group, GTK_WIDGET (line.row));
  g_array_append_val (self->lines, line);
}

static void
show_need (const Line *line, const StPieceNeed *need)
{
  g_autofree char *fit = st_piece_need_describe_fit (need);
  /* Translators: %s is “Enough”, “May not fit” or the like. */
  g_autofree char *subtitle =
      g_strdup_printf (ngettext ("%u needed · %s", "%u needed · %s", need->needed), need->needed, fit);

  adw_action_row_set_subtitle (line->row, subtitle);
  gtk_spin_button_set_value (line->count_button, need->held);
  gtk_widget_set_visible (line->reset_button, need->corrected);
}

static void
update (StCountsForm *self)
{
  const StCollection *owned = st_document_get_collection (self->document);
  gboolean compared = owned->boxes != NULL;
  g_autoptr (GPtrArray) lots = NULL;
  g_autoptr (GPtrArray) needs = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  lots = st_scenario_list_lots (st_document_get_scenario (self->document),
                                st_document_get_catalogue (self->document));
  needs = st_list_piece_needs (lots, st_document_get_setup (self->document), owned);

  self->showing = TRUE;
  gtk_switch_set_active (self->compare_switch, compared);
  gtk_spin_button_set_value (self->copies_button, st_collection_count_copies (owned, get_base_game (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->counts_group), compared && needs->len > 0);
  for (guint i = 0; compared && i < needs->len; i++)
    {
      if (i == self->lines->len)
        add_line (self, needs->pdata[i]);
      show_need (&g_array_index (self->lines, Line, i), needs->pdata[i]);
    }
  self->showing = FALSE;
}

static void
compare_cb (StCountsForm *self)
{
  if (!self->showing)
    st_own_pieces_set_compared (gtk_switch_get_active (self->compare_switch));
}

static void
copies_cb (StCountsForm *self)
{
  if (!self->showing)
    st_own_pieces_set_copies (get_base_game (self), gtk_spin_button_get_value_as_int (self->copies_button));
}

static void
boxes_cb (StCountsForm *self)
{
  st_boxes_dialog_open (GTK_WIDGET (self), st_document_get_catalogue (self->document));
}

static void
st_counts_form_finalize (GObject *object)
{
  StCountsForm *self = ST_COUNTS_FORM (object);

  g_clear_object (&self->document);
  g_array_unref (self->lines);
  G_OBJECT_CLASS (st_counts_form_parent_class)->finalize (object);
}

static void
st_counts_form_class_init (StCountsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_counts_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-counts-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StCountsForm, compare_switch);
  gtk_widget_class_bind_template_child (widget_class, StCountsForm, copies_button);
  gtk_widget_class_bind_template_child (widget_class, StCountsForm, counts_group);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, compare_cb);
  gtk_widget_class_bind_template_callback (widget_class, copies_cb);
  gtk_widget_class_bind_template_callback (widget_class, boxes_cb);
}

static void
st_counts_form_init (StCountsForm *self)
{
  self->showing = TRUE;
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->copies_button, 1, ST_MAX_BOX_COPIES);
}

StCountsForm *
st_counts_form_new (StDocument *document)
{
  StCountsForm *self = g_object_new (ST_TYPE_COUNTS_FORM, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}
