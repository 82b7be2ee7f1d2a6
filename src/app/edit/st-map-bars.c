#include "st-map-bars.h"

/* Around and between the bars, where there is room. */
#define GAP 10

/* The top row has this many. */
#define N_GAPS 4

typedef struct
{
  int least;
  int natural;
} Widths;

static Widths
measure_widths (GtkWidget *widget)
{
  Widths widths;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &widths.least, &widths.natural, NULL, NULL);
  return widths;
}

static GdkRectangle
place_at (GtkWidget *widget, int x, int y, int width)
{
  GdkRectangle place = { x, y, width, 0 };

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &place.height, NULL, NULL);
  return place;
}

GdkRectangle
st_map_bars_place (const StMapBars *bars, GtkWidget *child)
{
  GtkWidget *map = gtk_widget_get_parent (child);
  int room = gtk_widget_get_width (map);
  int tools = measure_widths (bars->tools).natural;
  int zoom = measure_widths (bars->zoom).natural;
  int gap = CLAMP ((room - tools - zoom - measure_widths (bars->overlays).least) / N_GAPS, 0, GAP);
  Widths own = measure_widths (child);
  GdkRectangle place;
  int width;

  if (child == bars->tools)
    return place_at (child, gap, GAP, tools);
  if (child == bars->zoom)
    return place_at (child, room - gap - zoom, GAP, zoom);
  if (child == bars->overlays)
    {
      int left = gap + tools + gap;
      int right = room - gap - zoom - gap;

      /* It has words or icons, and nothing in between. */
      width = own.natural <= right - left ? own.natural : own.least;
      return place_at (child, MAX (left, MIN ((room - width) / 2, right - width)), GAP, width);
    }

  width = MAX (own.least, MIN (own.natural, room - 2 * gap));
  place = place_at (child, (room - width) / 2, 0, width);
  if (child == bars->mode)
    place.y = GAP + place_at (bars->tools, 0, 0, tools).height + GAP / 2;
  else
    place.y = gtk_widget_get_height (map) - gap - place.height;
  return place;
}
