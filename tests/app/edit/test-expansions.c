/* What the expansions add to editing: triggers, trains, ships, minefields and Overlord's six sections. */
#include "st-edit-test.h"
#include "st-rule-words.h"

static void
expect_rule (guint index, const char *expected)
{
  const StScenario *scenario = st_edit_test_scenario ();
  g_autofree char *words = NULL;

  g_assert_cmpuint (index, <, scenario->rules->len);
  words = st_describe_rule (&g_array_index (scenario->rules, StRuleEntry, index), &scenario->board,
                            st_test_catalogue ());
  g_assert_cmpstr (words, ==, expected);
}

/* The steps of docs/special-rules.md: eight clicks and a drag. */
static void
test_two_tanks (void)
{
  GtkWidget *hexes_button;

  st_test_click_on ("Briefing");
  st_test_click_on ("Add Trigger");
  hexes_button = st_test_find (NULL, "Hexes");
  st_test_click (hexes_button);
  st_edit_test_expect_text ("Trigger: click the hexes for “Units arrive”");
  st_test_drag_hexes ("F1 G1");
  st_edit_test_expect_text ("G1: open ground; arrival hex of Trigger");
  st_test_click_on ("Done");
  g_assert_true (gtk_window_get_focus (st_test_front_window ()) == hexes_button);

  st_test_click_on ("Victory");
  st_test_click_on ("Turn limit");
  st_test_click_on ("Side that is holding out");
  st_test_click_on ("Allies");
  st_test_screenshot ("two-tanks");

  expect_rule (0, "When turn 4 begins for the Allies, place 2 × armor for the Allies on F1 or G1.");
  expect_rule (
      1, "Turns for each side: 10. Side that is holding out: Allies. When time runs out: that side wins.");
  st_edit_test_undo_all (4);
}

static void
test_train (void)
{
  st_edit_test_take ("axis supply train");
  st_test_click_hex ("C3");
  st_edit_test_expect_text ("A train goes on a railroad.");
  st_test_drag_hexes ("F5 G5 H5");
  st_edit_test_expect ("F5 railroad(e w) axis-supply-train; G5 railroad(e w) wagon; H5 railroad(e w)");

  st_test_key ("Escape");
  st_test_drag_hexes ("F5 J5");
  st_edit_test_expect ("G5 railroad(e w); I5 railroad(e w) wagon; J5 railroad(e w) axis-supply-train");
  st_test_key ("Delete");
  st_edit_test_expect ("I5 railroad(e w); J5 railroad(e w)");
  st_edit_test_undo_all (3);
}

static void
test_ship (void)
{
  st_edit_test_take ("allied destroyer");
  st_test_click_hex ("C1");
  st_edit_test_expect_text ("A ship goes on the sea");
  st_edit_test_change_map ("Face", "Beach");
  st_test_click_hex ("C1");
  st_edit_test_expect ("C1 allies-destroyer");

  st_edit_test_change_map ("Face", "Flooded");
  g_assert_cmpstr (st_edit_test_scenario ()->face, ==, "flooded");
}

static void
test_minefield (void)
{
  st_edit_test_take ("allied mine");
  st_test_key ("x");
  st_test_click_hex ("C5");
  g_assert_cmpint (
      st_scenario_get_piece (st_edit_test_scenario (), st_test_hex ("C5"), ST_LAYER_MARKER)->owner, ==,
      ST_SIDE_AXIS);
}

static void
drag_line (int from, int to)
{
  StBoardView *view = st_test_board_view ();
  graphene_point_t start = st_board_view_get_hex_center (view, st_hex (from, 4 + from % 2));
  graphene_point_t end = st_board_view_get_hex_center (view, st_hex (to, 4 + to % 2));

  st_test_move_to (view, start.x, start.y);
  st_test_press (GDK_BUTTON_PRIMARY);
  st_test_move_to (view, end.x, end.y);
  st_test_release (GDK_BUTTON_PRIMARY);
}

static void
test_six_sections (void)
{
  StDocument *document = st_editor_get_document (st_edit_test_editor ());
  g_autoptr (StScenario) edited = st_document_edit (document);
  const StBoard overlord = st_board_preset (ST_BOARD_OVERLORD);

  edited->board = overlord;
  st_sketch_draw (edited, ST_MIRROR_NONE, "allies infantry A1 B1 F1; axis infantry A9");
  st_document_commit (document, edited, "Overlord");
  st_edit_test_expect_text ("2+1");
  g_assert_true (st_test_shows_text (NULL, "left 2+1") || st_test_shows_text (NULL, "2+1 · 0+0 · 0+0"));
  g_assert_true (st_test_shows_text (NULL, "right 0+1") || st_test_shows_text (NULL, "0+0 · 0+0 · 0+1"));

  for (int line = 0; line < ST_MAX_FLANK_LINES; line++)
    {
      drag_line (overlord.flank_lines[line], overlord.flank_lines[line] + 4);
      g_assert_cmpint (st_edit_test_scenario ()->board.flank_lines[line], ==, overlord.flank_lines[line] + 4);
    }
  st_edit_test_expect_text ("3+0");
  st_test_click_hex ("Z1");
  st_edit_test_expect_text ("Section 6 of 6");
  st_test_screenshot ("overlord");

  /* A wider board has generals still. */
  st_test_key ("ctrl+b");
  gtk_editable_set_text (st_test_find (NULL, "columns_button"), "30");
  st_test_click_on ("Resize");
  st_test_wait_until (st_edit_test_scenario ()->board.columns == 30);
  g_assert_true (st_board_has_generals (&st_edit_test_scenario ()->board));
  g_assert_true (st_board_flank_lines_are_sound (&st_edit_test_scenario ()->board));
}

void
st_add_expansion_tests (void)
{
  st_edit_test_add ("/edit/expansions/two-tanks", ST_SKIRMISH, test_two_tanks);
  st_edit_test_add ("/edit/expansions/train", "railroad A5-M5", test_train);
  st_edit_test_add ("/edit/expansions/ship", "", test_ship);
  st_edit_test_add ("/edit/expansions/minefield", "", test_minefield);
  st_edit_test_add ("/edit/expansions/six-sections", "", test_six_sections);
}
