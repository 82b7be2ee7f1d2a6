#include "st-angle-row.h"

#include "st-config.h"
#include "st-row.h"

#define STEP 30
#define FULL_TURN 360

struct _StAngleRow
{
  AdwActionRow parent_instance;

  GtkLabel *angle_label;

  guint angle;
};

G_DEFINE_FINAL_TYPE (StAngleRow, st_angle_row, ADW_TYPE_ACTION_ROW)

static guint edited_signal;

static void
turn (StAngleRow *self, guint degrees)
{
  st_angle_row_show (self, (self->angle + degrees) % FULL_TURN);
  g_signal_emit (self, edited_signal, 0);
}

static void
turn_left_cb (StAngleRow *self)
{
  turn (self, FULL_TURN - STEP);
}

static void
turn_right_cb (StAngleRow *self)
{
  turn (self, STEP);
}

static void
st_angle_row_class_init (StAngleRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = st_row_class_add_edited_signal (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-angle-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StAngleRow, angle_label);
  gtk_widget_class_bind_template_callback (widget_class, turn_left_cb);
  gtk_widget_class_bind_template_callback (widget_class, turn_right_cb);
}

static void
st_angle_row_init (StAngleRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_row_begin_run (self);
}

void
st_angle_row_show (StAngleRow *self, guint angle)
{
  g_autofree char *text = g_strdup_printf ("%u°", angle);

  self->angle = angle;
  gtk_label_set_label (self->angle_label, text);
}

guint
st_angle_row_get_angle (StAngleRow *self)
{
  return self->angle;
}
