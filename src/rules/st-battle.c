/* The choice of the battles of a turn. A step with a @unit is that unit's second battle. */
#include <glib/gi18n.h>

#include "st-engine.h"

static StRefusal
check_attacker (const StGame *game, const StStep *step, const StUnit *unit)
{
  if (step->unit != ST_NO_UNIT && step->unit != unit->id)
    return ST_REFUSED_OTHER_UNIT;
  return unit->order.ordered ? st_check_can_battle (game, unit) : ST_REFUSED_NOT_ORDERED;
}

static gboolean
can_clear (const StGame *game, const StUnit *unit)
{
  return st_hex_has_piece (game, unit, st_piece_is_clearable) && st_can_act_instead (game, unit);
}

static gboolean
find_battle (const StGame *game, const StUnit *unit, StHexId target, int range, GArray *actions)
{
  if (st_setup_distance (game->setup, unit->hex, target) > range
      || st_assess_attack (game, unit, target).refusal != ST_ALLOWED)
    return FALSE;
  if (actions != NULL)
    st_actions_add (actions, ST_ACTION_BATTLE, unit->hex)->target = target;
  return TRUE;
}

/* Appends what @unit can do to @actions; without them, only says whether there is anything. */
static gboolean
find_battles (const StGame *game, const StUnit *unit, GArray *actions)
{
  gboolean found = can_clear (game, unit);
  int range = st_unit_get_range (game, unit) + ((unit->tokens & ST_TOKEN_WAGON) != 0);

  /* A unit in contact makes only close assaults, so no shot of its need be assessed. */
  if ((unit->tokens & ST_TOKEN_WAGON) == 0 && st_has_enemy_adjacent (game, unit))
    range = 1;
  if (found && actions != NULL)
    st_actions_add (actions, ST_ACTION_CLEAR, unit->hex);
  ST_FOR_EACH_UNIT (game, st_side_enemy (unit->side), enemy)
    {
      if (found && actions == NULL)
        break;
      found |= find_battle (game, unit, enemy->hex, range, actions);
      found |= (enemy->tokens & ST_TOKEN_WAGON) != 0 && find_battle (game, unit, enemy->rear, range, actions);
    }
  return found;
}

static gboolean
has_battles (const StGame *game, const StStep *step)
{
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      if (check_attacker (game, step, unit) == ST_ALLOWED && find_battles (game, unit, NULL))
        return TRUE;
    }
  return FALSE;
}

static void
list_battles (const StGame *game, const StStep *step, GArray *actions)
{
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      if (check_attacker (game, step, unit) == ST_ALLOWED)
        find_battles (game, unit, actions);
    }
}

static StRefusal
check_battle (const StGame *game, const StStep *step, const StAction *action)
{
  const StUnit *unit;
  StRefusal refusal = st_find_own_unit (game, step->side, action->hex, &unit);

  if (action->type != ST_ACTION_BATTLE && action->type != ST_ACTION_CLEAR)
    return ST_REFUSED_NOT_NOW;
  if (refusal == ST_ALLOWED)
    refusal = check_attacker (game, step, unit);
  if (refusal != ST_ALLOWED)
    return refusal;
  if (action->type == ST_ACTION_CLEAR)
    return can_clear (game, unit) ? ST_ALLOWED : ST_REFUSED_NOTHING_TO_CLEAR;
  return st_assess_attack (game, unit, action->target).refusal;
}

static void
declare_battle (StPlay *play, StStep *step, const StAction *action)
{
  StUnit *unit = st_play_unit_at (play, action->hex);

  if (action->type == ST_ACTION_CLEAR)
    {
      unit->order.finished = TRUE;
      st_play_remove_pieces (play, unit, st_piece_is_clearable);
      return;
    }
  if (step->unit != ST_NO_UNIT)
    st_play_pop (play);
  st_play_push_attack (play, unit, action->target);
}

static void
forgo_extra_battle (StPlay *play, const StStep *step)
{
  play->game->units[step->unit].order.finished = TRUE;
}

static const StStepType battle_step = {
  .kind = ST_DECIDE_BATTLE,
  .prompt = N_ ("Choose a unit and its target."),
  .done = N_ ("Finish Battles"),
  .moment = ST_MOMENT_BATTLES,
  .is_open = has_battles,
  .list = list_battles,
  .check = check_battle,
  .apply = declare_battle,
};

static const StStepType extra_battle_step = {
  .kind = ST_DECIDE_BATTLE,
  .prompt = N_ ("The unit may battle once more."),
  .done = N_ ("Hold Fire"),
  .is_open = has_battles,
  .list = list_battles,
  .check = check_battle,
  .apply = declare_battle,
  .finish = forgo_extra_battle,
};

void
st_play_push_extra_battle (StPlay *play, StUnit *unit)
{
  unit->order.finished = FALSE;
  st_play_push (play, &extra_battle_step, unit->side)->unit = unit->id;
}

void
st_play_push_battles (StPlay *play)
{
  st_play_push (play, &battle_step, play->game->active);
}
