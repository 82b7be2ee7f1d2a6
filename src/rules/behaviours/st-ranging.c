/* Big guns and destroyers mark a target that they have hit, and hit it harder while neither moves. */
#include <glib/gi18n.h>

#include "st-behaviours.h"
#include "st-engine.h"

#define CROSS_HAIRS_EACH 3
#define MAX_MARKS 48

typedef struct
{
  guint count;
  struct
  {
    StUnitId gun;
    StUnitId target;
  } marks[MAX_MARKS];
} State;

static gboolean
is_ranging (const StUnit *unit)
{
  return (unit->kind->traits & ST_TRAIT_RANGING) != 0;
}

/* ST_NO_UNIT stands for any. */
static guint
count_marks (const State *state, StUnitId gun, StUnitId target)
{
  guint count = 0;

  for (guint i = 0; i < state->count; i++)
    count += (gun == ST_NO_UNIT || state->marks[i].gun == gun)
             && (target == ST_NO_UNIT || state->marks[i].target == target);
  return count;
}

static gboolean
has_range (const StRuleUse *use, const StGame *game, const StUnit *gun, const StAttack *attack)
{
  const StUnit *target = st_game_unit_at (game, attack->target);

  return gun != NULL && gun->id != ST_NO_UNIT && target != NULL && !gun->order.moved
         && count_marks (st_rule_state (use, game), gun->id, target->id) > 0;
}

static void
add_die (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  if (has_range (use, game, attacker, attack))
    st_attack_add_dice (attack, 1, _ ("the cross-hair"));
}

static void
tell_of_die (const StRuleUse *use, StPlay *play, StUnit *attacker, const StAttack *attack)
{
  if (has_range (use, play->game, attacker, attack) && attack->n_terms > 0)
    ST_TELL_OF (play, attacker, N_ ("The cross-hair gives {unit} {hex} 1 more die"));
}

static void
mark (const StRuleUse *use, StPlay *play, const StExchange *exchange)
{
  State *state = st_rule_state (use, play->game);
  StUnitId gun = exchange->attacker->id;
  StUnitId target = exchange->defender->id;

  if (!is_ranging (exchange->attacker) || !exchange->hurt
      || st_game_hex (play->game, exchange->target)->unit != target || state->count == MAX_MARKS
      || count_marks (state, gun, ST_NO_UNIT) == CROSS_HAIRS_EACH || count_marks (state, gun, target) > 0)
    return;
  state->marks[state->count].gun = gun;
  state->marks[state->count++].target = target;
  exchange->defender->tokens |= ST_TOKEN_CROSS_HAIR;
  ST_TELL (play, exchange->attacker->side, exchange->target, N_ ("A cross-hair marks {hex}"));
}

static void
return_marks (const StRuleUse *use, StPlay *play, StUnit *unit)
{
  State *state = st_rule_state (use, play->game);

  for (guint i = state->count; i > 0; i--)
    {
      StUnitId target = state->marks[i - 1].target;

      if (state->marks[i - 1].gun != unit->id && target != unit->id)
        continue;
      state->marks[i - 1] = state->marks[--state->count];
      if (count_marks (state, ST_NO_UNIT, target) == 0)
        play->game->units[target].tokens &= ~ST_TOKEN_CROSS_HAIR;
    }
}

const StRule st_behaviour_ranging = {
  .name = "ranging",
  .state_size = sizeof (State),
  .hooks = &(const StRuleHooks){ .concerns = is_ranging,
                                 .alter_attack = add_die,
                                 .attack_begins = tell_of_die,
                                 .attack_ends = mark,
                                 .unit_leaves = return_marks },
};
