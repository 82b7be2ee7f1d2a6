#include "st-triggers-form.h"

#include "st-config.h"
#include "st-look-up.h"
#include "st-row.h"
#include "st-rule-edits.h"
#include "st-trigger-row.h"

struct _StTriggersForm
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
  GtkWidget *add_button;
  GtkWidget *none_label;

  StEditor *editor;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (StTriggersForm, st_triggers_form, ADW_TYPE_PREFERENCES_GROUP)

static gpointer
get_row (StTriggersForm *self, int position)
{
  return gtk_list_box_get_row_at_index (self->list, position);
}

static const StRule *
find_trigger_rule (void)
{
  guint i = 0;

  while (st_rule_at (i)->topic != ST_TOPIC_TRIGGERS)
    i++;
  return st_rule_at (i);
}

/* A row that is hidden does not slide, so it has its full height in time to be scrolled to. */
static void
expand_at_once (gpointer row, gboolean expanded)
{
  gtk_widget_hide (row);
  adw_expander_row_set_expanded (row, expanded);
  gtk_widget_show (row);
}

static void
add_clicked_cb (StTriggersForm *self)
{
  if (!st_rule_add_use (self->editor, find_trigger_rule ()))
    return;
  for (int i = 0; i < self->n_rows; i++)
    expand_at_once (get_row (self, i), i == self->n_rows - 1);
  st_form_focus_first_row (get_row (self, self->n_rows - 1));
}

static void
st_triggers_form_class_init (StTriggersFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-triggers-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StTriggersForm, list);
  gtk_widget_class_bind_template_child (widget_class, StTriggersForm, add_button);
  gtk_widget_class_bind_template_child (widget_class, StTriggersForm, none_label);
  gtk_widget_class_bind_template_callback (widget_class, add_clicked_cb);
}

static void
st_triggers_form_init (StTriggersForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StTriggersForm *
st_triggers_form_new (StEditor *editor)
{
  StTriggersForm *self = g_object_new (ST_TYPE_TRIGGERS_FORM, NULL);

  self->editor = editor;
  st_look_up_offer_rule (self, find_trigger_rule ());
  return self;
}

void
st_triggers_form_show (StTriggersForm *self)
{
  const GArray *entries = st_document_get_scenario (st_editor_get_document (self->editor))->rules;
  int count = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const StRule *rule = st_rule_find (g_array_index (entries, StRuleEntry, i).name);

      if (rule == NULL || rule->topic != ST_TOPIC_TRIGGERS)
        continue;
      if (count == self->n_rows)
        gtk_list_box_insert (self->list, GTK_WIDGET (st_trigger_row_new (self->editor)), self->n_rows++);
      st_trigger_row_show (get_row (self, count), i, count + 1);
      count++;
    }

  while (self->n_rows > count)
    {
      GtkWidget *row = get_row (self, --self->n_rows);

      if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == row)
        gtk_widget_grab_focus (self->add_button);
      gtk_list_box_remove (self->list, row);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
  gtk_widget_set_visible (self->none_label, count == 0);
}
