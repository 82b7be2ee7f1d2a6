#include "st-unit-form.h"

#include <glib/gi18n.h>

#include "st-choice-row.h"
#include "st-config.h"
#include "st-number-row.h"
#include "st-row.h"
#include "st-words.h"

#define MEDALS_PROPERTY "medals"

/* Unlike NULL, which leaves a unit the badge of its kind. */
#define NO_BADGE ""

struct _StUnitForm
{
  AdwPreferencesGroup parent_instance;

  StChoiceRow *side_row;
  StChoiceRow *kind_row;
  StNumberRow *figures_row;
  StChoiceRow *badge_row;
  StNumberRow *medals_row;

  StEditor *editor;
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

/* Changes @unit, of the kind whose values are @usual, as @row says. */
typedef void (*UnitChange) (StPlacedUnit *unit, const Values *usual, gpointer row);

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

static void
change_units (StUnitForm *self, UnitChange change, gpointer row, const char *step_name)
{
  StDocument *document = st_editor_get_document (self->editor);
  g_autoptr (StScenario) edited = st_document_edit (document);

  ST_FOR_EACH (const StHex, hex, st_editor_get_selection (self->editor))
    {
      const StCell *cell = st_scenario_get_cell (edited, *hex);

      if (cell != NULL && cell->unit.kind != NULL)
        {
          StPlacedUnit plain = st_placed_unit (cell->unit.kind, cell->unit.side);
          Values usual = read_values (&plain, st_document_get_catalogue (document));

          change (&st_scenario_edit_cell (edited, *hex)->unit, &usual, row);
        }
    }
  st_scenario_drop_empty_cells (edited);
  st_row_commit (row, self->editor, edited, step_name);
}

static void
change_side (StPlacedUnit *unit, const Values *usual, gpointer row)
{
  if (unit->side != st_choice_row_get_side (row))
    unit->army = NULL;
  unit->side = st_choice_row_get_side (row);
}

static void
change_kind (StPlacedUnit *unit, const Values *usual, gpointer row)
{
  if (unit->kind != st_choice_row_get_id (row))
    unit->figures = ST_KIND_FIGURES;
  unit->kind = st_choice_row_get_id (row);
}

static void
change_figures (StPlacedUnit *unit, const Values *usual, gpointer row)
{
  int figures = MIN (st_number_row_get_value (row), usual->max_figures);

  unit->figures = figures != usual->figures ? figures : ST_KIND_FIGURES;
}

static void
change_badge (StPlacedUnit *unit, const Values *usual, gpointer row)
{
  const char *badge = st_choice_row_get_id (row);

  unit->badge = badge != usual->badge ? badge : NULL;
}

static void
change_medals (StPlacedUnit *unit, const Values *usual, gpointer row)
{
  int medals = st_number_row_get_value (row);
  g_autofree char *text = medals != usual->medals ? g_strdup_printf ("%d", medals) : NULL;

  unit->overrides = st_pairs_with (unit->overrides, MEDALS_PROPERTY, text);
}

static void
remove_unit (StPlacedUnit *unit, const Values *usual, gpointer row)
{
  *unit = st_cell (st_hex (0, 0)).unit;
}

static void
edited_cb (StUnitForm *self, gpointer row)
{
  if (row == self->side_row)
    change_units (self, change_side, row, _ ("Change side of unit"));
  else if (row == self->kind_row)
    change_units (self, change_kind, row, _ ("Change type of unit"));
  else if (row == self->figures_row)
    change_units (self, change_figures, row, _ ("Change figures"));
  else if (row == self->badge_row)
    change_units (self, change_badge, row, _ ("Change badge"));
  else
    change_units (self, change_medals, row, _ ("Change medals for unit"));
}

static void
remove_clicked_cb (StUnitForm *self, GtkButton *button)
{
  change_units (self, remove_unit, button, _ ("Remove unit"));
}

static void
st_unit_form_class_init (StUnitFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  st_rows_ensure_types ();
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-unit-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, side_row);
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, kind_row);
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, figures_row);
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, badge_row);
  gtk_widget_class_bind_template_child (widget_class, StUnitForm, medals_row);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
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

  self->editor = editor;
  st_choice_row_add_sides (self->side_row);
  st_choice_row_add_records (self->kind_row, catalogue, ST_SORT_UNIT);
  st_choice_row_add (self->badge_row, NO_BADGE, C_ ("badge", "None"));
  st_choice_row_add_records (self->badge_row, catalogue, ST_SORT_BADGE);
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

void
st_unit_form_show (StUnitForm *self)
{
  StDocument *document = st_editor_get_document (self->editor);
  g_autofree char *title = NULL;
  Survey survey = { 0 };

  ST_FOR_EACH (const StHex, hex, st_editor_get_selection (self->editor))
    {
      const StCell *cell = st_scenario_get_cell (st_document_get_scenario (document), *hex);

      if (cell != NULL && cell->unit.kind != NULL)
        {
          Values values = read_values (&cell->unit, st_document_get_catalogue (document));

          survey_unit (&survey, &values);
        }
    }

  title = g_markup_printf_escaped (ngettext ("%u Unit", "%u Units", survey.count), survey.count);
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), survey.count == 1 ? _ ("Unit") : title);
  show_choice (self->side_row, survey.mixed.side, st_side_id (survey.first.side));
  show_choice (self->kind_row, survey.mixed.kind, survey.first.kind);
  show_number (self->figures_row, survey.mixed.figures, survey.first.figures, 1, survey.first.max_figures);
  show_choice (self->badge_row, survey.mixed.badge, survey.first.badge);
  show_number (self->medals_row, survey.mixed.medals, survey.first.medals, 0, ST_MAX_MEDALS);
}
