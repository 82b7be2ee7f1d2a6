/* Taking ground, and the overrun that may follow. */
#include <glib/gi18n.h>

#include "st-engine.h"

StRefusal
st_check_advance (const StGame *game, const StUnit *unit, StHexId hex)
{
  StCrossing crossing;
  StRefusal refusal = st_cross_to (game, unit, hex, ST_GAIT_TAKE_GROUND, &crossing);

  if (refusal != ST_ALLOWED)
    return refusal;
  if (st_game_unit_at (game, hex) != NULL)
    return ST_REFUSED_OCCUPIED;
  if (unit->order.halted)
    return ST_REFUSED_STOPPED;
  if (st_is_pinned (game, unit))
    return ST_REFUSED_CANNOT_LEAVE;
  return crossing.entered.first_step && unit->order.moved && !st_unit_allowance (game, unit).ignores_terrain
             ? ST_REFUSED_FIRST_STEP_ONLY
             : ST_ALLOWED;
}

void
st_play_advance (StPlay *play, StUnit *unit, StHexId hex)
{
  StCrossing crossing;

  st_cross_to (play->game, unit, hex, ST_GAIT_TAKE_GROUND, &crossing);
  unit->order.no_battle |= st_crossing_forbids_battle (play->game, unit, &crossing);
  unit->order.halted = (crossing.entered.hard_stop & ST_CLASS_BIT (unit->kind->unit_class)) != 0;
  if (!unit->order.moved)
    unit->order.from = unit->hex;
  unit->order.moved = TRUE;
  st_play_walk (play, unit, &(StPath){ 1, { hex } }, ST_GAIT_TAKE_GROUND);
}

/* The step's @hex is the one that was attacked, and @target the one that the attack was made from. */

static gboolean
can_take_ground (const StGame *game, const StStep *step)
{
  const StUnit *unit = &game->units[step->unit];

  /* A reply may have driven the attacker away. */
  return unit->hex == step->target && st_check_advance (game, unit, step->hex) == ST_ALLOWED;
}

static void
list_ground (const StGame *game, const StStep *step, GArray *actions)
{
  st_actions_add (actions, ST_ACTION_TAKE_GROUND, game->units[step->unit].hex)->target = step->hex;
}

static StRefusal
check_ground (const StGame *game, const StStep *step, const StAction *action)
{
  if (action->type != ST_ACTION_TAKE_GROUND)
    return ST_REFUSED_NOT_NOW;
  if (action->hex != game->units[step->unit].hex)
    return ST_REFUSED_OTHER_UNIT;
  return action->target == step->hex ? ST_ALLOWED : ST_REFUSED_NOT_A_TARGET;
}

static void
take_ground (StPlay *play, StStep *step, const StAction *action)
{
  StUnit *unit = &play->game->units[st_play_pop (play).unit];

  st_play_advance (play, unit, action->target);
  if (unit->hex == ST_NO_HEX || unit->kind->advance != ST_ADVANCE_OVERRUN || unit->order.battles > 1
      || unit->order.no_overrun)
    return;
  st_play_push_extra_battle (play, unit);
  ST_CALL_RULES (play->game, took_ground, play, unit);
}

static const StStepType ground_step = {
  .kind = ST_DECIDE_TAKE_GROUND,
  .prompt = N_ ("The unit may take the ground that it has won."),
  .done = N_ ("Stay Here"),
  .mid_battle = TRUE,
  .is_open = can_take_ground,
  .list = list_ground,
  .check = check_ground,
  .apply = take_ground,
};

void
st_play_push_taking_ground (StPlay *play, const StUnit *unit, StHexId hex)
{
  StStep *step = st_play_push (play, &ground_step, unit->side);

  step->unit = unit->id;
  step->hex = hex;
  step->target = unit->hex;
}
