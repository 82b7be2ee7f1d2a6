#include "st-unit-table.h"

#include <glib/gi18n.h>

#include "st-balance-card.h"
#include "st-config.h"
#include "st-picture.h"
#include "st-play-widgets.h"
#include "st-unit-art.h"
#include "st-words.h"

/* The widths are those of the headings in the template. */
#define FIGURE_WIDTH 56
#define GAUGE_WIDTH 56
#define PERCENT_WIDTH 40

typedef enum
{
  COLUMN_ORDERS,
  COLUMN_DAMAGE,
  COLUMN_SURVIVAL,
  N_COLUMNS,
} Column;

typedef struct
{
  GtkWidget *row;
  GtkLabel *labels[N_COLUMNS];
  StChartView *gauge;
  StSide side;
  double values[N_COLUMNS];
  double rank;
} Line;

typedef struct
{
  StArt *art;
  StPlacedUnit unit;
} Plate;

struct _StUnitTable
{
  AdwBin parent_instance;

  GtkToggleButton *by_orders;
  GtkToggleButton *by_damage;
  GtkToggleButton *by_survival;
  GtkBox *rows;

  GArray *lines; /* of Line, as in StSetup.units */
};

G_DEFINE_FINAL_TYPE (StUnitTable, st_unit_table, ADW_TYPE_BIN)

static void
draw_plate (cairo_t *cr, double width, double height, gpointer data)
{
  const Plate *plate = data;

  st_draw_unit_plate (plate->art, cr, &plate->unit, st_point (width / 2, height / 2), width);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  double difference = ((const Line *) b)->rank - ((const Line *) a)->rank;

  return (difference > 0) - (difference < 0);
}

static void
sort (StUnitTable *self)
{
  GtkToggleButton *headings[N_COLUMNS] = { self->by_orders, self->by_damage, self->by_survival };
  g_autoptr (GArray) sorted = g_array_copy (self->lines);
  GtkWidget *previous = NULL;

  ST_FOR_EACH (Line, line, sorted)
    {
      line->rank = line->side == ST_SIDE_ALLIES;
      for (Column column = 0; column < N_COLUMNS; column++)
        if (gtk_toggle_button_get_active (headings[column]))
          line->rank = line->values[column];
    }
  g_array_sort (sorted, compare_lines);
  ST_FOR_EACH (const Line, line, sorted)
    {
      gtk_box_reorder_child_after (self->rows, line->row, previous);
      previous = line->row;
    }
}

static void
st_unit_table_finalize (GObject *object)
{
  g_array_unref (ST_UNIT_TABLE (object)->lines);

  G_OBJECT_CLASS (st_unit_table_parent_class)->finalize (object);
}

static void
st_unit_table_class_init (StUnitTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_unit_table_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-unit-table.ui");
  gtk_widget_class_bind_template_child (widget_class, StUnitTable, by_orders);
  gtk_widget_class_bind_template_child (widget_class, StUnitTable, by_damage);
  gtk_widget_class_bind_template_child (widget_class, StUnitTable, by_survival);
  gtk_widget_class_bind_template_child (widget_class, StUnitTable, rows);
  gtk_widget_class_bind_template_callback (widget_class, sort);
}

static void
st_unit_table_init (StUnitTable *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
st_unit_table_set_units (StUnitTable *self, const StSetup *setup, StArt *art)
{
  st_remove_children (self->rows);
  g_array_set_size (self->lines, 0);
  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    {
      StPlacedUnit placed = st_placed_unit (unit->kind->info.id, unit->side);
      g_autofree char *name = st_describe_unit (&placed, setup->catalogue);
      GtkBox *row = st_card_add_row (self->rows);
      GtkWidget *plate = st_picture_new (44, 32);
      Line line = { .row = GTK_WIDGET (row), .side = unit->side };

      placed.badge = unit->badge;
      st_picture_set_draw_func (ST_PICTURE (plate), draw_plate,
                                g_memdup2 (&(Plate){ art, placed }, sizeof (Plate)), g_free);
      gtk_widget_set_valign (plate, GTK_ALIGN_CENTER);
      gtk_box_append (row, plate);
      st_row_add_text (row, name, NULL);
      st_row_add_figure (row, unit->hex != ST_NO_HEX ? st_setup_hex_name (setup, unit->hex).text : "–", 36);
      line.labels[COLUMN_ORDERS] = st_row_add_figure (row, "", FIGURE_WIDTH);
      line.labels[COLUMN_DAMAGE] = st_row_add_figure (row, "", FIGURE_WIDTH);
      line.gauge = st_row_add_chart (row, GAUGE_WIDTH);
      line.labels[COLUMN_SURVIVAL] = st_row_add_figure (row, "", PERCENT_WIDTH);
      g_array_append_val (self->lines, line);
    }
}

void
st_unit_table_set_balance (StUnitTable *self, const StBalance *balance)
{
  for (guint i = 0; balance != NULL && i < self->lines->len; i++)
    {
      Line *line = &g_array_index (self->lines, Line, i);
      const StUnitStats *stats = &balance->units[i];
      guint64 sums[N_COLUMNS] = { stats->orders, stats->damage, stats->survived };

      for (Column column = 0; column < N_COLUMNS; column++)
        {
          double mean = (double) sums[column] / balance->total.games;
          g_autofree char *text =
              column == COLUMN_SURVIVAL ? st_format_percent (mean) : g_strdup_printf ("%.1f", mean);

          line->values[column] = mean;
          gtk_label_set_label (line->labels[column], text);
        }
      st_chart_view_show_gauge (line->gauge, line->values[COLUMN_SURVIVAL], line->side);
    }
  sort (self);
}
