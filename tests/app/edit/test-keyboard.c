/* A whole scenario, with the keyboard alone. */
#include "st-edit-test.h"

#define MAX_TABS 40

static GtkWidget *
get_focus (void)
{
  return gtk_window_get_focus (st_test_front_window ());
}

static void
tab_to (const char *name)
{
  GtkWidget *control = st_test_find (NULL, name);

  for (int i = 0; get_focus () != control && !gtk_widget_is_ancestor (get_focus (), control); i++)
    {
      g_assert_cmpint (i, <, MAX_TABS);
      st_test_key ("Tab");
    }
}

static void
hold (const char *modifier, const char *keys)
{
  st_test_key_down (modifier);
  st_test_key (keys);
  st_test_key_up (modifier);
}

static void
expect_spoken (const char *expected)
{
  g_autofree char *name = st_test_accessible_name (get_focus ());

  g_assert_cmpstr (name, ==, expected);
}

static void
draw_map (void)
{
  st_edit_test_take ("river");
  st_test_key ("Home");
  hold ("shift", "End");
  st_edit_test_take ("bridge");
  st_test_key ("Left Left Left Left Left Left Return");
  st_edit_test_take ("medal allies");
  st_test_key ("Return F2");
  st_test_type ("Mill\n");
  st_edit_test_expect ("A5 river(e w); G5 river(e w) bridge@0 'Mill' allies-medal; M5 river(e w)");

  st_edit_test_take ("axis infantry");
  st_test_key ("Up Up Return x Down Down Down Down Return");
  expect_spoken ("Map, G3: Allied infantry, 4 figures; open ground");
  st_test_key ("Escape");
  hold ("ctrl", "Left Left");
  st_edit_test_expect ("G7 axis-infantry; G3; E3 allies-infantry");

  st_test_key ("ctrl+c ctrl+v");
  st_edit_test_expect_text ("Click to paste");
  st_test_key ("Right Return bracketleft");
  st_edit_test_expect ("E3 allies-infantry; F3 allies-infantry");
  g_assert_cmpint (st_edit_test_scenario ()->board.flank_lines[0], ==, st_test_hex ("D5").col);
}

static void
use_side_panes (void)
{
  st_test_key ("F6");
  tab_to ("Figures");
  st_test_key ("Down Escape");
  expect_spoken ("Map, F3: Allied infantry, 3 figures; open ground");

  st_test_key ("F6 F6");
  tab_to ("Play to 2 medals");
  st_test_key ("Return");
  st_test_wait_until (st_edit_test_scenario ()->forces[ST_SIDE_ALLIES].medals == 2);

  st_test_key ("Escape shift+F6");
  g_assert_true (gtk_widget_is_ancestor (get_focus (), st_test_find (NULL, "Search pieces")));
  st_test_key ("F6");
  g_assert_true (get_focus () == GTK_WIDGET (st_test_board_view ()));
}

static void
test_whole_scenario (void)
{
  draw_map ();
  use_side_panes ();

  /* Here the keys of the tools are only letters. */
  st_test_key ("alt+2");
  st_test_type ("Mill fest 3");
  g_assert_cmpstr (st_scenario_get_text (st_edit_test_scenario (), NULL, ST_TEXT_TITLE), ==, "Mill fest 3");
  g_assert_cmpint (st_editor_get_tool (st_edit_test_editor ()), ==, ST_TOOL_SELECT);

  st_test_key ("alt+1 shift+F10");
  st_test_find (NULL, "Paint With This");
  st_test_key ("Escape");
  g_assert_true (get_focus () == GTK_WIDGET (st_test_board_view ()));
}

void
st_add_keyboard_tests (void)
{
  st_edit_test_add ("/edit/keyboard/whole-scenario", "", test_whole_scenario);
}
