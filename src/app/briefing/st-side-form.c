#include "st-side-form.h"

#include <glib/gi18n.h>

#include "st-choice-row.h"
#include "st-config.h"
#include "st-number-row.h"
#include "st-picture.h"
#include "st-row.h"
#include "st-switch-row.h"
#include "st-unit-art.h"

#define EDGE_TOP "top"
#define EDGE_BOTTOM "bottom"

struct _StSideForm
{
  GtkBox parent_instance;

  StPicture *emblem;
  GtkLabel *name_label;
  GtkAccessible *list;
  StChoiceRow *nation_row;
  StChoiceRow *edge_row;
  StNumberRow *cards_row;
  StNumberRow *medals_row;
  StSwitchRow *first_row;

  StEditor *editor;
  StSide side;
};

G_DEFINE_FINAL_TYPE (StSideForm, st_side_form, GTK_TYPE_BOX)

static StSide
this_side_if (StSideForm *self, gboolean condition)
{
  return condition ? self->side : st_side_enemy (self->side);
}

/* Returns the name of the undo step. */
static const char *
apply_row (StSideForm *self, gpointer row, StScenario *edited)
{
  StForce *force = &edited->forces[self->side];

  if (row == self->nation_row)
    {
      force->nation = st_choice_row_get_id (row);
      return _ ("Change nation");
    }
  if (row == self->edge_row)
    {
      edited->top = this_side_if (self, g_strcmp0 (st_choice_row_get_id (row), EDGE_TOP) == 0);
      return _ ("Change edges of the sides");
    }
  if (row == self->cards_row)
    {
      force->cards = st_number_row_get_value (row);
      return _ ("Change hand size");
    }
  if (row == self->medals_row)
    {
      force->medals = st_number_row_get_value (row);
      return _ ("Change medals to win");
    }
  edited->first = this_side_if (self, st_switch_row_is_on (row));
  return _ ("Change who plays first");
}

static void
edited_cb (StSideForm *self, gpointer row)
{
  g_autoptr (StScenario) edited = st_document_edit (st_editor_get_document (self->editor));

  st_row_commit (row, self->editor, edited, apply_row (self, row, edited));
}

static void
draw_emblem_cb (cairo_t *cr, double width, double height, gpointer user_data)
{
  StSideForm *self = user_data;

  st_draw_side_emblem (st_editor_get_art (self->editor), cr, self->side, st_point (width / 2, height / 2),
                       MIN (width, height) - 2);
}

static void
st_side_form_class_init (StSideFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  st_rows_ensure_types ();
  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-side-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StSideForm, emblem);
  gtk_widget_class_bind_template_child (widget_class, StSideForm, name_label);
  gtk_widget_class_bind_template_child (widget_class, StSideForm, list);
  gtk_widget_class_bind_template_child (widget_class, StSideForm, nation_row);
  gtk_widget_class_bind_template_child (widget_class, StSideForm, edge_row);
  gtk_widget_class_bind_template_child (widget_class, StSideForm, cards_row);
  gtk_widget_class_bind_template_child (widget_class, StSideForm, medals_row);
  gtk_widget_class_bind_template_child (widget_class, StSideForm, first_row);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
}

static void
st_side_form_init (StSideForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_picture_set_draw_func (self->emblem, draw_emblem_cb, self, NULL);
  st_choice_row_add (self->edge_row, EDGE_TOP, _ ("Top"));
  st_choice_row_add (self->edge_row, EDGE_BOTTOM, _ ("Bottom"));
}

static void
add_nations (StSideForm *self, StSide usual_side)
{
  const StCatalogue *catalogue = st_document_get_catalogue (st_editor_get_document (self->editor));

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_NATION); i++)
    {
      const StNation *nation = st_catalogue_at (catalogue, ST_SORT_NATION, i);

      if (nation->side == usual_side)
        st_choice_row_add (self->nation_row, nation->info.id, nation->info.name);
    }
}

StSideForm *
st_side_form_new (StEditor *editor, StSide side)
{
  StSideForm *self = g_object_new (ST_TYPE_SIDE_FORM, NULL);

  self->editor = editor;
  self->side = side;
  gtk_label_set_label (self->name_label, st_side_name (side));
  gtk_accessible_update_property (self->list, GTK_ACCESSIBLE_PROPERTY_LABEL, st_side_name (side), -1);
  st_choice_row_add (self->nation_row, NULL, C_ ("nation", "Not named"));

  /* Nations changed sides, so all are offered, the usual ones first. */
  add_nations (self, side);
  add_nations (self, ST_SIDE_NONE);
  add_nations (self, st_side_enemy (side));
  return self;
}

void
st_side_form_show (StSideForm *self)
{
  const StScenario *scenario = st_document_get_scenario (st_editor_get_document (self->editor));
  const StForce *force = &scenario->forces[self->side];

  st_choice_row_show (self->nation_row, force->nation);
  st_choice_row_show (self->edge_row, scenario->top == self->side ? EDGE_TOP : EDGE_BOTTOM);
  st_number_row_show (self->cards_row, (int) force->cards, 1, ST_MAX_CARDS);
  st_number_row_show (self->medals_row, (int) force->medals, 1, ST_MAX_MEDALS);
  st_switch_row_show (self->first_row, scenario->first == self->side);
}
