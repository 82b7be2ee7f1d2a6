#include "st-exit-form.h"

#include <glib/gi18n.h>

#include "st-choice-row.h"
#include "st-config.h"
#include "st-hexes-row.h"
#include "st-number-row.h"
#include "st-row.h"
#include "st-switch-row.h"
#include "st-units-row.h"
#include "st-words.h"

struct _StExitForm
{
  AdwPreferencesGroup parent_instance;

  StChoiceRow *side_row;
  StNumberRow *medals_row;
  StSwitchRow *by_figure_row;
  StHexesRow *hexes_row;
  StUnitsRow *units_row;
  GtkLabel *explanation_label;

  StEditor *editor;
  guint index;
};

G_DEFINE_FINAL_TYPE (StExitForm, st_exit_form, ADW_TYPE_PREFERENCES_GROUP)

typedef struct
{
  StEditor *editor;
  guint index;
} Picking;

static StExit *
exit_at (const StScenario *scenario, guint index)
{
  return &g_array_index (scenario->exits, StExit, index);
}

static void
edited_cb (StExitForm *self, gpointer row)
{
  g_autoptr (StScenario) edited = st_document_edit (st_editor_get_document (self->editor));
  StExit *way_out = exit_at (edited, self->index);

  if (row == self->side_row)
    way_out->side = st_choice_row_get_side (row);
  else if (row == self->by_figure_row)
    way_out->by_figure = st_switch_row_is_on (row);
  else if (row == self->units_row)
    way_out->only = st_units_row_get_filter (row);
  else
    way_out->medals = st_number_row_get_value (row);
  st_row_commit (row, self->editor, edited, _ ("Change exit"));
}

/* Hexes that cannot be an exit are left out, and with none left it keeps its first. */
static void
picked_cb (StScenario *scenario, const GArray *hexes, gpointer user_data)
{
  const Picking *picking = user_data;
  const StCatalogue *catalogue = st_document_get_catalogue (st_editor_get_document (picking->editor));
  StExit *way_out = exit_at (scenario, picking->index);
  StBrush brush = st_brush_for_exit (way_out->side);
  StHex first = g_array_index (way_out->hexes, StHex, 0);
  const char *refusal = NULL;

  g_array_set_size (way_out->hexes, 0);
  ST_FOR_EACH (const StHex, hex, hexes)
    if ((refusal = st_brush_refusal (&brush, scenario, catalogue, *hex)) == NULL)
      st_hexes_add (way_out->hexes, *hex);

  if (way_out->hexes->len == 0)
    st_hexes_add (way_out->hexes, first);
  if (refusal != NULL)
    st_editor_say (picking->editor, refusal);
}

static void
pick_hexes_cb (StExitForm *self)
{
  const StScenario *scenario = st_document_get_scenario (st_editor_get_document (self->editor));
  Picking picking = { self->editor, self->index };

  st_editor_begin_picking (self->editor, _ ("Click the hexes of the exit, along the rim"),
                           _ ("Choose hexes of exit"), exit_at (scenario, self->index)->hexes, picked_cb,
                           g_memdup2 (&picking, sizeof picking), g_free);
}

static void
remove_clicked_cb (StExitForm *self)
{
  StDocument *document = st_editor_get_document (self->editor);
  g_autoptr (StScenario) edited = st_document_edit (document);

  g_array_remove_index (edited->exits, self->index);
  st_document_commit (document, edited, _ ("Remove exit"));
}

static void
st_exit_form_class_init (StExitFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  st_rows_ensure_types ();
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-exit-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StExitForm, side_row);
  gtk_widget_class_bind_template_child (widget_class, StExitForm, medals_row);
  gtk_widget_class_bind_template_child (widget_class, StExitForm, hexes_row);
  gtk_widget_class_bind_template_child (widget_class, StExitForm, by_figure_row);
  gtk_widget_class_bind_template_child (widget_class, StExitForm, units_row);
  gtk_widget_class_bind_template_child (widget_class, StExitForm, explanation_label);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, pick_hexes_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
st_exit_form_init (StExitForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_choice_row_add_sides (self->side_row);
}

StExitForm *
st_exit_form_new (StEditor *editor)
{
  StExitForm *self = g_object_new (ST_TYPE_EXIT_FORM, NULL);

  self->editor = editor;
  return self;
}

void
st_exit_form_show (StExitForm *self, guint index)
{
  StDocument *document = st_editor_get_document (self->editor);
  const StScenario *scenario = st_document_get_scenario (document);
  const StExit *way_out = exit_at (scenario, index);
  g_autofree char *explanation =
      st_explain_exit (way_out, &scenario->board, st_document_get_catalogue (document));

  self->index = index;
  st_choice_row_show (self->side_row, st_side_id (way_out->side));
  st_number_row_show (self->medals_row, way_out->medals, 0, ST_MAX_MEDALS);
  st_switch_row_show (self->by_figure_row, way_out->by_figure);
  st_hexes_row_show (self->hexes_row, &scenario->board, way_out->hexes, NULL);
  st_units_row_show (self->units_row, document, way_out->only, _ ("Any unit"));
  gtk_label_set_label (self->explanation_label, explanation);
}
