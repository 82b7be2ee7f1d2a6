/* The orders that a card gives. A unit on a flank line fits two quotas, so a choice of units is legal if
 * some matching of units to quotas exists, whatever the order in which they were picked. */
#include "st-engine.h"

void
st_game_close_quotas (StGame *game)
{
  for (guint i = 0; game->n_quotas > 0 && i < game->n_units; i++)
    game->units[i].order.quota = 0;
  game->n_quotas = 0;
}

void
st_game_add_quota (StGame *game, StSections sections, StUnitTypes types, StCardId card, guint count)
{
  g_assert (game->n_quotas < ST_MAX_QUOTAS);
  if (count > 0)
    game->quotas[game->n_quotas++] = (StQuota){ sections, types, card, .count = count };
}

void
st_game_add_rolled_quotas (StGame *game, const StRoll *roll, StSections sections, StCardId card)
{
  static const struct
  {
    StDie symbol;
    StUnitTypes types;
  } orders[] = {
    { ST_DIE_INFANTRY, ST_UNIT_TYPE_BIT (ST_UNIT_INFANTRY) },
    { ST_DIE_ARMOR, ST_UNIT_TYPE_BIT (ST_UNIT_ARMOR) },
    { ST_DIE_STAR, ST_ALL_UNIT_TYPES },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    st_game_add_quota (game, sections, orders[i].types, card,
                       st_roll_count (roll, ST_DIE_BIT (orders[i].symbol)));
}

gboolean
st_game_has_units (const StGame *game, StSide side, StUnitTypes types, StSections sections)
{
  ST_FOR_EACH_UNIT (game, side, unit)
    {
      if ((types & ST_UNIT_TYPE_BIT (unit->kind->type)) != 0 && st_unit_is_in (game, unit, sections))
        return TRUE;
    }
  return FALSE;
}

StSections
st_command_get_sections (const StGame *game, const StCommand *command)
{
  StSections sections = 0;

  for (StFlank flank = 0; command->played_as != ST_NO_CARD && flank < ST_N_FLANKS; flank++)
    if (st_setup_card (game->setup, command->played_as)->flank_orders[flank] > 0)
      sections |= st_setup_flank_sections (game->setup, game->active, flank);
  return sections & command->sections;
}

guint
st_command_list_quotas (const StGame *game, StSide side, const StCommand *command, StQuota *quotas)
{
  const StCardKind *card = st_setup_card (game->setup, command->played_as);
  StSections counted = 0;
  guint count = 0;

  if (card->fall_back && !st_game_has_units (game, side, card->types, command->sections))
    {
      quotas[0] = (StQuota){ command->sections, ST_ALL_UNIT_TYPES, ST_NO_CARD, .count = 1 + command->extra };
      return 1;
    }

  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    {
      guint8 orders = card->flank_orders[flank];
      StSections left =
          orders > 0 ? st_setup_flank_sections (game->setup, side, flank) & command->sections : 0;

      counted |= orders != ST_ALL_UNITS ? left : 0;
      for (; left != 0; left &= left - 1)
        quotas[count++] = (StQuota){ left & -left, card->types, card->info.index, .count = orders };
    }
  if (card->orders > 0 && card->orders != ST_ALL_UNITS)
    counted = command->sections;
  if (card->orders > 0)
    quotas[count++] = (StQuota){ command->sections, card->types, card->info.index, .count = card->orders };
  if (counted != 0 && command->extra > 0)
    quotas[count++] = (StQuota){ counted, card->types, card->info.index, .count = command->extra };
  return count;
}

void
st_game_add_card_quotas (StGame *game, const StCommand *command)
{
  StQuota quotas[ST_MAX_QUOTAS];
  guint count = st_command_list_quotas (game, game->active, command, quotas);

  for (guint i = 0; i < count; i++)
    st_game_add_quota (game, quotas[i].sections, quotas[i].types, quotas[i].card, quotas[i].count);
}

StRefusal
st_quota_check_fit (const StGame *game, const StQuota *quota, const StUnit *unit)
{
  StContact contact =
      quota->card != ST_NO_CARD ? st_setup_card (game->setup, quota->card)->contact : ST_CONTACT_ANY;

  if (!st_unit_is_in (game, unit, quota->sections))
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

static void
assign (StGame *game, StUnit *unit, guint quota)
{
  unit->order.quota = quota + 1;
  unit->order.sections = game->quotas[quota].sections;
}

/* Finds a quota for @unit, moving ordered units to other quotas if need be, and returns it or -1. Nothing
 * changes unless @changed is given; it is then @game. @tried has a bit for each quota already visited. */
static int
find_quota (const StGame *game, const StUnit *unit, guint *tried, StGame *changed)
{
  for (guint i = 0; i < game->n_quotas; i++)
    if ((*tried & 1U << i) == 0 && has_room (&game->quotas[i])
        && st_quota_check_fit (game, &game->quotas[i], unit) == ST_ALLOWED)
      {
        if (changed != NULL)
          changed->quotas[i].used++;
        return (int) i;
      }

  for (guint i = 0; i < game->n_quotas; i++)
    {
      if ((*tried & 1U << i) != 0 || st_quota_check_fit (game, &game->quotas[i], unit) != ST_ALLOWED)
        continue;
      *tried |= 1U << i;
      ST_FOR_EACH_UNIT (game, unit->side, other)
        {
          int elsewhere = other->order.quota == i + 1 ? find_quota (game, other, tried, changed) : -1;

          if (elsewhere >= 0 && changed != NULL)
            assign (changed, &changed->units[other->id], elsewhere);
          if (elsewhere >= 0)
            return (int) i;
        }
    }
  return -1;
}

gboolean
st_game_has_order_for (const StGame *game, const StUnit *unit)
{
  return find_quota (game, unit, &(guint){ 0 }, NULL) >= 0;
}

gboolean
st_game_has_uncounted_order_for (const StGame *game, const StUnit *unit)
{
  int quota = find_quota (game, unit, &(guint){ 0 }, NULL);

  return quota >= 0 && game->quotas[quota].count == ST_ALL_UNITS;
}

StRefusal
st_explain_no_order (const StGame *game, const StUnit *unit)
{
  StRefusal refusal = ST_REFUSED_NO_ORDERS_LEFT;

  for (guint i = 0; i < game->n_quotas; i++)
    if ((refusal = st_quota_check_fit (game, &game->quotas[i], unit)) == ST_ALLOWED)
      return ST_REFUSED_NO_ORDERS_LEFT;
  return refusal;
}

void
st_game_spend_order (StGame *game, const StUnit *unit)
{
  find_quota (game, unit, &(guint){ 0 }, game);
}

void
st_play_order_from_quota (StPlay *play, StUnit *unit)
{
  int quota = find_quota (play->game, unit, &(guint){ 0 }, play->game);

  g_assert (quota >= 0);
  assign (play->game, unit, quota);
  unit->order.move_only = play->game->quotas[quota].move_only;
  st_play_order (play, unit, play->game->quotas[quota].card);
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
