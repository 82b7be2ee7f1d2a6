/* Units that cannot be fired on until they give themselves away. */
#include "st-special.h"

enum
{
  HEXES,
};

static const StParam params[] = {
  [HEXES] = { "hexes", N_ ("Units"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("Those with a camouflage marker") },
};

static gboolean
has_camouflage (const StSetup *setup)
{
  return st_setup_has_token (setup, ST_TOKEN_CAMOUFLAGE);
}

static void
hide_units (StRuleUse *use, StSetup *setup)
{
  st_setup_give_token (setup, use->values[HEXES].hexes, ST_TOKEN_CAMOUFLAGE);
}

static void
refuse_fire (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  const StUnit *target = st_game_unit_at (game, attack->target);

  if (attack->distance != 1 && target != NULL && (target->tokens & ST_TOKEN_CAMOUFLAGE) != 0)
    attack->refusal = ST_REFUSED_HIDDEN;
}

static void
reveal (StPlay *play, StUnit *unit)
{
  if (unit == NULL || (unit->tokens & ST_TOKEN_CAMOUFLAGE) == 0)
    return;
  unit->tokens &= ~ST_TOKEN_CAMOUFLAGE;
  ST_TELL_OF (play, unit, N_ ("{unit} {hex} loses its camouflage"));
}

static void
reveal_on_moving (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId from, StGait gait, gboolean last)
{
  reveal (play, unit);
}

static void
reveal_on_battling (const StRuleUse *use, StPlay *play, StUnit *attacker, const StAttack *attack)
{
  reveal (play, attacker);
}

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return has_camouflage (game->setup) ? NULL : _ ("No unit is camouflaged.");
}

const StRule st_rule_camouflage = {
  .name = "camouflage",
  .title = N_ ("Camouflage"),
  .manual = N_ ("A camouflaged unit can be attacked only in close assault, and never by Barrage or from the "
                "air. It loses its marker for good when it moves, retreats or battles."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .is_called_for = has_camouflage,
  .hooks = &(const StRuleHooks){ .shape = hide_units,
                                 .alter_attack = refuse_fire,
                                 .unit_entered = reveal_on_moving,
                                 .attack_begins = reveal_on_battling,
                                 .find_lack = find_lack },
};
