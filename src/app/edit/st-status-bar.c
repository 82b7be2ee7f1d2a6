#include "st-status-bar.h"

#include "st-balance-meter.h"
#include "st-config.h"
#include "st-overlays.h"
#include "st-thrift.h"
#include "st-words.h"

struct _StStatusBar
{
  GtkBox parent_instance;

  GtkLabel *hex_label;
  GtkLabel *hint_label;
  AdwBin *forces_bin;
  AdwBin *meter_bin;
};

G_DEFINE_FINAL_TYPE (StStatusBar, st_status_bar, GTK_TYPE_BOX)

static void
describe_hovered_hex (StEditor *editor, StStatusBar *self)
{
  StDocument *document = st_editor_get_document (editor);
  g_autofree char *text = NULL;
  StHex hex;

  if (st_editor_get_hover (editor, &hex))
    text = st_describe_hex (st_document_get_scenario (document), st_document_get_catalogue (document), hex);
  gtk_label_set_label (self->hex_label, text != NULL ? text : "");
}

static void
st_status_bar_class_init (StStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, StStatusBar, hex_label);
  gtk_widget_class_bind_template_child (widget_class, StStatusBar, hint_label);
  gtk_widget_class_bind_template_child (widget_class, StStatusBar, forces_bin);
  gtk_widget_class_bind_template_child (widget_class, StStatusBar, meter_bin);
}

static void
st_status_bar_init (StStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
st_status_bar_set_editor (StStatusBar *self, StEditor *editor)
{
  adw_bin_set_child (self->forces_bin, st_forces_bar_new (editor));
  adw_bin_set_child (self->meter_bin, st_balance_meter_new (st_editor_get_document (editor)));
  g_signal_connect_object (editor, "hover-changed", G_CALLBACK (describe_hovered_hex), self, 0);
  g_signal_connect_object (editor, "scenario-changed", G_CALLBACK (describe_hovered_hex), self, 0);
}

void
st_status_bar_set_hint (StStatusBar *self, const char *hint)
{
  gtk_label_set_label (self->hint_label, hint);
  st_set_tooltip_soon (self->hint_label, hint);
}
