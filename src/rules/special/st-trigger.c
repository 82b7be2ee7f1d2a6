/* Triggers: something that happens once, when a condition is first met. */
#include "st-special.h"

/* Translators: in the sentences of this file, each {word} is replaced by a control and must stay as it is.
 * Each has to read well with any number and either side. */
static const StChoice whens[] = {
  { "turn", N_ ("A turn comes"), N_ ("turn {turn} begins for the {side}") },
  { "roll", N_ ("A roll succeeds"),
    N_ ("the {symbol} symbol shows in a {dice}-die roll, made each turn by the {side} from turn {turn}") },
  { "medals", N_ ("A side reaches a medal count"), N_ ("the medal count of the {side} reaches {score}") },
  { "hex", N_ ("A hex is taken"), N_ ("a unit of the {side} stands on {watch}") },
  { 0 },
};

enum
{
  AT_TURN,
  ON_ROLL,
  AT_MEDALS,
  ON_HEX,
};

static const StChoice thens[] = {
  { "arrive", N_ ("Units arrive"), N_ ("place {units} × {unit} for the {for} on {hexes}") },
  { "wake", N_ ("Units wake"), N_ ("wake the units of the {for} that start on {hexes}") },
  { "hand", N_ ("A hand changes size"), N_ ("change the hand size of the {for} to {cards}") },
  { "start-rule", N_ ("A rule starts"), N_ ("start the rule {rule}") },
  { "end-rule", N_ ("A rule ends"), N_ ("end the rule {rule}") },
  { "medal", N_ ("A medal is won"), N_ ("raise the medal count of the {for} by {medals}") },
  { "remind", N_ ("A reminder is shown"), N_ ("show the reminder {text}") },
  { 0 },
};

enum
{
  ARRIVE,
  WAKE,
  RESIZE_HAND,
  START_RULE,
  END_RULE,
  WIN_MEDALS,
  REMIND,
};

/* In the order of StDie. */
static const StChoice symbols[] = {
  { "infantry", N_ ("infantry"), NULL }, { "armor", N_ ("armor"), NULL }, { "grenade", N_ ("grenade"), NULL },
  { "flag", N_ ("flag"), NULL },         { "star", N_ ("star"), NULL },   { 0 },
};

enum
{
  WHEN,
  SIDE,
  TURN,
  DICE,
  SYMBOL,
  SCORE,
  WATCH,
  THEN,
  FOR,
  UNITS,
  UNIT,
  HEXES,
  CARDS,
  MEDALS,
  RULE,
  TEXT,
};

/* The two rules differ only in their defaults. */
/* clang-format off */
#define TRIGGER_PARAMS(when, turn, score, unit) { \
  [WHEN] = { "when", N_ ("When"), ST_PARAM_CHOICE, .fallback = (when), .choices = whens }, \
  [SIDE] = { "side", N_ ("Side to watch"), ST_PARAM_SIDE, .fallback = "allies" }, \
  [TURN] = { "turn", N_ ("Turn"), ST_PARAM_NUMBER, .fallback = (turn), .min = 1, .max = 200 }, \
  [DICE] = { "dice", N_ ("Dice"), ST_PARAM_NUMBER, .fallback = "2", .min = 1, .max = 8 }, \
  [SYMBOL] = { "symbol", N_ ("Symbol"), ST_PARAM_CHOICE, .fallback = "star", .choices = symbols }, \
  [SCORE] = { "score", N_ ("Medals held"), ST_PARAM_NUMBER, .fallback = (score), .min = 1, .max = 99 }, \
  [WATCH] = { "watch", N_ ("Hexes to watch"), ST_PARAM_HEXES, .fallback = "" }, \
  [THEN] = { "then", N_ ("Then"), ST_PARAM_CHOICE, .fallback = "arrive", .choices = thens }, \
  [FOR] = { "for", N_ ("Side it is for"), ST_PARAM_SIDE, .fallback = "allies" }, \
  [UNITS] = { "units", N_ ("Units"), ST_PARAM_NUMBER, .fallback = "2", .min = 1, .max = 20 }, \
  [UNIT] = { "unit", N_ ("Kind of unit"), ST_PARAM_RECORD, .fallback = (unit), .sort = ST_SORT_UNIT }, \
  [HEXES] = { "hexes", N_ ("Hexes"), ST_PARAM_HEXES, .fallback = "", \
              .if_empty = N_ ("The side’s own edge") }, \
  [CARDS] = { "cards", N_ ("Cards"), ST_PARAM_NUMBER, .fallback = "4", .min = 1, .max = 30 }, \
  [MEDALS] = { "medals", N_ ("Medals"), ST_PARAM_NUMBER, .fallback = "1", .min = 1, .max = 99 }, \
  [RULE] = { "rule", N_ ("Rule"), ST_PARAM_RULE, .fallback = "" }, \
  [TEXT] = { "text", N_ ("Reminder"), ST_PARAM_TEXT, .fallback = "" }, \
}
/* clang-format on */

static const StParam params[] = TRIGGER_PARAMS ("turn", "4", "3", "armor");
static const StParam medal_params[] = TRIGGER_PARAMS ("medals", "1", "5", "infantry");

typedef struct
{
  bool fired;
  guint8 arrived;
} State;

static State *
state_of (const StRuleUse *use, const StGame *game)
{
  return st_rule_state (use, game);
}

/* Whether it is time or luck that meets the condition, and not what happens on the board. */
static gboolean
comes_by_itself (const StValue *values)
{
  return values[WHEN].number == AT_TURN || values[WHEN].number == ON_ROLL;
}

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  StSide side = values[FOR].side;

  if (values[WHEN].number == ON_HEX && values[THEN].number == WIN_MEDALS && values[SIDE].side == side)
    outlook->goals[side] = values[WATCH].hexes;
  if (values[THEN].number == ARRIVE)
    {
      outlook->units[side] = values[UNITS].number;
      outlook->arriving[side] = values[UNIT].unit;
      outlook->arrival_hexes = values[HEXES].hexes;
    }
  else if (values[THEN].number == RESIZE_HAND)
    outlook->final_hand[side] = values[CARDS].number;
  else if (values[THEN].number == WIN_MEDALS)
    outlook->medals[side] = values[MEDALS].number;
}

static void
hold_back_rule (StRuleUse *use, StSetup *setup)
{
  for (guint i = 0; use->values[THEN].number == START_RULE && i < setup->rules->len; i++)
    {
      StRuleUse *other = &g_array_index (setup->rules, StRuleUse, i);

      other->waits |= other != use && other->rule == use->values[RULE].rule;
    }
}

/* Effects */

static gboolean
is_its_hex (const StRuleUse *use, const StGame *game, StHexId hex)
{
  if (use->values[HEXES].hexes->len > 0)
    return st_setup_is_among (game->setup, hex, use->values[HEXES].hexes);
  return hex != ST_NO_HEX && st_setup_depth (game->setup, use->values[FOR].side, hex) == 0;
}

static void
switch_rule (StPlay *play, const StRule *rule, gboolean on)
{
  StGame *game = play->game;
  StRuleSet before = game->rules_on;
  StRuleSet uses = 0;

  for (guint i = 0; i < game->setup->rules->len; i++)
    uses |= (StRuleSet) (st_game_rule (game, i)->rule == rule) << i;
  game->rules_on = on ? before | uses : before & ~uses;
  if (game->rules_on != before)
    ST_TELL (play, game->active, ST_NO_HEX, on ? N_ ("A rule starts: {rule}") : N_ ("A rule ends: {rule}"),
             .rule = rule);
}

static void
fire (const StRuleUse *use, StPlay *play)
{
  const StValue *values = use->values;
  StSide side = values[FOR].side;

  state_of (use, play->game)->fired = true;
  switch (values[THEN].number)
    {
    case ARRIVE:
      ST_TELL (play, side, ST_NO_HEX, N_ ("{side}: reinforcements are on their way"));
      break;
    case WAKE:
      ST_TELL (play, side, ST_NO_HEX, N_ ("{side}: the waiting units can now be ordered"));
      break;
    case RESIZE_HAND:
      ST_TELL (play, side, ST_NO_HEX, N_ ("{side}: the size of the hand is now {n}"),
               .value = values[CARDS].number);
      st_play_resize_hand (play, side, values[CARDS].number - play->game->armies[side].hand_size);
      break;
    case WIN_MEDALS:
      ST_TELL (play, side, ST_NO_HEX, N_ ("{forces} have met a condition of the scenario"));
      st_play_add_medals (play, side, values[MEDALS].number, ST_MEDAL_RULE, ST_NO_HEX);
      break;
    case REMIND:
      ST_EMIT (play, ST_EVENT_REMINDER, side, .hex = ST_NO_HEX, .text = values[TEXT].text);
      break;
    default:
      switch_rule (play, values[RULE].rule, values[THEN].number == START_RULE);
    }
}

static guint
count_to_arrive (const StRuleUse *use, const StGame *game)
{
  const State *state = state_of (use, game);

  return use->values[THEN].number == ARRIVE ? use->values[UNITS].number - state->arrived : 0;
}

static gboolean
has_arrivals (const StGame *game, const StStep *step)
{
  return count_to_arrive (st_step_rule (game, step), game) > 0;
}

static StRefusal
check_arrival (const StGame *game, const StStep *step, StHexId hex)
{
  const StRuleUse *use = st_step_rule (game, step);

  return is_its_hex (use, game, hex) ? st_check_arrival (game, use->values[UNIT].unit, step->side, hex)
                                     : ST_REFUSED_NOT_A_TARGET;
}

static void
arrive (StPlay *play, StStep *step, const StAction *action)
{
  const StRuleUse *use = st_step_rule (play->game, step);

  state_of (use, play->game)->arrived++;
  st_play_bring_unit (play, use->values[UNIT].unit, step->side, action->hex);
}

/* Units that find no room try again in the next turn. */
static const StStepType arrival_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_DEPLOY,
  .prompt = N_ ("Place a unit of the reinforcements."),
  .is_open = has_arrivals,
  .check_hex = check_arrival,
  .apply = arrive,
};

static StRefusal
check_awake (const StRuleUse *use, const StGame *game, const StUnit *unit)
{
  const State *state = state_of (use, game);

  return use->values[THEN].number == WAKE && !state->fired && unit->side == use->values[FOR].side
                 && is_its_hex (use, game, st_unit_get_start (game, unit))
             ? ST_REFUSED_ASLEEP
             : ST_ALLOWED;
}

/* Only units that are sure to come keep a side with none on the board in the battle. */
static void
await_units (const StRuleUse *use, const StGame *game, StSide side, StVerdict *verdict)
{
  const State *state = state_of (use, game);

  verdict->awaits_units |= side == use->values[FOR].side && count_to_arrive (use, game) > 0
                           && (state->fired || comes_by_itself (use->values));
}

/* Conditions */

static gboolean
is_met_at_turn_start (const StRuleUse *use, StPlay *play)
{
  const StValue *values = use->values;

  if (!comes_by_itself (values) || play->game->active != values[SIDE].side
      || st_game_get_round (play->game) < (guint) values[TURN].number)
    return FALSE;
  return values[WHEN].number == AT_TURN
         || ST_ROLL (play, values[SIDE].side, ST_NO_HEX, values[DICE].number,
                     ST_DIE_BIT (values[SYMBOL].number),
                     values[THEN].number == ARRIVE ? N_ ("{forces} roll for reinforcements")
                                                   : N_ ("{forces} roll for an event"))
                > 0;
}

static void
start_turn (const StRuleUse *use, StPlay *play)
{
  const State *state = state_of (use, play->game);

  if (!state->fired && is_met_at_turn_start (use, play))
    {
      fire (use, play);
      st_play_settle (play, ST_SETTLE_MEDALS);
    }
  if (state->fired && play->game->active == use->values[FOR].side)
    st_rule_push (use, play, &arrival_step, play->game->active);
}

static gboolean
is_met_on_board (const StRuleUse *use, const StGame *game)
{
  const StValue *values = use->values;

  if (values[WHEN].number == AT_MEDALS)
    return st_game_get_score (game, values[SIDE].side) >= (guint) values[SCORE].number;
  for (guint i = 0; values[WHEN].number == ON_HEX && i < values[WATCH].hexes->len; i++)
    {
      const StUnit *unit = st_game_unit_at (
          game, st_board_hex_id (&game->setup->board, g_array_index (values[WATCH].hexes, StHex, i)));

      if (unit != NULL && unit->side == values[SIDE].side)
        return TRUE;
    }
  return FALSE;
}

static void
watch_board (const StRuleUse *use, StPlay *play)
{
  if (play->game->turn > 0 && !state_of (use, play->game)->fired && is_met_on_board (use, play->game))
    fire (use, play);
}

static void
advise (const StRuleUse *use, const StGame *game, StAims *aims)
{
  const StValue *values = use->values;
  int then = values[THEN].number;

  if (values[WHEN].number == ON_HEX && values[SIDE].side == values[FOR].side
      && (then == ARRIVE || then == WAKE || then == WIN_MEDALS) && !state_of (use, game)->fired)
    st_aims_add_goals (
        aims, game->setup, values[WATCH].hexes,
        (StGoal){ .side = values[SIDE].side, .medals = then == WIN_MEDALS ? values[MEDALS].number : 0 });
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  const StValue *values = use->values;
  guint units = count_to_arrive (use, game);
  gboolean fired = state_of (use, game)->fired;

  /* The first player's turn is over by the time that the second player's begins. */
  gboolean waits_a_round = values[FOR].side == game->setup->first && values[SIDE].side != values[FOR].side;

  if (values[THEN].number == WAKE && !fired)
    /* Translators: here and below, %s is “Allies” or “Axis” */
    return g_strdup_printf (_ ("%s: some units cannot yet be ordered"), st_side_name (values[FOR].side));
  if (units == 0 || fired || values[WHEN].number != AT_TURN)
    return st_describe_waiting_units (values[FOR].side, units);
  return g_strdup_printf (
      ngettext ("%s: %u unit arrives in turn %d", "%s: %u units arrive in turn %d", units),
      st_side_name (values[FOR].side), units, values[TURN].number + waits_a_round);
}

static gboolean
has_sleepers (const StRuleUse *use, const StSetup *setup)
{
  const GArray *hexes = use->values[HEXES].hexes;

  for (guint i = 0; i < setup->units->len; i++)
    {
      const StSetupUnit *unit = &g_array_index (setup->units, StSetupUnit, i);

      if (unit->side == use->values[FOR].side
          && (hexes->len > 0 ? st_setup_is_among (setup, unit->hex, hexes)
                             : st_setup_depth (setup, unit->side, unit->hex) == 0))
        return TRUE;
    }
  return FALSE;
}

static void
sharpen (const StRuleUse *use, const StGame *game, StRuleOutlook *outlook, GArray *zone)
{
  if (use->values[HEXES].hexes->len == 0)
    st_setup_list_edge (game->setup, use->values[FOR].side, zone);
}

static gboolean
has_room (const StRuleUse *use, const StGame *game)
{
  StUnit unit = st_unit_imagined (use->values[UNIT].unit, use->values[FOR].side, 0);
  g_autoptr (GArray) zone = g_array_copy (use->values[HEXES].hexes);

  sharpen (use, game, NULL, zone);
  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if (st_setup_is_among (game->setup, hex, zone) && st_can_enter (game, &unit, hex))
      return TRUE;
  return FALSE;
}

static gboolean
has_time (const StRuleUse *use, const StGame *game)
{
  for (guint i = 0; i < game->setup->rules->len; i++)
    {
      guint last = st_rule_use_foresee (st_game_rule (game, i)).last_round;

      if (last > 0 && (guint) use->values[TURN].number > last)
        return FALSE;
    }
  return TRUE;
}

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  const StValue *values = use->values;

  if (values[THEN].number == WAKE && !has_sleepers (use, game->setup))
    return _ ("None of the side’s units starts on the hexes that it wakes.");
  if (values[THEN].number == ARRIVE && !has_room (use, game))
    return _ ("Its units can enter none of the hexes where they arrive.");
  if ((values[WHEN].number == AT_TURN || values[WHEN].number == ON_ROLL) && !has_time (use, game))
    return _ ("The battle ends before its turn comes.");
  if (values[WHEN].number == AT_MEDALS && values[SCORE].number > game->setup->medals[values[SIDE].side])
    return _ ("It waits for more medals than win the battle.");
  return NULL;
}

static const StRuleHooks hooks = {
  .shape = hold_back_rule,
  .turn_starts = start_turn,
  .settles = watch_board,
  .check_order = check_awake,
  .alter_verdict = await_units,
  .advise = advise,
  .describe = describe,
  .find_lack = find_lack,
  .sharpen = sharpen,
  .precedence = ST_ACTS_FIRST, /* so that a rule that starts or ends with a turn does so for all of it */
};

const StRule st_rule_trigger = {
  .name = "trigger",
  .title = N_ ("Trigger"),
  .manual =
      N_ ("Something that happens once, when its condition is first met. Arriving units are placed at the "
          "start of their side’s turn, on empty hexes that they may enter, and can be ordered at once. Units "
          "that wake take no orders before. A rule that a trigger starts is off until then."),
  .topic = ST_TOPIC_TRIGGERS,
  .provenance = ST_PROVENANCE_HOUSE,
  ST_PARAMS (params),
  .sentence = N_ ("When {when}, {then}."),
  .repeats = TRUE,
  .state_size = sizeof (State),
  .foresee = foresee,
  .hooks = &hooks,
};

const StRule st_rule_medal_reinforcements = {
  .name = "medal-reinforcements",
  .title = N_ ("Reinforcements by medals"),
  .manual = N_ ("When a side first holds so many medals, units arrive at the start of its next turn, or "
                "units that were on the board from the start can be ordered."),
  .topic = ST_TOPIC_ARRIVALS,
  ST_PARAMS (medal_params),
  .sentence = N_ ("When {when}, {then}."),
  .repeats = TRUE,
  .state_size = sizeof (State),
  .foresee = foresee,
  .hooks = &hooks,
};
