/* Selecting, moving, the context menu and the clipboard. */
#include "st-edit-test.h"

static void
test_moving (void)
{
  st_test_drag_hexes ("C5 G5");
  st_edit_test_expect ("C5 town allies-medal; G5 axis-armor");
  st_test_drag_hexes ("C5 C7");
  st_edit_test_expect ("C5 town; C7 allies-medal");
  st_test_drag_hexes ("C5 G5");
  st_edit_test_expect ("C5; G5 town axis-armor");

  st_test_key ("Escape");
  st_test_drag_hexes ("F5 H5");
  st_edit_test_expect_selected ("F5 G5 H5");
  st_test_drag_hexes ("F5 h2");
  st_edit_test_expect ("G5; i2 town axis-armor");
  st_test_key ("Delete");
  st_edit_test_expect ("i2");
  st_edit_test_undo_all (5);
}

static void
test_by_kind (void)
{
  st_edit_test_double_click ("B7");
  st_edit_test_expect_selected ("B7 F7");
  st_test_key ("minus x");
  st_test_hover_hex ("F7");
  st_edit_test_expect_text ("F7: Allied infantry, 3 figures");

  /* The inspector, too, edits them all. */
  st_test_click_on ("Side");
  st_test_click_on ("Axis");
  st_edit_test_expect ("B7 woods axis-infantry; F7 axis-infantry");

  st_test_click_on ("Empty the Hexes");
  st_edit_test_expect ("B7 woods; F7; H7 axis-armor");
  st_edit_test_undo_all (4);
}

static void
test_commands_in_inspector (void)
{
  st_test_drag_hexes ("F5 H5");
  st_test_click_on ("Flip Left to Right");
  st_edit_test_expect ("F5 town; H5");
  st_test_click_on ("Rotate Right");
  st_edit_test_expect ("F5; f6 town");
  st_test_click_on ("Add Objective");
  g_assert_cmpuint (g_array_index (st_edit_test_scenario ()->objectives, StObjective, 0).hexes->len, ==, 3);
  st_test_find (NULL, "Hexes needed");
  st_edit_test_undo_all (3);
}

static void
test_context_menu (void)
{
  st_test_right_click_hex ("C5");
  st_test_assert_controls_named (NULL);
  st_test_click_on ("Cut");
  st_edit_test_expect ("C5");

  st_test_right_click_hex ("G7");
  st_test_click_on ("Paste");
  st_test_find (NULL, "Cancel");
  st_test_click_hex ("G5");
  st_edit_test_expect ("G5 town axis-armor");

  st_test_right_click_hex ("G5");
  st_test_click_on ("Name Place…");
  st_test_type ("Ash\n");
  st_edit_test_expect ("G5 town axis-armor 'Ash'");
  st_edit_test_undo_all (3);
}

static void
paste (void)
{
  st_test_key ("ctrl+v");
  st_edit_test_expect_text ("Click to paste");
}

static void
test_clipboard_between_windows (void)
{
  st_edit_test_select ("B5 D5");
  st_test_key ("ctrl+c");
  st_edit_test_expect_first_file ();

  st_edit_test_open ("");
  paste ();
  st_test_key ("Escape");
  st_edit_test_expect_first_file ();

  paste ();
  st_test_key_down ("shift");
  st_test_click_hex ("G7");
  st_test_key_up ("shift");
  st_edit_test_expect ("F7 woods axis-armor; G7 allies-medal; H7 'Ash'");
  st_test_key ("h");
  st_test_click_hex ("G3");
  st_edit_test_expect ("H3 woods axis-armor; G3 allies-medal; F3 'Ash'");

  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "A shopping list");
  st_test_key ("ctrl+v");
  st_edit_test_expect_text ("The clipboard holds no part of a map.");
  st_edit_test_undo_all (2);
}

void
st_add_selecting_tests (void)
{
  st_edit_test_add ("/edit/selecting/moving", "town C5; axis armor C5; medal allies C5", test_moving);
  st_edit_test_add ("/edit/selecting/by-kind",
                    "woods B7; axis infantry B7 F7; axis armor H7; allies infantry B3", test_by_kind);
  st_edit_test_add ("/edit/selecting/commands-in-inspector", "town H5", test_commands_in_inspector);
  st_edit_test_add ("/edit/selecting/context-menu", "town C5; axis armor C5", test_context_menu);
  st_edit_test_add ("/edit/selecting/clipboard-between-windows",
                    "woods B5; axis armor B5; medal allies C5; label Ash D5", test_clipboard_between_windows);
}
