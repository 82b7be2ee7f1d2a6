/* Which units a card can order. A unit on a flank line fits two quotas, so a choice of units is legal if
 * some matching of units to quotas exists, whatever the order in which they were picked. */
#include <glib/gi18n.h>

#include "st-engine.h"

void
st_game_add_quota (StGame *game, StFlanks flanks, StUnitTypes types, StCardId card, guint count)
{
  g_assert (game->n_quotas < ST_MAX_QUOTAS);
  if (count > 0)
    game->quotas[game->n_quotas++] = (StQuota){ flanks, types, card, count, 0 };
}

static StRefusal
check_fit (const StGame *game, const StQuota *quota, const StUnit *unit)
{
  StContact contact =
      quota->card != ST_NO_CARD ? st_setup_card (game->setup, quota->card)->contact : ST_CONTACT_ANY;

  if ((quota->flanks & game->setup->hexes[unit->hex].flanks[unit->side]) == 0)
    return ST_REFUSED_WRONG_SECTION;
  if ((quota->types & ST_UNIT_TYPE_BIT (unit->kind->type)) == 0)
    return ST_REFUSED_WRONG_TYPE;
  if (contact == ST_CONTACT_ADJACENT && !st_has_enemy_adjacent (game, unit))
    return ST_REFUSED_NOT_IN_CONTACT;
  if (contact == ST_CONTACT_APART && st_has_enemy_adjacent (game, unit))
    return ST_REFUSED_IN_CONTACT;
  return ST_ALLOWED;
}

static gboolean
has_room (const StQuota *quota)
{
  return quota->count == ST_ALL_UNITS || quota->used < quota->count;
}

/* Finds a quota for @unit, moving ordered units to other quotas if need be, and returns it or -1. Nothing
 * changes unless @changed is given; it is then @game. @tried has a bit for each quota already visited. */
static int
find_quota (const StGame *game, const StUnit *unit, guint *tried, StGame *changed)
{
  for (guint i = 0; i < game->n_quotas; i++)
    if ((*tried & 1U << i) == 0 && has_room (&game->quotas[i])
        && check_fit (game, &game->quotas[i], unit) == ST_ALLOWED)
      {
        if (changed != NULL)
          changed->quotas[i].used++;
        return (int) i;
      }

  for (guint i = 0; i < game->n_quotas; i++)
    {
      if ((*tried & 1U << i) != 0 || check_fit (game, &game->quotas[i], unit) != ST_ALLOWED)
        continue;
      *tried |= 1U << i;
      ST_FOR_EACH_UNIT (game, unit->side, other)
        {
          int elsewhere =
              other->order.ordered && other->order.quota == i ? find_quota (game, other, tried, changed) : -1;

          if (elsewhere >= 0 && changed != NULL)
            changed->units[other->id].order.quota = elsewhere;
          if (elsewhere >= 0)
            return (int) i;
        }
    }
  return -1;
}

StRefusal
st_check_can_take_order (const StGame *game, const StUnit *unit)
{
  if (unit->order.ordered)
    return ST_REFUSED_ALREADY_ORDERED;
  if (unit->order.arriving)
    return ST_REFUSED_JUST_ARRIVED;
  for (guint i = 0; i < game->setup->rules->len; i++)
    {
      const StRuleUse *use = st_game_rule (game, i);
      StRefusal refusal = use->rule->hooks->check_order != NULL
                              ? use->rule->hooks->check_order (use, game, unit)
                              : ST_ALLOWED;

      if (refusal != ST_ALLOWED)
        return refusal;
    }
  return ST_ALLOWED;
}

static gboolean
can_order (const StGame *game, const StUnit *unit)
{
  return st_check_can_take_order (game, unit) == ST_ALLOWED
         && find_quota (game, unit, &(guint){ 0 }, NULL) >= 0;
}

void
st_play_order (StPlay *play, StUnit *unit, StCardId card)
{
  const StTerrainKind *works = card != ST_NO_CARD ? st_setup_card (play->game->setup, card)->builds : NULL;

  unit->order.ordered = TRUE;
  unit->order.card = card;
  ST_EMIT (play, ST_EVENT_ORDERED, unit->side, .unit = unit->kind, .hex = unit->hex);
  if (works != NULL && (st_game_hex (play->game, unit->hex)->passage.tags & ST_TAG_NO_DIG) == 0)
    st_play_add_piece (play, unit->hex, works);
}

static void
order_from_quota (StPlay *play, StUnit *unit)
{
  unit->order.quota = find_quota (play->game, unit, &(guint){ 0 }, play->game);
  st_play_order (play, unit, play->game->quotas[unit->order.quota].card);
}

guint
st_game_count_orders_left (const StGame *self)
{
  guint left = 0;

  for (guint i = 0; i < self->n_quotas; i++)
    if (self->quotas[i].count != ST_ALL_UNITS)
      left += self->quotas[i].count - self->quotas[i].used;
  return left;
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
  if (refusal != ST_ALLOWED || can_order (game, unit))
    return refusal;

  for (guint i = 0; i < game->n_quotas; i++)
    if ((refusal = check_fit (game, &game->quotas[i], unit)) == ST_ALLOWED)
      return ST_REFUSED_NO_ORDERS_LEFT;
  return refusal;
}

static void
apply_order (StPlay *play, StStep *step, const StAction *action)
{
  order_from_quota (play, st_play_unit_at (play, action->hex));
}

static const StStepType order_step = {
  .kind = ST_DECIDE_ORDER,
  .prompt = N_ ("Choose the units to order."),
  .done = N_ ("Finish Orders"),
  .is_open = has_orders,
  .list = list_orders,
  .check = check_order,
  .apply = apply_order,
};

static void
order_all (StPlay *play, gboolean even_if_counted)
{
  StGame *game = play->game;

  ST_FOR_EACH_UNIT (game, game->active, unit)
    {
      int quota = st_check_can_take_order (game, unit) == ST_ALLOWED
                      ? find_quota (game, unit, &(guint){ 0 }, NULL)
                      : -1;

      if (quota >= 0 && (even_if_counted || game->quotas[quota].count == ST_ALL_UNITS))
        order_from_quota (play, &game->units[unit->id]);
    }
}

void
st_play_push_orders (StPlay *play)
{
  /* An ordered unit need do nothing, so a card for "all" leaves nothing to choose. */
  order_all (play, FALSE);
  st_play_push (play, &order_step, play->game->active);
}

int
st_game_count_orders (const StGame *self, StSide side, const StCardKind *card)
{
  g_autoptr (StGame) trial = NULL;
  int most = 0;

  if (card->effect != ST_CARD_ORDERS)
    return -1;
  trial = st_game_copy (self);
  trial->active = side;
  for (StFlank flank = 0; flank < (card->one_flank ? ST_N_FLANKS : 1); flank++)
    {
      int count = 0;

      st_game_clear_orders (trial, side);
      st_game_add_card_quotas (trial, card, card->one_flank ? ST_FLANK_BIT (flank) : ST_ALL_FLANKS);
      order_all (&(StPlay){ trial, &(StTable){ 0 } }, TRUE);
      ST_FOR_EACH_UNIT (trial, side, unit)
        {
          count += unit->order.ordered;
        }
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

gboolean
st_game_has_units (const StGame *game, StSide side, StUnitTypes types, StFlanks flanks)
{
  ST_FOR_EACH_UNIT (game, side, unit)
    {
      if (check_fit (game, &(StQuota){ flanks, types, ST_NO_CARD, 1, 0 }, unit) == ST_ALLOWED)
        return TRUE;
    }
  return FALSE;
}

void
st_game_add_card_quotas (StGame *game, const StCardKind *card, StFlanks flanks)
{
  if (card->fall_back && !st_game_has_units (game, game->active, card->types, flanks))
    {
      st_game_add_quota (game, flanks, ST_ALL_UNIT_TYPES, ST_NO_CARD, 1);
      return;
    }
  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    st_game_add_quota (game, ST_FLANK_BIT (flank), card->types, card->info.index, card->flank_orders[flank]);
  st_game_add_quota (game, flanks, card->types, card->info.index, card->orders);
}
