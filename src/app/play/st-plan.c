#include "st-plan.h"

#include <string.h>

#include "st-gestures.h"
#include "st-movement.h"

struct _StPlan
{
  GObject parent_instance;

  StSession *session;
  StHexId chosen;
  StCardId card;
  StPath waypoints;
  StRuling ruling; /* none if it has no prompt */
  GArray *options; /* of StAction */

  GHashTable *staying; /* the hexes of the units that are not to move */
  guint staying_step;  /* the step of the session at which that was last true */

  StHexId pointed_hex;
  StAction *pointed_action;
  char *refusal;
};

G_DEFINE_FINAL_TYPE (StPlan, st_plan, G_TYPE_OBJECT)

static void
st_plan_finalize (GObject *object)
{
  StPlan *self = ST_PLAN (object);

  g_object_unref (self->session);
  g_array_unref (self->options);
  g_hash_table_unref (self->staying);
  g_free (self->pointed_action);
  g_free (self->refusal);

  G_OBJECT_CLASS (st_plan_parent_class)->finalize (object);
}

static void
st_plan_class_init (StPlanClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_plan_finalize;
  g_signal_new ("changed", ST_TYPE_PLAN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("pointed", ST_TYPE_PLAN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_plan_init (StPlan *self)
{
  self->chosen = self->pointed_hex = ST_NO_HEX;
  self->card = ST_NO_CARD;
  self->options = st_actions_new ();
  self->staying = g_hash_table_new (NULL, NULL);
}

static const GArray *
get_offers (StPlan *self)
{
  return st_session_get_actions (self->session);
}

static gboolean
is_moving (StPlan *self)
{
  return st_game_get_decision (st_plan_get_game (self)).kind == ST_DECIDE_MOVE;
}

static void
add_move (StPlan *self, StActionType type, const StPath *path)
{
  StAction move = st_action (type);

  move.hex = self->chosen;
  move.path = *path;
  if (st_game_check_action (st_plan_get_game (self), &move) == ST_ALLOWED)
    g_array_append_val (self->options, move);
}

/* The listed moves take one way to each hex, so the others are asked for. */
static void
list_moves_by_waypoints (StPlan *self)
{
  const StGame *game = st_plan_get_game (self);
  g_autoptr (GArray) routes = st_routes_new ();

  add_move (self, ST_ACTION_MOVE, &self->waypoints);
  st_list_routes (game, st_game_unit_at (game, self->chosen), &self->waypoints, routes);
  ST_FOR_EACH (const StRoute, route, routes)
    if (route->exits || route->path.length > self->waypoints.length)
      add_move (self, route->exits ? ST_ACTION_EXIT : ST_ACTION_MOVE, &route->path);
}

static gboolean
is_option (StPlan *self, const StAction *action)
{
  const StPath *via = &self->waypoints;

  if (self->card != ST_NO_CARD)
    return action->card == self->card;
  if (self->chosen == ST_NO_HEX || action->hex != self->chosen)
    return FALSE;
  return via->length == 0
         || (st_gesture_for (action, st_plan_get_game (self)) == ST_GESTURE_PATH
             && action->path.length >= via->length
             && memcmp (action->path.hexes, via->hexes, via->length * sizeof (StHexId)) == 0);
}

static void
announce (StPlan *self)
{
  g_array_set_size (self->options, 0);
  if (self->waypoints.length > 0 && is_moving (self))
    list_moves_by_waypoints (self);
  else
    ST_FOR_EACH (const StAction, action, get_offers (self))
      if (is_option (self, action))
        g_array_append_vals (self->options, action, 1);

  self->pointed_hex = ST_NO_HEX;
  g_clear_pointer (&self->pointed_action, g_free);
  g_clear_pointer (&self->refusal, g_free);
  g_signal_emit_by_name (self, "changed");
}

static void
begin_with (StPlan *self, StHexId chosen)
{
  self->chosen = chosen;
  self->card = ST_NO_CARD;
  self->waypoints.length = 0;
  self->ruling.prompt = NULL;
}

/* Whether the unit on @hex has somewhere to go or something to aim at, and has not been told to stay. */
static gboolean
is_waiting (StPlan *self, StHexId hex)
{
  if (g_hash_table_contains (self->staying, GUINT_TO_POINTER (hex)))
    return FALSE;
  ST_FOR_EACH (const StAction, action, get_offers (self))
    {
      StGesture gesture = action->hex == hex ? st_gesture_for (action, st_plan_get_game (self)) : 0;

      if (gesture == ST_GESTURE_PATH || gesture == ST_GESTURE_TARGET)
        return TRUE;
    }
  return FALSE;
}

/* Units act in the order in which they were picked, unless the player says otherwise. */
static StHexId
find_waiting (StPlan *self, StHexId except)
{
  const GArray *events = st_session_get_events (self->session);

  for (guint i = st_session_get_turn_start (self->session); i < events->len; i++)
    {
      const StEvent *event = &g_array_index (events, StEvent, i);

      if (event->type == ST_EVENT_ORDERED && event->hex != except && is_waiting (self, event->hex))
        return event->hex;
    }
  ST_FOR_EACH (const StAction, action, get_offers (self))
    if (action->hex != except && action->hex != ST_NO_HEX && is_waiting (self, action->hex))
      return action->hex;
  return ST_NO_HEX;
}

static StHexId
suggest_hex (StPlan *self)
{
  const StGame *game = st_plan_get_game (self);
  const StAction *undone = st_session_get_next_action (self->session);
  StHexId hex = st_game_get_decision (game).hex;

  if (hex == ST_NO_HEX && undone != NULL && is_waiting (self, undone->hex))
    hex = undone->hex;
  if (hex == ST_NO_HEX)
    hex = find_waiting (self, ST_NO_HEX);
  if (hex != ST_NO_HEX || st_game_get_decision (game).kind == ST_DECIDE_ORDER)
    return hex;
  ST_FOR_EACH (const StAction, action, get_offers (self))
    if (action->hex != ST_NO_HEX && st_gesture_for (action, game) != ST_GESTURE_HEX)
      return action->hex;
  return ST_NO_HEX;
}

static void
session_changed_cb (StPlan *self)
{
  guint step = st_session_get_step (self->session);

  if (!is_moving (self) || step < self->staying_step || step > self->staying_step + 1)
    g_hash_table_remove_all (self->staying);
  self->staying_step = step;
  begin_with (self, suggest_hex (self));
  announce (self);
}

StPlan *
st_plan_new (StSession *session)
{
  StPlan *self = g_object_new (ST_TYPE_PLAN, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self, G_CONNECT_SWAPPED);
  return self;
}

StSession *
st_plan_get_session (StPlan *self)
{
  return self->session;
}

const StGame *
st_plan_get_game (StPlan *self)
{
  return st_session_get_game (self->session);
}

void
st_plan_act (StPlan *self, const StAction *action)
{
  gboolean moves = action->type == ST_ACTION_MOVE || action->type == ST_ACTION_EXIT;
  StRefusal refusal = st_session_act (self->session, action);
  StAction done = st_action (ST_ACTION_DONE);

  if (refusal != ST_ALLOWED)
    st_plan_refuse (self, st_refusal_describe (refusal));
  else if (moves && g_hash_table_size (self->staying) > 0 && find_waiting (self, ST_NO_HEX) == ST_NO_HEX)
    st_session_follow_up (self->session, &done);
}

gboolean
st_plan_cancel (StPlan *self)
{
  if (self->waypoints.length == 0 && self->card == ST_NO_CARD && self->ruling.prompt == NULL)
    return FALSE;
  st_plan_choose (self, self->chosen);
  return TRUE;
}

StHexId
st_plan_get_chosen (StPlan *self)
{
  return self->chosen;
}

void
st_plan_choose (StPlan *self, StHexId hex)
{
  g_hash_table_remove (self->staying, GUINT_TO_POINTER (hex));
  begin_with (self, hex);
  announce (self);
}

void
st_plan_choose_next (StPlan *self, gboolean forward)
{
  const StGame *game = st_plan_get_game (self);
  StHexId next = ST_NO_HEX;
  StHexId nearest = 0;

  ST_FOR_EACH (const StAction, action, get_offers (self))
    {
      /* Unsigned, so that it wraps round; the chosen hex itself is the farthest. */
      StHexId way = (forward ? action->hex - self->chosen : self->chosen - action->hex) - 1;

      if (action->hex != ST_NO_HEX && st_gesture_for (action, game) != ST_GESTURE_HEX
          && (next == ST_NO_HEX || way < nearest))
        {
          next = action->hex;
          nearest = way;
        }
    }
  if (next != ST_NO_HEX)
    st_plan_choose (self, next);
}

const GArray *
st_plan_get_options (StPlan *self)
{
  return self->options;
}

const StPath *
st_plan_get_waypoints (StPlan *self)
{
  return &self->waypoints;
}

void
st_plan_set_waypoints (StPlan *self, const StPath *path)
{
  self->waypoints = *path;
  announce (self);
}

gboolean
st_plan_has_other_movers (StPlan *self)
{
  return is_moving (self) && find_waiting (self, self->chosen) != ST_NO_HEX;
}

void
st_plan_stay (StPlan *self)
{
  StHexId next = find_waiting (self, self->chosen);
  StAction done = st_action (ST_ACTION_DONE);

  ST_FOR_EACH (const StAction, option, self->options)
    if (option->type == ST_ACTION_RETREAT && option->path.length == 0)
      {
        st_plan_act (self, option);
        return;
      }
  if (!is_moving (self))
    return;
  g_hash_table_add (self->staying, GUINT_TO_POINTER (self->chosen));
  if (next != ST_NO_HEX)
    st_plan_choose (self, next);
  else
    st_plan_act (self, &done);
}

static gboolean
option_has_button (StPlan *self, const StAction *action)
{
  const StGame *game = st_plan_get_game (self);

  if (self->waypoints.length > 0)
    return action->path.length == self->waypoints.length && is_moving (self);
  return self->card != ST_NO_CARD || st_gesture_wants_button (action, game)
         || (st_gesture_for (action, game) == ST_GESTURE_HEX && self->options->len > 1);
}

/* Ways to one exit differ as ways to any hex do: by waypoints. */
static gboolean
repeats_exit (const GArray *buttons, const StAction *action)
{
  ST_FOR_EACH (const StAction, other, buttons)
    if (action->type == ST_ACTION_EXIT && other->type == ST_ACTION_EXIT
        && st_path_end (&action->path, action->hex) == st_path_end (&other->path, other->hex))
      return TRUE;
  return FALSE;
}

GArray *
st_plan_list_buttons (StPlan *self)
{
  GArray *buttons = st_actions_new ();

  if (self->ruling.prompt != NULL)
    return buttons;
  ST_FOR_EACH (const StAction, action, self->options)
    if (option_has_button (self, action) && !repeats_exit (buttons, action))
      g_array_append_vals (buttons, action, 1);
  ST_FOR_EACH (const StAction, action, get_offers (self))
    if (action->hex == ST_NO_HEX && !is_option (self, action)
        && st_gesture_wants_button (action, st_plan_get_game (self)))
      g_array_append_vals (buttons, action, 1);
  return buttons;
}

const StAction *
st_plan_find_card_action (StPlan *self, StCardId card)
{
  ST_FOR_EACH (const StAction, action, get_offers (self))
    if (action->card == card && st_gesture_for (action, st_plan_get_game (self)) == ST_GESTURE_CARD)
      return action;
  return NULL;
}

void
st_plan_pick_card (StPlan *self, StCardId card)
{
  const StAction *first = st_plan_find_card_action (self, card);
  guint count = 0;

  ST_FOR_EACH (const StAction, action, get_offers (self))
    count += action->card == card;
  if (first == NULL)
    st_plan_refuse (self, st_refusal_describe (ST_REFUSED_NOT_NOW));
  else if (count == 1)
    st_plan_act (self, first);
  else
    {
      begin_with (self, self->chosen);
      self->card = card;
      announce (self);
    }
}

const StRuling *
st_plan_get_ruling (StPlan *self)
{
  return self->ruling.prompt != NULL ? &self->ruling : NULL;
}

void
st_plan_set_ruling (StPlan *self, const StRuling *ruling)
{
  StRuling copy = *ruling;

  begin_with (self, self->chosen);
  self->ruling = copy;
  announce (self);
}

static void
point_at (StPlan *self, StHexId hex, const StAction *action)
{
  g_free (self->pointed_action);
  g_clear_pointer (&self->refusal, g_free);
  self->pointed_hex = hex;
  self->pointed_action = g_memdup2 (action, sizeof *action);
  g_signal_emit_by_name (self, "pointed");
}

void
st_plan_point_at_hex (StPlan *self, StHexId hex)
{
  point_at (self, hex, NULL);
}

void
st_plan_point_at_action (StPlan *self, const StAction *action)
{
  point_at (self, ST_NO_HEX, action);
}

StHexId
st_plan_get_pointed_hex (StPlan *self)
{
  return self->pointed_hex;
}

const StAction *
st_plan_get_pointed_action (StPlan *self)
{
  return self->pointed_action;
}

void
st_plan_refuse (StPlan *self, const char *reason)
{
  g_free (self->refusal);
  self->refusal = g_strdup (reason);
  g_signal_emit_by_name (self, "pointed");
}

const char *
st_plan_get_refusal (StPlan *self)
{
  return self->refusal;
}
