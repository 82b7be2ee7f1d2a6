#include "st-candidates.h"
#include "st-checks.h"
#include "st-results.h"
#include "st-suggest.h"
#include "st-test.h"
#include "test-balance.h"

/* Returns the types of the edits that are offered to help the Axis, as bits. */
static guint
list_types (const StScenario *scenario)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  StRandom random = st_random_seeded (1, 0);
  g_autoptr (GArray) tweaks =
      st_list_candidates (scenario, setup, ST_SIDE_AXIS, &(StSuggestion){ 0 }, &random);
  guint types = 0;

  ST_FOR_EACH (const StTweak, tweak, tweaks)
    {
      g_autoptr (StScenario) edited = st_scenario_copy (scenario);

      st_tweak_apply (tweak, edited);
      g_assert_false (st_scenario_equal (scenario, edited));
      types |= 1U << tweak->type;
    }
  return types;
}

static void
test_locks (void)
{
  static const struct
  {
    StLocks locks;
    guint barred;
  } cases[] = {
    { 0, 0 },
    { ST_LOCK_CARDS, 1 << ST_TWEAK_CARDS },
    { ST_LOCK_MEDALS, 1 << ST_TWEAK_MEDALS },
    { ST_LOCK_FIRST, 1 << ST_TWEAK_FIRST },
    { ST_LOCK_AXIS_UNITS, 1 << ST_TWEAK_ADD_UNIT },
    { ST_LOCK_ALLIED_UNITS, 1 << ST_TWEAK_REMOVE_UNIT },
    { ST_LOCK_ALLIED_UNITS | ST_LOCK_AXIS_UNITS,
      1 << ST_TWEAK_ADD_UNIT | 1 << ST_TWEAK_REMOVE_UNIT | 1 << ST_TWEAK_MOVE_UNIT },
    { ST_LOCK_WORKS, 1 << ST_TWEAK_ADD_WORKS | 1 << ST_TWEAK_REMOVE_WORKS },
  };
  g_autoptr (StScenario) scenario = build_line_battle (6, 4);

  st_scenario_edit_cell (scenario, st_hex (1, 5))->pieces[ST_LAYER_OBSTACLE] = st_piece ("sandbags");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      scenario->playtest.locks = cases[i].locks;
      g_assert_cmphex (list_types (scenario), ==, ((1U << ST_N_TWEAK_TYPES) - 1) & ~cases[i].barred);
    }

  scenario->playtest.locks = 0;
  for (guint hex = 0; hex < st_board_count_hexes (&scenario->board); hex++)
    st_scenario_set_hex_locked (scenario, st_board_hex_at (&scenario->board, hex), TRUE);
  g_assert_cmphex (list_types (scenario), ==,
                   1 << ST_TWEAK_CARDS | 1 << ST_TWEAK_MEDALS | 1 << ST_TWEAK_FIRST);
}

static void
note_progress (double fraction, const char *stage, gpointer last)
{
  g_assert_cmpfloat (fraction, >=, *(double *) last);
  g_assert_cmpfloat (fraction, <=, 1);
  *(double *) last = fraction;
}

static void
test_search (void)
{
  g_autoptr (StScenario) scenario = build_line_battle (6, 4);
  double progress = 0;
  g_autoptr (StAdvice) advice = st_suggest (
      scenario, st_test_catalogue (), &(StSuggestOptions){ .target = 0.5, .seed = 1, .games = 96 },
      &(StSuggestWatcher){ .on_progress = note_progress, .user_data = &progress });
  g_autoptr (StBalance) after = NULL;

  g_assert_cmpfloat (st_share (&advice->baseline, ST_SIDE_ALLIES), >, 0.75);
  g_assert_cmpfloat (progress, >, 0);
  g_assert_cmpuint (advice->suggestions->len, >, 0);
  st_suggestion_apply (&g_array_index (advice->suggestions, StSuggestion, 0), scenario);
  after = measure (scenario, 200);
  g_assert_cmpfloat_with_epsilon (st_share (&after->total, ST_SIDE_ALLIES), 0.5, 0.22);
}

/* With one medal more to win, the Allies could not win at all: that would help the Axis best. */
static void
test_no_new_errors (void)
{
  g_autoptr (StScenario) scenario = build_line_battle (6, 3);
  g_autoptr (StAdvice) advice = NULL;

  scenario->forces[ST_SIDE_AXIS].medals = 3;
  scenario->playtest.locks = ((1U << ST_N_LOCKS) - 1) & ~ST_LOCK_MEDALS;
  advice =
      st_suggest (scenario, st_test_catalogue (), &(StSuggestOptions){ .target = 0.01, .games = 32 }, NULL);
  g_assert_false (advice->on_target);
  g_assert_cmpuint (advice->n_tried, ==, 0);
  g_assert_cmpuint (advice->suggestions->len, ==, 0);
}

static void
test_words (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  StSuggestion suggestion = {
    .n_tweaks = 3,
    .tweaks = { { .type = ST_TWEAK_CARDS, .side = ST_SIDE_AXIS, .amount = -1 },
                { .type = ST_TWEAK_ADD_WORKS, .hex = st_test_hex ("G5"), .works = "wire" },
                { .type = ST_TWEAK_MOVE_UNIT,
                  .hex = st_test_hex ("A1"),
                  .to = st_test_hex ("B1"),
                  .unit = st_placed_unit ("armor", ST_SIDE_ALLIES) } },
  };
  g_auto (GStrv) lines = st_suggestion_describe (&suggestion, scenario, st_test_catalogue ());

  g_assert_cmpstrv (lines, ((const char *[]){ "Give the Axis 4 cards instead of 5", "Add wire at G5",
                                              "Move the Allied armor from A1 to B1", NULL }));
}

void
add_suggestion_tests (void)
{
  g_test_add_func ("/balance/suggest/locks", test_locks);
  g_test_add_func ("/balance/suggest/search", test_search);
  g_test_add_func ("/balance/suggest/no-new-errors", test_no_new_errors);
  g_test_add_func ("/balance/suggest/words", test_words);
}
