/* Cards that are played as others, or that a side may not hold. */
#include "st-special.h"

enum
{
  SIDE,
  CARD,
  PLAYED_AS,
};

static const StParam swap_params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDES, .fallback = "both" },
  [CARD] = { "card", N_ ("Card"), ST_PARAM_RECORD, .fallback = "air-power", .sort = ST_SORT_CARD },
  [PLAYED_AS] = { "played-as", N_ ("Played as"), ST_PARAM_RECORD, .fallback = "artillery-bombard",
                  .sort = ST_SORT_CARD },
};

static const StParam ban_params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDES, .fallback = "axis" },
  [CARD] = { "card", N_ ("Card"), ST_PARAM_RECORD, .fallback = "air-power", .sort = ST_SORT_CARD },
};

static gboolean
is_named (const StRuleUse *use, StSide side, const StCardKind *card)
{
  return (use->values[SIDE].sides & ST_SIDE_BIT (side)) != 0
         && card->info.family == use->values[CARD].card->info.family;
}

static void
swap (const StRuleUse *use, StPlay *play, StCommand *command)
{
  const StGame *game = play->game;

  if (is_named (use, game->active, st_setup_card (game->setup, command->stands_for)))
    command->played_as = st_setup_find_like (game->setup, use->values[PLAYED_AS].card)->info.index;
}

static void
ground_aircraft (const StRuleUse *use, const StGame *game, StConditions *conditions)
{
  conditions->no_air_strikes |= use->values[SIDE].sides == ST_BOTH_SIDES && use->values[CARD].card->from_air;
}

/* Other rules see the card as what it has become. */
static const StRuleHooks swapping = {
  .alter_command = swap,
  .alter_conditions = ground_aircraft,
  .precedence = ST_ACTS_FIRST,
};

const StRule st_rule_air_power_as_bombard = {
  .name = "air-power-as-bombard",
  .title = N_ ("Air Power as Bombard"),
  .manual = N_ ("The Air Power card is played as Artillery Bombard. When that holds for both sides, there "
                "are no air strikes either."),
  .topic = ST_TOPIC_CARDS,
  ST_PARAMS (swap_params),
  .m44_key = "deck_name",
  .m44_value = "\"AIR_POWER_AS_ARTILLERY_BOMBARD_DECK\"",
  .hooks = &swapping,
};

const StRule st_rule_card_swap = {
  .name = "card-swap",
  .title = N_ ("Swapped card"),
  .manual = N_ ("One card is played as another."),
  .topic = ST_TOPIC_CARDS,
  .provenance = ST_PROVENANCE_HOUSE,
  ST_PARAMS (swap_params),
  .repeats = TRUE,
  .hooks = &swapping,
};

const StRule st_rule_card_ban = {
  .name = "card-ban",
  .title = N_ ("Banned card"),
  .manual = N_ ("A side that is dealt or draws the card discards it at once and draws again."),
  .topic = ST_TOPIC_CARDS,
  .provenance = ST_PROVENANCE_HOUSE,
  ST_PARAMS (ban_params),
  .repeats = TRUE,
  .hooks = &(const StRuleHooks){ .rejects_card = is_named },
};
