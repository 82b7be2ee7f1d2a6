#include "st-balance-card.h"

#include "st-config.h"
#include "st-play-widgets.h"
#include "st-thrift.h"

struct _StBalanceCard
{
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkLabel *note_label;
};

enum
{
  PROP_TITLE = 1,
  PROP_NOTE,
};

G_DEFINE_FINAL_TYPE (StBalanceCard, st_balance_card, GTK_TYPE_BOX)

static void
st_balance_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  StBalanceCard *self = ST_BALANCE_CARD (object);

  gtk_label_set_label (id == PROP_TITLE ? self->title_label : self->note_label, g_value_get_string (value));
}

static void
st_balance_card_class_init (StBalanceCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = st_balance_card_set_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_NOTE,
                                   g_param_spec_string ("note", NULL, NULL, "", flags));
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-balance-card.ui");
  gtk_widget_class_bind_template_child (widget_class, StBalanceCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, StBalanceCard, note_label);
}

static void
st_balance_card_init (StBalanceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
st_balance_card_set_note (StBalanceCard *self, const char *note)
{
  gtk_label_set_label (self->note_label, note);
}

GtkBox *
st_card_add_row (GtkBox *list)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_widget_add_css_class (row, "balance-row");
  gtk_box_append (list, row);
  return GTK_BOX (row);
}

static void
add_line (GtkBox *lines, const char *text, gboolean dim)
{
  GtkLabel *label;

  if (text == NULL)
    return;
  label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, NULL);
  st_label_take_any_width (label);
  st_set_css_class (label, "balance-note", dim);
  gtk_box_append (lines, GTK_WIDGET (label));
}

void
st_row_add_text (GtkBox *row, const char *text, const char *detail)
{
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                "valign", GTK_ALIGN_CENTER, NULL);

  add_line (lines, text, FALSE);
  add_line (lines, detail, TRUE);
  gtk_box_append (row, GTK_WIDGET (lines));
}

GtkLabel *
st_row_add_figure (GtkBox *row, const char *text, int width)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT,
                                   "width-request", width, NULL);

  gtk_widget_add_css_class (label, "numeric");
  gtk_box_append (row, label);
  return GTK_LABEL (label);
}

StChartView *
st_row_add_chart (GtkBox *row, int width)
{
  GtkWidget *chart = g_object_new (ST_TYPE_CHART_VIEW, "content-width", width, "content-height", 22, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  gtk_box_append (row, chart);
  return ST_CHART_VIEW (chart);
}

GtkWidget *
st_row_add_button (GtkBox *row, const char *label, const char *name, const char *action, guint target)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (label), "valign", GTK_ALIGN_CENTER,
                    "action-target", g_variant_new_uint32 (target), "action-name", action, NULL);

  st_set_accessible_name (button, name);
  gtk_box_append (row, button);
  return button;
}
