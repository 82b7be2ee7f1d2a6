#include "st-units-row.h"

#include "st-config.h"
#include "st-row.h"
#include "st-units-popover.h"
#include "st-words.h"

struct _StUnitsRow
{
  AdwActionRow parent_instance;

  GtkMenuButton *button;

  StUnitsPopover *popover; /* NULL until it is first opened */
  StDocument *document;
  const char *filter;
};

G_DEFINE_FINAL_TYPE (StUnitsRow, st_units_row, ADW_TYPE_ACTION_ROW)

static guint edited_signal;

static void
chosen_cb (StUnitsRow *self)
{
  self->filter = st_units_popover_get_filter (self->popover);
  g_signal_emit (self, edited_signal, 0);
}

/* All that is ticked while the list is open is one undo step. */
static void
open_cb (GtkMenuButton *button, gpointer data)
{
  StUnitsRow *self = data;

  if (self->popover == NULL)
    {
      self->popover = g_object_new (ST_TYPE_UNITS_POPOVER, NULL);
      gtk_menu_button_set_popover (button, GTK_WIDGET (self->popover));
      g_signal_connect_swapped (self->popover, "edited", G_CALLBACK (chosen_cb), self);
    }
  st_row_begin_run (self);
  st_units_popover_fill (self->popover, self->document, self->filter);
}

static void
st_units_row_class_init (StUnitsRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = st_row_class_add_edited_signal (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-units-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StUnitsRow, button);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popup);
}

static void
st_units_row_init (StUnitsRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, open_cb, self, NULL);
  st_row_name_control (ADW_PREFERENCES_ROW (self), GTK_WIDGET (self->button));
}

void
st_units_row_show (StUnitsRow *self, StDocument *document, const char *filter, const char *if_empty)
{
  g_autofree char *units =
      st_describe_unit_filter (filter != NULL ? filter : "", st_document_get_catalogue (document));
  g_autofree char *heading = st_capitalize (units);

  self->document = document;
  self->filter = *units != '\0' ? g_intern_string (filter) : NULL;
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), self->filter != NULL ? heading : if_empty);
  if (self->popover != NULL)
    st_units_popover_show (self->popover, self->filter);
}

const char *
st_units_row_get_filter (StUnitsRow *self)
{
  return self->filter;
}
