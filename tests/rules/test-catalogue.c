/* Records, their properties and the text that is made from them. */
#include "st-test.h"
#include "test-rules.h"

static void
test_pairs (void)
{
  const StPairs *pairs = st_pairs_new ((StPair[]){ { "b", "1" }, { "a", "2" }, { "b", "3" } }, 3);

  g_assert_cmpuint (st_pairs_count (pairs), ==, 2);
  g_assert_cmpstr (st_pairs_at (pairs, 0).key, ==, "a");
  g_assert_cmpstr (st_pairs_get (pairs, "b"), ==, "3");
  g_assert_true (st_pairs_with (st_pairs_with (NULL, "b", "3"), "a", "2") == pairs);
  g_assert_null (st_pairs_with (st_pairs_with (pairs, "a", NULL), "b", NULL));
}

static void
test_bad_records (void)
{
  static const struct
  {
    StPair property;
    const char *message;
  } cases[] = {
    { { "cover", "1/2" }, "“cover” cannot be “1/2”" },
    { { "enter", "cavalry" }, "“enter” cannot be “cavalry”" },
    { { "colour", "red" }, "There is no property “colour”" },
    { { "as", "swamp" }, "No earlier record has the id “swamp”" },
    { { "name", NULL }, "A record needs a name, and an id of its own" },
  };
  g_autoptr (StCatalogue) catalogue = st_catalogue_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const StPairs *properties =
          st_pairs_new ((StPair[]){ { "id", "snow" }, { "name", "Snow" }, cases[i].property }, 3);
      g_autoptr (GError) error = NULL;

      g_assert_false (st_catalogue_add (catalogue, ST_SORT_TERRAIN, properties, NULL, NULL, &error));
      g_assert_cmpstr (error->message, ==, cases[i].message);
    }
  g_assert_cmpuint (st_catalogue_count (catalogue, ST_SORT_TERRAIN), ==, 0);
}

static void
test_terrain_text (void)
{
  StTerrainKind town = *st_catalogue_find_terrain (st_test_catalogue (), "town");
  g_autofree char *plain = st_terrain_kind_describe (&town);
  g_autofree char *changed = NULL;

  g_assert_cmpstr (plain, ==,
                   "Ends the move of all units.\n"
                   "No battle for all units in the turn of entry.\n"
                   "1 die fewer for infantry attacking it.\n"
                   "2 dice fewer for armor attacking it.\n"
                   "2 dice fewer for armor attacking out of it.\n"
                   "Blocks line of sight.");
  g_assert_true (st_terrain_kind_override (&town, st_pairs_with (NULL, "enter", "infantry"), NULL));
  changed = st_terrain_kind_describe (&town);
  g_assert_true (g_str_has_prefix (changed, "Open to infantry only.\nEnds the move of infantry.\n"));
}

static void
test_unit_text (void)
{
  g_autofree char *text = st_unit_kind_describe (st_catalogue_find_unit (st_test_catalogue (), "artillery"));

  g_assert_cmpstr (text, ==,
                   "2 figures.\n"
                   "Moves 1 hex or battles.\n"
                   "Dice by distance: 3–3–2–2–1–1.\n"
                   "Needs no line of sight.\n"
                   "Hit by: grenade.");
}

void
add_catalogue_tests (void)
{
  g_test_add_func ("/rules/catalogue/pairs", test_pairs);
  g_test_add_func ("/rules/catalogue/bad-records", test_bad_records);
  g_test_add_func ("/rules/catalogue/terrain-text", test_terrain_text);
  g_test_add_func ("/rules/catalogue/unit-text", test_unit_text);
}
