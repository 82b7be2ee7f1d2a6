#include "st-look-up.h"

#include "st-board-view.h"

#define OFFER "st-look-up-offer"
#define ATTENTION "st-look-up-attention"

typedef struct
{
  StLookUpFunc func;
  gpointer user_data;
} Offer;

typedef struct
{
  double x, y;
  gboolean on_keyboard;
} Attention;

void
st_look_up_offer (gpointer widget, StLookUpFunc func, gpointer user_data)
{
  g_object_set_data_full (widget, OFFER, g_memdup2 (&(Offer){ func, user_data }, sizeof (Offer)), g_free);
}

static void
add_rule_cb (gpointer rule, GPtrArray *keys)
{
  st_keys_add_rule (keys, rule);
}

void
st_look_up_offer_rule (gpointer widget, const StRule *rule)
{
  st_look_up_offer (widget, add_rule_cb, (gpointer) rule);
}

/* The toolkit repeats the pointer's place after a change of layout. */
static void
motion_cb (Attention *attention, double x, double y)
{
  if (x != attention->x || y != attention->y)
    *attention = (Attention){ x, y, FALSE };
}

static gboolean
key_cb (Attention *attention, guint key)
{
  static const guint moving_keys[] = { GDK_KEY_Tab,  GDK_KEY_ISO_Left_Tab, GDK_KEY_Left, GDK_KEY_Right,
                                       GDK_KEY_Down, GDK_KEY_Up,           GDK_KEY_Home, GDK_KEY_End };

  for (gsize i = 0; i < G_N_ELEMENTS (moving_keys); i++)
    attention->on_keyboard |= key == moving_keys[i];
  return GDK_EVENT_PROPAGATE;
}

void
st_look_up_watch (GtkWindow *window)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  Attention *attention = g_new0 (Attention, 1);

  g_object_set_data_full (G_OBJECT (window), ATTENTION, attention, g_free);
  gtk_event_controller_set_propagation_phase (motion, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (keyboard, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), attention);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), attention);
  g_signal_connect_swapped (keyboard, "key-pressed", G_CALLBACK (key_cb), attention);
  gtk_widget_add_controller (GTK_WIDGET (window), motion);
  gtk_widget_add_controller (GTK_WIDGET (window), keyboard);
}

static void
ask_board (StBoardView *board, gboolean by_pointer, const StCatalogue *catalogue, GPtrArray *keys)
{
  const StScenario *scenario = st_board_view_get_scenario (board);
  StHex hex = st_board_view_get_cursor (board);

  if (scenario != NULL
      && (st_board_view_get_cursor_visible (board)
          || (by_pointer && st_board_view_get_hovered (board, &hex))))
    st_keys_add_hex (keys, scenario, catalogue, hex, ST_ALL_CONTENTS);
}

static void
ask (GtkWidget *widget, gboolean by_pointer, const StCatalogue *catalogue, GPtrArray *keys)
{
  for (; widget != NULL && keys->len == 0; widget = gtk_widget_get_parent (widget))
    {
      const Offer *offer = g_object_get_data (G_OBJECT (widget), OFFER);

      if (offer != NULL)
        offer->func (offer->user_data, keys);
      else if (ST_IS_BOARD_VIEW (widget))
        ask_board (ST_BOARD_VIEW (widget), by_pointer, catalogue, keys);
    }
}

static gboolean
has_pointer (GtkWindow *window)
{
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (window)));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;

  return pointer != NULL
         && gdk_surface_get_device_position (gtk_native_get_surface (GTK_NATIVE (window)), pointer, NULL,
                                             NULL, NULL);
}

GPtrArray *
st_look_up (GtkWindow *window, const StCatalogue *catalogue)
{
  const Attention *attention = g_object_get_data (G_OBJECT (window), ATTENTION);
  GtkWidget *focus = gtk_window_get_focus (window);
  GPtrArray *keys = g_ptr_array_new ();

  if (attention->on_keyboard)
    ask (focus, FALSE, catalogue, keys);
  if (has_pointer (window))
    ask (gtk_widget_pick (GTK_WIDGET (window), attention->x, attention->y, GTK_PICK_INSENSITIVE), TRUE,
         catalogue, keys);
  ask (focus, FALSE, catalogue, keys);
  return keys;
}
