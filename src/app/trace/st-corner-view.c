#include "st-corner-view-private.h"

#include <math.h>

#define ZOOM_STEP 1.4
#define MAX_ZOOM 16.0

/* In pixels of the widget. */
#define MARGIN 12
#define GRIP 14
#define SLOP 5
#define LONG_STEP 20

/* The share of the view that the corners span once they are all marked. */
#define BOARD_SHARE 0.76

G_DEFINE_FINAL_TYPE (StCornerView, st_corner_view, GTK_TYPE_WIDGET)

static guint changed_signal;

static StPoint
get_room (StCornerView *self)
{
  return (StPoint){ MAX (gtk_widget_get_width (GTK_WIDGET (self)), 3 * MARGIN),
                    MAX (gtk_widget_get_height (GTK_WIDGET (self)), 3 * MARGIN) };
}

static double
get_scale (StCornerView *self)
{
  StPoint room = get_room (self);

  return self->zoom * fmin ((room.x - 2 * MARGIN) / self->size.x, (room.y - 2 * MARGIN) / self->size.y);
}

StPlacement
st_corner_view_get_placement (StCornerView *self)
{
  StPoint room = get_room (self);
  double scale = get_scale (self);

  return (StPlacement){ { room.x / 2 - self->focus.x * scale, room.y / 2 - self->focus.y * scale }, scale };
}

StPoint
st_corner_view_to_widget (StCornerView *self, StPoint point)
{
  StPlacement placement = st_corner_view_get_placement (self);

  return (StPoint){ placement.corner.x + point.x * placement.scale,
                    placement.corner.y + point.y * placement.scale };
}

static StPoint
to_picture (StCornerView *self, StPoint point)
{
  StPlacement placement = st_corner_view_get_placement (self);

  return (StPoint){ (point.x - placement.corner.x) / placement.scale,
                    (point.y - placement.corner.y) / placement.scale };
}

static void
look_at (StCornerView *self, StPoint focus)
{
  self->focus = (StPoint){ CLAMP (focus.x, 0, self->size.x), CLAMP (focus.y, 0, self->size.y) };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Keeps @fixed, a point of the picture, where it is. */
static void
zoom_about (StCornerView *self, double zoom, StPoint fixed)
{
  double shrink = self->zoom / CLAMP (zoom, 1, MAX_ZOOM);

  self->zoom /= shrink;
  if (zoom <= 1)
    look_at (self, (StPoint){ self->size.x / 2, self->size.y / 2 });
  else
    look_at (self, (StPoint){ fixed.x + (self->focus.x - fixed.x) * shrink,
                              fixed.y + (self->focus.y - fixed.y) * shrink });
}

/* A map that is a small part of its page is brought close enough to check the grid. */
static void
show_board (StCornerView *self)
{
  StPoint low = self->corners[0], high = low, room = get_room (self);
  double scale;

  for (guint i = 1; i < ST_N_PINS; i++)
    {
      low = (StPoint){ fmin (low.x, self->corners[i].x), fmin (low.y, self->corners[i].y) };
      high = (StPoint){ fmax (high.x, self->corners[i].x), fmax (high.y, self->corners[i].y) };
    }
  scale = BOARD_SHARE * fmin (room.x / (high.x - low.x + 1), room.y / (high.y - low.y + 1));
  self->zoom = CLAMP (self->zoom * scale / get_scale (self), 1, MAX_ZOOM);
  look_at (self, (StPoint){ (low.x + high.x) / 2, (low.y + high.y) / 2 });
}

static void
changed (StCornerView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

/* A corner that the photograph cuts off may be put beside it. */
static void
move_current (StCornerView *self, StPoint to)
{
  self->corners[self->current] = (StPoint){ round (CLAMP (to.x, -self->size.x, 2 * self->size.x)),
                                            round (CLAMP (to.y, -self->size.y, 2 * self->size.y)) };
  changed (self);
}

/* The keys start from where the corners so far suggest that the next one is. */
static void
aim_at_next (StCornerView *self)
{
  StPoint *c = self->corners;

  self->current = self->n_marked;
  if (self->current == 0)
    c[0] = (StPoint){ round (self->size.x / 8), round (self->size.y / 8) };
  else if (self->current == 1)
    c[1] = (StPoint){ self->size.x - c[0].x, c[0].y };
  else if (self->current == 2)
    c[2] = (StPoint){ c[1].x, round (fmin (c[1].y + fabs (c[1].x - c[0].x) / 2, self->size.y)) };
  else
    c[3] = (StPoint){ c[0].x + c[2].x - c[1].x, c[0].y + c[2].y - c[1].y };
}

static void
mark_current (StCornerView *self)
{
  self->n_marked = MAX (self->n_marked, self->current + 1);
  if (self->n_marked < ST_N_PINS)
    aim_at_next (self);
  else
    {
      st_points_sort_clockwise (self->corners);
      show_board (self);
    }
  changed (self);
}

/* The pointer */

/* Returns the distance, in the widget, to the nearest marked corner. */
static double
find_nearest (StCornerView *self, StPoint point, guint *out_corner)
{
  double nearest = G_MAXDOUBLE;

  for (guint i = 0; i < self->n_marked; i++)
    {
      StPoint at = st_corner_view_to_widget (self, self->corners[i]);

      if (hypot (at.x - point.x, at.y - point.y) < nearest)
        {
          nearest = hypot (at.x - point.x, at.y - point.y);
          *out_corner = i;
        }
    }
  return nearest;
}

static void
drag_begin_cb (StCornerView *self, double x, double y)
{
  guint corner = 0;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = (StPoint){ x, y };
  self->aiming = self->panning = FALSE;
  self->dragging_corner = find_nearest (self, self->pointer, &corner) <= GRIP;
  self->drag_origin = self->dragging_corner ? self->corners[corner] : self->focus;
  if (self->dragging_corner)
    self->current = corner;
  changed (self);
}

static void
drag_update_cb (StCornerView *self, double dx, double dy)
{
  StPoint from = self->drag_origin, by = { dx / get_scale (self), dy / get_scale (self) };

  self->panning |= !self->dragging_corner && hypot (dx, dy) > SLOP;
  if (self->dragging_corner)
    move_current (self, (StPoint){ from.x + by.x, from.y + by.y });
  else if (self->panning)
    look_at (self, (StPoint){ from.x - by.x, from.y - by.y });
}

/* A click marks the next corner, or brings the nearest. */
static void
drag_end_cb (StCornerView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  gboolean marking = self->n_marked < ST_N_PINS;
  StPoint at;

  if (self->panning || (self->dragging_corner && (marking || dx != 0 || dy != 0)))
    return;
  gtk_gesture_drag_get_start_point (gesture, &at.x, &at.y);
  if (marking)
    self->current = self->n_marked;
  else
    find_nearest (self, at, &self->current);
  move_current (self, to_picture (self, at));
  if (marking)
    mark_current (self);
}

static void
motion_cb (StCornerView *self, double x, double y)
{
  guint corner;

  self->pointer = (StPoint){ x, y };
  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), find_nearest (self, self->pointer, &corner) <= GRIP ? "move" : "crosshair");
}

static gboolean
scroll_cb (StCornerView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  double steps = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? dy : dy / 40;

  zoom_about (self, self->zoom * pow (ZOOM_STEP, -steps), to_picture (self, self->pointer));
  return GDK_EVENT_STOP;
}

/* The keys */

static void
follow_current (StCornerView *self)
{
  StPoint at = st_corner_view_to_widget (self, self->corners[self->current]), room = get_room (self);

  self->aiming = TRUE;
  if (at.x < GRIP || at.y < GRIP || at.x > room.x - GRIP || at.y > room.y - GRIP)
    look_at (self, self->corners[self->current]);
  changed (self);
}

static void
nudge (StCornerView *self, int dx, int dy, GdkModifierType modifiers)
{
  double step = fmax (round (((modifiers & GDK_SHIFT_MASK) != 0 ? LONG_STEP : 1) / get_scale (self)), 1);
  StPoint at = self->corners[self->current];

  move_current (self, (StPoint){ at.x + dx * step, at.y + dy * step });
  follow_current (self);
}

static gboolean
key_pressed_cb (StCornerView *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (dx != 0 || dy != 0)
    nudge (self, dx, dy, modifiers);
  else if ((enter || key == GDK_KEY_space) && self->n_marked < ST_N_PINS)
    {
      if (self->aiming)
        mark_current (self);
      follow_current (self);
    }
  else if (key == GDK_KEY_space)
    {
      self->current = (self->current + 1) % ST_N_PINS;
      follow_current (self);
    }
  else if (key == GDK_KEY_BackSpace && self->n_marked > 0)
    {
      self->current = --self->n_marked;
      changed (self);
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The widget */

static void
st_corner_view_dispose (GObject *object)
{
  g_clear_pointer (&ST_CORNER_VIEW (object)->backdrop, st_backdrop_free);

  G_OBJECT_CLASS (st_corner_view_parent_class)->dispose (object);
}

static void
st_corner_view_class_init (StCornerViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = st_corner_view_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = st_corner_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);

  changed_signal =
      g_signal_new ("changed", ST_TYPE_CORNER_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static gpointer
follow (StCornerView *self, gpointer controller, const char *signal, GCallback callback)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  g_signal_connect_swapped (controller, signal, callback, self);
  return controller;
}

static void
st_corner_view_init (StCornerView *self)
{
  GtkGesture *drag = follow (self, gtk_gesture_drag_new (), "drag-begin", G_CALLBACK (drag_begin_cb));

  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  follow (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (motion_cb));
  follow (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
          G_CALLBACK (scroll_cb));
  follow (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (key_pressed_cb));

  self->size = (StPoint){ 1, 1 };
  self->zoom = 1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
st_corner_view_set_picture (StCornerView *self, cairo_surface_t *picture)
{
  g_clear_pointer (&self->backdrop, st_backdrop_free);
  self->backdrop = st_backdrop_new (GTK_WIDGET (self), picture);
  self->size = (StPoint){ cairo_image_surface_get_width (picture), cairo_image_surface_get_height (picture) };
  st_corner_view_clear (self);
}

void
st_corner_view_set_board (StCornerView *self, const StBoard *board)
{
  self->board = *board;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
st_corner_view_set_pins (StCornerView *self, const StPin pins[ST_N_PINS])
{
  StLayout layout = { .hex_width = 1 };
  StProjection projection;

  if (!st_projection_fit_pins (pins, &layout, &projection))
    return;
  for (self->current = 0; self->current < ST_N_PINS; self->current++)
    move_current (
        self, st_projection_apply (
                  &projection, st_layout_center (&layout, st_board_corner (&self->board, self->current))));
  self->n_marked = ST_N_PINS;
  self->current = 0;
  show_board (self);
  changed (self);
}

guint
st_corner_view_get_pins (StCornerView *self, StPin out_pins[ST_N_PINS])
{
  for (guint i = 0; i < ST_N_PINS; i++)
    out_pins[i] =
        (StPin){ st_board_corner (&self->board, i), (int) self->corners[i].x, (int) self->corners[i].y };
  return self->n_marked;
}

gboolean
st_corner_view_fit (StCornerView *self, StLayout *out_layout, StProjection *out_projection)
{
  StPin pins[ST_N_PINS];

  *out_layout = (StLayout){ .hex_width = 1 };
  return st_corner_view_get_pins (self, pins) == ST_N_PINS
         && st_projection_fit_pins (pins, out_layout, out_projection);
}

gboolean
st_corner_view_is_aligned (StCornerView *self)
{
  return st_corner_view_fit (self, &(StLayout){ 0 }, &(StProjection){ 0 });
}

void
st_corner_view_zoom (StCornerView *self, int direction)
{
  zoom_about (self, direction != 0 ? self->zoom * pow (ZOOM_STEP, direction) : 1,
              self->aiming ? self->corners[self->current] : self->focus);
}

void
st_corner_view_turn (StCornerView *self)
{
  StPoint first = self->corners[0];

  for (guint i = 0; i < ST_N_PINS; i++)
    self->corners[i] = i + 1 < ST_N_PINS ? self->corners[i + 1] : first;
  changed (self);
}

void
st_corner_view_clear (StCornerView *self)
{
  self->n_marked = 0;
  aim_at_next (self);
  st_corner_view_zoom (self, 0);
  changed (self);
}
