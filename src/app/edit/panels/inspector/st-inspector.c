#include "st-inspector.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-exit-form.h"
#include "st-ground-form.h"
#include "st-hex-summary.h"
#include "st-look-up.h"
#include "st-objective-form.h"
#include "st-place-form.h"
#include "st-row.h"
#include "st-thrift.h"
#include "st-unit-form.h"

struct _StInspector
{
  AdwBin parent_instance;

  GtkWidget *empty_box;
  GtkWidget *forms_box;
  AdwBin *summary_bin;
  AdwBin *commands_bin;
  AdwBin *ground_bin;
  AdwBin *unit_bin;
  GtkBox *objectives_box;
  GtkBox *exits_box;
  AdwBin *place_bin;
  GtkWidget *add_unit_button;
  GtkWidget *add_objective_button;
  GtkWidget *add_exit_button;

  StEditor *editor;
  StFollowUp *follow_up;
};

G_DEFINE_FINAL_TYPE (StInspector, st_inspector, ADW_TYPE_BIN)

typedef gpointer (*FormNew) (StEditor *editor);

static const StScenario *
get_scenario (StInspector *self)
{
  return st_document_get_scenario (st_editor_get_document (self->editor));
}

static const StCatalogue *
get_catalogue (StInspector *self)
{
  return st_document_get_catalogue (st_editor_get_document (self->editor));
}

static StHex
get_hex (StInspector *self)
{
  return g_array_index (st_editor_get_selection (self->editor), StHex, 0);
}

/* Shows or hides the form in @bin, which is made when it first applies, and returns it if it is shown. */
static gpointer
reveal_form (StInspector *self, AdwBin *bin, FormNew form_new, gboolean applies)
{
  if (applies && adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (bin, form_new (self->editor));
  gtk_widget_set_visible (GTK_WIDGET (bin), applies);
  return applies ? adw_bin_get_child (bin) : NULL;
}

/* Returns the form of @box that follows @previous, or its first, made if need be. */
static gpointer
reveal_next_form (StInspector *self, GtkBox *box, FormNew form_new, gpointer previous)
{
  GtkWidget *form = previous != NULL ? gtk_widget_get_next_sibling (previous)
                                     : gtk_widget_get_first_child (GTK_WIDGET (box));

  if (form == NULL)
    {
      form = form_new (self->editor);
      gtk_box_append (box, form);
    }
  gtk_widget_show (form);
  return form;
}

static void
hide_forms_after (GtkBox *box, gpointer last)
{
  gtk_widget_set_visible (GTK_WIDGET (box), last != NULL);
  while (last != NULL && (last = gtk_widget_get_next_sibling (last)) != NULL)
    gtk_widget_hide (last);
}

static void
show_objectives (StInspector *self, const StHex *hex)
{
  const GArray *objectives = get_scenario (self)->objectives;
  StObjectiveForm *form = NULL;

  for (guint i = 0; hex != NULL && i < objectives->len; i++)
    if (st_hexes_contain (g_array_index (objectives, StObjective, i).hexes, *hex))
      {
        form = reveal_next_form (self, self->objectives_box, (FormNew) st_objective_form_new, form);
        st_objective_form_show (form, i);
      }
  hide_forms_after (self->objectives_box, form);
}

static void
show_exits (StInspector *self, const StHex *hex)
{
  const GArray *exits = get_scenario (self)->exits;
  StExitForm *form = NULL;

  for (guint i = 0; hex != NULL && i < exits->len; i++)
    if (st_hexes_contain (g_array_index (exits, StExit, i).hexes, *hex))
      {
        form = reveal_next_form (self, self->exits_box, (FormNew) st_exit_form_new, form);
        st_exit_form_show (form, i);
      }
  hide_forms_after (self->exits_box, form);
}

static gboolean
selection_has_unit (StInspector *self)
{
  ST_FOR_EACH (const StHex, hex, st_editor_get_selection (self->editor))
    {
      const StCell *cell = st_scenario_get_cell (get_scenario (self), *hex);

      if (cell != NULL && cell->unit.kind != NULL)
        return TRUE;
    }
  return FALSE;
}

static StSide
get_nearer_side (StInspector *self)
{
  const StScenario *scenario = get_scenario (self);

  return get_hex (self).row <= scenario->board.rows / 2 ? scenario->top : st_side_enemy (scenario->top);
}

/* Returns a side that has no exit on the hex and could, the one from the far edge first; or ST_SIDE_NONE. */
static StSide
find_side_to_exit (StInspector *self)
{
  const StScenario *scenario = get_scenario (self);
  StSide near = get_nearer_side (self);
  StBrush brush = st_brush_for_exit (near);
  StSides taken = 0;

  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    if (st_hexes_contain (way_out->hexes, get_hex (self)))
      taken |= ST_SIDE_BIT (way_out->side);

  if (taken == ST_BOTH_SIDES
      || st_brush_refusal (&brush, scenario, get_catalogue (self), get_hex (self)) != NULL)
    return ST_SIDE_NONE;
  return (taken & ST_SIDE_BIT (st_side_enemy (near))) == 0 ? st_side_enemy (near) : near;
}

static void
reveal_commands (StInspector *self, gboolean apply)
{
  if (apply && adw_bin_get_child (self->commands_bin) == NULL)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (ST_RESOURCE_PATH "/ui/st-selection-commands.ui");

      adw_bin_set_child (self->commands_bin, GTK_WIDGET (gtk_builder_get_object (builder, "commands")));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->commands_bin), apply);
}

/* @hex is NULL if several are selected. */
static void
show_forms (StInspector *self, const StHex *hex)
{
  gboolean has_unit = selection_has_unit (self);
  gpointer form;

  st_hex_summary_show (reveal_form (self, self->summary_bin, (FormNew) st_hex_summary_new, TRUE));
  if ((form = reveal_form (self, self->unit_bin, (FormNew) st_unit_form_new, has_unit)) != NULL)
    st_unit_form_show (form);
  show_objectives (self, hex);
  show_exits (self, hex);

  reveal_form (self, self->ground_bin, (FormNew) st_ground_form_new, hex != NULL);
  reveal_form (self, self->place_bin, (FormNew) st_place_form_new, hex != NULL);
  reveal_commands (self, hex == NULL);
  gtk_widget_set_visible (self->add_unit_button,
                          hex != NULL && !has_unit && st_scenario_has_room_for_unit (get_scenario (self)));
  gtk_widget_set_visible (self->add_exit_button, hex != NULL && find_side_to_exit (self) != ST_SIDE_NONE);
  if (hex == NULL)
    return;

  st_ground_form_show (ST_GROUND_FORM (adw_bin_get_child (self->ground_bin)), *hex);
  st_place_form_show (ST_PLACE_FORM (adw_bin_get_child (self->place_bin)), *hex);
}

static void
update (StInspector *self)
{
  const GArray *selection = st_editor_get_selection (self->editor);
  GtkWidget *focus;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gtk_widget_set_visible (self->empty_box, selection->len == 0);
  gtk_widget_set_visible (self->forms_box, selection->len > 0);
  if (selection->len > 0)
    show_forms (self, selection->len == 1 ? &g_array_index (selection, StHex, 0) : NULL);

  /* The keyboard stays in the inspector when its control goes, as after Remove. */
  if (focus != NULL && !gtk_widget_is_visible (focus) && gtk_widget_is_ancestor (focus, self->forms_box)
      && selection->len > 0)
    gtk_widget_grab_focus (self->add_objective_button);
}

/* Laying out forms takes longer than all else that an edit of the map does. */
static void
update_soon (StInspector *self)
{
  st_follow_up_ask (self->follow_up);
}

/* Commits, and puts the keyboard on the form that has appeared in @holder. */
static void
commit_addition (StInspector *self, const StScenario *edited, const char *step_name, gpointer holder)
{
  GtkWidget *form;

  st_document_commit (st_editor_get_document (self->editor), edited, step_name);
  update (self);
  for (form = gtk_widget_get_last_child (holder); form != NULL && !gtk_widget_get_visible (form);)
    form = gtk_widget_get_prev_sibling (form);
  if (form != NULL)
    st_form_focus_first_row (form);
}

static void
add_unit_cb (StInspector *self)
{
  g_autoptr (StScenario) edited = st_scenario_copy (get_scenario (self));
  const StKindInfo *kind = st_catalogue_at (get_catalogue (self), ST_SORT_UNIT, 0);
  StCanvas canvas = { .scenario = edited, .catalogue = get_catalogue (self) };
  StBrush brush = st_brush_for_unit (kind->id, get_nearer_side (self));

  st_canvas_paint_hex (&canvas, &brush, get_hex (self));
  commit_addition (self, edited, _ ("Add unit"), self->unit_bin);
}

/* Several hexes become one objective, whose form is on the first. */
static void
add_objective_cb (StInspector *self)
{
  g_autoptr (StScenario) edited = st_scenario_copy (get_scenario (self));
  StObjective *objective = st_scenario_add_objective (
      edited, ST_SIDE_BIT (st_side_enemy (get_nearer_side (self))), get_hex (self));

  ST_FOR_EACH (const StHex, hex, st_editor_get_selection (self->editor))
    st_hexes_add (objective->hexes, *hex);
  st_editor_select_hex (self->editor, get_hex (self));
  commit_addition (self, edited, _ ("Add objective"), self->objectives_box);
}

static void
add_exit_cb (StInspector *self)
{
  g_autoptr (StScenario) edited = st_scenario_copy (get_scenario (self));

  st_scenario_add_exit (edited, find_side_to_exit (self), get_hex (self));
  commit_addition (self, edited, _ ("Add exit"), self->exits_box);
}

static void
st_inspector_finalize (GObject *object)
{
  g_clear_object (&ST_INSPECTOR (object)->editor);
  G_OBJECT_CLASS (st_inspector_parent_class)->finalize (object);
}

static void
st_inspector_class_init (StInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_inspector_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, StInspector, empty_box);
  gtk_widget_class_bind_template_child (widget_class, StInspector, forms_box);
  gtk_widget_class_bind_template_child (widget_class, StInspector, summary_bin);
  gtk_widget_class_bind_template_child (widget_class, StInspector, commands_bin);
  gtk_widget_class_bind_template_child (widget_class, StInspector, ground_bin);
  gtk_widget_class_bind_template_child (widget_class, StInspector, unit_bin);
  gtk_widget_class_bind_template_child (widget_class, StInspector, objectives_box);
  gtk_widget_class_bind_template_child (widget_class, StInspector, exits_box);
  gtk_widget_class_bind_template_child (widget_class, StInspector, place_bin);
  gtk_widget_class_bind_template_child (widget_class, StInspector, add_unit_button);
  gtk_widget_class_bind_template_child (widget_class, StInspector, add_objective_button);
  gtk_widget_class_bind_template_child (widget_class, StInspector, add_exit_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, add_unit_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_objective_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_exit_cb);
}

static void
look_up (StInspector *self, StContents contents, GPtrArray *keys)
{
  if (st_editor_get_selection (self->editor)->len > 0)
    st_keys_add_hex (keys, get_scenario (self), get_catalogue (self), get_hex (self), contents);
}

static void
look_up_hex_cb (gpointer self, GPtrArray *keys)
{
  look_up (self, ST_ALL_CONTENTS, keys);
}

static void
look_up_ground_cb (gpointer self, GPtrArray *keys)
{
  look_up (self, ST_ALL_CONTENTS & ~(ST_RECORD_CONTENTS | ST_CONTENT_BIT (ST_CONTENT_UNIT)), keys);
}

static void
look_up_goals_cb (gpointer self, GPtrArray *keys)
{
  look_up (self, ST_RECORD_CONTENTS, keys);
}

static void
st_inspector_init (StInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_look_up_offer (self, look_up_hex_cb, self);
  st_look_up_offer (self->ground_bin, look_up_ground_cb, self);
  st_look_up_offer (self->objectives_box, look_up_goals_cb, self);
  st_look_up_offer (self->exits_box, look_up_goals_cb, self);
}

GtkWidget *
st_inspector_new (StEditor *editor)
{
  StInspector *self = g_object_new (ST_TYPE_INSPECTOR, NULL);
  StDocument *document = st_editor_get_document (editor);

  self->editor = g_object_ref (editor);
  self->follow_up = st_follow_up_new (self, (StFollowUpFunc) update);
  st_form_share_undo (GTK_WIDGET (self), document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "selection-changed", G_CALLBACK (update_soon), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
