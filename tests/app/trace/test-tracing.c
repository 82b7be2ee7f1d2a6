/* Converting a scenario from a picture, in the real window and with real input. */
#include "st-corner-view.h"
#include "st-opening.h"
#include "st-photograph.h"
#include "st-scenario-file.h"
#include "st-sketch.h"
#include "st-test-window.h"

#define MAP                                                                                                  \
  "woods A9 B9 b8 G5 H5 g4 M1 K7; hill C3-E3 c2 J9 L5; town E7 e6 K3; axis infantry E9 G7 L9 J7; "           \
  "allies armor G3 K1 E1; "

static StWindow *window;

static const StScenario *
get_scenario (void)
{
  return st_test_get_scenario (window);
}

static StPhotograph
photograph (const StScenario *scenario)
{
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  return st_photograph_take (art, st_test_catalogue (), scenario, 0.1, rand);
}

/* Does what dropping a file of that @name on the window does. */
static void
drop (const char *name, GBytes *contents)
{
  g_autoptr (GFile) file = g_file_new_build_filename (st_test_folder (), name, NULL);

  g_assert_true (st_save_bytes (contents, file, NULL, NULL));
  st_open_file (st_test_app (), file, window);
}

static void
expect_text (const char *part)
{
  st_test_wait_until (st_test_shows_text (NULL, part));
}

static void
wait_for_dialog (const char *text)
{
  expect_text (text);
  st_test_activate (st_test_front_window ());
}

static void
click_corners (const StPin pins[ST_N_PINS])
{
  StCornerView *view = st_test_find_type (NULL, ST_TYPE_CORNER_VIEW);

  for (guint i = 0; i < ST_N_PINS; i++)
    {
      StPoint at = st_corner_view_to_widget (view, (StPoint){ pins[i].x, pins[i].y });

      st_test_click_at (view, at.x, at.y, GDK_BUTTON_PRIMARY);
    }
  expect_text ("until the grid fits");
}

static void
wait_for_picture (void)
{
  st_test_wait_until (st_test_front_window () == GTK_WINDOW (window));
  st_test_activate (GTK_WINDOW (window));
  st_test_wait_until (st_board_view_get_underlay_opacity (st_test_board_view ()) > 0);
}

static void
shoot (const char *name)
{
  st_test_wait_until (
      st_board_view_is_settled (st_edit_view_get_board_view (st_window_get_edit_view (window))));
  st_test_screenshot (name);
}

static void
paint_one (const char *search, const char *hex, const char *offer)
{
  st_test_type (search);
  st_test_click_hex (hex);
  expect_text (offer);
}

static void
test_photograph (void)
{
  g_autoptr (StScenario) printed = st_sketch (MAP);
  g_auto (StPhotograph) photo = photograph (printed);
  g_autoptr (StScenario) traced = NULL;
  g_autoptr (StScenario) reopened = NULL;
  g_autoptr (GBytes) file = NULL;

  window = st_test_open_window (NULL);
  st_test_screenshot ("trace-start");
  drop ("photo.JPG", photo.jpeg);
  wait_for_dialog ("top left hex");
  click_corners (photo.pins);
  st_test_assert_controls_named (NULL);
  shoot ("trace-align");
  st_test_click_on ("Align");
  wait_for_picture ();

  paint_one ("/woods\n", "G5", "7 more hexes look the same");
  st_test_assert_controls_named (window);
  shoot ("trace-marks");
  st_test_key ("l");
  st_sketch_assert (get_scenario (), "A9 woods; M1 woods");
  st_test_key ("ctrl+z");
  st_sketch_assert (get_scenario (), "G5 woods; A9; M1");
  expect_text ("7 more hexes look the same");
  st_test_click_on ("Paint Them (L)");

  paint_one ("/hill\n", "L5", "5 more hexes look the same");
  shoot ("trace-hills");
  st_test_key ("l");
  paint_one ("/town\n", "K3", "2 more hexes look the same");
  st_test_key ("l");
  paint_one ("/axis infantry\n", "G7", "3 more hexes look the same");
  st_test_key ("l");
  paint_one ("/allied armor\n", "G3", "2 more hexes look the same");
  st_test_key ("l");
  traced = st_scenario_copy_for_sharing (get_scenario ());
  st_sketch_assert_same (traced, printed);

  st_test_key ("u");
  g_assert_cmpfloat (st_board_view_get_underlay_opacity (st_test_board_view ()), ==, 0);
  st_test_key ("u");
  g_assert_cmpfloat (st_board_view_get_underlay_opacity (st_test_board_view ()), ==, 0.6);

  /* The picture is saved with the scenario, and is there again when that is opened. */
  file = st_scenario_write_native (get_scenario ());
  reopened = st_scenario_read (file, "saved", st_test_catalogue (), NULL, NULL);
  g_assert_true (st_scenario_equal (reopened, get_scenario ()));
  st_test_close_all ();
  window = st_test_open_window (reopened);
  wait_for_picture ();
  st_test_click_on ("Remove Picture");
  g_assert_null (get_scenario ()->underlay);
  g_assert_cmpfloat (st_board_view_get_underlay_opacity (st_test_board_view ()), ==, 0);
  st_test_key ("ctrl+z");
  wait_for_picture ();
  st_test_close_all ();
}

static void
test_pdf (void)
{
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());
  g_autoptr (StScenario) printed = st_sketch (MAP);
  StPin pins[ST_N_PINS];
  g_autoptr (GBytes) pdf = st_booklet_print (art, st_test_catalogue (), printed, pins);

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_FORCE_DARK);
  window = st_test_open_window (NULL);
  st_test_resize (GTK_WINDOW (window), 1024, 600);
  drop ("booklet.pdf", pdf);
  wait_for_dialog ("of 2");
  st_test_key ("Page_Down");
  expect_text ("top left hex");
  st_test_click_on ("Add Text to Briefing");
  g_assert_cmpstr (st_scenario_get_text (get_scenario (), NULL, ST_TEXT_TITLE), ==, "Mill Crossing");
  g_assert_cmpstr (st_scenario_get_text (get_scenario (), NULL, ST_TEXT_VICTORY), ==, "4 medals.");
  shoot ("trace-pdf");
  click_corners (pins);
  st_test_key ("Return");
  wait_for_picture ();
  paint_one ("/woods\n", "K7", "7 more hexes look the same");
  shoot ("trace-small");
  st_test_close_all ();
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
}

static void
test_clipboard_and_keys (void)
{
  g_autoptr (StScenario) blank = st_sketch ("");
  g_autoptr (StScenario) printed = st_sketch ("");
  g_auto (StPhotograph) photo = { 0 };
  g_autoptr (GdkContentProvider) content = NULL;
  g_autoptr (StUnderlay) first = NULL;

  printed->board = st_board_preset (ST_BOARD_BREAKTHROUGH);
  photo = photograph (printed);
  content = gdk_content_provider_new_for_bytes ("image/jpeg", photo.jpeg);
  window = st_test_open_window (blank);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), content);

  /* An empty board takes the size that the corners suggest. */
  st_test_key ("ctrl+v");
  wait_for_dialog ("top left hex");
  click_corners (photo.pins);
  st_test_key ("Return");
  wait_for_picture ();
  g_assert_true (st_board_equal (&get_scenario ()->board, &printed->board));
  first = st_underlay_ref (get_scenario ()->underlay);

  st_test_key ("shift+u");
  wait_for_dialog ("until the grid fits");
  st_test_key ("space Right Return");
  wait_for_picture ();
  g_assert_cmpint (get_scenario ()->underlay->pins[0].x, ==, first->pins[0].x);
  g_assert_cmpint (get_scenario ()->underlay->pins[1].x, >, first->pins[1].x);
  g_assert_true (get_scenario ()->underlay->image == first->image);

  /* All four can be marked without the pointer. Escape then changes nothing. */
  st_test_key ("ctrl+z ctrl+z ctrl+v");
  wait_for_dialog ("top left hex");
  st_test_key ("Down Return Return shift+Down Return Return");
  expect_text ("until the grid fits");
  st_test_key ("Escape");
  st_test_wait_until (st_test_front_window () == GTK_WINDOW (window));
  g_assert_true (st_scenario_equal (get_scenario (), blank));
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL);
  st_test_close_all ();
}

static void
test_bad_pictures (void)
{
  g_autoptr (StScenario) scenario = st_sketch (MAP);
  g_autoptr (GBytes) junk = g_bytes_new_static ("junk", 4);
  g_autoptr (StUnderlay) underlay = st_underlay_new (junk, (StPin[ST_N_PINS]){ 0 });

  st_scenario_set_underlay (scenario, underlay);
  window = st_test_open_window (scenario);
  expect_text ("The picture in this file cannot be read");
  drop ("a&b.png", junk);
  wait_for_dialog ("“a&b.png” is not a PNG, JPEG or PDF file.");
  shoot ("trace-refusal");
  st_test_click_on ("Cancel");
  g_assert_true (get_scenario () == scenario);
  st_test_close_all ();
}

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);
  g_test_add_func ("/tracing/photograph", test_photograph);
  g_test_add_func ("/tracing/pdf", test_pdf);
  g_test_add_func ("/tracing/clipboard-and-keys", test_clipboard_and_keys);
  g_test_add_func ("/tracing/bad-pictures", test_bad_pictures);
  return st_test_app_run ();
}
