/* What special rules need of the map, and where their units come in: what their descriptors leave unsaid. A
 * rule that is not listed needs nothing, and its outlook is taken as it is. */
#include "st-territory.h"

const StValue *
st_use_find_value (const StRuleUse *use, const char *name)
{
  for (guint i = 0; i < use->rule->n_params; i++)
    if (g_str_equal (use->rule->params[i].name, name))
      return &use->values[i];
  return NULL;
}

/* Both sides, if it names none. */
static StSides
get_sides (const StRuleUse *use)
{
  for (guint i = 0; i < use->rule->n_params; i++)
    if (use->rule->params[i].type == ST_PARAM_SIDE)
      return ST_SIDE_BIT (use->values[i].side);
    else if (use->rule->params[i].type == ST_PARAM_SIDES)
      return use->values[i].sides;
  return ST_BOTH_SIDES;
}

static gboolean
has_tags (const StCheck *check, StHexId hex, StTags tags)
{
  return (st_game_hex (check->position, hex)->passage.tags & tags) != 0;
}

static gboolean
has_terrain (const StCheck *check, StTags tags)
{
  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    if (has_tags (check, hex, tags))
      return TRUE;
  return FALSE;
}

static gboolean
has_hexes (const StCheck *check, const StRuleUse *use)
{
  return st_use_find_value (use, "hexes")->hexes->len > 0;
}

static gboolean
has_airfield (const StCheck *check, const StRuleUse *use)
{
  return has_terrain (check, ST_TAG_AIRFIELD);
}

static gboolean
has_station (const StCheck *check, const StRuleUse *use)
{
  return has_terrain (check, ST_TAG_STATION);
}

static gboolean
has_headquarters (const StCheck *check, const StRuleUse *use)
{
  return has_hexes (check, use) || has_terrain (check, ST_TAG_HEADQUARTERS);
}

static gboolean
has_open_river (const StCheck *check, const StRuleUse *use)
{
  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    if (has_tags (check, hex, ST_TAG_RIVER) && !has_tags (check, hex, ST_TAG_SPAN))
      return TRUE;
  return FALSE;
}

static gboolean
has_pieces (const StCheck *check, const StRuleUse *use)
{
  return use->rule->is_called_for (check->setup);
}

static gboolean
has_places (const StCheck *check, const StRuleUse *use)
{
  return has_hexes (check, use) || has_pieces (check, use);
}

/* A rule for one individual has no subject if it found none. */
static gboolean
has_subject (const StCheck *check, const StRuleUse *use)
{
  return use->subject > 0;
}

static gboolean
has_exit (const StCheck *check, const StRuleUse *use)
{
  return check->setup->exits->len > 0;
}

static gboolean
has_section (const StCheck *check, const StRuleUse *use)
{
  for (guint i = 0; i < use->rule->n_params; i++)
    if (use->rule->params[i].type == ST_PARAM_SWITCH && use->values[i].on)
      return TRUE;
  return FALSE;
}

static gboolean
has_unit (const StCheck *check, StSides sides, StUnitTypes types, StTraits traits)
{
  ST_FOR_EACH (const StUnit, unit, check->forces)
    if ((sides & ST_SIDE_BIT (unit->side)) != 0
        && ((types & ST_UNIT_TYPE_BIT (unit->kind->type)) != 0 || (unit->kind->traits & traits) != 0))
      return TRUE;
  return FALSE;
}

static gboolean
has_train (const StCheck *check, const StRuleUse *use)
{
  return has_unit (check, get_sides (use), 0, ST_TRAIT_TRAIN);
}

static gboolean
has_supplier (const StCheck *check, const StRuleUse *use)
{
  return has_unit (check, get_sides (use), 0, ST_TRAIT_RESUPPLY);
}

static gboolean
has_armor (const StCheck *check, const StRuleUse *use)
{
  return has_unit (check, get_sides (use), ST_UNIT_TYPE_BIT (ST_UNIT_ARMOR), 0);
}

static gboolean
has_weapon (const StCheck *check, const StRuleUse *use)
{
  ST_FOR_EACH (const StSetupUnit, unit, check->setup->units)
    if (unit->kind->era != ST_ERA_ANY)
      return TRUE;
  return FALSE;
}

/* Bridges */

/* Counts those that @use can blow, which are all among its hexes by now, and adds up their medals. */
static guint
count_bridges (const StCheck *check, const StRuleUse *use, guint *out_medals)
{
  const GArray *named = st_use_find_value (use, "hexes")->hexes;
  guint count = 0;

  *out_medals = 0;
  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    {
      const StSetupPiece *bridge = st_setup_find_piece (check->setup, hex, ST_TAG_SPAN);

      if (bridge == NULL || bridge->kind->becomes == NULL
          || !st_hexes_contain (named, check->setup->hexes[hex].at))
        continue;
      count++;
      *out_medals += MAX (bridge->kind->medals, st_use_find_value (use, "medals")->number);
    }
  return count;
}

static gboolean
has_bridge (const StCheck *check, const StRuleUse *use)
{
  guint medals;

  return count_bridges (check, use, &medals) > 0
         || (!has_hexes (check, use) && st_check_can_build_bridges (check));
}

static void
value_bridges (const StCheck *check, const StRuleUse *use, StRuleOutlook *outlook, GArray *zone)
{
  count_bridges (check, use, &outlook->medals[st_use_find_value (use, "side")->side]);
}

/* Zones */

static void
add_edge (const StCheck *check, StSide side, GArray *zone)
{
  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    if (st_setup_depth (check->setup, side, hex) == 0)
      g_array_append_val (zone, check->setup->hexes[hex].at);
}

static void
arrive_on_airfields (const StCheck *check, const StRuleUse *use, StRuleOutlook *outlook, GArray *zone)
{
  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    if (has_tags (check, hex, ST_TAG_AIRFIELD))
      g_array_append_val (zone, check->setup->hexes[hex].at);
}

static void
arrive_behind_enemy (const StCheck *check, const StRuleUse *use, StRuleOutlook *outlook, GArray *zone)
{
  add_edge (check, st_side_enemy (st_use_find_value (use, "side")->side), zone);
}

static void
arrive_at_home (const StCheck *check, const StRuleUse *use, StRuleOutlook *outlook, GArray *zone)
{
  if (!has_hexes (check, use))
    add_edge (check, st_use_find_value (use, "for")->side, zone);
}

/* Triggers */

static gboolean
has_chosen (const StRuleUse *use, const char *name, const char *id)
{
  const StValue *value = st_use_find_value (use, name);

  return g_str_equal (use->rule->params[value - use->values].choices[value->number].id, id);
}

static gboolean
has_sleepers (const StCheck *check, const StRuleUse *use)
{
  const GArray *hexes = st_use_find_value (use, "hexes")->hexes;
  StSide side = st_use_find_value (use, "for")->side;

  ST_FOR_EACH (const StSetupUnit, unit, check->setup->units)
    if (unit->side == side
        && (hexes->len > 0 ? st_hexes_contain (hexes, check->setup->hexes[unit->hex].at)
                           : st_setup_depth (check->setup, side, unit->hex) == 0))
      return TRUE;
  return !has_chosen (use, "then", "wake");
}

static gboolean
has_room (const StCheck *check, const StRuleUse *use)
{
  StUnit unit =
      st_unit_imagined (st_use_find_value (use, "unit")->unit, st_use_find_value (use, "for")->side, 0);
  g_autoptr (GArray) zone = g_array_copy (st_use_find_value (use, "hexes")->hexes);

  arrive_at_home (check, use, NULL, zone);
  ST_FOR_EACH (const StHex, hex, zone)
    if (st_board_contains (&check->setup->board, *hex)
        && st_can_enter (check->position, &unit, st_board_hex_id (&check->setup->board, *hex)))
      return TRUE;
  return !has_chosen (use, "then", "arrive");
}

static gboolean
has_time (const StCheck *check, const StRuleUse *use)
{
  ST_FOR_EACH (const StRuleUse, other, check->setup->rules)
    {
      guint last = st_rule_use_foresee (other).last_round;

      if (last > 0 && (guint) st_use_find_value (use, "turn")->number > last)
        return !has_chosen (use, "when", "turn") && !has_chosen (use, "when", "roll");
    }
  return TRUE;
}

static gboolean
has_medals_to_spare (const StCheck *check, const StRuleUse *use)
{
  return !has_chosen (use, "when", "medals")
         || st_use_find_value (use, "score")->number
                <= check->setup->medals[st_use_find_value (use, "side")->side];
}

static const StNeed needs[] = {
  { "airfield-reinforcements", has_airfield, N_ ("The map has no airfield."),
    .sharpen = arrive_on_airfields },
  { "armor-breakthrough", .sharpen = arrive_behind_enemy },
  { "supply-train", has_train, .lack = N_ ("Its side has no train.") },
  { "supply-train", has_station, .lack = N_ ("The map has no station.") },
  { "blow-bridges", has_bridge, N_ ("There is no bridge for it to blow."), .sharpen = value_bridges,
    .blows_bridges = TRUE },
  { "build-bridges", has_open_river, .lack = N_ ("The map has no river to bridge.") },
  { "boats", has_pieces, .lack = N_ ("No unit has a boat.") },
  { "camouflage", has_pieces, .lack = N_ ("No unit is camouflaged.") },
  { "oasis-recovery", has_places, .lack = N_ ("No hex is chosen or marked for it.") },
  { "hospital-recovery", has_places, .lack = N_ ("The map has no field hospital.") },
  { "radar-alert", has_places, .lack = N_ ("The map has no radar station with a battle star.") },
  { "headquarters-capture", has_headquarters, .lack = N_ ("The map has no headquarters.") },
  { "resupply", has_supplier, .lack = N_ ("Its side has no truck or half-track.") },
  { "heroic-leader", has_subject, .lack = N_ ("No infantry of its side is chosen or has a battle star.") },
  { "scotty", has_subject, .lack = N_ ("No infantry of its side is chosen or has a battle star.") },
  { "slow-armor", has_armor, .lack = N_ ("Its side has no armor.") },
  { "weapon-era", has_weapon, .lack = N_ ("No unit has an anti-tank gun, a mortar or a machine gun.") },
  { "double-infantry-exit", has_exit, .lack = N_ ("The map has no exit.") },
  { "exit-required", .exits_param = "units" },
  { "cleared-section", has_section, .lack = N_ ("No section is chosen.") },
  { NULL, has_sleepers, .lack = N_ ("None of the side’s units starts on the hexes that it wakes.") },
  { NULL, has_room, N_ ("Its units can enter none of the hexes where they arrive."),
    .sharpen = arrive_at_home },
  { NULL, has_time, .lack = N_ ("The battle ends before its turn comes.") },
  { NULL, has_medals_to_spare, .lack = N_ ("It waits for more medals than win the battle.") },
};

const StNeed *
st_need_next (const StRule *rule, const StNeed *after)
{
  const StRule *trigger = st_rule_find ("trigger");

  for (const StNeed *need = after != NULL ? after + 1 : needs; need < needs + G_N_ELEMENTS (needs); need++)
    if (need->rule != NULL ? g_str_equal (need->rule, rule->name) : rule->hooks == trigger->hooks)
      return need;
  return NULL;
}
