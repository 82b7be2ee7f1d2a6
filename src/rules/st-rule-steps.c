/* Runs the rules at the points of a turn, and asks them how they stand. */
#include "st-engine.h"

typedef void (*OccasionFunc) (const StRuleUse *use, StPlay *play);

static StRuleSet
rules_for (const StGame *game, StOccasion occasion)
{
  switch (occasion)
    {
    case ST_OCCASION_BEGINNING:
      return ST_RULES_WITH (game, begins) & ~game->rules_begun;
    case ST_OCCASION_TURN_START:
      return ST_RULES_WITH (game, turn_starts);
    case ST_OCCASION_CARDS_CHOSEN:
      return ST_RULES_WITH (game, cards_chosen);
    default:
      return ST_RULES_WITH (game, turn_ends);
    }
}

/* The step's @value is the occasion, and @rule the first that has not had its turn. */
static void
run_next_rule (StPlay *play, const StStep *step)
{
  StGame *game = play->game;
  StRuleSet left = rules_for (game, (StOccasion) step->value) >> step->rule << step->rule;
  const StRuleUse *use = st_game_next_rule (game, &left);
  const StRuleHooks *hooks;
  StStep *next;

  if (use == NULL)
    return;
  hooks = use->rule->hooks;
  next = st_rule_push (use, play, step->type, step->side);
  next->value = step->value;
  if (step->value == ST_OCCASION_BEGINNING)
    game->rules_begun |= (StRuleSet) 1 << next->rule;
  next->rule++;
  (OccasionFunc[]){ hooks->begins, hooks->turn_starts, hooks->cards_chosen,
                    hooks->turn_ends }[step->value](use, play);
}

static const StStepType rules_step = { .finish = run_next_rule };

void
st_play_push_rules (StPlay *play, StOccasion occasion)
{
  /* What begins may be switched on by a step that is pushed after this one. */
  if (occasion == ST_OCCASION_BEGINNING ? ST_ALL_RULES_WITH (play->game, begins) != 0
                                        : rules_for (play->game, occasion) != 0)
    st_play_push (play, &rules_step, play->game->active)->value = occasion;
}

StStep *
st_rule_push (const StRuleUse *use, StPlay *play, const StStepType *type, StSide side)
{
  StStep *step = st_play_push (play, type, side);

  step->rule = use - st_game_rule (play->game, 0);
  return step;
}

StStep
st_rule_step (const StRuleUse *use, const StGame *game, const StStepType *type, StSide side)
{
  return (StStep){
    type, side, ST_NO_UNIT, ST_NO_UNIT, ST_NO_HEX, ST_NO_HEX, .rule = use - st_game_rule (game, 0)
  };
}

StConditions
st_game_get_conditions (const StGame *game)
{
  StConditions conditions = { 0 };

  ST_CALL_RULES (game, alter_conditions, game, &conditions);
  return conditions;
}

guint
st_game_count_committed (const StGame *self, StSide side, StCardId card)
{
  guint count = 0;

  ST_FOR_EACH_RULE (self, count_committed, use)
    count += use->rule->hooks->count_committed (use, self, side, card);
  return count;
}

GStrv
st_game_describe_rules (const StGame *self, StSides viewers)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  ST_FOR_EACH_RULE (self, describe, use)
    {
      g_autofree char *line = use->rule->hooks->describe (use, self, viewers);

      if (line != NULL)
        g_strv_builder_add (lines, line);
    }
  return g_strv_builder_end (lines);
}
