#include "st-label-popover.h"

#include "st-config.h"

#include <glib/gi18n.h>

struct _StLabelPopover
{
  GtkPopover parent_instance;

  GtkEditable *entry;

  StDocument *document;
  StHex hex;
  gboolean keeps;
};

G_DEFINE_FINAL_TYPE (StLabelPopover, st_label_popover, GTK_TYPE_POPOVER)

static void
st_label_popover_closed (GtkPopover *popover)
{
  StLabelPopover *self = ST_LABEL_POPOVER (popover);
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autoptr (StScenario) edited = NULL;

  if (!self->keeps)
    return;

  self->keeps = FALSE;
  edited = st_document_edit (self->document);
  st_scenario_edit_cell (edited, self->hex)->label = *text != '\0' ? g_intern_string (text) : NULL;
  st_scenario_drop_empty_cells (edited);
  st_document_commit (self->document, edited, *text != '\0' ? _ ("Name place") : _ ("Remove label"));
}

static gboolean
key_pressed_cb (StLabelPopover *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (keyval == GDK_KEY_Escape)
    {
      self->keeps = FALSE;
      gtk_popover_popdown (GTK_POPOVER (self));
      return GDK_EVENT_STOP;
    }
  if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) && (modifiers & GDK_SHIFT_MASK) != 0)
    {
      g_signal_emit_by_name (gtk_editable_get_delegate (self->entry), "insert-at-cursor", "\n");
      return GDK_EVENT_STOP;
    }
  return GDK_EVENT_PROPAGATE;
}

static void
st_label_popover_finalize (GObject *object)
{
  g_object_unref (ST_LABEL_POPOVER (object)->document);

  G_OBJECT_CLASS (st_label_popover_parent_class)->finalize (object);
}

static void
st_label_popover_class_init (StLabelPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_label_popover_finalize;
  GTK_POPOVER_CLASS (klass)->closed = st_label_popover_closed;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-label-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, StLabelPopover, entry);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
st_label_popover_init (StLabelPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
st_label_popover_new (StDocument *document)
{
  StLabelPopover *self = g_object_new (ST_TYPE_LABEL_POPOVER, NULL);

  self->document = g_object_ref (document);
  return GTK_WIDGET (self);
}

void
st_label_popover_edit (StLabelPopover *self, StHex hex)
{
  const StCell *cell = st_scenario_get_cell (st_document_get_scenario (self->document), hex);

  self->hex = hex;
  self->keeps = TRUE;
  gtk_editable_set_text (self->entry, cell != NULL && cell->label != NULL ? cell->label : "");
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}
