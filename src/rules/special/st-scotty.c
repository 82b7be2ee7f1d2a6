/* Scotty Takes a Hit, a fan's rule. */
#include "st-special.h"

enum
{
  SIDE,
  HEXES,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies" },
  [HEXES] = { "hexes", N_ ("Unit"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("The infantry with a battle star") },
};

static void
find_bearer (StRuleUse *use, StSetup *setup)
{
  st_rule_pick_individual (use, setup, use->values[SIDE].side, use->values[HEXES].hexes);
}

/* The state says that the token is spent. */
static gboolean
has_token (const StRuleUse *use, const StGame *game, StUnitId unit)
{
  return unit != ST_NO_UNIT && unit == st_rule_get_individual (use)
         && !*(const bool *) st_rule_state (use, game);
}

static void
ignore_first_hit (const StRuleUse *use, StPlay *play, StUnit *unit, guint *figures)
{
  if (*figures == 0 || !has_token (use, play->game, unit->id))
    return;
  *(bool *) st_rule_state (use, play->game) = true;
  (*figures)--;
  unit->tokens &= ~ST_TOKEN_STAR;
  ST_TELL_OF (play, unit, N_ ("Scotty takes a hit at {hex}, and shrugs it off"));
}

static void
protect (const StRuleUse *use, const StGame *game, const StUnit *unit, StProtection *protection)
{
  protection->spared += has_token (use, game, unit->id);
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  StUnitId scotty = st_rule_get_individual (use);

  if (!has_token (use, game, scotty) || game->units[scotty].hex == ST_NO_HEX)
    return NULL;
  return g_strdup_printf (_ ("Scotty, at %s, will ignore the next hit"),
                          st_setup_hex_name (game->setup, game->units[scotty].hex).text);
}

const StRule st_rule_scotty = {
  .name = "scotty",
  .title = N_ ("Scotty Takes a Hit"),
  .manual = N_ ("One infantry unit ignores the first hit scored on it in the battle, just one, from whatever "
                "cause. It is ordinary infantry from then on."),
  .topic = ST_TOPIC_INDIVIDUALS,
  ST_PARAMS (params),
  .provenance = ST_PROVENANCE_FAN,
  .state_size = sizeof (bool),
  .hooks = &(const StRuleHooks){ .shape = find_bearer,
                                 .alter_losses = ignore_first_hit,
                                 .alter_protection = protect,
                                 .describe = describe,
                                 .find_lack = st_rule_miss_individual },
};
