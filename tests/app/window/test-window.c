/* The start page, the header bar, several windows, closing and revisions. */
#include <glib/gstdio.h>

#include "st-opening.h"
#include "st-preferences.h"
#include "st-scenario-tile.h"
#include "st-window-test.h"

static StWindow *
open_skirmish (const char *title)
{
  g_autoptr (StScenario) scenario = st_test_skirmish_new (title);

  return st_test_open_window (scenario);
}

static void
test_new (void)
{
  StWindow *window = st_test_open_window (NULL);
  const StScenario *scenario = NULL;

  st_test_click_on ("Overlord");
  st_test_click_on ("Beach");
  scenario = st_test_get_scenario (window);
  g_assert_cmpuint (scenario->board.columns, ==, 26);
  g_assert_cmpstr (scenario->face, ==, "beach");
  g_assert_nonnull (st_test_lookup (window, "Overlord board · Beach"));

  st_test_key ("ctrl+n");
  g_assert_cmpuint (st_test_count_windows (), ==, 2);

  /* An untouched board is no unsaved work. */
  st_test_key ("ctrl+q");
  st_test_wait_until (st_test_count_windows () == 0);
}

static void
test_start_page (void)
{
  const char *path = st_test_write_skirmish ("mill.scenario.xml", "Łódź <b>&");
  const char *gone = st_test_write_skirmish ("gone.scenario.xml", "Gone");
  StWindow *window = NULL;
  StScenarioTile *tile = NULL;

  st_test_open_file (path);
  st_test_open_file (gone);
  st_test_close_all ();
  g_assert_no_errno (g_unlink (gone));

  window = st_test_open_window (NULL);
  tile = st_test_find (window, "Pegasus Bridge");
  g_assert_true (st_scenario_tile_has_thumbnail (tile));
  g_assert_null (st_test_lookup (window, gone));
  st_test_screenshot ("start");
  st_test_click_on ("Łódź <b>&");
  g_assert_true (st_test_wait_for_file (path) == window);
  st_test_close_all ();
}

static void
test_undo_names_the_step (void)
{
  StWindow *window = open_skirmish ("Mill");
  GtkWidget *undo = st_test_find (window, "undo_button");
  g_autofree char *step = NULL;

  g_assert_false (gtk_widget_is_sensitive (undo));
  st_test_paint ("C5");
  step = g_strdup (st_document_get_undo_name (st_window_get_document (window)));
  g_assert_true (g_str_has_suffix (gtk_widget_get_tooltip_text (undo), step));

  st_test_click (undo);
  g_assert_false (st_test_has_piece (st_test_get_scenario (window), "C5"));
  g_assert_true (g_str_has_suffix (gtk_widget_get_tooltip_text (st_test_find (window, "redo_button")), step));
  st_test_key ("ctrl+shift+z");
  g_assert_true (st_test_has_piece (st_test_get_scenario (window), "C5"));
  st_test_close_all ();
}

static void
test_close_asks (void)
{
  const char *path = st_test_write_skirmish ("mill.scenario.xml", "Mill");
  g_autoptr (StScenario) saved = NULL;
  StWindow *window = st_test_open_file (path);

  st_test_paint ("C5");
  st_test_key ("ctrl+w");
  st_test_find (NULL, "Save Changes?");
  st_test_key ("Escape");
  g_assert_true (st_test_is_modified (window));
  st_test_key ("ctrl+w");
  st_test_click_on ("Discard");
  st_test_wait_until (st_test_count_windows () == 0);

  st_test_open_file (path);
  st_test_paint ("E5");
  st_test_key ("ctrl+w");
  st_test_find (NULL, "Save Changes?");
  st_test_key ("Return");
  st_test_wait_until (st_test_count_windows () == 0);
  saved = st_test_read_scenario (path);
  g_assert_false (st_test_has_piece (saved, "C5"));
  g_assert_true (st_test_has_piece (saved, "E5"));
}

static void
test_quit_asks_for_each_window (void)
{
  open_skirmish ("Untouched");
  open_skirmish ("First");
  st_test_paint ("C5");
  open_skirmish ("Second");
  st_test_paint ("C5");

  st_test_key ("ctrl+q");
  st_test_click_on ("Discard");
  st_test_find (NULL, "Save Changes?");
  st_test_click_on ("Cancel");
  g_assert_cmpuint (st_test_count_windows (), ==, 2);

  st_test_key ("ctrl+q");
  st_test_click_on ("Discard");
  st_test_wait_until (st_test_count_windows () == 0);
}

static void
test_broken_file (void)
{
  const char *path = st_test_path ("broken.scenario.xml");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  StWindow *window = open_skirmish ("Mill");
  const StScenario *before = NULL;

  st_test_paint ("C5");
  before = st_test_get_scenario (window);
  g_assert_true (g_file_set_contents (path, "<scenario version=\"1\">\n<board>\n</scenario>\n", -1, NULL));
  st_open_file (st_test_app (), file, window);

  st_test_find (NULL, "Could Not Open the File");
  g_assert_true (st_test_shows_text (NULL, "broken.scenario.xml"));
  g_assert_true (st_test_shows_text (NULL, "ine 3"));
  st_test_click_on ("Close");
  g_assert_cmpuint (st_test_count_windows (), ==, 1);
  g_assert_true (st_test_get_scenario (window) == before);
  st_test_close_all ();
}

static void
test_several_windows (void)
{
  const char *first = st_test_write_skirmish ("first_one.scenario.xml", "First");
  const char *second = st_test_write_skirmish ("second.m44", "Second");
  StWindow *first_window = st_test_open_file (first);
  StWindow *second_window = st_test_open_file (second);

  st_test_paint ("C5");
  g_assert_true (st_test_is_modified (second_window));
  g_assert_false (st_test_is_modified (first_window));
  g_assert_true (st_test_open_file (second) == second_window);
  g_assert_cmpuint (st_test_count_windows (), ==, 2);

  st_test_close (GTK_WINDOW (first_window));
  st_test_click_on ("Recent Files");
  st_test_click_on ("first_one.scenario.xml");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (st_test_wait_for_file (first))), ==, "First");
  st_test_close_all ();
}

static void
test_drop (void)
{
  const char *path = st_test_write_skirmish ("dropped.m44", "Dropped");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &(GSList){ file, NULL });
  StWindow *window = open_skirmish ("Mill");
  GtkWidget *icon = gtk_label_new ("dropped.m44");
  GtkWindow *file_manager = st_test_show_widget (icon, 360, 200);
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (icon, GTK_EVENT_CONTROLLER (source));
  st_test_xdotool ("windowmove %lu 1200 780", st_test_xid (file_manager));
  st_test_hover (icon);
  st_test_press (GDK_BUTTON_PRIMARY);

  /* GTK begins a drag with a move that comes some time after the press. */
  for (guint i = 0; gtk_drag_source_get_drag (source) == NULL; i++)
    st_test_move_to (icon, 10 + i % 2, 10);
  st_test_activate (GTK_WINDOW (window));
  st_test_hover_hex ("G5");
  st_test_hover_hex ("H5");
  st_test_wait_until (gdk_drag_get_selected_action (gtk_drag_source_get_drag (source)) == GDK_ACTION_COPY);
  st_test_release (GDK_BUTTON_PRIMARY);

  g_assert_true (st_test_wait_for_file (path) != window);
  st_test_wait_until (gtk_drag_source_get_drag (source) == NULL);
  st_test_close_all ();
}

static void
test_revisions (void)
{
  StWindow *window = open_skirmish ("Mill");
  guint n_marks = 0;
  const StMark *marks = NULL;

  st_test_key ("ctrl+h");
  st_test_find (NULL, "No Revisions");
  st_test_type ("Bare <b>&\n");
  g_assert_false (gtk_widget_is_sensitive (st_test_find (NULL, "Restore")));
  st_test_key ("Escape");
  st_test_paint ("C5");

  st_test_key ("ctrl+h");
  st_test_find (NULL, "1 Change Since");
  g_assert_true (st_test_shows_text (NULL, "C5"));
  marks = st_board_view_get_marks (st_test_board_view (), "changes", &n_marks);
  g_assert_cmpuint (n_marks, ==, 1);
  g_assert_true (st_hex_equal (marks[0].hex, st_test_board_hex ("C5")));
  st_test_click_on ("Now");
  g_assert_true (st_test_has_piece (st_board_view_get_scenario (st_test_board_view ()), "C5"));

  st_test_click_on ("Add Revision");
  st_test_click_on ("Delete Revision");
  g_assert_cmpuint (st_test_get_scenario (window)->revisions->len, ==, 1);
  st_test_click_on ("Undo");
  st_test_click_on ("Bare <b>&");
  st_test_assert_controls_named (NULL);
  st_test_screenshot ("revisions");

  st_test_click_on ("Restore");
  g_assert_false (st_test_has_piece (st_test_get_scenario (window), "C5"));
  g_assert_cmpuint (st_test_get_scenario (window)->revisions->len, ==, 2);
  st_test_key ("ctrl+z");
  g_assert_true (st_test_has_piece (st_test_get_scenario (window), "C5"));
  st_test_close_all ();
}

static void
test_preferences (void)
{
  GtkWindow *window = GTK_WINDOW (st_test_open_window (NULL));
  g_autofree char *style = NULL;

  st_test_xdotool ("windowsize %lu 1110 710", st_test_xid (window));
  st_test_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= 1110);
  st_test_click_on ("Main Menu");
  st_test_click_on ("Style");
  st_test_click_on ("Dark");
  g_assert_true (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  st_test_close_all ();

  st_preferences_close ();
  style = st_preferences_dup_string ("window.style", NULL);
  g_assert_cmpstr (style, ==, "dark");
  window = GTK_WINDOW (st_test_open_window (NULL));
  g_assert_cmpint (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (window))), ==, 1110);
  st_test_close_all ();
}

static void
test_help (void)
{
  st_test_open_window (NULL);
  st_test_key ("ctrl+question");
  st_test_find (NULL, "Revisions");
  st_test_screenshot ("shortcuts");
  st_test_key ("Escape");

  st_test_click_on ("Main Menu");
  st_test_click_on ("About Sandtable");
  st_test_wait_until (st_test_shows_text (NULL, "unofficial"));
  st_test_screenshot ("about");
  st_test_key ("Escape");
  st_test_close_all ();
}

static void
assert_fits_and_is_named (StWindow *window, const char *name)
{
  int width = 0;
  int height = 0;

  st_test_settle ();
  st_test_screenshot (name);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_VERTICAL, 1024, &height, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 1024);
  g_assert_cmpint (height, <=, 600);
  st_test_assert_controls_named (window);
}

static void
test_every_view (void)
{
  StWindow *window = st_test_open_window (NULL);

  st_test_resize (GTK_WINDOW (window), 1024, 600);
  assert_fits_and_is_named (window, "small-start");
  st_test_click_on ("Pegasus Bridge");
  st_test_wait_until (st_window_get_document (window) != NULL);
  assert_fits_and_is_named (window, "small-edit");

  /* The inspector has other rows for a unit and for an objective. */
  st_test_key ("s ctrl+a");
  assert_fits_and_is_named (window, "small-selection");
  st_editor_select_hex (
      st_window_get_editor (window),
      g_array_index (g_array_index (st_test_get_scenario (window)->objectives, StObjective, 0).hexes, StHex,
                     0));
  assert_fits_and_is_named (window, "small-objective");

  st_test_click_on ("Briefing");
  assert_fits_and_is_named (window, "small-briefing");
  st_test_click_on ("Play");
  assert_fits_and_is_named (window, "small-play");
  st_test_close_all ();
}

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);
  g_test_add_func ("/window/new", test_new);
  g_test_add_func ("/window/start-page", test_start_page);
  g_test_add_func ("/window/undo-names-the-step", test_undo_names_the_step);
  g_test_add_func ("/window/close-asks", test_close_asks);
  g_test_add_func ("/window/quit-asks-for-each-window", test_quit_asks_for_each_window);
  g_test_add_func ("/window/broken-file", test_broken_file);
  g_test_add_func ("/window/several-windows", test_several_windows);
  g_test_add_func ("/window/drop", test_drop);
  g_test_add_func ("/window/revisions", test_revisions);
  g_test_add_func ("/window/help", test_help);
  g_test_add_func ("/window/every-view", test_every_view);
  g_test_add_func ("/window/preferences", test_preferences);
  return st_test_app_run ();
}
