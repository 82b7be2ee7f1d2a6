#include "st-hexes-row.h"

#include <glib/gi18n.h>

#include "st-config.h"

#define MAX_NAMED_HEXES 6

struct _StHexesRow
{
  AdwActionRow parent_instance;
};

G_DEFINE_FINAL_TYPE (StHexesRow, st_hexes_row, ADW_TYPE_ACTION_ROW)

static void
st_hexes_row_class_init (StHexesRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-hexes-row.ui");
  gtk_widget_class_bind_template_callback (widget_class, adw_action_row_activate);
}

static void
st_hexes_row_init (StHexesRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe (const StBoard *board, const GArray *hexes, const char *if_empty)
{
  if (hexes == NULL || hexes->len == 0)
    return g_strdup (if_empty != NULL ? if_empty : _ ("None chosen"));
  if (hexes->len > MAX_NAMED_HEXES)
    return g_strdup_printf (ngettext ("%u hex", "%u hexes", hexes->len), hexes->len);
  return st_board_hexes_to_string (board, hexes);
}

void
st_hexes_row_show (StHexesRow *self, const StBoard *board, const GArray *hexes, const char *if_empty)
{
  g_autofree char *text = describe (board, hexes, if_empty);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), text);
}
