#include "st-board-size-dialog.h"

#include "st-config.h"

#include <glib/gi18n.h>

/* The least that gives each section a hex of its own, and each side a row. */
#define MIN_COLUMNS 3
#define MIN_ROWS 3

struct _StBoardSizeDialog
{
  AdwMessageDialog parent_instance;

  AdwComboRow *preset_row;
  GtkStringList *presets;
  GtkSpinButton *columns_button;
  GtkSpinButton *rows_button;
  AdwComboRow *across_row;
  AdwComboRow *along_row;

  StScenario *scenario;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (StBoardSizeDialog, st_board_size_dialog, ADW_TYPE_MESSAGE_DIALOG)

static guint changed_signal;

/* A spin button takes what is typed only on losing the focus, too late to tell what that size cuts off. */
static guint
read_size (GtkSpinButton *button)
{
  GtkAdjustment *range = gtk_spin_button_get_adjustment (button);
  double typed = g_ascii_strtod (gtk_editable_get_text (GTK_EDITABLE (button)), NULL);

  return (guint) CLAMP (typed, gtk_adjustment_get_lower (range), gtk_adjustment_get_upper (range));
}

/* A board with generals keeps them at any size that has room for its six sections. */
static StBoard
keep_sections (const StBoard *present, StBoard board)
{
  StBoard scaled = board;

  if (!st_board_has_generals (present) || present->columns < 2)
    return board;
  scaled.n_flank_lines = present->n_flank_lines;
  for (guint i = 0; i < present->n_flank_lines; i++)
    scaled.flank_lines[i] =
        (gint16) ((present->flank_lines[i] * st_board_last_col (&board) + present->columns - 1)
                  / st_board_last_col (present));
  return st_board_flank_lines_are_sound (&scaled) ? scaled : board;
}

/* The present size keeps its flank lines. */
static StBoard
get_board (StBoardSizeDialog *self)
{
  const StBoard *present = &self->scenario->board;
  StBoard board = st_board_sized (read_size (self->columns_button), read_size (self->rows_button) | 1);
  StBoardPreset preset = st_board_get_preset (&board);

  if (board.columns == present->columns && board.rows == present->rows)
    return *present;
  return preset != ST_BOARD_CUSTOM ? st_board_preset (preset) : keep_sections (present, board);
}

StTransform
st_board_size_dialog_get_transform (StBoardSizeDialog *self)
{
  return (StTransform){
    .type = ST_TRANSFORM_RESIZE,
    .board = get_board (self),
    .across = (StAnchor) adw_combo_row_get_selected (self->across_row),
    .along = (StAnchor) adw_combo_row_get_selected (self->along_row),
  };
}

static void
changed_cb (StBoardSizeDialog *self)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (self);
  g_autofree char *losses = NULL;
  StTransform transform;

  if (self->updating)
    return;

  transform = st_board_size_dialog_get_transform (self);
  losses = st_transform_describe_losses (&transform, self->scenario);
  adw_message_dialog_set_body (dialog, losses != NULL ? losses : _ ("Everything on the map is kept."));
  adw_message_dialog_set_response_appearance (
      dialog, "apply", losses != NULL ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);

  self->updating = TRUE;
  adw_combo_row_set_selected (self->preset_row, st_board_get_preset (&transform.board));
  self->updating = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
show_board (StBoardSizeDialog *self, StBoard board)
{
  self->updating = TRUE;
  gtk_spin_button_set_value (self->columns_button, board.columns);
  gtk_spin_button_set_value (self->rows_button, board.rows);
  self->updating = FALSE;
  changed_cb (self);
}

static void
preset_chosen_cb (StBoardSizeDialog *self)
{
  StBoardPreset preset = (StBoardPreset) adw_combo_row_get_selected (self->preset_row);

  if (!self->updating && preset != ST_BOARD_CUSTOM)
    show_board (self, st_board_preset (preset));
}

static void
st_board_size_dialog_finalize (GObject *object)
{
  g_clear_pointer (&ST_BOARD_SIZE_DIALOG (object)->scenario, st_scenario_unref);

  G_OBJECT_CLASS (st_board_size_dialog_parent_class)->finalize (object);
}

static void
st_board_size_dialog_class_init (StBoardSizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_board_size_dialog_finalize;

  changed_signal = g_signal_new ("changed", ST_TYPE_BOARD_SIZE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-board-size-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, StBoardSizeDialog, preset_row);
  gtk_widget_class_bind_template_child (widget_class, StBoardSizeDialog, presets);
  gtk_widget_class_bind_template_child (widget_class, StBoardSizeDialog, columns_button);
  gtk_widget_class_bind_template_child (widget_class, StBoardSizeDialog, rows_button);
  gtk_widget_class_bind_template_child (widget_class, StBoardSizeDialog, across_row);
  gtk_widget_class_bind_template_child (widget_class, StBoardSizeDialog, along_row);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, preset_chosen_cb);
}

static void
st_board_size_dialog_init (StBoardSizeDialog *self)
{
  self->updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  for (StBoardPreset preset = 0; preset <= ST_BOARD_CUSTOM; preset++)
    gtk_string_list_append (self->presets, st_board_preset_name (preset));
  adw_combo_row_set_selected (self->across_row, ST_ANCHOR_MIDDLE);
  adw_combo_row_set_selected (self->along_row, ST_ANCHOR_MIDDLE);
}

GtkWidget *
st_board_size_dialog_new (GtkWindow *parent, const StScenario *scenario)
{
  StBoardSizeDialog *self = g_object_new (ST_TYPE_BOARD_SIZE_DIALOG, "transient-for", parent, NULL);

  self->scenario = st_scenario_ref (scenario);
  gtk_spin_button_set_range (self->columns_button, MIN (MIN_COLUMNS, scenario->board.columns),
                             ST_MAX_COLUMNS);
  gtk_spin_button_set_range (self->rows_button, MIN (MIN_ROWS, scenario->board.rows), ST_MAX_ROWS);
  show_board (self, scenario->board);
  return GTK_WIDGET (self);
}
