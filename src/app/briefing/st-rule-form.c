#include "st-rule-form.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-look-up.h"
#include "st-param-row.h"
#include "st-row.h"
#include "st-switch-row.h"

/* The rows for one use of the rule. */
typedef struct
{
  StRuleForm *form;
  guint entry;        /* its place among the scenario's rules */
  GtkWidget *heading; /* shown when the rule is used more than once */
  GtkWidget *rows[ST_MAX_PARAMS];
} Use;

struct _StRuleForm
{
  AdwBin parent_instance;

  GtkListBox *list;
  StSwitchRow *switch_row;
  GtkListBoxRow *again_row;

  StEditor *editor;
  const StRule *rule;
  GPtrArray *uses; /* of Use */
};

G_DEFINE_FINAL_TYPE (StRuleForm, st_rule_form, ADW_TYPE_BIN)

typedef struct
{
  guint entry;
  const StParam *param;
} Picking;

static StDocument *
get_document (StRuleForm *self)
{
  return st_editor_get_document (self->editor);
}

static StRuleEntry *
entry_at (const StScenario *scenario, guint index)
{
  return &g_array_index (scenario->rules, StRuleEntry, index);
}

static gboolean
is_use (StRuleForm *self, const StRuleEntry *entry)
{
  return st_rule_find (entry->name) == self->rule;
}

static void
set_param (StRuleEntry *entry, const StParam *param, const char *text)
{
  entry->params = st_pairs_with (entry->params, param->name, text);
}

static void
commit (StRuleForm *self, gpointer row, const StScenario *edited)
{
  /* Translators: %s is the name of a special rule. */
  g_autofree char *step_name = g_strdup_printf (_ ("Change “%s”"), _ (self->rule->title));

  st_row_commit (row, self->editor, edited, step_name);
}

/* A further use is most often for the other side. */
static void
add_use (StRuleForm *self, StScenario *edited)
{
  const StRuleEntry *last =
      self->uses->len > 0 ? entry_at (edited, ((Use *) self->uses->pdata[self->uses->len - 1])->entry) : NULL;
  StRuleEntry added = { .name = g_intern_string (self->rule->name) };

  for (guint i = 0; last != NULL && i < self->rule->n_params; i++)
    {
      const StParam *param = &self->rule->params[i];
      StSide side;

      if (param->type == ST_PARAM_SIDE && st_side_parse (st_param_get_text (param, last->params), &side))
        set_param (&added, param, st_side_id (st_side_enemy (side)));
    }
  g_array_append_val (edited->rules, added);
}

static void
switched_cb (StRuleForm *self)
{
  g_autoptr (StScenario) edited = st_document_edit (get_document (self));
  gboolean on = st_switch_row_is_on (self->switch_row);
  /* Translators: %s is the name of a special rule. */
  g_autofree char *step_name =
      g_strdup_printf (on ? _ ("Switch on “%s”") : _ ("Switch off “%s”"), _ (self->rule->title));

  if (on)
    add_use (self, edited);
  for (guint i = edited->rules->len; !on && i-- > 0;)
    if (is_use (self, entry_at (edited, i)))
      g_array_remove_index (edited->rules, i);
  st_document_commit (get_document (self), edited, step_name);
}

static void
again_activated_cb (StRuleForm *self)
{
  g_autoptr (StScenario) edited = st_document_edit (get_document (self));

  add_use (self, edited);
  commit (self, self->again_row, edited);
}

static void
remove_clicked_cb (GtkButton *button, Use *use)
{
  StRuleForm *self = use->form;
  g_autoptr (StScenario) edited = st_document_edit (get_document (self));

  g_array_remove_index (edited->rules, use->entry);
  gtk_widget_grab_focus (GTK_WIDGET (self->again_row));
  commit (self, button, edited);
}

static const StParam *
find_param (const Use *use, gconstpointer row)
{
  guint i = 0;

  while (use->rows[i] != row)
    i++;
  return &use->form->rule->params[i];
}

static void
param_edited_cb (GtkWidget *row, Use *use)
{
  g_autoptr (StScenario) edited = st_document_edit (get_document (use->form));
  const StParam *param = find_param (use, row);
  g_autofree char *text = st_param_row_dup_text (row, param);

  set_param (entry_at (edited, use->entry), param, text);
  commit (use->form, row, edited);
}

static void
picked_cb (StScenario *scenario, const GArray *hexes, gpointer user_data)
{
  const Picking *picking = user_data;
  g_autofree char *text = st_board_hexes_to_string (&scenario->board, hexes);

  set_param (entry_at (scenario, picking->entry), picking->param, hexes->len > 0 ? text : NULL);
}

static void
pick_hexes_cb (GtkWidget *row, Use *use)
{
  StRuleForm *self = use->form;
  const StScenario *scenario = st_document_get_scenario (get_document (self));
  Picking picking = { use->entry, find_param (use, row) };
  const char *text = st_param_get_text (picking.param, entry_at (scenario, use->entry)->params);
  g_autoptr (GArray) hexes = st_board_parse_hexes (&scenario->board, text, NULL);
  /* Translators: %s is a setting of a special rule, such as "Drop zone". */
  g_autofree char *prompt = g_strdup_printf (_ ("Click the hexes for “%s”"), _ (picking.param->label));
  g_autofree char *step_name = g_strdup_printf (_ ("Change “%s”"), _ (self->rule->title));

  st_editor_begin_picking (self->editor, prompt, step_name, hexes, picked_cb,
                           g_memdup2 (&picking, sizeof picking), g_free);
}

static void
insert_row (StRuleForm *self, GtkWidget *row)
{
  gtk_list_box_insert (self->list, row, gtk_list_box_row_get_index (self->again_row));
}

static GtkWidget *
make_heading (Use *use, guint number)
{
  /* Translators: one use of a special rule that is used several times, as "Paradrop 2". */
  g_autofree char *title = g_strdup_printf (C_ ("rule", "%s %u"), _ (use->form->rule->title), number);
  g_autofree char *action = g_strdup_printf (_ ("Remove %s"), title);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, "tooltip-text", action, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  gtk_widget_add_css_class (row, "use");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, action, -1);
  g_signal_connect (button, "clicked", G_CALLBACK (remove_clicked_cb), use);
  return row;
}

static void
add_use_rows (StRuleForm *self)
{
  Use *use = g_new0 (Use, 1);

  g_ptr_array_add (self->uses, use);
  use->form = self;
  use->heading = make_heading (use, self->uses->len);
  insert_row (self, use->heading);
  for (guint i = 0; i < self->rule->n_params; i++)
    {
      const StParam *param = &self->rule->params[i];

      use->rows[i] = st_param_row_new (param, st_document_get_catalogue (get_document (self)));
      gtk_widget_add_css_class (use->rows[i], "parameter");
      if (param->type == ST_PARAM_HEXES)
        g_signal_connect (use->rows[i], "activated", G_CALLBACK (pick_hexes_cb), use);
      else
        g_signal_connect (use->rows[i], "edited", G_CALLBACK (param_edited_cb), use);
      insert_row (self, use->rows[i]);
    }
}

static void
remove_last_use_rows (StRuleForm *self)
{
  g_autofree Use *use = g_ptr_array_steal_index (self->uses, self->uses->len - 1);

  gtk_list_box_remove (self->list, use->heading);
  for (guint i = 0; i < self->rule->n_params; i++)
    gtk_list_box_remove (self->list, use->rows[i]);
}

static void
st_rule_form_finalize (GObject *object)
{
  g_ptr_array_unref (ST_RULE_FORM (object)->uses);
  G_OBJECT_CLASS (st_rule_form_parent_class)->finalize (object);
}

static void
st_rule_form_class_init (StRuleFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_rule_form_finalize;

  st_rows_ensure_types ();
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-rule-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StRuleForm, list);
  gtk_widget_class_bind_template_child (widget_class, StRuleForm, switch_row);
  gtk_widget_class_bind_template_child (widget_class, StRuleForm, again_row);
  gtk_widget_class_bind_template_callback (widget_class, switched_cb);
  gtk_widget_class_bind_template_callback (widget_class, again_activated_cb);
}

static void
st_rule_form_init (StRuleForm *self)
{
  self->uses = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

StRuleForm *
st_rule_form_new (StEditor *editor, const StRule *rule)
{
  StRuleForm *self = g_object_new (ST_TYPE_RULE_FORM, NULL);

  self->editor = editor;
  self->rule = rule;
  st_look_up_offer_rule (self, rule);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->switch_row), _ (rule->title));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->switch_row), _ (rule->manual));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (rule->title),
                                  -1);
  return self;
}

static void
show_use (StRuleForm *self, guint number, const StScenario *scenario, guint entry)
{
  Use *use;

  if (number == self->uses->len)
    add_use_rows (self);
  use = self->uses->pdata[number];
  use->entry = entry;
  for (guint i = 0; i < self->rule->n_params; i++)
    st_param_row_show (use->rows[i], &self->rule->params[i], entry_at (scenario, entry)->params,
                       &scenario->board);
}

void
st_rule_form_show (StRuleForm *self)
{
  const StScenario *scenario = st_document_get_scenario (get_document (self));
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL;
  guint n_uses = 0;

  for (guint i = 0; i < scenario->rules->len; i++)
    if (is_use (self, entry_at (scenario, i)))
      show_use (self, n_uses++, scenario, i);
  while (self->uses->len > n_uses)
    remove_last_use_rows (self);
  for (guint i = 0; i < n_uses; i++)
    gtk_widget_set_visible (((Use *) self->uses->pdata[i])->heading, n_uses > 1);

  st_switch_row_show (self->switch_row, n_uses > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->again_row), n_uses > 0 && self->rule->n_params > 0);
  if (had_focus && gtk_widget_get_focus_child (GTK_WIDGET (self->list)) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (self->switch_row), GTK_DIR_TAB_FORWARD);
}
