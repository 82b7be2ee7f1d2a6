#include "st-objective-form.h"

#include <glib/gi18n.h>

#include "st-choice-row.h"
#include "st-config.h"
#include "st-hexes-row.h"
#include "st-number-row.h"
#include "st-row.h"
#include "st-switch-row.h"
#include "st-units-row.h"
#include "st-words.h"

/* The switches of StObjectiveTerms are offered as two choices, since within each the later overrules the
 * earlier. */
typedef enum
{
  TENURE_TEMPORARY,
  TENURE_LAST_TO_OCCUPY,
  TENURE_PERMANENT,
  TENURE_SUDDEN_DEATH,
} Tenure;

typedef enum
{
  CONTROL_PRESENCE,
  CONTROL_MAJORITY,
  CONTROL_SOLE,
} Control;

/* As bits. */
typedef enum
{
  TIMING_AT_ONCE = 0,
  TIMING_TURN_START = 1 << 0,
  TIMING_TURN_END = 1 << 1,
} Timing;

static const char *const timing_names[] = {
  [TIMING_AT_ONCE] = N_ ("At once"),
  [TIMING_TURN_START] = N_ ("At turn start"),
  [TIMING_TURN_END] = N_ ("At turn end"),
  [TIMING_TURN_START | TIMING_TURN_END] = N_ ("At start and end"),
  NULL,
};

static const char *const tenure_names[] = {
  [TENURE_TEMPORARY] = N_ ("Temporary"),
  [TENURE_LAST_TO_OCCUPY] = N_ ("Last to occupy"),
  [TENURE_PERMANENT] = N_ ("Permanent"),
  [TENURE_SUDDEN_DEATH] = N_ ("Sudden death"),
  NULL,
};

static const char *const control_names[] = {
  [CONTROL_PRESENCE] = N_ ("Being there"),
  [CONTROL_MAJORITY] = N_ ("Majority"),
  [CONTROL_SOLE] = N_ ("Sole control"),
  NULL,
};

struct _StObjectiveForm
{
  AdwPreferencesGroup parent_instance;

  StChoiceRow *sides_row;
  StChoiceRow *tenure_row;
  StNumberRow *medals_row;
  StHexesRow *hexes_row;
  StNumberRow *needed_row;
  StChoiceRow *control_row;
  StUnitsRow *units_row;
  StChoiceRow *timing_row;
  StSwitchRow *compulsory_row;
  GtkLabel *explanation_label;

  StEditor *editor;
  guint index;
};

G_DEFINE_FINAL_TYPE (StObjectiveForm, st_objective_form, ADW_TYPE_PREFERENCES_GROUP)

static StObjective *
objective_at (const StScenario *scenario, guint index)
{
  return &g_array_index (scenario->objectives, StObjective, index);
}

static Tenure
get_tenure (const StObjectiveTerms *terms)
{
  if (terms->sudden_death)
    return TENURE_SUDDEN_DEATH;
  if (terms->permanent)
    return TENURE_PERMANENT;
  return terms->last_to_occupy ? TENURE_LAST_TO_OCCUPY : TENURE_TEMPORARY;
}

static void
set_tenure (StObjectiveTerms *terms, Tenure tenure)
{
  terms->last_to_occupy = tenure == TENURE_LAST_TO_OCCUPY;
  terms->permanent = tenure == TENURE_PERMANENT;
  terms->sudden_death = tenure == TENURE_SUDDEN_DEATH;
}

static Control
get_control (const StObjectiveTerms *terms)
{
  if (terms->sole_control)
    return CONTROL_SOLE;
  return terms->majority ? CONTROL_MAJORITY : CONTROL_PRESENCE;
}

static void
set_control (StObjectiveTerms *terms, Control control)
{
  terms->majority = control == CONTROL_MAJORITY;
  terms->sole_control = control == CONTROL_SOLE;
}

static Timing
get_timing (const StObjectiveTerms *terms)
{
  return (terms->turn_start ? TIMING_TURN_START : 0) | (terms->turn_end ? TIMING_TURN_END : 0);
}

static void
set_timing (StObjectiveTerms *terms, Timing timing)
{
  terms->turn_start = (timing & TIMING_TURN_START) != 0;
  terms->turn_end = (timing & TIMING_TURN_END) != 0;
}

static void
set_side (StObjective *objective, StSide side)
{
  objective->terms.sides = side != ST_SIDE_NONE ? ST_SIDE_BIT (side) : ST_BOTH_SIDES;
  objective->nation = NULL;
}

static void
edited_cb (StObjectiveForm *self, gpointer row)
{
  g_autoptr (StScenario) edited = st_document_edit (st_editor_get_document (self->editor));
  StObjective *objective = objective_at (edited, self->index);

  if (row == self->sides_row)
    set_side (objective, st_choice_row_get_side (row));
  else if (row == self->tenure_row)
    set_tenure (&objective->terms, st_find_word (tenure_names, st_choice_row_get_id (row)));
  else if (row == self->control_row)
    set_control (&objective->terms, st_find_word (control_names, st_choice_row_get_id (row)));
  else if (row == self->medals_row)
    objective->terms.medals = st_number_row_get_value (row);
  else if (row == self->needed_row)
    objective->terms.needed = st_number_row_get_value (row);
  else if (row == self->timing_row)
    set_timing (&objective->terms, st_find_word (timing_names, st_choice_row_get_id (row)));
  else if (row == self->units_row)
    objective->terms.only = st_units_row_get_filter (row);
  else
    objective->terms.compulsory = st_switch_row_is_on (row);
  st_row_commit (row, self->editor, edited, _ ("Change objective"));
}

/* An objective cannot lie nowhere, so with nothing picked it keeps the hex of its medal. */
static void
picked_cb (StScenario *scenario, const GArray *hexes, gpointer index)
{
  StObjective *objective = objective_at (scenario, GPOINTER_TO_UINT (index));

  g_array_set_size (objective->hexes, hexes->len > 0 ? 0 : 1);
  g_array_append_vals (objective->hexes, hexes->data, hexes->len);
  objective->terms.needed = MIN (objective->terms.needed, objective->hexes->len);
}

static void
pick_hexes_cb (StObjectiveForm *self)
{
  const StScenario *scenario = st_document_get_scenario (st_editor_get_document (self->editor));

  st_editor_begin_picking (self->editor, _ ("Click the hexes of the objective"),
                           _ ("Choose hexes of objective"), objective_at (scenario, self->index)->hexes,
                           picked_cb, GUINT_TO_POINTER (self->index), NULL);
}

static void
remove_clicked_cb (StObjectiveForm *self)
{
  StDocument *document = st_editor_get_document (self->editor);
  g_autoptr (StScenario) edited = st_document_edit (document);

  g_array_remove_index (edited->objectives, self->index);
  st_document_commit (document, edited, _ ("Remove objective"));
}

static void
st_objective_form_class_init (StObjectiveFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  st_rows_ensure_types ();
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-objective-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, sides_row);
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, tenure_row);
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, medals_row);
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, hexes_row);
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, needed_row);
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, control_row);
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, units_row);
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, timing_row);
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, compulsory_row);
  gtk_widget_class_bind_template_child (widget_class, StObjectiveForm, explanation_label);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, pick_hexes_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
add_choices (StChoiceRow *row, const char *const *names)
{
  for (; *names != NULL; names++)
    st_choice_row_add (row, *names, _ (*names));
}

static void
st_objective_form_init (StObjectiveForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_choice_row_add_sides (self->sides_row);
  st_choice_row_add (self->sides_row, NULL, st_sides_name (ST_BOTH_SIDES));
  add_choices (self->tenure_row, tenure_names);
  add_choices (self->control_row, control_names);
  add_choices (self->timing_row, timing_names);
}

StObjectiveForm *
st_objective_form_new (StEditor *editor)
{
  StObjectiveForm *self = g_object_new (ST_TYPE_OBJECTIVE_FORM, NULL);

  self->editor = editor;
  return self;
}

static const char *
sides_id (StSides sides)
{
  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (sides == ST_SIDE_BIT (side))
      return st_side_id (side);
  return NULL;
}

void
st_objective_form_show (StObjectiveForm *self, guint index)
{
  StDocument *document = st_editor_get_document (self->editor);
  const StScenario *scenario = st_document_get_scenario (document);
  const StObjective *objective = objective_at (scenario, index);
  const StObjectiveTerms *terms = &objective->terms;
  g_autofree char *explanation =
      st_explain_objective (objective, &scenario->board, st_document_get_catalogue (document));
  gboolean is_group = objective->hexes->len > 1;

  self->index = index;
  st_choice_row_show (self->sides_row, sides_id (terms->sides));
  st_choice_row_show (self->tenure_row, tenure_names[get_tenure (terms)]);
  st_number_row_show (self->medals_row, terms->medals, 1, ST_MAX_MEDALS);
  st_hexes_row_show (self->hexes_row, &scenario->board, objective->hexes, NULL);
  st_number_row_show (self->needed_row, terms->needed, 1, (int) objective->hexes->len);
  st_choice_row_show (self->control_row, control_names[get_control (terms)]);
  st_units_row_show (self->units_row, document, terms->only, _ ("Any unit"));
  st_choice_row_show (self->timing_row, timing_names[get_timing (terms)]);
  st_switch_row_show (self->compulsory_row, terms->compulsory);
  gtk_label_set_label (self->explanation_label, explanation);

  gtk_widget_set_visible (GTK_WIDGET (self->medals_row), !terms->sudden_death);
  gtk_widget_set_visible (GTK_WIDGET (self->needed_row), is_group || terms->needed > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->control_row),
                          is_group || get_control (terms) != CONTROL_PRESENCE);
}
