/* Special rules and victory terms: in words, on the map, and through changes to the whole map. */
#include <string.h>

#include "st-letter-badge.h"
#include "st-rule-words.h"
#include "st-sketch.h"
#include "st-transform.h"
#include "st-words.h"
#include "st-zone.h"

static void
assert_rule (const StScenario *scenario, guint index, const char *expected)
{
  g_autofree char *words = st_describe_rule (&g_array_index (scenario->rules, StRuleEntry, index),
                                             &scenario->board, st_test_catalogue ());

  g_assert_cmpstr (words, ==, expected);
}

static void
test_rules (void)
{
  static const struct
  {
    const char *script, *expected;
  } cases[] = {
    { "rule fog", "" },
    { "rule no-such-rule", "" },
    { "rule growing-hand cards 6", "Side: Axis. Final hand: 6." },
    { "rule growing-hand cards many", "Side: Axis. Final hand: many." },
    { "rule card-ban side both card probe-left", "Side: both sides. Card: Probe, left." },
    { "rule exit-required", "Side: Allies. Units that must leave: 1." },
    { "rule cleared-section left false",
      "Side: Allies. Medals: 1. Left of the map: no. Center: yes. Right of the map: yes." },
    { "rule commonwealth", "Side: Allies. Units: all of the side’s." },
    { "rule commonwealth units ship+tiger+badge:rangers+nation:canada",
      "Side: Allies. Units: ships, Tiger units, units with the Rangers badge or units of Canada." },
    { "rule exits hexes A9+B9", "Side: Allies. Hexes: A9 and B9. Medals for each unit: 1." },
    { "rule trigger",
      "When turn 4 begins for the Allies, place 2 × armor for the Allies on the side’s own edge." },
    { "rule trigger when hex watch C3+D3 side axis then start-rule rule night",
      "When a unit of the Axis stands on C3 or D3, start the rule “Night”." },
    { "rule trigger when medals score 1 then remind text {turn}",
      "When the medal count of the Allies reaches 1, show the reminder “{turn}”." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (cases[i].script);

      assert_rule (scenario, 0, cases[i].expected);
    }
}

/* A sentence that names no parameter of its rule would keep its braces. */
static void
test_every_clause (void)
{
  StBoard board = st_board_preset (ST_BOARD_STANDARD);

  for (guint i = 0; i < st_rule_count (); i++)
    for (guint p = 0; p < st_rule_at (i)->n_params; p++)
      {
        const StParam *param = &st_rule_at (i)->params[p];

        for (const StChoice *choice = param->choices; choice != NULL && choice->id != NULL; choice++)
          {
            StRuleEntry entry = { st_rule_at (i)->name, st_pairs_with (NULL, param->name, choice->id), NULL };
            g_autofree char *words = st_describe_rule (&entry, &board, st_test_catalogue ());

            g_assert_null (strpbrk (words, "{}"));
            g_assert_true (g_str_has_suffix (words, "."));
          }
      }
}

static void
test_victory_terms (void)
{
  g_autoptr (StScenario) scenario = st_sketch ("medal allies G5; exit axis A1-B1");
  StObjective *objective = &g_array_index (scenario->objectives, StObjective, 0);
  StExit *way_out = &g_array_index (scenario->exits, StExit, 0);
  g_autofree char *only = g_strconcat ("armor badge:", st_letter_badge_id (0, "82"), NULL);
  g_autofree char *held = NULL;
  g_autofree char *left = NULL;

  objective->terms.turn_end = objective->terms.compulsory = TRUE;
  objective->terms.only = g_intern_string (only);
  held = st_explain_objective (objective, &scenario->board, st_test_catalogue ());
  g_assert_cmpstr (
      held, ==,
      "Won by occupying G5. It can be held only by armor or units with the 82 badge. It counts at "
      "the end of the side’s own turn. It is lost when that no longer holds. The side cannot win "
      "without it, whatever its medals.");

  way_out->by_figure = TRUE;
  way_out->only = g_intern_string ("supply-truck");
  left = st_explain_exit (way_out, &scenario->board, st_test_catalogue ());
  g_assert_cmpstr (
      left, ==, "Each figure that leaves from A1 or B1 wins 1 medal. It is open only to supply truck units.");
}

static void
test_zones (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("rule paradrop aim C3+Z3; rule trigger when hex watch D3 hexes E3; rule sabotage hexes F3;"
                 "rule trigger then medal hexes G3; rule scotty hexes H3; rule sabotage stars 0 hexes I3");
  g_autoptr (GArray) zones = st_list_zones (scenario, st_test_catalogue ());
  g_autoptr (GString) all = g_string_new (NULL);

  ST_FOR_EACH (const StZone, zone, zones)
    {
      g_autofree char *hexes = st_board_hexes_to_string (&scenario->board, zone->hexes);
      g_autofree char *words = st_describe_zone (zone);

      g_string_append_printf (all, "%s %s; ", hexes, words);
    }
  g_assert_cmpstr (all->str, ==,
                   "C3 drop zone of Paradrop; D3 watched by Trigger 1; E3 arrival hex of Trigger 1; "
                   "F3 target of Sabotage 1; H3 marked for Scotty Takes a Hit; I3 marked for Sabotage 2; ");
}

static void
apply (StScenario *scenario, StTransformType type)
{
  st_transform_apply (&(StTransform){ .type = type }, scenario, st_test_catalogue ());
}

static void
test_flips (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("rule cleared-section left false; rule trigger when hex watch A3 hexes B1");

  apply (scenario, ST_TRANSFORM_FLIP_TOP_BOTTOM);
  assert_rule (scenario, 0,
               "Side: Allies. Medals: 1. Left of the map: no. Center: yes. Right of the map: yes.");
  apply (scenario, ST_TRANSFORM_FLIP_LEFT_RIGHT);
  assert_rule (scenario, 0,
               "Side: Allies. Medals: 1. Left of the map: yes. Center: yes. Right of the map: no.");
  assert_rule (scenario, 1, "When a unit of the Allies stands on M7, place 2 × armor for the Allies on L9.");
}

static void
test_exchanging_sides (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("rule trigger for axis; rule japanese-army; rule polish-dragoons; medal allies G5;"
                 "rule blow-bridges units nation:japan+armor");
  StObjective *objective = &g_array_index (scenario->objectives, StObjective, 0);

  scenario->forces[ST_SIDE_ALLIES].nation = g_intern_string ("britain");
  scenario->forces[ST_SIDE_AXIS].nation = g_intern_string ("japan");
  objective->terms.only = g_intern_string ("nation:britain");
  apply (scenario, ST_TRANSFORM_EXCHANGE_SIDES);

  assert_rule (scenario, 0,
               "When turn 4 begins for the Axis, place 2 × armor for the Allies on the side’s own edge.");
  assert_rule (scenario, 1, "Side: Axis. Units: all of the side’s.");
  assert_rule (scenario, 2, "Side: Axis. Units: units with the Cavalry badge. Played as: cavalry.");
  g_assert_cmpstr (st_pairs_get (g_array_index (scenario->rules, StRuleEntry, 3).params, "units"), ==,
                   "armor nation:britain");
  g_assert_cmpstr (objective->terms.only, ==, "nation:japan");
}

static void
test_losing_all_hexes (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("rule paradrop aim M3; rule sabotage hexes M5; rule exits hexes M7+A7;"
                 "rule trigger then medal hexes M9");
  StTransform narrower = { .type = ST_TRANSFORM_RESIZE, .board = st_board_sized (12, 9) };
  g_autofree char *losses = st_transform_describe_losses (&narrower, scenario);

  g_assert_cmpstr (
      losses, ==,
      "3 hexes of objectives, exits or rules would fall off the board. The hexes of “Paradrop” would "
      "become “Anywhere”. “Sabotage” would be left with no hexes.");
}

void
st_add_rule_word_tests (void)
{
  g_test_add_func ("/scenario/words/rules", test_rules);
  g_test_add_func ("/scenario/words/every-clause", test_every_clause);
  g_test_add_func ("/scenario/words/victory-terms", test_victory_terms);
  g_test_add_func ("/scenario/rules/zones", test_zones);
  g_test_add_func ("/scenario/rules/flips", test_flips);
  g_test_add_func ("/scenario/rules/exchanging-sides", test_exchanging_sides);
  g_test_add_func ("/scenario/rules/losing-all-hexes", test_losing_all_hexes);
}
