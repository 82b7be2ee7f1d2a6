/* The battles of a turn: the choice of target, Ambush, the roll, taking ground and the overrun. */
#include <glib/gi18n.h>

#include "st-engine.h"

static void push_extra_battle (StPlay *play, StUnit *unit);

void
st_play_roll_attack (StPlay *play, StSide side, const StUnit *attacker, const StAttack *attack)
{
  StUnit *defender = st_play_unit_at (play, attack->target);
  StRoll roll = st_play_roll (play, attack->dice);
  guint hits = st_roll_count (&roll, attack->hits);
  guint flags = st_roll_count (&roll, ST_DIE_BIT (ST_DIE_FLAG) & ~attack->hits);

  ST_EMIT (play, ST_EVENT_BATTLE, side, .unit = attacker != NULL ? attacker->kind : NULL,
           .hex = attacker != NULL ? attacker->hex : ST_NO_HEX, .target = attack->target,
           .hits = attack->hits, .value = (int) hits, .roll = roll);
  st_play_lose_figures (play, defender, hits, ST_EVENT_LOSS);
  if (flags > 0 && defender->hex != ST_NO_HEX)
    st_play_flags (play, defender, flags, attack->routs);
}

/* Taking ground. The step's @hex is the one that was attacked. */

static gboolean
can_take_ground (const StGame *game, const StStep *step)
{
  const StUnit *unit = &game->units[step->unit];

  return st_game_unit_at (game, step->hex) == NULL && !unit->order.halted
         && st_can_enter (game, unit, step->hex)
         && (st_game_hex (game, unit->hex)->passage.leave_never & ST_CLASS_BIT (unit->kind->unit_class)) == 0
         && st_ground_step_cost (game, unit, unit->hex, step->hex, ST_GAIT_TAKE_GROUND) != ST_STEP_FORBIDDEN
         && (!st_game_hex (game, step->hex)->passage.first_step || !unit->order.moved
             || st_unit_allowance (game, unit).ignores_terrain);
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
  const StPassage *entered = &st_game_hex (play->game, action->target)->passage;

  unit->order.moved = TRUE;
  unit->order.halted = (entered->hard_stop & ST_CLASS_BIT (unit->kind->unit_class)) != 0;
  unit->order.no_battle |=
      st_step_forbids_battle (unit, &st_game_hex (play->game, unit->hex)->passage, entered);
  st_play_walk (play, unit, &(StPath){ 1, { action->target } }, ST_GAIT_TAKE_GROUND);
  if (unit->kind->advance == ST_ADVANCE_OVERRUN && unit->order.battles == 1)
    push_extra_battle (play, unit);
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

/* The attack as declared. The step's @hex is where the attacker stood, and @other is the defender. */

static void
resolve_attack (StPlay *play, const StStep *step)
{
  StUnit *attacker = &play->game->units[step->unit];
  const StCardKind *card = st_order_card (play->game, attacker);
  StAttack attack = { .refusal = ST_REFUSED_NO_UNIT };

  /* An ambush that has moved or destroyed the attacker has cost it the attack. */
  if (attacker->hex == step->hex)
    attack = st_assess_attack (play->game, attacker, play->game->units[step->other].hex);
  attacker->order.finished = TRUE;
  if (attack.refusal != ST_ALLOWED)
    return;

  attacker->order.battles++;
  st_play_remove_pieces (play, attacker, st_piece_is_crushed);
  if (card != NULL && attacker->order.battles < card->battles)
    push_extra_battle (play, attacker);
  else if (attack.distance == 1 && attacker->kind->advance != ST_ADVANCE_NONE)
    {
      StStep *ground = st_play_push (play, &ground_step, attacker->side);

      ground->unit = attacker->id;
      ground->hex = attack.target;
    }
  st_play_roll_attack (play, attacker->side, attacker, &attack);
}

static const StStepType attack_step = { .finish = resolve_attack };

/* Ambush. The step's @unit is the defender, and @hex the attacker's. */

static StCardId
find_ambush (const StGame *game, const StPile *pile)
{
  for (guint i = 0; i < pile->count; i++)
    if (st_setup_card (game->setup, pile->cards[i])->effect == ST_CARD_AMBUSH)
      return pile->cards[i];
  return ST_NO_CARD;
}

/* Looks only at what both players know, so that the pause does not tell who holds the card. */
static gboolean
may_ambush (const StGame *game, const StStep *step)
{
  return game->armies[step->side].hand.count > 0
         && (find_ambush (game, &game->armies[ST_SIDE_ALLIES].hand) != ST_NO_CARD
             || find_ambush (game, &game->armies[ST_SIDE_AXIS].hand) != ST_NO_CARD
             || find_ambush (game, &game->deck) != ST_NO_CARD)
         && st_assess_attack (game, &game->units[step->unit], step->hex).refusal == ST_ALLOWED;
}

static void
list_ambush (const StGame *game, const StStep *step, GArray *actions)
{
  StCardId card = find_ambush (game, &game->armies[step->side].hand);

  if (card != ST_NO_CARD)
    st_actions_add (actions, ST_ACTION_AMBUSH, ST_NO_HEX)->card = card;
}

static StRefusal
check_ambush (const StGame *game, const StStep *step, const StAction *action)
{
  if (action->type != ST_ACTION_AMBUSH)
    return ST_REFUSED_NOT_NOW;
  return action->card != ST_NO_CARD && action->card == find_ambush (game, &game->armies[step->side].hand)
             ? ST_ALLOWED
             : ST_REFUSED_NOT_IN_HAND;
}

static void
ambush (StPlay *play, StStep *step, const StAction *action)
{
  StStep sprung = st_play_pop (play);
  StArmy *army = &play->game->armies[sprung.side];
  StUnit *ambusher = &play->game->units[sprung.unit];
  StAttack attack = st_assess_attack (play->game, ambusher, sprung.hex);

  st_pile_remove (&army->hand, action->card);
  army->ambush = action->card;
  army->n_ambushes++;
  ST_EMIT (play, ST_EVENT_AMBUSH, sprung.side, .card = action->card);
  st_play_remove_pieces (play, ambusher, st_piece_is_crushed);
  st_play_roll_attack (play, sprung.side, ambusher, &attack);
}

static const StStepType ambush_step = {
  .kind = ST_DECIDE_AMBUSH,
  .prompt = N_ ("The defender may play Ambush."),
  .done = N_ ("No Ambush"),
  .secret = TRUE,
  .mid_battle = TRUE,
  .is_open = may_ambush,
  .list = list_ambush,
  .check = check_ambush,
  .apply = ambush,
};

/* The choice of a battle. A step with a @unit is that unit's second battle. */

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
  return unit->order.battles == 0 && st_hex_has_piece (game, unit, st_piece_is_clearable);
}

/* Appends what @unit can do to @actions; without them, only says whether there is anything. */
static gboolean
find_battles (const StGame *game, const StUnit *unit, GArray *actions)
{
  gboolean found = can_clear (game, unit);

  if (found && actions != NULL)
    st_actions_add (actions, ST_ACTION_CLEAR, unit->hex);
  ST_FOR_EACH_UNIT (game, st_side_enemy (unit->side), enemy)
    {
      if (found && actions == NULL)
        break;
      if (st_setup_distance (game->setup, unit->hex, enemy->hex) > unit->kind->range
          || st_assess_attack (game, unit, enemy->hex).refusal != ST_ALLOWED)
        continue;
      found = TRUE;
      if (actions != NULL)
        st_actions_add (actions, ST_ACTION_BATTLE, unit->hex)->target = enemy->hex;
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
  StUnit *attacker = st_play_unit_at (play, action->hex);
  const StUnit *defender = st_game_unit_at (play->game, action->target);
  StStep *next;

  if (action->type == ST_ACTION_CLEAR)
    {
      attacker->order.finished = TRUE;
      st_play_remove_pieces (play, attacker, st_piece_is_clearable);
      return;
    }

  if (step->unit != ST_NO_UNIT)
    st_play_pop (play);
  next = st_play_push (play, &attack_step, attacker->side);
  next->unit = attacker->id;
  next->other = defender->id;
  next->hex = attacker->hex;
  if (st_setup_distance (play->game->setup, attacker->hex, defender->hex) == 1)
    {
      next = st_play_push (play, &ambush_step, defender->side);
      next->unit = defender->id;
      next->hex = attacker->hex;
    }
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

static void
push_extra_battle (StPlay *play, StUnit *unit)
{
  unit->order.finished = FALSE;
  st_play_push (play, &extra_battle_step, unit->side)->unit = unit->id;
}

void
st_play_push_battles (StPlay *play)
{
  st_play_push (play, &battle_step, play->game->active);
}
