/* What is recognised in a briefing. The sentences are our own, in the manner of published ones. */
#include "st-checks.h"
#include "st-prose.h"
#include "st-scenario-file.h"
#include "st-sentences.h"
#include "st-sketch.h"

static StScenario *
sketch_told (const char *script, StText which, const char *text)
{
  g_autofree char *all = g_strconcat (ST_SKIRMISH, script, NULL);
  StScenario *scenario = st_sketch (all);

  st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), which, text);
  return scenario;
}

static StProse *
read_prose (const StScenario *scenario)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());

  return st_prose_read (scenario, setup);
}

/* The file as one line with single quotes, so that a case can quote a part of it. */
static char *
write_flat (const StScenario *scenario)
{
  g_autoptr (GBytes) bytes = st_scenario_write_native (scenario);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) words = st_split_words (g_strdelimit (text, "\"", '\''));

  return g_strjoinv (" ", words);
}

static void
assert_counts (const StScenario *scenario, guint n_offers, guint n_sentences)
{
  g_autoptr (StProse) prose = read_prose (scenario);

  g_assert_cmpuint (prose->offers->len, ==, n_offers);
  g_assert_cmpuint (prose->checklist->len, ==, n_sentences);
}

typedef struct
{
  const char *text, *result, *script;
  guint n_offers; /* if more than one */
} Told;

/* clang-format off */
static const Told told_rules[] = {
  { .text = "Play with the Blitz rules.", "<rule name='blitz'/>" },
  { .text = "On joue avec les règles de Blitz.", "<rule name='blitz'/>" },
  { .text = "Night and Blitz rules both apply.", "<rule name='blitz'/> <rule name='night'/>", .n_offers = 2 },
  { .text = "Utilisez les règles de combat de nuit.", "<rule name='night'/>" },
  { .text = "Nightfall: the Axis rolls for the night rules.", "<rules> <rule name='nightfall' side='axis'/> </rules>" },
  { .text = "The Red Army command rules apply to the Axis here.", "<rule name='commissar' side='axis'/>" },
  { .text = "Le joueur allié a un commissaire politique.", "<rule name='commissar'/>" },
  { .text = "Gung-Ho applies.", "<rule name='marines'/>" },
  { .text = "Suivez les règles de l’armée impériale japonaise.", "<rule name='japanese-army'/>" },
  { .text = "Commonwealth and Italian army rules apply.", "<rule name='commonwealth'/> <rule name='italian-army'/>", .n_offers = 2 },
  { .text = "Voir la carte (Actions 9).", "<rule name='desert'/>" },
  { .text = "Fog rules apply all day.", "<rule name='fog'/>" },
  { .text = "Les règles du Général Hiver valent pour le joueur allié.", "<rule name='general-winter' side='allies'/>" },
  { .text = "Only the Germans have air strikes.", "<rule name='air-strikes' side='axis'/>" },
  { .text = "Soviet tanks can only move two hexes.", "<rule name='slow-armor' side='allies'/>" },
  { .text = "The Germans open with a paradrop of five units.", "<rule name='paradrop' side='axis' units='5'/>" },
  { .text = "Le joueur allié parachute trois unités.", "<rule name='paradrop' side='allies' units='3'/>" },
  { .text = "The Allies airdrop 5 units.", "<rule name='paradrop' side='allies' units='5'/>", "rule paradrop side allies units 2" },
  { .text = "The British may not play Ambush.", "<rule name='card-ban' side='allies' card='ambush'/>" },
  { .text = "La carte « Attaque aérienne » est interdite au joueur allemand.", "<rule name='card-ban' side='axis' card='air-power'/>" },
  { .text = "Remove Barrage and Dig-In from the deck.", "card='barrage' copies='0'/> <rule name='card-count' card='dig-in' copies='0'/>", .n_offers = 2 },
  { .text = "The Axis plays Air Power as Artillery Bombard.", "<rule name='air-power-as-bombard' side='axis'/>" },
  { .text = "Never reshuffle. When the deck runs out, the Allies win.", "<rule name='no-reshuffle' side='allies'/>" },
  { .text = "As reinforcements the Axis may deploy 3 tank units once it holds 2 medals.", "score='2' then='arrive' for='axis' units='3' unit='armor'/>" },
  { .text = "Blitz rules do not apply.", "</board> </scenario>", "rule blitz" },
  { .text = "Les règles de brouillard ne s’appliquent pas.", "</board> </scenario>", "rule fog" },
  { .text = "These hills are cliffs.", "<hex at='G5'><terrain kind='cliff'/>", "beach f4; hill G5 A9" },
  { .text = "These hills are cliffs.", "<hex at='A9'><terrain kind='hill'/>", "beach f4; hill G5 A9" },
  { .text = "Ces collines sont des escarpements.", "<hex at='G5'><terrain kind='bluff'/>", "beach f4; hill G5" },
  { .text = "Hills on the Axis left are impassable.", "'A5'><terrain kind='hill'/></hex> <hex at='M5'><terrain kind='impassable-hill'/>", "hill A5 M5" },
  { .text = "Artillery cannot fire over the hills.", "<override sight='wall'/>", "hill A5" },
  { .text = "The sea wall is permanent cover for the Allies.", "kind='sea-wall'", "sandbags A5" },
};

static const Told told_victory[] = {
  { .text = "Sept médailles", "cards='5' medals='7'/> <side name='allies' edge='bottom' cards='5' medals='7'" },
  { .text = "4 medals.\nAxis: 3 medals.", "cards='5' medals='3'/> <side name='allies' edge='bottom' cards='5' medals='4'" },
  { .text = "5 medals for the Allies and 4 for the Axis.", "cards='5' medals='4'/> <side name='allies' edge='bottom' cards='5' medals='5'" },
  { .text = "The farms are permanent medals for the Allies.", "hexes='A5' hold='permanent'/> <objective for='allies' hexes='M5' hold='permanent'", "medal allies A5 M5" },
  { .text = "Ormel is a permanent medal for Allied tanks.", "hexes='A5' hold='temporary'/> <objective for='allies' hexes='M5' hold='permanent' only='armor'",
    "medal allies A5 M5; label Ormel L5" },
  { .text = "Le pont est une médaille définitive pour le joueur allemand.", "hold='permanent'", "medal axis G5" },
  { .text = "4 medals, including the mill for the Axis.", "compulsory='true'", "medal axis G5" },
  { .text = "When the Axis holds two hexes of Ormel at the end of a turn, it wins at once.", "hexes='G5 H5' needed='2'", "town G5 H5 A9; label Ormel F5" },
  { .text = "Si les Alliés occupent le moulin, c’est la mort subite.", "sudden-death='true'", "medal allies G5" },
  { .text = "Each German unit that exits off the far edge scores a medal.", "<exit for='axis' hexes='A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 K1 L1 M1'/>" },
  { .text = "One medal for each Allied truck figure that exits.", "<exit for='allies' hexes='C9' by-figure='true' only='supply-truck'/>", "exit-sign C9" },
  { .text = "Toute unité alliée qui sort par la route vaut une médaille.", "<exit for='allies' hexes='C9'/>", "exit-sign C9" },
  { .text = "The Allies win by exiting two units.", "<rule name='exit-required' side='allies' units='2' wins='true'/>", "exit allies A9" },
  { .text = "Each German tank destroyed is worth two medals.", "<rule name='kill-medals' side='allies' medals='2' units='armor'/>", "axis armor G9" },
  { .text = "Un char allié détruit vaut deux médailles.", "<rule name='kill-medals' side='axis' medals='2' units='armor'/>", "allies armor G1" },
  { .text = "The Axis scores no medals for kills.", "<rule name='kill-medals' side='axis' medals='0'/>" },
  { .text = "The Allies win after 12 turns.", "<rule name='turn-limit' turns='12' side='allies'/>" },
};

static const Told told_orders[] = {
  { .text = "Axis player\nTake 3 cards. Your hand grows to 6.\n\nAllied player\nTake 5 cards.", "<rule name='growing-hand' side='axis' cards='6'/>", .n_offers = 2 },
  { .text = "Joueur allié : prenez 2 cartes. Piochez jusqu’à en avoir 5 cartes.", "<rule name='growing-hand' side='allies' cards='5'/>", .n_offers = 2 },
  { .text = "Axis player\nThe British are asleep.\nYou move first.", "name='axis' edge='top' cards='5' medals='4' first='true'" },
};
/* clang-format on */

static void
assert_offers (const Told *cases, gsize n_cases, StText which)
{
  for (const Told *told = cases; told < cases + n_cases; told++)
    {
      g_autoptr (StScenario) scenario =
          sketch_told (told->script != NULL ? told->script : "", which, told->text);
      g_autoptr (GPtrArray) applied = st_prose_apply_all (scenario, st_test_catalogue ());
      g_autofree char *file = write_flat (scenario);

      g_test_message ("%s", told->text);
      if (strstr (file, told->result) == NULL)
        {
          g_test_message ("“%s” gives no %s in %s", told->text, told->result, file);
          g_test_fail ();
        }
      else
        {
          g_assert_cmpuint (applied->len, ==, MAX (told->n_offers, 1));
          assert_counts (scenario, 0, 0);
        }
    }
}

static void
test_offers (void)
{
  assert_offers (told_rules, G_N_ELEMENTS (told_rules), ST_TEXT_RULES);
  assert_offers (told_victory, G_N_ELEMENTS (told_victory), ST_TEXT_VICTORY);
  assert_offers (told_orders, G_N_ELEMENTS (told_orders), ST_TEXT_BRIEFING);
}

static void
test_no_offer (void)
{
  /* clang-format off */
  static const struct { const char *text, *script; guint n_offers, n_listed; } cases[] = {
    { "The Blitz and Night rules aren’t used.", "", 0, 0 },
    { "Do not use the desert rules.", "", 0, 0 },
    { "There is no paradrop.", "", 0, 0 },
    { "N’appliquez pas les règles de nuit.", "", 0, 0 },
    { "Air strikes are not allowed for the Axis.", "rule air-strikes side allies", 0, 0 },
    { "Night rules apply, but Blitz rules do not.", "rule night", 0, 0 },
    { "The air rules are optional here: ask your opponent.", "", 0, 0 },
    { "Put a badge on each guard unit.", "", 0, 0 },
    { "The tank by the mill is a Tiger.", "axis tiger G9", 0, 0 },
    { "The tank by the mill is a Tiger.", "", 0, 1 },
    { "The Tiger may fire twice.", "axis tiger G9", 0, 1 },
    { "Blitz rules are optional.", "", 0, 1 },
    { "They came by night, out of the fog and the desert.", "", 0, 1 },
    { "The Axis may not play Barrage until the bridge is down.", "", 0, 1 },
    { "The hill behind the church is impassable.", "hill A5 M5", 0, 1 },
    { "The mill is a temporary medal for the Axis.", "medal allies G5", 0, 1 },
    { "The two farms are each a temporary medal for the Axis.", "medal axis A5", 0, 1 },
    { "The two farms are each a temporary medal for the Axis.", "medal axis A5 M5", 0, 0 },
    { "The mill is a temporary medal at the start of the turn.", "medal axis G5", 0, 1 },
    { "The Allies airdrop 4000 units.", "rule paradrop side allies", 0, 1 },
    { "Night rules apply, and tanks may not cross the ford.", "rule night", 0, 1 },
    { "Night rules apply from turn 3.", "", 1, 1 },
    { "Die Nachtregeln gelten.", "", 0, 1 },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = sketch_told (cases[i].script, ST_TEXT_RULES, cases[i].text);
      g_autoptr (StProse) prose = read_prose (scenario);

      if (prose->offers->len != cases[i].n_offers || prose->checklist->len != cases[i].n_listed)
        {
          g_test_message ("“%s” gives %u offers and %u sentences", cases[i].text, prose->offers->len,
                          prose->checklist->len);
          g_test_fail ();
        }
    }
}

static void
test_sentences (void)
{
  static const char *const cases[][2] = {
    { "Hold St. Omer. See p. 4 (it helps. A lot).  Go!", "Hold St. Omer.|See p. 4 (it helps. A lot).|Go!" },
    { "- One rule\r\n• A line wrapped\r\nby hand.\n\n---\n", "One rule|A line wrapped by hand." },
    { "Été.Puis l’hiver", "Été.Puis l’hiver" },
    { "No space.Next (never closed. Still\nLast", "No space.|Next (never closed. Still|Last" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) sentences = st_split_sentences (cases[i][0]);
      g_autofree char *joined = NULL;

      g_ptr_array_add (sentences, NULL);
      joined = g_strjoinv ("|", (GStrv) sentences->pdata);
      g_assert_cmpstr (joined, ==, cases[i][1]);
    }
}

static void
test_findings (void)
{
  g_autoptr (StScenario) scenario = sketch_told ("", ST_TEXT_VICTORY, "5 medals. Use the fog rules.");
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  g_autoptr (GPtrArray) findings = st_scenario_check (scenario, setup);
  g_autoptr (GPtrArray) applied = NULL;
  g_autoptr (StProse) prose = NULL;
  const StFinding *medals, *fog;

  g_assert_cmpuint (findings->len, ==, 2);
  medals = findings->pdata[0];
  fog = findings->pdata[1];
  g_assert_cmpstr (medals->code, ==, "briefing-mismatch");
  g_assert_cmpstr (medals->message, ==,
                   "The briefing says: “5 medals.” The scenario has 4 for the Allies and 4 for the Axis.");
  g_assert_cmpstr (fog->key, ==, "briefing-rule:fog");
  st_finding_apply_fix (medals, scenario);
  g_assert_cmpuint (scenario->forces[ST_SIDE_AXIS].medals, ==, 5);

  /* A dismissed offer is not applied with the rest, and its sentence is left to the author. */
  st_finding_set_dismissed (fog, scenario, TRUE);
  applied = st_prose_apply_all (scenario, st_test_catalogue ());
  prose = read_prose (scenario);
  g_assert_cmpuint (applied->len, ==, 0);
  g_assert_cmpuint (prose->checklist->len, ==, 1);
  g_assert_false (((const StChecklistItem *) prose->checklist->pdata[0])->offered);
}

static void
assert_left_out (const StScenario *scenario, const char *expected)
{
  g_auto (GStrv) left_out = st_scenario_list_not_simulated (scenario, st_test_catalogue ());
  g_autofree char *joined = g_strjoinv ("|", left_out);

  g_assert_cmpstr (joined, ==, expected);
}

static void
test_ticks (void)
{
  g_autoptr (StScenario) scenario = sketch_told ("", ST_TEXT_RULES, "Mules <b> & carts balk. Owls hoot.");
  g_autoptr (StScenario) before = NULL;
  g_autoptr (StScenario) read = NULL;
  g_autoptr (GBytes) bytes = NULL;

  st_briefing_set_text (st_scenario_edit_briefing (scenario, "de"), ST_TEXT_RULES, "Eulen rufen.");
  before = st_scenario_copy (scenario);
  assert_left_out (scenario, "Mules <b> & carts balk.|Owls hoot.");
  st_prose_set_ticked (scenario, "Mules <b> & carts balk.", TRUE);
  g_assert_false (st_scenario_equal (scenario, before));

  bytes = st_scenario_write_native (scenario);
  read = st_scenario_read (bytes, "ticked", st_test_catalogue (), NULL, NULL);
  st_sketch_assert_same (read, scenario);
  assert_left_out (read, "Owls hoot.");

  /* A sentence that is reworded must be looked at again. */
  st_briefing_set_text (st_scenario_edit_briefing (read, "en"), ST_TEXT_RULES, "Mules bolt. Owls hoot.");
  st_prose_set_ticked (read, "Owls hoot.", TRUE);
  assert_left_out (read, "Mules bolt.");
  g_assert_cmpuint (read->ticked->len, ==, 1);
}

/* Whatever the words, applying ends, and leaves only rules that can be played. */
static void
test_jumbled_words (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint round = 0; round < 150; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (StScenario) scenario = NULL;
      g_autoptr (StSetup) setup = NULL;
      g_autoptr (GPtrArray) findings = NULL;

      for (guint part = 0; part < 4; part++)
        {
          const Told *told = part % 2 == 0
                                 ? &told_rules[g_rand_int_range (rand, 0, G_N_ELEMENTS (told_rules))]
                                 : &told_victory[g_rand_int_range (rand, 0, G_N_ELEMENTS (told_victory))];
          g_auto (GStrv) words = st_split_words (told->text);

          for (guint i = 0; words[i] != NULL; i++)
            g_string_append_printf (text, "%s ", g_rand_int_range (rand, 0, 8) > 0 ? words[i] : "both sides");
        }
      scenario = sketch_told ("hill A5; town G5 H5; medal axis G5; label Ormel F5; axis armor G9",
                              ST_TEXT_RULES, text->str);
      g_ptr_array_unref (st_prose_apply_all (scenario, st_test_catalogue ()));
      setup = st_scenario_compile (scenario, st_test_catalogue ());
      findings = st_scenario_check (scenario, setup);
      for (guint i = 0; i < findings->len; i++)
        g_assert_cmpstr (((const StFinding *) findings->pdata[i])->code, !=, "bad-setting");
    }
}

void
st_add_prose_tests (void)
{
  g_test_add_func ("/scenario/prose/sentences", test_sentences);
  g_test_add_func ("/scenario/prose/offers", test_offers);
  g_test_add_func ("/scenario/prose/no-offer", test_no_offer);
  g_test_add_func ("/scenario/prose/findings", test_findings);
  g_test_add_func ("/scenario/prose/ticks", test_ticks);
  g_test_add_func ("/scenario/prose/jumbled-words", test_jumbled_words);
}
