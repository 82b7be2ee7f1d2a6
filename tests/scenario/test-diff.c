#include "st-diff.h"
#include "st-history.h"
#include "st-sketch.h"
#include "st-words.h"

#define BEFORE                                                                                               \
  "woods C5; river A1-C1; axis infantry G7; medal allies G5; exit axis A9-B9; rule paradrop aim E3"

static char *
join_changes (const StScenario *before, const StScenario *after)
{
  g_autoptr (GPtrArray) changes = st_diff_describe (before, after, st_test_catalogue ());
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " | " : "", ((const StChange *) changes->pdata[i])->text);
  return g_string_free (text, FALSE);
}

static void
test_changes (void)
{
  static const struct
  {
    const char *edit, *hexes, *words;
  } cases[] = {
    { "", "", "" },
    { "town C5", "C5", "C5: woods, now town" },
    { "erase C5; wire G7", "G7 C5", "G7: added wire | C5: removed woods" },
    { "figures 2 G7", "G7", "G7: Axis infantry, 4 figures, now Axis infantry, 2 figures" },
    { "tile river B1 ne w", "B1", "B1: river (adjusted)" },
    { "medal axis G5", "G5", "G5: Temporary medal for the Allies, now Temporary medal for the Axis" },
    { "exit axis C9", "C9", "C9: added Exit for the Axis" },
    { "label Mill M1", "M1", "M1: added “Mill”" },
    { "medals allies 6; cards axis 3", "", "Allied medals to win: 4, now 6 | Axis command cards: 5, now 3" },
    { "rule growing-hand", "", "Rules: added Growing hand" },
  };
  g_autoptr (StScenario) before = st_sketch (BEFORE);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) after = st_scenario_copy (before);
      g_autoptr (GArray) hexes = NULL;
      g_autofree char *words = NULL;

      st_sketch_draw (after, ST_MIRROR_NONE, cases[i].edit);
      hexes = st_diff_hexes (before, after);
      words = join_changes (before, after);

      st_sketch_assert_hexes (before, hexes, cases[i].hexes);
      g_assert_cmpstr (words, ==, cases[i].words);
      g_assert_cmpint (st_scenario_same_battle (before, after), ==, *cases[i].edit == '\0');
      g_assert_false (st_diff_whole_board (before, after));
    }
}

static void
test_prose_and_board (void)
{
  g_autoptr (StScenario) before = st_sketch (BEFORE);
  g_autoptr (StScenario) after = NULL;
  g_autofree char *words = NULL;

  st_briefing_set_text (st_scenario_edit_briefing (before, "en"), ST_TEXT_TITLE, "Mill");
  after = st_scenario_copy (before);
  st_briefing_set_text (st_scenario_edit_briefing (after, "en"), ST_TEXT_TITLE, "Old Mill");
  st_briefing_set_text (st_scenario_edit_briefing (after, "fr"), ST_TEXT_HISTORY, "Un moulin.");
  g_assert_true (st_scenario_same_battle (before, after));
  g_assert_cmpstr (st_scenario_get_text (before, "fr", ST_TEXT_TITLE), ==, "Mill");

  after->face = g_intern_string ("beach");
  words = join_changes (before, after);
  g_assert_cmpstr (
      words, ==, "Face of the board: Countryside, now Beach | Title (en): reworded | History (fr): written");
  g_assert_true (st_diff_whole_board (before, after));
}

static void
test_revisions (void)
{
  g_autoptr (StScenario) first = st_sketch (BEFORE);
  g_autoptr (StScenario) scenario = st_scenario_copy (first);
  g_autoptr (StScenario) restored = NULL;
  g_autoptr (StScenario) shared = NULL;

  st_scenario_add_revision (scenario, "First", "2024-06-06");
  st_sketch_draw (scenario, ST_MIRROR_NONE, "town C5");
  st_scenario_add_revision (scenario, "Second", "2024-06-07");

  restored = st_scenario_restore_revision (scenario, 0);
  shared = st_scenario_copy_for_sharing (restored);
  st_sketch_assert_same (shared, first);
  g_assert_cmpuint (restored->revisions->len, ==, 2);

  /* The copies share their revisions, so a change to one must not reach the other. */
  st_scenario_rename_revision (restored, 1, "With a town");
  st_scenario_delete_revision (restored, 0);
  g_assert_cmpstr (((const StRevision *) restored->revisions->pdata[0])->name, ==, "With a town");
  g_assert_cmpstr (((const StRevision *) scenario->revisions->pdata[1])->name, ==, "Second");
  g_assert_cmpuint (((const StRevision *) scenario->revisions->pdata[1])->scenario->revisions->len, ==, 0);
}

static void
test_hex_descriptions (void)
{
  static const struct
  {
    const char *script, *hex, *words;
  } cases[] = {
    { "", "G7", "G7: open ground" },
    { "hedgehog G3", "G3", "G3: hedgehog; beach" },
    { "woods G7; sandbags G7; axis infantry G7", "G7", "G7: Axis infantry, 4 figures; sandbags; woods" },
    { "allies armor G7; figures 1 G7; badge elite G7", "G7",
      "G7: Allied armor, 1 figure, Elite badge; open ground" },
    { "medal both G9; exit allies G9; label <b>& G9", "G9",
      "G9: open ground; Temporary medal for either side; Exit for the Allies; “<b>&”" },
    { "tile volcano G7", "G7", "G7: volcano" },
    { "", "P5", "P5: off the board" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_sketch (cases[i].script);
      g_autofree char *words = NULL;

      scenario->face = g_intern_string ("beach");
      words = st_describe_hex (scenario, st_test_catalogue (), st_test_hex (cases[i].hex));
      g_assert_cmpstr (words, ==, cases[i].words);
    }
}

static void
test_objective_in_words (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  g_autoptr (GArray) hexes = st_sketch_hexes (scenario, "A5 B5 C5 D5 E5 F5 G5 H5");
  StObjective objective = {
    .terms = { .sides = ST_BOTH_SIDES, .medals = 2, .needed = 3, .permanent = TRUE, .sole_control = TRUE },
    .hexes = hexes,
  };
  g_autofree char *title = st_describe_terms (&objective.terms);
  g_autofree char *text = st_explain_objective (&objective, &scenario->board, st_test_catalogue ());

  g_assert_cmpstr (title, ==, "2 permanent medals for either side");
  g_assert_cmpstr (text, ==,
                   "Won by occupying 3 of A5, B5, C5, D5, E5 and 3 more. No enemy may stand on any of them. "
                   "Once won, it is never lost.");
}

static void
test_gap_among_markers (void)
{
  StCell one = st_cell (st_test_hex ("G5"));
  StCell other = one;

  one.pieces[ST_LAYER_MARKER] = other.pieces[ST_LAYER_MARKER + 1] = st_piece ("boat");
  g_assert_true (st_cell_equal (&one, &other));
  other.pieces[ST_LAYER_MARKER + 2] = st_piece ("smoke");
  g_assert_false (st_cell_equal (&one, &other));
}

void
st_add_diff_tests (void)
{
  g_test_add_func ("/scenario/diff/a-gap-among-markers", test_gap_among_markers);
  g_test_add_func ("/scenario/diff/changes", test_changes);
  g_test_add_func ("/scenario/diff/prose-and-board", test_prose_and_board);
  g_test_add_func ("/scenario/history/revisions", test_revisions);
  g_test_add_func ("/scenario/words/hexes", test_hex_descriptions);
  g_test_add_func ("/scenario/words/objective", test_objective_in_words);
}
