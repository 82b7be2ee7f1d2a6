#include "st-map-input.h"

#include "st-bench.h"

#define DRAG_KEYS (GDK_SHIFT_MASK | GDK_CONTROL_MASK)

struct _StMapInput
{
  GObject parent_instance;

  StToolDriver *driver;
  StBench *bench;
  GtkEventController *motion;

  graphene_point_t pointer;
  gboolean button_down;
  StHex cursor;             /* where the hex cursor was before the latest key */
  GdkModifierType drag_key; /* held for the latest drag, if the arrow keys made it */
};

G_DEFINE_FINAL_TYPE (StMapInput, st_map_input, G_TYPE_OBJECT)

static guint menu_wanted_signal;

static StAim
aim_at (StMapInput *self, double x, double y, gpointer controller)
{
  StBoardView *view = self->bench->view;
  double width = st_board_view_get_hex_width (view);
  StAim aim = { .modifiers = gtk_event_controller_get_current_event_state (controller) };
  graphene_point_t center;

  aim.on_board = st_board_view_hex_at (view, x, y, &aim.hex);
  center = st_board_view_get_hex_center (view, aim.hex);
  aim.offset = (StPoint){ (x - center.x) / width, (y - center.y) / width };
  return aim;
}

static gboolean
is_selecting (StMapInput *self)
{
  StEditor *editor = self->bench->editor;

  return st_editor_get_tool (editor) == ST_TOOL_SELECT && !st_editor_is_picking (editor)
         && self->bench->floating == NULL;
}

static void
end_key_drag (StMapInput *self)
{
  if (self->drag_key != 0)
    st_tool_driver_release (self->driver);
  self->drag_key = 0;
}

/* The pointer */

static void
press_secondary (StMapInput *self, const StAim *aim)
{
  StEditor *editor = self->bench->editor;

  if (st_editor_is_picking (editor))
    st_editor_end_picking (editor);
  else if (self->bench->floating != NULL)
    st_tool_driver_set_floating (self->driver, NULL);
  else if (is_selecting (self))
    g_signal_emit (self, menu_wanted_signal, 0, aim);
  else
    st_tool_driver_press (self->driver, aim, &st_quick_eraser_tool);
}

static void
drag_begin_cb (StMapInput *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  StAim aim = aim_at (self, x, y, gesture);

  end_key_drag (self);
  if (button == GDK_BUTTON_PRIMARY)
    st_tool_driver_press (self->driver, &aim, NULL);
  else if (button == GDK_BUTTON_SECONDARY)
    press_secondary (self, &aim);
  self->button_down = st_tool_driver_is_dragging (self->driver);
}

static void
drag_update_cb (StMapInput *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  double y;
  StAim aim;

  if (!self->button_down)
    return;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  aim = aim_at (self, x + dx, y + dy, gesture);
  st_tool_driver_aim (self->driver, &aim);
  if (aim.on_board && !gtk_widget_contains (GTK_WIDGET (self->bench->view), x + dx, y + dy))
    st_board_view_scroll_to (self->bench->view, aim.hex);
}

static void
drag_end_cb (StMapInput *self, double dx, double dy, GtkGestureDrag *gesture)
{
  if (!self->button_down)
    return;

  drag_update_cb (self, dx, dy, gesture);
  self->button_down = FALSE;
  st_tool_driver_release (self->driver);
}

static void
click_released_cb (StMapInput *self, int n_presses, double x, double y, GtkGestureClick *gesture)
{
  StAim aim = aim_at (self, x, y, gesture);

  if (n_presses == 2 && (aim.modifiers & (DRAG_KEYS | GDK_ALT_MASK)) == 0)
    st_tool_driver_double_click (self->driver, &aim);
}

static void
long_pressed_cb (StMapInput *self, double x, double y, GtkGestureLongPress *gesture)
{
  StAim aim = aim_at (self, x, y, gesture);

  st_tool_driver_cancel (self->driver);
  g_signal_emit (self, menu_wanted_signal, 0, &aim);
}

static void
aim_pointer (StMapInput *self)
{
  StAim aim = aim_at (self, self->pointer.x, self->pointer.y, self->motion);

  if (!self->button_down && self->drag_key == 0)
    st_tool_driver_aim (self->driver, &aim);
}

/* GTK repeats the last motion after a layout, which must not take the aim from the hex cursor. */
static void
motion_cb (StMapInput *self, double x, double y)
{
  graphene_point_t pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);

  if (graphene_point_equal (&pointer, &self->pointer) && st_board_view_get_cursor_visible (self->bench->view))
    return;
  self->pointer = pointer;
  aim_pointer (self);
}

static void
leave_cb (StMapInput *self)
{
  st_tool_driver_aim (self->driver, NULL);
}

/* Zooming and panning bring another hex under a pointer that stands still. */
static void
hovered_changed_cb (StMapInput *self)
{
  StHex hex;

  if (st_tool_driver_is_dragging (self->driver) || st_board_view_get_cursor_visible (self->bench->view))
    return;
  if (st_board_view_get_hovered (self->bench->view, &hex))
    aim_pointer (self);
}

/* The hex cursor: with Shift the arrow keys drag the tool in hand, and with Ctrl they carry. */

static gboolean
key_pressed_cb (StMapInput *self)
{
  self->cursor = st_board_view_get_cursor (self->bench->view);
  return GDK_EVENT_PROPAGATE;
}

static void
key_released_cb (StMapInput *self, guint keyval)
{
  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R || keyval == GDK_KEY_Control_L
      || keyval == GDK_KEY_Control_R)
    end_key_drag (self);
}

static void
cursor_moved_cb (StMapInput *self, GdkModifierType modifiers)
{
  StAim from = st_aim_by_key (self->cursor, modifiers);
  StAim to = st_aim_by_key (st_board_view_get_cursor (self->bench->view), modifiers);
  GdkModifierType drag_key = modifiers & DRAG_KEYS;

  if (self->button_down)
    return;

  if (drag_key != self->drag_key)
    end_key_drag (self);
  if (drag_key != 0 && !st_tool_driver_is_dragging (self->driver))
    {
      gboolean carries = drag_key == GDK_CONTROL_MASK && !st_editor_is_picking (self->bench->editor);

      st_tool_driver_press (self->driver, &from, carries ? &st_carry_tool : NULL);
      self->drag_key = drag_key;
    }
  st_tool_driver_aim (self->driver, &to);
}

static void
cursor_activated_cb (StMapInput *self, GdkModifierType modifiers)
{
  StAim aim = st_aim_by_key (st_board_view_get_cursor (self->bench->view), modifiers);

  if (!st_tool_driver_is_dragging (self->driver))
    st_tool_driver_press (self->driver, &aim, NULL);
  st_tool_driver_release (self->driver);
}

/* Pieces from the palette */

static GdkDragAction
drop_motion_cb (StMapInput *self, double x, double y, GtkDropTarget *target)
{
  const GValue *value = gtk_drop_target_get_value (target);
  StAim aim = aim_at (self, x, y, target);

  st_bench_clear_preview (self->bench);
  st_editor_set_hover (self->bench->editor, aim.on_board ? &aim.hex : NULL);
  if (value != NULL && aim.on_board)
    st_brush_tool_preview (self->bench, g_value_get_boxed (value), aim.hex);
  return GDK_ACTION_COPY;
}

static gboolean
drop_cb (StMapInput *self, const GValue *value, double x, double y, GtkDropTarget *target)
{
  StAim aim = aim_at (self, x, y, target);

  st_bench_clear_preview (self->bench);
  if (aim.on_board)
    {
      st_brush_tool_place (self->bench, g_value_get_boxed (value), aim.hex);
      gtk_widget_grab_focus (GTK_WIDGET (self->bench->view));
    }
  return aim.on_board;
}

static void
st_map_input_finalize (GObject *object)
{
  g_object_unref (ST_MAP_INPUT (object)->driver);

  G_OBJECT_CLASS (st_map_input_parent_class)->finalize (object);
}

static void
st_map_input_class_init (StMapInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_map_input_finalize;

  menu_wanted_signal = g_signal_new ("menu-wanted", ST_TYPE_MAP_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
st_map_input_init (StMapInput *self)
{
}

static gpointer
attach (StMapInput *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self->bench->view), controller);
  return controller;
}

static void
follow (StMapInput *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
follow_pointer (StMapInput *self)
{
  GtkGestureSingle *drag = attach (self, gtk_gesture_drag_new ());
  GtkGestureSingle *long_press = attach (self, gtk_gesture_long_press_new ());
  GtkDropTarget *drop = attach (self, gtk_drop_target_new (ST_TYPE_DRAGGED_BRUSH, GDK_ACTION_COPY));

  gtk_gesture_single_set_button (drag, 0);
  follow (self, drag, "drag-begin", G_CALLBACK (drag_begin_cb));
  follow (self, drag, "drag-update", G_CALLBACK (drag_update_cb));
  follow (self, drag, "drag-end", G_CALLBACK (drag_end_cb));
  follow (self, attach (self, gtk_gesture_click_new ()), "released", G_CALLBACK (click_released_cb));

  gtk_gesture_single_set_touch_only (long_press, TRUE);
  follow (self, long_press, "pressed", G_CALLBACK (long_pressed_cb));

  self->motion = attach (self, gtk_event_controller_motion_new ());
  follow (self, self->motion, "enter", G_CALLBACK (motion_cb));
  follow (self, self->motion, "motion", G_CALLBACK (motion_cb));
  follow (self, self->motion, "leave", G_CALLBACK (leave_cb));
  follow (self, self->bench->view, "notify::hovered", G_CALLBACK (hovered_changed_cb));

  gtk_drop_target_set_preload (drop, TRUE);
  follow (self, drop, "motion", G_CALLBACK (drop_motion_cb));
  follow (self, drop, "leave", G_CALLBACK (leave_cb));
  follow (self, drop, "drop", G_CALLBACK (drop_cb));
}

static void
follow_keys (StMapInput *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  follow (self, attach (self, keys), "key-pressed", G_CALLBACK (key_pressed_cb));
  follow (self, keys, "key-released", G_CALLBACK (key_released_cb));
  follow (self, attach (self, gtk_event_controller_focus_new ()), "leave", G_CALLBACK (end_key_drag));
  follow (self, self->bench->view, "cursor-moved", G_CALLBACK (cursor_moved_cb));
  follow (self, self->bench->view, "cursor-activated", G_CALLBACK (cursor_activated_cb));
}

StMapInput *
st_map_input_new (StToolDriver *driver)
{
  StMapInput *self = g_object_new (ST_TYPE_MAP_INPUT, NULL);

  self->driver = g_object_ref (driver);
  self->bench = st_tool_driver_get_bench (driver);
  follow_pointer (self);
  follow_keys (self);
  return self;
}
