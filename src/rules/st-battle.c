/* The battles of a turn: the choice of target, Ambush, the roll, taking ground and the overrun. */
#include <glib/gi18n.h>

#include "st-engine.h"

static void push_extra_battle (StPlay *play, StUnit *unit);

void
st_play_roll_attack (StPlay *play, StSide side, StUnit *attacker, const StAttack *attack)
{
  StUnit *defender = st_play_unit_at (play, attack->target);
  StRoll roll = st_play_roll (play, attack->dice);
  guint hits = st_roll_count (&roll, attack->hits);
  guint flags = st_roll_count (&roll, ST_DIE_BIT (ST_DIE_FLAG) & ~attack->hits);

  ST_EMIT (play, ST_EVENT_BATTLE, side, .unit = attacker != NULL ? attacker->kind : NULL,
           .hex = attacker != NULL ? attacker->hex : ST_NO_HEX, .target = attack->target,
           .hits = attack->hits, .value = (int) hits, .roll = roll);
  if (attacker != NULL)
    st_play_remove_pieces (play, attacker, st_piece_is_cleared_in_battle);
  ST_CALL_RULES (play->game, attack_rolled, play, attacker, defender, &roll, &hits);
  st_play_hit (play, defender, hits, ST_EVENT_LOSS);
  if (flags > 0 && defender->hex != ST_NO_HEX && !play->game->over)
    st_play_flags (play, defender, flags, attack->routs);
}

/* Taking ground. The step's @hex is the one that was attacked. */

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
  if (st_game_hex (game, unit->hex)->passage.leave_never & ST_CLASS_BIT (unit->kind->unit_class))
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

static gboolean
can_take_ground (const StGame *game, const StStep *step)
{
  const StUnit *unit = &game->units[step->unit];

  /* A reply may have driven the attacker from the hex, which is in @target, where it made its attack. */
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
  push_extra_battle (play, unit);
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

/* After an attack. The step's @unit, @other and @target are as below, @value is the defender's figures before
 * it, and @limit has these bits. */

enum
{
  WAS_AMBUSHED = 1 << 0,
  WAS_CLOSE = 1 << 1,
};

static void
end_attack (StPlay *play, const StStep *step)
{
  StUnit *defender = &play->game->units[step->other];
  StExchange exchange = {
    &play->game->units[step->unit],
    defender,
    step->target,
    .close = (step->limit & WAS_CLOSE) != 0,
    .hurt = defender->figures < step->value,
    .ambushed = (step->limit & WAS_AMBUSHED) != 0,
  };

  ST_CALL_RULES (play->game, attack_ends, play, &exchange);
}

static const StStepType aftermath_step = { .finish = end_attack };

/* The attack as declared. The step's @hex is where the attacker stood, and @other is the defender. */

static void
resolve_attack (StPlay *play, const StStep *step)
{
  StUnit *attacker = &play->game->units[step->unit];
  const StCardKind *card = st_order_card (play->game, attacker);
  StAttack attack = { .refusal = ST_REFUSED_NO_UNIT };
  StStep *next;

  /* An ambush that has moved or destroyed the attacker has cost it the attack. */
  if (attacker->hex == step->hex)
    attack = st_assess_attack (play->game, attacker, step->target);
  attacker->order.finished = TRUE;
  if (attack.refusal != ST_ALLOWED)
    return;

  attacker->order.battles++;
  if (card != NULL && attacker->order.battles < card->battles)
    push_extra_battle (play, attacker);
  else if (attack.distance == 1 && attacker->kind->advance != ST_ADVANCE_NONE)
    {
      next = st_play_push (play, &ground_step, attacker->side);
      next->unit = attacker->id;
      next->hex = attack.target;
      next->target = attacker->hex;
    }
  if (ST_RULES_WITH (play->game, attack_ends) != 0)
    {
      next = st_play_push (play, &aftermath_step, attacker->side);
      next->unit = attacker->id;
      next->other = step->other;
      next->target = attack.target;
      next->value = play->game->units[step->other].figures;
      next->limit = step->limit | (attack.distance == 1 ? WAS_CLOSE : 0);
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
  play->game->pending[play->game->n_pending - 1].limit = WAS_AMBUSHED;
  if (st_board_has_generals (&play->game->setup->board))
    st_play_replace_ambushes (play, sprung.side);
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

gboolean
st_can_act_instead (const StGame *game, const StUnit *unit)
{
  return unit->order.battles == 0 && st_check_can_battle (game, unit) == ST_ALLOWED;
}

static gboolean
can_clear (const StGame *game, const StUnit *unit)
{
  return unit->order.battles == 0 && st_hex_has_piece (game, unit, st_piece_is_clearable);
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
  next->target = action->target;
  if (st_setup_distance (play->game->setup, attacker->hex, action->target) == 1)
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
