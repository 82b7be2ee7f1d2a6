#include "st-test-board.h"

StBoardView *
st_test_board_view (void)
{
  return st_test_find_type (NULL, ST_TYPE_BOARD_VIEW);
}

StHex
st_test_board_hex (const char *name)
{
  StHex hex;

  g_assert_true (st_board_parse_hex (&st_board_view_get_scenario (st_test_board_view ())->board, name, &hex));
  return hex;
}

static graphene_point_t
center_of (const char *name)
{
  StBoardView *view = st_test_board_view ();

  st_test_wait_until (gtk_widget_get_width (GTK_WIDGET (view)) > 0);
  return st_board_view_get_hex_center (view, st_test_board_hex (name));
}

void
st_test_hover_hex (const char *name)
{
  graphene_point_t center = center_of (name);

  st_test_move_to (st_test_board_view (), center.x, center.y);
}

void
st_test_click_hex (const char *name)
{
  graphene_point_t center = center_of (name);

  st_test_click_at (st_test_board_view (), center.x, center.y, GDK_BUTTON_PRIMARY);
}

void
st_test_right_click_hex (const char *name)
{
  graphene_point_t center = center_of (name);

  st_test_click_at (st_test_board_view (), center.x, center.y, GDK_BUTTON_SECONDARY);
}

void
st_test_double_click_hex (const char *name)
{
  graphene_point_t center = center_of (name);

  st_test_double_click_at (st_test_board_view (), center.x, center.y);
}

void
st_test_drag_hexes (const char *names)
{
  g_auto (GStrv) hexes = g_strsplit (names, " ", -1);

  st_test_hover_hex (hexes[0]);
  st_test_press (GDK_BUTTON_PRIMARY);
  for (guint i = 1; hexes[i] != NULL; i++)
    st_test_hover_hex (hexes[i]);
  st_test_release (GDK_BUTTON_PRIMARY);
}
