/* Rules that change which kind the units on the map are. */
#include "st-special.h"

enum
{
  SIDE,
  UNITS,
  UNIT,
};

static const StParam resistance_params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies" },
  [UNITS] = { "units", N_ ("Units"), ST_PARAM_UNITS, .fallback = "infantry",
              .if_empty = N_ ("All of the side’s") },
  [UNIT] = { "unit", N_ ("Played as"), ST_PARAM_RECORD, .fallback = "resistance", .sort = ST_SORT_UNIT },
};

static const StParam dragoon_params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies" },
  [UNITS] = { "units", N_ ("Units"), ST_PARAM_UNITS, .fallback = "badge:cavalry",
              .if_empty = N_ ("All of the side’s") },
  [UNIT] = { "unit", N_ ("Played as"), ST_PARAM_RECORD, .fallback = "cavalry", .sort = ST_SORT_UNIT },
};

static void
change_kind (StSetup *setup, StSetupUnit *unit, const StUnitKind *kind)
{
  if (kind == NULL || kind->info.id == unit->kind->info.id)
    return;
  kind = st_setup_vary_unit (setup, kind, unit->overrides);
  unit->figures =
      unit->figures == unit->kind->figures ? kind->figures : MIN (unit->figures, kind->max_figures);
  if (unit->badge == NULL)
    unit->badge = kind->badge;
  unit->kind = kind;
}

/* A sniper or a truck stays what it is, unless it is singled out by its kind or its badge. */
static gboolean
is_to_convert (const StUnitFilter *filter, const StSetupUnit *unit)
{
  StUnitFilter by_name = *filter;

  if (unit->kind->badge == NULL && unit->kind->traits == 0)
    return st_unit_filter_fits (filter, unit->kind, unit->badge, unit->nation);
  by_name.types = 0;
  return by_name.n_names > 0 && st_unit_filter_fits (&by_name, unit->kind, unit->badge, NULL);
}

static void
convert (StRuleUse *use, StSetup *setup)
{
  for (guint i = 0; i < setup->units->len; i++)
    {
      StSetupUnit *unit = &g_array_index (setup->units, StSetupUnit, i);

      if (unit->side == use->values[SIDE].side && unit->kind->type == use->values[UNIT].unit->type
          && is_to_convert (&use->values[UNITS].units, unit))
        change_kind (setup, unit, use->values[UNIT].unit);
    }
}

static const StRuleHooks converting = { .shape = convert };

const StRule st_rule_french_resistance = {
  .name = "french-resistance",
  .title = N_ ("French Resistance"),
  .manual = N_ (
      "The side’s plain infantry are Resistance units: 3 figures that may battle on entering any terrain, "
      "and "
      "retreat up to 3 hexes for each flag. A single unit can be placed as Resistance without this rule."),
  .topic = ST_TOPIC_NATIONS,
  ST_PARAMS (resistance_params),
  .hooks = &converting,
};

const StRule st_rule_polish_dragoons = {
  .name = "polish-dragoons",
  .title = N_ ("Polish dragoons"),
  .manual = N_ ("Each infantry unit with a cavalry badge is 4 cavalry figures. It is ordered as infantry, "
                "and moves and fights as armor: up to 3 hexes and battle, 2 dice adjacent and 1 at two "
                "hexes, with an overrun after a won close assault."),
  .topic = ST_TOPIC_NATIONS,
  ST_PARAMS (dragoon_params),
  .hooks = &converting,
};

const StRule st_rule_french_army = {
  .name = "french-army",
  .title = N_ ("French army"),
  .manual = N_ ("Marks the French army of 1940, whose units are played as standard ones."),
  .topic = ST_TOPIC_NATIONS,
  .doubt = N_ ("Its own card could not be confirmed, so the rule changes nothing."),
  .hooks = &(const StRuleHooks){ 0 },
};

static const StChoice eras[] = {
  { "early", N_ ("Early war, to 1942"), NULL },
  { "late", N_ ("Late war, from 1943"), NULL },
  { 0 },
};

static const StParam era_params[] = {
  { "era", N_ ("Rules"), ST_PARAM_CHOICE, .fallback = "early", .choices = eras },
};

static void
set_era (StRuleUse *use, StSetup *setup)
{
  StEra era = (StEra) (ST_ERA_EARLY + use->values[0].number);

  for (guint i = 0; i < setup->units->len; i++)
    {
      StSetupUnit *unit = &g_array_index (setup->units, StSetupUnit, i);

      if (unit->kind->era != ST_ERA_ANY && unit->kind->era != era)
        change_kind (setup, unit, st_catalogue_find_unit (setup->catalogue, unit->kind->other_era));
    }
}

static const char *
miss_weapon (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  for (guint i = 0; i < game->setup->units->len; i++)
    if (g_array_index (game->setup->units, StSetupUnit, i).kind->era != ST_ERA_ANY)
      return NULL;
  return _ ("No unit has an anti-tank gun, a mortar or a machine gun.");
}

const StRule st_rule_weapon_era = {
  .name = "weapon-era",
  .title = N_ ("Era of infantry weapons"),
  .manual = N_ (
      "Every anti-tank gun, mortar and machine gun follows the rules of one era, whichever was placed. An "
      "early war weapon moves or battles. A late war one may move 1 hex and battle as plain infantry."),
  .topic = ST_TOPIC_AIR_AND_ARMOR,
  ST_PARAMS (era_params),
  .hooks = &(const StRuleHooks){ .shape = set_era, .find_lack = miss_weapon },
};
