/* What eliminated units are worth, where that is not the usual. */
#include "st-special.h"

static const StChoice scopes[] = {
  { "these", N_ ("Only these units"), NULL },
  { "others", N_ ("All other units"), NULL },
  { 0 },
};

enum
{
  THESE,
  OTHERS,
};

enum
{
  SIDE,
  MEDALS,
  SCOPE,
  UNITS,
  HEXES,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side that scores"), ST_PARAM_SIDE, .fallback = "allies" },
  [MEDALS] = { "medals", N_ ("Medals for each kill"), ST_PARAM_NUMBER, .fallback = "0", .min = 0, .max = 9 },
  [SCOPE] = { "scope", N_ ("Applies to"), ST_PARAM_CHOICE, .fallback = "these", .choices = scopes },
  [UNITS] = { "units", N_ ("Enemy units"), ST_PARAM_UNITS, .fallback = "", .if_empty = N_ ("Of any kind") },
  [HEXES] = { "hexes", N_ ("That start on"), ST_PARAM_HEXES, .fallback = "", .if_empty = N_ ("Any hex") },
};

static void
set_worth (const StRuleUse *use, const StGame *game, const StUnit *unit, StMedalSource source, int *medals)
{
  const GArray *starts = use->values[HEXES].hexes;
  gboolean named;

  if (source != ST_MEDAL_KILL || unit->side == use->values[SIDE].side)
    return;
  named = st_unit_fits (game, unit, &use->values[UNITS].units)
          && (starts->len == 0 || st_setup_is_among (game->setup, st_unit_get_start (game, unit), starts));
  if (named == (use->values[SCOPE].number == THESE))
    *medals = use->values[MEDALS].number;
}

const StRule st_rule_kill_medals = {
  .name = "kill-medals",
  .title = N_ ("Medals for kills"),
  .manual = N_ ("Changes what a side scores for eliminating enemy units: nothing at all, nothing but for "
                "certain units, or more for some."),
  .topic = ST_TOPIC_VICTORY,
  .provenance = ST_PROVENANCE_HOUSE,
  ST_PARAMS (params),
  .repeats = TRUE,
  .hooks = &(const StRuleHooks){ .alter_worth = set_worth },
};
