/* Rules about leaving the board. */
#include "st-special.h"

enum
{
  SIDE,
  HEXES,
  MEDALS,
};

static const StParam exit_params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies" },
  [HEXES] = { "hexes", N_ ("Hexes"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("Those on the map, or else all of the enemy’s edge") },
  [MEDALS] = { "medals", N_ ("Medals for each unit"), ST_PARAM_NUMBER, .fallback = "1", .min = 0, .max = 9 },
};

static void
add_exit (StRuleUse *use, StSetup *setup)
{
  StExitTerms terms = { .side = use->values[SIDE].side, .medals = use->values[MEDALS].number };
  g_autoptr (GArray) edge = st_hexes_new ();
  gboolean has_one = FALSE;

  for (guint hex = 0; hex < setup->n_hexes; hex++)
    {
      has_one |= (setup->hexes[hex].exit_for & ST_SIDE_BIT (terms.side)) != 0;
      if (st_setup_depth (setup, st_side_enemy (terms.side), hex) == 0)
        st_hexes_add (edge, setup->hexes[hex].at);
    }
  if (use->values[HEXES].hexes->len > 0)
    st_setup_add_exit (setup, &terms, use->values[HEXES].hexes);
  else if (!has_one)
    st_setup_add_exit (setup, &terms, edge);
}

/* So that a trigger can open or close them. */
static void
open_exits (const StRuleUse *use, const StGame *game, StConditions *conditions)
{
  conditions->exits_open = TRUE;
}

static gboolean
has_exits (const StSetup *setup)
{
  return setup->exits->len > 0;
}

static void
double_infantry (const StRuleUse *use, const StGame *game, const StUnit *unit, StMedalSource source,
                 int *medals)
{
  if (source == ST_MEDAL_EXIT && unit->kind->type == ST_UNIT_INFANTRY)
    *medals *= 2;
}

const StRule st_rule_exits = {
  .name = "exits",
  .title = N_ ("Exits"),
  .manual = N_ ("A unit on an exit of its side may leave the board by spending 1 more hex of movement. It "
                "earns a permanent medal and never returns. Exits can also be drawn on the map, where they "
                "can be kept to certain units."),
  .topic = ST_TOPIC_VICTORY,
  ST_PARAMS (exit_params),
  .repeats = TRUE,
  .is_called_for = has_exits,
  .hooks = &(const StRuleHooks){ .shape = add_exit, .alter_conditions = open_exits },
};

static const char *
miss_exit (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return game->setup->exits->len > 0 ? NULL : _ ("The map has no exit.");
}

const StRule st_rule_double_infantry_exit = {
  .name = "double-infantry-exit",
  .title = N_ ("Double infantry exit"),
  .manual = N_ ("An infantry unit that leaves by an exit earns twice the medals of any other."),
  .topic = ST_TOPIC_VICTORY,
  .m44_key = "infantry_exit_counts_2",
  .hooks = &(const StRuleHooks){ .alter_worth = double_infantry, .find_lack = miss_exit },
};
