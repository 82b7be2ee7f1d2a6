/* The US Marines. */
#include "st-special.h"

enum
{
  SIDE,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies" },
};

static gboolean
is_for_a_number_of_units (const StGame *game, const StCommand *command)
{
  StCardEffect effect = st_setup_card (game->setup, command->played_as)->effect;
  StQuota quotas[ST_MAX_QUOTAS];

  if (effect != ST_CARD_ORDERS)
    return effect == ST_CARD_HEAL;
  return st_command_list_quotas (game, game->active, command, quotas) > 0 && quotas[0].count != ST_ALL_UNITS;
}

static void
order_one_more (const StRuleUse *use, StPlay *play, StCommand *command)
{
  if (play->game->active != use->values[SIDE].side || !is_for_a_number_of_units (play->game, command))
    return;
  command->extra = 1;
  ST_TELL (play, play->game->active, ST_NO_HEX, N_ ("Gung-Ho: the card is for one more unit"));
}

const StRule st_rule_marines = {
  .name = "marines",
  .title = N_ ("US Marines"),
  .manual = N_ ("Gung-Ho: each card that orders a number of units orders one more, and so does an “on the "
                "move” allowance. Medics & Mechanics heals two units. Cards that order all units, Air Power, "
                "Barrage and Their Finest Hour are unchanged."),
  .topic = ST_TOPIC_NATIONS,
  ST_PARAMS (params),
  .m44_key = "gung_ho",
  .m44_nation = "united-states",
  .hooks = &(const StRuleHooks){ .alter_command = order_one_more },
};
