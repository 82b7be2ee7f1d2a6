#include "st-session.h"

#include "st-compile.h"
#include "st-trial.h"

/* After so many turns with nothing to choose the players are asked anyway, as it might never end. */
#define MAX_UNASKED_TURNS 2

/* A place in the playthrough at which a player was asked. */
typedef struct
{
  guint position;
  guint turn;
  StSide decider;
} Stop;

struct _StSession
{
  GObject parent_instance;

  StCatalogue *catalogue;
  StSeats seats;
  StScenario *battle;
  StPlaythrough *playthrough;
  guint n_games;
  StBattleResult *first_battle;

  GArray *stops; /* of Stop */
  guint step;
  guint first_news;

  GArray *actions; /* of StAction */
  gboolean private_decision;
};

G_DEFINE_FINAL_TYPE (StSession, st_session, G_TYPE_OBJECT)

static void
st_session_finalize (GObject *object)
{
  StSession *self = ST_SESSION (object);

  g_clear_pointer (&self->playthrough, st_playthrough_free);
  g_clear_pointer (&self->battle, st_scenario_unref);
  st_catalogue_unref (self->catalogue);
  g_free (self->first_battle);
  g_array_unref (self->stops);
  g_array_unref (self->actions);

  G_OBJECT_CLASS (st_session_parent_class)->finalize (object);
}

static void
st_session_class_init (StSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_session_finalize;
  g_signal_new ("changed", ST_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_session_init (StSession *self)
{
  self->stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  self->actions = st_actions_new ();
}

StSession *
st_session_new (const StCatalogue *catalogue, StSeats seats)
{
  StSession *self = g_object_new (ST_TYPE_SESSION, NULL);

  self->catalogue = st_catalogue_ref (catalogue);
  self->seats = seats;
  return self;
}

static Stop *
stop_at (StSession *self, guint step)
{
  return &g_array_index (self->stops, Stop, step);
}

static Stop
present_stop (StSession *self)
{
  return (Stop){ st_playthrough_get_position (self->playthrough), st_session_get_game (self)->turn,
                 st_game_get_decider (st_session_get_game (self)) };
}

/* The umpire may have more to change, as between taking one card and giving another. */
static gboolean
follows_ruling (StSession *self)
{
  guint position = st_playthrough_get_position (self->playthrough);

  return position > 0 && st_action_is_umpire (st_playthrough_get_action (self->playthrough, position - 1));
}

/* An ordered unit need do nothing, so orders that suffice for every unit are no choice either. */
static const StAction *
find_only_answer (StSession *self)
{
  const StGame *game = st_session_get_game (self);

  st_game_list_actions (game, self->actions);
  if (follows_ruling (self) || (st_game_get_decision (game).secret && st_seats_get_open (&self->seats) == 0))
    return NULL;

  /* Playing a committed card unasked would tell that the hand has none that could go before it. */
  if (st_game_get_decision (game).kind == ST_DECIDE_CARD && game->armies[game->active].hand.count > 1)
    return NULL;
  if (self->actions->len == 1 || st_trial_can_order_all (game, self->actions))
    return &g_array_index (self->actions, StAction, 0);
  return NULL;
}

static void
play_on (StSession *self)
{
  const StGame *game = st_session_get_game (self);
  guint last_turn = game->turn + MAX_UNASKED_TURNS;
  const StAction *answer;

  while (game->turn <= last_turn && (answer = find_only_answer (self)) != NULL)
    if (st_playthrough_apply (self->playthrough, answer) != ST_ALLOWED)
      g_return_if_reached ();
  *stop_at (self, self->step) = present_stop (self);
}

static void
list_offers (StSession *self)
{
  const StGame *game = st_session_get_game (self);
  gboolean secret = st_game_get_decision (game).secret;
  guint n_offered = 0;

  st_game_list_actions (game, self->actions);
  self->private_decision = secret;
  ST_FOR_EACH (const StAction, action, self->actions)
    self->private_decision |= action->card != ST_NO_CARD;

  ST_FOR_EACH (const StAction, action, self->actions)
    {
      /* A deed can tell of a card too, as announcing it does. */
      gboolean telling = action->type != ST_ACTION_DONE;

      if (st_seats_person_decides (&self->seats, game) && !(telling && st_session_is_curtained (self)))
        g_array_index (self->actions, StAction, n_offered++) = *action;
    }
  g_array_set_size (self->actions, n_offered);
}

static void
announce (StSession *self, guint first_news)
{
  self->first_news = MIN (first_news, st_session_get_events (self)->len);
  st_seats_follow (&self->seats, st_session_get_game (self));
  list_offers (self);
  g_signal_emit_by_name (self, "changed");
}

static void
announce_without_news (StSession *self)
{
  announce (self, G_MAXUINT);
}

static guint64
new_seed (void)
{
  guint64 high = g_random_int ();

  return high << 32 | g_random_int ();
}

static void
find_stops (StSession *self)
{
  guint length = st_playthrough_get_length (self->playthrough);

  g_array_set_size (self->stops, 0);
  for (guint position = 0; position <= length; position++)
    {
      Stop stop;

      st_playthrough_seek (self->playthrough, position);
      stop = present_stop (self);
      if (position == length || find_only_answer (self) == NULL)
        g_array_append_val (self->stops, stop);
    }
  self->step = self->stops->len - 1;
}

/* Takes over all three. */
static void
set_game (StSession *self, StScenario *battle, StPlaythrough *playthrough, StBattleResult *first_battle)
{
  g_clear_pointer (&self->playthrough, st_playthrough_free);
  g_clear_pointer (&self->battle, st_scenario_unref);
  g_free (self->first_battle);
  self->n_games++;
  self->battle = battle;
  self->playthrough = playthrough;
  self->first_battle = first_battle;
  self->seats.looking = ST_SIDE_NONE;
  find_stops (self);
}

static void
seek (StSession *self, guint step)
{
  self->step = step;
  st_playthrough_seek (self->playthrough, stop_at (self, step)->position);
}

void
st_session_start (StSession *self, const StScenario *scenario, const StBattleResult *first)
{
  StScenario *battle = st_scenario_copy_battle (scenario);
  g_autoptr (StSetup) setup = st_scenario_compile (battle, self->catalogue);

  self->seats.reviewing = FALSE;
  set_game (self, battle, st_playthrough_new (setup, new_seed ()), g_memdup2 (first, sizeof *first));
  play_on (self);
  announce_without_news (self);
}

gboolean
st_session_resume (StSession *self, const StKeptGame *game, gboolean review, GError **error)
{
  g_autoptr (StSetup) setup = st_scenario_compile (game->setup, self->catalogue);
  StPlaythrough *playthrough =
      st_playthrough_new_from_record (setup, (const char *const *) game->record, new_seed (), error);

  if (playthrough == NULL)
    return FALSE;
  self->seats.reviewing = review;
  set_game (self, st_scenario_ref (game->setup), playthrough,
            game->ends_match ? g_memdup2 (&game->first, sizeof game->first) : NULL);
  if (review)
    seek (self, 0);
  else
    play_on (self);
  announce_without_news (self);
  return TRUE;
}

static void
seats_changed (StSession *self)
{
  self->seats.looking = ST_SIDE_NONE;
  if (self->playthrough == NULL)
    return;
  if (self->step == st_session_get_last_step (self) && !self->seats.reviewing)
    play_on (self);
  announce_without_news (self);
}

void
st_session_set_open_hands (StSession *self, gboolean open_hands)
{
  self->seats.open_hands = open_hands;
  seats_changed (self);
}

void
st_session_set_people (StSession *self, StSides people)
{
  self->seats.people = people;
  seats_changed (self);
}

const StGame *
st_session_get_game (StSession *self)
{
  return self->playthrough != NULL ? st_playthrough_get_game (self->playthrough) : NULL;
}

guint
st_session_count_games (StSession *self)
{
  return self->n_games;
}

const StScenario *
st_session_get_battle (StSession *self)
{
  return self->battle;
}

const StBattleResult *
st_session_get_first_battle (StSession *self)
{
  return self->first_battle;
}

const StSeats *
st_session_get_seats (StSession *self)
{
  return &self->seats;
}

StKeptGame *
st_session_dup_game (StSession *self, const StScenario *scenario)
{
  g_autoptr (StScenario) holder = st_scenario_copy (scenario);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%Y-%m-%d");
  StKeptGame *game;

  st_scenario_keep_game (holder, self->battle, self->playthrough, date, NULL);
  game = holder->games->pdata[holder->games->len - 1];
  game->ends_match = self->first_battle != NULL;
  if (game->ends_match)
    game->first = *self->first_battle;
  return st_kept_game_ref (game);
}

const GArray *
st_session_get_events (StSession *self)
{
  return st_playthrough_get_events (self->playthrough);
}

guint
st_session_get_first_news (StSession *self)
{
  return self->first_news;
}

guint
st_session_get_turn_start (StSession *self)
{
  const GArray *events = st_session_get_events (self);

  for (guint i = events->len; i-- > 0;)
    if (g_array_index (events, StEvent, i).type == ST_EVENT_TURN)
      return i;
  return 0;
}

const GArray *
st_session_get_actions (StSession *self)
{
  return self->actions;
}

gboolean
st_session_is_curtained (StSession *self)
{
  const StGame *game = st_session_get_game (self);

  return self->private_decision && st_seats_person_decides (&self->seats, game)
         && !st_seats_can_see (&self->seats, st_game_get_decider (game));
}

StSide
st_session_get_hand_side (StSession *self)
{
  const StGame *game = st_session_get_game (self);

  /* Against the computer a person's own cards stay in view. */
  for (StSide side = 0; side < ST_N_SIDES && !self->seats.reviewing && !self->seats.open_hands; side++)
    if (self->seats.people == ST_SIDE_BIT (side))
      return side;
  return self->private_decision ? st_game_get_decider (game) : game->active;
}

void
st_session_show_hand (StSession *self)
{
  st_seats_look (&self->seats, st_session_get_game (self), st_session_get_hand_side (self));
  announce_without_news (self);
}

static StRefusal
apply (StSession *self, const StAction *action, gboolean new_step)
{
  StRefusal refusal = st_playthrough_apply (self->playthrough, action);

  if (refusal != ST_ALLOWED)
    return refusal;
  self->seats.reviewing = FALSE;
  self->step += new_step;
  g_array_set_size (self->stops, self->step + 1);
  play_on (self);
  return ST_ALLOWED;
}

StRefusal
st_session_act (StSession *self, const StAction *action)
{
  guint n_events = st_session_get_events (self)->len;
  StRefusal refusal = apply (self, action, TRUE);

  if (refusal == ST_ALLOWED)
    announce (self, n_events);
  return refusal;
}

StRefusal
st_session_follow_up (StSession *self, const StAction *action)
{
  StRefusal refusal = apply (self, action, FALSE);

  if (refusal == ST_ALLOWED)
    announce (self, self->first_news);
  return refusal;
}

/* The action that led on from @step. */
static const StAction *
action_from (StSession *self, guint step)
{
  return st_playthrough_get_action (self->playthrough, stop_at (self, step)->position);
}

/* Looks through the last steps for as long as each is one order and nothing else. */
static gboolean
find_order (StSession *self, StHexId hex, guint *out_step)
{
  if (st_game_get_decision (st_session_get_game (self)).kind != ST_DECIDE_ORDER)
    return FALSE;
  for (guint step = self->step; step-- > 0;)
    {
      if (action_from (self, step)->type != ST_ACTION_ORDER
          || stop_at (self, step + 1)->position != stop_at (self, step)->position + 1)
        return FALSE;
      *out_step = step;
      if (action_from (self, step)->hex == hex)
        return TRUE;
    }
  return FALSE;
}

gboolean
st_session_can_withdraw_order (StSession *self, StHexId hex)
{
  return find_order (self, hex, &(guint){ 0 });
}

void
st_session_withdraw_order (StSession *self, StHexId hex)
{
  g_autoptr (GArray) later = st_actions_new ();
  guint step = 0;

  if (!find_order (self, hex, &step))
    return;
  for (guint i = step + 1; i < self->step; i++)
    g_array_append_vals (later, action_from (self, i), 1);
  seek (self, step);
  g_array_set_size (self->stops, step + 1);
  ST_FOR_EACH (const StAction, order, later)
    apply (self, order, TRUE);
  announce_without_news (self);
}

guint
st_session_get_step (StSession *self)
{
  return self->step;
}

guint
st_session_get_last_step (StSession *self)
{
  return self->stops->len - 1;
}

void
st_session_go_to (StSession *self, guint step)
{
  guint first_news = step == self->step + 1 ? st_session_get_events (self)->len : G_MAXUINT;

  if (step == self->step || step >= self->stops->len)
    return;
  seek (self, step);
  announce (self, first_news);
}

void
st_session_go_to_person (StSession *self, gboolean forward)
{
  guint end = forward ? st_session_get_last_step (self) : 0;
  StSides people = self->seats.people == 0 || self->seats.reviewing ? ST_BOTH_SIDES : self->seats.people;
  guint step = self->step;

  while (step != end)
    {
      step = forward ? step + 1 : step - 1;
      if (people & ST_SIDE_BIT (stop_at (self, step)->decider))
        break;
    }
  st_session_go_to (self, step);
}

void
st_session_go_to_turn (StSession *self, gboolean forward)
{
  guint end = forward ? st_session_get_last_step (self) : 0;
  guint step = self->step;

  while (step != end)
    {
      step = forward ? step + 1 : step - 1;
      if (step > 0 && stop_at (self, step - 1)->turn != stop_at (self, step)->turn)
        break;
    }
  st_session_go_to (self, step);
}

const StAction *
st_session_get_next_action (StSession *self)
{
  return self->step < st_session_get_last_step (self) ? action_from (self, self->step) : NULL;
}
