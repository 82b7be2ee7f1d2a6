/* Air Power and Barrage: every target is named, and then each is rolled against in the player's order. */
#include <glib/gi18n.h>

#include "st-engine.h"

static guint
count_targets (const StGame *game, StSide side, const StUnit **out_last)
{
  guint count = 0;

  ST_FOR_EACH_UNIT (game, st_side_enemy (side), enemy)
    {
      count += enemy->order.targeted;
      if (enemy->order.targeted && out_last != NULL)
        *out_last = enemy;
    }
  return count;
}

static gboolean
is_next_to_target (const StGame *game, StHexId hex)
{
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      const StUnit *other = st_game_unit_at (game, game->setup->hexes[hex].neighbours[edge]);

      if (other != NULL && other->order.targeted)
        return TRUE;
    }
  return FALSE;
}

/* Naming. The step's @value counts the targets named. */

static StRefusal
check_new_target (const StGame *game, const StStep *step, const StUnit *enemy)
{
  if (enemy->order.targeted)
    return ST_REFUSED_ALREADY_TARGETED;
  if (step->value == 0 && !st_unit_is_in (game, enemy, game->commands[step->command].aim))
    return ST_REFUSED_WRONG_SECTION;
  if (step->value > 0 && !is_next_to_target (game, enemy->hex)
      && !((enemy->tokens & ST_TOKEN_WAGON) != 0 && is_next_to_target (game, enemy->rear)))
    return ST_REFUSED_NOT_CONNECTED;
  return st_assess_strike (game, step->side, st_step_card (game, step), enemy->hex).refusal;
}

static gboolean
can_name (const StGame *game, const StStep *step)
{
  if (step->value == st_step_card (game, step)->targets)
    return FALSE;
  ST_FOR_EACH_UNIT (game, st_side_enemy (step->side), enemy)
    {
      if (check_new_target (game, step, enemy) == ST_ALLOWED)
        return TRUE;
    }
  return FALSE;
}

static StRefusal
check_name (const StGame *game, const StStep *step, const StAction *action)
{
  const StUnit *enemy;
  StRefusal refusal = st_find_enemy_unit (game, step->side, action->hex, &enemy);

  if (action->type != ST_ACTION_CHOOSE_HEX)
    return ST_REFUSED_NOT_NOW;
  if (refusal == ST_ALLOWED && enemy->hex != action->hex)
    return ST_REFUSED_WAGON;
  return refusal == ST_ALLOWED ? check_new_target (game, step, enemy) : refusal;
}

static void
list_enemies (const StGame *game, const StStep *step, GArray *actions)
{
  StAction choice = st_action (ST_ACTION_CHOOSE_HEX);

  ST_FOR_EACH_UNIT (game, st_side_enemy (step->side), enemy)
    {
      choice.hex = enemy->hex;
      if (step->type->check (game, step, &choice) == ST_ALLOWED)
        g_array_append_val (actions, choice);
    }
}

static void
name_target (StPlay *play, StStep *step, const StAction *action)
{
  step->value++;
  st_play_unit_at (play, action->hex)->order.targeted = TRUE;
}

static const StStepType name_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_STRIKE,
  .prompt = N_ ("Choose a target for the strike."),
  .done = N_ ("No More Targets"),
  .is_open = can_name,
  .list = list_enemies,
  .check = check_name,
  .apply = name_target,
};

/* Rolling */

static void
strike (StPlay *play, const StStep *step, StHexId hex)
{
  StAttack attack = st_assess_strike (play->game, step->side, st_step_card (play->game, step), hex);

  st_play_unit_at (play, hex)->order.targeted = FALSE;
  st_play_roll_attack (play, step->side, NULL, &attack);
}

static gboolean
has_several_targets (const StGame *game, const StStep *step)
{
  return count_targets (game, step->side, NULL) > 1;
}

static StRefusal
check_next (const StGame *game, const StStep *step, const StAction *action)
{
  const StUnit *enemy = st_game_unit_at (game, action->hex);

  if (action->type != ST_ACTION_CHOOSE_HEX)
    return ST_REFUSED_NOT_NOW;
  return enemy != NULL && enemy->order.targeted && enemy->hex == action->hex ? ST_ALLOWED
                                                                             : ST_REFUSED_NOT_A_TARGET;
}

static void
strike_next (StPlay *play, StStep *step, const StAction *action)
{
  strike (play, step, action->hex);
}

static void
strike_last (StPlay *play, const StStep *step)
{
  const StUnit *last = NULL;

  count_targets (play->game, step->side, &last);
  if (last != NULL)
    strike (play, step, last->hex);
}

static const StStepType roll_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_ANY,
  .prompt = N_ ("Choose which target to roll against next."),
  .is_open = has_several_targets,
  .list = list_enemies,
  .check = check_next,
  .apply = strike_next,
  .finish = strike_last,
};

void
st_play_push_strike (StPlay *play, guint command)
{
  st_play_push (play, &roll_step, play->game->active)->command = command;
  st_play_push (play, &name_step, play->game->active)->command = command;
}

const StCardKind *
st_game_get_strike (const StGame *game)
{
  const StStep *top = game->n_pending > 0 ? &game->pending[game->n_pending - 1] : NULL;

  return top != NULL && (top->type == &name_step || top->type == &roll_step) ? st_step_card (game, top)
                                                                             : NULL;
}
