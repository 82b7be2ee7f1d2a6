/* Infantry that regains figures at an oasis or a hospital. */
#include "st-special.h"

enum
{
  HEXES,
  PIECE,
};

static const StParam params[] = {
  [HEXES] = { "hexes", N_ ("Hexes"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("Those that are marked for it") },
};

static const StParam oasis_params[] = {
  [HEXES] = { "hexes", N_ ("Hexes"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("Those that are marked for it, or else every oasis") },
  [PIECE] = { "piece", N_ ("Terrain of an oasis"), ST_PARAM_RECORD, .fallback = "oasis",
              .sort = ST_SORT_TERRAIN },
};

#define HOSPITAL_DICE 6

static gboolean
is_for_oases (const StRule *rule)
{
  return rule == &st_rule_oasis_recovery;
}

static guint
find_marked_dice (const StSetup *setup, StHexId hex, gboolean oasis)
{
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StTerrainKind *kind = st_setup_piece (setup, setup->hexes[hex].pieces[slot])->kind;

      if (kind != NULL && kind->recovery_dice > 0 && (kind->recovery_dice == ST_DICE_FOR_HAND) == oasis)
        return kind->recovery_dice;
    }
  return 0;
}

static gboolean
has_marked (const StSetup *setup, gboolean oasis)
{
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (find_marked_dice (setup, hex, oasis) > 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_oases (const StSetup *setup)
{
  return has_marked (setup, TRUE);
}

static gboolean
has_hospitals (const StSetup *setup)
{
  return has_marked (setup, FALSE);
}

static void
name_oases (StRuleUse *use, StSetup *setup)
{
  if (use->values[HEXES].hexes->len > 0 || has_oases (setup))
    return;
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    {
      const StTerrainKind *tile = st_setup_piece (setup, setup->hexes[hex].pieces[ST_LAYER_TILE])->kind;

      if (tile != NULL && tile->info.id == use->values[PIECE].terrain->info.id)
        st_hexes_add (use->values[HEXES].hexes, setup->hexes[hex].at);
    }
}

static guint
find_dice (const StRuleUse *use, const StGame *game, StHexId hex)
{
  if (st_setup_is_among (game->setup, hex, use->values[HEXES].hexes))
    return is_for_oases (use->rule) ? ST_DICE_FOR_HAND : HOSPITAL_DICE;
  return find_marked_dice (game->setup, hex, is_for_oases (use->rule));
}

static gboolean
can_recover (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  return st_is_on_foot (unit->kind) && !unit->order.moved && st_check_can_heal (unit) == ST_ALLOWED
         && find_dice (use, game, unit->hex) > 0 && st_can_act_instead (game, unit)
         && !st_has_enemy_adjacent (game, unit);
}

static void
recover (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  guint n_dice = st_game_count_dice (play->game, find_dice (use, play->game, unit->hex));

  st_unit_end_turn (unit);
  st_play_heal (play, unit,
                ST_ROLL (play, unit->side, unit->hex, n_dice,
                         ST_DIE_BIT (ST_DIE_INFANTRY) | ST_DIE_BIT (ST_DIE_STAR),
                         N_ ("{unit} {hex} rests to recover"), .unit = unit->kind));
}

static const StDeed deed = {
  .name = "recover",
  .label = N_ ("Recover"),
  .moment = ST_MOMENT_MOVES,
  .purpose = ST_PURPOSE_HEAL,
  .by_unit = TRUE,
  .allows = can_recover,
  .apply = recover,
};

static const char *
miss_oasis (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return use->values[HEXES].hexes->len > 0 || has_oases (game->setup)
             ? NULL
             : _ ("No hex is chosen or marked for it.");
}

const StRule st_rule_oasis_recovery = {
  .name = "oasis-recovery",
  .title = N_ ("Oasis recovery"),
  .manual = N_ (
      "Ordered, weakened infantry on such a hex, with no enemy adjacent, may recover in place of moving and "
      "battling. It rolls a die for each card held, and each infantry symbol or star restores a figure."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (oasis_params),
  .is_called_for = has_oases,
  .hooks = &(const StRuleHooks){ .shape = name_oases, .deeds = ST_DEEDS (&deed), .find_lack = miss_oasis },
};

static const char *
miss_hospital (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return use->values[HEXES].hexes->len > 0 || has_hospitals (game->setup)
             ? NULL
             : _ ("The map has no field hospital.");
}

const StRule st_rule_hospital_recovery = {
  .name = "hospital-recovery",
  .title = N_ ("Hospital recovery"),
  .manual = N_ ("Ordered, weakened infantry in a hospital, with no enemy adjacent, may recover in place of "
                "moving and battling. It rolls 6 dice, and each infantry symbol or star restores a figure."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .is_called_for = has_hospitals,
  .hooks = &(const StRuleHooks){ .deeds = ST_DEEDS (&deed), .find_lack = miss_hospital },
};
