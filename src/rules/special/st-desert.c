/* The extra hex of an overrun in the desert. */
#include "st-special.h"

static StRefusal
check_hex (const StGame *game, const StStep *step, StHexId hex)
{
  const StUnit *unit = &game->units[step->unit];

  if (st_setup_distance (game->setup, unit->hex, hex) != 1)
    return ST_REFUSED_TOO_FAR;
  if (st_game_hex (game, unit->hex)->passage.soft_stop & ST_CLASS_BIT (unit->kind->unit_class))
    return ST_REFUSED_STOPPED;
  return st_check_advance (game, unit, hex);
}

static void
drive_on (StPlay *play, StStep *step, const StAction *action)
{
  StUnit *unit = &play->game->units[st_play_pop (play).unit];

  ST_TELL_OF (play, unit, N_ ("{unit} {hex} drives on across the desert"));
  st_play_advance (play, unit, action->hex);
}

static const StStepType drive_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_ADVANCE,
  .prompt = N_ ("The armor may drive 1 more hex before its overrun."),
  .done = N_ ("Stay Here"),
  .mid_battle = TRUE,
  .check_hex = check_hex,
  .apply = drive_on,
};

static void
offer_hex (const StRuleUse *use, StPlay *play, StUnit *unit)
{
  if (unit->kind->type == ST_UNIT_ARMOR)
    st_rule_push (use, play, &drive_step, unit->side)->unit = unit->id;
}

const StRule st_rule_desert = {
  .name = "desert",
  .title = N_ ("North African desert"),
  .manual = N_ ("Armor that takes ground may move 1 more hex before its overrun battle. Terrain applies to "
                "both steps."),
  .topic = ST_TOPIC_AIR_AND_ARMOR,
  .m44_key = "north_african_desert_rules",
  .hooks = &(const StRuleHooks){ .took_ground = offer_hex },
};
