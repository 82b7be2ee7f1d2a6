/* Targets that a unit destroys by rolling stars on them. */
#include "st-special.h"

enum
{
  SIDE,
  HEXES,
  STARS,
  MEDALS,
  WINS,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies" },
  [HEXES] = { "hexes", N_ ("Targets"), ST_PARAM_HEXES, .fallback = "" },
  [STARS] = { "stars", N_ ("Stars to destroy one"), ST_PARAM_NUMBER, .fallback = "1", .min = 1, .max = 12 },
  [MEDALS] = { "medals", N_ ("Medals for each"), ST_PARAM_NUMBER, .fallback = "1", .min = 0, .max = 9 },
  [WINS] = { "wins", N_ ("Destroying all wins the battle"), ST_PARAM_SWITCH, .fallback = "false" },
};

#define MAX_TARGETS 32

typedef struct
{
  guint8 stars[MAX_TARGETS];
} State;

static guint
count_targets (const StValue *values)
{
  return MIN (values[HEXES].hexes->len, MAX_TARGETS);
}

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->medals[values[SIDE].side] = values[MEDALS].number * count_targets (values);
  outlook->goals[values[SIDE].side] = values[HEXES].hexes;
  outlook->wins_otherwise = values[WINS].on ? ST_SIDE_BIT (values[SIDE].side) : 0;
}

/* Returns the count of stars of the target under @unit, if that still stands. */
static guint8 *
find_target (const StRuleUse *use, const StGame *game, const StUnit *unit)
{
  State *state = st_rule_state (use, game);

  for (guint i = 0; i < count_targets (use->values); i++)
    if (st_hex_equal (g_array_index (use->values[HEXES].hexes, StHex, i), game->setup->hexes[unit->hex].at)
        && state->stars[i] < use->values[STARS].number)
      return &state->stars[i];
  return NULL;
}

static guint
count_destroyed (const StRuleUse *use, const StGame *game)
{
  const State *state = st_rule_state (use, game);
  guint count = 0;

  for (guint i = 0; i < count_targets (use->values); i++)
    count += state->stars[i] >= use->values[STARS].number;
  return count;
}

static gboolean
can_sabotage (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  return unit->side == use->values[SIDE].side && st_can_act_instead (game, unit)
         && find_target (use, game, unit) != NULL;
}

static void
sabotage (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  guint8 *stars = find_target (use, play->game, unit);

  g_assert (stars != NULL);
  unit->order.finished = TRUE;
  *stars += ST_ROLL (play, unit->side, unit->hex, unit->kind->dice[0], ST_DIE_BIT (ST_DIE_STAR),
                     N_ ("{unit} {hex} attempts sabotage"), .unit = unit->kind);
  if (*stars < use->values[STARS].number)
    {
      ST_TELL_OF (play, unit, N_ ("Stars still needed at {hex}: {n}"),
                  .value = use->values[STARS].number - *stars);
      return;
    }
  ST_TELL (play, unit->side, unit->hex, N_ ("The target at {hex} is destroyed"));
  st_play_add_medals (play, unit->side, use->values[MEDALS].number, ST_MEDAL_RULE, unit->hex);
  st_play_settle (play, ST_SETTLE_MEDALS);
}

static const StDeed deed = {
  .name = "sabotage",
  .label = N_ ("Sabotage"),
  .moment = ST_MOMENT_BATTLES,
  .purpose = ST_PURPOSE_SCORE,
  .by_unit = TRUE,
  .allows = can_sabotage,
  .apply = sabotage,
};

static void
judge (const StRuleUse *use, const StGame *game, StSide side, StVerdict *verdict)
{
  verdict->wins |= use->values[WINS].on && side == use->values[SIDE].side && count_targets (use->values) > 0
                   && count_destroyed (use, game) == count_targets (use->values);
}

static void
advise (const StRuleUse *use, const StGame *game, StAims *aims)
{
  const State *state = st_rule_state (use, game);
  StGoal goal = { .side = use->values[SIDE].side,
                  .medals = use->values[MEDALS].number + use->values[WINS].on,
                  .lasts = true };

  for (guint i = 0; i < count_targets (use->values); i++)
    if (state->stars[i] < use->values[STARS].number)
      {
        goal.hex = st_board_hex_id (&game->setup->board, g_array_index (use->values[HEXES].hexes, StHex, i));
        st_aims_add_goal (aims, goal);
      }
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  return g_strdup_printf (_ ("Sabotage: %u of %u destroyed"), count_destroyed (use, game),
                          count_targets (use->values));
}

const StRule st_rule_sabotage = {
  .name = "sabotage",
  .title = N_ ("Sabotage"),
  .manual = N_ ("A unit on a target may roll its close assault dice instead of battling. Stars add up over "
                "turns, and enough of them destroy the target for good. It also serves for freeing prisoners "
                "or destroying supplies."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .doubt = N_ ("The whole rule."),
  .repeats = TRUE,
  .state_size = sizeof (State),
  .foresee = foresee,
  .hooks =
      &(const StRuleHooks){
          .deeds = ST_DEEDS (&deed), .alter_verdict = judge, .advise = advise, .describe = describe },
};
