/* Runs the rules at the points of a turn, and offers their deeds. */
#include <glib/gi18n.h>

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

static gboolean
offers (const StRuleUse *use, const StDeed *deed)
{
  for (const StDeed *const *own = use->rule->hooks->deeds; *own != NULL; own++)
    if (*own == deed)
      return TRUE;
  return FALSE;
}

/* Several rules may offer one deed, and the first that allows it does it. */
static const StRuleUse *
find_allowing (const StGame *game, const StStep *step, const StDeed *deed, StHexId hex)
{
  const StUnit *unit = st_game_unit_at (game, hex);
  gboolean has_doer = unit != NULL && unit->hex == hex && unit->side == step->side && unit->order.ordered;

  ST_FOR_EACH_RULE (game, deeds, use)
    {
      if (offers (use, deed) && deed->moment == step->type->moment
          && (deed->by_unit ? has_doer : hex == ST_NO_HEX) && deed->allows (use, game, step, unit))
        return use;
    }
  return NULL;
}

const StRuleUse *
st_check_deed (const StGame *game, const StStep *step, const StAction *action)
{
  return find_allowing (game, step, action->deed, action->hex);
}

static gboolean
find_deed_at (const StRuleUse *use, const StGame *game, const StStep *step, const StDeed *deed, StHexId hex,
              GArray *actions)
{
  if (find_allowing (game, step, deed, hex) != use)
    return FALSE;
  if (actions != NULL)
    st_actions_add (actions, ST_ACTION_DEED, hex)->deed = deed;
  return TRUE;
}

static gboolean
find_deed (const StRuleUse *use, const StGame *game, const StStep *step, const StDeed *deed, GArray *actions)
{
  gboolean found = FALSE;

  if (!deed->by_unit)
    return find_deed_at (use, game, step, deed, ST_NO_HEX, actions);
  ST_FOR_EACH_UNIT (game, step->side, unit)
    {
      found |= unit->order.ordered && find_deed_at (use, game, step, deed, unit->hex, actions);
    }
  return found;
}

gboolean
st_find_deeds (const StGame *game, const StStep *step, GArray *actions)
{
  gboolean found = FALSE;

  ST_FOR_EACH_RULE (game, deeds, use)
    {
      for (const StDeed *const *deed = use->rule->hooks->deeds; *deed != NULL; deed++)
        found |= (*deed)->moment == step->type->moment && find_deed (use, game, step, *deed, actions);
    }
  return found;
}

const StDeed *
st_setup_find_deed (const StSetup *setup, const char *name)
{
  for (guint i = 0; i < setup->rules->len; i++)
    {
      const StDeed *const *deed = g_array_index (setup->rules, StRuleUse, i).rule->hooks->deeds;

      for (; deed != NULL && *deed != NULL; deed++)
        if (g_str_equal ((*deed)->name, name))
          return *deed;
    }
  return NULL;
}

StConditions
st_game_get_conditions (const StGame *game)
{
  StConditions conditions = { 0 };

  ST_CALL_RULES (game, alter_conditions, game, &conditions);
  return conditions;
}

gboolean
st_setup_is_among (const StSetup *setup, StHexId hex, const GArray *hexes)
{
  return hex != ST_NO_HEX && st_hexes_contain (hexes, setup->hexes[hex].at);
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

char *
st_action_describe (const StAction *action, const StGame *game)
{
  static const char *const flanks[] = { N_ ("Left"), N_ ("Center"), N_ ("Right") };
  const StSetup *setup = game->setup;

  switch (action->type)
    {
    case ST_ACTION_DONE:
      return g_strdup (st_game_get_decision (game).done);
    case ST_ACTION_PLAY_CARD:
    case ST_ACTION_KEEP_CARD:
    case ST_ACTION_AMBUSH:
      return g_strdup (st_setup_card (setup, action->card)->info.noun);
    case ST_ACTION_CHOOSE_FLANK:
      return g_strdup (_ (flanks[action->value]));
    case ST_ACTION_CHOOSE_SECTIONS:
      return g_strdup (st_sections_name (setup, game->active, action->value));
    case ST_ACTION_EXIT:
      return g_strdup (_ ("Leave the Board"));
    case ST_ACTION_CLEAR:
      return g_strdup (_ ("Clear the Obstacle"));
    case ST_ACTION_TAKE_GROUND:
      return g_strdup (_ ("Take Ground"));
    case ST_ACTION_RETREAT:
      return g_strdup (action->path.length == 0 ? _ ("Stand Fast") : _ ("Retreat"));
    case ST_ACTION_DEED:
      return g_strdup (_ (action->deed->label));
    default:
      return st_action_to_string (action, setup);
    }
}
