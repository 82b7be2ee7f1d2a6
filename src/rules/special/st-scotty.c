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
  use->subject = st_setup_pick_individual (setup, use->values[SIDE].side, use->values[HEXES].hexes);
}

/* The state says that the token is spent. */
static void
ignore_first_hit (const StRuleUse *use, StPlay *play, StUnit *unit, guint *figures)
{
  bool *spent = st_rule_state (use, play->game);

  if (unit->id != use->subject || *spent || *figures == 0)
    return;
  *spent = true;
  (*figures)--;
  unit->tokens &= ~ST_TOKEN_STAR;
  ST_TELL (play, unit->side, unit->hex, N_ ("Scotty takes a hit, and shrugs it off"));
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  if (use->subject == ST_NO_UNIT || *(const bool *) st_rule_state (use, game))
    return NULL;
  return g_strdup (_ ("Scotty will ignore the next hit"));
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
  .hooks =
      &(const StRuleHooks){ .shape = find_bearer, .alter_losses = ignore_first_hit, .describe = describe },
};
