/* One attack, from its declaration to its aftermath. */
#include "st-engine.h"

void
st_play_roll_attack (StPlay *play, StSide side, StUnit *attacker, const StAttack *attack)
{
  StUnit *defender = st_play_unit_at (play, attack->target);
  StRoll roll = st_play_roll (play, attack->dice);
  guint hits = st_roll_count (&roll, attack->hits);
  guint flags = st_roll_count (&roll, ST_DIE_BIT (ST_DIE_FLAG) & ~attack->hits);

  ST_CALL_RULES (play->game, attack_begins, play, attacker, attack);
  ST_EMIT (play, ST_EVENT_BATTLE, side, .unit = attacker != NULL ? attacker->kind : NULL,
           .hex = attacker != NULL ? attacker->hex : ST_NO_HEX, .target = attack->target,
           .hits = attack->hits, .value = (int) hits, .roll = roll);
  if (hits > 0)
    ST_CALL_RULES (play->game, alter_hits, play, defender, &hits);
  st_play_hit (play, defender, hits, ST_EVENT_LOSS);
  if (attacker != NULL && !play->game->over)
    st_play_remove_pieces (play, attacker, st_piece_is_cleared_in_battle);
  if (flags > 0 && defender->hex != ST_NO_HEX && !play->game->over)
    st_play_flags (play, defender, flags, attack->routs);
}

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

  /* An ambush that has moved or destroyed the attacker has cost it the attack. */
  if (attacker->hex == step->hex)
    attack = st_assess_attack (play->game, attacker, step->target);
  attacker->order.finished = TRUE;
  if (attack.refusal != ST_ALLOWED)
    return;

  attacker->order.battles++;
  if (card != NULL && attacker->order.battles < card->battles)
    st_play_push_extra_battle (play, attacker);
  else if (attack.distance == 1 && attacker->kind->advance != ST_ADVANCE_NONE)
    st_play_push_taking_ground (play, attacker, attack.target);
  if (ST_RULES_WITH (play->game, attack_ends) != 0)
    {
      StStep *next = st_play_push (play, &aftermath_step, attacker->side);

      next->unit = attacker->id;
      next->other = step->other;
      next->target = attack.target;
      next->value = play->game->units[step->other].figures;
      next->limit = step->limit | (attack.distance == 1 ? WAS_CLOSE : 0);
    }
  st_play_roll_attack (play, attacker->side, attacker, &attack);
}

static const StStepType attack_step = { .finish = resolve_attack };

void
st_play_note_ambush (StPlay *play)
{
  StStep *attack = &play->game->pending[play->game->n_pending - 1];

  g_assert (attack->type == &attack_step);
  attack->limit |= WAS_AMBUSHED;
}

void
st_play_push_attack (StPlay *play, const StUnit *attacker, StHexId target)
{
  const StUnit *defender = st_game_unit_at (play->game, target);
  StStep *step = st_play_push (play, &attack_step, attacker->side);

  step->unit = attacker->id;
  step->other = defender->id;
  step->hex = attacker->hex;
  step->target = target;
  if (st_setup_distance (play->game->setup, st_unit_get_firing_hex (attacker), target) == 1)
    st_play_push_ambush (play, defender, st_unit_get_firing_hex (attacker));
}
