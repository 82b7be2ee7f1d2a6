/* Small charts of plain numbers, for a light or a dark ground. Shares run from 0 to 1. */
#pragma once

#include "st-shapes.h"

#define ST_MAX_CHART_COLUMNS 64

typedef enum
{
  ST_CHART_NOTHING,
  ST_CHART_SHARES,  /* both sides' wins in one bar */
  ST_CHART_COLUMNS, /* a histogram */
  ST_CHART_GAUGE,   /* one share */
  ST_CHART_SHIFT,   /* how the Allies' share moves, beside a target */
} StChartKind;

typedef struct
{
  double share;
  StSide side; /* whose colour it has; ST_SIDE_NONE for a neutral one */
  gboolean faint;
  char label[12];
} StColumn;

/* A plain value. */
typedef struct
{
  StChartKind kind;
  union
  {
    struct
    {
      double wins[ST_N_SIDES];
      double low, high; /* the interval of the Allies' share */
    } shares;
    struct
    {
      guint count;
      StColumn items[ST_MAX_CHART_COLUMNS];
      gboolean show_percents;
      int marked; /* the column that has a line and @mark over it, or -1 */
      char mark[48];
    } columns;
    struct
    {
      double share;
      StSide side;
    } gauge;
    struct
    {
      double from, to, target;
    } shift;
  };
} StChart;

/* @ink is the colour of text on the ground, and so tells whether that is dark. */
void st_chart_draw (const StChart *self, cairo_t *cr, StBox box, StColor ink);
