/* On a table, figures are dropped from a height. Here each scatters by a random walk from the aim. */
#include <glib/gi18n.h>

#include "st-engine.h"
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
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, "allies", .m44_key = "side" },
  [UNIT] = { "unit", N_ ("Kind of unit"), ST_PARAM_UNIT, "infantry", .m44_key = "unit" },
  [UNITS] = { "units", N_ ("Units in each drop"), ST_PARAM_NUMBER, "4", 1, 20, .m44_key = "nbr_units" },
  [DROPS] = { "drops", N_ ("Drops"), ST_PARAM_NUMBER, "1", 1, 20, .m44_key = "nbr_drops" },
  [SCATTER] = { "scatter", N_ ("Steps of scatter"), ST_PARAM_NUMBER, "4", 0, 12, .m44_key = "range" },
  [AIM] = { "aim", N_ ("Drop zone"), ST_PARAM_HEXES, "", .m44_key = "center" },
  [MUST_AIM] = { "must-aim", N_ ("Must aim at the drop zone"), ST_PARAM_SWITCH, "false", .m44_key = "option2",
                 .m44_true = "TARGET_DROP_CENTER" },
  [WAIT] = { "wait", N_ ("No orders in the first turn"), ST_PARAM_SWITCH, .fallback = "false" },
};

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->units[values[SIDE].side] = values[UNITS].number * values[DROPS].number;
  outlook->arriving[values[SIDE].side] = values[UNIT].unit;
  outlook->arrival_hexes = values[MUST_AIM].on ? values[AIM].hexes : NULL;
}

/* The step's @value counts the drops that remain, and @limit is the rule's place in the setup. */
static const StValue *
values_of (const StGame *game, const StStep *step)
{
  return st_game_rule (game, step->limit)->values;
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

static gboolean
has_drops_left (const StGame *game, const StStep *step)
{
  return step->value > 0;
}

static StRefusal
check_aim (const StGame *game, const StStep *step, const StAction *action)
{
  const StValue *values = values_of (game, step);

  if (action->type != ST_ACTION_CHOOSE_HEX)
    return ST_REFUSED_NOT_NOW;
  if (action->hex >= game->setup->n_hexes)
    return ST_REFUSED_OFF_BOARD;
  if (is_aim_bound (game, values)
      && !st_hexes_contain (values[AIM].hexes, game->setup->hexes[action->hex].at))
    return ST_REFUSED_BY_RULE;
  return ST_ALLOWED;
}

static void
list_aims (const StGame *game, const StStep *step, GArray *actions)
{
  StAction aim = st_action (ST_ACTION_CHOOSE_HEX);

  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    {
      aim.hex = hex;
      if (check_aim (game, step, &aim) == ST_ALLOWED)
        g_array_append_val (actions, aim);
    }
}

/* Returns why a unit cannot land on @hex, or NULL. */
static const char *
find_mishap (const StGame *game, const StValue *values, StHexId hex)
{
  StUnit unit = st_unit_imagined (values[UNIT].unit, values[SIDE].side, hex);

  if (hex == ST_NO_HEX)
    return N_ ("A dropped unit drifts off the board and is lost");
  if (st_game_unit_at (game, hex) != NULL)
    return N_ ("A dropped unit falls on another unit and is lost");
  if (!st_can_enter (game, &unit, hex) || (st_game_hex (game, hex)->passage.tags & ST_TAG_SEA) != 0)
    return N_ ("A dropped unit falls where it cannot stand and is lost");
  return NULL;
}

static void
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
      return;
    }
  unit = st_play_bring_unit (play, values[UNIT].unit, values[SIDE].side, hex);
  if (unit != NULL)
    unit->order.arriving = values[WAIT].on;
}

static void
drop (StPlay *play, StStep *step, const StAction *action)
{
  const StValue *values = values_of (play->game, step);

  step->value--;
  ST_EMIT (play, ST_EVENT_RULE, step->side, .hex = action->hex, .text = N_ ("Paradrop"));
  for (int i = 0; i < values[UNITS].number && !play->game->over; i++)
    drop_unit (play, values, play->game->setup->hexes[action->hex].at);
}

static const StStepType aim_step = {
  .kind = ST_DECIDE_HEX,
  .prompt = N_ ("Aim the paradrop."),
  .is_open = has_drops_left,
  .list = list_aims,
  .check = check_aim,
  .apply = drop,
};

static void
push_drops (const StRuleUse *use, StPlay *play)
{
  StStep *step = st_play_push (play, &aim_step, use->values[SIDE].side);

  step->value = use->values[DROPS].number;
  step->limit = use - st_game_rule (play->game, 0);
}

static const char *const prose_words[] = { "paradrop", "para drop", "para-drop",   "airdrop",
                                           "air drop", "air-drop",  "parachutage", NULL };
static const StRuleHooks hooks = { .before_battle = push_drops };

const StRule st_rule_paradrop = {
  .name = "paradrop",
  .title = N_ ("Paradrop"),
  .manual =
      N_ ("Before the first turn a side aims at a hex, and its units scatter around it. One that lands off "
          "the board, on another unit, in the sea or on ground that it cannot enter is lost, for no medal."),
  .params = params,
  .n_params = G_N_ELEMENTS (params),
  .m44_key = "airdrop",
  .prose_words = prose_words,
  .foresee = foresee,
  .hooks = &hooks,
};
