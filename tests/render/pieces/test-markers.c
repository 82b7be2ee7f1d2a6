/* What goes with a counter: markers, and badges of letters. */
#include "test-markers.h"

#include "st-canvas.h"
#include "st-letter-badge.h"
#include "st-piece-art.h"
#include "st-test.h"

#define SMALL_HEX 44.0
#define CROSS_HAIR_RED 0xc8200fU

static void
draw_cell (StCanvas *canvas, const StCell *cell, double width)
{
  st_draw_pieces (canvas->art, canvas->cr, cell, ST_CANVAS_CENTER, width);
  st_draw_cell_unit (canvas->art, canvas->cr, cell, ST_CANVAS_CENTER, width);
}

static void
test_minefields (StCanvas *canvas, gconstpointer data)
{
  static const char *const strengths[] = { NULL, "1", "2", "3", "4" };
  StCell cell = { .pieces[ST_LAYER_MARKER] = st_piece ("minefield") };
  StPiece *mines = &cell.pieces[ST_LAYER_MARKER];

  for (int occupied = 0; occupied <= 1; occupied++)
    for (mines->owner = 0; mines->owner <= ST_SIDE_NONE; mines->owner++)
      for (gsize i = 0; i < G_N_ELEMENTS (strengths); i++)
        {
          cell.unit = st_placed_unit (occupied ? "armor" : NULL, ST_SIDE_AXIS);
          mines->overrides = strengths[i] != NULL ? st_pairs_with (NULL, "strength", strengths[i]) : NULL;
          draw_cell (canvas, &cell, SMALL_HEX);
          st_canvas_assert_new (canvas, "strength %zu, of the %s, under %d units", i,
                                st_side_id (mines->owner), occupied);
        }
}

static void
test_wagons (StCanvas *canvas, gconstpointer data)
{
  StCell cell = { .pieces[ST_LAYER_MARKER] = st_piece ("wagon") };
  StPiece *wagon = &cell.pieces[ST_LAYER_MARKER];

  for (wagon->owner = 0; wagon->owner <= ST_SIDE_NONE; wagon->owner++)
    {
      draw_cell (canvas, &cell, SMALL_HEX);
      st_canvas_assert_new (canvas, "a wagon of the %s", st_side_id (wagon->owner));
    }
}

/* Every set of markers that a hex can hold shows differently, so none hides another. */
static void
test_stacks (StCanvas *canvas, gconstpointer data)
{
  static const char *const kinds[] = { "battle-star", "camouflage", "boat",      "landing-craft",
                                       "disguise",    "cross-hair", "minefield", "smoke" };

  for (guint set = 0; set < 1U << G_N_ELEMENTS (kinds); set++)
    {
      StCell cell = { .unit = st_placed_unit ("special-forces", ST_SIDE_AXIS) };
      guint slot = ST_LAYER_MARKER;

      if (__builtin_popcount (set) > ST_MAX_MARKERS)
        continue;
      for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
        if ((set & (1U << i)) != 0)
          cell.pieces[slot++] = st_piece (kinds[i]);
      draw_cell (canvas, &cell, SMALL_HEX);
      st_canvas_assert_ink_within (canvas,
                                   st_box_about (ST_CANVAS_CENTER, 1.04 * SMALL_HEX, 1.16 * SMALL_HEX));
      st_canvas_assert_new (canvas, "the set %#x", set);
    }
}

static void
test_cross_hair_is_on_top (StCanvas *canvas, gconstpointer data)
{
  StCell cell = { .pieces[ST_LAYER_MARKER] = st_piece ("cross-hair"),
                  .unit = st_placed_unit ("armor", ST_SIDE_AXIS) };

  draw_cell (canvas, &cell, ST_CANVAS_HEX);
  g_assert_cmphex (st_canvas_get_pixel (canvas, ST_CANVAS_CENTER.x, ST_CANVAS_CENTER.y), ==,
                   0xff000000U | CROSS_HAIR_RED);
}

static void
test_lifting (StCanvas *canvas, gconstpointer data)
{
  StCell cell = {
    .pieces = { st_piece ("sea"), st_piece ("bridge"), st_piece (NULL), st_piece ("boat"),
                st_piece ("minefield"), st_piece ("battle-star") },
    .unit = st_placed_unit ("infantry", ST_SIDE_ALLIES),
  };
  StCell carried = cell;
  StCell lifted = st_cell_lift_unit (canvas->art, &cell);
  g_autofree char *expected = NULL;
  g_autofree char *sliding = NULL;

  g_assert_null (cell.unit.kind);
  g_assert_cmpstr (cell.pieces[ST_LAYER_STRUCTURE].kind, ==, "bridge");
  g_assert_null (cell.pieces[ST_LAYER_MARKER].kind);
  g_assert_cmpstr (cell.pieces[ST_LAYER_MARKER + 1].kind, ==, "minefield");
  g_assert_null (cell.pieces[ST_LAYER_MARKER + 2].kind);

  carried.pieces[ST_LAYER_MARKER + 1] = st_piece (NULL);
  st_draw_cell_unit (canvas->art, canvas->cr, &carried, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  expected = st_canvas_take (canvas);
  st_draw_cell_unit (canvas->art, canvas->cr, &lifted, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  sliding = st_canvas_take (canvas);
  g_assert_cmpstr (sliding, ==, expected);
}

static void
test_letters_differ (StCanvas *canvas, gconstpointer data)
{
  static const char *const texts[] = { "b", "B", "<b>", "&", "WWW", "Гвд", "近衛兵", "É" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      st_draw_badge (canvas->art, canvas->cr, st_letter_badge_id (0x204080, texts[i]), ST_CANVAS_CENTER, 24);
      st_canvas_assert_new (canvas, "%s", texts[i]);
    }
}

static void
test_letters_stand_out (StCanvas *canvas, gconstpointer data)
{
  static const struct
  {
    StColor field, letters, other;
  } cases[] = {
    { 0x0000ff, ST_COLOR_WHITE, ST_COLOR_BLACK }, { 0x707070, ST_COLOR_WHITE, ST_COLOR_BLACK },
    { 0x7a7a7a, ST_COLOR_BLACK, ST_COLOR_WHITE }, { 0x00c000, ST_COLOR_BLACK, ST_COLOR_WHITE },
    { 0xffff00, ST_COLOR_BLACK, ST_COLOR_WHITE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      st_draw_badge (canvas->art, canvas->cr, st_letter_badge_id (cases[i].field, "HQ"), ST_CANVAS_CENTER,
                     100);
      g_assert_cmpuint (st_canvas_count_pixels (canvas, cases[i].field), >, 2000);
      g_assert_cmpuint (st_canvas_count_pixels (canvas, cases[i].letters), >, 500);
      g_assert_cmpuint (st_canvas_count_pixels (canvas, cases[i].other), ==, 0);
      st_canvas_wipe (canvas);
    }
}

void
add_marker_tests (void)
{
  st_canvas_add_test ("/pieces/markers/minefields", test_minefields);
  st_canvas_add_test ("/pieces/markers/wagons", test_wagons);
  st_canvas_add_test ("/pieces/markers/stacks", test_stacks);
  st_canvas_add_test ("/pieces/markers/cross-hair-on-top", test_cross_hair_is_on_top);
  st_canvas_add_test ("/pieces/markers/lifting", test_lifting);
  st_canvas_add_test ("/pieces/letter-badges/differ", test_letters_differ);
  st_canvas_add_test ("/pieces/letter-badges/stand-out", test_letters_stand_out);
}
