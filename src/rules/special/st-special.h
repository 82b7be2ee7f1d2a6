/* The list of special rules, and what their files share. */
#pragma once

#include <glib/gi18n.h>

#include "st-engine.h"
#include "st-needs.h"

/* Every special rule, in the order that forms list them. X (night) stands for st_rule_night. */
/* clang-format off */
#define ST_SPECIAL_RULES(X) \
  X (japanese_army) \
  X (commissar) \
  X (marines) \
  X (commonwealth) \
  X (italian_army) \
  X (italian_high_command) \
  X (french_resistance) \
  X (french_army) \
  X (polish_dragoons) \
  X (blitz) \
  X (slow_armor) \
  X (air_strikes) \
  X (viewpoint) \
  X (radar_alert) \
  X (desert) \
  X (weapon_era) \
  X (night) \
  X (nightfall) \
  X (fog) \
  X (winter_weather) \
  X (general_winter) \
  X (paradrop) \
  X (later_paradrop) \
  X (airfield_reinforcements) \
  X (medal_reinforcements) \
  X (supply_train) \
  X (armor_breakthrough) \
  X (exits) \
  X (double_infantry_exit) \
  X (exit_required) \
  X (cleared_section) \
  X (kill_medals) \
  X (turn_limit) \
  X (smoke_screen) \
  X (camouflage) \
  X (boats) \
  X (oasis_recovery) \
  X (hospital_recovery) \
  X (resupply) \
  X (headquarters_capture) \
  X (blow_bridges) \
  X (build_bridges) \
  X (sabotage) \
  X (heroic_leader) \
  X (scotty) \
  X (growing_hand) \
  X (air_power_as_bombard) \
  X (card_swap) \
  X (card_ban) \
  X (recon_as_barrage) \
  X (deck) \
  X (card_count) \
  X (no_reshuffle) \
  X (trigger)
/* clang-format on */

#define ST_DECLARE_RULE(name) extern const StRule st_rule_##name;
ST_SPECIAL_RULES (ST_DECLARE_RULE)

static inline gboolean
st_rule_covers (const StGame *game, const StUnit *unit, StSide side, const StUnitFilter *filter)
{
  return unit->side == side && st_unit_fits (game, unit, filter);
}

gboolean st_setup_has_token (const StSetup *setup, StToken token);

/* Gives @token to the units that start on @hexes. */
void st_setup_give_token (StSetup *setup, const GArray *hexes, StToken token);

/* Makes the subject of @use the first infantry unit of @side that starts on @hexes, and gives it a star; with
 * no hexes, the first that bears a star which no other rule has claimed. */
void st_rule_pick_individual (StRuleUse *use, StSetup *setup, StSide side, const GArray *hexes);

/* Returns that unit, or ST_NO_UNIT if there was none. */
static inline StUnitId
st_rule_get_individual (const StRuleUse *use)
{
  return use->subject > 0 ? (StUnitId) (use->subject - 1) : ST_NO_UNIT;
}

/* For a deed that spends a section card on a hex in place of its orders: whether a step of @type would find a
 * hex for the card of @step, and replacing that step with it. */
gboolean st_rule_has_hex_for_card (const StRuleUse *use, const StGame *game, const StStep *step,
                                   const StStepType *type);
void st_rule_spend_card (const StRuleUse *use, StPlay *play, const StStepType *type);

/* Whether @hex is in a section that the step's card orders. */
gboolean st_step_card_covers (const StGame *game, const StStep *step, StHexId hex);

/* A line for the describe hook, or NULL if @units is 0. */
char *st_describe_waiting_units (StSide side, guint units);

/* For the find_lack and sharpen hooks. */
gboolean st_game_has_terrain (const StGame *game, StTags tags);

/* Whether a unit of @sides among @forces has one of @types or of @traits. */
gboolean st_forces_have (const GArray *forces, StSides sides, StUnitTypes types, StTraits traits);

/* Adds the hexes on the edge of @side to @zone. */
void st_setup_list_edge (const StSetup *setup, StSide side, GArray *zone);

/* The find_lack hook of a rule that picks an individual. */
const char *st_rule_miss_individual (const StRuleUse *use, const StGame *game, const GArray *forces);
