/* Caves: a fortress and a network of tunnels to the nation that holds them, which its enemies can seal. */
#include <glib/gi18n.h>

#include "st-behaviours.h"
#include "st-engine.h"

#define DWELLERS_COVER 2

static gboolean
has_caves (const StSetup *setup)
{
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (st_setup_find_piece (setup, hex, ST_TAG_CAVE) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_in_cave (const StGame *game, const StUnit *unit)
{
  return unit != NULL && st_hex_is (game, unit->hex, ST_TAG_CAVE) && st_is_on_foot (unit->kind);
}

static gboolean
is_at_home (const StGame *game, const StUnit *unit)
{
  const StNation *nation =
      is_in_cave (game, unit)
          ? st_catalogue_find (game->setup->catalogue, ST_SORT_NATION, st_unit_get_nation (game, unit))
          : NULL;

  return nation != NULL && nation->holds_caves;
}

static void
open_tunnels (const StRuleUse *use, const StGame *game, const StUnit *unit, StAllowance *allowance)
{
  if (is_at_home (game, unit))
    allowance->tunnels |= ST_TAG_CAVE;
}

static void
shelter (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  if (attacker != NULL && attacker->kind->unit_class != ST_CLASS_GUN
      && is_at_home (game, st_game_unit_at (game, attack->target)))
    st_attack_raise_cover (attack, attacker, DWELLERS_COVER, _ ("cave"));
}

static void
hold_fast (const StRuleUse *use, const StGame *game, const StUnit *unit, StFlagTerms *terms)
{
  if (terms->routs || !is_at_home (game, unit))
    return;
  terms->must_ignore = ST_MAX_DICE;
  terms->note = N_ ("{unit} {hex} must ignore every flag in its cave");
}

static gboolean
can_seal (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  return unit->side == ST_SIDE_ALLIES && is_in_cave (game, unit) && !is_at_home (game, unit)
         && st_can_act_instead (game, unit) && !st_has_enemy_adjacent (game, unit);
}

static void
seal (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  const StTerrainKind *cave = st_game_find_piece (play->game, unit->hex, ST_TAG_CAVE)->kind;

  unit->order.finished = TRUE;
  if (ST_ROLL (play, unit->side, unit->hex, unit->kind->dice[0], ST_DIE_BIT (ST_DIE_STAR),
               N_ ("{unit} {hex} tries to seal the cave"), .unit = unit->kind)
      > 0)
    st_play_destroy_piece (play, unit->hex, cave, N_ ("The cave at {hex} is sealed"));
}

static const StDeed sealing = {
  .name = "seal",
  .label = N_ ("Seal the Cave"),
  .moment = ST_MOMENT_BATTLES,
  .purpose = ST_PURPOSE_DEMOLISH,
  .by_unit = TRUE,
  .allows = can_seal,
  .apply = seal,
};

const StRule st_behaviour_caves = {
  .name = "caves",
  .is_called_for = has_caves,
  .hooks = &(const StRuleHooks){ .alter_allowance = open_tunnels,
                                 .alter_attack = shelter,
                                 .alter_flags = hold_fast,
                                 .deeds = ST_DEEDS (&sealing) },
};
