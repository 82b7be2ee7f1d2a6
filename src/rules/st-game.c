/* The state's life, and the loop that runs its steps. */
#include <glib/gi18n.h>
#include <string.h>

#include "st-engine.h"

StGame *
st_game_new (const StSetup *setup)
{
  StGame *self = g_malloc0 (setup->game_size);
  StSide *holders = (StSide *) (gpointer) ((char *) self + setup->holders_offset);

  self->setup = setup;
  self->winner = ST_SIDE_NONE;
  self->active = setup->first;
  self->next_card = ST_NO_CARD;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      self->armies[side].ambush = ST_NO_CARD;
      self->armies[side].hand_size = setup->cards[side];
    }
  for (guint i = 0; i < setup->rules->len; i++)
    self->rules_on |= st_game_rule (self, i)->waits ? 0 : (StRuleSet) 1 << i;
  self->deck.count = setup->deck->n_cards;
  memcpy (self->deck.cards, setup->deck->cards, setup->deck->n_cards);

  for (guint i = 0; i < setup->objectives->len; i++)
    holders[i] = ST_SIDE_NONE;
  for (guint id = 0; id < setup->n_hexes; id++)
    {
      StGameHex *hex = (StGameHex *) st_game_hex (self, id);

      hex->unit = ST_NO_UNIT;
      memcpy (hex->pieces, setup->hexes[id].pieces, sizeof hex->pieces);
      st_game_hex_merge (hex, setup);
    }
  for (guint i = 0; i < setup->units->len; i++)
    st_game_add_unit (self, &g_array_index (setup->units, StSetupUnit, i));
  return self;
}

StGame *
st_game_copy (const StGame *self)
{
  return g_memdup2 (self, self->setup->game_size);
}

void
st_game_free (StGame *self)
{
  g_free (self);
}

void
st_game_assign (StGame *self, const StGame *source)
{
  g_assert (self->setup == source->setup);
  memcpy (self, source, source->setup->game_size);
}

gboolean
st_game_equal (const StGame *a, const StGame *b)
{
  /* The block starts as zeroes and is written field by field, so its padding is equal too. */
  return a->setup == b->setup && memcmp ((const char *) a, (const char *) b, a->setup->game_size) == 0;
}

StStep *
st_play_push (StPlay *play, const StStepType *type, StSide side)
{
  StStep *step;

  g_assert (play->game->n_pending < ST_MAX_PENDING);
  step = &play->game->pending[play->game->n_pending++];
  step->type = type;
  step->side = side;
  step->unit = step->other = ST_NO_UNIT;
  step->hex = step->target = ST_NO_HEX;
  step->value = step->limit = 0;
  step->command = step->rule = 0;
  return step;
}

StStep
st_play_pop (StPlay *play)
{
  return play->game->pending[--play->game->n_pending];
}

static void
finish_top_step (StPlay *play)
{
  StStep step = st_play_pop (play);

  if (step.type->finish != NULL)
    step.type->finish (play, &step);
}

gboolean
st_step_has_hex (const StGame *game, const StStep *step)
{
  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if (step->type->check_hex (game, step, hex) == ST_ALLOWED)
      return TRUE;
  return FALSE;
}

gboolean
st_step_has_more (const StGame *game, const StStep *step)
{
  return step->value > 0;
}

static gboolean
is_open (const StGame *game, const StStep *step)
{
  const StStepType *type = step->type;

  if (type->kind == ST_DECIDE_NOTHING)
    return FALSE;
  if (type->check_hex != NULL)
    return (type->is_open == NULL || type->is_open (game, step)) && st_step_has_hex (game, step);
  return (type->list != NULL && (type->is_open == NULL || type->is_open (game, step)))
         || (ST_RULES_WITH (game, deeds) != 0 && st_find_deeds (game, step, NULL));
}

static gboolean
may_finish (const StGame *game, const StStep *step)
{
  return step->type->done != NULL && (step->type->may_finish == NULL || step->type->may_finish (game, step));
}

/* Pops and finishes steps until one has something to decide. */
static void
advance (StPlay *play)
{
  for (const StStep *step; (step = st_game_top_step (play->game)) != NULL && !is_open (play->game, step);)
    finish_top_step (play);
}

void
st_game_start (StGame *self, const StTable *table)
{
  StPlay play = { self, table };

  for (StSide side = 0; side < ST_N_SIDES; side++)
    for (guint i = 0; i < self->setup->cards[side]; i++)
      st_play_draw (&play, side, &self->armies[side].hand);
  st_play_settle (&play, ST_SETTLE_OBJECTIVES);
  st_play_push_turn (&play, self->setup->first);
  st_play_push_rules (&play, ST_OCCASION_BEGINNING);
  advance (&play);
}

StDecision
st_game_get_decision (const StGame *self)
{
  const StStep *step = st_game_top_step (self);

  if (step == NULL)
    return (StDecision){ ST_DECIDE_NOTHING, ST_SIDE_NONE, ST_NO_HEX, ST_NO_HEX, .prompt = "" };
  return (StDecision){
    .kind = step->type->kind,
    .side = step->side,
    .hex = step->unit != ST_NO_UNIT ? self->units[step->unit].hex : ST_NO_HEX,
    .target = step->hex,
    .prompt = _ (step->type->prompt),
    .done = may_finish (self, step) ? _ (step->type->done) : NULL,
    .secret = step->type->secret,
  };
}

StSide
st_game_get_decider (const StGame *self)
{
  return st_game_top_step (self) != NULL ? st_game_top_step (self)->side : ST_SIDE_NONE;
}

void
st_game_list_actions (const StGame *self, GArray *actions)
{
  const StStep *step = st_game_top_step (self);

  g_array_set_size (actions, 0);
  if (step == NULL)
    return;
  if (step->type->list != NULL)
    step->type->list (self, step, actions);
  for (guint hex = 0; step->type->check_hex != NULL && hex < self->setup->n_hexes; hex++)
    if (step->type->check_hex (self, step, hex) == ST_ALLOWED)
      st_actions_add (actions, ST_ACTION_CHOOSE_HEX, hex);
  st_find_deeds (self, step, actions);
  if (may_finish (self, step))
    st_actions_add (actions, ST_ACTION_DONE, ST_NO_HEX);
}

StRefusal
st_game_check_action (const StGame *self, const StAction *action)
{
  const StStep *step = st_game_top_step (self);

  if (step == NULL)
    return self->over ? ST_REFUSED_GAME_OVER : ST_REFUSED_NOT_NOW;
  if (st_action_is_umpire (action))
    return st_umpire_check (self, action);
  if (action->type == ST_ACTION_DONE)
    return may_finish (self, step) ? ST_ALLOWED : ST_REFUSED_NOT_NOW;
  if (action->type == ST_ACTION_DEED)
    return st_check_deed (self, step, action) != NULL ? ST_ALLOWED : ST_REFUSED_NOT_NOW;
  if (step->type->check_hex != NULL && action->type == ST_ACTION_CHOOSE_HEX)
    return action->hex < self->setup->n_hexes ? step->type->check_hex (self, step, action->hex)
                                              : ST_REFUSED_OFF_BOARD;
  return step->type->check != NULL ? step->type->check (self, step, action) : ST_REFUSED_NOT_NOW;
}

void
st_game_apply (StGame *self, const StAction *action, const StTable *table)
{
  StPlay play = { self, table };
  StStep *step = (StStep *) st_game_top_step (self);

  g_assert (step != NULL);
  if (st_action_is_umpire (action))
    st_umpire_apply (&play, action);
  else if (action->type == ST_ACTION_DONE)
    finish_top_step (&play);
  else if (action->type == ST_ACTION_DEED)
    action->deed->apply (st_check_deed (self, step, action), &play, step,
                         action->deed->by_unit ? st_play_unit_at (&play, action->hex) : NULL);
  else
    step->type->apply (&play, step, action);
  advance (&play);
}

StRoll
st_play_roll (StPlay *play, guint n_dice)
{
  StRoll *chosen = &play->game->next_dice;
  StRoll roll = { .count = MIN (n_dice, ST_MAX_DICE) };

  for (guint i = 0; i < roll.count; i++)
    roll.dice[i] = i < chosen->count ? chosen->dice[i] : st_chance_roll (play->table->chance);

  /* The umpire's dice are for one roll: any that it did not need are forgotten. */
  chosen->count = 0;
  return roll;
}

guint
st_play_roll_openly (StPlay *play, guint n_dice, StEvent *event)
{
  event->type = ST_EVENT_ROLLED;
  event->roll = st_play_roll (play, n_dice);
  if (play->table->on_event != NULL)
    play->table->on_event (event, play->table->user_data);
  return st_roll_count (&event->roll, event->hits);
}

guint
st_roll_count (const StRoll *roll, StDieSet symbols)
{
  guint count = 0;

  for (guint i = 0; i < roll->count; i++)
    count += (symbols & ST_DIE_BIT (roll->dice[i])) != 0;
  return count;
}

StAction *
st_actions_add (GArray *actions, StActionType type, StHexId hex)
{
  StAction action = st_action (type);

  action.hex = hex;
  g_array_append_val (actions, action);
  return &g_array_index (actions, StAction, actions->len - 1);
}

StRefusal
st_find_own_unit (const StGame *game, StSide side, StHexId hex, const StUnit **out_unit)
{
  *out_unit = st_game_unit_at (game, hex);
  if (*out_unit == NULL)
    return ST_REFUSED_NO_UNIT;
  if ((*out_unit)->side != side)
    return ST_REFUSED_NOT_YOURS;
  return (*out_unit)->hex == hex ? ST_ALLOWED : ST_REFUSED_WAGON;
}

StRefusal
st_find_enemy_unit (const StGame *game, StSide side, StHexId hex, const StUnit **out_unit)
{
  *out_unit = st_game_unit_at (game, hex);
  if (*out_unit == NULL)
    return ST_REFUSED_NO_UNIT;
  return (*out_unit)->side != side ? ST_ALLOWED : ST_REFUSED_NOT_ENEMY;
}
