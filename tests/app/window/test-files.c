/* Opening, saving and exporting, through the real file chooser. */
#include <glib/gstdio.h>
#include <utime.h>

#include "st-history.h"
#include "st-pdf.h"
#include "st-window-test.h"

static void
wait_for_saved (StWindow *window)
{
  st_test_wait_until (!st_test_is_modified (window));
}

static void
assert_file_has_piece (const char *path, const char *hex)
{
  g_autoptr (StScenario) scenario = st_test_read_scenario (path);

  g_assert_true (st_test_has_piece (scenario, hex));
}

static void
choose_in_menu (const char *item)
{
  st_test_click_on ("Main Menu");
  st_test_click_on (item);
}

static void
test_save_and_open (void)
{
  g_autoptr (StScenario) scenario = st_test_skirmish_new ("Mill");
  const char *path = st_test_path ("mill_1.scenario.xml");
  StWindow *window = st_test_open_window (scenario);
  g_autoptr (StScenario) saved = NULL;

  st_test_paint ("C5");
  g_assert_nonnull (st_test_lookup (window, "Not saved"));
  st_test_key ("ctrl+s");
  st_test_choose_file (st_test_path ("mill_1"));
  wait_for_saved (window);
  g_assert_null (st_test_lookup (window, "Not saved"));
  assert_file_has_piece (path, "C5");

  /* From now on Save asks nothing. */
  st_test_paint ("E5");
  st_test_click_on ("Save");
  wait_for_saved (window);
  saved = st_scenario_ref (st_test_get_scenario (window));
  st_test_close_all ();

  window = st_test_open_window (NULL);
  st_test_key ("ctrl+o");
  st_test_choose_file (path);
  g_assert_true (st_test_wait_for_file (path) == window);
  g_assert_true (st_test_has_piece (saved, "E5"));
  g_assert_true (st_scenario_equal (st_test_get_scenario (window), saved));
  st_test_close_all ();
}

static void
test_m44_is_never_written (void)
{
  const char *path = st_test_write_skirmish ("7.m44", "Ford");
  g_autofree char *before = st_test_read_text (path);
  g_autofree char *after = NULL;
  g_autofree char *proposed = NULL;
  StWindow *window = st_test_open_file (path);

  st_test_paint ("C5");
  st_test_key ("ctrl+s");
  st_test_wait_until (GTK_IS_FILE_CHOOSER (st_test_front_window ()));
  proposed = gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (st_test_front_window ()));
  g_assert_cmpstr (proposed, ==, "Ford.scenario.xml");

  /* Not even if the user names it and agrees to replace it. */
  st_test_choose_file (path);
  st_test_click_on ("Replace");
  wait_for_saved (window);
  after = st_test_read_text (path);
  g_assert_cmpstr (after, ==, before);
  assert_file_has_piece (st_test_path ("7.scenario.xml"), "C5");
  st_test_close_all ();
}

static void
test_added_suffix_asks_before_replacing (void)
{
  g_autoptr (StScenario) scenario = st_test_skirmish_new ("New");
  const char *path = st_test_write_skirmish ("old.scenario.xml", "Old");
  g_autoptr (StScenario) kept = NULL;

  st_test_open_window (scenario);
  st_test_key ("ctrl+s");
  st_test_choose_file (st_test_path ("old"));
  st_test_find (NULL, "Replace the File?");
  st_test_click_on ("Cancel");
  kept = st_test_read_scenario (path);
  g_assert_cmpstr (st_scenario_get_text (kept, NULL, ST_TEXT_TITLE), ==, "Old");
  st_test_close_all ();
}

static void
test_failed_save (void)
{
  const char *path = st_test_write_skirmish ("a.scenario.xml", "Mill");
  g_autofree char *folder = g_path_get_dirname (path);
  StWindow *window = st_test_open_file (path);

  /* Permissions would not stop root. */
  st_test_paint ("C5");
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (folder));

  st_test_key ("ctrl+w");
  st_test_find (NULL, "Save Changes?");
  st_test_click_on ("Save");
  st_test_find (NULL, "Could Not Save");
  g_assert_true (st_test_shows_text (NULL, "a.scenario.xml"));
  g_assert_true (st_test_is_modified (window));

  path = st_test_path ("b.scenario.xml");
  st_test_click_on ("Save As…");
  st_test_choose_file (path);
  st_test_wait_until (st_test_count_windows () == 0);
  assert_file_has_piece (path, "C5");
}

static void
test_changed_on_disk (void)
{
  const char *path = st_test_write_skirmish ("a.scenario.xml", "Mill");
  StWindow *window = st_test_open_file (path);
  struct utimbuf long_ago = { 1000, 1000 };

  st_test_paint ("C5");
  g_assert_no_errno (g_utime (path, &long_ago));
  st_test_key ("ctrl+s");
  st_test_find (NULL, "The File Has Changed");
  g_assert_true (st_test_is_modified (window));
  st_test_click_on ("Overwrite");
  wait_for_saved (window);
  assert_file_has_piece (path, "C5");
  st_test_close_all ();
}

static void
test_exports (void)
{
  g_autoptr (StScenario) scenario = st_test_skirmish_new ("Mill");
  g_autoptr (StScenario) shared = NULL;
  g_autoptr (GdkTexture) picture = NULL;
  g_autofree char *sheet = NULL;
  StWindow *window = NULL;

  st_scenario_add_revision (scenario, "First", "2026-01-02");
  window = st_test_open_window (scenario);
  st_test_paint ("C5");

  choose_in_menu ("Save a Copy for Sharing…");
  st_test_choose_file (st_test_path ("copy.scenario.xml"));
  st_test_find (window, "Saved “copy.scenario.xml”");
  shared = st_test_read_scenario (st_test_path ("copy.scenario.xml"));
  g_assert_cmpuint (shared->revisions->len, ==, 0);
  g_assert_true (st_test_has_piece (shared, "C5"));

  choose_in_menu ("Export as .m44…");
  st_test_find (NULL, "Export as .m44?");
  g_assert_true (st_test_shows_text (NULL, "evision"));
  st_test_screenshot ("export-m44");
  st_test_click_on ("Export…");
  st_test_choose_file (st_test_path ("mill.m44"));
  st_test_find (window, "Saved “mill.m44”");
  assert_file_has_piece (st_test_path ("mill.m44"), "C5");

  st_test_key ("ctrl+e");
  st_test_click_on ("Export…");
  st_test_choose_file (st_test_path ("mill"));
  st_test_find (window, "Saved “mill.pdf”");
  sheet = st_pdf_file_to_text (st_test_path ("mill.pdf"), "-raw");
  g_assert_nonnull (strstr (sheet, "Mill"));

  st_test_key ("ctrl+e");
  st_test_click_on ("Make");
  st_test_click_on ("Picture of the map");
  st_test_click_on ("Export…");
  st_test_choose_file (st_test_path ("mill.png"));
  st_test_find (window, "Saved “mill.png”");
  picture = gdk_texture_new_from_filename (st_test_path ("mill.png"), NULL);
  g_assert_cmpint (gdk_texture_get_width (picture), >, 13 * 112);

  /* None of these is a save. */
  g_assert_true (st_test_is_modified (window));
  g_assert_cmpuint (st_test_get_scenario (window)->revisions->len, ==, 1);
  st_test_close_all ();
}

static void
test_picture_is_chosen (void)
{
  const char *path = st_test_path ("map.png");
  StWindow *window = st_test_open_window (NULL);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 40, 30);

  g_assert_cmpint (cairo_surface_write_to_png (picture, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (picture);
  st_test_click_on ("Trace a Picture…");
  st_test_choose_file (path);
  st_test_wait_until (st_test_shows_text (NULL, "top left hex"));
  g_assert_nonnull (st_window_get_document (window));
  st_test_close_all ();
}

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);
  g_test_add_func ("/files/save-and-open", test_save_and_open);
  g_test_add_func ("/files/m44-is-never-written", test_m44_is_never_written);
  g_test_add_func ("/files/added-suffix-asks-before-replacing", test_added_suffix_asks_before_replacing);
  g_test_add_func ("/files/failed-save", test_failed_save);
  g_test_add_func ("/files/changed-on-disk", test_changed_on_disk);
  g_test_add_func ("/files/exports", test_exports);
  g_test_add_func ("/files/picture-is-chosen", test_picture_is_chosen);
  return st_test_app_run ();
}
