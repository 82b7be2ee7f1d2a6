/* Draws every piece, mark and card on one picture, to judge new art by eye. */
#include "st-card-art.h"
#include "st-die-art.h"
#include "st-letter-badge.h"
#include "st-marks.h"
#include "st-piece-art.h"
#include "st-test.h"

#define SHEET_WIDTH 1500
#define MARGIN 12
#define GRASS_COLOR 0xcdd096U

typedef struct
{
  StArt *art;
  cairo_t *cr;
  double hex_width;
  StColor ground;
  StPoint next;
  double row_height;
} Sheet;

static void
end_row (Sheet *sheet)
{
  sheet->next = st_point (MARGIN, sheet->next.y + sheet->row_height);
  sheet->row_height = 0;
}

static StBox
take_box (Sheet *sheet, double width, double height)
{
  StBox box;

  if (sheet->next.x + width + MARGIN > SHEET_WIDTH)
    end_row (sheet);
  box = (StBox){ sheet->next.x, sheet->next.y, width, height };
  sheet->next.x += width + 6;
  sheet->row_height = MAX (sheet->row_height, height + 6);
  return box;
}

static void
draw_ground (Sheet *sheet, StPoint center)
{
  st_path_hex (sheet->cr, center, sheet->hex_width);
  st_fill_with_keyline (sheet->cr, sheet->ground, ST_COLOR_RIM_NAMES, 0.7);
}

static StPoint
take_hex (Sheet *sheet)
{
  StPoint center = st_box_center (take_box (sheet, sheet->hex_width, (int) (sheet->hex_width * 1.25)));

  draw_ground (sheet, center);
  return center;
}

static StPoint
add_cell (Sheet *sheet, const StCell *cell)
{
  StPoint center = take_hex (sheet);

  st_draw_pieces (sheet->art, sheet->cr, cell, center, sheet->hex_width);
  st_draw_cell_unit (sheet->art, sheet->cr, cell, center, sheet->hex_width);
  return center;
}

static void
add_units (Sheet *sheet)
{
  const StCatalogue *catalogue = st_test_catalogue ();

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      StCell cell = { 0 };

      for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_UNIT); i++)
        {
          const StKindInfo *kind = st_catalogue_at (catalogue, ST_SORT_UNIT, i);

          cell.unit = st_placed_unit (kind->id, side);
          add_cell (sheet, &cell);
        }
      cell.unit = st_placed_unit ("infantry", side);
      cell.unit.losses = 1;
      cell.unit.figures = side == ST_SIDE_ALLIES ? 2 : 12;
      cell.unit.badge = "airborne";
      add_cell (sheet, &cell);
      cell.unit.kind = cell.unit.badge = "unknown";
      add_cell (sheet, &cell);
    }
}

static void
add_badge (Sheet *sheet, const char *badge)
{
  const double size = (int) (sheet->hex_width * 0.6);

  st_draw_badge (sheet->art, sheet->cr, badge, st_box_center (take_box (sheet, size, size)), size);
}

static void
add_badges (Sheet *sheet)
{
  static const StLetterBadge made[] = {
    { 0x204080, "A" }, { 0xf4d03f, "21" }, { 0xb3361f, "Гвд" }, { 0xffffff, "WWW" }, { 0x2e8b57, "<é>" },
  };
  const StCatalogue *catalogue = st_test_catalogue ();

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_BADGE); i++)
    add_badge (sheet, ((const StKindInfo *) st_catalogue_at (catalogue, ST_SORT_BADGE, i))->id);
  for (guint i = 0; i < G_N_ELEMENTS (made); i++)
    add_badge (sheet, st_letter_badge_id (made[i].color, made[i].text));
  for (guint i = 0; i < G_N_ELEMENTS (made); i++)
    {
      StCell cell = { .unit = st_placed_unit ("infantry", i % ST_N_SIDES) };

      cell.unit.badge = st_letter_badge_id (made[i].color, made[i].text);
      add_cell (sheet, &cell);
    }
}

static void
add_piece (Sheet *sheet, const StTerrainKind *kind)
{
  static const guint16 angles[] = { 0, 180, 30, 90, 120 };
  static const guint n_angles[] = { [ST_TURNS_NEVER] = 1, [ST_TURNS_ABOUT] = 2, [ST_TURNS_FREELY] = 5 };
  StCell cell = { 0 };
  StPiece *piece = &cell.pieces[kind->layer];

  *piece = st_piece (kind->info.id);
  for (guint i = kind->turning == ST_TURNS_FREELY ? 1 : 0; i < n_angles[kind->turning]; i++)
    {
      piece->angle = angles[i];
      add_cell (sheet, &cell);
    }
  piece->angle = kind->turning == ST_TURNS_FREELY ? 90 : 0;
  piece->owner = kind->info.index % ST_N_SIDES;
  cell.unit = st_placed_unit ("infantry", piece->owner);
  add_cell (sheet, &cell);
}

static void
add_markers (Sheet *sheet)
{
  static const char *const stacks[][ST_MAX_MARKERS] = {
    { "minefield" },
    { "wagon" },
    { "battle-star", "camouflage", "disguise" },
    { "landing-craft", "battle-star", "cross-hair" },
    { "boat", "minefield", "smoke" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (stacks); i++)
    for (StSide side = 0; side < ST_N_SIDES; side++)
      {
        StCell cell = { 0 };

        for (guint k = 0; k < ST_MAX_MARKERS; k++)
          {
            cell.pieces[ST_LAYER_MARKER + k] = st_piece (stacks[i][k]);
            cell.pieces[ST_LAYER_MARKER + k].owner = side;
          }
        add_cell (sheet, &cell);
        cell.pieces[ST_LAYER_MARKER].overrides = st_pairs_with (NULL, "strength", "3");
        if (i == 0)
          add_cell (sheet, &cell);
        cell.unit = st_placed_unit ("special-forces", side);
        add_cell (sheet, &cell);
      }
}

static void
add_pieces (Sheet *sheet)
{
  const StCatalogue *catalogue = st_test_catalogue ();
  StCell crowd = { .pieces[ST_LAYER_MARKER] = st_piece ("unknown") };

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i);

      if (kind->layer != ST_LAYER_TILE)
        add_piece (sheet, kind);
    }
  add_cell (sheet, &crowd);
  crowd.pieces[ST_LAYER_STRUCTURE] = st_piece ("bunker");
  crowd.pieces[ST_LAYER_OBSTACLE] = st_piece ("sandbags");
  crowd.unit = st_placed_unit ("special-forces", ST_SIDE_AXIS);
  st_draw_cell_medal (sheet->art, sheet->cr, &crowd, &(StMedal){ .sides = ST_SIDE_BIT (ST_SIDE_ALLIES) }, 0,
                      add_cell (sheet, &crowd), sheet->hex_width);
}

static void
add_medals (Sheet *sheet)
{
  for (StSides sides = 1; sides <= ST_BOTH_SIDES; sides++)
    for (guint i = 0; i < 4; i++)
      st_draw_cell_medal (sheet->art, sheet->cr, NULL, &(StMedal){ sides, i == 1, i == 3, i == 2 ? 2 : 1 }, 0,
                          take_hex (sheet), sheet->hex_width);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      st_draw_medal_slot (sheet->cr, side, take_hex (sheet), sheet->hex_width * 0.6);
      st_draw_side_emblem (sheet->art, sheet->cr, side, take_hex (sheet), sheet->hex_width * 0.5);
    }
}

static void
add_marks (Sheet *sheet)
{
  const double width = sheet->hex_width;
  StPlacedUnit unit = st_placed_unit ("armor", ST_SIDE_AXIS);

  for (StRing ring = 0; ring < ST_N_RINGS; ring++)
    {
      StPoint center = take_hex (sheet);

      st_draw_ring (sheet->art, sheet->cr, ring, center, width);
      st_draw_unit (sheet->art, sheet->cr, &unit, center, width);
      for (StLevel level = 0; level <= ST_LEVEL_HINT; level++)
        if (ring == st_ring_for_level (level))
          st_draw_check_icon (sheet->art, sheet->cr, level, center, width);
      if (ring == ST_RING_TARGET)
        st_draw_target_chip (sheet->art, sheet->cr, 3, 0.26, center, width);
    }
  for (StReachMark reach = 0; reach < ST_N_REACH_MARKS; reach++)
    {
      StPoint center = take_hex (sheet);

      st_draw_reach_tint (sheet->art, sheet->cr, reach, center, width);
      st_draw_reach_symbol (sheet->art, sheet->cr, reach, FALSE, center, width);
    }
  for (int step = 0; step <= 2; step++)
    {
      StPoint center = take_hex (sheet);

      st_draw_heat_tint (sheet->cr, step / 2.0, center, width);
      st_draw_number_chip (sheet->art, sheet->cr, step == 0 ? "3" : "12", st_heat_color (step / 2.0), center,
                           width);
    }
  for (StDie die = 0; die < ST_N_DIE_SYMBOLS; die++)
    st_draw_die (sheet->art, sheet->cr, die, st_box_center (take_box (sheet, width, width)), width * 0.8);
}

/* What spans several hexes. */
static void
add_board (Sheet *sheet)
{
  const double width = sheet->hex_width;
  const StBoard board = st_board_sized (12, 3);
  StBox box = take_box (sheet, 13 * width, 3.4 * width);
  StLayout layout = { width, st_point_offset (st_point (box.x, box.y), 0.8, 0.8, width) };
  g_autoptr (GArray) held = st_board_parse_hexes (&board, "C3 D3 c2 E1", NULL);
  g_autoptr (GArray) ways_out = st_board_parse_hexes (&board, "A1 a2 A3 B1", NULL);
  g_autoptr (StScenario) zoned = st_scenario_new ();
  StRuleEntry drop = { g_intern_string ("paradrop"), st_pairs_with (NULL, "aim", "F3 e2 f2"), NULL };
  const StPoint path[] = { st_layout_center (&layout, st_hex (12, 2)),
                           st_layout_center (&layout, st_hex (13, 1)),
                           st_layout_center (&layout, st_hex (15, 1)) };
  const StPoint block = st_layout_center (&layout, st_hex (18, 2));

  for (guint id = 0; id < st_board_count_hexes (&board); id++)
    draw_ground (sheet, st_layout_center (&layout, st_board_hex_at (&board, id)));
  st_draw_objective_outline (sheet->cr, &(StObjective){ .terms.sides = 1, .hexes = held }, &layout);
  st_draw_exit (sheet->art, sheet->cr, &(StExit){ .medals = 1, .hexes = ways_out }, &board, &layout);
  zoned->board = board;
  g_array_append_val (zoned->rules, drop);
  st_draw_rule_zones (sheet->art, sheet->cr, zoned, &layout);
  st_draw_path_arrow (sheet->cr, path, G_N_ELEMENTS (path), ST_COLOR_REACH, width);
  st_draw_sight_line (sheet->cr, st_layout_center (&layout, st_hex (14, 2)),
                      st_layout_center (&layout, st_hex (22, 2)), &block, width);
  st_draw_sight_line (sheet->cr, st_layout_center (&layout, st_hex (17, 1)),
                      st_layout_center (&layout, st_hex (14, 0)), NULL, width);
  st_draw_label (sheet->art, sheet->cr, "Sainte-Mère-Église", st_layout_center (&layout, st_hex (18, 0)),
                 width);
  st_draw_label (sheet->art, sheet->cr, "ŁÓDŹ", st_layout_center (&layout, st_hex (22, 0)), width);
  st_draw_label (sheet->art, sheet->cr, "硫黄島\n<b>&\"", st_layout_center (&layout, st_hex (21, 1)), width);
}

static void
add_cards (Sheet *sheet)
{
  const StCatalogue *catalogue = st_test_catalogue ();
  const double width = (int) MAX (100, sheet->hex_width * 1.4);
  const double height = (int) (width * 0.84);

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_CARD); i++)
    st_draw_card (sheet->art, sheet->cr, st_catalogue_at (catalogue, ST_SORT_CARD, i), FALSE,
                  take_box (sheet, width, height));
  st_draw_card_back (sheet->art, sheet->cr, take_box (sheet, (int) (height * 0.7), height));
}

static const struct
{
  const char *name;
  void (*add) (Sheet *sheet);
} parts[] = {
  { "units", add_units },   { "badges", add_badges }, { "pieces", add_pieces }, { "pieces", add_markers },
  { "medals", add_medals }, { "marks", add_marks },   { "marks", add_board },   { "cards", add_cards },
};

/* Returns the height of what it draws. */
static int
draw_sheet (cairo_surface_t *surface, double hex_width, const char *part, StColor ground)
{
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());
  Sheet sheet = { art, cairo_create (surface), hex_width, ground, { MARGIN, MARGIN }, 0 };

  st_set_color (sheet.cr, ST_COLOR_PAPER, 1);
  cairo_paint (sheet.cr);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (g_str_equal (part, "all") || g_str_equal (part, parts[i].name))
      {
        parts[i].add (&sheet);
        end_row (&sheet);
      }
  cairo_destroy (sheet.cr);
  return (int) sheet.next.y + MARGIN;
}

int
main (int argc, char **argv)
{
  const char *part = argc > 3 ? argv[3] : "all";
  StColor ground = st_color_parse (argc > 4 ? argv[4] : NULL, GRASS_COLOR);
  cairo_surface_t *surface;
  cairo_status_t status;
  guint64 hex_width;
  int height;

  if (argc < 3 || argc > 5 || !g_ascii_string_to_unsigned (argv[1], 10, 16, 400, &hex_width, NULL))
    {
      g_printerr ("Usage: contact-sheet HEX-WIDTH FILE.png [PART [GROUND]]\n"
                  "HEX-WIDTH is from 16 to 400 pixels, and GROUND a colour such as '#edf0ef'.\n"
                  "PART is all, units, badges, pieces, medals, marks or cards.\n");
      return 2;
    }
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  height = draw_sheet (surface, (double) hex_width, part, ground);
  cairo_surface_destroy (surface);

  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SHEET_WIDTH, height);
  draw_sheet (surface, (double) hex_width, part, ground);
  status = cairo_surface_write_to_png (surface, argv[2]);
  cairo_surface_destroy (surface);
  if (status != CAIRO_STATUS_SUCCESS)
    g_printerr ("%s: %s\n", argv[2], cairo_status_to_string (status));
  return status != CAIRO_STATUS_SUCCESS;
}
