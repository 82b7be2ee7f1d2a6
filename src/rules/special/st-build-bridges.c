/* Laying a pontoon with an Attack card. */
#include <string.h>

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

static gboolean
is_attack (const StCardKind *card)
{
  return card != NULL && memchr (card->flank_orders, ATTACK_ORDERS, sizeof card->flank_orders) != NULL;
}

static StRefusal
check_river (const StGame *game, const StStep *step, StHexId hex)
{
  if (!st_hex_is (game, hex, ST_TAG_RIVER) || st_hex_is (game, hex, ST_TAG_SPAN))
    return ST_REFUSED_NOT_A_TARGET;
  return st_step_card_covers (game, step, hex) ? ST_ALLOWED : ST_REFUSED_WRONG_SECTION;
}

/* It takes the place of a wreck. */
static void
build (StPlay *play, StStep *step, const StAction *action)
{
  const StTerrainKind *bridge = st_step_rule (play->game, step)->values[PIECE].terrain;
  StPieceId wreck = st_game_hex (play->game, action->hex)->pieces[ST_LAYER_STRUCTURE];

  st_play_pop (play);
  if (wreck != ST_NO_PIECE)
    st_play_take_piece (play, action->hex, st_setup_piece (play->game->setup, wreck)->kind);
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
  return (use->values[SIDE].sides & ST_SIDE_BIT (step->side)) != 0 && is_attack (st_step_card (game, step))
         && st_rule_has_hex_for_card (use, game, step, &river_step);
}

static void
ask_where (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  st_rule_spend_card (use, play, &river_step);
}

static const StDeed deed = {
  .name = "build-bridge",
  .label = N_ ("Build a Bridge"),
  .moment = ST_MOMENT_CARD_USE,
  .purpose = ST_PURPOSE_BRIDGE,
  .allows = can_build,
  .apply = ask_where,
};

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if (st_hex_is (game, hex, ST_TAG_RIVER) && !st_hex_is (game, hex, ST_TAG_SPAN))
      return NULL;
  return _ ("The map has no river to bridge.");
}

const StRule st_rule_build_bridges = {
  .name = "build-bridges",
  .title = N_ ("Building bridges"),
  .manual = N_ ("The side may play an Attack card, giving no orders, to lay a pontoon on a river hex in that "
                "card’s section."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .doubt = N_ ("The whole rule."),
  .hooks = &(const StRuleHooks){ .deeds = ST_DEEDS (&deed), .find_lack = find_lack },
};
