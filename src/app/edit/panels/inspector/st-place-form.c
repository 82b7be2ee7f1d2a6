#include "st-place-form.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-prose-row.h"
#include "st-row.h"
#include "st-switch-row.h"

static const StPair impassable = { "enter", "none" };
static const StPair no_fire_over = { "sight", "wall" };

struct _StPlaceForm
{
  GtkBox parent_instance;

  StProseRow *label_row;
  GtkWidget *exceptions_group;
  StSwitchRow *impassable_row;
  StSwitchRow *no_fire_row;

  StEditor *editor;
  StHex hex;
};

G_DEFINE_FINAL_TYPE (StPlaceForm, st_place_form, GTK_TYPE_BOX)

static void
label_edited_cb (StPlaceForm *self)
{
  g_autoptr (StScenario) edited = st_document_edit (st_editor_get_document (self->editor));
  g_autofree char *label = g_strstrip (g_strdup (st_prose_row_get_text (self->label_row)));

  st_scenario_edit_cell (edited, self->hex)->label = *label != '\0' ? g_intern_string (label) : NULL;
  st_scenario_drop_empty_cells (edited);
  st_row_commit (self->label_row, self->editor, edited, _ ("Change place name"));
}

static void
exception_edited_cb (StPlaceForm *self, StSwitchRow *row)
{
  g_autoptr (StScenario) edited = st_document_edit (st_editor_get_document (self->editor));
  StPiece *tile = &st_scenario_edit_cell (edited, self->hex)->pieces[ST_LAYER_TILE];
  const StPair *exception = row == self->impassable_row ? &impassable : &no_fire_over;

  tile->overrides =
      st_pairs_with (tile->overrides, exception->key, st_switch_row_is_on (row) ? exception->value : NULL);
  st_row_commit (row, self->editor, edited, _ ("Change terrain"));
}

static void
st_place_form_class_init (StPlaceFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  st_rows_ensure_types ();
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-place-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StPlaceForm, label_row);
  gtk_widget_class_bind_template_child (widget_class, StPlaceForm, exceptions_group);
  gtk_widget_class_bind_template_child (widget_class, StPlaceForm, impassable_row);
  gtk_widget_class_bind_template_child (widget_class, StPlaceForm, no_fire_row);
  gtk_widget_class_bind_template_callback (widget_class, label_edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, exception_edited_cb);
}

static void
st_place_form_init (StPlaceForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StPlaceForm *
st_place_form_new (StEditor *editor)
{
  StPlaceForm *self = g_object_new (ST_TYPE_PLACE_FORM, NULL);

  self->editor = editor;
  return self;
}

/* Returns whether the row is shown. */
static gboolean
show_exception (StSwitchRow *row, const StPiece *tile, const StPair *exception, gboolean applies)
{
  gboolean on = g_strcmp0 (st_pairs_get (tile->overrides, exception->key), exception->value) == 0;

  st_switch_row_show (row, on);
  gtk_widget_set_visible (GTK_WIDGET (row), applies || on);
  return applies || on;
}

void
st_place_form_show (StPlaceForm *self, StHex hex)
{
  StDocument *document = st_editor_get_document (self->editor);
  const StCell *found = st_scenario_get_cell (st_document_get_scenario (document), hex);
  StCell cell = found != NULL ? *found : st_cell (hex);
  const StPiece *tile = &cell.pieces[ST_LAYER_TILE];
  const StTerrainKind *kind = st_catalogue_find_terrain (st_document_get_catalogue (document), tile->kind);
  const StPassage *passage = kind != NULL ? &kind->passage : NULL;
  gboolean can_be_entered =
      passage != NULL && (passage->enter[ST_SIDE_ALLIES] | passage->enter[ST_SIDE_AXIS]) != 0;
  gboolean is_fired_over =
      passage != NULL && passage->sight != ST_SIGHT_CLEAR && passage->sight != ST_SIGHT_WALL;
  gboolean any_shown = show_exception (self->impassable_row, tile, &impassable, can_be_entered);

  any_shown |= show_exception (self->no_fire_row, tile, &no_fire_over, is_fired_over);
  gtk_widget_set_visible (self->exceptions_group, any_shown);
  self->hex = hex;
  st_prose_row_show (self->label_row, cell.label);
}
