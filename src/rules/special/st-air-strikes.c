/* Recon cards that are played as strikes, and slow armor, with which they make Blitz. */
#include "st-special.h"

enum
{
  SIDE,
  CARD,
  HEXES,
};

static const StParam viewpoint_params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDES, .fallback = "allies" },
  [CARD] = { "card", N_ ("Played as"), ST_PARAM_RECORD, .fallback = "air-power", .sort = ST_SORT_CARD },
  [HEXES] = { "hexes", N_ ("Viewpoint"), ST_PARAM_HEXES, .fallback = "", .m44_key = "", .m44_list = 1 },
};

static const StParam strike_params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDES, .fallback = "allies", .m44_key = "" },
  [CARD] = { "card", N_ ("Played as"), ST_PARAM_RECORD, .fallback = "air-power", .sort = ST_SORT_CARD },
};

static const StParam blitz_params[] = {
  [SIDE] = { "side", N_ ("Side with air strikes"), ST_PARAM_SIDES, .fallback = "axis" },
  [CARD] = { "card", N_ ("Played as"), ST_PARAM_RECORD, .fallback = "air-power", .sort = ST_SORT_CARD },
};

static const StParam barrage_params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDES, .fallback = "both" },
  [CARD] = { "card", N_ ("Played as"), ST_PARAM_RECORD, .fallback = "barrage", .sort = ST_SORT_CARD },
};

static const StParam slow_params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDES, .fallback = "allies", .m44_key = "" },
};

#define SLOW_MOVE 2

static gboolean
holds_viewpoint (const StRuleUse *use, const StGame *game)
{
  ST_FOR_EACH_UNIT (game, game->active, unit)
    {
      if (st_setup_is_among (game->setup, unit->hex, use->values[HEXES].hexes))
        return TRUE;
    }
  return FALSE;
}

static gboolean
can_strike (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  const StCardKind *card = st_step_card (game, step);
  StConditions conditions = st_game_get_conditions (game);
  StSections aim = use->values[CARD].card->from_air
                       ? st_command_get_sections (game, &game->commands[step->command])
                       : ST_ALL_SECTIONS;

  return (use->values[SIDE].sides & ST_SIDE_BIT (game->active)) != 0 && card != NULL && card->draws_two
         && !conditions.dark && !(conditions.no_air_strikes && use->values[CARD].card->from_air)
         && (use->rule->n_params <= HEXES || holds_viewpoint (use, game))
         && st_game_has_units (game, st_side_enemy (game->active), ST_ALL_UNIT_TYPES, aim);
}

static void
strike (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  StCommand *command = &play->game->commands[step->command];

  if (use->values[CARD].card->from_air)
    command->aim = st_command_get_sections (play->game, command);
  command->played_as = st_setup_find_like (play->game->setup, use->values[CARD].card)->info.index;
  ST_EMIT (play, ST_EVENT_CARD_COPIED, play->game->active, .card = command->played_as);
  st_play_use_card (play);
}

static const StDeed air_strike = {
  .name = "air-strike",
  .label = N_ ("Call an Air Strike"),
  .moment = ST_MOMENT_CARD_USE,
  .purpose = ST_PURPOSE_STRIKE,
  .allows = can_strike,
  .apply = strike,
};

static const StDeed barrage = {
  .name = "barrage",
  .label = N_ ("Call a Barrage"),
  .moment = ST_MOMENT_CARD_USE,
  .purpose = ST_PURPOSE_STRIKE,
  .allows = can_strike,
  .apply = strike,
};

static void
slow_down (const StUnit *unit, StSides slow, StAllowance *allowance)
{
  if (unit->kind->type != ST_UNIT_ARMOR || (slow & ST_SIDE_BIT (unit->side)) == 0)
    return;
  allowance->move = MIN (allowance->move, SLOW_MOVE);
  allowance->fight_move = MIN (allowance->fight_move, SLOW_MOVE);
}

static void
slow_own_armor (const StRuleUse *use, const StGame *game, const StUnit *unit, StAllowance *allowance)
{
  slow_down (unit, use->values[SIDE].sides, allowance);
}

static void
slow_enemy_armor (const StRuleUse *use, const StGame *game, const StUnit *unit, StAllowance *allowance)
{
  slow_down (unit, ~use->values[SIDE].sides, allowance);
}

const StRule st_rule_blitz = {
  .name = "blitz",
  .title = N_ ("Blitz"),
  .manual = N_ ("One side, usually the Axis, may play a Recon card as an air strike, and the other side’s "
                "armor moves only 2 hexes."),
  .topic = ST_TOPIC_AIR_AND_ARMOR,
  ST_PARAMS (blitz_params),
  .m44_key = "blitz_rules",
  .hooks = &(const StRuleHooks){ .deeds = ST_DEEDS (&air_strike), .alter_allowance = slow_enemy_armor },
};

static const char *
miss_armor (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return st_forces_have (forces, use->values[SIDE].sides, ST_UNIT_TYPE_BIT (ST_UNIT_ARMOR), 0)
             ? NULL
             : _ ("Its side has no armor.");
}

const StRule st_rule_slow_armor = {
  .name = "slow-armor",
  .title = N_ ("Slow armor"),
  .manual =
      N_ ("The side’s armor moves only 2 hexes. Roads, taking ground and overruns add to that as usual."),
  .topic = ST_TOPIC_AIR_AND_ARMOR,
  ST_PARAMS (slow_params),
  .m44_key = "partial_blitz_rules",
  .hooks = &(const StRuleHooks){ .alter_allowance = slow_own_armor, .find_lack = miss_armor },
};

const StRule st_rule_air_strikes = {
  .name = "air-strikes",
  .title = N_ ("Air strikes"),
  .manual = N_ ("The side may play a Recon card as Air Power, giving no order and drawing one card. The "
                "first target must be in the card’s section. Not at night."),
  .topic = ST_TOPIC_AIR_AND_ARMOR,
  ST_PARAMS (strike_params),
  .m44_key = "air_strikes_rules",
  .hooks = &(const StRuleHooks){ .deeds = ST_DEEDS (&air_strike) },
};

const StRule st_rule_viewpoint = {
  .name = "viewpoint",
  .title = N_ ("Air strikes from a viewpoint"),
  .manual = N_ ("The side may play a Recon card as an air strike, but only while one of its units stands on "
                "the viewpoint."),
  .topic = ST_TOPIC_AIR_AND_ARMOR,
  ST_PARAMS (viewpoint_params),
  .m44_key = "hill317",
  .hooks = &(const StRuleHooks){ .deeds = ST_DEEDS (&air_strike) },
};

const StRule st_rule_recon_as_barrage = {
  .name = "recon-as-barrage",
  .title = N_ ("Recon as Barrage"),
  .manual =
      N_ ("A Recon card may be played as Barrage, on any enemy unit, giving no order and drawing one card."),
  .topic = ST_TOPIC_CARDS,
  ST_PARAMS (barrage_params),
  .hooks = &(const StRuleHooks){ .deeds = ST_DEEDS (&barrage) },
};
