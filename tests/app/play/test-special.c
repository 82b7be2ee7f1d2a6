/* Special rules and pieces in the view. */
#include "st-map.h"
#include "st-play-test.h"

#define DEAL "probe-center attack-center barrage / attack-center dig-in"

static void
test_night_paradrop (void)
{
  st_play_test_open (
      "allies infantry B3; axis infantry G7; minefield A1; "
      "rule night; rule paradrop units 1 scatter 0; rule fog; rule trigger turn 2 then end-rule rule fog",
      DEAL, TRUE);
  st_play_test_expect_text ("Visibility: 1 hex");
  st_play_test_act ("next-dice star flag flag flag");
  st_test_click_hex ("G5");
  g_assert_nonnull (st_play_test_mark (ST_MARK_RING, "G5"));
  st_play_test_expect_text ("Visibility: 2 hexes");
  st_test_find (NULL, "Allies roll for visibility");
  st_test_find (NULL, "star, Counts");
  st_test_hover (st_test_find (NULL, "Barrage"));
  st_play_test_expect_text ("Play Barrage as One Order.");

  /* The roll that begins the Allies' turn leaves the battle before it in the tray. */
  st_play_test_act (
      "play probe-center; done; done; play attack-center; done; next-dice star star; battle G7 G5");
  st_test_screenshot ("play-two-rolls");
  st_test_find (NULL, "G7 against G5");
  st_test_find (NULL, "Allies roll for visibility");
  g_assert_null (st_test_lookup (NULL, "Fog"));
  st_test_find (NULL, "Night");
}

static void
test_commissar (void)
{
  st_play_test_open ("allies infantry G3; axis infantry G9; rule commissar",
                     "probe-center attack-center barrage ambush / attack-center dig-in", FALSE);
  st_test_click_on ("Show Hand");
  st_test_click_on ("Ambush");
  st_play_test_expect_text ("cannot be committed.");
  st_test_click_on ("Attack, center");

  st_play_test_expect_text ("Commissar: 1 card waits");
  g_assert_null (st_test_lookup (NULL, "Committed"));
  st_test_click_on ("Show Hand");
  st_play_test_expect_text ("Commissar: Attack, center");
  st_test_hover (st_test_find (NULL, "Probe, center"));
  st_play_test_expect_text ("has not waited under the commissar chip.");
  st_test_screenshot ("play-commissar");
  st_test_click_on ("Attack, center, committed");
  st_test_click_on ("Probe, center");
  st_test_find (NULL, "Attack, center, in play");
  st_test_find (NULL, "Probe, center, committed");
}

static void
test_deeds (void)
{
  st_play_test_open (
      "allies infantry G3; axis infantry G9; river A5-M5; rule build-bridges; rule sabotage hexes G3; "
      "rule armor-breakthrough side allies units 1",
      DEAL, TRUE);
  st_test_click_on ("Attack, center");
  st_test_click_on ("Build a Bridge");
  g_assert_null (st_play_test_mark (ST_MARK_SHADE, "G5"));
  g_assert_nonnull (st_play_test_mark (ST_MARK_SHADE, "B5"));
  st_test_screenshot ("play-place");
  st_test_click_hex ("G5");
  st_play_test_expect_text ("Pontoon bridge placed at G5");

  /* The card has an order for the only unit, but the armor could use that order. */
  st_play_test_act ("play dig-in; play probe-center");
  st_test_click_on ("Bring On Armor");
  st_play_test_expect_text ("Pick a hex for the armor.");
  st_test_click_hex ("E9");
  st_test_click_on ("Finish Moving");
  st_test_click_hex ("G3");
  st_play_test_expect_text ("Act with the infantry at G3.");
  st_test_click_on ("Sabotage");
  st_play_test_expect_actions ("do sabotage G3");
}

static void
test_deed_keeps_secret (void)
{
  st_play_test_open ("allies infantry G3; radar G9; axis infantry G9; rule radar-alert hexes G9",
                     "air-power probe-center / attack-center dig-in", FALSE);
  g_assert_null (st_test_lookup (NULL, "Announce Air Power"));
  st_test_click_on ("Show Hand");
  st_test_click_on ("Air Power");
  st_play_test_expect_text ("must be announced a turn ahead.");
  st_test_click_on ("Announce Air Power");
  st_play_test_expect_text ("Allies: Air Power is announced");
}

static void
test_battle_back (void)
{
  st_play_test_open ("allies infantry g4; axis infantry G5; figures 2 G5; rule commonwealth side axis", DEAL,
                     TRUE);
  st_play_test_act ("next-dice infantry star star; play probe-center; done; battle g4 G5; next-dice grenade");
  st_play_test_expect_text ("may battle back with 1 die. The Axis decides.");
  st_test_click_on ("Battle Back");
  g_assert_cmpuint (st_play_test_unit ("g4")->figures, ==, 3);
}

static void
test_reminder (void)
{
  st_play_test_open (
      "allies infantry G3; axis infantry G9; rule trigger side axis turn 1 then remind text <Tide&>", DEAL,
      TRUE);
  g_assert_null (st_test_lookup (NULL, "Got It"));
  st_play_test_act ("play probe-center; done; play attack-center");
  st_test_find (NULL, "<Tide&>");
  st_test_click_on ("Got It");
  st_play_test_act ("done");
  g_assert_null (st_test_lookup (NULL, "Got It"));

  st_test_key ("ctrl+z ctrl+z ctrl+z ctrl+shift+z");
  st_test_find (NULL, "Got It");
}

static void
test_train (void)
{
  st_play_test_open (
      "railroad A3-M3; wagon F3; allies armored-train G3; allies infantry H5 I5; axis infantry G9", DEAL,
      TRUE);
  st_play_test_act ("play probe-center");
  g_assert_nonnull (st_play_test_mark (ST_MARK_RING, "F3"));
  st_test_click_hex ("F3");
  st_play_test_act ("done");
  st_play_test_expect_text ("Move the armored train at G3.");
  st_test_screenshot ("play-train");
  st_test_click_hex ("F3");
  st_play_test_expect_actions ("order G3; done; move G3 F3");
  g_assert_true (st_play_test_unit ("E3") == st_play_test_unit ("F3"));
}

static void
test_tunnel_and_mine (void)
{
  st_play_test_open ("hill-cave G7 K3; axis infantry G7; nation axis japan; allies infantry G3; minefield g4",
                     DEAL, TRUE);
  st_play_test_act ("play probe-center");
  st_test_hover_hex ("g4");
  st_play_test_expect_text ("Move to g4, at the risk of the minefield.");
  st_play_test_act ("done; play attack-center");
  st_test_hover_hex ("K3");
  st_play_test_expect_text ("Take the tunnel to K3.");
  st_test_click_hex ("K3");
  st_play_test_expect_actions ("move G7 K3");
}

static GBytes *
draw_names (const StScenario *scenario)
{
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 400, 300);
  cairo_t *cr = cairo_create (surface);
  GBytes *pixels;

  st_map_draw (
      &(StMap){ .art = art, .catalogue = st_test_catalogue (), .scenario = scenario, .layout.hex_width = 30 },
      cr, ST_MAP_LABELS);
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface), (gsize) 400 * 300);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pixels;
}

static void
test_names_stay (void)
{
  g_autoptr (StScenario) edited = st_sketch ("label Mill g4; allies infantry g4");
  g_autoptr (GBytes) shifted = draw_names (edited);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  st_play_test_open ("label Mill g4; allies infantry G3; axis infantry G9", DEAL, TRUE);
  before = draw_names (st_board_view_get_scenario (st_test_board_view ()));
  st_play_test_act ("play probe-center; move G3 g4");
  after = draw_names (st_board_view_get_scenario (st_test_board_view ()));
  g_assert_true (g_bytes_equal (before, after));
  g_assert_false (g_bytes_equal (before, shifted));
}

void
st_add_special_play_tests (void)
{
  st_play_test_add ("/play/special/night-paradrop", test_night_paradrop);
  st_play_test_add ("/play/special/commissar", test_commissar);
  st_play_test_add ("/play/special/deeds", test_deeds);
  st_play_test_add ("/play/special/deed-keeps-secret", test_deed_keeps_secret);
  st_play_test_add ("/play/special/battle-back", test_battle_back);
  st_play_test_add ("/play/special/reminder", test_reminder);
  st_play_test_add ("/play/special/train", test_train);
  st_play_test_add ("/play/special/tunnel-and-mine", test_tunnel_and_mine);
  st_play_test_add ("/play/special/names-stay", test_names_stay);
}
