/* The articles of the rules reference, and finding them. */
#include <string.h>

#include "st-reference.h"
#include "st-sketch.h"

static void
assert_has_text (const StReference *reference, const char *key)
{
  const StArticle *article = st_reference_find (reference, key);
  g_autofree char *text = article != NULL ? st_article_dup_text (article) : NULL;

  if (text == NULL || strlen (text) < 20)
    g_test_fail_printf ("%s has no text", key);
}

static void
test_every_record (void)
{
  const StCatalogue *catalogue = st_test_catalogue ();
  g_autoptr (StReference) reference = st_reference_new (catalogue);
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  g_autoptr (GPtrArray) all = st_reference_search (reference, "", 0, NULL);

  for (StSort sort = 0; sort <= ST_SORT_DECK; sort++)
    for (guint i = 0; i < st_catalogue_count (catalogue, sort); i++)
      st_keys_add_record (keys, sort, ((const StKindInfo *) st_catalogue_at (catalogue, sort, i))->id);
  for (guint i = 0; i < st_rule_count (); i++)
    st_keys_add_rule (keys, st_rule_at (i));
  for (guint i = 0; i < keys->len; i++)
    assert_has_text (reference, keys->pdata[i]);

  /* They are in order, so two that cannot be told apart would be together. */
  g_assert_cmpuint (all->len, >, keys->len);
  for (guint i = 1; i < all->len; i++)
    g_assert_cmpstr (((StArticle *) all->pdata[i])->name, !=, ((StArticle *) all->pdata[i - 1])->name);
}

static void
test_search (void)
{
  static const StPair cases[] = {
    { "Polish Dragoons", "rule/polish-dragoons" },
    { "Radar Stations", "terrain/radar" },
    { "Railroad Bridge", "terrain/rail-bridge" },
    { "Railroad Tracks", "terrain/railroad" },
    { "Ravines", "terrain/ravine" },
    { "Reinforcements", "rule/airfield-reinforcements" },
    { "Rice Paddies", "terrain/rice-paddy" },
    { "Road Blocks", "terrain/road-block" },
    { "Roads", "terrain/road" },
    { "Sandbags", "terrain/sandbags" },
    { "Scotty Takes a Hit", "rule/scotty" },
    { "SEISHIN Kyōiku", "rule/japanese-army" },
    { "dragon's  teeth", "terrain/dragons-teeth" },
    { "marshes", "terrain/marsh" },
    { "fan-made", "rule/scotty" },
    { "sight line", "core/sight" },
    { "zeppelin", NULL },
  };
  g_autoptr (StReference) reference = st_reference_new (st_test_catalogue ());
  g_autoptr (GPtrArray) narrowed = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) found = st_reference_search (reference, cases[i].key, 0, NULL);

      g_assert_cmpstr (found->len > 0 ? ((StArticle *) found->pdata[0])->key : NULL, ==, cases[i].value);
    }

  narrowed = st_reference_search (reference, "sandbags", ST_CATEGORY_BIT (ST_CATEGORY_CARDS), NULL);
  g_assert_cmpuint (narrowed->len, ==, 2);
  g_assert_cmpstr (((StArticle *) narrowed->pdata[1])->name, ==, "Dig-In (Breakthrough deck)");
}

static void
assert_keys (const GPtrArray *keys, const char *expected, gboolean present)
{
  g_auto (GStrv) words = st_split_words (expected);

  for (guint i = 0; words[i] != NULL; i++)
    if (g_ptr_array_find ((GPtrArray *) keys, g_intern_string (words[i]), NULL) != present)
      g_test_fail_printf ("%s is wrongly %s", words[i], present ? "left out" : "listed");
}

static void
test_used (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("allies infantry G3; axis big-gun G7; hospital C5; camouflage G7; minefield H5; rule night; "
                 "rule trigger then remind unit tiger; rule paradrop unit engineers");
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();

  scenario->face = g_intern_string ("beach");
  st_keys_add_scenario (keys, scenario, st_test_catalogue ());
  assert_keys (
      keys,
      "unit/infantry unit/engineers terrain/cross-hair terrain/hospital terrain/sea terrain/camouflage "
      "rule/night rule/hospital-recovery card/barrage card/one-order terrain/sandbags core/retreat",
      TRUE);
  assert_keys (keys,
               "unit/tiger terrain/woods rule/fog rule/mines card/deep-barrage core/overlord core/objectives",
               FALSE);
}

static void
test_hex (void)
{
  static const StPair cases[] = {
    { "G5", "unit/infantry terrain/sandbags terrain/woods core/objectives" },
    { "G3", "unit/armor" },
    { "A1", "face/countryside" },
  };
  g_autoptr (StScenario) scenario =
      st_sketch ("woods G5; sandbags G5; axis infantry G5; medal allies G5; allies armor G3");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (0, NULL, TRUE);
      g_autofree char *joined = NULL;
      StHex hex;

      g_assert_true (st_board_parse_hex (&scenario->board, cases[i].key, &hex));
      st_keys_add_hex (keys, scenario, st_test_catalogue (), hex, ST_ALL_CONTENTS);
      joined = g_strjoinv (" ", (GStrv) keys->pdata);
      g_assert_cmpstr (joined, ==, cases[i].value);
    }
}

static void
test_parameters (void)
{
  g_autoptr (StReference) reference = st_reference_new (st_test_catalogue ());
  const StArticle *article = st_reference_find (reference, "rule/growing-hand");

  g_assert_cmpstr (article->example, ==, "<rule name=\"growing-hand\" side=\"axis\" cards=\"4\"/>");
  g_assert_cmpstr (g_array_index (article->params, StArticleParam, 1).values, ==,
                   "Final hand: a number from 1 to 30.");
}

void
st_add_reference_tests (void)
{
  g_test_add_func ("/reference/every-record", test_every_record);
  g_test_add_func ("/reference/search", test_search);
  g_test_add_func ("/reference/used", test_used);
  g_test_add_func ("/reference/hex", test_hex);
  g_test_add_func ("/reference/parameters", test_parameters);
}
