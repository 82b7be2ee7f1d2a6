#include "st-observer.h"

struct _StObserver
{
  const StGame *game;
  StBalance *seen;      /* in this game */
  gboolean *eliminated; /* by unit of the setup */
  StUnitStats *attacker;
  const StUnit *defender; /* in the battle whose losses are being told, or NULL */
};

StObserver *
st_observer_new (const StGame *game)
{
  StObserver *self = g_new0 (StObserver, 1);

  self->game = game;
  self->seen = st_balance_new (game->setup);
  self->eliminated = g_new0 (gboolean, game->setup->units->len);
  return self;
}

void
st_observer_free (StObserver *self)
{
  st_balance_unref (self->seen);
  g_free (self->eliminated);
  g_free (self);
}

/* Returns NULL for no unit, and for one that arrived in play. */
static StUnitStats *
stats_at (const StObserver *self, StHexId hex)
{
  const StUnit *unit = st_game_unit_at (self->game, hex);

  if (unit == NULL || unit->id >= self->game->setup->units->len || self->eliminated[unit->id])
    return NULL;
  return &self->seen->units[unit->id];
}

static void
note_holders (StObserver *self, gboolean at_end)
{
  for (guint i = 0; i < self->game->setup->objectives->len; i++)
    {
      StSide holder = st_game_get_holder (self->game, i);

      if (holder != ST_SIDE_NONE)
        {
          self->seen->objectives[i].taken[holder] = 1;
          self->seen->objectives[i].kept[holder] = at_end;
        }
    }
}

static void
note_card (StObserver *self, const StEvent *event)
{
  StCardStats *card = &self->seen->cards[event->card];

  card->played[event->side]++;
  if (st_game_count_orders (self->game, event->side, st_setup_card (self->game->setup, event->card)) == 0)
    card->idle[event->side]++;
}

static void
note_unit (StObserver *self, const StEvent *event)
{
  StUnitStats *unit = stats_at (self, event->hex);

  if (event->type == ST_EVENT_BATTLE)
    {
      self->attacker = unit;
      self->defender = unit != NULL ? st_game_unit_at (self->game, event->target) : NULL;
    }
  if (unit == NULL)
    return;
  unit->orders += event->type == ST_EVENT_ORDERED;
  unit->battles += event->type == ST_EVENT_BATTLE;
  if (event->type == ST_EVENT_ELIMINATED)
    self->eliminated[unit - self->seen->units] = TRUE;
}

static void
note_loss (StObserver *self, const StEvent *event)
{
  self->seen->hexes[event->hex].losses[event->side] += event->value;
  if (self->defender != NULL && self->defender == st_game_unit_at (self->game, event->hex))
    self->attacker->damage += event->value;
}

void
st_observer_hear (const StEvent *event, gpointer observer)
{
  StObserver *self = observer;

  switch (event->type)
    {
    case ST_EVENT_TURN:
      note_holders (self, FALSE);
      self->defender = NULL;
      break;
    case ST_EVENT_CARD_PLAYED:
      note_card (self, event);
      break;
    case ST_EVENT_ORDERED:
    case ST_EVENT_BATTLE:
    case ST_EVENT_ELIMINATED:
      note_unit (self, event);
      break;
    case ST_EVENT_MOVED:
    case ST_EVENT_TOOK_GROUND:
      for (guint i = 0; i < event->path.length; i++)
        self->seen->hexes[event->path.hexes[i]].entries[event->side]++;
      self->defender = NULL;
      break;
    case ST_EVENT_RETREATED:
      self->defender = NULL;
      break;
    case ST_EVENT_LOSS:
    case ST_EVENT_TRAPPED:
      note_loss (self, event);
      break;
    case ST_EVENT_MEDALS:
      self->seen->medals[event->side][event->source] += event->value;
      note_holders (self, FALSE);
      break;
    default:
      break;
    }
}

void
st_observer_report (StObserver *self, StBalance *balance)
{
  note_holders (self, TRUE);
  for (guint i = 0; i < self->game->setup->units->len; i++)
    {
      StUnitStats *unit = &self->seen->units[i];

      unit->ordered = unit->orders > 0;
      unit->fought = unit->battles > 0;
      unit->survived = !self->eliminated[i];
      self->eliminated[i] = FALSE;
    }
  self->defender = NULL;
  st_balance_move_details (balance, self->seen);
}
