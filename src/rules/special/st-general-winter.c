/* Losses to the cold. */
#include "st-special.h"

enum
{
  SIDE,
  DICE,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "axis" },
  [DICE] = { "dice", N_ ("Dice"), ST_PARAM_NUMBER, .fallback = "2", .min = 1, .max = 8 },
};

static StRefusal
check_victim (const StGame *game, const StStep *step, StHexId hex)
{
  const StUnit *unit;

  return st_find_own_unit (game, step->side, hex, &unit);
}

static void
freeze (StPlay *play, StStep *step, const StAction *action)
{
  step->value--;
  st_play_lose_figures (play, st_play_unit_at (play, action->hex), 1, ST_EVENT_LOSS);
}

static const StStepType loss_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_LOSE_FIGURE,
  .prompt = N_ ("Choose a unit to lose a figure to the cold."),
  .is_open = st_step_has_more,
  .check_hex = check_victim,
  .apply = freeze,
};

static void
roll_for_cold (const StRuleUse *use, StPlay *play)
{
  StSide side = use->values[SIDE].side;

  if (play->game->active != side)
    return;

  st_rule_push (use, play, &loss_step, side)->value =
      ST_ROLL (play, side, ST_NO_HEX, use->values[DICE].number, ST_DIE_BIT (ST_DIE_GRENADE),
               N_ ("{forces} roll for General Winter"));
}

const StRule st_rule_general_winter = {
  .name = "general-winter",
  .title = N_ ("General Winter"),
  .manual = N_ ("At the start of each of its turns the side rolls dice, and for each grenade removes a "
                "figure from a unit of its choice. A unit so eliminated gives the usual medal."),
  .topic = ST_TOPIC_WEATHER,
  ST_PARAMS (params),
  .repeats = TRUE,
  .hooks = &(const StRuleHooks){ .turn_starts = roll_for_cold },
};
