#include "st-number-row.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-number-field.h"
#include "st-row.h"

struct _StNumberRow
{
  AdwActionRow parent_instance;

  StNumberField *field;

  gboolean mixed;
};

G_DEFINE_FINAL_TYPE (StNumberRow, st_number_row, ADW_TYPE_ACTION_ROW)

static guint edited_signal;

static void
set_mixed (StNumberRow *self, gboolean mixed)
{
  if (mixed != self->mixed)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self), mixed ? _ ("Mixed") : "");
  self->mixed = mixed;
}

static void
edited_cb (StNumberRow *self)
{
  set_mixed (self, FALSE);
  st_row_join_run (self, self->field);
  g_signal_emit (self, edited_signal, 0);
}

static void
st_number_row_class_init (StNumberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = st_row_class_add_edited_signal (klass);

  g_type_ensure (ST_TYPE_NUMBER_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-number-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StNumberRow, field);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
}

static void
st_number_row_init (StNumberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_row_name_control (ADW_PREFERENCES_ROW (self), st_number_field_get_control (self->field));
}

void
st_number_row_show (StNumberRow *self, int value, int min, int max)
{
  set_mixed (self, FALSE);
  st_number_field_show (self->field, value, min, max, FALSE);
}

void
st_number_row_show_mixed (StNumberRow *self, int value, int min, int max)
{
  set_mixed (self, TRUE);
  st_number_field_show (self->field, value, min, max, TRUE);
}

int
st_number_row_get_value (StNumberRow *self)
{
  return st_number_field_get_value (self->field);
}
