/* The victory conditions and special rules, written out. */
#include <string.h>

#include "st-prose.h"
#include "st-sketch.h"
#include "st-write-up.h"

static char *
write_out (const StScenario *scenario, StText which)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());

  return st_scenario_write_out (scenario, setup, which);
}

static void
assert_says (const StScenario *scenario, StText which, const char *part)
{
  g_autofree char *text = write_out (scenario, which);
  g_autofree char *other = write_out (scenario, which == ST_TEXT_RULES ? ST_TEXT_VICTORY : ST_TEXT_RULES);

  if (strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
  g_assert_null (strstr (other, part));
}

static void
test_plain (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH);
  g_autofree char *victory = write_out (scenario, ST_TEXT_VICTORY);
  g_autofree char *rules = write_out (scenario, ST_TEXT_RULES);

  g_assert_cmpstr (
      victory, ==,
      "The first side to hold 4 medals wins. Each enemy unit that is eliminated is worth one medal.");
  g_assert_cmpstr (rules, ==, "");
}

static void
test_follows_the_data (void)
{
  static const struct
  {
    const char *script;
    StText which;
    const char *part;
  } cases[] = {
    { "medals axis 7", ST_TEXT_VICTORY, "The Allies win with 4 medals, and the Axis with 7." },
    { "medal allies G5; label Mill G5", ST_TEXT_VICTORY,
      "Temporary medal for the Allies at Mill (G5). Won by occupying the hex. It is lost" },
    { "medal axis C5; medal axis E5; medal allies G5", ST_TEXT_VICTORY,
      "for the Axis at each of C5 and E5." },
    { "exit allies A9-C9", ST_TEXT_VICTORY,
      "Exit for the Allies. Each unit that leaves from A9, B9 or C9 wins 1 medal." },
    { "axis sniper G7", ST_TEXT_VICTORY, "Axis sniper at G7. Eliminating it is worth no medal." },
    { "rule turn-limit turns 12", ST_TEXT_VICTORY, "12" },
    { "rule turn-limit turns 12", ST_TEXT_VICTORY, "unless what follows says otherwise" },
    { "rule growing-hand cards 9", ST_TEXT_RULES, "Final hand: 9" },
    { "rule night side axis", ST_TEXT_RULES, "Night. No unit may battle beyond the visibility" },
    { "camouflage B7", ST_TEXT_RULES, "Camouflage. A camouflaged unit" },
    { "bunker B7 D7", ST_TEXT_RULES, "Bunker at each of B7 and D7. It belongs to the Axis." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script = g_strconcat (ST_SKIRMISH, cases[i].script, NULL);
      g_autoptr (StScenario) scenario = st_sketch (script);

      g_test_message ("%s", cases[i].script);
      assert_says (scenario, cases[i].which, cases[i].part);
    }
}

static void
test_pieces_that_differ (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH "woods G5");

  st_scenario_edit_cell (scenario, st_test_hex ("B7"))->unit.overrides = st_pairs_with (NULL, "medals", "2");
  st_scenario_edit_cell (scenario, st_test_hex ("B3"))->unit.overrides = st_pairs_with (NULL, "steady", "1");
  st_scenario_edit_cell (scenario, st_test_hex ("G5"))->pieces[ST_LAYER_TILE].overrides =
      st_pairs_with (NULL, "sight", "clear");
  assert_says (scenario, ST_TEXT_VICTORY, "Axis infantry at B7. Eliminating it is worth 2 medals.");
  assert_says (scenario, ST_TEXT_RULES, "Allied infantry at B3. It has rules of its own");
  assert_says (scenario, ST_TEXT_RULES, "Woods at G5. It has rules of its own");
}

static void
test_every_rule_is_told (void)
{
  for (guint i = 0; i < st_rule_count (); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH);
      g_autofree char *victory = NULL;
      g_autofree char *rules = NULL;

      g_array_append_vals (scenario->rules, &(StRuleEntry){ .name = g_intern_string (st_rule_at (i)->name) },
                           1);
      victory = write_out (scenario, ST_TEXT_VICTORY);
      rules = write_out (scenario, ST_TEXT_RULES);
      g_test_message ("%s", st_rule_at (i)->name);
      g_assert_true ((strstr (victory, st_rule_at (i)->title) != NULL)
                     != (strstr (rules, st_rule_at (i)->title) != NULL));
    }
}

static guint
count_doubts (const StScenario *scenario)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  g_autoptr (StProse) prose = st_prose_read (scenario, setup);

  return prose->checklist->len + prose->offers->len;
}

static void
test_is_doubted_only_when_stale (void)
{
  g_autoptr (StScenario) scenario = st_sketch (
      ST_SKIRMISH
      "medal allies G5; exit axis A1-C1; bunker B7; rule night side axis; rule turn-limit turns 12");

  for (StText which = ST_TEXT_VICTORY; which <= ST_TEXT_RULES; which++)
    {
      g_autofree char *text = write_out (scenario, which);

      st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), which, text);
    }
  g_assert_cmpuint (count_doubts (scenario), ==, 0);
  st_sketch_draw (scenario, ST_MIRROR_NONE, "medals axis 6");
  g_assert_cmpuint (count_doubts (scenario), >, 0);
}

void
st_add_write_up_tests (void)
{
  g_test_add_func ("/write-up/plain", test_plain);
  g_test_add_func ("/write-up/follows-the-data", test_follows_the_data);
  g_test_add_func ("/write-up/pieces-that-differ", test_pieces_that_differ);
  g_test_add_func ("/write-up/every-rule-is-told", test_every_rule_is_told);
  g_test_add_func ("/write-up/is-doubted-only-when-stale", test_is_doubted_only_when_stale);
}
