/* Faults that users have met in other map editors, each tried here as they met it. */
#include "st-edit-test.h"

static void
test_settings_are_undone (void)
{
  const StScenario *scenario;

  st_test_key ("F2");
  st_test_type ("Ash\n");
  st_test_key ("Escape");
  st_test_click_on ("Title, Cards and Medals");
  st_test_type ("Ash Wood");
  st_test_click_on ("Cards");
  st_test_key ("ctrl+a 7");
  st_test_click_on ("Medals to win");
  st_test_key ("ctrl+a 6");
  st_test_key ("ctrl+f");
  st_test_type ("growing\n");

  scenario = st_edit_test_scenario ();
  st_edit_test_expect ("G5 'Ash'");
  g_assert_cmpstr (st_scenario_get_text (scenario, NULL, ST_TEXT_TITLE), ==, "Ash Wood");
  g_assert_cmpuint (scenario->forces[ST_SIDE_ALLIES].cards, ==, 7);
  g_assert_cmpuint (scenario->forces[ST_SIDE_ALLIES].medals, ==, 6);
  g_assert_cmpuint (scenario->rules->len, ==, 1);
  st_edit_test_undo_all (5);
}

static void
type_columns (const char *columns)
{
  st_test_key ("ctrl+b");
  st_test_click_on ("Columns");
  st_test_key ("ctrl+a");
  st_test_type (columns);
}

static void
test_flip_and_resize_are_undone (void)
{
  st_edit_test_change_map ("Flip Top to Bottom", NULL);
  type_columns ("7");
  st_test_click_on ("Resize");
  g_assert_cmpuint (st_edit_test_scenario ()->board.columns, ==, 7);
  st_edit_test_undo_all (2);
}

static void
test_keys_in_the_middle_of_a_drag (void)
{
  static const char *const tools[] = { "b", "e", "s" };
  static const char *const keys[] = { "ctrl+z", "Escape", "Delete" };

  for (gsize tool = 0; tool < G_N_ELEMENTS (tools); tool++)
    for (gsize key = 0; key < G_N_ELEMENTS (keys); key++)
      {
        g_test_message ("%s with the tool %s", keys[key], tools[tool]);
        st_test_key (tools[tool]);
        st_edit_test_begin_drag ("F3", "G5");
        g_assert_true (st_document_get_modified (st_editor_get_document (st_edit_test_editor ())));
        st_test_key (keys[key]);
        st_test_hover_hex ("H7");
        st_test_release (GDK_BUTTON_PRIMARY);
        st_edit_test_undo_all (0);
      }

  st_test_drag_hexes ("J3 J5");
  st_edit_test_expect ("J3; J5 allies-infantry");
  st_edit_test_undo_all (1);
}

static void
test_shrinking_tells_first (void)
{
  StBoardView *view = st_test_board_view ();
  guint n_marked = 0;

  /* It is told as it is typed, since the next click may be on Resize. */
  type_columns ("9");
  st_edit_test_expect_text ("4 units");
  st_board_view_get_marks (view, "losses", &n_marked);
  g_assert_cmpuint (n_marked, ==, 4);
  st_test_screenshot ("shrinking");
  st_test_click_on ("Cancel");
  st_edit_test_undo_all (0);

  st_edit_test_change_map ("Shift", "Left");
  st_edit_test_change_map ("Shift", "Left");
  st_edit_test_expect_text ("2 units");
  st_test_click_on ("Remove");
  g_assert_cmpuint (st_edit_test_scenario ()->cells->len, ==, 10);
  st_edit_test_undo_all (2);
}

static void
test_shift_keeps_neighbours (void)
{
  st_edit_test_change_map ("Shift", "Down");
  st_edit_test_expect ("g4 town; h4 woods; G5 hill; H5 hedgerow; G3 hedgehog; H3 axis-armor");
  st_edit_test_change_map ("Shift", "Up");
  st_edit_test_expect_first_file ();
}

static void
test_paste_keeps_shape (void)
{
  st_test_key ("ctrl+a ctrl+c Delete ctrl+v");
  st_edit_test_expect_text ("Click to paste");
  st_test_click_hex ("c2");
  st_edit_test_expect ("c2 town; d2 woods; C3 hill; D3 hedgerow; C1 hedgehog; D1 axis-armor");
}

static void
test_six_turns (void)
{
  static const char *const steps[] = {
    "f6 river(se); G5 river(nw se) bridge@60; g4 river(nw); F5; H5",
    "g6 river(sw); G5 river(ne sw) bridge@120; f4 river(ne); f6; g4",
    "F5 river(e); G5 river(e w) bridge@0; H5 river(w); g6; f4",
  };

  st_edit_test_select ("F5 H5");
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (steps); i++)
    {
      st_test_key ("r");
      st_edit_test_expect (steps[i % G_N_ELEMENTS (steps)]);
    }
  st_edit_test_expect_first_file ();
}

static void
test_flip_takes_everything (void)
{
  const StScenario *scenario;

  st_edit_test_change_map ("Flip Left to Right", NULL);
  st_edit_test_expect ("C5; K5 allies-medal; M9 allies-exit; L9 allies-exit; A9; J3 'Ash'");
  scenario = st_edit_test_scenario ();
  g_assert_cmpstr (st_pairs_get (g_array_index (scenario->rules, StRuleEntry, 0).params, "aim"), ==, "K7");
}

static void
test_unit_replaces_unit (void)
{
  st_test_click_on ("Axis armor");
  st_test_click_hex ("B3");
  st_edit_test_expect ("B3 axis-armor");
  st_test_key ("s");
  st_test_drag_hexes ("F3 H3 B3");
  st_edit_test_expect ("F3; H3 allies-infantry; B3 allies-infantry");
  st_test_key ("Delete");
  st_edit_test_expect ("B3");
  st_edit_test_undo_all (3);
}

static void
test_walled_in_objective (void)
{
  st_test_click_on ("River");
  st_test_drag_hexes ("F5 f6 g6 H5 g4 f4 F5");
  st_test_click_on ("Objective at G5 is out of reach");
  g_assert_nonnull (st_edit_test_find_mark ("finding", ST_MARK_OUTLINE, "G5"));
  st_test_screenshot ("walled-in");
  st_test_click_on ("Add a bridge at f6");
  st_edit_test_expect_text ("Ready to play");
  st_edit_test_undo_all (2);
}

/* A hex with a different thing on each side but one, so that any shear shows. */
#define CLUSTER "town G5; woods H5; hill f6; hedgerow g6; hedgehog f4; axis armor g4"

#define FURNISHED "medal allies C5; exit allies A9-B9; label Ash D3; rule paradrop aim C7; river E1-I9"

void
st_add_pitfall_tests (void)
{
  st_edit_test_add ("/edit/pitfalls/undo/medals-hand-rule-label-briefing", "", test_settings_are_undone);
  st_edit_test_add ("/edit/pitfalls/undo/flip-or-resize", ST_SKIRMISH FURNISHED,
                    test_flip_and_resize_are_undone);
  st_edit_test_add ("/edit/pitfalls/undo/in-the-middle-of-a-drag", ST_SKIRMISH,
                    test_keys_in_the_middle_of_a_drag);
  st_edit_test_add ("/edit/pitfalls/geometry/shrink-under-pieces", ST_SKIRMISH, test_shrinking_tells_first);
  st_edit_test_add ("/edit/pitfalls/geometry/shift-by-one-row", CLUSTER, test_shift_keeps_neighbours);
  st_edit_test_add ("/edit/pitfalls/geometry/paste-on-a-short-row", CLUSTER, test_paste_keeps_shape);
  st_edit_test_add ("/edit/pitfalls/geometry/rotate-six-times", "river F5-H5; bridge G5", test_six_turns);
  st_edit_test_add ("/edit/pitfalls/geometry/flip-takes-everything", FURNISHED, test_flip_takes_everything);
  st_edit_test_add ("/edit/pitfalls/placing/unit-on-a-unit", ST_SKIRMISH, test_unit_replaces_unit);
  st_edit_test_add ("/edit/pitfalls/checks/walled-in-objective", ST_SKIRMISH "medal allies G5",
                    test_walled_in_objective);
}
