/* The deeds that rules and pieces offer. */
#include "st-engine.h"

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
