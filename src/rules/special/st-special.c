#include "st-special.h"

gboolean
st_setup_has_token (const StSetup *setup, StToken token)
{
  for (guint i = 0; i < setup->units->len; i++)
    if (g_array_index (setup->units, StSetupUnit, i).tokens & token)
      return TRUE;
  return FALSE;
}

void
st_setup_give_token (StSetup *setup, const GArray *hexes, StToken token)
{
  for (guint i = 0; i < setup->units->len; i++)
    {
      StSetupUnit *unit = &g_array_index (setup->units, StSetupUnit, i);

      unit->tokens |= st_setup_is_among (setup, unit->hex, hexes) ? token : 0;
    }
}

static gboolean
is_individual (const StSetup *setup, StUnitId unit)
{
  for (guint i = 0; i < setup->rules->len; i++)
    {
      const StRuleUse *use = &g_array_index (setup->rules, StRuleUse, i);

      if (use->rule->topic == ST_TOPIC_INDIVIDUALS && st_rule_get_individual (use) == unit)
        return TRUE;
    }
  return FALSE;
}

void
st_rule_pick_individual (StRuleUse *use, StSetup *setup, StSide side, const GArray *hexes)
{
  for (guint i = 0; i < setup->units->len; i++)
    {
      StSetupUnit *unit = &g_array_index (setup->units, StSetupUnit, i);

      if (unit->side == side && st_is_on_foot (unit->kind)
          && (hexes->len > 0 ? st_setup_is_among (setup, unit->hex, hexes)
                             : (unit->tokens & ST_TOKEN_STAR) != 0 && !is_individual (setup, i)))
        {
          unit->tokens |= ST_TOKEN_STAR;
          use->subject = (int) i + 1;
          return;
        }
    }
}

gboolean
st_rule_has_hex_for_card (const StRuleUse *use, const StGame *game, const StStep *step,
                          const StStepType *type)
{
  StStep choice = st_rule_step (use, game, type, step->side);

  choice.command = step->command;
  return st_command_get_sections (game, &game->commands[step->command]) != 0
         && st_step_has_hex (game, &choice);
}

void
st_rule_spend_card (const StRuleUse *use, StPlay *play, const StStepType *type)
{
  StStep offer = st_play_pop (play);

  st_rule_push (use, play, type, offer.side)->command = offer.command;
}

gboolean
st_step_card_covers (const StGame *game, const StStep *step, StHexId hex)
{
  return (game->setup->hexes[hex].sections & st_command_get_sections (game, &game->commands[step->command]))
         != 0;
}

char *
st_describe_waiting_units (StSide side, guint units)
{
  if (units == 0)
    return NULL;
  /* Translators: %s is “Allies” or “Axis” */
  return g_strdup_printf (ngettext ("%s: %u unit still to arrive", "%s: %u units still to arrive", units),
                          st_side_name (side), units);
}

gboolean
st_game_has_terrain (const StGame *game, StTags tags)
{
  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if (st_hex_is (game, hex, tags))
      return TRUE;
  return FALSE;
}

gboolean
st_forces_have (const GArray *forces, StSides sides, StUnitTypes types, StTraits traits)
{
  for (guint i = 0; i < forces->len; i++)
    {
      const StUnit *unit = &g_array_index (forces, StUnit, i);

      if ((sides & ST_SIDE_BIT (unit->side)) != 0
          && ((types & ST_UNIT_TYPE_BIT (unit->kind->type)) != 0 || (unit->kind->traits & traits) != 0))
        return TRUE;
    }
  return FALSE;
}

void
st_setup_list_edge (const StSetup *setup, StSide side, GArray *zone)
{
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (st_setup_depth (setup, side, hex) == 0)
      g_array_append_val (zone, setup->hexes[hex].at);
}

const char *
st_rule_miss_individual (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return st_rule_get_individual (use) != ST_NO_UNIT
             ? NULL
             : _ ("No infantry of its side is chosen or has a battle star.");
}
