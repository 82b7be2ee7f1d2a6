/* What clients show on the map: marks, the ghost and a sliding unit. */
#include "st-board-test.h"

/* Asserts that the picture has changed on @hex, and no further than a hex beyond @hex and @to. */
static void
assert_changed_about (StBoardView *view, StShot *before, StHex hex, StHex to)
{
  g_autoptr (StShot) after = st_shoot_settled (view);
  GdkRectangle changed = st_shots_differ (before, after);
  GdkRectangle first =
      st_board_view_get_hex_rect (view, st_hex (MIN (hex.col, to.col) - 1, MIN (hex.row, to.row) - 1));
  GdkRectangle last =
      st_board_view_get_hex_rect (view, st_hex (MAX (hex.col, to.col) + 1, MAX (hex.row, to.row) + 1));
  GdkRectangle own = st_board_view_get_hex_rect (view, hex);
  GdkRectangle allowed;
  GdkRectangle both;

  g_assert_true (gdk_rectangle_intersect (&changed, &own, NULL));
  gdk_rectangle_union (&first, &last, &allowed);
  gdk_rectangle_union (&allowed, &changed, &both);
  g_assert_true (gdk_rectangle_equal (&both, &allowed));
}

static void
test_every_kind (StBoardFixture *fixture, gconstpointer data)
{
  StHex hex = st_test_board_hex ("E7");
  StHex to = st_test_board_hex ("H5");
  const StMark marks[] = {
    st_mark_ring (hex, ST_RING_TARGET),
    st_mark_outline (hex, ST_RING_HOVER),
    st_mark_reach (hex, ST_REACH_BATTLE),
    st_mark_check (hex, ST_LEVEL_ERROR),
    st_mark_target (hex, 3, 0.5),
    st_mark_number (hex, 12),
    st_mark_heat (hex, 1),
    st_mark_shade (hex),
    st_mark_step (hex, to, TRUE),
    st_mark_sight_line (hex, to, 0.5),
    st_mark_band (to, hex),
  };
  g_autoptr (StShot) plain = st_shoot_settled (fixture->view);

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_test_message ("mark %zu", i);
      st_board_view_set_marks (fixture->view, "test", &marks[i], 1);
      assert_changed_about (fixture->view, plain, marks[i].hex, marks[i].to);
    }
  st_board_view_clear_marks (fixture->view, "test");
  st_assert_looks_as (fixture->view, plain);
}

static void
test_groups (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  StMark marks[] = { st_mark_number (st_hex (2, 2), 1), st_mark_number (st_hex (4, 2), 2) };
  const StMark *kept;
  guint n_marks;

  g_assert_null (st_board_view_get_marks (view, "first", &n_marks));
  st_board_view_set_marks (view, "first", marks, 2);
  st_board_view_set_marks (view, "second", marks, 1);
  marks[1].value = 9;
  st_board_view_clear_marks (view, "second");
  kept = st_board_view_get_marks (view, "first", &n_marks);
  g_assert_cmpuint (n_marks, ==, 2);

  /* A client may hand back some of what it was given. */
  st_board_view_set_marks (view, "first", kept + 1, 1);
  kept = st_board_view_get_marks (view, "first", &n_marks);
  g_assert_cmpuint (n_marks, ==, 1);
  g_assert_cmpint (kept[0].value, ==, 2);
}

static void
test_tint_lies_under_units (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  StMark shades[] = { st_mark_shade (st_test_board_hex ("G5")), st_mark_shade (st_test_board_hex ("H5")) };
  graphene_point_t unit = st_board_view_get_hex_center (view, shades[0].hex);
  graphene_point_t grass = st_board_view_get_hex_center (view, shades[1].hex);
  g_autoptr (StShot) plain = st_shoot_settled (view);
  g_autoptr (StShot) shaded = NULL;

  st_board_view_set_marks (view, "test", shades, 2);
  shaded = st_shoot_settled (view);
  g_assert_cmphex (st_shot_pixel (shaded, unit), ==, st_shot_pixel (plain, unit));
  g_assert_cmphex (st_shot_pixel (shaded, grass), !=, st_shot_pixel (plain, grass));
}

static void
test_number_makes_room (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  StMark number = st_mark_number (st_test_board_hex ("H5"), 3);
  g_autoptr (StShot) marked_first = NULL;

  st_board_view_set_marks (view, "test", &number, 1);
  st_test_settle ();
  st_board_test_sketch (view, "axis infantry H5");
  marked_first = st_shoot_settled (view);

  st_board_view_clear_marks (view, "test");
  st_test_settle ();
  st_board_view_set_marks (view, "test", &number, 1);
  st_assert_looks_as (view, marked_first);
}

static void
test_many_marks_follow_a_zoom (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  const StBoard *board = &st_board_view_get_scenario (view)->board;
  g_autoptr (GArray) marks = st_marks_new ();
  g_autoptr (StShot) expected = NULL;
  g_autoptr (StShot) rough = NULL;
  graphene_point_t center;

  for (guint id = 0; id < st_board_count_hexes (board); id++)
    if (st_board_hex_at (board, id).row <= 4)
      st_marks_add (marks, st_mark_shade (st_board_hex_at (board, id)));
  st_board_view_set_zoom (view, 2, NULL);
  st_board_view_set_marks (view, "test", &g_array_index (marks, StMark, 0), marks->len);
  expected = st_shoot_settled (view);
  st_board_view_zoom_fit (view);
  cairo_surface_destroy (st_shoot_settled (view));

  /* Stretched or already sharp, the shade is in its place. */
  st_board_view_set_zoom (view, 2, NULL);
  st_test_settle ();
  rough = st_shoot (view);
  center = st_board_view_get_hex_center (view, st_test_board_hex ("H5"));
  g_assert_cmphex (st_shot_pixel (rough, center) >> 8 & 0xff, <, 0xa0);
  center = st_board_view_get_hex_center (view, st_test_board_hex ("h4"));
  g_assert_cmphex (st_shot_pixel (rough, center) >> 8 & 0xff, >, 0xa0);
  st_assert_looks_as (view, expected);
}

static void
test_ghost (StBoardFixture *fixture, gconstpointer data)
{
  static const char *const scripts[] = { "woods E9", "axis armor E9", "medal allies E9", "exit axis E9" };
  StBoardView *view = fixture->view;
  g_autoptr (StShot) plain = st_shoot_settled (view);
  g_autoptr (GArray) hexes = st_sketch_hexes (st_board_view_get_scenario (view), "E9");

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autoptr (StScenario) edited = st_sketch (scripts[i]);

      st_board_view_set_ghost_of (view, edited, hexes);
      assert_changed_about (view, plain, st_test_board_hex ("E9"), st_test_board_hex ("E9"));
    }
  st_board_view_set_ghost_of (view, NULL, NULL);
  st_assert_looks_as (view, plain);
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}

static void
test_slide (StBoardFixture *fixture, gconstpointer data)
{
  StBoardView *view = fixture->view;
  const StHex path[] = { st_test_board_hex ("E5"), st_test_board_hex ("F5"), st_test_board_hex ("G5") };
  g_autoptr (StShot) arrived = st_shoot_settled (view);
  guint n_finished = 0;

  g_signal_connect_swapped (view, "slide-finished", G_CALLBACK (count_cb), &n_finished);
  st_board_view_slide_unit (view, path, 3);
  g_assert_cmpuint (n_finished, ==, 1);

  set_animations (TRUE);
  st_board_view_slide_unit (view, path, 2);
  g_assert_cmpuint (n_finished, ==, 2);
  st_board_view_slide_unit (view, path, 3);
  g_assert_cmpuint (n_finished, ==, 2);
  st_test_wait_until (n_finished == 3);
  st_assert_looks_as (view, arrived);

  st_board_view_slide_unit (view, path, 3);
  st_board_test_sketch (view, "");
  g_assert_cmpuint (n_finished, ==, 4);
  st_assert_looks_as (view, arrived);

  /* The window closes on a unit that is still on its way. */
  g_signal_handlers_disconnect_by_data (view, &n_finished);
  st_board_view_slide_unit (view, path, 3);
  set_animations (FALSE);
}

void
st_add_mark_tests (void)
{
  st_add_board_test ("/board/marks/every-kind", test_every_kind);
  st_add_board_test ("/board/marks/groups", test_groups);
  st_add_board_test ("/board/marks/tint-lies-under-units", test_tint_lies_under_units);
  st_add_board_test ("/board/marks/number-makes-room", test_number_makes_room);
  st_add_board_test ("/board/marks/many-follow-a-zoom", test_many_marks_follow_a_zoom);
  st_add_board_test ("/board/ghost", test_ghost);
  st_add_board_test ("/board/slide", test_slide);
}
