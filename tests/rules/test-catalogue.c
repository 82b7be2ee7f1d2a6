/* Records and their properties. */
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

void
add_catalogue_tests (void)
{
  g_test_add_func ("/rules/catalogue/pairs", test_pairs);
  g_test_add_func ("/rules/catalogue/bad-records", test_bad_records);
}
