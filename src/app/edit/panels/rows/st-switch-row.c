#include "st-switch-row.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-row.h"

struct _StSwitchRow
{
  AdwActionRow parent_instance;

  GtkSwitch *toggle;

  gboolean on;
};

G_DEFINE_FINAL_TYPE (StSwitchRow, st_switch_row, ADW_TYPE_ACTION_ROW)

static guint edited_signal;

static void
toggled_cb (StSwitchRow *self)
{
  if (gtk_switch_get_active (self->toggle) == self->on)
    return;

  self->on = !self->on;
  g_signal_emit (self, edited_signal, 0);
}

static void
st_switch_row_class_init (StSwitchRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = st_row_class_add_edited_signal (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-switch-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StSwitchRow, toggle);
  gtk_widget_class_bind_template_callback (widget_class, toggled_cb);
}

static void
st_switch_row_init (StSwitchRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_row_name_control (ADW_PREFERENCES_ROW (self), GTK_WIDGET (self->toggle));
}

StSwitchRow *
st_switch_row_new_for_option (const StOptionWords *words)
{
  StSwitchRow *self = g_object_new (ST_TYPE_SWITCH_ROW, "tooltip-text", _ (words->meaning), NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), _ (words->title));
  return self;
}

void
st_switch_row_show (StSwitchRow *self, gboolean on)
{
  if (self->on == (on != FALSE))
    return;

  self->on = !self->on;
  gtk_switch_set_active (self->toggle, on);
}

gboolean
st_switch_row_is_on (StSwitchRow *self)
{
  return self->on;
}
