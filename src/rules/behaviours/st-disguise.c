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
shed (const StRuleUse *use, StPlay *play, StUnit *attacker, const StAttack *attack)
{
  if (attacker == NULL || !is_disguised (attacker))
    return;
  attacker->tokens &= ~ST_TOKEN_DISGUISE;
  ST_TELL_OF (play, attacker, N_ ("{unit} {hex} sheds its disguise"));
}

static void
deceive (const StRuleUse *use, StPlay *play, StUnit *unit, guint *hits)
{
  if (!is_disguised (unit)
      || ST_ROLL (play, st_side_enemy (unit->side), unit->hex, 1, ST_DIE_BIT (ST_DIE_INFANTRY),
                  N_ ("{forces} roll to see through the disguise at {hex}"))
             > 0)
    return;
  *hits = 0;
  ST_TELL_OF (play, unit, N_ ("{unit} {hex} passes for a friend, and is not hit"));
}

/* Infantry is on two faces of six. */
static void
protect (const StRuleUse *use, const StGame *game, const StUnit *unit, StProtection *protection)
{
  if (is_disguised (unit))
    protection->hits_stand /= 3;
}

const StRule st_behaviour_disguise = {
  .name = "disguise",
  .hooks = &(const StRuleHooks){ .concerns = is_disguised,
                                 .attack_begins = shed,
                                 .alter_hits = deceive,
                                 .alter_protection = protect },
};
