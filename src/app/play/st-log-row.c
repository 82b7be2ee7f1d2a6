#include "st-log-row.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"

struct _StLogRow
{
  GtkListBoxRow parent_instance;

  StPicture *emblem;
  GtkLabel *title;
  GtkLabel *number;
  GtkLabel *lines;
};

G_DEFINE_FINAL_TYPE (StLogRow, st_log_row, GTK_TYPE_LIST_BOX_ROW)

void
st_log_row_show (StLogRow *self, StArt *art, const StLogTurn *turn)
{
  g_autofree char *number = turn->number > 0 ? g_strdup_printf (_ ("Turn %u"), turn->number) : NULL;

  st_picture_show_emblem (self->emblem, art, turn->side);
  st_show_text (self->title, turn->title);
  st_show_text (self->number, number);
  st_show_text (self->lines, turn->markup);
}

static void
st_log_row_class_init (StLogRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-log-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StLogRow, emblem);
  gtk_widget_class_bind_template_child (widget_class, StLogRow, title);
  gtk_widget_class_bind_template_child (widget_class, StLogRow, number);
  gtk_widget_class_bind_template_child (widget_class, StLogRow, lines);
}

static void
st_log_row_init (StLogRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
