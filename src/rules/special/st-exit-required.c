/* A number of exits without which a side cannot win. */
#include "st-special.h"

enum
{
  SIDE,
  UNITS,
  WINS,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies", .m44_key = "side" },
  [UNITS] = { "units", N_ ("Units that must leave"), ST_PARAM_NUMBER, .fallback = "1", .min = 1, .max = 30,
              .m44_key = "min_nbr_units" },
  [WINS] = { "wins", N_ ("That alone wins the battle"), ST_PARAM_SWITCH, .fallback = "false" },
};

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->wins_otherwise = values[WINS].on ? ST_SIDE_BIT (values[SIDE].side) : 0;
}

static void
judge (const StRuleUse *use, const StGame *game, StSide side, StVerdict *verdict)
{
  if (side != use->values[SIDE].side)
    return;
  if (game->armies[side].n_exited < use->values[UNITS].number)
    verdict->barred = TRUE;
  else
    verdict->wins |= use->values[WINS].on;
}

static void
advise (const StRuleUse *use, const StGame *game, StAims *aims)
{
  StSide side = use->values[SIDE].side;
  guint needed = MAX (0, use->values[UNITS].number - game->armies[side].n_exited);

  aims->exits_needed[side] = MAX (aims->exits_needed[side], needed);
  aims->exits_win |= use->values[WINS].on ? ST_SIDE_BIT (side) : 0;
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  StSide side = use->values[SIDE].side;

  /* Translators: as in “Allies: 1 of 3 units out” */
  return g_strdup_printf (
      ngettext ("%s: %u of %d unit out", "%s: %u of %d units out", use->values[UNITS].number),
      st_side_name (side), game->armies[side].n_exited, use->values[UNITS].number);
}

static guint
count_exits (const StRuleUse *use, StSide side)
{
  return side == use->values[SIDE].side ? use->values[UNITS].number : 0;
}

const StRule st_rule_exit_required = {
  .name = "exit-required",
  .title = N_ ("Exit required"),
  .manual = N_ ("The side cannot win, whatever its medals, until enough of its units have left by an exit. "
                "It may also win at once by that alone."),
  .topic = ST_TOPIC_VICTORY,
  ST_PARAMS (params),
  .repeats = TRUE,
  .m44_key = "must_have_unit_exit",
  .foresee = foresee,
  .hooks =
      &(const StRuleHooks){
          .alter_verdict = judge, .advise = advise, .describe = describe, .count_exits = count_exits },
};
