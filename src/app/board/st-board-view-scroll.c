/* How a board view zooms and scrolls. */

#include "st-board-view-private.h"

#include <math.h>

#define ZOOM_STEP 1.25

/* A touchpad scrolls by pixels; this many zoom as much as one click of a wheel. */
#define PIXELS_A_CLICK 30.0

static void
configure_adjustments (StBoardView *self)
{
  const StViewport *viewport = &self->viewport;

  self->configuring = TRUE;
  for (int axis = 0; axis < ST_N_AXES; axis++)
    {
      double page = viewport->view_size[axis];

      if (self->adjustments[axis] != NULL)
        gtk_adjustment_configure (self->adjustments[axis], viewport->scroll[axis], 0,
                                  page + viewport->max_scroll[axis], page * 0.1, page * 0.9, page);
    }
  self->configuring = FALSE;
}

static void
notify_zoom (StBoardView *self)
{
  double before = self->notified_zoom;
  double zoom = self->viewport.zoom;
  gboolean could_zoom_in = self->can_zoom_in;

  self->notified_zoom = zoom;
  self->can_zoom_in = zoom < self->viewport.max_zoom;
  if (zoom != before)
    g_object_notify (G_OBJECT (self), "zoom");
  if (self->can_zoom_in != could_zoom_in)
    g_object_notify (G_OBJECT (self), "can-zoom-in");
  if ((zoom > 1) != (before > 1))
    g_object_notify (G_OBJECT (self), "can-zoom-out");
}

static void
show_viewport (StBoardView *self)
{
  st_viewport_update (&self->viewport);
  st_board_view_update_hovered (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
st_board_view_update_viewport (StBoardView *self)
{
  show_viewport (self);
  configure_adjustments (self);
  notify_zoom (self);

  /* Painting can start while the rest of the window is still being laid out and drawn. */
  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    st_board_view_aim_caches (self);
}

static void
adjustment_value_changed_cb (StBoardView *self, GtkAdjustment *adjustment)
{
  int axis = adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL] ? GTK_ORIENTATION_HORIZONTAL
                                                                         : GTK_ORIENTATION_VERTICAL;

  if (self->configuring)
    return;

  self->viewport.scroll[axis] = gtk_adjustment_get_value (adjustment);
  show_viewport (self);
}

void
st_board_view_drop_adjustment (StBoardView *self, GtkOrientation axis)
{
  if (self->adjustments[axis] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[axis], self);
  g_clear_object (&self->adjustments[axis]);
}

void
st_board_view_set_adjustment (StBoardView *self, GtkOrientation axis, GtkAdjustment *adjustment)
{
  GtkAdjustment *next =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));

  st_board_view_drop_adjustment (self, axis);
  self->adjustments[axis] = next;
  g_signal_connect_swapped (next, "value-changed", G_CALLBACK (adjustment_value_changed_cb), self);
  configure_adjustments (self);
}

double
st_board_view_get_zoom (StBoardView *self)
{
  g_return_val_if_fail (ST_IS_BOARD_VIEW (self), 1);

  return self->viewport.zoom;
}

void
st_board_view_set_zoom (StBoardView *self, double zoom, const graphene_point_t *anchor)
{
  StPoint middle;

  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  middle = st_point (self->viewport.view_size[GTK_ORIENTATION_HORIZONTAL] / 2.0,
                     self->viewport.view_size[GTK_ORIENTATION_VERTICAL] / 2.0);

  /* Steps out and in again must come back to a fit, whatever their rounding. */
  st_viewport_zoom (&self->viewport, zoom < 1.001 ? 1 : zoom,
                    anchor != NULL ? st_point (anchor->x, anchor->y) : middle);
  st_board_view_update_viewport (self);
}

/* Someone who is working with the hex cursor must not lose sight of it. */
static void
zoom_by (StBoardView *self, double factor)
{
  graphene_point_t cursor = st_board_view_get_hex_center (self, self->cursor);

  st_board_view_set_zoom (self, self->viewport.zoom * factor,
                          st_board_view_get_cursor_visible (self) ? &cursor : NULL);
  if (st_board_view_get_cursor_visible (self))
    st_board_view_scroll_to (self, self->cursor);
}

void
st_board_view_zoom_in (StBoardView *self)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  zoom_by (self, ZOOM_STEP);
}

void
st_board_view_zoom_out (StBoardView *self)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  zoom_by (self, 1 / ZOOM_STEP);
}

void
st_board_view_zoom_fit (StBoardView *self)
{
  st_board_view_set_zoom (self, 1, NULL);
}

void
st_board_view_scroll_to (StBoardView *self, StHex hex)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  st_viewport_reveal (&self->viewport, hex);
  st_board_view_update_viewport (self);
}

static gboolean
scroll_cb (StBoardView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  graphene_point_t pointer = GRAPHENE_POINT_INIT (self->pointer.x, self->pointer.y);
  double clicks =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? dy : dy / PIXELS_A_CLICK;

  if (!(state & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  st_board_view_set_zoom (self, self->viewport.zoom * pow (ZOOM_STEP, -clicks),
                          self->has_pointer ? &pointer : NULL);
  return GDK_EVENT_STOP;
}

static void
pinch_begin_cb (StBoardView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->gesture_zoom = self->viewport.zoom;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
pinch_scale_changed_cb (StBoardView *self, double scale, GtkGesture *gesture)
{
  StPoint center;

  if (gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y))
    st_board_view_set_zoom (self, self->gesture_zoom * scale, &GRAPHENE_POINT_INIT (center.x, center.y));
}

static void
pan_begin_cb (StBoardView *self, double x, double y, GtkGesture *gesture)
{
  self->panned = st_point (0, 0);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  g_set_object (&self->cursor_before_pan, gtk_widget_get_cursor (GTK_WIDGET (self)));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
}

/* Each move counts from the last, since the wheel or a key may have moved the map in between. */
static void
pan_update_cb (StBoardView *self, double dx, double dy)
{
  self->viewport.scroll[GTK_ORIENTATION_HORIZONTAL] -= dx - self->panned.x;
  self->viewport.scroll[GTK_ORIENTATION_VERTICAL] -= dy - self->panned.y;
  self->panned = st_point (dx, dy);
  st_board_view_update_viewport (self);
}

static void
pan_end_cb (StBoardView *self)
{
  gtk_widget_set_cursor (GTK_WIDGET (self), self->cursor_before_pan);
  g_clear_object (&self->cursor_before_pan);
}

static void
zoom_in_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  st_board_view_zoom_in (ST_BOARD_VIEW (widget));
}

static void
zoom_out_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  st_board_view_zoom_out (ST_BOARD_VIEW (widget));
}

static void
zoom_fit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  st_board_view_zoom_fit (ST_BOARD_VIEW (widget));
}

void
st_board_view_class_init_scrolling (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "board.zoom-in", NULL, zoom_in_action);
  gtk_widget_class_install_action (widget_class, "board.zoom-out", NULL, zoom_out_action);
  gtk_widget_class_install_action (widget_class, "board.zoom-fit", NULL, zoom_fit_action);
}

/* The keys serve the whole window while the map is shown, wherever the focus is. */
static GtkEventController *
create_zoom_keys (void)
{
  static const struct
  {
    const char *keys;
    const char *action;
  } shortcuts[] = {
    { "<Control>plus|<Control>equal|<Control>KP_Add", "board.zoom-in" },
    { "<Control>minus|<Control>KP_Subtract", "board.zoom-out" },
    { "<Control>0|<Control>KP_0", "board.zoom-fit" },
  };
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        controller, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                                      gtk_named_action_new (shortcuts[i].action)));
  return GTK_EVENT_CONTROLLER (controller);
}

void
st_board_view_init_scrolling (StBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkGesture *pan = gtk_gesture_drag_new ();

  self->notified_zoom = 1;
  self->can_zoom_in = TRUE;
  st_viewport_update (&self->viewport);

  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scroll_cb), self);
  gtk_widget_add_controller (widget, wheel);

  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_scale_changed_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (pan), GDK_BUTTON_MIDDLE);
  g_signal_connect_swapped (pan, "drag-begin", G_CALLBACK (pan_begin_cb), self);
  g_signal_connect_swapped (pan, "drag-update", G_CALLBACK (pan_update_cb), self);
  g_signal_connect_swapped (pan, "drag-end", G_CALLBACK (pan_end_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pan));

  gtk_widget_add_controller (widget, create_zoom_keys ());
}
