#include "st-play-map.h"

#include "st-compile.h"
#include "st-config.h"
#include "st-intent.h"
#include "st-play-marks.h"

struct _StPlayMap
{
  AdwBin parent_instance;

  StBoardView *board;
  GtkWidget *popover;

  StPlan *plan;
  StHexId pressed;
  gboolean carrying; /* the press chose a unit */
};

G_DEFINE_FINAL_TYPE (StPlayMap, st_play_map, ADW_TYPE_BIN)

static const StSetup *
get_setup (StPlayMap *self)
{
  return st_plan_get_game (self->plan)->setup;
}

static StHexId
hex_at (StPlayMap *self, double x, double y)
{
  StHex hex;

  return st_board_view_hex_at (self->board, x, y, &hex) ? st_board_hex_id (&get_setup (self)->board, hex)
                                                        : ST_NO_HEX;
}

StHexId
st_play_map_get_cursor (StPlayMap *self)
{
  return st_board_hex_id (&get_setup (self)->board, st_board_view_get_cursor (self->board));
}

static gboolean
is_walk (const StEvent *event)
{
  return (event->type == ST_EVENT_MOVED || event->type == ST_EVENT_RETREATED
          || event->type == ST_EVENT_TOOK_GROUND)
         && event->path.length > 0;
}

/* A walk past an objective is told in legs, which are joined again here. */
static void
slide_last_walk (StPlayMap *self, StSession *session)
{
  const GArray *events = st_session_get_events (session);
  const StSetupHex *hexes = get_setup (self)->hexes;
  g_autoptr (GArray) path = st_hexes_new ();
  StHexId end = ST_NO_HEX;

  for (guint i = st_session_get_first_news (session); i < events->len; i++)
    {
      const StEvent *event = &g_array_index (events, StEvent, i);

      if (!is_walk (event))
        continue;
      if (event->hex != end)
        g_array_append_val (g_array_set_size (path, 0), hexes[event->hex].at);
      for (guint step = 0; step < event->path.length; step++)
        g_array_append_val (path, hexes[event->path.hexes[step]].at);
      end = st_path_end (&event->path, event->hex);
    }
  if (path->len > 0)
    st_board_view_slide_unit (self->board, &g_array_index (path, StHex, 0), path->len);
}

void
st_play_map_show_position (StPlayMap *self)
{
  StSession *session = st_plan_get_session (self->plan);
  g_autoptr (StScenario) picture =
      st_scenario_picture_game (st_session_get_battle (session), st_session_get_game (session));

  st_board_view_set_scenario (self->board, picture);
  slide_last_walk (self, session);
}

void
st_play_map_show_choices (StPlayMap *self)
{
  const StPath *waypoints = st_plan_get_waypoints (self->plan);
  StHexId hex = st_path_end (waypoints, st_plan_get_chosen (self->plan));
  g_autoptr (GArray) marks = st_marks_new ();

  st_mark_choices (self->plan, marks);
  st_board_view_set_marks (self->board, "choices", (const StMark *) (gpointer) marks->data, marks->len);

  if (hex != ST_NO_HEX && st_plan_get_ruling (self->plan) == NULL)
    {
      st_board_view_set_cursor (self->board, get_setup (self)->hexes[hex].at);
      st_board_view_scroll_to (self->board, get_setup (self)->hexes[hex].at);
    }
}

void
st_play_map_show_preview (StPlayMap *self, const GArray *marks)
{
  st_board_view_set_marks (self->board, "preview", (const StMark *) (gpointer) marks->data, marks->len);
}

static void
hovered_cb (StPlayMap *self)
{
  guint hovered = ST_NO_HEX;

  g_object_get (self->board, "hovered", &hovered, NULL);
  if (self->plan != NULL && st_plan_get_game (self->plan) != NULL
      && (hovered != ST_NO_HEX || st_plan_get_pointed_action (self->plan) == NULL))
    st_plan_point_at_hex (self->plan, hovered);
}

static void
cursor_moved_cb (StPlayMap *self)
{
  st_plan_point_at_hex (self->plan, st_play_map_get_cursor (self));
}

static void
cursor_activated_cb (StPlayMap *self, GdkModifierType modifiers)
{
  if ((modifiers & GDK_CONTROL_MASK) != 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.finish", NULL);
  else
    st_intent_click (self->plan, st_play_map_get_cursor (self), (modifiers & GDK_SHIFT_MASK) != 0);
}

/* A unit is chosen as soon as it is pressed, so that it can be dragged to where it goes. */
static void
drag_begin_cb (StPlayMap *self, double x, double y)
{
  g_auto (StIntent) intent = { 0 };

  self->pressed = hex_at (self, x, y);
  if (self->pressed != ST_NO_HEX)
    intent = st_intent_at (self->plan, self->pressed, FALSE);
  self->carrying = intent.kind == ST_INTENT_CHOOSE;
  if (self->carrying)
    st_plan_choose (self->plan, intent.hex);
}

static void
drag_end_cb (StPlayMap *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag));
  double x = 0;
  double y = 0;
  StHexId hex;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  hex = hex_at (self, x + offset_x, y + offset_y);
  if (hex != ST_NO_HEX && self->pressed != ST_NO_HEX && (hex != self->pressed) == self->carrying)
    st_intent_click (self->plan, hex, (modifiers & GDK_SHIFT_MASK) != 0);
}

static void
drag_cancel_cb (StPlayMap *self)
{
  self->pressed = ST_NO_HEX;
}

static void
context_click_cb (StPlayMap *self, int n_press, double x, double y)
{
  if (hex_at (self, x, y) != ST_NO_HEX)
    g_signal_emit_by_name (self, "context-menu");
}

void
st_play_map_go_to_next_mark (StPlayMap *self, gboolean forward)
{
  guint n_hexes = get_setup (self)->n_hexes;
  guint hex = st_play_map_get_cursor (self);

  for (guint i = 0; i < n_hexes; i++)
    {
      g_auto (StIntent) intent = { 0 };

      hex = (hex + (forward ? 1 : n_hexes - 1)) % n_hexes;
      intent = st_intent_at (self->plan, hex, FALSE);
      if (intent.kind == ST_INTENT_REFUSED || intent.kind == ST_INTENT_WITHDRAW_ORDER
          || (intent.kind == ST_INTENT_CHOOSE && st_plan_get_chosen (self->plan) != ST_NO_HEX))
        continue;
      gtk_widget_grab_focus (GTK_WIDGET (self->board));
      st_board_view_set_cursor (self->board, get_setup (self)->hexes[hex].at);
      st_board_view_show_cursor (self->board);
      cursor_moved_cb (self);
      return;
    }
}

void
st_play_map_pop_up (StPlayMap *self, GMenuModel *menu)
{
  GdkRectangle hex = st_board_view_get_hex_rect (self->board, st_board_view_get_cursor (self->board));

  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = gtk_popover_menu_new_from_model (menu);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self->board));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover), &hex);
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static gboolean
st_play_map_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_PLAY_MAP (widget)->board));
}

static void
st_play_map_dispose (GObject *object)
{
  StPlayMap *self = ST_PLAY_MAP (object);

  g_clear_pointer (&self->popover, gtk_widget_unparent);
  g_clear_object (&self->plan);

  G_OBJECT_CLASS (st_play_map_parent_class)->dispose (object);
}

static void
st_play_map_class_init (StPlayMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_play_map_dispose;
  widget_class->grab_focus = st_play_map_grab_focus;
  g_signal_new ("context-menu", ST_TYPE_PLAY_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ST_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-play-map.ui");
  gtk_widget_class_bind_template_child (widget_class, StPlayMap, board);
  gtk_widget_class_bind_template_callback (widget_class, hovered_cb);
  gtk_widget_class_bind_template_callback (widget_class, cursor_moved_cb);
  gtk_widget_class_bind_template_callback (widget_class, cursor_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_begin_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_end_cb);
  gtk_widget_class_bind_template_callback (widget_class, drag_cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, context_click_cb);
}

static void
st_play_map_init (StPlayMap *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
st_play_map_set_plan (StPlayMap *self, StPlan *plan, const StCatalogue *catalogue)
{
  self->plan = g_object_ref (plan);
  st_board_view_set_catalogue (self->board, catalogue);
}
