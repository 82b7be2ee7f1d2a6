#include "st-rule-form.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-look-up.h"
#include "st-row.h"
#include "st-rule-edits.h"
#include "st-rule-row.h"
#include "st-toast.h"
#include "st-use-form.h"

struct _StRuleForm
{
  AdwBin parent_instance;

  GtkListBox *list;
  AdwPreferencesRow *again_row;

  StEditor *editor;
  const StRule *rule;
  StRuleRow *rule_row;
  guint n_uses; /* whose forms follow the rule's row */
};

G_DEFINE_FINAL_TYPE (StRuleForm, st_rule_form, ADW_TYPE_BIN)

static gpointer
get_use_form (StRuleForm *self, guint number)
{
  return gtk_list_box_get_row_at_index (self->list, (int) number + 1);
}

/* The rule leaves the list with its settings, which a slip of the hand should not cost. */
static void
switched_cb (StRuleForm *self)
{
  /* Translators: %s is the name of a special rule. */
  g_autofree char *news = g_strdup_printf (_ ("“%s” switched off"), _ (self->rule->title));

  if (!st_rule_is_in_play (self->editor, self->rule))
    st_toast_with_undo (GTK_WIDGET (self), news);
}

static void
again_activated_cb (StRuleForm *self)
{
  if (st_rule_add_use (self->editor, self->rule))
    st_form_focus_first_row (get_use_form (self, self->n_uses - 1));
}

static void
st_rule_form_class_init (StRuleFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-rule-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StRuleForm, list);
  gtk_widget_class_bind_template_child (widget_class, StRuleForm, again_row);
  gtk_widget_class_bind_template_callback (widget_class, again_activated_cb);
}

static void
st_rule_form_init (StRuleForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StRuleForm *
st_rule_form_new (StEditor *editor, const StRule *rule)
{
  StRuleForm *self = g_object_new (ST_TYPE_RULE_FORM, NULL);

  self->editor = editor;
  self->rule = rule;
  st_look_up_offer_rule (self, rule);
  self->rule_row = st_rule_row_new (editor, rule);
  gtk_list_box_prepend (self->list, GTK_WIDGET (self->rule_row));
  g_signal_connect_swapped (self->rule_row, "switched", G_CALLBACK (switched_cb), self);
  st_set_accessible_name (self->list, _ (rule->title));
  return self;
}

void
st_rule_form_show (StRuleForm *self)
{
  const GArray *entries = st_document_get_scenario (st_editor_get_document (self->editor))->rules;
  g_autoptr (GArray) indexes = g_array_new (FALSE, FALSE, sizeof (guint));
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL;

  for (guint i = 0; i < entries->len; i++)
    if (st_rule_find (g_array_index (entries, StRuleEntry, i).name) == self->rule)
      g_array_append_val (indexes, i);

  for (; self->n_uses > indexes->len; self->n_uses--)
    gtk_list_box_remove (self->list, get_use_form (self, self->n_uses - 1));
  for (; self->n_uses < indexes->len; self->n_uses++)
    gtk_list_box_insert (self->list, GTK_WIDGET (st_use_form_new (self->editor, self->rule)),
                         (int) self->n_uses + 1);
  for (guint i = 0; i < self->n_uses; i++)
    st_use_form_show (get_use_form (self, i), g_array_index (indexes, guint, i), self->n_uses > 1);

  st_rule_row_show (self->rule_row);
  adw_preferences_row_set_title (self->again_row,
                                 self->n_uses > 0 ? _ ("Use it again") : _ ("Use it on more of the map"));
  gtk_widget_set_visible (GTK_WIDGET (self->again_row), self->n_uses == 0 || self->rule->repeats);
  if (had_focus && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}
