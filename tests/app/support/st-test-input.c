#include "st-test-input.h"

#include <math.h>

#include "st-layout.h"

/* Further apart than this, in pixels, two presses are not a double click. */
#define DOUBLE_CLICK_REACH 8

#define MOST_AIMS 3

/* Where the pointer is, and where and when it was last pressed, in pixels of its X window. */
static graphene_point_t pointer;
static graphene_point_t last_press;
static gint64 last_press_time;

void
st_test_move_to (gpointer widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  double left = 0;
  double top = 0;

  if (GTK_IS_WINDOW (native))
    st_test_activate (GTK_WINDOW (native));
  g_assert_true (gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y));
  gtk_native_get_surface_transform (native, &left, &top);
  pointer = GRAPHENE_POINT_INIT (round ((x + left) * scale), round ((y + top) * scale));
  st_test_xdotool ("mousemove --window %lu -- %d %d", st_test_xid (widget), (int) pointer.x, (int) pointer.y);
}

static void
begin_new_click (void)
{
  int milliseconds = 0;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &milliseconds, NULL);
  if (graphene_point_near (&pointer, &last_press, DOUBLE_CLICK_REACH))
    st_test_wait_until (g_get_monotonic_time () - last_press_time > milliseconds * G_TIME_SPAN_MILLISECOND);
}

static void
end_click (void)
{
  last_press = pointer;
  last_press_time = g_get_monotonic_time ();
}

void
st_test_press (guint button)
{
  begin_new_click ();
  st_test_xdotool ("mousedown %u", button);
  end_click ();
}

void
st_test_release (guint button)
{
  st_test_xdotool ("mouseup %u", button);
}

/* One command, so that a busy machine cannot turn it into a long press. */
static void
click (guint button, guint count)
{
  if (button <= GDK_BUTTON_SECONDARY)
    begin_new_click ();
  st_test_xdotool ("click --repeat %u --delay 0 %u", count, button);
  end_click ();
}

void
st_test_click_at (gpointer widget, double x, double y, guint button)
{
  st_test_move_to (widget, x, y);
  click (button, 1);
}

void
st_test_double_click_at (gpointer widget, double x, double y)
{
  st_test_move_to (widget, x, y);
  click (GDK_BUTTON_PRIMARY, 2);
}

/* The window is laid out after each scroll, or the next would go by where the widget used to be. */
static void
scroll_into_view (GtkWidget *widget)
{
  for (GtkWidget *around = gtk_widget_get_parent (widget); around != NULL && !GTK_IS_NATIVE (around);
       around = gtk_widget_get_parent (around))
    {
      graphene_rect_t bounds;

      if (GTK_IS_SCROLLED_WINDOW (around) && gtk_widget_compute_bounds (widget, around, &bounds))
        {
          GtkAdjustment *across = gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (around));
          GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (around));
          StPoint before = { gtk_adjustment_get_value (across), gtk_adjustment_get_value (down) };
          double left = before.x + bounds.origin.x;
          double top = before.y + bounds.origin.y;

          gtk_adjustment_clamp_page (across, left, left + bounds.size.width);
          gtk_adjustment_clamp_page (down, top, top + bounds.size.height);
          if (gtk_adjustment_get_value (across) != before.x || gtk_adjustment_get_value (down) != before.y)
            st_test_settle ();
        }
    }
}

/* A label may take no input itself, and leave it to the control around it. */
static gboolean
can_be_clicked (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  GtkWidget *hit = NULL;
  double x = gtk_widget_get_width (widget) / 2.0;
  double y = gtk_widget_get_height (widget) / 2.0;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) || x == 0)
    return FALSE;
  scroll_into_view (widget);
  if (gtk_widget_translate_coordinates (widget, native, x, y, &x, &y))
    hit = gtk_widget_pick (native, x, y, GTK_PICK_NON_TARGETABLE * !gtk_widget_get_can_target (widget));
  return hit != NULL && (hit == widget || gtk_widget_is_ancestor (hit, widget));
}

static gboolean
is_under_pointer (GtkWidget *widget)
{
  while (!gtk_widget_get_can_target (widget) && gtk_widget_get_parent (widget) != NULL)
    widget = gtk_widget_get_parent (widget);
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT) != 0;
}

void
st_test_hover (gpointer widget)
{
  g_autoptr (GtkWidget) kept = g_object_ref (widget);

  /* On a busy machine, a late layout can move the widget while the pointer is on its way. */
  for (guint aims = 0; aims == 0 || (aims < MOST_AIMS && !is_under_pointer (kept)); aims++)
    {
      st_test_settle ();
      st_test_wait_until (can_be_clicked (kept));
      st_test_move_to (kept, gtk_widget_get_width (kept) / 2.0, gtk_widget_get_height (kept) / 2.0);
    }
}

void
st_test_click (gpointer widget)
{
  st_test_hover (widget);
  click (GDK_BUTTON_PRIMARY, 1);
}

void
st_test_click_on (const char *name)
{
  GtkWidget *widget = NULL;

  /* A panel that follows an edit may replace the first widget of that name. */
  st_test_settle ();
  st_test_wait_until ((widget = st_test_lookup (NULL, name)) != NULL && can_be_clicked (widget));
  st_test_click (widget);
}

static void
send_keys (const char *command, const char *keys)
{
  st_test_activate (st_test_front_window ());
  st_test_xdotool ("%s --delay 0 -- %s", command, keys);
}

void
st_test_key (const char *keys)
{
  send_keys ("key", keys);
}

void
st_test_key_down (const char *key)
{
  send_keys ("keydown", key);
}

void
st_test_key_up (const char *key)
{
  send_keys ("keyup", key);
}

void
st_test_type (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_assert_true (g_str_is_ascii (text));

  /* xdotool would type a line feed, which is not the Enter key. */
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *quoted = g_shell_quote (lines[i]);

      if (i > 0)
        st_test_key ("Return");
      if (*lines[i] != '\0')
        send_keys ("type", quoted);
    }
}
