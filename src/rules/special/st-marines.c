/* The US Marines. */
#include "st-special.h"

enum
{
  SIDE,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies" },
};

static void
order_one_more (const StRuleUse *use, const StGame *game, StCommand *command)
{
  if (game->active == use->values[SIDE].side
      && st_setup_card (game->setup, command->stands_for)->effect != ST_CARD_STRIKE)
    command->extra = 1;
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
