#include "st-rules-form.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-row.h"
#include "st-rule-edits.h"
#include "st-rule-form.h"

struct _StRulesForm
{
  AdwPreferencesGroup parent_instance;

  GtkBox *known_box;
  GtkWidget *none_label;
  GtkWidget *add_button;
  GtkListBox *unknown_list;

  StEditor *editor;
  StRuleForm **forms; /* one for each rule, NULL until it is first in play */
};

G_DEFINE_FINAL_TYPE (StRulesForm, st_rules_form, ADW_TYPE_PREFERENCES_GROUP)

static void
remove_clicked_cb (StRulesForm *self, GtkWidget *button)
{
  StDocument *document = st_editor_get_document (self->editor);
  g_autoptr (StScenario) edited = st_document_edit (document);
  int place =
      gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW)));

  for (guint i = 0; i < edited->rules->len && place >= 0; i++)
    if (st_rule_find (g_array_index (edited->rules, StRuleEntry, i).name) == NULL && place-- == 0)
      g_array_remove_index (edited->rules, i);
  st_document_commit (document, edited, _ ("Remove rule"));
}

static GtkListBoxRow *
add_unknown_row (StRulesForm *self)
{
  const char *action = _ ("Remove Rule");
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, "tooltip-text", action, NULL);

  adw_action_row_set_subtitle (
      row, _ ("Sandtable does not know this rule. It is kept in the file, but not played."));
  adw_action_row_add_suffix (row, button);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, action, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (remove_clicked_cb), self);
  gtk_list_box_append (self->unknown_list, GTK_WIDGET (row));
  return GTK_LIST_BOX_ROW (row);
}

/* Returns whether there are any. */
static gboolean
show_unknown_rules (StRulesForm *self)
{
  const StScenario *scenario = st_document_get_scenario (st_editor_get_document (self->editor));
  GtkListBoxRow *row;
  int count = 0;

  ST_FOR_EACH (const StRuleEntry, entry, scenario->rules)
    if (st_rule_find (entry->name) == NULL)
      {
        row = gtk_list_box_get_row_at_index (self->unknown_list, count++);
        adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row != NULL ? row : add_unknown_row (self)),
                                       entry->name);
      }

  while ((row = gtk_list_box_get_row_at_index (self->unknown_list, count)) != NULL)
    gtk_list_box_remove (self->unknown_list, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self->unknown_list), count > 0);
  return count > 0;
}

static void
st_rules_form_finalize (GObject *object)
{
  g_free (ST_RULES_FORM (object)->forms);

  G_OBJECT_CLASS (st_rules_form_parent_class)->finalize (object);
}

static void
st_rules_form_class_init (StRulesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_rules_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-rules-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StRulesForm, known_box);
  gtk_widget_class_bind_template_child (widget_class, StRulesForm, none_label);
  gtk_widget_class_bind_template_child (widget_class, StRulesForm, add_button);
  gtk_widget_class_bind_template_child (widget_class, StRulesForm, unknown_list);
}

static void
st_rules_form_init (StRulesForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StRulesForm *
st_rules_form_new (StEditor *editor)
{
  StRulesForm *self = g_object_new (ST_TYPE_RULES_FORM, NULL);

  self->editor = editor;
  self->forms = g_new0 (StRuleForm *, st_rule_count ());
  return self;
}

/* A form is hidden and kept, since its own switch may be what takes it away. */
static gboolean
show_rule (StRulesForm *self, guint index, GtkWidget *previous)
{
  const StRule *rule = st_rule_at (index);
  gboolean in_play = rule->topic != ST_TOPIC_TRIGGERS && st_rule_is_in_play (self->editor, rule);
  GtkWidget *form = GTK_WIDGET (self->forms[index]);

  if (in_play && form == NULL)
    {
      self->forms[index] = st_rule_form_new (self->editor, rule);
      form = GTK_WIDGET (self->forms[index]);
      gtk_box_insert_child_after (self->known_box, form, previous);
    }
  if (form == NULL)
    return FALSE;
  if (!in_play && gtk_widget_get_focus_child (form) != NULL)
    gtk_widget_grab_focus (self->add_button);
  gtk_widget_set_visible (form, in_play);
  st_rule_form_show (self->forms[index]);
  return in_play;
}

void
st_rules_form_show (StRulesForm *self)
{
  gboolean any_shown = show_unknown_rules (self);
  GtkWidget *previous = NULL;

  for (guint i = 0; i < st_rule_count (); i++)
    {
      any_shown |= show_rule (self, i, previous);
      previous = self->forms[i] != NULL ? GTK_WIDGET (self->forms[i]) : previous;
    }
  gtk_widget_set_visible (self->none_label, !any_shown);
}

void
st_rules_form_go_to (StRulesForm *self, const StRule *rule)
{
  for (guint i = 0; i < st_rule_count (); i++)
    if (st_rule_at (i) == rule && self->forms[i] != NULL)
      st_form_focus_first_row (GTK_WIDGET (self->forms[i]));
}
