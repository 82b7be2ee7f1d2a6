/* Reinforcements that land on an airfield. */
#include "st-special.h"

enum
{
  SIDE,
  UNIT,
  CARD,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDES, .fallback = "both" },
  [UNIT] = { "unit", N_ ("Kind of unit"), ST_PARAM_RECORD, .fallback = "infantry", .sort = ST_SORT_UNIT },
  [CARD] = { "card", N_ ("Card"), ST_PARAM_RECORD, .fallback = "direct-from-hq", .sort = ST_SORT_CARD },
};

/* The rule sets no limit, but the state must: this is far more than a battle brings. */
#define ROOM_EACH 20

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (values[SIDE].sides & ST_SIDE_BIT (side))
      {
        outlook->units[side] = ROOM_EACH;
        outlook->arriving[side] = values[UNIT].unit;
      }
}

/* Whether no unit is on any hex of the airfield that @start belongs to. */
static gboolean
is_vacant (const StGame *game, StHexId start)
{
  StHexId hexes[64] = { start };
  guint count = 1;

  for (guint i = 0; i < count; i++)
    {
      if (st_game_unit_at (game, hexes[i]) != NULL)
        return FALSE;
      for (StEdge edge = 0; edge < ST_N_EDGES && count < G_N_ELEMENTS (hexes); edge++)
        {
          StHexId next = game->setup->hexes[hexes[i]].neighbours[edge];
          guint seen = 0;

          while (seen < count && hexes[seen] != next)
            seen++;
          if (seen == count && st_hex_is (game, next, ST_TAG_AIRFIELD))
            hexes[count++] = next;
        }
    }
  return TRUE;
}

static StRefusal
check_landing (const StGame *game, const StStep *step, StHexId hex)
{
  const StUnitKind *kind = st_step_rule (game, step)->values[UNIT].unit;
  StUnit unit = st_unit_imagined (kind, step->side, hex);

  if (!st_hex_is (game, hex, ST_TAG_AIRFIELD))
    return ST_REFUSED_NOT_A_TARGET;
  if (!is_vacant (game, hex))
    return ST_REFUSED_OCCUPIED;
  return st_game_has_order_for (game, &unit) ? st_check_arrival (game, kind, step->side, hex)
                                             : ST_REFUSED_NO_ORDERS_LEFT;
}

static void
land (StPlay *play, StStep *step, const StAction *action)
{
  const StUnitKind *kind = st_step_rule (play->game, step)->values[UNIT].unit;
  StSide side = st_play_pop (play).side;
  StUnit *unit;

  ST_TELL (play, side, action->hex, N_ ("{forces} spend an order to land reinforcements"));
  unit = st_play_bring_unit (play, kind, side, action->hex);
  st_game_spend_order (play->game, unit);
  unit->order.arriving = TRUE;
}

static const StStepType landing_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_DEPLOY,
  .prompt = N_ ("Choose where on the airfield the unit lands."),
  .check_hex = check_landing,
  .apply = land,
};

static gboolean
can_land (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  const StCardKind *card = st_step_card (game, step);
  StStep landing = st_rule_step (use, game, &landing_step, step->side);

  return (use->values[SIDE].sides & ST_SIDE_BIT (step->side)) != 0 && card != NULL
         && card->info.family == use->values[CARD].card->info.family && st_step_has_hex (game, &landing);
}

static void
ask_where (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  st_rule_push (use, play, &landing_step, step->side);
}

static const StDeed landing = {
  .name = "land",
  .label = N_ ("Land Reinforcements"),
  .moment = ST_MOMENT_ORDERS,
  .purpose = ST_PURPOSE_DEPLOY,
  .allows = can_land,
  .apply = ask_where,
};

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return st_game_has_terrain (game, ST_TAG_AIRFIELD) ? NULL : _ ("The map has no airfield.");
}

static void
sharpen (const StRuleUse *use, const StGame *game, StRuleOutlook *outlook, GArray *zone)
{
  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if (st_hex_is (game, hex, ST_TAG_AIRFIELD))
      g_array_append_val (zone, game->setup->hexes[hex].at);
}

const StRule st_rule_airfield_reinforcements = {
  .name = "airfield-reinforcements",
  .title = N_ ("Airfield reinforcements"),
  .manual = N_ ("A side that plays Direct from HQ may spend one of its orders to land a unit on an airfield, "
                "if no unit stands anywhere on it. The new unit cannot move or battle that turn."),
  .topic = ST_TOPIC_ARRIVALS,
  ST_PARAMS (params),
  .foresee = foresee,
  .hooks = &(const StRuleHooks){ .deeds = ST_DEEDS (&landing), .find_lack = find_lack, .sharpen = sharpen },
};
