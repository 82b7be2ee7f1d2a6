#include "st-stepper.h"

#include <glib/gi18n.h>

#include "st-config.h"

struct _StStepper
{
  GtkBox parent_instance;

  GtkRange *scale;
  GtkWidget *back_button;
  GtkWidget *forward_button;
};

G_DEFINE_FINAL_TYPE (StStepper, st_stepper, GTK_TYPE_BOX)

static void
value_changed_cb (StStepper *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.go-to", "u",
                              (guint) (gtk_range_get_value (self->scale) + 0.5));
}

static void
back_cb (StStepper *self)
{
  gtk_range_set_value (self->scale, gtk_range_get_value (self->scale) - 1);
}

static void
forward_cb (StStepper *self)
{
  gtk_range_set_value (self->scale, gtk_range_get_value (self->scale) + 1);
}

void
st_stepper_show (StStepper *self, StSession *session)
{
  guint step = st_session_get_step (session);
  guint last = st_session_get_last_step (session);
  g_autofree char *spoken = g_strdup_printf (_ ("Step %u of %u"), step, last);

  g_signal_handlers_block_by_func (self->scale, value_changed_cb, self);
  gtk_range_set_range (self->scale, 0, MAX (last, 1));
  gtk_range_set_value (self->scale, step);
  g_signal_handlers_unblock_by_func (self->scale, value_changed_cb, self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, spoken,
                                  -1);
  gtk_widget_set_sensitive (self->back_button, step > 0);
  gtk_widget_set_sensitive (self->forward_button, step < last);
  gtk_widget_set_visible (GTK_WIDGET (self), step < last || st_session_get_seats (session)->reviewing);
}

static void
st_stepper_class_init (StStepperClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, StStepper, scale);
  gtk_widget_class_bind_template_child (widget_class, StStepper, back_button);
  gtk_widget_class_bind_template_child (widget_class, StStepper, forward_button);
  gtk_widget_class_bind_template_callback (widget_class, value_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, forward_cb);
}

static void
st_stepper_init (StStepper *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
