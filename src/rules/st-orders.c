/* The choice of the units to order. */
#include <glib/gi18n.h>

#include "st-engine.h"

StRefusal
st_check_can_take_order (const StGame *game, const StUnit *unit)
{
  if (unit->order.ordered)
    return ST_REFUSED_ALREADY_ORDERED;
  if (unit->order.arriving)
    return ST_REFUSED_JUST_ARRIVED;
  ST_FOR_EACH_RULE (game, check_order, use)
    {
      StRefusal refusal = use->rule->hooks->check_order (use, game, unit);

      if (refusal != ST_ALLOWED)
        return refusal;
    }
  return ST_ALLOWED;
}

static gboolean
can_order (const StGame *game, const StUnit *unit)
{
  return st_check_can_take_order (game, unit) == ST_ALLOWED && st_game_has_order_for (game, unit);
}

void
st_play_order (StPlay *play, StUnit *unit, StCardId card)
{
  const StTerrainKind *works = card != ST_NO_CARD ? st_setup_card (play->game->setup, card)->builds : NULL;

  unit->order.ordered = TRUE;
  unit->order.card = card;
  ST_EMIT (play, ST_EVENT_ORDERED, unit->side, .unit = unit->kind, .hex = unit->hex);
  if (works != NULL && !st_hex_is (play->game, unit->hex, ST_TAG_NO_DIG))
    st_play_add_piece (play, unit->hex, works);
}

static gboolean
has_orders (const StGame *game, const StStep *step)
{
  if (st_game_count_orders_left (game) == 0)
    return FALSE;
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      if (can_order (game, unit))
        return TRUE;
    }
  return FALSE;
}

static void
list_orders (const StGame *game, const StStep *step, GArray *actions)
{
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      if (can_order (game, unit))
        st_actions_add (actions, ST_ACTION_ORDER, unit->hex);
    }
}

static StRefusal
check_order (const StGame *game, const StStep *step, const StAction *action)
{
  const StUnit *unit;
  StRefusal refusal = st_find_own_unit (game, step->side, action->hex, &unit);

  if (action->type != ST_ACTION_ORDER)
    return ST_REFUSED_NOT_NOW;
  if (refusal == ST_ALLOWED)
    refusal = st_check_can_take_order (game, unit);
  return refusal != ST_ALLOWED || can_order (game, unit) ? refusal : st_explain_no_order (game, unit);
}

static void
apply_order (StPlay *play, StStep *step, const StAction *action)
{
  st_play_order_from_quota (play, st_play_unit_at (play, action->hex));
}

static const StStepType order_step = {
  .kind = ST_DECIDE_ORDER,
  .prompt = N_ ("Choose the units to order."),
  .done = N_ ("Finish Orders"),
  .moment = ST_MOMENT_ORDERS,
  .is_open = has_orders,
  .list = list_orders,
  .check = check_order,
  .apply = apply_order,
};

static const StStepType move_order_step = {
  .kind = ST_DECIDE_ORDER,
  .prompt = N_ ("Choose units anywhere to be on the move. They will not battle."),
  .done = N_ ("Finish Orders"),
  .is_open = has_orders,
  .list = list_orders,
  .check = check_order,
  .apply = apply_order,
};

void
st_play_push_move_orders (StPlay *play, guint count)
{
  st_game_close_quotas (play->game);
  st_game_add_quota (play->game, ST_ALL_SECTIONS, ST_ALL_UNIT_TYPES, ST_NO_CARD, count);
  play->game->quotas[0].move_only = true;
  st_play_push (play, &move_order_step, play->game->active);
}

/* Orders each unit that @has_order finds an order for, and returns how many. */
static int
order_all (StPlay *play, gboolean (*has_order) (const StGame *game, const StUnit *unit))
{
  int count = 0;

  ST_FOR_EACH_UNIT (play->game, play->game->active, unit)
    {
      if (!has_order (play->game, unit) || st_check_can_take_order (play->game, unit) != ST_ALLOWED)
        continue;
      st_play_order_from_quota (play, &play->game->units[unit->id]);
      count++;
    }
  return count;
}

void
st_play_push_orders (StPlay *play, guint command)
{
  /* An ordered unit need do nothing, so a card for "all" leaves nothing to choose. */
  order_all (play, st_game_has_uncounted_order_for);
  st_play_push (play, &order_step, play->game->active)->command = command;
}

/* Whether the active side could play @card in just @sections. */
static gboolean
is_place_for (const StGame *game, const StCardKind *card, StSections sections)
{
  if (st_board_has_generals (&game->setup->board))
    return st_overlord_can_give (game, card, sections, 0);
  if (!card->one_flank)
    return sections == ST_ALL_SECTIONS;
  return sections < ST_SECTION_BIT (ST_N_FLANKS) && (sections & (sections - 1)) == 0;
}

int
st_game_count_orders (const StGame *self, StSide side, const StCardKind *card)
{
  g_autoptr (StGame) trial = st_game_copy (self);
  StPlay play = { trial, &(StTable){ 0 } };
  int most = -1;

  trial->active = side;
  for (StSections sections = 1; sections <= ST_ALL_SECTIONS; sections++)
    {
      StCommand command;
      int count;

      if (!is_place_for (trial, card, sections))
        continue;
      command = st_game_preview_card (trial, side, card->info.index, sections);
      if (command.played_as == ST_NO_CARD
          || st_setup_card (self->setup, command.played_as)->effect != ST_CARD_ORDERS)
        return -1;
      st_game_clear_orders (trial, side);
      st_game_add_card_quotas (trial, &command);
      count = order_all (&play, st_game_has_order_for);
      most = MAX (most, count);
    }
  return most;
}

void
st_game_clear_orders (StGame *game, StSide side)
{
  game->n_quotas = 0;
  for (guint i = 0; i < game->n_units; i++)
    if (game->units[i].side == side)
      game->units[i].order = (StOrder){ 0 };
}
