/* A smoke screen, laid before a side's first turn. */
#include "st-special.h"

enum
{
  SIDE,
  HEXES,
  PIECE,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies", .m44_key = "side" },
  [HEXES] = { "hexes", N_ ("Hexes of smoke"), ST_PARAM_NUMBER, .fallback = "3", .min = 1, .max = 6 },
  [PIECE] = { "piece", N_ ("Marker"), ST_PARAM_RECORD, .fallback = "smoke", .sort = ST_SORT_TERRAIN },
};

#define MAX_HEXES 6
#define TURNS 2

typedef struct
{
  guint8 turns; /* of its side, begun so far */
  guint8 count;
  StHexId hexes[MAX_HEXES];
} State;

static StRefusal
check_hex (const StGame *game, const StStep *step, StHexId hex)
{
  const State *state = st_rule_state (st_step_rule (game, step), game);

  for (guint i = 0; i < state->count; i++)
    if (state->hexes[i] == hex)
      return ST_REFUSED_ALREADY_TARGETED;
  return state->count == 0 || st_setup_distance (game->setup, state->hexes[state->count - 1], hex) == 1
             ? ST_ALLOWED
             : ST_REFUSED_NOT_CONNECTED;
}

static void
lay (StPlay *play, StStep *step, const StAction *action)
{
  const StRuleUse *use = st_step_rule (play->game, step);
  State *state = st_rule_state (use, play->game);

  step->value--;
  state->hexes[state->count++] = action->hex;
  st_play_add_piece (play, action->hex, use->values[PIECE].terrain);
}

static const StStepType smoke_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_SCREEN,
  .prompt = N_ ("Lay smoke, each hex next to the last."),
  .done = N_ ("No More Smoke"),
  .is_open = st_step_has_more,
  .check_hex = check_hex,
  .apply = lay,
};

static void
offer_smoke (const StRuleUse *use, StPlay *play)
{
  State *state = st_rule_state (use, play->game);

  if (play->game->active == use->values[SIDE].side && state->turns < TURNS && state->turns++ == 0)
    st_rule_push (use, play, &smoke_step, play->game->active)->value = use->values[HEXES].number;
}

static void
lift_smoke (const StRuleUse *use, StPlay *play)
{
  State *state = st_rule_state (use, play->game);

  for (; state->turns == TURNS && state->count > 0; state->count--)
    st_play_take_piece (play, state->hexes[state->count - 1], use->values[PIECE].terrain);
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  const State *state = st_rule_state (use, game);

  if (state->count == 0)
    return NULL;
  /* Translators: %s is “Allies” or “Axis” */
  return g_strdup_printf (state->turns == TURNS ? _ ("%s: the smoke lifts after this turn")
                                                : _ ("%s: the smoke lifts after their next turn"),
                          st_side_name (use->values[SIDE].side));
}

const StRule st_rule_smoke_screen = {
  .name = "smoke-screen",
  .title = N_ ("Smoke screen"),
  .manual =
      N_ ("Before its first turn the side may lay smoke on a chain of hexes. Smoke blocks sight through its "
          "hex, but not into or out of it, and lifts at the end of that side’s second turn."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .m44_key = "smoke_screen",
  .state_size = sizeof (State),
  .hooks = &(const StRuleHooks){ .turn_starts = offer_smoke, .turn_ends = lift_smoke, .describe = describe },
};
