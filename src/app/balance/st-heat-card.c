#include "st-heat-card.h"

#include <glib/gi18n.h>

#include "st-board-view.h"
#include "st-config.h"
#include "st-heat-map.h"
#include "st-picture.h"
#include "st-play-widgets.h"

struct _StHeatCard
{
  AdwBin parent_instance;

  GtkToggleButton *losses_button;
  GtkToggleButton *allies_button;
  GtkToggleButton *axis_button;
  StBoardView *board;
  GtkDrawingArea *heat;
  StPicture *scale;
  GtkLabel *legend;
  GtkLabel *peak;

  StBalance *balance;
  double *values; /* by StHexId; NULL without a balance */
};

G_DEFINE_FINAL_TYPE (StHeatCard, st_heat_card, ADW_TYPE_BIN)

static double
get_value (StHeatCard *self, guint hex)
{
  const StHexStats *stats = &self->balance->hexes[hex];
  const guint64 *counts = gtk_toggle_button_get_active (self->losses_button) ? stats->losses : stats->entries;
  guint64 allies = gtk_toggle_button_get_active (self->axis_button) ? 0 : counts[ST_SIDE_ALLIES];
  guint64 axis = gtk_toggle_button_get_active (self->allies_button) ? 0 : counts[ST_SIDE_AXIS];

  return (double) (allies + axis) / self->balance->total.games;
}

static void
update (StHeatCard *self)
{
  gboolean losses = gtk_toggle_button_get_active (self->losses_button);
  const char *legend = losses ? _ ("Figures lost per game") : _ ("Units entering per game");
  g_autofree char *peak = NULL;
  guint most = 0;

  g_clear_pointer (&self->values, g_free);
  if (self->balance != NULL)
    {
      const StSetup *setup = self->balance->setup;

      self->values = g_new0 (double, setup->n_hexes);
      for (guint i = 0; i < setup->n_hexes; i++)
        {
          self->values[i] = get_value (self, i);
          if (self->values[i] > self->values[most])
            most = i;
        }
      if (self->values[most] > 0)
        peak = g_strdup_printf (losses ? _ ("Deadliest: %s, with %.1f") : _ ("Busiest: %s, with %.1f"),
                                st_setup_hex_name (setup, (StHexId) most).text, self->values[most]);
    }
  gtk_label_set_label (self->legend, legend);
  gtk_label_set_label (self->peak, peak != NULL ? peak : "");
  st_set_accessible_name (self->heat, legend);
  gtk_widget_queue_draw (GTK_WIDGET (self->heat));
}

static void
draw_heat (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  StHeatCard *self = data;
  graphene_point_t origin;

  if (self->values == NULL)
    return;
  origin = st_board_view_get_hex_center (self->board, (StHex){ 0, 0 });
  st_draw_heat_map (cr, &self->balance->setup->board,
                    &(StLayout){ st_board_view_get_hex_width (self->board), { origin.x, origin.y } },
                    self->values);
}

static void
draw_scale (cairo_t *cr, double width, double height, gpointer unused)
{
  st_draw_heat_scale (cr, (StBox){ 0, 0, width, height });
}

static gboolean
query_tooltip_cb (StHeatCard *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = NULL;
  const StBoard *board;
  StHex hex;

  if (self->values == NULL || !st_board_view_hex_at (self->board, x, y, &hex))
    return FALSE;
  board = &self->balance->setup->board;
  text = g_strdup_printf (_ ("%s: %.2f per game"), st_board_hex_name (board, hex).text,
                          self->values[st_board_hex_id (board, hex)]);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
st_heat_card_dispose (GObject *object)
{
  StHeatCard *self = ST_HEAT_CARD (object);

  g_clear_pointer (&self->balance, st_balance_unref);
  g_clear_pointer (&self->values, g_free);

  G_OBJECT_CLASS (st_heat_card_parent_class)->dispose (object);
}

static void
st_heat_card_class_init (StHeatCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_heat_card_dispose;
  g_type_ensure (ST_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-heat-card.ui");
  gtk_widget_class_bind_template_child (widget_class, StHeatCard, losses_button);
  gtk_widget_class_bind_template_child (widget_class, StHeatCard, allies_button);
  gtk_widget_class_bind_template_child (widget_class, StHeatCard, axis_button);
  gtk_widget_class_bind_template_child (widget_class, StHeatCard, board);
  gtk_widget_class_bind_template_child (widget_class, StHeatCard, heat);
  gtk_widget_class_bind_template_child (widget_class, StHeatCard, scale);
  gtk_widget_class_bind_template_child (widget_class, StHeatCard, legend);
  gtk_widget_class_bind_template_child (widget_class, StHeatCard, peak);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
}

static void
st_heat_card_init (StHeatCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->heat, draw_heat, self, NULL);
  st_picture_set_draw_func (self->scale, draw_scale, NULL, NULL);
}

void
st_heat_card_set_scenario (StHeatCard *self, const StScenario *scenario, const StCatalogue *catalogue)
{
  g_autoptr (StScenario) ground = st_scenario_copy_battle (scenario);

  ST_FOR_EACH (StCell, cell, ground->cells)
    cell->unit = st_cell (cell->at).unit;
  if (st_board_view_get_scenario (self->board) == NULL)
    st_board_view_set_catalogue (self->board, catalogue);
  st_board_view_set_scenario (self->board, ground);
}

void
st_heat_card_set_balance (StHeatCard *self, const StBalance *balance)
{
  g_clear_pointer (&self->balance, st_balance_unref);
  self->balance = balance != NULL ? st_balance_ref (balance) : NULL;
  update (self);
}
