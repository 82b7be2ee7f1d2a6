/* On a table, figures are dropped from a height. Here each scatters by a random walk from the aim. */
#include "st-special.h"

enum
{
  SIDE,
  UNIT,
  UNITS,
  DROPS,
  SCATTER,
  AIM,
  MUST_AIM,
  WAIT,
  COSTS_ORDERS,
};

/* The first drop takes all of these but the last. */
static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies", .m44_key = "side" },
  [UNIT] = { "unit", N_ ("Kind of unit"), ST_PARAM_RECORD, ST_SORT_UNIT, "infantry", .m44_key = "unit" },
  [UNITS] = { "units", N_ ("Units in each drop"), ST_PARAM_NUMBER, .fallback = "4", 1, 20,
              .m44_key = "nbr_units" },
  [DROPS] = { "drops", N_ ("Drops"), ST_PARAM_NUMBER, .fallback = "1", 1, 20, .m44_key = "nbr_drops" },
  [SCATTER] = { "scatter", N_ ("Steps of scatter"), ST_PARAM_NUMBER, .fallback = "4", 0, 12,
                .m44_key = "range" },
  [AIM] = { "aim", N_ ("Drop zone"), ST_PARAM_HEXES, .fallback = "", .if_empty = N_ ("Anywhere"),
            .m44_key = "center" },
  [MUST_AIM] = { "must-aim", N_ ("Must aim at the drop zone"), ST_PARAM_SWITCH, .fallback = "false",
                 .m44_key = "option2", .m44_true = "TARGET_DROP_CENTER" },
  [WAIT] = { "wait", N_ ("No orders in the first turn"), ST_PARAM_SWITCH, .fallback = "false",
             .m44_key = "unit/behavior", .m44_true = "CANNOT_BE_ACTIVATED_TILL_TURN" },
  [COSTS_ORDERS] = { "costs-orders", N_ ("Each unit costs an order"), ST_PARAM_SWITCH, .fallback = "true" },
};

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->units[values[SIDE].side] = values[UNITS].number * values[DROPS].number;
  outlook->arriving[values[SIDE].side] = values[UNIT].unit;
  outlook->arrival_hexes = values[MUST_AIM].on ? values[AIM].hexes : NULL;
}

/* The step's @value counts the drops that remain. With @limit set, it drops one unit for an order. */
static const StValue *
values_of (const StGame *game, const StStep *step)
{
  return st_step_rule (game, step)->values;
}

/* A drop zone that is wholly off the board binds nobody. */
static gboolean
is_aim_bound (const StGame *game, const StValue *values)
{
  for (guint i = 0; values[MUST_AIM].on && i < values[AIM].hexes->len; i++)
    if (st_board_contains (&game->setup->board, g_array_index (values[AIM].hexes, StHex, i)))
      return TRUE;
  return FALSE;
}

static StRefusal
check_aim (const StGame *game, const StStep *step, StHexId hex)
{
  const StValue *values = values_of (game, step);
  StUnit unit = st_unit_imagined (values[UNIT].unit, step->side, hex);

  if (is_aim_bound (game, values) && !st_setup_is_among (game->setup, hex, values[AIM].hexes))
    return ST_REFUSED_BY_RULE;
  return step->limit && !st_game_has_order_for (game, &unit) ? ST_REFUSED_WRONG_SECTION : ST_ALLOWED;
}

/* Returns why a unit cannot land on @hex, or NULL. */
static const char *
find_mishap (const StGame *game, const StValue *values, StHexId hex)
{
  StUnit unit = st_unit_imagined (values[UNIT].unit, values[SIDE].side, hex);

  if (hex == ST_NO_HEX)
    return N_ ("A dropped unit drifts off the board and is lost");
  if (st_game_unit_at (game, hex) != NULL)
    return N_ ("A dropped unit falls on the unit at {hex} and is lost");
  if (!st_can_enter (game, &unit, hex) || (st_game_hex (game, hex)->passage.tags & ST_TAG_SEA) != 0)
    return N_ ("A dropped unit falls at {hex}, where it cannot stand, and is lost");
  return NULL;
}

static StUnit *
drop_unit (StPlay *play, const StValue *values, StHex aim)
{
  StHex landing = aim;
  StHexId hex;
  const char *mishap;
  StUnit *unit;

  for (int i = 0; i < values[SCATTER].number; i++)
    {
      guint way = st_chance_pick (play->table->chance, ST_N_EDGES + 1);

      if (way < ST_N_EDGES)
        landing = st_hex_neighbour (landing, (StEdge) way);
    }

  hex = st_board_hex_id (&play->game->setup->board, landing);
  mishap = find_mishap (play->game, values, hex);
  if (mishap != NULL)
    {
      ST_EMIT (play, ST_EVENT_RULE, values[SIDE].side, .hex = hex, .text = mishap);
      return NULL;
    }
  unit = st_play_bring_unit (play, values[UNIT].unit, values[SIDE].side, hex);
  if (unit != NULL)
    unit->order.arriving = values[WAIT].on;
  return unit;
}

/* The state counts the units that a later drop has sent. */
static void
drop (StPlay *play, StStep *step, const StAction *action)
{
  const StValue *values = values_of (play->game, step);
  StUnit aimed = st_unit_imagined (values[UNIT].unit, step->side, action->hex);
  StHex aim = play->game->setup->hexes[action->hex].at;
  StUnit *landed;

  step->value--;
  ST_TELL (play, step->side, action->hex, N_ ("{forces} aim a paradrop at {hex}"));
  if (!step->limit)
    {
      for (int i = 0; i < values[UNITS].number && !play->game->over; i++)
        drop_unit (play, values, aim);
      return;
    }

  ++*(guint *) st_rule_state (st_step_rule (play->game, step), play->game);
  st_game_spend_order (play->game, &aimed);
  landed = drop_unit (play, values, aim);
  if (landed != NULL && !landed->order.arriving)
    st_play_order (play, landed, ST_NO_CARD);
}

static const StStepType aim_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_DROP,
  .prompt = N_ ("Aim the paradrop."),
  .is_open = st_step_has_more,
  .check_hex = check_aim,
  .apply = drop,
};

static void
push_drops (const StRuleUse *use, StPlay *play)
{
  st_rule_push (use, play, &aim_step, use->values[SIDE].side)->value = use->values[DROPS].number;
}

/* The later drop */

static guint
count_waiting (const StRuleUse *use, const StGame *game)
{
  return use->values[UNITS].number * use->values[DROPS].number - *(const guint *) st_rule_state (use, game);
}

static gboolean
is_due (const StRuleUse *use, const StGame *game)
{
  return game->active == use->values[SIDE].side && count_waiting (use, game) > 0
         && !st_game_get_conditions (game).dark;
}

static void
drop_at_daybreak (const StRuleUse *use, StPlay *play)
{
  if (use->values[COSTS_ORDERS].on || !is_due (use, play->game))
    return;
  *(guint *) st_rule_state (use, play->game) += count_waiting (use, play->game);
  push_drops (use, play);
}

static gboolean
can_drop_one (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  StStep aiming = st_rule_step (use, game, &aim_step, step->side);

  aiming.limit = TRUE;
  return use->values[COSTS_ORDERS].on && is_due (use, game) && st_step_card (game, step) != NULL
         && st_step_has_hex (game, &aiming);
}

static void
drop_one (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  StStep *aiming = st_rule_push (use, play, &aim_step, step->side);

  aiming->value = 1;
  aiming->limit = TRUE;
}

static const StDeed dropping = {
  .name = "drop",
  .label = N_ ("Drop a Unit"),
  .moment = ST_MOMENT_ORDERS,
  .purpose = ST_PURPOSE_DROP,
  .allows = can_drop_one,
  .apply = drop_one,
};

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  return st_describe_waiting_units (use->values[SIDE].side, count_waiting (use, game));
}

const StRule st_rule_paradrop = {
  .name = "paradrop",
  .title = N_ ("Paradrop"),
  .manual =
      N_ ("Before the first turn a side aims at a hex, and its units scatter around it. One that lands off "
          "the board, on another unit, in the sea or on ground that it cannot enter is lost, for no medal."),
  .topic = ST_TOPIC_ARRIVALS,
  .params = params,
  .n_params = COSTS_ORDERS,
  .repeats = TRUE,
  .m44_key = "airdrop",
  .other_names = "airdrop air-drop para-drop parachutage",
  .foresee = foresee,
  .hooks = &(const StRuleHooks){ .begins = push_drops },
};

const StRule st_rule_later_paradrop = {
  .name = "later-paradrop",
  .title = N_ ("Later paradrop"),
  .manual =
      N_ ("A second drop, once it is full day. Each unit costs an order from a card that covers the hex "
          "aimed at; or else they all come free at the start of the side’s first turn in daylight."),
  .topic = ST_TOPIC_ARRIVALS,
  ST_PARAMS (params),
  .m44_key = "airdrop2",
  .m44_value = "{\"option\": \"NEED_FULL_DAY_VISIBILITY\"}",
  .state_size = sizeof (guint),
  .foresee = foresee,
  .hooks = &(const StRuleHooks){ .turn_starts = drop_at_daybreak,
                                 .deeds = ST_DEEDS (&dropping),
                                 .describe = describe },
};
