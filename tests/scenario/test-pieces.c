/* The piece list, and the check that is made of it. */
#include "st-document.h"
#include "st-sketch.h"

static StCollection
own (guint bases, const char *expansion)
{
  StCollection owned = { 0 };

  st_collection_set_copies (&owned, "base", bases);
  if (expansion != NULL)
    st_collection_set_copies (&owned, expansion, 1);
  return owned;
}

static void
test_lots (void)
{
  g_autoptr (StScenario) scenario = st_sketch (
      "allies infantry B3 D3 F3; badge airborne F3; axis armor G7; sandbags B3; medal allies G5; hill A9; "
      "woods C5 D5; "
      "tile river A1 e w; tile river B1 ne sw; tile river C1 e nw; tile river D1 e ne; tile road E1 e");
  g_autoptr (GPtrArray) lots = NULL;
  g_autoptr (GString) list = g_string_new (NULL);

  st_scenario_edit_cell (scenario, st_hex (40, 0))->pieces[ST_LAYER_TILE] = st_piece ("woods");
  lots = st_scenario_list_lots (scenario, st_test_catalogue ());
  for (guint i = 0; i < lots->len; i++)
    g_string_append_printf (list, "%u %s; ", ((StLot *) lots->pdata[i])->hexes->len,
                            ((StLot *) lots->pdata[i])->name);
  g_assert_cmpstr (list->str, ==,
                   "2 Woods; 1 Hill; 2 River, straight; 1 River, curved; 1 River, odd shape; 1 Road, "
                   "straight; 1 Sandbags; "
                   "1 Medal while held; 1 Armor; 2 Infantry; 1 Infantry; ");
}

static void
test_needs (void)
{
  static const struct
  {
    const char *name, *script;
    guint bases;
    const char *expansion, *key;
    guint needed, held;
    StFit fit;
  } cases[] = {
    { "nothing is assumed", "town A9-G9", 0, NULL, "town-tiles", 7, 0, ST_FIT_UNKNOWN },
    { "up to what is known", "town A9-F9", 1, NULL, "town-tiles", 6, 6, ST_FIT_ENOUGH },
    { "beyond an unconfirmed count", "town A9-G9", 1, NULL, "town-tiles", 7, 6, ST_FIT_DOUBTFUL },
    { "two boxes", "town A9-G9", 2, NULL, "town-tiles", 7, 12, ST_FIT_ENOUGH },
    { "a bluff is a hill tile", "hill A9; bluff A7 B7", 1, NULL, "hill-tiles", 3, 20, ST_FIT_ENOUGH },
    { "tiles in all", "woods A9-M9 A7-F7; hill A5-M5 A3-F3; hedgerow A1-G1", 1, NULL, "tiles", 45, 44,
      ST_FIT_SHORT },
    { "bunkers share with bridges", "bunker A9-C9; river A5-M5; bridge C5 G5", 1, NULL, "bunkers-and-bridges",
      5, 4, ST_FIT_SHORT },
    { "figures are by army", "axis artillery A9-D9; allies artillery A1", 1, NULL, "artillery-figures:axis",
      8, 6, ST_FIT_SHORT },
    { "an expansion may hold more", "axis artillery A9-D9", 1, "pacific", "artillery-figures:axis", 8, 6,
      ST_FIT_DOUBTFUL },
    { "a unit's own figures", "axis armor A9 B9; figures 4 A9", 1, NULL, "armor-figures:axis", 7, 24,
      ST_FIT_ENOUGH },
    { "a kind's own badge", "allies special-forces A1 B1; allies infantry C1", 1, NULL, "badges", 2, 14,
      ST_FIT_ENOUGH },
    { "arrivals count", "allies infantry A1-G1; rule paradrop side allies", 1, NULL,
      "infantry-figures:allies", 44, 42, ST_FIT_SHORT },
    { "a box that is not owned", "marsh A9", 1, NULL, "marsh", 1, 0, ST_FIT_NO_BOX },
    { "a box has one of its kinds", "marsh A9", 1, "terrain-pack", "marsh", 1, 1, ST_FIT_ENOUGH },
    { "and may have more", "road A9-C9", 1, "terrain-pack", "road:straight", 3, 1, ST_FIT_DOUBTFUL },
    { "a shape that the base game lacks", "tile river G5 e nw sw", 1, NULL, "river:fork", 1, 0,
      ST_FIT_DOUBTFUL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (cases[i].script);
      g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
      g_autoptr (GPtrArray) lots = st_scenario_list_lots (scenario, st_test_catalogue ());
      StCollection owned = own (cases[i].bases, cases[i].expansion);
      g_autoptr (GPtrArray) needs = st_list_piece_needs (lots, setup, &owned);
      StPieceNeed found = { 0 };

      g_test_message ("%s", cases[i].name);
      for (guint j = 0; j < needs->len; j++)
        {
          const StPieceNeed *need = needs->pdata[j];

          g_assert_true (st_piece_need_key_is_known (need->key, st_test_catalogue ()));
          if (g_str_equal (need->key, cases[i].key))
            found = *need;
        }
      g_assert_cmpuint (found.needed, ==, cases[i].needed);
      g_assert_cmpuint (found.held, ==, cases[i].held);
      g_assert_cmpint (found.fit, ==, cases[i].fit);
    }
}

static void
test_supplies_name_real_kinds (void)
{
  for (guint i = 0; i < st_catalogue_count (st_test_catalogue (), ST_SORT_SUPPLY); i++)
    {
      const StSupply *supply = st_catalogue_at (st_test_catalogue (), ST_SORT_SUPPLY, i);
      g_auto (GStrv) kinds = st_split_words (supply->of == ST_SUPPLY_PIECES ? supply->kinds : "");

      g_assert_nonnull (st_catalogue_find (st_test_catalogue (), ST_SORT_BOX, supply->info.box));
      g_assert_null (st_catalogue_find_terrain (st_test_catalogue (), supply->info.id));
      for (GStrv kind = kinds; *kind != NULL; kind++)
        g_assert_nonnull (st_catalogue_find_terrain (st_test_catalogue (), *kind));
    }
}

static void
assert_findings (StDocument *document, const char *expected)
{
  GPtrArray *findings = st_document_get_findings (document);
  g_autoptr (GString) messages = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = findings->pdata[i];

      if (!g_str_equal (finding->code, "pieces"))
        continue;
      g_assert_cmpint (finding->level, ==, ST_LEVEL_HINT);
      g_string_append_printf (messages, "[%u] %s\n", finding->hexes->len, finding->message);
    }
  g_assert_cmpstr (messages->str, ==, expected);
}

static void
test_check (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH "town A9-G9; marsh A5 B5; axis artillery I9-L9");
  g_autoptr (StDocument) document = st_document_new (st_test_catalogue (), scenario);
  StCollection owned = own (1, NULL);

  assert_findings (document, "");
  st_document_set_collection (document, &owned);
  assert_findings (
      document,
      "[4] Artillery figures, Axis: the scenario needs 8, and your boxes hold 6.\n"
      "[2] “Terrain Pack” is not among your boxes. Marsh: 2 needed.\n"
      "[7] These may not fit, as the contents of the boxes are unconfirmed. Towns: 7 needed, 6 known.\n");

  st_collection_correct (&owned, "artillery-figures:axis", 8);
  st_collection_correct (&owned, "marsh", 2);
  st_collection_correct (&owned, "town-tiles", 5);
  st_document_set_collection (document, &owned);
  assert_findings (document, "[7] Towns: the scenario needs 7, and your boxes hold 5.\n");
  g_assert_false (st_document_get_modified (document));
  g_assert_null (st_document_get_undo_name (document));
}

static void
test_shapes (void)
{
  g_autoptr (StScenario) scenario = st_sketch (
      ST_SKIRMISH "tile river C5 e ne; tile river G5 e w ne sw; tile road K5 e w ne sw; tile road M9 w");
  g_autoptr (StDocument) document = st_document_new (st_test_catalogue (), scenario);

  assert_findings (
      document,
      "[2] No real tile has the shape of the river at C5 and G5. It can be printed as a cut-out.\n");
}

static void
test_lacking (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("woods A1; hill A9-M9; town A7-H7; bluff A5-I5; marsh A3 B3; tile river M1 e ne");
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  g_autoptr (GPtrArray) lots = st_scenario_list_lots (scenario, st_test_catalogue ());
  StCollection owned = own (1, NULL);
  g_autoptr (GPtrArray) needs = st_list_piece_needs (lots, setup, &owned);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < lots->len; i++)
    g_string_append_printf (list, "%u %s; ", st_lot_count_lacking (lots->pdata[i], needs),
                            ((StLot *) lots->pdata[i])->kind->id);
  g_assert_cmpstr (list->str, ==, "0 woods; 0 hill; 2 town; 1 river; 2 marsh; 2 bluff; ");
}

void
st_add_piece_tests (void)
{
  g_test_add_func ("/pieces/lots", test_lots);
  g_test_add_func ("/pieces/needs", test_needs);
  g_test_add_func ("/pieces/supplies-name-real-kinds", test_supplies_name_real_kinds);
  g_test_add_func ("/pieces/check", test_check);
  g_test_add_func ("/pieces/shapes", test_shapes);
  g_test_add_func ("/pieces/lacking", test_lacking);
}
