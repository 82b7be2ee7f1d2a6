/* The Italian Royal Army, and its high command. */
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

#define MOTORIZED_RETREAT 3
#define SMALLEST_HAND 3

static gboolean
is_italian (const StRuleUse *use, const StGame *game, const StUnit *unit)
{
  return st_rule_covers (game, unit, use->values[SIDE].side, &use->values[UNITS].units)
         && !st_is_vessel (unit);
}

static void
alter_flags (const StRuleUse *use, const StGame *game, const StUnit *unit, StFlagTerms *terms)
{
  if (!is_italian (use, game, unit))
    return;
  terms->hexes_each = MAX (terms->hexes_each, MOTORIZED_RETREAT);
  terms->note = N_ ("Motorized: {unit} {hex} may retreat up to 3 hexes for each flag");
  if (unit->kind->type != ST_UNIT_ARTILLERY || terms->routs || terms->may_ignore > 0)
    return;
  terms->may_ignore = 1;
  terms->note = N_ ("Artillery bravery: {unit} {hex} may ignore a flag");
}

static void
lose_card (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId hex, guint figures)
{
  if (unit->figures > 0 || !is_italian (use, play->game, unit)
      || play->game->armies[unit->side].hand_size <= SMALLEST_HAND)
    return;
  ST_TELL (play, unit->side, ST_NO_HEX, N_ ("{side}: the high command loses a card"));
  st_play_resize_hand (play, unit->side, -1);
}

const StRule st_rule_italian_army = {
  .name = "italian-army",
  .title = N_ ("Italian Royal Army"),
  .manual = N_ ("Motorized divisions: ground units may retreat up to 3 hexes for each flag. Artillery "
                "bravery: artillery may ignore 1 flag."),
  .topic = ST_TOPIC_NATIONS,
  ST_PARAMS (params),
  .m44_key = "italy_royal_army",
  .m44_nation = "italy",
  .hooks = &(const StRuleHooks){ .alter_flags = alter_flags },
};

const StRule st_rule_italian_high_command = {
  .name = "italian-high-command",
  .title = N_ ("Italian high command"),
  .manual = N_ ("For each Italian unit eliminated, the side loses a random card for good, down to a hand of "
                "3. Such a scenario usually deals it 6."),
  .topic = ST_TOPIC_NATIONS,
  ST_PARAMS (params),
  .m44_key = "italy_high_command",
  .m44_nation = "italy",
  .doubt = N_ ("That only Italian units count."),
  .hooks = &(const StRuleHooks){ .unit_hurt = lose_card },
};
