/* A leader who inspires one infantry unit, and may outlive it. */
#include "st-special.h"

enum
{
  SIDE,
  HEXES,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies" },
  [HEXES] = { "hexes", N_ ("Unit"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("The infantry with a battle star") },
};

#define SURVIVAL_DICE 2

typedef struct
{
  bool moved; /* from the unit that he began with */
  StUnitId unit;
} State;

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->medals[st_side_enemy (values[SIDE].side)] = 1;
}

static void
find_bearer (StRuleUse *use, StSetup *setup)
{
  st_rule_pick_individual (use, setup, use->values[SIDE].side, use->values[HEXES].hexes);
}

static StUnitId
find_led (const StRuleUse *use, const StGame *game)
{
  const State *state = st_rule_state (use, game);

  return state->moved ? state->unit : st_rule_get_individual (use);
}

static gboolean
is_led (const StRuleUse *use, const StGame *game, const StUnit *unit)
{
  return unit != NULL && unit->id != ST_NO_UNIT && unit->id == find_led (use, game);
}

static void
add_die (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  if (is_led (use, game, attacker))
    st_attack_add_dice (attack, 1, _ ("the leader"));
}

static void
tell_of_die (const StRuleUse *use, StPlay *play, StUnit *attacker, const StAttack *attack)
{
  if (is_led (use, play->game, attacker) && attack->n_terms > 0)
    ST_TELL_OF (play, attacker, N_ ("The leader gives {unit} {hex} 1 more die"));
}

static void
steady (const StRuleUse *use, const StGame *game, const StUnit *unit, StFlagTerms *terms)
{
  if (terms->routs || terms->may_ignore > 0 || !is_led (use, game, unit))
    return;
  terms->may_ignore = 1;
  terms->note = N_ ("The leader lets {unit} {hex} ignore a flag");
}

/* The step's @hex is where his unit fell. */
static StRefusal
check_refuge (const StGame *game, const StStep *step, StHexId hex)
{
  const StUnit *refuge;
  StRefusal refusal = st_find_own_unit (game, step->side, hex, &refuge);

  if (refusal != ST_ALLOWED || !st_is_on_foot (refuge->kind))
    return refusal != ST_ALLOWED ? refusal : ST_REFUSED_WRONG_TYPE;
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      if (st_is_on_foot (unit->kind)
          && st_setup_distance (game->setup, step->hex, unit->hex)
                 < st_setup_distance (game->setup, step->hex, hex))
        return ST_REFUSED_TOO_FAR;
    }
  return ST_ALLOWED;
}

static void
join (StPlay *play, StStep *step, const StAction *action)
{
  State *state = st_rule_state (st_step_rule (play->game, step), play->game);
  StUnit *unit = st_play_unit_at (play, action->hex);

  st_play_pop (play);
  state->unit = unit->id;
  unit->tokens |= ST_TOKEN_STAR;
  ST_TELL_OF (play, unit, N_ ("The leader joins {unit} {hex}"));
}

static const StStepType refuge_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_STRENGTHEN,
  .prompt = N_ ("Choose the nearest infantry unit for the leader to join."),
  .mid_battle = TRUE,
  .check_hex = check_refuge,
  .apply = join,
};

static void
roll_for_his_life (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId hex, guint figures)
{
  State *state = st_rule_state (use, play->game);
  StSide enemy = st_side_enemy (unit->side);

  if (unit->figures > 0 || !is_led (use, play->game, unit))
    return;
  state->moved = true;
  state->unit = ST_NO_UNIT;
  if (ST_ROLL (play, enemy, hex, SURVIVAL_DICE, ST_DIE_BIT (ST_DIE_STAR),
               N_ ("{forces} roll for the life of the leader"))
      == 0)
    {
      st_rule_push (use, play, &refuge_step, unit->side)->hex = hex;
      return;
    }
  ST_TELL (play, unit->side, hex, N_ ("The leader is lost"));
  st_play_add_medals (play, enemy, 1, ST_MEDAL_RULE, hex);
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  StUnitId led = find_led (use, game);

  if (led == ST_NO_UNIT || game->units[led].hex == ST_NO_HEX)
    return NULL;
  /* Translators: as in “Allies: the leader is at G5” */
  return g_strdup_printf (_ ("%s: the leader is at %s"), st_side_name (use->values[SIDE].side),
                          st_setup_hex_name (game->setup, game->units[led].hex).text);
}

const StRule st_rule_heroic_leader = {
  .name = "heroic-leader",
  .title = N_ ("Heroic leader"),
  .manual = N_ ("An infantry unit with the leader rolls 1 more die in every battle and may ignore 1 flag. If "
                "it is eliminated the enemy rolls 2 dice: on a star the leader is lost, for 1 more medal. "
                "Otherwise he joins the nearest friendly infantry."),
  .topic = ST_TOPIC_INDIVIDUALS,
  ST_PARAMS (params),
  .doubt = N_ ("The whole rule."),
  .repeats = TRUE,
  .state_size = sizeof (State),
  .foresee = foresee,
  .hooks = &(const StRuleHooks){ .shape = find_bearer,
                                 .alter_attack = add_die,
                                 .attack_begins = tell_of_die,
                                 .alter_flags = steady,
                                 .unit_hurt = roll_for_his_life,
                                 .describe = describe,
                                 .find_lack = st_rule_miss_individual },
};
