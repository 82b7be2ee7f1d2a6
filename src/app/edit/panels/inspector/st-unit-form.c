#include "st-unit-form.h"

#include <glib/gi18n.h>

#include "st-badge-dialog.h"
#include "st-choice-row.h"
#include "st-config.h"
#include "st-letter-badge.h"
#include "st-number-row.h"
#include "st-row.h"
#include "st-train.h"
#include "st-unit-edits.h"
#include "st-unit-extras-row.h"
#include "st-words.h"

#define MEDALS_PROPERTY "medals"

/* Unlike NULL, which leaves a unit the badge of its kind. */
#define NO_BADGE ""

/* The choice that opens a dialog. No badge has such an id. */
#define NEW_BADGE "+"

struct _StUnitForm
{
  AdwPreferencesGroup parent_instance;

  StChoiceRow *side_row;
  StChoiceRow *kind_row;
  StChoiceRow *wagon_row;
  StNumberRow *figures_row;
  StChoiceRow *badge_row;
  StNumberRow *medals_row;

  StEditor *editor;
  StUnitExtrasRow *extras_row;
  guint make_badge_id;
};

G_DEFINE_FINAL_TYPE (StUnitForm, st_unit_form, ADW_TYPE_PREFERENCES_GROUP)

/* A unit as the rows show it, with its kind's values filled in. */
typedef struct
{
  StSide side;
  const char *kind;
  int figures;
  int max_figures;
  const char *badge;
  int medals;
} Values;

static Values
read_values (const StPlacedUnit *unit, const StCatalogue *catalogue)
{
  const StUnitKind *known = st_catalogue_find_unit (catalogue, unit->kind);
  StUnitKind kind = { .max_figures = 1, .medals = 1 };
  const char *badge;

  if (known != NULL)
    kind = *known;
  st_unit_kind_override (&kind, unit->overrides, NULL);
  badge = unit->badge != NULL ? unit->badge : kind.badge;
  return (Values){
    .side = unit->side,
    .kind = unit->kind,
    .figures = st_placed_unit_count_figures (unit, catalogue),
    .max_figures = kind.max_figures,
    .badge = g_intern_string (badge != NULL ? badge : NO_BADGE),
    .medals = kind.medals,
  };
}

static Values
read_usual_values (const StPlacedUnit *unit, const StCatalogue *catalogue)
{
  StPlacedUnit plain = st_placed_unit (unit->kind, unit->side);

  return read_values (&plain, catalogue);
}

static void
change_side (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer row)
{
  if (unit->side != st_choice_row_get_side (row))
    unit->army = NULL;
  unit->side = st_choice_row_get_side (row);
}

static void
change_kind (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer row)
{
  if (unit->kind != st_choice_row_get_id (row))
    unit->figures = ST_KIND_FIGURES;
  unit->kind = st_choice_row_get_id (row);
}

static void
change_figures (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer row)
{
  Values usual = read_usual_values (unit, catalogue);
  int figures = MIN (st_number_row_get_value (row), usual.max_figures);

  unit->figures = figures != usual.figures ? figures : ST_KIND_FIGURES;
}

static void
change_badge (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer row)
{
  const char *badge = st_choice_row_get_id (row);

  unit->badge = badge != read_usual_values (unit, catalogue).badge ? badge : NULL;
}

static void
change_medals (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer row)
{
  int medals = st_number_row_get_value (row);
  g_autofree char *text =
      medals != read_usual_values (unit, catalogue).medals ? g_strdup_printf ("%d", medals) : NULL;

  unit->overrides = st_pairs_with (unit->overrides, MEDALS_PROPERTY, text);
}

static void
remove_unit (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer row)
{
  *unit = st_cell (st_hex (0, 0)).unit;
}

static void
give_badge (StPlacedUnit *unit, const StCatalogue *catalogue, gpointer dialog)
{
  unit->badge = st_badge_dialog_get_badge (dialog);
}

static void
badge_made_cb (StUnitForm *self, StBadgeDialog *dialog)
{
  st_change_selected_units (self->editor, give_badge, dialog, _ ("Change badge"));
}

/* The list is still closing. */
static gboolean
make_badge_cb (gpointer data)
{
  StUnitForm *self = data;
  g_autoptr (GArray) units = st_list_selected_units (self->editor);
  StBadgeDialog *dialog;

  self->make_badge_id = 0;
  if (units->len == 0)
    return G_SOURCE_REMOVE;
  st_unit_form_show (self);
  dialog = st_badge_dialog_open (GTK_WIDGET (self), st_editor_get_art (self->editor),
                                 g_array_index (units, StPlacedUnit, 0).badge);
  g_signal_connect_object (dialog, "made", G_CALLBACK (badge_made_cb), self, G_CONNECT_SWAPPED);
  return G_SOURCE_REMOVE;
}

static void
wagon_edited_cb (StUnitForm *self, StChoiceRow *row)
{
  g_autoptr (StScenario) edited = st_document_edit (st_editor_get_document (self->editor));
  StCanvas canvas = st_editor_get_canvas (self->editor, edited);
  const char *name = st_choice_row_get_id (row);
  StHex place;

  st_train_set_wagon (&canvas, g_array_index (st_editor_get_selection (self->editor), StHex, 0),
                      name != NULL && st_board_parse_hex (&edited->board, name, &place) ? &place : NULL);
  st_scenario_drop_empty_cells (edited);
  st_row_commit (row, self->editor, edited, _ ("Change wagon"));
}

static void
edited_cb (StUnitForm *self, gpointer row)
{
  if (row == self->side_row)
    st_change_selected_units (self->editor, change_side, row, _ ("Change side of unit"));
  else if (row == self->kind_row)
    st_change_selected_units (self->editor, change_kind, row, _ ("Change type of unit"));
  else if (row == self->figures_row)
    st_change_selected_units (self->editor, change_figures, row, _ ("Change figures"));
  else if (row == self->badge_row && g_str_equal (st_choice_row_get_id (row), NEW_BADGE))
    self->make_badge_id = self->make_badge_id != 0 ? self->make_badge_id : g_idle_add (make_badge_cb, self);
  else if (row == self->badge_row)
    st_change_selected_units (self->editor, change_badge, row, _ ("Change badge"));
  else
    st_change_selected_units (self->editor, change_medals, row, _ ("Change medals for unit"));
}

static void
remove_clicked_cb (StUnitForm *self, GtkButton *button)
{
  st_change_selected_units (self->editor, remove_unit, button, _ ("Remove unit"));
}

static void
st_unit_form_dispose (GObject *object)
{
  g_clear_handle_id (&ST_UNIT_FORM (object)->make_badge_id, g_source_remove);

  G_OBJECT_CLASS (st_unit_form_parent_class)->dispose (object);
}

static void
st_unit_form_class_init (StUnitFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_unit_form_dispose;

  st_rows_ensure_types ();
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-unit-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, side_row);
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, kind_row);
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, wagon_row);
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, figures_row);
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, badge_row);
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, medals_row);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, wagon_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
st_unit_form_init (StUnitForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StUnitForm *
st_unit_form_new (StEditor *editor)
{
  StUnitForm *self = g_object_new (ST_TYPE_UNIT_FORM, NULL);
  const StCatalogue *catalogue = st_document_get_catalogue (st_editor_get_document (editor));
  g_autoptr (GArray) kinds = st_choices_new ();

  self->editor = editor;
  st_choice_row_add_sides (self->side_row);
  st_choices_add_records (kinds, catalogue, ST_SORT_UNIT);
  st_choice_row_set_choices (self->kind_row, kinds);
  self->extras_row = st_unit_extras_row_new (editor);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->extras_row));
  return self;
}

/* What the selected units have in common. */
typedef struct
{
  guint count;
  Values first; /* but with the greatest max_figures of all */
  struct
  {
    gboolean side, kind, figures, badge, medals;
  } mixed;
} Survey;

static void
survey_unit (Survey *survey, const Values *unit)
{
  if (survey->count++ == 0)
    survey->first = *unit;

  survey->first.max_figures = MAX (survey->first.max_figures, unit->max_figures);
  survey->mixed.side |= unit->side != survey->first.side;
  survey->mixed.kind |= unit->kind != survey->first.kind;
  survey->mixed.figures |= unit->figures != survey->first.figures;
  survey->mixed.badge |= unit->badge != survey->first.badge;
  survey->mixed.medals |= unit->medals != survey->first.medals;
}

static void
show_choice (StChoiceRow *row, gboolean mixed, const char *id)
{
  if (mixed)
    st_choice_row_show_mixed (row);
  else
    st_choice_row_show (row, id);
}

static void
show_number (StNumberRow *row, gboolean mixed, int value, int min, int max)
{
  if (mixed)
    st_number_row_show_mixed (row, value, min, max);
  else
    st_number_row_show (row, value, min, max);
}

static void
list_badges (StUnitForm *self, StDocument *document)
{
  g_autoptr (GPtrArray) own = st_scenario_list_letter_badges (st_document_get_scenario (document));
  g_autoptr (GArray) choices = st_choices_new ();
  StLetterBadge letters;
  guint first;

  st_choices_add (choices, NO_BADGE, C_ ("badge", "None"));
  st_choices_add (choices, NEW_BADGE, _ ("Make a Badge…"));
  for (guint i = 0; i < own->len && st_letter_badge_parse (own->pdata[i], &letters); i++)
    st_choices_add (choices, own->pdata[i], letters.text);
  first = choices->len;
  st_choices_add_records (choices, st_document_get_catalogue (document), ST_SORT_BADGE);
  st_choices_sort (choices, first);
  st_choice_row_set_choices (self->badge_row, choices);
}

static void
show_wagon (StUnitForm *self, StDocument *document, const StPlacedUnit *unit)
{
  const StScenario *scenario = st_document_get_scenario (document);
  const StCatalogue *catalogue = st_document_get_catalogue (document);
  const GArray *selection = st_editor_get_selection (self->editor);
  StHex hex = g_array_index (selection, StHex, 0);
  gboolean applies = selection->len == 1 && st_unit_is_train (unit, catalogue);
  g_autoptr (GArray) places = NULL;
  g_autoptr (GArray) choices = NULL;
  StHex wagon;

  gtk_widget_set_visible (GTK_WIDGET (self->wagon_row), applies);
  if (!applies)
    return;

  places = st_train_list_wagon_places (scenario, catalogue, hex);
  choices = st_choices_new ();
  st_choices_add (choices, NULL, C_ ("wagon", "None"));
  ST_FOR_EACH (const StHex, place, places)
    {
      StHexName name = st_board_hex_name (&scenario->board, *place);

      st_choices_add (choices, name.text, name.text);
    }
  st_choice_row_set_choices (self->wagon_row, choices);
  if (st_train_find_wagon (scenario, catalogue, hex, &wagon))
    st_choice_row_show (self->wagon_row, st_board_hex_name (&scenario->board, wagon).text);
  else
    st_choice_row_show (self->wagon_row, NULL);
}

void
st_unit_form_show (StUnitForm *self)
{
  g_autoptr (GArray) units = st_list_selected_units (self->editor);
  StDocument *document = st_editor_get_document (self->editor);
  g_autofree char *title = NULL;
  Survey survey = { 0 };

  ST_FOR_EACH (const StPlacedUnit, unit, units)
    {
      Values values = read_values (unit, st_document_get_catalogue (document));

      survey_unit (&survey, &values);
    }

  title = g_markup_printf_escaped (ngettext ("%u Unit", "%u Units", survey.count), survey.count);
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), survey.count == 1 ? _ ("Unit") : title);
  show_choice (self->side_row, survey.mixed.side, st_side_id (survey.first.side));
  show_choice (self->kind_row, survey.mixed.kind, survey.first.kind);
  show_number (self->figures_row, survey.mixed.figures, survey.first.figures, 1, survey.first.max_figures);
  list_badges (self, document);
  show_choice (self->badge_row, survey.mixed.badge, survey.first.badge);
  show_number (self->medals_row, survey.mixed.medals, survey.first.medals, 0, ST_MAX_MEDALS);
  show_wagon (self, document, &g_array_index (units, StPlacedUnit, 0));
  st_unit_extras_row_show (self->extras_row);
}
