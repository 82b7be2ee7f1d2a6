#include <glib/gi18n.h>

#include "st-engine.h"

gboolean
st_has_enemy_adjacent (const StGame *game, const StUnit *unit)
{
  const StHexId *neighbours = game->setup->hexes[unit->hex].neighbours;

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      const StUnit *other = st_game_unit_at (game, neighbours[edge]);

      if (other != NULL && other->side != unit->side)
        return TRUE;
    }
  return FALSE;
}

StRefusal
st_check_can_battle (const StGame *game, const StUnit *unit)
{
  const StOrder *order = &unit->order;
  const StCardKind *card = st_order_card (game, unit);

  if (order->finished)
    return ST_REFUSED_ALREADY_BATTLED;
  if (card != NULL && card->no_battle)
    return ST_REFUSED_CARD_FORBIDS_BATTLE;
  if (order->spent > 0)
    {
      int fight_move = st_unit_allowance (game, unit).fight_move;

      if (order->spent > fight_move + (order->on_road && fight_move > 0))
        return ST_REFUSED_MOVED_TOO_FAR;
    }
  if (order->no_battle
      || (st_game_hex (game, unit->hex)->passage.no_battle_here & ST_CLASS_BIT (unit->kind->unit_class)) != 0)
    return ST_REFUSED_TERRAIN_FORBIDS_BATTLE;
  return ST_ALLOWED;
}

void
st_attack_add_dice (StAttack *attack, int dice, const char *reason)
{
  attack->dice += dice;
  if (dice != 0 && attack->n_terms < ST_MAX_DICE_TERMS)
    {
      attack->terms[attack->n_terms].dice = dice;
      attack->terms[attack->n_terms++].reason = reason;
    }
}

static void
take_dice_for (StAttack *attack, StGroundEffect effect)
{
  if (effect.amount > 0)
    st_attack_add_dice (attack, -effect.amount, effect.source->info.noun);
}

static gboolean
has_bonus (const StCardKind *card, const StUnit *attacker, int distance)
{
  return card->bonus_when == ST_BONUS_ALWAYS || (card->bonus_when == ST_BONUS_CLOSE && distance == 1)
         || (card->bonus_when == ST_BONUS_FIRST && attacker->order.battles == 0);
}

static void
count_dice (const StGame *game, const StUnit *attacker, StAttack *attack)
{
  const StCardKind *card = st_order_card (game, attacker);

  attack->dice = attack->base_dice = attacker->kind->dice[attack->distance - 1];
  take_dice_for (attack, st_ground_cover (game, attack->target, attacker));
  take_dice_for (attack, st_ground_hamper (game, attacker));
  if (card != NULL && has_bonus (card, attacker, attack->distance))
    st_attack_add_dice (attack, card->bonus_dice, card->info.name);
  ST_CALL_RULES (game, alter_attack, game, attacker, attack);

  attack->dice = CLAMP (attack->dice, 0, ST_MAX_DICE);
  if (attack->refusal == ST_ALLOWED && attack->dice == 0)
    attack->refusal = ST_REFUSED_NO_DICE;
}

/* The terms are most of an StAttack and are not read past @n_terms, so a refusal leaves them unset. */
static void
begin_attack (StAttack *attack, const StGame *game, StHexId target, StRefusal refusal)
{
  const StUnit *defender = st_game_unit_at (game, target);

  attack->refusal = refusal;
  attack->blockage.count = 0;
  attack->target = target;
  attack->distance = attack->base_dice = attack->dice = 0;
  attack->hits = defender != NULL ? defender->kind->hit_by : 0;
  attack->routs = FALSE;
  attack->n_terms = 0;
}

static void
aim (const StGame *game, const StUnit *attacker, StAttack *attack)
{
  const StUnitKind *kind = attacker->kind;

  attack->distance = st_setup_distance (game->setup, attacker->hex, attack->target);
  if (attack->distance == 0 || attack->distance > kind->range)
    attack->refusal = ST_REFUSED_OUT_OF_RANGE;
  else if (attack->distance > 1
           && !(kind->indirect
                    ? st_can_shell (game, attacker->hex, attack->target, &attack->blockage)
                    : st_can_see (game, attacker->hex, attack->target, attacker->id, &attack->blockage)))
    attack->refusal = ST_REFUSED_NO_SIGHT;
  else
    count_dice (game, attacker, attack);
}

StAttack
st_assess_fire (const StGame *game, const StUnit *attacker, StHexId target)
{
  StAttack attack;

  begin_attack (&attack, game, target,
                target < game->setup->n_hexes ? st_check_can_battle (game, attacker) : ST_REFUSED_OFF_BOARD);
  if (attack.refusal == ST_ALLOWED)
    aim (game, attacker, &attack);
  return attack;
}

/* An adjacent enemy rules out fire, even if it cannot be hit. */
static StRefusal
check_contact (const StGame *game, const StUnit *attacker, int distance)
{
  const StCardKind *card = st_order_card (game, attacker);
  StContact contact = card != NULL ? card->contact : ST_CONTACT_ANY;

  if (distance == 1)
    return contact == ST_CONTACT_APART ? ST_REFUSED_IN_CONTACT : ST_ALLOWED;
  if (st_has_enemy_adjacent (game, attacker))
    return contact == ST_CONTACT_APART ? ST_REFUSED_IN_CONTACT : ST_REFUSED_ENEMY_ADJACENT;
  return contact == ST_CONTACT_ADJACENT && attacker->order.battles == 0 ? ST_REFUSED_NOT_IN_CONTACT
                                                                        : ST_ALLOWED;
}

StAttack
st_assess_attack (const StGame *game, const StUnit *attacker, StHexId target)
{
  const StUnit *defender;
  StRefusal refusal = st_find_enemy_unit (game, attacker->side, target, &defender);
  StAttack attack;

  if (refusal == ST_ALLOWED)
    refusal = st_check_can_battle (game, attacker);
  if (refusal == ST_ALLOWED)
    refusal = check_contact (game, attacker, st_setup_distance (game->setup, attacker->hex, target));
  begin_attack (&attack, game, target, refusal);
  if (refusal == ST_ALLOWED)
    aim (game, attacker, &attack);
  return attack;
}

StAttack
st_assess_strike (const StGame *game, StSide side, const StCardKind *card, StHexId target)
{
  const StUnit *defender;
  StAttack attack;

  begin_attack (&attack, game, target, st_find_enemy_unit (game, side, target, &defender));
  attack.dice = attack.base_dice = card->strike_dice[side];
  attack.hits |= card->stars_hit ? ST_DIE_BIT (ST_DIE_STAR) : 0;
  attack.routs = TRUE;
  return attack;
}

static double
chance_of (StDieSet symbols)
{
  guint faces = (symbols & ST_DIE_BIT (ST_DIE_INFANTRY)) != 0;

  for (StDie die = 0; die < ST_N_DIE_SYMBOLS; die++)
    faces += (symbols & ST_DIE_BIT (die)) != 0;
  return faces / 6.0;
}

/* Fills in the chance of each number of successes among @n_dice. */
static void
find_binomials (guint n_dice, double success, double *chances)
{
  chances[0] = 1;
  for (guint rolled = 1; rolled <= n_dice; rolled++)
    {
      chances[rolled] = 0;
      for (guint count = rolled; count > 0; count--)
        chances[count] = chances[count] * (1 - success) + chances[count - 1] * success;
      chances[0] *= 1 - success;
    }
}

StOdds
st_attack_odds (const StGame *game, const StAttack *attack)
{
  const StUnit *defender = st_game_unit_at (game, attack->target);
  double flag = chance_of (ST_DIE_BIT (ST_DIE_FLAG));
  double of_flags[ST_MAX_DICE + 1];
  double of_hits[ST_MAX_DICE + 1];
  StOdds odds = { 0 };

  find_binomials (attack->dice, flag, of_flags);
  for (int flags = 0; defender != NULL && flags <= attack->dice; flags++)
    {
      StRetreatTerms retreat = st_retreat_terms (game, defender, flags, attack->routs);

      find_binomials (attack->dice - flags, chance_of (attack->hits & ~ST_DIE_BIT (ST_DIE_FLAG)) / (1 - flag),
                      of_hits);
      for (int hits = 0; hits <= attack->dice - flags; hits++)
        {
          double chance = of_flags[flags] * of_hits[hits];
          guint losses = MIN (hits + retreat.losses, defender->figures);

          odds.mean_losses += chance * losses;
          odds.hit += losses > 0 ? chance : 0;
          if (losses == defender->figures)
            odds.eliminate += chance;
          else if (retreat.shortest > 0)
            odds.retreat += chance;
        }
    }
  return odds;
}

char *
st_attack_describe_dice (const StAttack *attack)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d", attack->base_dice);
  for (guint i = 0; i < attack->n_terms; i++)
    {
      int dice = attack->terms[i].dice;

      g_string_append_c (text, ' ');
      /* Translators: one term of a sum of dice, as in “3 − 1 for woods” */
      g_string_append_printf (text, dice < 0 ? _ ("− %d for %s") : _ ("+ %d for %s"), ABS (dice),
                              attack->terms[i].reason);
    }
  return g_string_free (text, FALSE);
}

char *
st_attack_describe_refusal (const StAttack *attack, const StSetup *setup)
{
  g_autofree char *detail = NULL;

  if (attack->refusal == ST_REFUSED_NO_SIGHT && attack->blockage.count > 0)
    {
      detail = st_blockage_describe (&attack->blockage, setup);
      /* Translators: as in “No line of sight. Blocked by woods at g4.” */
      return g_strdup_printf (_ ("No line of sight. %s."), detail);
    }
  if (attack->refusal == ST_REFUSED_NO_DICE)
    {
      detail = st_attack_describe_dice (attack);
      return g_strdup_printf (_ ("No dice are left to roll: %s."), detail);
    }
  return g_strdup (st_refusal_describe (attack->refusal));
}
