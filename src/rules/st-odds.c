/* The exact chances of an attack. */
#include "st-engine.h"

guint
st_count_faces (StDieSet symbols)
{
  guint faces = (symbols & ST_DIE_BIT (ST_DIE_INFANTRY)) != 0;

  for (StDie die = 0; die < ST_N_DIE_SYMBOLS; die++)
    faces += (symbols & ST_DIE_BIT (die)) != 0;
  return faces;
}

static double
chance_of (StDieSet symbols)
{
  return st_count_faces (symbols) / 6.0;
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

typedef struct
{
  const StUnit *unit;
  StProtection protection;
} Defender;

/* Adds an outcome of @chance, in which @hits reach @defender and it @leaves its hex if it lives. */
static void
add_outcome (StOdds *odds, const Defender *defender, double chance, guint hits, gboolean leaves)
{
  const StUnit *unit = defender->unit;
  double of_standing[2 * ST_MAX_DICE + 1];

  hits = MIN (hits, 2 * ST_MAX_DICE);
  find_binomials (hits, unit->kind->save != 0 ? chance_of (unit->kind->save) : 1, of_standing);
  for (guint standing = 0; standing <= hits; standing++)
    {
      double share = chance * of_standing[standing];
      guint losses = standing - MIN (standing, defender->protection.spared);

      odds->mean_losses += share * MIN (losses, unit->figures);
      odds->hit += losses > 0 ? share : 0;
      if (losses >= unit->figures)
        odds->eliminate += share;
      else if (leaves)
        odds->retreat += share;
    }
}

StOdds
st_attack_odds (const StGame *game, const StAttack *attack)
{
  Defender defender = { st_game_unit_at (game, attack->target), { .hits_stand = 1 } };
  double flag = chance_of (ST_DIE_BIT (ST_DIE_FLAG));
  double hit = chance_of (attack->hits & ~ST_DIE_BIT (ST_DIE_FLAG)) / (1 - flag);
  double of_flags[ST_MAX_DICE + 1];
  double of_hits[ST_MAX_DICE + 1];
  StOdds odds = { 0 };

  if (defender.unit == NULL)
    return odds;
  ST_CALL_RULES (game, alter_protection, game, defender.unit, &defender.protection);
  find_binomials (attack->dice, flag, of_flags);
  for (int flags = 0; flags <= attack->dice; flags++)
    {
      StRetreatTerms retreat = st_retreat_terms (game, defender.unit, flags, attack->routs);
      double stand = defender.protection.hits_stand;

      find_binomials (attack->dice - flags, hit, of_hits);
      for (int hits = 0; hits <= attack->dice - flags; hits++)
        add_outcome (&odds, &defender, of_flags[flags] * stand * of_hits[hits], hits + retreat.losses,
                     retreat.shortest > 0);
      if (stand < 1)
        add_outcome (&odds, &defender, of_flags[flags] * (1 - stand), retreat.losses, retreat.shortest > 0);
    }
  return odds;
}
