/* Laying a pontoon with an Attack card. */
#include "st-special.h"

enum
{
  SIDE,
  PIECE,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDES, .fallback = "allies" },
  [PIECE] = { "piece", N_ ("Bridge"), ST_PARAM_RECORD, .fallback = "pontoon", .sort = ST_SORT_TERRAIN },
};

/* The orders by which an Attack card is known. */
#define ATTACK_ORDERS 3

static StRefusal
check_river (const StGame *game, const StStep *step, StHexId hex)
{
  const guint8 *orders = st_step_card (game, step)->flank_orders;

  if (orders[ST_FLANK_LEFT] + orders[ST_FLANK_CENTER] + orders[ST_FLANK_RIGHT] != ATTACK_ORDERS
      || orders[ST_FLANK_LEFT] == 1 || !st_hex_is (game, hex, ST_TAG_RIVER)
      || st_hex_is (game, hex, ST_TAG_SPAN))
    return ST_REFUSED_NOT_A_TARGET;
  return (game->setup->hexes[hex].sections & st_command_get_sections (game, &game->commands[step->command]))
                 != 0
             ? ST_ALLOWED
             : ST_REFUSED_WRONG_SECTION;
}

static void
build (StPlay *play, StStep *step, const StAction *action)
{
  const StTerrainKind *bridge = st_step_rule (play->game, step)->values[PIECE].terrain;
  StCommand *command = &play->game->commands[st_play_pop (play).command];

  command->played_as = command->stands_for = ST_NO_CARD;
  st_play_add_piece (play, action->hex, bridge);
}

static const StStepType river_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_BRIDGE,
  .prompt = N_ ("Choose where the bridge is laid."),
  .check_hex = check_river,
  .apply = build,
};

static gboolean
can_build (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  return (use->values[SIDE].sides & ST_SIDE_BIT (step->side)) != 0
         && st_rule_has_hex_for_card (use, game, step, &river_step);
}

static void
ask_where (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  st_rule_spend_card (use, play, &river_step);
}

static const StDeed deed = { "build-bridge", N_ ("Build a Bridge"), ST_MOMENT_CARD_USE, FALSE, can_build,
                             ask_where,      ST_PURPOSE_BRIDGE };

const StRule st_rule_build_bridges = {
  .name = "build-bridges",
  .title = N_ ("Building bridges"),
  .manual = N_ ("The side may play an Attack card, giving no orders, to lay a pontoon on a river hex in that "
                "card’s section."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .doubt = N_ ("The whole rule."),
  .hooks = &(const StRuleHooks){ .deeds = ST_DEEDS (&deed) },
};
