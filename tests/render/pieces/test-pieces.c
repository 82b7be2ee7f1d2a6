/* Every record, mark and card has a picture of its own, and keeps to its room. */
#include "st-canvas.h"
#include "st-card-art.h"
#include "st-die-art.h"
#include "st-lettering.h"
#include "st-marks.h"
#include "st-piece-art.h"
#include "st-test.h"
#include "test-markers.h"

#define SMALL_HEX 44.0

static void
assert_within_hexes (StCanvas *canvas, double reach)
{
  st_canvas_assert_ink_within (
      canvas, st_box_about (ST_CANVAS_CENTER, 2 * reach * ST_CANVAS_HEX, 2 * reach * ST_CANVAS_HEX));
}

static void
test_looks_name_sprites (StCanvas *canvas, gconstpointer data)
{
  static const StSort sorts[] = { ST_SORT_TERRAIN, ST_SORT_UNIT, ST_SORT_BADGE };
  static const char *const optional[] = { "allies", "axis", "turned", "shadow", "field" };

  for (gsize s = 0; s < G_N_ELEMENTS (sorts); s++)
    for (guint i = 0; i < st_catalogue_count (st_test_catalogue (), sorts[s]); i++)
      {
        const StKindInfo *info = st_catalogue_at (st_test_catalogue (), sorts[s], i);

        if (sorts[s] == ST_SORT_TERRAIN && ((const StTerrainKind *) info)->layer == ST_LAYER_TILE)
          continue;
        g_test_message ("%s", info->id);
        g_assert_true (st_art_has_sprite (canvas->art, st_pairs_get (info->look, "sprite")));
        for (gsize k = 0; k < G_N_ELEMENTS (optional); k++)
          if (st_pairs_get (info->look, optional[k]) != NULL)
            g_assert_true (st_art_has_sprite (canvas->art, st_pairs_get (info->look, optional[k])));
      }
}

/* Inheriting one would leave only the badge to tell two kinds apart, and an author can change that. */
static void
test_units_have_own_sprites (void)
{
  g_autoptr (GHashTable) sprites = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < st_catalogue_count (st_test_catalogue (), ST_SORT_UNIT); i++)
    {
      const StKindInfo *info = st_catalogue_at (st_test_catalogue (), ST_SORT_UNIT, i);

      g_test_message ("%s", info->id);
      g_assert_true (g_hash_table_add (sprites, (char *) st_pairs_get (info->look, "sprite")));
    }
}

static void
test_units_differ (StCanvas *canvas, gconstpointer data)
{
  const guint n_kinds = st_catalogue_count (st_test_catalogue (), ST_SORT_UNIT);

  for (StSide side = 0; side <= ST_SIDE_NONE; side++)
    for (guint i = 0; i <= n_kinds; i++)
      {
        const StKindInfo *info = i < n_kinds ? st_catalogue_at (st_test_catalogue (), ST_SORT_UNIT, i) : NULL;
        StPlacedUnit unit = st_placed_unit (info != NULL ? info->id : "no-such-unit", side);

        unit.figures = 2;
        st_draw_unit (canvas->art, canvas->cr, &unit, ST_CANVAS_CENTER, SMALL_HEX);
        st_canvas_assert_new (canvas, "%s of the %s", unit.kind, st_side_id (side));
      }
}

static void
test_counts (StCanvas *canvas, gconstpointer data)
{
  StPlacedUnit unit = st_placed_unit ("armor", ST_SIDE_ALLIES);

  for (unit.figures = 0; unit.figures <= 99; unit.figures++)
    {
      st_draw_unit (canvas->art, canvas->cr, &unit, ST_CANVAS_CENTER, ST_CANVAS_HEX);
      st_canvas_assert_new (canvas, "%d figures", unit.figures);
    }

  st_draw_unit (canvas->art, canvas->cr, &unit, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  g_assert_cmpuint (st_canvas_count_pixels (canvas, ST_COLOR_LOSSES), ==, 0);
  unit.losses = 1;
  st_draw_unit (canvas->art, canvas->cr, &unit, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  g_assert_cmpuint (st_canvas_count_pixels (canvas, ST_COLOR_LOSSES), >, 100);
}

static char *
take_weakened (StCanvas *canvas, int figures, guint losses)
{
  StPlacedUnit unit = st_placed_unit ("infantry", ST_SIDE_ALLIES);

  unit.figures = figures;
  unit.losses = losses;
  st_draw_unit (canvas->art, canvas->cr, &unit, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  return st_canvas_take (canvas);
}

static void
test_losses (StCanvas *canvas, gconstpointer data)
{
  g_autofree char *two_of_four = take_weakened (canvas, 4, 2);
  g_autofree char *two_of_three = take_weakened (canvas, 3, 1);
  g_autofree char *three_of_four = take_weakened (canvas, 4, 1);

  g_assert_cmpstr (two_of_four, ==, two_of_three);
  g_assert_cmpstr (two_of_four, !=, three_of_four);
}

static char *
take_unit (StCanvas *canvas, int figures, const char *badge)
{
  StPlacedUnit unit = st_placed_unit ("elite-armor", ST_SIDE_AXIS);

  unit.figures = figures;
  unit.badge = badge;
  st_draw_unit (canvas->art, canvas->cr, &unit, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  return st_canvas_take (canvas);
}

static void
test_unit_defaults (StCanvas *canvas, gconstpointer data)
{
  g_autofree char *by_default = take_unit (canvas, ST_KIND_FIGURES, NULL);
  g_autofree char *spelled_out = take_unit (canvas, 4, "elite");
  g_autofree char *other_badge = take_unit (canvas, 4, "airborne");

  g_assert_cmpstr (by_default, ==, spelled_out);
  g_assert_cmpstr (by_default, !=, other_badge);
}

static void
test_emblems_differ (StCanvas *canvas, gconstpointer data)
{
  for (guint i = 0; i < st_catalogue_count (st_test_catalogue (), ST_SORT_BADGE); i++)
    {
      const StKindInfo *badge = st_catalogue_at (st_test_catalogue (), ST_SORT_BADGE, i);

      st_draw_badge (canvas->art, canvas->cr, badge->id, ST_CANVAS_CENTER, 24);
      st_canvas_assert_new (canvas, "%s", badge->id);
    }
  st_draw_badge (canvas->art, canvas->cr, "no-such-badge", ST_CANVAS_CENTER, 24);
  st_canvas_assert_new (canvas, "an unknown badge");
  for (StSide side = 0; side <= ST_SIDE_NONE; side++)
    {
      st_draw_side_emblem (canvas->art, canvas->cr, side, ST_CANVAS_CENTER, 24);
      st_canvas_assert_new (canvas, "the emblem of %s", st_side_id (side));
      st_draw_medal_slot (canvas->cr, side, ST_CANVAS_CENTER, 60);
      st_canvas_assert_new (canvas, "the slot of %s", st_side_id (side));
    }
  for (StDie die = 0; die < ST_N_DIE_SYMBOLS; die++)
    {
      st_draw_die (canvas->art, canvas->cr, die, ST_CANVAS_CENTER, 24);
      st_canvas_assert_new (canvas, "the die %s", st_die_id (die));
    }
}

static void
check_piece (StCanvas *canvas, const StTerrainKind *kind)
{
  const guint16 last_angle = kind->turning == ST_TURNS_FREELY ? 150 : 0;
  StCell cell = { .pieces[ST_LAYER_MARKER] = st_piece (kind->info.id) };
  StPiece *piece = &cell.pieces[ST_LAYER_MARKER];

  for (piece->angle = 0; piece->angle <= last_angle; piece->angle += 30)
    {
      st_draw_pieces (canvas->art, canvas->cr, &cell, ST_CANVAS_CENTER, ST_CANVAS_HEX);
      assert_within_hexes (canvas, 0.58);
      st_canvas_assert_new (canvas, "%s at %u degrees", piece->kind, piece->angle);
    }
  piece->angle = 180;
  if (st_pairs_get (kind->info.look, "turned") != NULL)
    {
      st_draw_pieces (canvas->art, canvas->cr, &cell, ST_CANVAS_CENTER, ST_CANVAS_HEX);
      st_canvas_assert_new (canvas, "%s turned about", piece->kind);
    }
  for (piece->owner = 0; kind->owned && piece->owner < ST_N_SIDES; piece->owner++)
    {
      st_draw_pieces (canvas->art, canvas->cr, &cell, ST_CANVAS_CENTER, ST_CANVAS_HEX);
      st_canvas_assert_new (canvas, "%s of the %s", piece->kind, st_side_id (piece->owner));
    }

  /* A unit hides no piece altogether. */
  piece->owner = ST_SIDE_NONE;
  cell.unit = st_placed_unit ("infantry", ST_SIDE_AXIS);
  st_draw_pieces (canvas->art, canvas->cr, &cell, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  st_draw_cell_unit (canvas->art, canvas->cr, &cell, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  assert_within_hexes (canvas, 0.58);
  st_canvas_assert_new (canvas, "%s under a unit", piece->kind);
}

static void
test_pieces_differ (StCanvas *canvas, gconstpointer data)
{
  StCell cell = { .pieces[ST_LAYER_TILE] = st_piece ("woods"),
                  .unit = st_placed_unit ("infantry", ST_SIDE_AXIS) };

  st_draw_pieces (canvas->art, canvas->cr, &cell, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  g_assert_cmpfloat (st_canvas_get_ink (canvas).width, ==, 0);
  st_draw_cell_unit (canvas->art, canvas->cr, &cell, ST_CANVAS_CENTER, ST_CANVAS_HEX);
  st_canvas_assert_new (canvas, "a unit alone");

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      cell.pieces[slot] = st_piece ("no-such-piece");
      st_draw_pieces (canvas->art, canvas->cr, &cell, ST_CANVAS_CENTER, ST_CANVAS_HEX);
      assert_within_hexes (canvas, 0.58);
      st_canvas_assert_new (canvas, "%u unknown pieces", slot + 1);
    }
  for (guint i = 0; i < st_catalogue_count (st_test_catalogue (), ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (st_test_catalogue (), ST_SORT_TERRAIN, i);

      if (kind->layer != ST_LAYER_TILE)
        check_piece (canvas, kind);
    }
}

static void
test_medals_differ (StCanvas *canvas, gconstpointer data)
{
  static const StMedal medals[] = {
    { .value = 1 }, { .value = 2 }, { .value = 12 }, { .permanent = TRUE }, { .sudden_death = TRUE }
  };

  for (StSides sides = 1; sides <= ST_BOTH_SIDES; sides++)
    for (gsize i = 0; i < G_N_ELEMENTS (medals); i++)
      {
        StMedal medal = medals[i];

        medal.sides = sides;
        st_draw_cell_medal (canvas->art, canvas->cr, NULL, &medal, 0, ST_CANVAS_CENTER, SMALL_HEX);
        st_canvas_assert_new (canvas, "medal %zu for sides %u", i, sides);
      }
}

static void
test_exits_point_off_the_board (StCanvas *canvas, gconstpointer data)
{
  static const struct
  {
    const char *hexes; /* the first is looked at */
    int dx, dy;
  } cases[] = {
    { "G9", 0, -1 }, { "G1", 0, 1 },        { "A5", -1, 0 },
    { "l4", 1, 0 },  { "A9 B9 C9", 0, -1 }, { "A9 a8 A7", -1, 0 },
  };
  const StBoard board = st_board_preset (ST_BOARD_STANDARD);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) hexes = st_board_parse_hexes (&board, cases[i].hexes, NULL);
      StLayout layout = { ST_CANVAS_HEX, { 0, 0 } };
      StPoint first = st_layout_center (&layout, g_array_index (hexes, StHex, 0));
      StPoint tip = st_point_offset (ST_CANVAS_CENTER, cases[i].dx, cases[i].dy, 56);

      g_test_message ("%s", cases[i].hexes);
      layout.origin = st_point_offset (ST_CANVAS_CENTER, first.x, first.y, -1);
      st_draw_exit (canvas->art, canvas->cr, &(StExit){ .medals = 1, .hexes = hexes }, &board, &layout);
      g_assert_cmphex (st_canvas_get_pixel (canvas, tip.x, tip.y) >> 24, ==, 0xff);
      st_canvas_wipe (canvas);
    }
}

static void
test_areas (StCanvas *canvas, gconstpointer data)
{
  const StLayout layout = { 40, { 30, 30 } };
  g_autoptr (StScenario) scenario = st_scenario_new ();
  StObjective *objective = st_scenario_add_objective (scenario, ST_BOTH_SIDES, st_test_hex ("B7"));
  StRuleEntry entry = { "no-such-rule", NULL, NULL };

  g_array_append_val (scenario->rules, entry);
  st_draw_rule_zones (canvas->art, canvas->cr, scenario, &layout);
  st_draw_objective_outline (canvas->cr, objective, &layout);
  g_assert_cmpfloat (st_canvas_get_ink (canvas).width, ==, 0);

  st_hexes_add (objective->hexes, st_test_hex ("C7"));
  st_draw_objective_outline (canvas->cr, objective, &layout);
  st_canvas_assert_ink_within (canvas, st_box_about (st_layout_center (&layout, st_hex (3, 2)), 80, 47));
  st_canvas_wipe (canvas);

  for (guint i = 0; i < st_rule_count (); i++)
    for (guint p = 0; p < st_rule_at (i)->n_params; p++)
      if (st_rule_at (i)->params[p].type == ST_PARAM_HEXES)
        {
          entry.name = st_rule_at (i)->name;
          entry.params = st_pairs_with (NULL, st_rule_at (i)->params[p].name, "B7 C7");
          g_array_append_val (scenario->rules, entry);
        }
  st_draw_rule_zones (canvas->art, canvas->cr, scenario, &layout);
  st_canvas_assert_ink_within (canvas, st_box_about (st_layout_center (&layout, st_hex (3, 2)), 80, 47));
}

static void
test_zones_differ (StCanvas *canvas, gconstpointer data)
{
  static const struct
  {
    const char *rule, *param, *when;
  } zones[] = {
    { "paradrop", "aim", NULL },   { "later-paradrop", "aim", NULL }, { "trigger", "hexes", "turn" },
    { "trigger", "watch", "hex" }, { "sabotage", "hexes", NULL },     { "viewpoint", "hexes", NULL },
  };
  const StLayout layout = { ST_CANVAS_HEX, { 80, 80 } };
  g_autoptr (StScenario) scenario = st_scenario_new ();
  StRuleEntry *entry = &g_array_index (g_array_set_size (scenario->rules, 1), StRuleEntry, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (zones); i++)
    {
      *entry = (StRuleEntry){ .name = zones[i].rule, .params = st_pairs_with (NULL, "when", zones[i].when) };
      entry->params = st_pairs_with (entry->params, zones[i].param, "a8");
      st_draw_rule_zones (canvas->art, canvas->cr, scenario, &layout);
      st_canvas_assert_new (canvas, "%s of %s", zones[i].param, zones[i].rule);
    }

  /* A trigger that waits for a turn watches nothing, whatever it once did. */
  *entry = (StRuleEntry){ .name = "trigger", .params = st_pairs_with (NULL, "watch", "a8") };
  st_draw_rule_zones (canvas->art, canvas->cr, scenario, &layout);
  g_assert_cmpfloat (st_canvas_get_ink (canvas).width, ==, 0);
}

static void
test_labels (StCanvas *canvas, gconstpointer data)
{
  g_autofree char *endless = g_strnfill (5000, 'm');
  const char *const texts[] = {
    "b",
    "<b>b</b>",
    "&lt;b&gt;b&lt;/b&gt;",
    "<b>&\"",
    "Łódź",
    "硫黄島",
    "العلمين",
    "CAEN",
    "Two\nlines",
    "1\n2\n3\n4\n5\n6\n7",
    "The long and winding road from Sainte-Mère-Église to the sea",
    "\xff\xfe",
    endless,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      StBox extent = st_label_extent (canvas->art, texts[i], ST_CANVAS_CENTER, ST_CANVAS_HEX);

      g_assert_cmpfloat (extent.width, <=, 3 * ST_CANVAS_HEX);
      g_assert_cmpfloat (extent.height, <=, 1.5 * ST_CANVAS_HEX);
      st_draw_label (canvas->art, canvas->cr, texts[i], ST_CANVAS_CENTER, ST_CANVAS_HEX);
      st_canvas_assert_ink_within (canvas, extent);
      st_canvas_assert_new (canvas, "label %zu", i);
    }
  st_draw_label (canvas->art, canvas->cr, " \n", ST_CANVAS_CENTER, ST_CANVAS_HEX);
  g_assert_cmpfloat (st_canvas_get_ink (canvas).width, ==, 0);
}

static void
test_lettering_is_cut_short (void)
{
  g_auto (StLettering) lettering = st_lettering (ST_LETTERS_PLACE, "<i>one\ntwo\nthree", 10);

  st_lettering_wrap (&lettering, 200, 2);
  g_assert_cmpstr (pango_layout_get_text (lettering.layout), ==, "<i>one\ntwo…");
}

static void
test_marks_differ (StCanvas *canvas, gconstpointer data)
{
  for (StRing ring = 0; ring < ST_N_RINGS; ring++)
    {
      st_draw_ring (canvas->art, canvas->cr, ring, ST_CANVAS_CENTER, ST_CANVAS_HEX);
      assert_within_hexes (canvas, 0.64);
      st_canvas_assert_new (canvas, "ring %d", ring);
    }
  for (StReachMark reach = 0; reach < ST_N_REACH_MARKS; reach++)
    {
      st_draw_reach_tint (canvas->art, canvas->cr, reach, ST_CANVAS_CENTER, ST_CANVAS_HEX);
      st_draw_reach_symbol (canvas->art, canvas->cr, reach, TRUE, ST_CANVAS_CENTER, ST_CANVAS_HEX);
      assert_within_hexes (canvas, 0.58);
      st_canvas_assert_new (canvas, "reach %d", reach);
    }
  for (StLevel level = 0; level <= ST_LEVEL_HINT; level++)
    {
      st_draw_check_icon (canvas->art, canvas->cr, level, ST_CANVAS_CENTER, ST_CANVAS_HEX);
      st_canvas_assert_new (canvas, "level %d", level);
    }
  for (int blocked = 0; blocked <= 1; blocked++)
    {
      st_draw_sight_line (canvas->cr, st_point (20, 180), st_point (320, 180),
                          blocked ? &(StPoint){ 170, 180 } : NULL, ST_CANVAS_HEX);
      st_canvas_assert_new (canvas, "sight line %d", blocked);
    }
}

/* A small chance does not read as none, nor a large one as certainty. */
static void
test_target_chips (StCanvas *canvas, gconstpointer data)
{
  static const double chances[] = { -1, 0, 0.001, 0.5, 0.999, 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (chances); i++)
    {
      st_draw_target_chip (canvas->art, canvas->cr, 12, chances[i], ST_CANVAS_CENTER, ST_CANVAS_HEX);
      assert_within_hexes (canvas, 0.7);
      st_canvas_assert_new (canvas, "a chance of %g", chances[i]);
    }
  g_assert_cmphex (st_heat_color (-1), ==, 0xfbe3a0);
  g_assert_cmphex (st_heat_color (0.5), ==, 0xe8743a);
  g_assert_cmphex (st_heat_color (2), ==, 0x7d1230);
}

static void
test_cards_differ (StCanvas *canvas, gconstpointer data)
{
  static const StBox boxes[] = { { 10, 10, 100, 84 }, { 10, 10, 130, 200 } };

  for (gsize b = 0; b < G_N_ELEMENTS (boxes); b++)
    {
      for (guint i = 0; i < st_catalogue_count (st_test_catalogue (), ST_SORT_CARD); i++)
        {
          const StCardKind *card = st_catalogue_at (st_test_catalogue (), ST_SORT_CARD, i);
          g_autofree char *picture = g_strconcat ("cards/", card->info.id, NULL);

          g_test_message ("%s", card->info.id);
          g_assert_true (!card->tactic || st_art_has_sprite (canvas->art, picture)
                         || st_art_has_sprite (canvas->art, st_pairs_get (card->info.look, "sprite")));
          st_draw_card (canvas->art, canvas->cr, card, FALSE, boxes[b]);
          st_canvas_assert_ink_within (canvas, boxes[b]);
          st_canvas_assert_new (canvas, "%s", card->info.id);
        }
      st_draw_card_back (canvas->art, canvas->cr, boxes[b]);
      st_canvas_assert_new (canvas, "the back");
    }
}

static void
test_card_seen_from_top (StCanvas *canvas, gconstpointer data)
{
  const StBox box = { 0, 0, 150, 120 };
  StCardKind right = *st_catalogue_find_card (st_test_catalogue (), "probe-right");
  const StCardKind *left = st_catalogue_find_card (st_test_catalogue (), "probe-left");
  g_autofree char *turned = NULL;
  g_autofree char *upright = NULL;

  right.info.note = left->info.note;
  st_draw_card (canvas->art, canvas->cr, left, TRUE, box);
  turned = st_canvas_take (canvas);
  st_draw_card (canvas->art, canvas->cr, &right, FALSE, box);
  upright = st_canvas_take (canvas);
  g_assert_cmpstr (turned, ==, upright);
}

static void
test_card_on_the_move (StCanvas *canvas, gconstpointer data)
{
  StCardKind card = *st_catalogue_find_card (st_test_catalogue (), "probe-left");
  static const char *const ids[] = { "none", "one", "two" };

  for (gsize orders = 0; orders < G_N_ELEMENTS (ids); orders++)
    {
      card.info.id = ids[orders];
      card.on_the_move = (guint8) orders;
      st_draw_card (canvas->art, canvas->cr, &card, FALSE, (StBox){ 0, 0, 100, 84 });
      st_canvas_assert_new (canvas, "%s on the move", card.info.id);
    }
}

static void
test_long_card_text_fits (StCanvas *canvas, gconstpointer data)
{
  const StBox box = { 0, 0, 100, 84 };
  StCardKind card = *st_catalogue_find_card (st_test_catalogue (), "ambush");
  g_autoptr (GString) note = g_string_new (NULL);

  for (int i = 0; i < 30; i++)
    g_string_append (note, "Nahkampfangriff <b> ");
  card.info.id = "wordy";
  card.info.name = "Hinter den feindlichen Linien und noch viel weiter";
  card.info.note = note->str;
  st_draw_card (canvas->art, canvas->cr, &card, FALSE, box);

  /* The margins are bare: the same at both sides, and along the foot. */
  for (int y = 6; y < 78; y++)
    g_assert_cmphex (st_canvas_get_pixel (canvas, 1, y), ==, st_canvas_get_pixel (canvas, 98, y));
  for (int x = 6; x < 94; x++)
    g_assert_cmphex (st_canvas_get_pixel (canvas, x, 82), ==, st_canvas_get_pixel (canvas, 6, 82));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  st_canvas_add_test ("/pieces/looks-name-sprites", test_looks_name_sprites);
  g_test_add_func ("/pieces/units/own-sprites", test_units_have_own_sprites);
  st_canvas_add_test ("/pieces/units/differ", test_units_differ);
  st_canvas_add_test ("/pieces/units/counts", test_counts);
  st_canvas_add_test ("/pieces/units/losses", test_losses);
  st_canvas_add_test ("/pieces/units/defaults", test_unit_defaults);
  st_canvas_add_test ("/pieces/emblems-differ", test_emblems_differ);
  st_canvas_add_test ("/pieces/pieces-differ", test_pieces_differ);
  st_canvas_add_test ("/pieces/medals-differ", test_medals_differ);
  st_canvas_add_test ("/pieces/exits-point-off-the-board", test_exits_point_off_the_board);
  st_canvas_add_test ("/pieces/areas", test_areas);
  st_canvas_add_test ("/pieces/zones-differ", test_zones_differ);
  st_canvas_add_test ("/pieces/labels/fit-their-extent", test_labels);
  g_test_add_func ("/pieces/labels/cut-short", test_lettering_is_cut_short);
  st_canvas_add_test ("/pieces/marks/differ", test_marks_differ);
  st_canvas_add_test ("/pieces/marks/target-chips", test_target_chips);
  st_canvas_add_test ("/pieces/cards/differ", test_cards_differ);
  st_canvas_add_test ("/pieces/cards/seen-from-top", test_card_seen_from_top);
  st_canvas_add_test ("/pieces/cards/on-the-move", test_card_on_the_move);
  st_canvas_add_test ("/pieces/cards/long-text-fits", test_long_card_text_fits);
  add_marker_tests ();
  return g_test_run ();
}
