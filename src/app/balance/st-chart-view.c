#include "st-chart-view.h"

#include <glib/gi18n.h>

#include "st-play-widgets.h"

struct _StChartView
{
  GtkDrawingArea parent_instance;

  StChart chart;
};

G_DEFINE_FINAL_TYPE (StChartView, st_chart_view, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  GdkRGBA text;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &text);
  st_chart_draw (&ST_CHART_VIEW (area)->chart, cr, (StBox){ 0, 0, width, height },
                 st_color_mix (ST_COLOR_BLACK, ST_COLOR_WHITE, text.green));
}

static void
st_chart_view_class_init (StChartViewClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
st_chart_view_init (StChartView *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
st_chart_view_show (StChartView *self, const StChart *chart, const char *description)
{
  self->chart = *chart;
  st_set_accessible_name (self, description);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
st_chart_view_show_shares (StChartView *self, const StBatchResult *result)
{
  StInterval interval = st_share_interval (result->wins[ST_SIDE_ALLIES], result->games);
  double allies = st_share (result, ST_SIDE_ALLIES);
  double axis = st_share (result, ST_SIDE_AXIS);
  StChart chart = { ST_CHART_SHARES, .shares = { { allies, axis }, interval.low, interval.high } };
  g_autofree char *text =
      g_strdup_printf (_ ("In computer play the Allies win %.0f%% and the Axis %.0f%%, give or take %.0f."),
                       100 * allies, 100 * axis, st_get_margin (result));

  if (result->games == 0)
    chart.shares.low = chart.shares.high = 0;
  st_chart_view_show (self, &chart, result->games > 0 ? text : _ ("No games yet"));
}

void
st_chart_view_show_gauge (StChartView *self, double share, StSide side)
{
  g_autofree char *text = st_format_percent (share);

  st_chart_view_show (self, &(StChart){ ST_CHART_GAUGE, .gauge = { share, side } }, text);
}

char *
st_format_percent (double share)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.0f%%"), 100 * share);
}

double
st_get_margin (const StBatchResult *result)
{
  StInterval interval = st_share_interval (result->wins[ST_SIDE_ALLIES], result->games);

  return MAX (1, 50 * (interval.high - interval.low));
}
