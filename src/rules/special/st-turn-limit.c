/* A battle that ends after so many turns. */
#include "st-special.h"

static const StChoice outcomes[] = {
  { "side", N_ ("That side wins"), NULL },
  { "medals", N_ ("Most medals win; a tie goes to that side"), NULL },
  { "nobody", N_ ("Nobody wins"), NULL },
  { 0 },
};

enum
{
  BY_SIDE,
  BY_MEDALS,
  NOBODY,
};

enum
{
  TURNS,
  SIDE,
  OUTCOME,
};

static const StParam params[] = {
  [TURNS] = { "turns", N_ ("Turns for each side"), ST_PARAM_NUMBER, .fallback = "10", .min = 1, .max = 200 },
  [SIDE] = { "side", N_ ("Side that is holding out"), ST_PARAM_SIDE, .fallback = "axis" },
  [OUTCOME] = { "outcome", N_ ("When time runs out"), ST_PARAM_CHOICE, .fallback = "side",
                .choices = outcomes },
};

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->last_round = values[TURNS].number;
  if (values[OUTCOME].number != NOBODY)
    outlook->wins_otherwise =
        values[OUTCOME].number == BY_SIDE ? ST_SIDE_BIT (values[SIDE].side) : ST_BOTH_SIDES;
}

static StSide
find_winner (const StRuleUse *use, const StGame *game)
{
  StSide side = use->values[SIDE].side;

  if (use->values[OUTCOME].number == NOBODY)
    return ST_SIDE_NONE;
  return use->values[OUTCOME].number == BY_MEDALS
                 && st_game_get_score (game, st_side_enemy (side)) > st_game_get_score (game, side)
             ? st_side_enemy (side)
             : side;
}

static void
call_time (const StRuleUse *use, StPlay *play)
{
  if (play->game->turn < (guint) (ST_N_SIDES * use->values[TURNS].number))
    return;
  ST_TELL (play, use->values[SIDE].side, ST_NO_HEX, N_ ("Time has run out"));
  st_play_end (play, find_winner (use, play->game));
}

static void
advise (const StRuleUse *use, const StGame *game, StAims *aims)
{
  st_aims_limit_time (aims, MAX (0, ST_N_SIDES * use->values[TURNS].number + 1 - (int) game->turn),
                      find_winner (use, game));
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  return g_strdup_printf (_ ("The battle ends after turn %d"), use->values[TURNS].number);
}

const StRule st_rule_turn_limit = {
  .name = "turn-limit",
  .title = N_ ("Turn limit"),
  .manual = N_ ("If nobody has won when each side has played so many turns, the battle ends, and the rule "
                "names the winner."),
  .topic = ST_TOPIC_VICTORY,
  .provenance = ST_PROVENANCE_HOUSE,
  ST_PARAMS (params),
  .foresee = foresee,
  .hooks = &(const StRuleHooks){ .turn_ends = call_time, .advise = advise, .describe = describe },
};
