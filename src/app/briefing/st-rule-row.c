#include "st-rule-row.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-look-up.h"
#include "st-row.h"
#include "st-rule-edits.h"
#include "st-thrift.h"

struct _StRuleRow
{
  AdwPreferencesRow parent_instance;

  GtkLabel *name_label;
  GtkLabel *provenance_label;
  GtkLabel *manual_label;
  GtkLabel *doubt_label;
  GtkLabel *pieces_label;
  GtkLabel *fault_label;
  GtkSwitch *toggle;

  StEditor *editor;
  const StRule *rule;
};

G_DEFINE_FINAL_TYPE (StRuleRow, st_rule_row, ADW_TYPE_PREFERENCES_ROW)

static guint switched_signal;

static void
toggled_cb (StRuleRow *self)
{
  gboolean on = gtk_switch_get_active (self->toggle);

  if (on == st_rule_is_in_play (self->editor, self->rule))
    return;
  if (!on)
    st_rule_switch_off (self->editor, self->rule);
  if (!on || st_rule_add_use (self->editor, self->rule))
    g_signal_emit (self, switched_signal, 0);
  st_rule_row_show (self);
}

static void
row_activated_cb (StRuleRow *self, GtkListBoxRow *row)
{
  if (row == GTK_LIST_BOX_ROW (self) && gtk_widget_get_sensitive (GTK_WIDGET (self->toggle)))
    gtk_switch_set_active (self->toggle, !gtk_switch_get_active (self->toggle));
}

static void
st_rule_row_class_init (StRuleRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  switched_signal =
      g_signal_new ("switched", ST_TYPE_RULE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-rule-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StRuleRow, name_label);
  gtk_widget_class_bind_template_child (widget_class, StRuleRow, provenance_label);
  gtk_widget_class_bind_template_child (widget_class, StRuleRow, manual_label);
  gtk_widget_class_bind_template_child (widget_class, StRuleRow, doubt_label);
  gtk_widget_class_bind_template_child (widget_class, StRuleRow, pieces_label);
  gtk_widget_class_bind_template_child (widget_class, StRuleRow, fault_label);
  gtk_widget_class_bind_template_child (widget_class, StRuleRow, toggle);
  gtk_widget_class_bind_template_callback (widget_class, toggled_cb);
}

static void
st_rule_row_init (StRuleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_label_take_any_width (self->manual_label);
}

static void
show_note (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text != NULL)
    gtk_label_set_label (label, text);
}

StRuleRow *
st_rule_row_new (StEditor *editor, const StRule *rule)
{
  const char *const provenances[] = {
    [ST_PROVENANCE_FAN] = _ ("Fan-made"), [ST_PROVENANCE_HOUSE] = _ ("House rule")
  };
  StRuleRow *self = g_object_new (ST_TYPE_RULE_ROW, "title", _ (rule->title), NULL);
  /* Translators: %s says which part of a rule could not be checked, as “The whole rule.” */
  g_autofree char *doubt =
      rule->doubt != NULL ? g_strdup_printf (_ ("Unconfirmed: %s"), _ (rule->doubt)) : NULL;

  self->editor = editor;
  self->rule = rule;
  st_look_up_offer_rule (self, rule);
  gtk_label_set_label (self->name_label, _ (rule->title));
  gtk_label_set_label (self->manual_label, _ (rule->manual));
  show_note (self->provenance_label, provenances[rule->provenance]);
  show_note (self->doubt_label, doubt);
  st_set_accessible_name (self->toggle, _ (rule->title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (rule->manual), -1);
  st_rule_row_show (self);
  return self;
}

const StRule *
st_rule_row_get_rule (StRuleRow *self)
{
  return self->rule;
}

void
st_rule_row_show (StRuleRow *self)
{
  const StScenario *scenario = st_document_get_scenario (st_editor_get_document (self->editor));
  gboolean implied = st_rule_is_implied (self->editor, self->rule);
  gboolean on = st_rule_is_in_play (self->editor, self->rule);
  const char *pieces = implied ? _ ("Pieces on the map bring it into play.") : NULL;
  g_autofree char *fault = NULL;

  if (!on && self->rule->is_called_for != NULL)
    pieces = _ ("It comes on by itself when its pieces are on the map.");
  for (guint i = 0; i < scenario->rules->len && fault == NULL; i++)
    if (st_rule_find (g_array_index (scenario->rules, StRuleEntry, i).name) == self->rule)
      fault = st_rule_dup_fault (self->editor, i);

  show_note (self->pieces_label, pieces);
  show_note (self->fault_label, fault);
  gtk_widget_set_sensitive (GTK_WIDGET (self->toggle), !implied);
  if (gtk_switch_get_active (self->toggle) != on)
    gtk_switch_set_active (self->toggle, on);
}

void
st_rule_row_make_activatable (StRuleRow *self)
{
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), TRUE);
  g_signal_connect_object (gtk_widget_get_parent (GTK_WIDGET (self)), "row-activated",
                           G_CALLBACK (row_activated_cb), self, G_CONNECT_SWAPPED);
}
