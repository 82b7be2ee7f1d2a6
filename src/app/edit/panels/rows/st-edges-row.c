#include "st-edges-row.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-row.h"

/* Each button takes two columns of the grid, so that rows can be half a button apart. */
static const struct
{
  const char *name;
  const char *arrow;
  int column;
  int row;
} edge_buttons[ST_N_EDGES] = {
  [ST_EDGE_E] = { N_ ("Right edge"), "→", 4, 1 },       [ST_EDGE_NE] = { N_ ("Upper right edge"), "↗", 3, 0 },
  [ST_EDGE_NW] = { N_ ("Upper left edge"), "↖", 1, 0 }, [ST_EDGE_W] = { N_ ("Left edge"), "←", 0, 1 },
  [ST_EDGE_SW] = { N_ ("Lower left edge"), "↙", 1, 2 }, [ST_EDGE_SE] = { N_ ("Lower right edge"), "↘", 3, 2 },
};

struct _StEdgesRow
{
  AdwActionRow parent_instance;

  GtkGrid *grid;
  GtkToggleButton *buttons[ST_N_EDGES];

  StEdges edges;
};

G_DEFINE_FINAL_TYPE (StEdgesRow, st_edges_row, ADW_TYPE_ACTION_ROW)

static guint edited_signal;

static void
toggled_cb (StEdgesRow *self, GtkToggleButton *button)
{
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      gboolean crossed = (self->edges & ST_EDGE_BIT (edge)) != 0;

      if (button == self->buttons[edge] && gtk_toggle_button_get_active (button) != crossed)
        {
          self->edges ^= ST_EDGE_BIT (edge);
          g_signal_emit (self, edited_signal, 0);
        }
    }
}

static void
st_edges_row_class_init (StEdgesRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = st_row_class_add_edited_signal (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-edges-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StEdgesRow, grid);
}

static void
st_edges_row_init (StEdgesRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The map is not mirrored for languages that are read from the right. */
  gtk_widget_set_direction (GTK_WIDGET (self->grid), GTK_TEXT_DIR_LTR);
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (edge_buttons[edge].arrow);
      const char *name = _ (edge_buttons[edge].name);

      gtk_widget_remove_css_class (button, "text-button");
      gtk_widget_set_tooltip_text (button, name);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
      gtk_grid_attach (self->grid, button, edge_buttons[edge].column, edge_buttons[edge].row, 2, 1);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
      self->buttons[edge] = GTK_TOGGLE_BUTTON (button);
    }
}

void
st_edges_row_show (StEdgesRow *self, StEdges edges)
{
  self->edges = edges;
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    gtk_toggle_button_set_active (self->buttons[edge], (edges & ST_EDGE_BIT (edge)) != 0);
}

StEdges
st_edges_row_get_edges (StEdgesRow *self)
{
  return self->edges;
}
