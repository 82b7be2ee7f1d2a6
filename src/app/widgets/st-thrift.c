#include "st-thrift.h"

#define TOOLTIP_KEY "st-coming-tooltip"
#define NARROWEST_LABEL 100

struct _StFollowUp
{
  GtkWidget *widget;
  StFollowUpFunc func;
  guint tick_id;
  guint idle_id;
};

typedef struct
{
  GtkWidget *widget;
  char *text;
  guint idle_id;
} ComingTooltip;

static void
coming_tooltip_free (gpointer data)
{
  ComingTooltip *coming = data;

  g_source_remove (coming->idle_id);
  g_free (coming->text);
  g_free (coming);
}

static gboolean
set_tooltip_cb (gpointer data)
{
  ComingTooltip *coming = data;

  gtk_widget_set_tooltip_text (coming->widget, coming->text);
  g_object_set_data (G_OBJECT (coming->widget), TOOLTIP_KEY, NULL);
  return G_SOURCE_REMOVE;
}

void
st_set_tooltip_soon (gpointer widget, const char *text)
{
  ComingTooltip *coming = NULL;

  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    {
      coming = g_new0 (ComingTooltip, 1);
      *coming = (ComingTooltip){ widget, g_strdup (text), g_idle_add (set_tooltip_cb, coming) };
    }
  g_object_set_data_full (widget, TOOLTIP_KEY, coming, coming != NULL ? coming_tooltip_free : NULL);
}

static GtkSizeRequestMode
get_label_request_mode_cb (GtkWidget *label)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_label_cb (GtkWidget *label, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                  int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    GTK_WIDGET_GET_CLASS (label)->measure (label, orientation, for_size, minimum, natural, minimum_baseline,
                                           natural_baseline);
  else
    *minimum = *natural = NARROWEST_LABEL;
}

static void
allocate_label_cb (GtkWidget *label, int width, int height, int baseline)
{
  GTK_WIDGET_GET_CLASS (label)->size_allocate (label, width, height, baseline);
}

void
st_label_take_any_width (GtkLabel *label)
{
  gtk_widget_set_layout_manager (
      GTK_WIDGET (label),
      gtk_custom_layout_new (get_label_request_mode_cb, measure_label_cb, allocate_label_cb));
}

static void
follow_up_now (StFollowUp *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (self->widget, self->tick_id);
  self->tick_id = 0;
  g_clear_handle_id (&self->idle_id, g_source_remove);
  self->func (self->widget);
}

static gboolean
frame_drawn_cb (gpointer data)
{
  follow_up_now (data);
  return G_SOURCE_REMOVE;
}

/* An idle that is added during a frame runs after that frame is drawn. */
static gboolean
frame_begun_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  StFollowUp *self = data;

  self->tick_id = 0;
  self->idle_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, frame_drawn_cb, self, NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
is_asked (const StFollowUp *self)
{
  return self->tick_id != 0 || self->idle_id != 0;
}

static gboolean
event_cb (StFollowUp *self)
{
  if (is_asked (self))
    follow_up_now (self);
  return GDK_EVENT_PROPAGATE;
}

static void
follow_up_free (gpointer data)
{
  StFollowUp *self = data;

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_free (self);
}

StFollowUp *
st_follow_up_new (gpointer widget, StFollowUpFunc func)
{
  StFollowUp *self = g_new0 (StFollowUp, 1);
  GtkEventController *input = gtk_event_controller_legacy_new ();

  *self = (StFollowUp){ .widget = widget, .func = func };
  g_object_set_data_full (G_OBJECT (input), "follow-up", self, follow_up_free);
  g_signal_connect_swapped (input, "event", G_CALLBACK (event_cb), self);
  gtk_event_controller_set_propagation_phase (input, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, input);
  return self;
}

void
st_follow_up_ask (StFollowUp *self)
{
  if (gtk_widget_get_focus_child (self->widget) != NULL || !gtk_widget_get_mapped (self->widget))
    follow_up_now (self);
  else if (!is_asked (self))
    self->tick_id = gtk_widget_add_tick_callback (self->widget, frame_begun_cb, self, NULL);
}
