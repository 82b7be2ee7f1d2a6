#include "st-computer.h"

#include "st-preferences.h"
#include "st-thinker.h"

static const char *const seat_ids[] = { "person", "cautious", "normal", "bold", "strong", NULL };
static const StSkill skills[] = {
  [1] = { ST_PLAYER_FAST, ST_STYLE_CAUTIOUS },
  { ST_PLAYER_FAST, ST_STYLE_NORMAL },
  { ST_PLAYER_FAST, ST_STYLE_BOLD },
  { ST_PLAYER_STRONG, ST_STYLE_NORMAL },
};

/* The milliseconds for which each thing that happens is left on show. */
static const char *const speed_ids[] = { "slow", "normal", "fast", NULL };
static const guint pauses[] = { 1500, 750, 250 };

struct _StComputer
{
  StSession *session;
  StThinker *thinker;
  GSimpleActionGroup *actions;

  gboolean watched;
  gboolean paused;   /* by the user */
  gboolean resuming; /* from a step that had been gone back to */
  gboolean skipping;

  gint64 shown_at; /* when something last happened, in microseconds */
  guint share;     /* of a pause that it deserves, in quarters */
  StAction choice;
  guint timeout;
};

static GSimpleAction *
get_action (StComputer *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static const char *const *
get_ids (const char *action)
{
  return g_str_equal (action, "speed") ? speed_ids : seat_ids;
}

static guint
get_choice (StComputer *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (get_action (self, action)));

  return st_find_word (get_ids (action), g_variant_get_string (state, NULL));
}

static void
act (gpointer data)
{
  StComputer *self = data;

  self->timeout = 0;
  self->resuming = FALSE;
  st_session_act (self->session, &self->choice);
}

static void
chosen_cb (const StAction *action, gpointer data)
{
  StComputer *self = data;
  gint64 wait = pauses[get_choice (self, "speed")] * self->share / 4
                - (g_get_monotonic_time () - self->shown_at) / 1000;

  self->choice = *action;
  if (self->skipping || wait <= 0 || action->type == ST_ACTION_DONE)
    act (self);
  else
    self->timeout = g_timeout_add_once (wait, act, self);
}

static void
think_again (StComputer *self)
{
  const StGame *game = st_session_get_game (self->session);
  gboolean its_turn = game != NULL && st_seats_computer_decides (st_session_get_seats (self->session), game);
  gboolean behind = its_turn && !self->resuming
                    && st_session_get_step (self->session) < st_session_get_last_step (self->session);

  st_thinker_drop (self->thinker);
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (!its_turn)
    self->skipping = self->resuming = FALSE;
  g_simple_action_set_state (get_action (self, "paused"), g_variant_new_boolean (self->paused || behind));
  g_simple_action_set_enabled (get_action (self, "skip"), its_turn);
  if (its_turn && self->watched && !self->paused && !behind)
    st_thinker_choose (self->thinker, game,
                       skills[get_choice (self, st_side_id (st_game_get_decider (game)))], chosen_cb, self);
}

static void
session_changed_cb (StComputer *self)
{
  const GArray *events = st_session_get_events (self->session);
  guint share = 0;

  for (guint i = st_session_get_first_news (self->session); i < events->len; i++)
    {
      StEventType type = g_array_index (events, StEvent, i).type;

      /* Dice take longest to read, and an order least. */
      share = MAX (share, type == ST_EVENT_BATTLE || type == ST_EVENT_ROLLED ? 7U
                          : type == ST_EVENT_ORDERED                         ? 1U
                                                                             : 4U);
    }
  if (share > 0)
    {
      self->share = share;
      self->shown_at = g_get_monotonic_time ();
    }
  think_again (self);
}

static void
seat_people (StComputer *self)
{
  StSides people = 0;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    people |= get_choice (self, st_side_id (side)) == 0 ? ST_SIDE_BIT (side) : 0;
  st_session_set_people (self->session, people);
}

static void
set_choice (StComputer *self, const char *action, const char *id)
{
  g_autofree char *key = g_strconcat ("play.", action, NULL);

  if (st_find_word (get_ids (action), id) < 0)
    return;
  g_simple_action_set_state (get_action (self, action), g_variant_new_string (id));
  st_preferences_set_string (key, id);
}

static void
choose_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  set_choice (data, g_action_get_name (G_ACTION (action)), g_variant_get_string (value, NULL));
  seat_people (data);
}

static void
pause_cb (GSimpleAction *action, GVariant *value, gpointer data)
{
  StComputer *self = data;

  self->paused = g_variant_get_boolean (value);
  self->resuming = !self->paused;
  self->skipping = FALSE;
  think_again (self);
}

static void
skip_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StComputer *self = data;

  self->paused = FALSE;
  self->resuming = self->skipping = TRUE;
  think_again (self);
}

StComputer *
st_computer_new (StSession *session)
{
  static const GActionEntry entries[] = {
    { "allies", NULL, "s", "'person'", .change_state = choose_cb },
    { "axis", NULL, "s", "'person'", .change_state = choose_cb },
    { "speed", NULL, "s", "'normal'", .change_state = choose_cb },
    { "paused", NULL, NULL, "false", .change_state = pause_cb },
    { "skip", .activate = skip_cb },
  };
  StComputer *self = g_new0 (StComputer, 1);

  self->session = g_object_ref (session);
  self->thinker = st_thinker_new ();
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
  for (const GActionEntry *entry = entries; entry->parameter_type != NULL; entry++)
    {
      g_autofree char *key = g_strconcat ("play.", entry->name, NULL);
      g_autofree char *id = st_preferences_dup_string (key, "");

      set_choice (self, entry->name, id);
    }
  seat_people (self);
  g_signal_connect_data (session, "changed", G_CALLBACK (session_changed_cb), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

void
st_computer_free (StComputer *self)
{
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_handle_id (&self->timeout, g_source_remove);
  st_thinker_free (self->thinker);
  g_object_unref (self->actions);
  g_object_unref (self->session);
  g_free (self);
}

GActionGroup *
st_computer_get_actions (StComputer *self)
{
  return G_ACTION_GROUP (self->actions);
}

void
st_computer_set_watched (StComputer *self, gboolean watched)
{
  self->watched = watched;
  think_again (self);
}

void
st_computer_change_sides (StComputer *self)
{
  guint allies = get_choice (self, "allies");

  set_choice (self, "allies", seat_ids[get_choice (self, "axis")]);
  set_choice (self, "axis", seat_ids[allies]);
  seat_people (self);
}
