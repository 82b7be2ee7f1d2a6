/* The British Commonwealth. The reply is an ordinary attack, whose dice this rule sets after
 * all others while it is on offer. */
#include "st-special.h"

enum
{
  SIDE,
  UNITS,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies" },
  [UNITS] = { "units", N_ ("Units"), ST_PARAM_UNITS, .fallback = "", .if_empty = N_ ("All of the side’s") },
};

/* The step's @unit replies to the attacker on @hex. */

static gboolean
can_reply (const StGame *game, const StStep *step)
{
  return st_assess_attack (game, &game->units[step->unit], step->hex).refusal == ST_ALLOWED;
}

static void
list_reply (const StGame *game, const StStep *step, GArray *actions)
{
  st_actions_add (actions, ST_ACTION_BATTLE, game->units[step->unit].hex)->target = step->hex;
}

static StRefusal
check_reply (const StGame *game, const StStep *step, const StAction *action)
{
  if (action->type != ST_ACTION_BATTLE)
    return ST_REFUSED_NOT_NOW;
  if (action->hex != game->units[step->unit].hex)
    return ST_REFUSED_OTHER_UNIT;
  return action->target == step->hex ? ST_ALLOWED : ST_REFUSED_NOT_A_TARGET;
}

static void
reply (StPlay *play, StStep *step, const StAction *action)
{
  StUnit *unit = &play->game->units[step->unit];
  StAttack attack = st_assess_attack (play->game, unit, step->hex);

  st_play_pop (play);
  ST_TELL_OF (play, unit, N_ ("Stiff upper lip: {unit} {hex} battles back"));
  st_play_roll_attack (play, unit->side, unit, &attack);
}

static const StStepType reply_step = {
  .kind = ST_DECIDE_BATTLE,
  .prompt = N_ ("The last figure may battle back with 1 die."),
  .done = N_ ("Hold Fire"),
  .mid_battle = TRUE,
  .is_open = can_reply,
  .list = list_reply,
  .check = check_reply,
  .apply = reply,
};

static void
offer_reply (const StRuleUse *use, StPlay *play, const StExchange *exchange)
{
  const StUnit *unit = exchange->defender;
  StStep *step;

  if (!exchange->close || exchange->ambushed || unit->hex != exchange->target || unit->figures != 1
      || st_is_vessel (unit) || (unit->kind->traits & ST_TRAIT_SNIPER) != 0
      || !st_rule_covers (play->game, unit, use->values[SIDE].side, &use->values[UNITS].units))
    return;
  step = st_rule_push (use, play, &reply_step, unit->side);
  step->unit = unit->id;
  step->hex = st_unit_get_firing_hex (exchange->attacker);
}

static void
roll_one_die (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  const StStep *top = game->n_pending > 0 ? &game->pending[game->n_pending - 1] : NULL;

  if (attacker == NULL || top == NULL || top->type != &reply_step || top->unit != attacker->id)
    return;
  attack->dice = attack->base_dice = 1;
  attack->cover = 0;
  attack->n_terms = 0;
}

const StRule st_rule_commonwealth = {
  .name = "commonwealth",
  .title = N_ ("British Commonwealth"),
  .manual = N_ ("Stiff upper lip: a ground unit that is still in its hex with exactly 1 figure after a close "
                "assault may battle back with 1 die, whatever the terrain. It takes no ground. Snipers "
                "cannot, nor can a unit in the sea or after an Ambush."),
  .topic = ST_TOPIC_NATIONS,
  ST_PARAMS (params),
  .m44_key = "british_commonwealth",
  .m44_nation = "britain",
  .m44_by_army = TRUE,
  .hooks = &(const StRuleHooks){ .attack_ends = offer_reply,
                                 .alter_attack = roll_one_die,
                                 .precedence = ST_ACTS_LAST },
};
