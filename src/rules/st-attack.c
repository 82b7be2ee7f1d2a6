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

/* Whether @unit has an ability that may be one for standing still. */
static gboolean
has_now (const StUnit *unit, StStill ability)
{
  return (unit->kind->still & ability) == 0 || !unit->order.moved;
}

int
st_unit_get_range (const StGame *game, const StUnit *unit)
{
  if (unit->kind->range == 0)
    return 0;
  return unit->kind->range - !has_now (unit, ST_STILL_LAST_HEX) + st_ground_reach (game, unit).amount;
}

static gboolean
has_moved_within (const StOrder *order, const StAllowance *allowance, int hexes)
{
  return order->spent <= hexes + (order->on_road && hexes > 0 ? allowance->road_bonus : 0);
}

static gboolean
terrain_forbids_battle (const StGame *game, const StUnit *unit)
{
  const StPassage *passage = &st_game_hex (game, unit->hex)->passage;

  if ((passage->no_battle_here & st_unit_class_bit (unit)) == 0)
    return FALSE;
  return (passage->tags & ST_TAG_SEA) == 0 || (unit->kind->traits & ST_TRAIT_FIGHTS_AFLOAT) == 0;
}

StRefusal
st_check_can_battle (const StGame *game, const StUnit *unit)
{
  const StOrder *order = &unit->order;
  const StCardKind *card = st_order_card (game, unit);

  /* A train's gun rides in its wagon, which is lost before its last hit. */
  if (unit->kind->range == 0 || ((unit->kind->traits & ST_TRAIT_TRAIN) != 0 && unit->figures == 1))
    return ST_REFUSED_UNARMED;
  if (order->finished)
    return ST_REFUSED_ALREADY_BATTLED;
  if (order->move_only || (card != NULL && card->no_battle))
    return ST_REFUSED_CARD_FORBIDS_BATTLE;
  if (order->spent > 0)
    {
      StAllowance allowance = st_unit_allowance (game, unit);

      if (!has_moved_within (order, &allowance, MAX (allowance.fight_move, allowance.charge_move)))
        return ST_REFUSED_MOVED_TOO_FAR;
    }
  return order->no_battle || terrain_forbids_battle (game, unit) ? ST_REFUSED_TERRAIN_FORBIDS_BATTLE
                                                                 : ST_ALLOWED;
}

gboolean
st_has_charged (const StGame *game, const StUnit *unit)
{
  StAllowance allowance;

  if (unit->order.spent == 0)
    return FALSE;
  allowance = st_unit_allowance (game, unit);
  return !has_moved_within (&unit->order, &allowance, allowance.fight_move);
}

gboolean
st_can_act_instead (const StGame *game, const StUnit *unit)
{
  return unit->order.battles == 0 && st_check_can_battle (game, unit) == ST_ALLOWED
         && !st_has_charged (game, unit);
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

void
st_attack_raise_cover (StAttack *attack, const StUnit *attacker, int cover, const char *reason)
{
  StPierce pierce = has_now (attacker, ST_STILL_PIERCE) ? attacker->kind->pierce : ST_PIERCE_NONE;

  if (pierce == ST_PIERCE_ALL || (pierce != ST_PIERCE_NONE && attack->distance == 1))
    cover = MIN (cover, pierce == ST_PIERCE_CLOSE_TO_ONE);
  if (cover > attack->cover)
    {
      st_attack_add_dice (attack, attack->cover - cover, reason);
      attack->cover = cover;
    }
}

static gboolean
is_sniper (const StUnit *unit)
{
  return (unit->kind->traits & ST_TRAIT_SNIPER) != 0;
}

static gboolean
stars_hit (const StUnit *attacker, const StUnit *defender)
{
  StUnitTypes target = ST_UNIT_TYPE_BIT (defender->kind->type)
                       | (defender->kind->traits & ST_TRAIT_VEHICLE ? ST_VEHICLES_BIT : 0);

  return (attacker->kind->stars & target) != 0 && has_now (attacker, ST_STILL_STARS)
         && (is_sniper (attacker) || !is_sniper (defender));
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
  StGroundEffect cover = st_ground_cover (game, attack->target, attacker);

  attack->dice = attack->base_dice = attacker->kind->dice[MIN (attack->distance, attacker->kind->range) - 1];
  if (cover.amount > 0)
    st_attack_raise_cover (attack, attacker, cover.amount, cover.source->info.noun);
  if ((attacker->kind->still & ST_STILL_EXTRA_DIE) != 0 && !attacker->order.moved)
    st_attack_add_dice (attack, 1, _ ("standing still"));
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
  attack->distance = attack->base_dice = attack->dice = attack->cover = 0;
  attack->hits = defender != NULL ? defender->kind->hit_by : 0;
  attack->routs = FALSE;
  attack->n_terms = 0;
}

/* What keeps @attacker from a target that is not next to it. */
static StRefusal
check_fire (const StGame *game, const StUnit *attacker, StAttack *attack)
{
  gboolean indirect = attacker->kind->indirect && has_now (attacker, ST_STILL_INDIRECT);

  if (st_has_charged (game, attacker))
    return ST_REFUSED_CLOSE_ONLY;
  if (attacker->kind->unit_class != ST_CLASS_GUN
      && st_hex_is (game, attacker->hex, ST_TAG_SUNKEN) != st_hex_is (game, attack->target, ST_TAG_SUNKEN))
    return ST_REFUSED_SUNKEN;
  return (indirect ? st_can_shell (game, attacker->hex, attack->target, &attack->blockage)
                   : st_unit_can_see (game, attacker, attack->target, &attack->blockage))
             ? ST_ALLOWED
             : ST_REFUSED_NO_SIGHT;
}

static void
aim (const StGame *game, const StUnit *attacker, StAttack *attack)
{
  attack->distance = st_setup_distance (game->setup, attacker->hex, attack->target);
  if (attack->distance == 0
      || (attack->distance >= attacker->kind->range && attack->distance > st_unit_get_range (game, attacker)))
    attack->refusal = ST_REFUSED_OUT_OF_RANGE;
  else if (attack->distance > 1)
    attack->refusal = check_fire (game, attacker, attack);
  if (attack->refusal == ST_ALLOWED)
    count_dice (game, attacker, attack);
}

/* Returns @unit as if it stood on the hex that it fires from. */
static const StUnit *
at_gun (const StUnit *unit, StUnit *spare)
{
  if ((unit->tokens & ST_TOKEN_WAGON) == 0)
    return unit;
  *spare = *unit;
  spare->hex = unit->rear;
  return spare;
}

StAttack
st_assess_fire (const StGame *game, const StUnit *attacker, StHexId target)
{
  StAttack attack;
  StUnit wagon;

  attacker = at_gun (attacker, &wagon);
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
  StUnit wagon;

  attacker = at_gun (attacker, &wagon);
  if (refusal == ST_ALLOWED)
    refusal = st_check_can_battle (game, attacker);
  if (refusal == ST_ALLOWED && is_sniper (attacker)
      && (defender->kind->type == ST_UNIT_ARMOR || defender->kind->type == ST_UNIT_SHIP))
    refusal = ST_REFUSED_ARMORED;
  if (refusal == ST_ALLOWED)
    refusal = check_contact (game, attacker, st_setup_distance (game->setup, attacker->hex, target));
  begin_attack (&attack, game, target, refusal);
  if (refusal != ST_ALLOWED)
    return attack;
  attack.hits |= stars_hit (attacker, defender) ? ST_DIE_BIT (ST_DIE_STAR) : 0;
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
  attack.routs = TRUE;
  if (attack.refusal != ST_ALLOWED)
    return attack;
  attack.hits |= card->stars_hit && (card->from_air || !is_sniper (defender)) ? ST_DIE_BIT (ST_DIE_STAR) : 0;
  ST_CALL_RULES (game, alter_attack, game, NULL, &attack);
  return attack;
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
