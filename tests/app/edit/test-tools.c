/* The tools that draw and erase. */
#include "st-edit-test.h"

static void
test_brush (void)
{
  st_test_click_on ("Woods");
  st_test_hover_hex ("B7");
  st_test_wait_until (st_edit_test_find_mark ("preview", ST_MARK_OUTLINE, "B7") != NULL);
  st_edit_test_expect_first_file ();

  /* One jump of the pointer leaves no gap. */
  st_test_drag_hexes ("B7 E7");
  st_edit_test_expect ("A7; B7 woods; C7 woods; D7 woods; E7 woods; F7");
  st_test_key_down ("shift");
  st_test_click_hex ("F5");
  st_test_key_up ("shift");
  st_edit_test_expect ("e6 woods; F5 woods");
  st_test_right_click_hex ("C7");
  st_edit_test_expect ("C7");

  st_test_click_on ("Axis infantry");
  st_test_key ("x minus");
  st_test_click_hex ("B7");
  st_edit_test_expect_text ("B7: Allied infantry, 3 figures; woods");
  st_test_click_on ("Airborne badge");
  st_test_click_hex ("G3");
  st_edit_test_expect_text ("A badge goes on a unit.");
  st_test_click_hex ("B7");
  g_assert_cmpstr (st_scenario_get_cell (st_edit_test_scenario (), st_test_hex ("B7"))->unit.badge, ==,
                   "airborne");

  /* Neither the palette nor the toast keeps the key. */
  st_test_click_on ("Hill");
  st_test_key ("Escape");
  g_assert_cmpint (st_editor_get_tool (st_edit_test_editor ()), ==, ST_TOOL_SELECT);
  st_edit_test_undo_all (5);
}

static void
test_slow_click (void)
{
  gint64 pressed;
  int limit = 0;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &limit, NULL);
  st_test_hover (st_test_find (NULL, "Town"));
  st_test_press (GDK_BUTTON_PRIMARY);
  pressed = g_get_monotonic_time ();
  st_test_wait_until (g_get_monotonic_time () - pressed > 2 * G_TIME_SPAN_MILLISECOND * limit);
  st_test_release (GDK_BUTTON_PRIMARY);
  g_assert_cmpstr (st_editor_get_brush (st_edit_test_editor ())->piece.kind, ==, "town");
}

static gboolean
shows_ghost_on_arriving (const char *from, const char *to)
{
  st_test_hover_hex (from);
  st_test_hover_hex (to);
  return st_edit_test_find_mark ("preview", ST_MARK_OUTLINE, to) != NULL;
}

static void
test_drag_from_palette (void)
{
  st_test_hover (st_test_find (NULL, "Town"));
  st_test_press (GDK_BUTTON_PRIMARY);
  st_test_hover_hex ("A7");

  /* A drag and drop begins and finds its target in its own time. */
  st_test_wait_until (shows_ghost_on_arriving ("B5", "C5"));
  st_test_release (GDK_BUTTON_PRIMARY);
  st_test_wait_until (st_edit_test_scenario ()->cells->len > 0);
  st_edit_test_expect ("C5 town");
  st_edit_test_undo_all (1);
}

static void
test_tracks (void)
{
  st_test_click_on ("River");
  st_test_drag_hexes ("A5 M5");
  st_test_drag_hexes ("E9 G5");
  st_edit_test_expect ("A5 river(e w); G5 river(e nw w); f6 river(nw se)");
  st_test_click_on ("Bridge");
  st_test_click_hex ("F7");
  st_test_click_hex ("C5");
  st_edit_test_expect ("F7 river(nw se) bridge@60; C5 river(e w) bridge@0");
  st_test_click_on ("Road");
  st_test_drag_hexes ("K7 I3");
  st_edit_test_expect ("j6 road(ne sw); J5 river(e w) bridge@30");
  st_edit_test_undo_all (5);
}

static void
test_fill (void)
{
  st_test_key ("f");
  st_test_click_on ("Hill");
  st_test_hover_hex ("G9");
  st_test_wait_until (st_edit_test_find_mark ("preview", ST_MARK_OUTLINE, "a8") != NULL);
  g_assert_null (st_edit_test_find_mark ("preview", ST_MARK_OUTLINE, "a6"));
  st_test_click_hex ("G9");
  st_edit_test_expect ("A9 hill; l8 hill; G7 woods; a6");
  st_edit_test_undo_all (1);
}

static void
test_eraser (void)
{
  st_test_key ("e");
  st_test_drag_hexes ("B5 D5");
  st_edit_test_expect ("B5 woods wire@0; C5 woods wire@0; D5 woods wire@0");

  st_test_click_on ("Eraser Layer");
  st_test_click_on (st_content_name (ST_CONTENT_TILE));
  st_test_click_hex ("E5");
  st_edit_test_expect ("E5 wire@0 axis-infantry");

  st_test_click_on ("Eraser Layer");
  st_test_click_on ("Everything");
  st_test_click_hex ("F5");
  st_edit_test_expect ("F5");
  st_edit_test_undo_all (3);
}

static void
test_picker (void)
{
  st_test_key ("i");
  st_test_click_hex ("C7");
  st_test_click_hex ("F7");
  st_edit_test_expect_text ("F7: Axis armor, 2 figures");

  st_test_key_down ("alt");
  st_test_click_hex ("C3");
  st_test_key_up ("alt");
  st_test_click_hex ("F3");
  st_test_key ("q");
  st_test_click_hex ("H3");
  st_edit_test_expect ("F3 town; H3 axis-armor");
  st_edit_test_undo_all (3);
}

static void
test_label (void)
{
  st_test_key ("t");
  st_test_click_hex ("G5");
  st_test_type ("Old");
  st_test_key ("shift+Return");
  st_test_type ("<b>&Mill\n");
  st_edit_test_expect ("G5 'Old\n<b>&Mill'");
  st_edit_test_expect_selected ("G5");

  st_test_key ("s");
  st_edit_test_double_click ("G5");
  st_test_type ("Forgotten");
  st_test_key ("Escape");
  st_test_drag_hexes ("G5 J3");
  st_edit_test_expect ("G5; J3 'Old\n<b>&Mill'");
  st_test_key ("F2 BackSpace Return");
  st_edit_test_expect ("J3");
  st_edit_test_undo_all (3);
}

static void
test_mirror (void)
{
  st_test_click_on ("Mirror Drawing");
  st_test_click_on ("Left to Right");
  st_test_click_on ("Town");
  st_test_click_hex ("B7");
  st_edit_test_expect ("B7 town; L7 town");

  st_test_key ("m");
  st_test_click_on ("Allied armor");
  st_test_hover_hex ("c2");
  st_test_wait_until (st_edit_test_find_mark ("preview", ST_MARK_OUTLINE, "j8") != NULL);
  st_test_click_hex ("c2");
  st_edit_test_expect ("c2 allies-armor; j8 axis-armor");
  st_test_right_click_hex ("j8");
  st_edit_test_expect ("c2; j8");
  st_edit_test_undo_all (3);
}

static void
test_flank_lines (void)
{
  st_test_drag_hexes ("d4 C5");
  g_assert_cmpint (st_edit_test_scenario ()->board.flank_lines[0], ==, st_test_hex ("C5").col);

  /* A line stops short of the other, and a hidden one cannot be taken. */
  st_test_drag_hexes ("i4 A5");
  g_assert_true (st_board_flank_lines_are_sound (&st_edit_test_scenario ()->board));
  st_test_key ("2");
  st_test_drag_hexes ("C5 B5");
  st_edit_test_expect_selected ("B5 C5");
  st_test_key ("2");
  st_edit_test_undo_all (2);
}

static void
test_whole_map (void)
{
  st_edit_test_change_map ("Turn Round", NULL);
  st_edit_test_expect ("K3 axis-armor; C7");
  st_edit_test_change_map ("Exchange Sides", NULL);
  st_edit_test_expect ("K3 allies-armor");
  st_edit_test_change_map ("Face", "Beach");
  st_edit_test_expect_text ("Standard board · Beach");
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (st_test_board_view ())));

  /* This hex was beneath the menu, where GTK would lose the click. */
  st_test_click_hex ("D9");
  st_edit_test_expect_selected ("D9");

  st_edit_test_change_map ("Shift", "Right");
  st_edit_test_expect ("L3 allies-armor");
  st_edit_test_undo_all (4);
}

static void
test_picking_hexes (void)
{
  st_test_click_hex ("G5");
  st_test_click_on ("Choose…");
  st_test_drag_hexes ("H5 J5");
  st_test_click_hex ("I5");
  st_test_screenshot ("picking");
  st_test_click_on ("Done");
  st_edit_test_expect ("G5 allies-medal; H5 allies-group; I5; J5 allies-group");

  st_test_click_hex ("A9");
  st_test_click_on ("Choose…");
  st_test_drag_hexes ("B9 C9");
  st_test_click_hex ("C7");
  st_edit_test_expect_text ("An exit must be on the rim");
  st_test_key ("Escape");
  st_edit_test_expect ("A9 allies-exit; C9 allies-exit; C7");

  /* The drop zone is asked for in the briefing, which comes back afterwards. */
  st_test_key ("alt+2");
  st_test_click_on ("Choose…");
  st_test_drag_hexes ("C3 D3");
  st_test_screenshot ("drop-zone");
  st_test_click_on ("Done");
  g_assert_cmpstr (
      st_pairs_get (g_array_index (st_edit_test_scenario ()->rules, StRuleEntry, 0).params, "aim"), ==,
      "C3 D3");
  st_test_find (NULL, "Medals to win");
  st_edit_test_undo_all (3);
}

void
st_add_tool_tests (void)
{
  st_edit_test_add ("/edit/tools/brush", "", test_brush);
  st_edit_test_add ("/edit/tools/slow-click-in-palette", "", test_slow_click);
  st_edit_test_add ("/edit/tools/drag-from-palette", "", test_drag_from_palette);
  st_edit_test_add ("/edit/tools/tracks", "", test_tracks);
  st_edit_test_add ("/edit/tools/fill", "woods A7-M7", test_fill);
  st_edit_test_add ("/edit/tools/eraser", "woods B5-F5; wire B5-F5; axis infantry B5 D5-F5", test_eraser);
  st_edit_test_add ("/edit/tools/picker", "axis armor C7; figures 2 C7; town C3", test_picker);
  st_edit_test_add ("/edit/tools/label", "", test_label);
  st_edit_test_add ("/edit/tools/mirror", "", test_mirror);
  st_edit_test_add ("/edit/tools/flank-lines", "", test_flank_lines);
  st_edit_test_add ("/edit/tools/whole-map", "axis armor C7", test_whole_map);
  st_edit_test_add ("/edit/tools/picking-hexes", "medal allies G5; exit allies A9; rule paradrop",
                    test_picking_hexes);
}
