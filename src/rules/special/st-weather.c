/* Fog and winter weather. */
#include "st-special.h"

#define WINTER_MOVE 2
#define UNIT_SYMBOLS (ST_DIE_BIT (ST_DIE_INFANTRY) | ST_DIE_BIT (ST_DIE_ARMOR))

/* A strike has no distance, and is no close assault either. */
static void
blur_fire (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  if (attack->distance != 1)
    attack->hits &= ~UNIT_SYMBOLS;
}

static void
tell_of_fog (const StRuleUse *use, StPlay *play, StUnit *attacker, const StAttack *attack)
{
  const StUnit *target = st_game_unit_at (play->game, attack->target);

  if (attack->distance != 1 && (target->kind->hit_by & UNIT_SYMBOLS) != 0)
    ST_TELL_OF (play, target, N_ ("In the fog, unit symbols miss {unit} {hex}"));
}

static void
slow_vehicles (const StRuleUse *use, const StGame *game, const StUnit *unit, StAllowance *allowance)
{
  if (unit->kind->type != ST_UNIT_ARMOR && (unit->kind->traits & ST_TRAIT_VEHICLE) == 0)
    return;
  allowance->move = MIN (allowance->move, WINTER_MOVE);
  allowance->fight_move = MIN (allowance->fight_move, WINTER_MOVE);
  allowance->road_bonus = MIN (allowance->road_bonus, 1);
}

const StRule st_rule_fog = {
  .name = "fog",
  .title = N_ ("Fog"),
  .manual = N_ ("Unit symbols hit only in close assault. At longer range only grenades hit, and stars for a "
                "unit whose stars do. Flags are unchanged."),
  .topic = ST_TOPIC_WEATHER,
  .hooks = &(const StRuleHooks){ .alter_attack = blur_fire, .attack_begins = tell_of_fog },
};

const StRule st_rule_winter_weather = {
  .name = "winter-weather",
  .title = N_ ("Winter weather"),
  .manual = N_ ("Armor and vehicles move at most 2 hexes, or 3 wholly on a road. Taking ground and overruns "
                "are unchanged."),
  .topic = ST_TOPIC_WEATHER,
  .doubt = N_ ("The whole rule."),
  .hooks = &(const StRuleHooks){ .alter_allowance = slow_vehicles },
};
