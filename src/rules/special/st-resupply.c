/* Trucks and half-tracks that give their figures to others. */
#include "st-special.h"

enum
{
  SIDE,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDES, .fallback = "both" },
};

/* The step's @unit is the giver. */
static StRefusal
check_taker (const StGame *game, const StStep *step, StHexId hex)
{
  const StUnit *giver = &game->units[step->unit];
  const StUnit *taker;
  StRefusal refusal = st_find_own_unit (game, step->side, hex, &taker);

  if (refusal != ST_ALLOWED)
    return refusal;
  if (giver->hex == ST_NO_HEX || st_setup_distance (game->setup, giver->hex, hex) != 1)
    return ST_REFUSED_OUT_OF_RANGE;
  return st_check_can_heal (taker);
}

static void
give (StPlay *play, StStep *step, const StAction *action)
{
  StUnit *giver = &play->game->units[step->unit];

  ST_TELL_OF (play, giver,
              giver->figures > 1 ? N_ ("{unit} {hex} gives up a figure as supplies")
                                 : N_ ("{unit} {hex} gives up its last figure as supplies"));
  st_play_heal (play, st_play_unit_at (play, action->hex), 1);
  if (--giver->figures > 0)
    return;
  st_play_place_unit (play, giver, ST_NO_HEX);
  st_play_settle (play, ST_SETTLE_OBJECTIVES);
}

static const StStepType giving_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_HEAL,
  .prompt = N_ ("Choose a neighbor to regain one figure."),
  .done = N_ ("Finish Supplying"),
  .check_hex = check_taker,
  .apply = give,
};

/* One that has no battle to give up needs only an order that reaches the battles. */
static gboolean
is_free_to_supply (const StGame *game, const StUnit *unit)
{
  const StCardKind *card = st_order_card (game, unit);

  if (unit->kind->range > 0)
    return st_can_act_instead (game, unit);
  return !unit->order.finished && !unit->order.move_only && (card == NULL || !card->no_battle);
}

static gboolean
can_supply (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  StStep giving = st_rule_step (use, game, &giving_step, step->side);

  giving.unit = unit->id;
  return (use->values[SIDE].sides & ST_SIDE_BIT (unit->side)) != 0
         && (unit->kind->traits & ST_TRAIT_RESUPPLY) != 0 && is_free_to_supply (game, unit)
         && st_step_has_hex (game, &giving);
}

static void
supply (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  unit->order.finished = TRUE;
  st_rule_push (use, play, &giving_step, unit->side)->unit = unit->id;
}

static const StDeed deed = {
  .name = "resupply",
  .label = N_ ("Re-supply"),
  .moment = ST_MOMENT_BATTLES,
  .purpose = ST_PURPOSE_HEAL,
  .by_unit = TRUE,
  .allows = can_supply,
  .apply = supply,
};

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return st_forces_have (forces, use->values[SIDE].sides, 0, ST_TRAIT_RESUPPLY)
             ? NULL
             : _ ("Its side has no truck or half-track.");
}

const StRule st_rule_resupply = {
  .name = "resupply",
  .title = N_ ("Re-supply"),
  .manual = N_ ("An ordered truck, or a half-track instead of battling, may give up its figures. Each "
                "restores one figure to an adjacent friendly unit, and earns the enemy nothing."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .hooks = &(const StRuleHooks){ .deeds = ST_DEEDS (&deed), .find_lack = find_lack },
};
