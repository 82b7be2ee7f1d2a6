/* What cards are worth to the fast player: the gains of the units that they would order. */

#include "st-fast.h"

/* A card for more units than this is judged by the first of them. */
#define MAX_CANDIDATES 128

/* Dice that order units do not fall just as they are needed. */
#define ROLLED_ORDERS_YIELD 0.85F

typedef struct
{
  const StUnit *unit;
  float gain;
  guint quotas; /* a bit for each that it fits */
} Candidate;

/* Fills in the units that fit any of @quotas, those with most to gain first. */
static guint
rank_candidates (StFast *self, const StQuota *quotas, guint n_quotas, Candidate *candidates)
{
  const StGame *game = self->situation.game;
  StSections sections = 0;
  guint count = 0;

  for (guint i = 0; i < n_quotas; i++)
    sections |= quotas[i].sections;
  ST_FOR_EACH_UNIT (game, self->situation.side, unit)
    {
      Candidate candidate = { unit, 0, 0 };
      guint place = count;

      for (guint i = 0; i < n_quotas && (game->setup->hexes[unit->hex].sections & sections) != 0; i++)
        candidate.quotas |= (guint) (st_quota_check_fit (game, &quotas[i], unit) == ST_ALLOWED) << i;
      if (candidate.quotas == 0 || count == MAX_CANDIDATES
          || st_check_can_take_order (game, unit) != ST_ALLOWED)
        continue;
      candidate.gain = st_fast_get_plan (self, unit, quotas[0].card)->gain;
      for (count++; place > 0 && candidates[place - 1].gain < candidate.gain; place--)
        candidates[place] = candidates[place - 1];
      candidates[place] = candidate;
    }
  return count;
}

/* The best @count moves of any units, with no battles. */
static float
weigh_marches (StFast *self, guint count)
{
  float best[ST_MAX_DICE + 1] = { 0 };
  float total = 0;

  count = MIN (count, ST_MAX_DICE);
  ST_FOR_EACH_UNIT (self->situation.game, self->situation.side, unit)
    {
      float gain = st_fast_get_plan (self, unit, ST_NO_CARD)->march_gain;
      guint place = count;

      for (; place > 0 && best[place - 1] < gain; place--)
        best[place] = best[place - 1];
      best[place] = gain;
    }
  for (guint i = 0; i < count; i++)
    total += best[i];
  return total;
}

static float
weigh_orders (StFast *self, const StCommand *command)
{
  StQuota quotas[ST_MAX_QUOTAS];
  guint n_quotas = st_command_list_quotas (self->situation.game, self->situation.side, command, quotas);
  Candidate candidates[MAX_CANDIDATES];
  guint count = rank_candidates (self, quotas, n_quotas, candidates);
  float total = 0;

  for (const Candidate *candidate = candidates; candidate < candidates + count && candidate->gain > 0;
       candidate++)
    for (guint i = 0; i < n_quotas; i++)
      if ((candidate->quotas & 1U << i) != 0 && quotas[i].used < quotas[i].count)
        {
          quotas[i].used++;
          total += candidate->gain;
          break;
        }
  return total;
}

static float
weigh_best_flank (StFast *self, const StCommand *command)
{
  const StSituation *situation = &self->situation;
  StUnitTypes types = st_setup_card (situation->setup, command->played_as)->types;
  StCommand in_flank = *command;
  StSections manned = 0;
  float best = 0;

  ST_FOR_EACH_UNIT (situation->game, situation->side, unit)
    manned |= types & ST_UNIT_TYPE_BIT (unit->kind->type) ? situation->setup->hexes[unit->hex].sections : 0;
  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    {
      in_flank.sections = st_setup_flank_sections (situation->setup, situation->side, flank);
      if ((in_flank.sections & manned) != 0 || manned == 0)
        {
          float value = weigh_orders (self, &in_flank);

          best = MAX (best, value);
        }
    }
  return best;
}

/* Each unit takes what is left, up to one order, of the dice that can be expected to show its symbol or a
 * star. */
static float
weigh_rolled_orders (StFast *self, StCardId card, StSections sections, guint dice)
{
  StQuota quota = { sections, ST_ALL_UNIT_TYPES, card, .count = ST_ALL_UNITS };
  Candidate candidates[MAX_CANDIDATES];
  guint count = rank_candidates (self, &quota, 1, candidates);
  float left[ST_N_UNIT_TYPES] = { [ST_UNIT_INFANTRY] = dice / 3.0F, [ST_UNIT_ARMOR] = dice / 6.0F };
  float stars = dice / 6.0F;
  float total = 0;

  for (const Candidate *candidate = candidates; candidate < candidates + count; candidate++)
    {
      float *own = &left[candidate->unit->kind->type];
      float by_symbol = MIN (*own, 1);
      float by_star = MIN (stars, 1 - by_symbol);

      *own -= by_symbol;
      stars -= by_star;
      total += (by_symbol + by_star) * MAX (candidate->gain, 0);
    }
  return total;
}

static guint
count_dice (const StFast *self, const StCardKind *card)
{
  const StGame *game = self->situation.game;

  return st_board_has_generals (&game->setup->board) && card->effect != ST_CARD_SHARED_HEAL
             ? ST_GENERALS_DICE
             : st_game_count_dice (game, card->dice);
}

static float
weigh_rolled_card (StFast *self, const StCardKind *card)
{
  const StSituation *situation = &self->situation;
  float total = 0;

  if (!st_board_has_generals (&situation->setup->board))
    return weigh_rolled_orders (self, card->info.index, ST_ALL_SECTIONS, count_dice (self, card));
  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    total += weigh_rolled_orders (self, card->info.index,
                                  st_setup_flank_sections (situation->setup, situation->side, flank),
                                  count_dice (self, card));
  return total;
}

float
st_fast_weigh_initiative (StFast *self, StSections sections)
{
  const StGame *game = self->situation.game;
  float cheapest = ST_VICTORY;

  ST_FOR_EACH_UNIT (game, self->situation.side, unit)
    {
      float cost =
          game->setup->hexes[unit->hex].sections & sections ? st_fast_weigh_figure (self, unit) : cheapest;

      cheapest = MIN (cheapest, cost);
    }

  /* A grenade costs a figure, and a flag some ground or a figure too. */
  return weigh_rolled_orders (self, ST_NO_CARD, sections, 1) - 1.4F * cheapest / 6;
}

static float
weigh_healing (StFast *self, const StCommand *command, const StCardKind *card)
{
  const StGame *game = self->situation.game;
  float best = 0;

  ST_FOR_EACH_UNIT (game, self->situation.side, unit)
    {
      float faces = 1 + (unit->kind->type == ST_UNIT_INFANTRY ? 2 : unit->kind->type == ST_UNIT_ARMOR);
      float figures = count_dice (self, card) * faces / 6;
      float value = game->setup->hexes[unit->hex].sections & command->sections
                        ? st_fast_weigh_healing (self, unit, figures)
                        : 0;

      if (value > 0)
        value += MIN (0.9F, 0.5F * figures) * st_fast_get_plan (self, unit, ST_NO_CARD)->gain;
      best = MAX (best, value);
    }
  return best;
}

/* Strikes */

static float
weigh_target (const StSituation *situation, const StCardKind *card, StHexId hex)
{
  StAttack attack = st_assess_strike (situation->game, situation->side, card, hex);

  return attack.refusal == ST_ALLOWED
             ? situation->weights->strike * st_situation_weigh_attack (situation, &attack, 0)
             : 0;
}

/* Returns the best enemy next to any of @chain that is not in it and not yet named. */
static float
extend_chain (const StSituation *situation, const StCardKind *card, StHexId *chain, guint length)
{
  float best = 0;

  for (guint link = 0; link < length * ST_N_EDGES; link++)
    {
      StHexId hex = situation->setup->hexes[chain[link / ST_N_EDGES]].neighbours[link % ST_N_EDGES];
      const StUnit *unit = st_game_unit_at (situation->game, hex);
      gboolean is_new =
          unit != NULL && unit->side != situation->side && unit->hex == hex && !unit->order.targeted;
      float value;

      for (guint i = 0; is_new && i < length; i++)
        is_new = chain[i] != hex;
      value = is_new ? weigh_target (situation, card, hex) : 0;
      if (value > best)
        {
          best = value;
          chain[length] = hex;
        }
    }
  return best;
}

float
st_fast_weigh_strike (StFast *self, const StCardKind *card, StHexId first)
{
  const StSituation *situation = &self->situation;
  StHexId chain[ST_MAX_DICE] = { first };
  float total = weigh_target (situation, card, first);
  int left = MIN (card->targets, ST_MAX_DICE);
  float more = total;

  for (guint i = 0; left > 1 && i < situation->n_foes; i++)
    left -= situation->game->units[situation->foes[i].id].order.targeted;
  for (int length = 1; length < left && more > 0; length++)
    total += more = extend_chain (situation, card, chain, length);
  return total;
}

static float
weigh_best_strike (StFast *self, const StCommand *command, const StCardKind *card)
{
  const StSituation *situation = &self->situation;
  float best = 0;

  for (const StFoe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    {
      float value = situation->setup->hexes[foe->hex].sections & command->aim
                        ? st_fast_weigh_strike (self, card, foe->hex)
                        : 0;

      best = MAX (best, value);
    }
  return best;
}

/* Whole cards */

float
st_fast_weigh_command (StFast *self, const StCommand *command)
{
  const StCardKind *card;
  float value;

  if (command->played_as == ST_NO_CARD)
    return 0;
  card = st_setup_card (self->situation.setup, command->played_as);
  switch (card->effect)
    {
    case ST_CARD_ORDERS:
      value = card->one_flank && command->sections == ST_ALL_SECTIONS ? weigh_best_flank (self, command)
                                                                      : weigh_orders (self, command);
      return value + (card->on_the_move > 0 ? weigh_marches (self, card->on_the_move) : 0)
             + (card->draws_two ? self->situation.weights->choice : 0);
    case ST_CARD_ROLLED_ORDERS:
      return ROLLED_ORDERS_YIELD * weigh_rolled_card (self, card);
    case ST_CARD_HEAL:
    case ST_CARD_SHARED_HEAL:
      return weigh_healing (self, command, card);
    case ST_CARD_STRIKE:
      return weigh_best_strike (self, command, card);
    default:
      return 0;
    }
}

void
st_muster_add (StMuster *muster, const StSetup *setup, const StUnit *unit)
{
  muster->of_type[unit->kind->type]++;
  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    muster->in_flank[flank] += setup->hexes[unit->hex].flanks[unit->side] >> flank & 1;
}

StMuster
st_muster (const StGame *game, StSide side)
{
  StMuster muster = { 0 };

  ST_FOR_EACH_UNIT (game, side, unit)
    st_muster_add (&muster, game->setup, unit);
  return muster;
}

guint
st_muster_count_orders (const StMuster *muster, const StCardKind *card)
{
  guint units = 0;
  guint orders;

  for (StUnitType type = 0; card->orders > 0 && type < ST_N_UNIT_TYPES; type++)
    units += card->types & ST_UNIT_TYPE_BIT (type) ? muster->of_type[type] : 0;
  orders = MIN (card->orders, card->one_flank || card->contact != ST_CONTACT_ANY ? (units + 1) / 2 : units);
  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    orders += MIN (card->flank_orders[flank], muster->in_flank[flank]);
  return orders;
}

float
st_card_count_promise (const StCardKind *card, const StMuster *muster)
{
  static const float promises[] = {
    [ST_CARD_ROLLED_ORDERS] = 4, [ST_CARD_HEAL] = 1.5F,   [ST_CARD_SHARED_HEAL] = 1.5F,
    [ST_CARD_STRIKE] = 3,        [ST_CARD_AMBUSH] = 2.5F, [ST_CARD_COPY] = 3
  };
  guint orders;

  if (card->effect != ST_CARD_ORDERS)
    return promises[card->effect];
  orders = st_muster_count_orders (muster, card);
  return MIN (orders, 5) * (card->battles + 0.4F * card->bonus_dice + card->moves_again)
         * (card->no_move ? 0.6F : 1) * (card->no_battle ? 0.5F : 1);
}

static float
weigh_holding (StFast *self, const StCardKind *card)
{
  const StSituation *situation = &self->situation;

  if (!self->has_muster)
    self->muster = st_muster (situation->game, situation->side);
  self->has_muster = TRUE;

  return (card->tactic ? situation->weights->hoard_tactic : situation->weights->hoard) * situation->prudence
         * st_card_count_promise (card, &self->muster);
}

static float
weigh_best_place (StFast *self, const StCardKind *card)
{
  const StGame *game = self->situation.game;
  StSections places[ST_MAX_PLACES];
  guint n_places = st_game_list_places (game, card, places);
  float best = 0;

  for (guint i = 0; i < n_places; i++)
    {
      StCommand command = st_game_preview_card (game, self->situation.side, card->info.index, places[i]);
      float as_orders = st_fast_weigh_command (self, &command);
      float as_deed = st_fast_weigh_card_deeds (self, &command);

      best = MAX (best, MAX (as_orders, as_deed));
    }
  return best;
}

float
st_fast_weigh_card (StFast *self, StCardId id)
{
  const StSituation *situation = &self->situation;
  const StGame *game = situation->game;
  const StArmy *army = &game->armies[situation->side];
  const StCardKind *card = st_setup_card (game->setup, id);
  float value = weigh_best_place (self, card);

  /* A commander draws two cards, so a third shrinks his hand, and a second keeps it from growing back. */
  if (game->n_commands == 2)
    value -= situation->weights->third_card * army->hand_size / army->hand.count;
  else if (game->n_commands == 1)
    value += situation->weights->third_card
             * (0.5F - (float) (army->hand_size - army->hand.count - 1) / army->hand_size);
  return value - weigh_holding (self, card) + st_situation_jitter (situation, id);
}

float
st_fast_weigh_keeping (StFast *self, StCardId id)
{
  const StSituation *situation = &self->situation;
  const StCardKind *card = st_setup_card (situation->setup, id);
  StCommand command = st_game_preview_card (situation->game, situation->side, id, ST_ALL_SECTIONS);
  float soon = st_fast_weigh_command (self, &command);

  /* With no cards drawn, the choice is of one from the hand that must be played next. */
  if (situation->game->drawn.count == 0)
    return soon - weigh_holding (self, card) - situation->weights->third_card;
  return soon / 2 + 2 * weigh_holding (self, card);
}
