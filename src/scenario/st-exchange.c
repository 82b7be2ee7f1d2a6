#include "st-exchange.h"

#include "st-motion.h"
#include "st-word-set.h"

/* Returns the side whose units are of @nation and will not be so afterwards, or ST_SIDE_NONE. */
static StSide
find_side_losing_nation (const StScenario *scenario, const StCatalogue *catalogue, const char *nation)
{
  StSide found = ST_SIDE_NONE;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (scenario->forces[side].nation == nation)
      return side;
  ST_FOR_EACH (const StCell, cell, scenario->cells)
    {
      const StBadge *badge = st_catalogue_find (catalogue, ST_SORT_BADGE, cell->unit.badge);

      if (badge != NULL && badge->nation == nation)
        return ST_SIDE_NONE;
      if (cell->unit.kind != NULL && cell->unit.army == nation)
        found = cell->unit.side;
    }
  return found;
}

/* Returns the filter @text, naming each nation's units by the nation that they come to be of. */
static const char *
exchange_nations (const StScenario *scenario, const StCatalogue *catalogue, const char *text)
{
  StUnitFilter filter;
  const char *exchanged = text;
  const char *gained[ST_N_SIDES] = { NULL };

  st_unit_filter_parse (text, catalogue, &filter, NULL);
  for (guint i = 0; i < filter.n_names; i++)
    {
      StSide side = filter.names[i].sort == ST_SORT_NATION
                        ? find_side_losing_nation (scenario, catalogue, filter.names[i].id)
                        : ST_SIDE_NONE;

      if (side == ST_SIDE_NONE)
        continue;
      exchanged = st_word_set_with (exchanged, st_filter_word (ST_SORT_NATION, filter.names[i].id), FALSE);
      gained[side] = scenario->forces[st_side_enemy (side)].nation;
    }
  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (gained[side] != NULL)
      exchanged = st_word_set_with (exchanged, st_filter_word (ST_SORT_NATION, gained[side]), TRUE);
  return exchanged;
}

/* A side keeps its nation, and so that nation's rules, unless they are for units with a badge. */
static gboolean
stays_with_nation (const StRule *rule, const StPairs *params, const StCatalogue *catalogue)
{
  for (guint i = 0; i < rule->n_params; i++)
    {
      StUnitFilter filter = { 0 };

      if (rule->params[i].type == ST_PARAM_UNITS)
        st_unit_filter_parse (st_param_get_text (&rule->params[i], params), catalogue, &filter, NULL);
      for (guint name = 0; name < filter.n_names; name++)
        if (filter.names[name].sort == ST_SORT_BADGE)
          return FALSE;
    }
  return rule->topic == ST_TOPIC_NATIONS;
}

static void
exchange_rule (const StScenario *scenario, const StCatalogue *catalogue, StRuleEntry *entry)
{
  const StRule *rule = st_rule_find (entry->name);

  if (rule == NULL || stays_with_nation (rule, entry->params, catalogue))
    return;
  for (guint i = 0; i < rule->n_params; i++)
    {
      const StParam *param = &rule->params[i];
      const char *stated = st_pairs_get (entry->params, param->name);
      StSide side;

      if ((param->type == ST_PARAM_SIDE || param->type == ST_PARAM_SIDES)
          && st_side_parse (st_param_get_text (param, entry->params), &side))
        entry->params = st_pairs_with (entry->params, param->name, st_side_id (st_side_exchanged (side)));
      else if (param->type == ST_PARAM_UNITS && stated != NULL)
        {
          const char *exchanged = exchange_nations (scenario, catalogue, stated);

          entry->params = st_pairs_with (entry->params, param->name, exchanged != NULL ? exchanged : "");
        }
    }
}

static void
exchange_terms (StScenario *scenario, const StCatalogue *catalogue)
{
  ST_FOR_EACH (StObjective, objective, scenario->objectives)
    {
      if (objective->terms.sides != ST_BOTH_SIDES)
        objective->nation = NULL;
      objective->terms.sides = st_sides_exchanged (objective->terms.sides);
      objective->terms.only = exchange_nations (scenario, catalogue, objective->terms.only);
    }
  ST_FOR_EACH (StExit, way_out, scenario->exits)
    {
      way_out->side = st_side_exchanged (way_out->side);
      way_out->only = exchange_nations (scenario, catalogue, way_out->only);
    }
  ST_FOR_EACH (StRuleEntry, entry, scenario->rules)
    exchange_rule (scenario, catalogue, entry);
}

/* Figures and medals of a named nation cannot change sides, so they become their new side's usual ones. */
void
st_scenario_exchange_sides (StScenario *scenario, const StCatalogue *catalogue)
{
  StForce allies = scenario->forces[ST_SIDE_ALLIES], axis = scenario->forces[ST_SIDE_AXIS];

  exchange_terms (scenario, catalogue);
  scenario->forces[ST_SIDE_ALLIES] = (StForce){ allies.nation, axis.cards, axis.medals };
  scenario->forces[ST_SIDE_AXIS] = (StForce){ axis.nation, allies.cards, allies.medals };
  scenario->top = st_side_exchanged (scenario->top);
  scenario->first = st_side_exchanged (scenario->first);
  ST_FOR_EACH (StCell, cell, scenario->cells)
    {
      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        cell->pieces[slot].owner = st_side_exchanged (cell->pieces[slot].owner);
      cell->unit.side = st_side_exchanged (cell->unit.side);
      cell->unit.army = NULL;
    }
}
