#include "st-word-wrap.h"

#define SPACE 5
#define LEADING 6

/* It ends before @next, which is NULL after the last line. */
typedef struct
{
  GtkWidget *next;
  int height;
} Line;

static int
get_width (GtkWidget *child, int room)
{
  int minimum;
  int natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, room));
}

static Line
break_line (GtkWidget *first, int room)
{
  Line line = { first, 0 };

  for (int x = 0; line.next != NULL; line.next = gtk_widget_get_next_sibling (line.next))
    {
      int width = get_width (line.next, room);
      int height;

      if (x > 0 && x + width > room)
        break;
      gtk_widget_measure (line.next, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
      line.height = MAX (line.height, height);
      x += width + SPACE;
    }
  return line;
}

static GtkSizeRequestMode
get_request_mode_cb (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_cb (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
            int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int size = 0;

  for (; orientation == GTK_ORIENTATION_HORIZONTAL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    size = MAX (size, get_width (child, 0));
  while (child != NULL)
    {
      Line line = break_line (child, for_size >= 0 ? for_size : G_MAXINT16);

      size += line.height + (line.next != NULL ? LEADING : 0);
      child = line.next;
    }
  *minimum = *natural = size;
}

/* All on a line get its whole height, since the Tab key goes by their middles. */
static void
allocate_cb (GtkWidget *widget, int room, int height, int baseline)
{
  gboolean leftward = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *child = gtk_widget_get_first_child (widget);

  for (int y = 0; child != NULL;)
    {
      Line line = break_line (child, room);

      for (int x = 0; child != line.next; child = gtk_widget_get_next_sibling (child))
        {
          int width = get_width (child, room);

          gtk_widget_size_allocate (
              child, &(GtkAllocation){ leftward ? room - x - width : x, y, width, line.height }, -1);
          x += width + SPACE;
        }
      y += line.height + LEADING;
    }
}

GtkLayoutManager *
st_word_wrap_new (void)
{
  return gtk_custom_layout_new (get_request_mode_cb, measure_cb, allocate_cb);
}
