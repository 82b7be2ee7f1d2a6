/* Armor that enters from the enemy's edge. */
#include "st-special.h"

enum
{
  SIDE,
  UNIT,
  UNITS,
  MAY_EXIT,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "axis" },
  [UNIT] = { "unit", N_ ("Kind of unit"), ST_PARAM_RECORD, .fallback = "armor", .sort = ST_SORT_UNIT,
             .m44_key = "" },
  [UNITS] = { "units", N_ ("Units"), ST_PARAM_NUMBER, .fallback = "2", .min = 1, .max = 20,
              .m44_key = "nbr_units" },
  [MAY_EXIT] = { "may-exit", N_ ("They may use exits"), ST_PARAM_SWITCH, .fallback = "true",
                 .m44_key = "behavior", .m44_false = "CANNOT_EXIT" },
};

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->units[values[SIDE].side] = values[UNITS].number;
  outlook->arriving[values[SIDE].side] = values[UNIT].unit;
}

static void
bar_exits (StRuleUse *use, StSetup *setup)
{
  StUnitKind *kind;

  if (use->values[MAY_EXIT].on)
    return;
  kind = st_setup_add_variant (setup, use->values[UNIT].unit, sizeof *kind);
  kind->traits |= ST_TRAIT_NO_EXIT;
  use->values[UNIT].unit = kind;
}

/* The state counts the units that have come. */
static guint
count_waiting (const StRuleUse *use, const StGame *game)
{
  return use->values[UNITS].number - *(const guint8 *) st_rule_state (use, game);
}

static StRefusal
check_entry (const StGame *game, const StStep *step, StHexId hex)
{
  const StUnitKind *kind = st_step_rule (game, step)->values[UNIT].unit;
  StUnit unit = st_unit_imagined (kind, step->side, hex);

  if (st_setup_depth (game->setup, st_side_enemy (step->side), hex) != 0)
    return ST_REFUSED_NOT_A_TARGET;
  return st_game_has_order_for (game, &unit) ? st_check_arrival (game, kind, step->side, hex)
                                             : ST_REFUSED_WRONG_SECTION;
}

/* It has driven onto the hex, so wire, mines and ice act on it. */
static void
enter (StPlay *play, StStep *step, const StAction *action)
{
  const StRuleUse *use = st_step_rule (play->game, step);
  const StPassage *entered = &st_game_hex (play->game, action->hex)->passage;
  StSide side = st_play_pop (play).side;
  StUnit *unit = st_game_add_fresh_unit (play->game, use->values[UNIT].unit, side, action->hex);

  ++*(guint8 *) st_rule_state (use, play->game);
  ST_TELL (play, side, action->hex, N_ ("{forces} break through at the enemy’s edge"));
  ST_EMIT (play, ST_EVENT_ARRIVED, side, .unit = unit->kind, .hex = unit->hex);
  st_play_order_from_quota (play, unit);
  unit->order.moved = unit->order.no_overrun = TRUE;
  unit->order.from = unit->hex;
  unit->order.halted = (entered->hard_stop & st_unit_class_bit (unit)) != 0;
  unit->order.no_battle = (entered->no_battle_in & st_unit_class_bit (unit)) != 0 && !unit->kind->nimble;
  st_play_enter_hex (play, unit, ST_NO_HEX, ST_GAIT_MOVE, TRUE);
  st_play_settle (play, ST_SETTLE_OBJECTIVES);
}

static const StStepType entry_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_DEPLOY,
  .prompt = N_ ("Choose where on the enemy’s edge the unit enters."),
  .check_hex = check_entry,
  .apply = enter,
};

static gboolean
can_enter (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  StStep entry = st_rule_step (use, game, &entry_step, step->side);

  return step->side == use->values[SIDE].side && count_waiting (use, game) > 0
         && st_step_card (game, step) != NULL && !st_step_card (game, step)->tactic
         && st_step_has_hex (game, &entry);
}

static void
ask_where (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  st_rule_push (use, play, &entry_step, step->side);
}

static const StDeed entering = {
  .name = "break-through",
  .label = N_ ("Bring On Armor"),
  .moment = ST_MOMENT_ORDERS,
  .purpose = ST_PURPOSE_DEPLOY,
  .allows = can_enter,
  .apply = ask_where,
};

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  return st_describe_waiting_units (use->values[SIDE].side, count_waiting (use, game));
}

static void
sharpen (const StRuleUse *use, const StGame *game, StRuleOutlook *outlook, GArray *zone)
{
  st_setup_list_edge (game->setup, st_side_enemy (use->values[SIDE].side), zone);
}

const StRule st_rule_armor_breakthrough = {
  .name = "armor-breakthrough",
  .title = N_ ("Armor breakthrough"),
  .manual = N_ ("With a section card, the side may spend orders to bring units onto the enemy’s edge, in a "
                "section that the card covers. Such a unit moves no farther that turn. It may battle and "
                "take ground, but not overrun."),
  .topic = ST_TOPIC_ARRIVALS,
  ST_PARAMS (params),
  .repeats = TRUE,
  .m44_key = "armor_breakthrough_rules",
  .m44_by_side = TRUE,
  .state_size = sizeof (guint8),
  .foresee = foresee,
  .hooks =
      &(const StRuleHooks){
          .shape = bar_exits, .deeds = ST_DEEDS (&entering), .describe = describe, .sharpen = sharpen },
};
