/* The Imperial Japanese Army: Yamato Damashi, Seishin Kyoiku and Banzai. */
#include "st-special.h"

enum
{
  SIDE,
  UNITS,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "axis" },
  [UNITS] = { "units", N_ ("Units"), ST_PARAM_UNITS, .fallback = "", .if_empty = N_ ("All of the side’s") },
};

#define FULL_STRENGTH 4
#define BANZAI_MOVE 2

static gboolean
is_japanese_infantry (const StRuleUse *use, const StGame *game, const StUnit *unit)
{
  return unit != NULL && st_rule_covers (game, unit, use->values[SIDE].side, &use->values[UNITS].units)
         && st_is_on_foot (unit->kind) && (unit->kind->traits & ST_TRAIT_SNIPER) == 0;
}

static void
stand_firm (const StRuleUse *use, const StGame *game, const StUnit *unit, StFlagTerms *terms)
{
  int from_terrain;

  if (terms->routs || terms->must_ignore > 1 || !is_japanese_infantry (use, game, unit))
    return;
  from_terrain = MIN (st_ground_flags (game, unit).amount, 1);
  terms->must_ignore = 1 + from_terrain;
  terms->may_ignore = MAX (0, terms->may_ignore - from_terrain);
  terms->note = from_terrain > 0 ? N_ ("Yamato Damashi: {unit} {hex} must ignore two flags")
                                 : N_ ("Yamato Damashi: {unit} {hex} must ignore a flag");
}

static gboolean
has_spirit (const StRuleUse *use, const StGame *game, const StUnit *attacker, const StAttack *attack)
{
  return attack->distance == 1 && is_japanese_infantry (use, game, attacker)
         && attacker->figures >= FULL_STRENGTH;
}

static void
add_die (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  if (has_spirit (use, game, attacker, attack))
    st_attack_add_dice (attack, 1, _ ("Seishin Kyoiku"));
}

static void
tell_of_assault (const StRuleUse *use, StPlay *play, StUnit *attacker, const StAttack *attack)
{
  if (is_japanese_infantry (use, play->game, attacker) && st_has_charged (play->game, attacker))
    ST_TELL_OF (play, attacker, N_ ("Banzai: {unit} {hex} charges"));
  if (has_spirit (use, play->game, attacker, attack))
    ST_TELL_OF (play, attacker, N_ ("Seishin Kyoiku gives {unit} {hex} 1 more die"));
}

static void
charge (const StRuleUse *use, const StGame *game, const StUnit *unit, StAllowance *allowance)
{
  if (allowance->fight_move > 0 && is_japanese_infantry (use, game, unit))
    allowance->charge_move = BANZAI_MOVE;
}

const StRule st_rule_japanese_army = {
  .name = "japanese-army",
  .title = N_ ("Imperial Japanese Army"),
  .manual = N_ ("Yamato Damashi: infantry must ignore the first flag of each attack, or two where terrain "
                "lets it ignore one. Seishin Kyoiku: with 4 figures it rolls 1 more die in close assault. "
                "Banzai: it may move 2 hexes and still make a close assault. Snipers have none of these."),
  .topic = ST_TOPIC_NATIONS,
  ST_PARAMS (params),
  .m44_nation = "japan",
  .m44_by_army = TRUE,
  .hooks = &(const StRuleHooks){ .alter_flags = stand_firm,
                                 .alter_attack = add_die,
                                 .attack_begins = tell_of_assault,
                                 .alter_allowance = charge,
                                 .precedence = ST_ACTS_LAST },
};
