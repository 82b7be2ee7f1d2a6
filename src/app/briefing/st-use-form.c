#include "st-use-form.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-row.h"
#include "st-rule-edits.h"
#include "st-rule-words.h"
#include "st-sentence-row.h"

struct _StUseForm
{
  GtkListBoxRow parent_instance;

  GtkListBox *list;
  AdwPreferencesRow *heading_row;
  GtkWidget *remove_button;

  StShownUse use;
  GtkWidget *rows[ST_MAX_PARAMS];          /* each NULL until it first matters */
  StSentenceRow *sentences[ST_MAX_PARAMS]; /* under the rows that choose a clause */
};

G_DEFINE_FINAL_TYPE (StUseForm, st_use_form, GTK_TYPE_LIST_BOX_ROW)

static void
remove_clicked_cb (StUseForm *self)
{
  st_rule_remove_use (self->use.editor, self->use.index);
}

static void
st_use_form_class_init (StUseFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-use-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StUseForm, list);
  gtk_widget_class_bind_template_child (widget_class, StUseForm, heading_row);
  gtk_widget_class_bind_template_child (widget_class, StUseForm, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
st_use_form_init (StUseForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StUseForm *
st_use_form_new (StEditor *editor, const StRule *rule)
{
  StUseForm *self = g_object_new (ST_TYPE_USE_FORM, NULL);

  self->use = (StShownUse){ .editor = editor, .rule = rule };
  st_set_accessible_name (self->list, _ (rule->title));
  return self;
}

static void
add_row (StUseForm *self, guint index)
{
  const StParam *param = &self->use.rule->params[index];
  int position = 1;

  for (guint i = 0; i < index; i++)
    position += (self->rows[i] != NULL) + (self->sentences[i] != NULL);
  self->rows[index] = st_param_row_new (&self->use, param);
  gtk_list_box_insert (self->list, self->rows[index], position);
  if (!st_param_has_clauses (param))
    return;

  gtk_widget_add_css_class (self->rows[index], "clause");
  self->sentences[index] = st_sentence_row_new (&self->use, param);
  gtk_list_box_insert (self->list, GTK_WIDGET (self->sentences[index]), position + 1);
}

static void
show_param (StUseForm *self, guint index, const StPairs *params)
{
  const StRule *rule = self->use.rule;
  const StParam *param = &rule->params[index];
  gboolean in_sentence = st_param_fits_sentence (param) && st_rule_find_clause (rule, param, params) != NULL;
  gboolean has_row = st_param_matters (rule, param, params) && !in_sentence;

  if (has_row && self->rows[index] == NULL)
    add_row (self, index);
  if (self->rows[index] != NULL && rule->sentence != NULL)
    gtk_widget_set_visible (self->rows[index], has_row);
  if (has_row)
    st_param_control_show (self->rows[index]);
  if (self->sentences[index] != NULL)
    st_sentence_row_show (self->sentences[index]);
}

static void
show_heading (StUseForm *self)
{
  g_autofree char *name =
      st_name_rule (st_document_get_scenario (st_editor_get_document (self->use.editor)), self->use.index);
  /* Translators: %s is one use of a special rule, as “Paradrop 2”. */
  g_autofree char *action = g_strdup_printf (_ ("Remove %s"), name);

  adw_preferences_row_set_title (self->heading_row, name);
  st_set_accessible_name (self->remove_button, action);
}

void
st_use_form_show (StUseForm *self, guint index, gboolean headed)
{
  self->use.index = index;
  gtk_widget_set_visible (GTK_WIDGET (self), headed || self->use.rule->n_params > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->heading_row), headed);
  if (headed)
    show_heading (self);
  for (guint i = 0; i < self->use.rule->n_params; i++)
    show_param (self, i, st_shown_use_get_entry (&self->use)->params);
}
