/* The hex under the pointer, the hex cursor, and what a screen reader is told of it. */

#include "st-board-view-private.h"

#include <glib/gi18n.h>

#include "st-words.h"

#define CURSOR_MODIFIERS (GDK_SHIFT_MASK | GDK_CONTROL_MASK)

void
st_board_view_update_hovered (StBoardView *self)
{
  StHex hex;
  gboolean over = self->has_pointer && st_board_view_hex_at (self, self->pointer.x, self->pointer.y, &hex);
  StHexId hovered = over ? st_board_hex_id (&self->viewport.board, hex) : ST_NO_HEX;

  if (hovered == self->hovered)
    return;

  self->hovered = hovered;
  g_object_notify (G_OBJECT (self), "hovered");
}

gboolean
st_board_view_get_hovered (StBoardView *self, StHex *out_hex)
{
  g_return_val_if_fail (ST_IS_BOARD_VIEW (self), FALSE);

  if (self->hovered >= st_board_count_hexes (&self->viewport.board))
    return FALSE;

  *out_hex = st_board_hex_at (&self->viewport.board, self->hovered);
  return TRUE;
}

/* Returns the hex of @row that is nearest to @col. */
static StHex
nearest_hex (const StBoard *board, int col, int row)
{
  int on_row = CLAMP (row, 0, board->rows - 1);
  int indent = on_row % 2;
  int on_col = col + (ABS (col) + indent) % 2;

  return st_hex (CLAMP (on_col, indent, st_board_last_col (board) - indent), on_row);
}

/* Screen readers speak a change in the name of what has the focus, so the hex is part of the name. */
static void
tell_screen_reader (StBoardView *self)
{
  g_autofree char *hex = NULL;
  g_autofree char *name = NULL;

  if (self->scenario != NULL)
    hex = st_describe_hex (self->scenario, st_art_get_catalogue (self->art), self->cursor);
  if (g_strcmp0 (hex, self->spoken) == 0)
    return;

  /* Translators: read aloud for the map; %s is a hex and what it holds, as in "G5: woods". */
  name = hex != NULL ? g_strdup_printf (_ ("Map, %s"), hex) : g_strdup (_ ("Map"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&hex);
}

void
st_board_view_update_cursor (StBoardView *self)
{
  StMark ring;

  if (!st_board_contains (&self->viewport.board, self->cursor))
    {
      self->cursor = nearest_hex (&self->viewport.board, self->cursor.col, self->cursor.row);
      self->cursor_col = self->cursor.col;
    }

  ring = st_mark_ring (self->cursor, ST_RING_CURSOR);
  if (st_mark_group_set_marks (self->cursor_group, &ring, st_board_view_get_cursor_visible (self) ? 1 : 0))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  tell_screen_reader (self);
}

StHex
st_board_view_get_cursor (StBoardView *self)
{
  return self->cursor;
}

void
st_board_view_set_cursor (StBoardView *self, StHex hex)
{
  g_return_if_fail (ST_IS_BOARD_VIEW (self));

  if (st_hex_equal (hex, self->cursor))
    return;

  self->cursor = hex;
  self->cursor_col = hex.col;
  st_board_view_update_cursor (self);
}

gboolean
st_board_view_get_cursor_visible (StBoardView *self)
{
  g_return_val_if_fail (ST_IS_BOARD_VIEW (self), FALSE);

  return self->cursor_shown && gtk_widget_is_focus (GTK_WIDGET (self));
}

void
st_board_view_show_cursor (StBoardView *self)
{
  self->cursor_shown = TRUE;
  st_board_view_update_cursor (self);
  st_board_view_scroll_to (self, self->cursor);
}

/* Up and down zigzag about one column. Returns FALSE for a key that does not move the cursor. */
static gboolean
move_cursor (StBoardView *self, guint keyval)
{
  const StBoard *board = &self->viewport.board;
  StHex from = self->cursor;
  int col;

  switch (keyval)
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      self->cursor = nearest_hex (board, self->cursor_col, from.row - 1);
      return TRUE;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      self->cursor = nearest_hex (board, self->cursor_col, from.row + 1);
      return TRUE;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      col = from.col - 2;
      break;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      col = from.col + 2;
      break;
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      col = 0;
      break;
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      col = st_board_last_col (board);
      break;
    default:
      return FALSE;
    }

  self->cursor = nearest_hex (board, col, from.row);
  self->cursor_col = self->cursor.col;
  return TRUE;
}

static gboolean
is_activation (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter
         || keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space;
}

static gboolean
key_pressed_cb (StBoardView *self, guint keyval, guint keycode, GdkModifierType state)
{
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  gboolean activates = is_activation (keyval);

  /* Keys also pass through here from the popovers that clients hang on the view. */
  if (self->scenario == NULL || (modifiers & ~CURSOR_MODIFIERS) != 0
      || !gtk_widget_is_focus (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;
  if (!activates && !move_cursor (self, keyval))
    return GDK_EVENT_PROPAGATE;

  st_board_view_show_cursor (self);
  g_signal_emit_by_name (self, activates ? "cursor-activated" : "cursor-moved", modifiers);
  return GDK_EVENT_STOP;
}

/* Whoever arrives by Tab is working with the keyboard, and needs to see where the cursor is. */
static void
key_released_cb (StBoardView *self, guint keyval)
{
  if ((keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab) && gtk_widget_is_focus (GTK_WIDGET (self)))
    {
      self->cursor_shown = TRUE;
      st_board_view_update_cursor (self);
    }
}

static void
motion_cb (StBoardView *self, double x, double y)
{
  self->has_pointer = TRUE;
  self->pointer = st_point (x, y);
  st_board_view_update_hovered (self);
}

static void
leave_cb (StBoardView *self)
{
  self->has_pointer = FALSE;
  st_board_view_update_hovered (self);
}

static void
pressed_cb (StBoardView *self, int n_press, double x, double y)
{
  StHex hex;

  self->cursor_shown = FALSE;
  if (st_board_view_hex_at (self, x, y, &hex))
    st_board_view_set_cursor (self, hex);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  st_board_view_update_cursor (self);
}

void
st_board_view_init_cursor (StBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->hovered = ST_NO_HEX;
  self->cursor =
      nearest_hex (&self->viewport.board, self->viewport.board.columns - 1, self->viewport.board.rows / 2);
  self->cursor_col = self->cursor.col;

  gtk_widget_set_focusable (widget, TRUE);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Map"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      _ ("The arrow keys move the cursor from hex to hex, and Enter acts on it"), -1);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (st_board_view_update_cursor), NULL);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released_cb), self);
  gtk_widget_add_controller (widget, keys);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (widget, motion);

  /* It only watches, ahead of the clients' gestures, which may claim the click. */
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}
