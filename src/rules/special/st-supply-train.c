/* A train that delivers units at a station. */
#include "st-special.h"

enum
{
  SIDE,
  UNIT,
  UNITS,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies", .m44_key = "side" },
  [UNIT] = { "unit", N_ ("Kind of unit"), ST_PARAM_RECORD, .fallback = "infantry", .sort = ST_SORT_UNIT,
             .m44_key = "unit" },
  [UNITS] = { "units", N_ ("Units in each part of the train"), ST_PARAM_NUMBER, .fallback = "1", .min = 1,
              .max = 3, .m44_key = "nbr_units", .m44_list = 2 },
};

/* A locomotive and a wagon. */
#define PARTS 2

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->units[values[SIDE].side] = PARTS * values[UNITS].number;
  outlook->arriving[values[SIDE].side] = values[UNIT].unit;
}

/* The step's @other is the train, and @value counts the units aboard. */
static StRefusal
check_platform (const StGame *game, const StStep *step, StHexId hex)
{
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if (st_game_unit_at (game, game->setup->hexes[hex].neighbours[edge]) == &game->units[step->other])
      return st_check_arrival (game, st_step_rule (game, step)->values[UNIT].unit, step->side, hex);
  return ST_REFUSED_TOO_FAR;
}

static void
alight (StPlay *play, StStep *step, const StAction *action)
{
  step->value--;
  st_play_bring_unit (play, st_step_rule (play->game, step)->values[UNIT].unit, step->side, action->hex)
      ->order.arriving = TRUE;
}

static const StStepType unload_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_DEPLOY,
  .prompt = N_ ("Place a unit next to the train."),
  .is_open = st_step_has_more,
  .check_hex = check_platform,
  .apply = alight,
};

static guint
count_aboard (const StRuleUse *use, const StUnit *unit)
{
  if (unit->side != use->values[SIDE].side || (unit->kind->traits & ST_TRAIT_TRAIN) == 0)
    return 0;
  return (unit->tokens & ST_TOKEN_WAGON ? PARTS : 1) * use->values[UNITS].number;
}

/* The state says that the units have been delivered. */
static void
unload (const StRuleUse *use, StPlay *play, StUnit *train, StHexId from, StGait gait, gboolean last)
{
  bool *delivered = st_rule_state (use, play->game);
  gboolean has_wagon = (train->tokens & ST_TOKEN_WAGON) != 0;
  StStep *step;

  if (*delivered || !last || gait != ST_GAIT_MOVE || count_aboard (use, train) == 0
      || !(st_hex_is (play->game, train->hex, ST_TAG_STATION)
           || (has_wagon && st_hex_is (play->game, train->rear, ST_TAG_STATION))))
    return;
  *delivered = true;
  ST_TELL (play, train->side, train->hex, N_ ("The train at {hex} unloads"));
  step = st_rule_push (use, play, &unload_step, train->side);
  step->other = train->id;
  step->value = count_aboard (use, train);
}

static void
advise (const StRuleUse *use, const StGame *game, StAims *aims)
{
  for (guint hex = 0; !*(const bool *) st_rule_state (use, game) && hex < game->setup->n_hexes; hex++)
    if (st_hex_is (game, hex, ST_TAG_STATION))
      st_aims_add_goal (aims,
                        (StGoal){ hex, use->values[SIDE].side, .types = ST_UNIT_TYPE_BIT (ST_UNIT_TRAIN) });
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  StSide side = use->values[SIDE].side;
  guint units = 0;

  ST_FOR_EACH_UNIT (game, side, unit)
    {
      units = MAX (units, count_aboard (use, unit));
    }
  return *(const bool *) st_rule_state (use, game) ? NULL : st_describe_waiting_units (side, units);
}

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  if (!st_forces_have (forces, ST_SIDE_BIT (use->values[SIDE].side), 0, ST_TRAIT_TRAIN))
    return _ ("Its side has no train.");
  return st_game_has_terrain (game, ST_TAG_STATION) ? NULL : _ ("The map has no station.");
}

const StRule st_rule_supply_train = {
  .name = "supply-train",
  .title = N_ ("Supply train"),
  .manual = N_ ("The locomotive and the wagon each carry units. The first time that the train ends a move at "
                "a station, they are placed next to it, and take no order that turn. A wagon that has been "
                "destroyed delivers nothing."),
  .topic = ST_TOPIC_ARRIVALS,
  ST_PARAMS (params),
  .m44_key = "supply_train_rules",
  .state_size = sizeof (bool),
  .foresee = foresee,
  .hooks =
      &(const StRuleHooks){
          .unit_entered = unload, .advise = advise, .describe = describe, .find_lack = find_lack },
};
