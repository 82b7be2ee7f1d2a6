#include "st-prompt-line.h"

#include "st-play-widgets.h"

#define MIN_WIDTH 200

struct _StPromptLine
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (StPromptLine, st_prompt_line, GTK_TYPE_WIDGET)

static void
st_prompt_line_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  g_autoptr (PangoLayout) two_lines = gtk_widget_create_pango_layout (widget, "\n");

  *minimum = MIN_WIDTH;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    pango_layout_get_pixel_size (two_lines, NULL, minimum);
  *natural = *minimum;
}

static int
natural_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int natural = 0;

  gtk_widget_measure (widget, orientation, for_size, NULL, &natural, NULL, NULL);
  return natural;
}

static void
place (GtkWidget *line, GtkWidget *child, int x, int width)
{
  int height = natural_size (child, GTK_ORIENTATION_VERTICAL, width);

  if (gtk_widget_get_direction (line) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (line) - x - width;
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ x, (gtk_widget_get_height (line) - height) / 2, width, height }, -1);
}

static void
st_prompt_line_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (widget);
  GtkWidget *aside = gtk_widget_get_last_child (widget);
  int aside_width = natural_size (aside, GTK_ORIENTATION_HORIZONTAL, -1);
  gboolean fits = gtk_widget_get_visible (aside)
                  && natural_size (label, GTK_ORIENTATION_HORIZONTAL, -1) + aside_width <= width;

  gtk_widget_set_child_visible (aside, fits);
  place (widget, label, 0, fits ? width - aside_width : width);
  if (fits)
    place (widget, aside, width - aside_width, aside_width);
}

static void
st_prompt_line_dispose (GObject *object)
{
  st_remove_children (object);

  G_OBJECT_CLASS (st_prompt_line_parent_class)->dispose (object);
}

static void
st_prompt_line_class_init (StPromptLineClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = st_prompt_line_dispose;
  GTK_WIDGET_CLASS (klass)->measure = st_prompt_line_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = st_prompt_line_size_allocate;
}

static void
st_prompt_line_init (StPromptLine *self)
{
}
