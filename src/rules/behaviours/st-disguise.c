/* A unit in the enemy's uniform may pass for a friend when it is hit, until it first battles. */
#include <glib/gi18n.h>

#include "st-behaviours.h"
#include "st-engine.h"

static gboolean
is_disguised (const StUnit *unit)
{
  return (unit->tokens & ST_TOKEN_DISGUISE) != 0;
}

static void
deceive (const StRuleUse *use, StPlay *play, StUnit *attacker, StUnit *defender, const StRoll *roll,
         guint *hits)
{
  if (attacker != NULL && is_disguised (attacker))
    {
      attacker->tokens &= ~ST_TOKEN_DISGUISE;
      ST_TELL (play, attacker->side, attacker->hex, N_ ("The unit sheds its disguise"));
    }
  if (*hits == 0 || !is_disguised (defender))
    return;
  ST_TELL (play, defender->side, defender->hex, N_ ("The hits stand only if the disguise is seen through"));
  if (st_play_roll_for (play, st_side_enemy (defender->side), 1, ST_DIE_BIT (ST_DIE_INFANTRY)) == 0)
    *hits = 0;
}

const StRule st_behaviour_disguise = {
  .name = "disguise",
  .hooks = &(const StRuleHooks){ .concerns = is_disguised, .attack_rolled = deceive },
};
