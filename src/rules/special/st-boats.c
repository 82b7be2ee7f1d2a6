/* Infantry that carries a boat. */
#include "st-special.h"

enum
{
  HEXES,
};

static const StParam params[] = {
  [HEXES] = { "hexes", N_ ("Units"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("Those with a boat marker") },
};

static gboolean
has_boats (const StSetup *setup)
{
  return st_setup_has_token (setup, ST_TOKEN_BOAT);
}

static void
give_boats (StRuleUse *use, StSetup *setup)
{
  st_setup_give_token (setup, use->values[HEXES].hexes, ST_TOKEN_BOAT);
}

static gboolean
is_water (const StGame *game, StHexId hex)
{
  return st_hex_is (game, hex, ST_TAG_RIVER) && !st_hex_is (game, hex, ST_TAG_SPAN);
}

static gboolean
has_boat (const StUnit *unit)
{
  return unit != NULL && (unit->tokens & ST_TOKEN_BOAT) != 0 && unit->kind->unit_class == ST_CLASS_INFANTRY;
}

static void
row (const StRuleUse *use, const StGame *game, const StUnit *unit, StCrossing *crossing)
{
  StPassage *entered = &crossing->entered;

  if (!has_boat (unit))
    return;
  if (is_water (game, crossing->from) && st_game_find_bridge (game, crossing->to) != NULL)
    entered->enter[unit->side] = 0;

  /* One that began this move afloat has left its boat behind on reaching land. */
  if (!is_water (game, crossing->to) || crossing->gait == ST_GAIT_RETREAT
      || (crossing->from != ST_NO_HEX && is_water (game, unit->hex) && !is_water (game, crossing->from)))
    return;
  entered->enter[unit->side] = ST_ALL_CLASSES;
  if (!is_water (game, crossing->from))
    entered->hard_stop = ST_ALL_CLASSES;
}

static void
go_ashore (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId from, StGait gait, gboolean last)
{
  if (!has_boat (unit) || !is_water (play->game, from) || is_water (play->game, unit->hex))
    return;
  unit->tokens &= ~ST_TOKEN_BOAT;
  ST_TELL_OF (play, unit, N_ ("{unit} {hex} leaves its boat"));
}

static gboolean
is_afloat (const StGame *game, const StUnit *unit)
{
  return has_boat (unit) && is_water (game, unit->hex);
}

static void
take_die (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  if (is_afloat (game, attacker))
    st_attack_add_dice (attack, -1, _ ("the boat"));
}

static void
tell_of_die (const StRuleUse *use, StPlay *play, StUnit *attacker, const StAttack *attack)
{
  if (is_afloat (play->game, attacker) && attack->n_terms > 0)
    ST_TELL_OF (play, attacker, N_ ("{unit} {hex} rolls 1 die fewer from its boat"));
}

static void
bar_retreat (const StRuleUse *use, const StGame *game, const StUnit *unit, StFlagTerms *terms)
{
  if (!is_afloat (game, unit))
    return;
  terms->hexes_each = 0;
  terms->note = N_ ("{unit} {hex} is in a boat, where each flag costs a figure");
}

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return has_boats (game->setup) ? NULL : _ ("No unit has a boat.");
}

const StRule st_rule_boats = {
  .name = "boats",
  .title = N_ ("Boats"),
  .manual = N_ (
      "Infantry with a boat may enter a river, and stops as it does. Afloat it rolls 1 die fewer, loses a "
      "figure for each flag, and cannot climb onto a bridge. The boat is gone once the unit steps ashore."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .is_called_for = has_boats,
  .hooks = &(const StRuleHooks){ .shape = give_boats,
                                 .alter_crossing = row,
                                 .unit_entered = go_ashore,
                                 .alter_attack = take_die,
                                 .attack_begins = tell_of_die,
                                 .alter_flags = bar_retreat,
                                 .find_lack = find_lack },
};
