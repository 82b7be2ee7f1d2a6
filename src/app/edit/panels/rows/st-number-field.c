#include "st-number-field.h"

#include "st-config.h"
#include "st-row.h"

struct _StNumberField
{
  AdwBin parent_instance;

  GtkSpinButton *spin_button;

  int value;
  gboolean mixed;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (StNumberField, st_number_field, ADW_TYPE_BIN)

static guint edited_signal;

static void
text_changed_cb (StNumberField *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spin_button));
  gint64 typed;
  double min;
  double max;

  if (self->showing || !g_ascii_string_to_signed (text, 10, G_MININT, G_MAXINT, &typed, NULL))
    return;

  gtk_spin_button_get_range (self->spin_button, &min, &max);
  typed = CLAMP (typed, (gint64) min, (gint64) max);
  if (typed == self->value && !self->mixed)
    return;

  self->value = (int) typed;
  self->mixed = FALSE;
  g_signal_emit (self, edited_signal, 0);
}

/* What was typed has been read already, and an emptied field keeps its number. */
static int
input_cb (StNumberField *self, double *out_value)
{
  *out_value = self->value;
  return TRUE;
}

static gboolean
output_cb (StNumberField *self)
{
  if (!self->mixed || gtk_spin_button_get_value_as_int (self->spin_button) != self->value)
    return FALSE;

  gtk_editable_set_text (GTK_EDITABLE (self->spin_button), "");
  return TRUE;
}

/* The wheel is for scrolling the form, and must not change each number that passes under the pointer. */
static void
ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller), GTK_PHASE_NONE);
    }
}

static void
st_number_field_class_init (StNumberFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = st_row_class_add_edited_signal (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-number-field.ui");
  gtk_widget_class_bind_template_child (widget_class, StNumberField, spin_button);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, input_cb);
  gtk_widget_class_bind_template_callback (widget_class, output_cb);
  gtk_widget_class_bind_template_callback (widget_class, st_row_begin_run);
}

static void
st_number_field_init (StNumberField *self)
{
  self->showing = TRUE;
  self->value = G_MININT;
  gtk_widget_init_template (GTK_WIDGET (self));
  st_row_begin_run (self);
  ignore_wheel (GTK_WIDGET (self->spin_button));
}

void
st_number_field_show (StNumberField *self, int value, int min, int max, gboolean mixed)
{
  gboolean differs = value != self->value || mixed != self->mixed;
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment (self->spin_button);

  min = MIN (min, value);
  max = MAX (max, value);
  self->showing = TRUE;
  self->value = value;
  self->mixed = mixed;
  if (min != (int) gtk_adjustment_get_lower (adjustment)
      || max != (int) gtk_adjustment_get_upper (adjustment))
    {
      gtk_spin_button_set_range (self->spin_button, min, max);
      gtk_editable_set_width_chars (GTK_EDITABLE (self->spin_button), max > 99 ? 3 : 2);
    }
  if (differs)
    {
      gtk_spin_button_set_value (self->spin_button, value);
      st_row_begin_run (self);
    }
  self->showing = FALSE;
}

GtkWidget *
st_number_field_get_control (StNumberField *self)
{
  return GTK_WIDGET (self->spin_button);
}

int
st_number_field_get_value (StNumberField *self)
{
  return self->value;
}
