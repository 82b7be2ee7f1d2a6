#include "st-place-form.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-prose-row.h"
#include "st-row.h"
#include "st-switch-row.h"

struct _StPlaceForm
{
  GtkBox parent_instance;

  StProseRow *label_row;
  AdwPreferencesGroup *exceptions_group;

  StEditor *editor;
  StHex hex;
  StSwitchRow *option_rows[ST_N_PIECE_OPTIONS]; /* of the tile; NULL until there first is one */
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

  for (StPieceOption option = 0; option < ST_N_PIECE_OPTIONS; option++)
    if (self->option_rows[option] == row)
      st_scenario_set_piece_option (edited, self->hex, ST_LAYER_TILE, option, st_switch_row_is_on (row));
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
  gtk_widget_class_bind_template_callback (widget_class, label_edited_cb);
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

static void
add_option_rows (StPlaceForm *self)
{
  for (StPieceOption option = 0; option < ST_N_PIECE_OPTIONS; option++)
    {
      self->option_rows[option] = st_switch_row_new_for_option (st_piece_option_words (option));
      adw_preferences_group_add (self->exceptions_group, GTK_WIDGET (self->option_rows[option]));
      g_signal_connect_swapped (self->option_rows[option], "edited", G_CALLBACK (exception_edited_cb), self);
    }
}

void
st_place_form_show (StPlaceForm *self, StHex hex)
{
  StDocument *document = st_editor_get_document (self->editor);
  const StCell *found = st_scenario_get_cell (st_document_get_scenario (document), hex);
  StCell cell = found != NULL ? *found : st_cell (hex);
  const StPiece *tile = &cell.pieces[ST_LAYER_TILE];
  gboolean any_shown = FALSE;

  if (tile->kind != NULL && self->option_rows[0] == NULL)
    add_option_rows (self);
  for (StPieceOption option = 0; tile->kind != NULL && option < ST_N_PIECE_OPTIONS; option++)
    {
      StOptionState state = st_piece_get_option (tile, st_document_get_catalogue (document), option);

      st_switch_row_show (self->option_rows[option], state == ST_OPTION_ON);
      gtk_widget_set_visible (GTK_WIDGET (self->option_rows[option]), state != ST_OPTION_NOT_OFFERED);
      any_shown |= state != ST_OPTION_NOT_OFFERED;
    }
  gtk_widget_set_visible (GTK_WIDGET (self->exceptions_group), any_shown);

  self->hex = hex;
  st_prose_row_show (self->label_row, cell.label);
}
