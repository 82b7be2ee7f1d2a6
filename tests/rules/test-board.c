/* Hexes, their names, and sections. */
#include "st-example.h"
#include "st-sight.h"
#include "st-test.h"
#include "test-rules.h"

static void
assert_neighbours (const char *name, const char *expected)
{
  StBoard board = st_board_preset (ST_BOARD_STANDARD);
  g_autoptr (GArray) found = st_hexes_new ();
  g_autofree char *names = NULL;

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    if (st_board_contains (&board, st_hex_neighbour (st_test_hex (name), edge)))
      st_hexes_add (found, st_hex_neighbour (st_test_hex (name), edge));
  names = st_board_hexes_to_string (&board, found);
  g_assert_cmpstr (names, ==, expected);
}

static void
test_neighbours (void)
{
  assert_neighbours ("G5", "H5 g6 f6 F5 f4 g4");
  assert_neighbours ("A1", "B1 a2");
  assert_neighbours ("l2", "M3 L3 k2 L1 M1");
}

static void
test_distance (void)
{
  g_assert_cmpint (st_hex_distance (st_test_hex ("G3"), st_test_hex ("G5")), ==, 2);
  g_assert_cmpint (st_hex_distance (st_test_hex ("G3"), st_test_hex ("g6")), ==, 3);
  g_assert_cmpint (st_hex_distance (st_test_hex ("A1"), st_test_hex ("M9")), ==, 16);
}

static void
test_names (void)
{
  StBoard standard = st_board_preset (ST_BOARD_STANDARD);
  StBoard deep = st_board_preset (ST_BOARD_BREAKTHROUGH);
  StHex hex;

  g_assert_cmpstr (st_board_hex_name (&standard, st_hex (7, 5)).text, ==, "d4");
  g_assert_cmpstr (st_board_hex_name (&deep, st_hex (6, 0)).text, ==, "D17");
  g_assert_cmpstr (st_board_hex_name (&deep, st_hex (7, 15)).text, ==, "d2");
  g_assert_cmpstr (st_board_hex_name (&standard, st_hex (54, 0)).text, ==, "AB9");
  g_assert_true (st_hex_equal (st_test_hex ("g5"), st_test_hex ("G5")));
  g_assert_true (st_hex_equal (st_test_hex ("D4"), st_test_hex ("d4")));
  g_assert_false (st_board_parse_hex (&standard, "G", &hex));
  g_assert_false (st_board_parse_hex (&standard, "G5x", &hex));
  g_assert_false (st_board_parse_hex (&standard, "", &hex));
}

static void
test_every_place_has_a_name (void)
{
  StBoard board = st_board_sized (ST_MAX_COLUMNS, ST_MAX_ROWS);
  guint next_id = 0;

  for (int row = -3; row < board.rows + 3; row++)
    for (int col = -3; col < st_board_last_col (&board) + 3; col++)
      {
        StHex hex = st_hex (col, row);
        StHex read;

        g_assert_true (st_board_parse_hex (&board, st_board_hex_name (&board, hex).text, &read));
        g_assert_true (st_hex_equal (read, hex));
        if (!st_board_contains (&board, hex))
          continue;
        g_assert_cmpuint (st_board_hex_id (&board, hex), ==, next_id);
        g_assert_true (st_hex_equal (st_board_hex_at (&board, next_id++), hex));
      }
  g_assert_cmpuint (st_board_count_hexes (&board), ==, next_id);
}

static void
test_overlord_sections (void)
{
  StBoard board = st_board_preset (ST_BOARD_OVERLORD);

  g_assert_cmpuint (st_board_count_hexes (&board), ==, 230);
  g_assert_cmphex (st_board_sections_at (&board, st_test_hex ("i4")), ==, 1 << 1 | 1 << 2);
  g_assert_cmphex (st_board_sections_at (&board, st_test_hex ("m4")), ==, 1 << 2 | 1 << 3);
  g_assert_cmphex (st_board_sections_at (&board, st_test_hex ("v4")), ==, 1 << 4 | 1 << 5);
  g_assert_cmphex (st_board_flanks_at (&board, st_test_hex ("v4"), TRUE), ==, ST_FLANK_BIT (ST_FLANK_LEFT));
}

static void
test_flank_lines (void)
{
  static const struct
  {
    gint16 first, second;
    gboolean sound;
  } cases[] = { { 7, 17, TRUE },  { 1, 3, TRUE },   { 17, 7, FALSE }, { 7, 8, FALSE },
                { 0, 17, FALSE }, { 7, 24, FALSE }, { 7, 31, FALSE } };
  StBoard standard = st_board_preset (ST_BOARD_STANDARD);
  StBoard sized = st_board_sized (13, 9);

  g_assert_true (st_board_equal (&sized, &standard));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (
        st_board_flank_lines_are_sound (&(StBoard){ 13, 9, 2, { cases[i].first, cases[i].second } }), ==,
        cases[i].sound);
}

static void
test_turning (void)
{
  StHex center = st_test_hex ("G5");

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      StEdge next = (edge + 1) % ST_N_EDGES;

      g_assert_true (st_hex_equal (st_hex_rotate (st_hex_neighbour (center, edge), center, 1),
                                   st_hex_neighbour (center, next)));
      g_assert_cmphex (st_edges_rotate (ST_EDGE_BIT (next), -1), ==, ST_EDGE_BIT (edge));
    }
  g_assert_cmphex (st_edges_mirror (ST_EDGE_BIT (ST_EDGE_NE) | ST_EDGE_BIT (ST_EDGE_W)), ==,
                   ST_EDGE_BIT (ST_EDGE_NW) | ST_EDGE_BIT (ST_EDGE_E));
}

static void
test_lines_are_unbroken (void)
{
  StBoard board = st_board_preset (ST_BOARD_STANDARD);

  for (guint pair = 0; pair < 113 * 113; pair++)
    {
      StHex from = st_board_hex_at (&board, pair / 113);
      StHex to = st_board_hex_at (&board, pair % 113);
      StHex last = from;

      for (int step = 1; step <= st_hex_distance (from, to); step++)
        {
          g_assert_cmpint (st_hex_distance (last, st_hex_on_line (from, to, step)), ==, 1);
          last = st_hex_on_line (from, to, step);
        }
      g_assert_true (st_hex_equal (last, to));
    }
}

/* Whether the segment passes through the inside of @hex, found by sampling it instead of by its corners. */
static gboolean
passes_inside (StHex from, StHex to, StHex hex)
{
  const int samples = 2000;

  for (int i = 0; i <= samples; i++)
    {
      int x = ABS ((from.col - hex.col) * samples + (to.col - from.col) * i);
      int y = ABS (3 * ((from.row - hex.row) * samples + (to.row - from.row) * i));

      if (x < samples && x + y < 2 * samples)
        return TRUE;
    }
  return FALSE;
}

static void
test_one_obstruction_at_any_range (void)
{
  g_autoptr (StSetup) setup = st_example_build ("alone; woods f4");
  g_autoptr (StGame) game = NULL;
  StHexId woods = st_example_hex (setup, "f4");

  st_setup_finish (setup);
  game = st_game_new (setup);
  for (guint from = 0; from < setup->n_hexes; from++)
    for (guint to = 0; to < from; to++)
      if (from != woods && to != woods)
        g_assert_cmpint (st_can_see (game, from, to, ST_NO_UNIT, NULL), ==,
                         !passes_inside (setup->hexes[from].at, setup->hexes[to].at, setup->hexes[woods].at));
}

void
add_board_tests (void)
{
  g_test_add_func ("/rules/board/G1-G2-neighbours", test_neighbours);
  g_test_add_func ("/rules/board/G3-distance", test_distance);
  g_test_add_func ("/rules/board/G4-names", test_names);
  g_test_add_func ("/rules/board/G5-overlord-sections", test_overlord_sections);
  g_test_add_func ("/rules/board/every-place-has-a-name", test_every_place_has_a_name);
  g_test_add_func ("/rules/board/flank-lines", test_flank_lines);
  g_test_add_func ("/rules/board/turning", test_turning);
  g_test_add_func ("/rules/board/lines-are-unbroken", test_lines_are_unbroken);
  g_test_add_func ("/rules/board/one-obstruction-at-any-range", test_one_obstruction_at_any_range);
}
