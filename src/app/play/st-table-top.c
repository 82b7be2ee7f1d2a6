#include "st-table-top.h"

#include "st-play-widgets.h"

#define FOOT_SHARE 0.235
#define MAX_FOOT_HEIGHT 230
#define MAX_FOOT_WIDTH 1500

struct _StTableTop
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (StTableTop, st_table_top, GTK_TYPE_WIDGET)

static int
least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum = 0;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
st_table_top_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                      int *minimum_baseline, int *natural_baseline)
{
  int map = least (gtk_widget_get_first_child (widget), orientation, -1);
  int foot = least (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? map + foot : MAX (map, foot);
}

static void
st_table_top_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *foot = gtk_widget_get_last_child (widget);
  int foot_width = MIN (width, MAX (MAX_FOOT_WIDTH, least (foot, GTK_ORIENTATION_HORIZONTAL, -1)));
  int foot_height =
      MAX (MIN ((int) (height * FOOT_SHARE), MAX_FOOT_HEIGHT), least (foot, GTK_ORIENTATION_VERTICAL, -1));
  int map_height = height - foot_height;

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &(GtkAllocation){ 0, 0, width, map_height },
                            -1);
  gtk_widget_size_allocate (
      foot, &(GtkAllocation){ (width - foot_width) / 2, map_height, foot_width, foot_height }, -1);
}

static void
st_table_top_dispose (GObject *object)
{
  st_remove_children (object);

  G_OBJECT_CLASS (st_table_top_parent_class)->dispose (object);
}

static void
st_table_top_class_init (StTableTopClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = st_table_top_dispose;
  GTK_WIDGET_CLASS (klass)->measure = st_table_top_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = st_table_top_size_allocate;
}

static void
st_table_top_init (StTableTop *self)
{
}
