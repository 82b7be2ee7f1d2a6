#include "st-trigger-row.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-row.h"
#include "st-rule-edits.h"
#include "st-rule-words.h"
#include "st-toast.h"
#include "st-use-form.h"

struct _StTriggerRow
{
  AdwExpanderRow parent_instance;

  GtkLabel *number_label;
  GtkWidget *remove_button;

  StEditor *editor;
  guint index;
  StUseForm *form; /* NULL until it is first opened */
  const StRule *form_rule;
};

G_DEFINE_FINAL_TYPE (StTriggerRow, st_trigger_row, ADW_TYPE_EXPANDER_ROW)

static const StScenario *
get_scenario (StTriggerRow *self)
{
  return st_document_get_scenario (st_editor_get_document (self->editor));
}

static void
show_form (StTriggerRow *self)
{
  AdwExpanderRow *row = ADW_EXPANDER_ROW (self);
  const StRule *rule =
      st_rule_find (g_array_index (get_scenario (self)->rules, StRuleEntry, self->index).name);

  if (self->form != NULL && self->form_rule != rule)
    adw_expander_row_remove (row, GTK_WIDGET (g_steal_pointer (&self->form)));
  if (self->form == NULL && adw_expander_row_get_expanded (row))
    {
      self->form = st_use_form_new (self->editor, rule);
      self->form_rule = rule;
      adw_expander_row_add_row (row, GTK_WIDGET (self->form));
    }
  if (self->form != NULL)
    st_use_form_show (self->form, self->index, FALSE);
}

/* The row goes on to show the next trigger, or goes itself. */
static void
remove_clicked_cb (StTriggerRow *self)
{
  GtkWidget *list = gtk_widget_get_parent (GTK_WIDGET (self));

  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self), FALSE);
  st_rule_remove_use (self->editor, self->index);
  st_toast_with_undo (list, _ ("Trigger removed"));
}

static void
st_trigger_row_class_init (StTriggerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-trigger-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StTriggerRow, number_label);
  gtk_widget_class_bind_template_child (widget_class, StTriggerRow, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
st_trigger_row_init (StTriggerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StTriggerRow *
st_trigger_row_new (StEditor *editor)
{
  StTriggerRow *self = g_object_new (ST_TYPE_TRIGGER_ROW, NULL);

  self->editor = editor;
  g_signal_connect (self, "notify::expanded", G_CALLBACK (show_form), NULL);
  return self;
}

void
st_trigger_row_show (StTriggerRow *self, guint index, guint number)
{
  const StScenario *scenario = get_scenario (self);
  const StRuleEntry *entry = &g_array_index (scenario->rules, StRuleEntry, index);
  g_autofree char *summary = st_describe_rule (
      entry, &scenario->board, st_document_get_catalogue (st_editor_get_document (self->editor)));
  g_autofree char *fault = st_rule_dup_fault (self->editor, index);
  g_autofree char *digits = g_strdup_printf ("%u", number);
  g_autofree char *name = st_name_rule (scenario, index);
  g_autofree char *action = g_strdup_printf (_ ("Remove %s"), name);

  self->index = index;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), summary);
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), fault != NULL ? fault : "");
  gtk_label_set_label (self->number_label, digits);
  st_set_accessible_name (self->remove_button, action);
  show_form (self);
}
