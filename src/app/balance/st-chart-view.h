/* A chart, as a widget. It takes its ink from the style. */
#pragma once

#include <gtk/gtk.h>

#include "st-chart.h"
#include "st-share.h"

#define ST_TYPE_CHART_VIEW (st_chart_view_get_type ())

G_DECLARE_FINAL_TYPE (StChartView, st_chart_view, ST, CHART_VIEW, GtkDrawingArea)

/* @description says in words what the chart shows, for a screen reader. */
void st_chart_view_show (StChartView *self, const StChart *chart, const char *description);
void st_chart_view_show_shares (StChartView *self, const StBatchResult *result);
void st_chart_view_show_gauge (StChartView *self, double share, StSide side);

/* "41%", for a share from 0 to 1. */
char *st_format_percent (double share);

/* Half the width of the 95% interval of the Allies' share, in points. */
double st_get_margin (const StBatchResult *result);
