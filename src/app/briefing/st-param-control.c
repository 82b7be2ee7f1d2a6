#include "st-param-control.h"

#include <glib/gi18n.h>

#include "st-choice-field.h"
#include "st-choice-row.h"
#include "st-hexes-row.h"
#include "st-number-field.h"
#include "st-number-row.h"
#include "st-param-choices.h"
#include "st-row.h"
#include "st-rule-edits.h"
#include "st-rule-words.h"
#include "st-switch-row.h"
#include "st-text-row.h"
#include "st-units-row.h"

#define BINDING_KEY "st-param-binding"

typedef struct
{
  const StShownUse *use;
  const StParam *param;
} Binding;

/* It outlives the form that began it. */
typedef struct
{
  guint index;
  const StParam *param;
} Picking;

static StDocument *
get_document (const StShownUse *use)
{
  return st_editor_get_document (use->editor);
}

const StRuleEntry *
st_shown_use_get_entry (const StShownUse *use)
{
  return &g_array_index (st_document_get_scenario (get_document (use))->rules, StRuleEntry, use->index);
}

static const char *
get_text (const Binding *binding)
{
  return st_param_get_text (binding->param, st_shown_use_get_entry (binding->use)->params);
}

/* Writing */

static void
set_text (StScenario *edited, guint index, const StParam *param, const char *text)
{
  StRuleEntry *entry = &g_array_index (edited->rules, StRuleEntry, index);

  entry->params =
      st_pairs_with (entry->params, param->name, *text != '\0' || *param->fallback != '\0' ? text : NULL);
}

static char *
name_step (const StRule *rule)
{
  /* Translators: %s is the name of a special rule. */
  return g_strdup_printf (_ ("Change “%s”"), _ (rule->title));
}

static char *
read_control (gpointer control)
{
  if (ST_IS_NUMBER_ROW (control))
    return g_strdup_printf ("%d", st_number_row_get_value (control));
  if (ST_IS_NUMBER_FIELD (control))
    return g_strdup_printf ("%d", st_number_field_get_value (control));
  if (ST_IS_SWITCH_ROW (control))
    return g_strdup (st_switch_row_is_on (control) ? "true" : "false");
  if (ST_IS_TEXT_ROW (control))
    return g_strdup (gtk_editable_get_text (control));
  if (ST_IS_UNITS_ROW (control))
    return g_strdup (st_units_row_get_filter (control) != NULL ? st_units_row_get_filter (control) : "");
  return g_strdup (ST_IS_CHOICE_FIELD (control) ? st_choice_field_get_id (control)
                                                : st_choice_row_get_id (control));
}

/* Naming a rule that the scenario lacks switches it on, as it could neither start nor end otherwise. */
static void
edited_cb (GtkWidget *control, const Binding *binding)
{
  const StShownUse *use = binding->use;
  g_autoptr (StScenario) edited = st_document_edit (get_document (use));
  g_autofree char *text = read_control (control);
  g_autofree char *step_name = name_step (use->rule);
  const StRule *named = binding->param->type == ST_PARAM_RULE ? st_rule_find (text) : NULL;

  set_text (edited, use->index, binding->param, text);
  if (named != NULL && st_scenario_find_rule (edited, named) < 0)
    st_rule_append_use (use->editor, edited, named);
  st_row_commit (control, use->editor, edited, step_name);
}

static void
picked_cb (StScenario *scenario, const GArray *hexes, gpointer user_data)
{
  const Picking *picking = user_data;
  g_autofree char *text = st_board_hexes_to_string (&scenario->board, hexes);

  set_text (scenario, picking->index, picking->param, text);
}

static void
pick_hexes_cb (GtkWidget *control, const Binding *binding)
{
  const StShownUse *use = binding->use;
  const StScenario *scenario = st_document_get_scenario (get_document (use));
  const StChoice *clause =
      st_rule_find_clause (use->rule, binding->param, st_shown_use_get_entry (use)->params);
  Picking picking = { use->index, binding->param };
  g_autoptr (GArray) hexes = st_board_parse_hexes (&scenario->board, get_text (binding), NULL);
  g_autofree char *name = st_name_rule (scenario, use->index);
  /* Translators: a special rule and one of its settings, as: Paradrop: click the hexes for “Drop zone” */
  g_autofree char *prompt = g_strdup_printf (_ ("%s: click the hexes for “%s”"), name,
                                             _ (clause != NULL ? clause->label : binding->param->label));
  g_autofree char *step_name = name_step (use->rule);

  gtk_widget_activate_action (control, "briefing.hold-place", NULL);
  st_editor_begin_picking (use->editor, prompt, step_name, hexes, picked_cb,
                           g_memdup2 (&picking, sizeof picking), g_free);
}

/* Making */

static GtkWidget *
bind_control (gpointer control, const StShownUse *use, const StParam *param)
{
  Binding *binding = g_new (Binding, 1);

  *binding = (Binding){ use, param };
  g_object_set_data_full (control, BINDING_KEY, binding, g_free);
  if (param->type == ST_PARAM_HEXES)
    g_signal_connect (control, GTK_IS_BUTTON (control) ? "clicked" : "activated", G_CALLBACK (pick_hexes_cb),
                      binding);
  else
    g_signal_connect (control, "edited", G_CALLBACK (edited_cb), binding);
  return control;
}

static GType
get_row_type (StParamType type)
{
  switch (type)
    {
    case ST_PARAM_NUMBER:
      return ST_TYPE_NUMBER_ROW;
    case ST_PARAM_SWITCH:
      return ST_TYPE_SWITCH_ROW;
    case ST_PARAM_HEXES:
      return ST_TYPE_HEXES_ROW;
    case ST_PARAM_UNITS:
      return ST_TYPE_UNITS_ROW;
    case ST_PARAM_TEXT:
      return ST_TYPE_TEXT_ROW;
    default:
      return ST_TYPE_CHOICE_ROW;
    }
}

static GArray *
list_choices (const StShownUse *use, const StParam *param, gboolean in_sentence)
{
  return st_param_list_choices (use->rule, param, st_document_get_catalogue (get_document (use)),
                                in_sentence);
}

GtkWidget *
st_param_row_new (const StShownUse *use, const StParam *param)
{
  gpointer row = g_object_new (get_row_type (param->type), NULL);

  adw_preferences_row_set_title (row, _ (param->label));
  if (ST_IS_CHOICE_ROW (row))
    {
      g_autoptr (GArray) choices = list_choices (use, param, FALSE);

      st_choice_row_allow_long_labels (row);
      st_choice_row_set_choices (row, choices);
    }
  return bind_control (row, use, param);
}

gboolean
st_param_fits_sentence (const StParam *param)
{
  return param->type != ST_PARAM_SWITCH && param->type != ST_PARAM_UNITS && param->type != ST_PARAM_TEXT;
}

static GtkWidget *
make_hexes_button (void)
{
  GtkWidget *content = g_object_new (ADW_TYPE_BUTTON_CONTENT, "icon-name", "st-pick-hexes-symbolic", NULL);

  return g_object_new (GTK_TYPE_BUTTON, "child", content, "tooltip-text", _ ("Choose Hexes on the Map"),
                       NULL);
}

GtkWidget *
st_param_field_new (const StShownUse *use, const StParam *param)
{
  g_autoptr (GArray) choices = list_choices (use, param, TRUE);
  gpointer field;

  if (param->type == ST_PARAM_NUMBER)
    {
      field = g_object_new (ST_TYPE_NUMBER_FIELD, NULL);
      st_set_accessible_name (st_number_field_get_control (field), _ (param->label));
    }
  else if (param->type == ST_PARAM_HEXES)
    {
      field = make_hexes_button ();
      st_set_accessible_name (field, _ (param->label));
    }
  else
    field = st_choice_field_new (_ (param->label), choices);
  return bind_control (field, use, param);
}

/* Showing */

static void
show_number (gpointer control, const StParam *param, const char *text)
{
  int value = (int) CLAMP (g_ascii_strtoll (text, NULL, 10), G_MININT16, G_MAXINT16);

  if (ST_IS_NUMBER_ROW (control))
    st_number_row_show (control, value, param->min, param->max);
  else
    st_number_field_show (control, value, param->min, param->max, FALSE);
}

static void
show_hexes (gpointer control, const StParam *param, const char *text, StDocument *document)
{
  const StBoard *board = &st_document_get_scenario (document)->board;
  g_autoptr (GArray) hexes = st_board_parse_hexes (board, text, NULL);
  g_autofree char *words = st_describe_param (param, text, board, st_document_get_catalogue (document));
  const char *if_empty = param->if_empty != NULL ? _ (param->if_empty) : NULL;

  if (ST_IS_HEXES_ROW (control))
    {
      st_hexes_row_show (control, board, hexes, hexes != NULL ? if_empty : text);
      return;
    }
  adw_button_content_set_label (ADW_BUTTON_CONTENT (gtk_button_get_child (control)), words);
  gtk_accessible_update_property (control, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
}

/* A list of one is no choice, and is not shown. */
static void
show_choice (gpointer control, const char *id)
{
  if (ST_IS_CHOICE_FIELD (control))
    {
      st_choice_field_show (control, id);
      return;
    }
  st_choice_row_show (control, id);
  gtk_widget_set_visible (control, g_list_model_get_n_items (adw_combo_row_get_model (control)) > 1);
}

void
st_param_control_show (GtkWidget *control)
{
  const Binding *binding = g_object_get_data (G_OBJECT (control), BINDING_KEY);
  StDocument *document = get_document (binding->use);
  const StParam *param = binding->param;
  const char *text = get_text (binding);

  switch (param->type)
    {
    case ST_PARAM_NUMBER:
      show_number (control, param, text);
      break;
    case ST_PARAM_SWITCH:
      st_switch_row_show (ST_SWITCH_ROW (control), g_ascii_strcasecmp (text, "true") == 0);
      break;
    case ST_PARAM_HEXES:
      show_hexes (control, param, text, document);
      break;
    case ST_PARAM_UNITS:
      st_units_row_show (ST_UNITS_ROW (control), document, text,
                         param->if_empty != NULL ? _ (param->if_empty) : _ ("None chosen"));
      break;
    case ST_PARAM_TEXT:
      st_text_row_show (ST_TEXT_ROW (control), text);
      break;
    default:
      show_choice (control, st_param_find_choice_id (param, text, st_document_get_catalogue (document)));
      break;
    }
}
