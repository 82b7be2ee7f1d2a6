/* The export dialog, the preview of the sheet, the clipboard and the printer. */
#include <string.h>

#include "st-booklet-form.h"
#include "st-export-dialog.h"
#include "st-page-view.h"
#include "st-pdf.h"
#include "st-preferences.h"
#include "st-print-operation.h"
#include "st-test.h"
#include "st-window-test.h"

static StWindow *
open_mill (void)
{
  g_autoptr (StScenario) scenario = st_test_skirmish_new ("Mill");

  for (int col = 0; col < 14; col += 2)
    st_scenario_edit_cell (scenario, st_hex (col, 4))->pieces[ST_LAYER_TILE] = st_piece ("town");
  st_scenario_add_objective (scenario, ST_SIDE_BIT (ST_SIDE_ALLIES), st_test_hex ("G5"));
  return st_test_open_window (scenario);
}

/* Returns the job once its page is in view. */
static const StPrintJob *
wait_for_preview (void)
{
  StExportDialog *dialog = ST_EXPORT_DIALOG (st_test_front_window ());
  StPageView *view = st_test_find_type (dialog, ST_TYPE_PAGE_VIEW);

  st_test_wait_until (st_page_view_get_shown_job (view) == st_export_dialog_get_job (dialog));
  return st_export_dialog_get_job (dialog);
}

static void
take_screenshot (const char *name)
{
  st_test_settle ();
  st_test_screenshot (name);
}

static void
choose (const char *row, const char *item)
{
  st_test_click_on (row);
  st_test_click_on (item);
}

static void
type_number (const char *name, const char *number)
{
  gtk_widget_grab_focus (st_test_find (NULL, name));
  st_test_key ("ctrl+a");
  st_test_type (number);
}

static void
test_dialog (void)
{
  open_mill ();
  st_test_key ("ctrl+e");
  st_test_find (NULL, "Page 1 of 1");
  st_test_assert_controls_named (NULL);
  st_test_click_on ("Score slip");
  g_assert_true (wait_for_preview ()->options.score_slip);
  take_screenshot ("export-sheet");

  choose ("Make", "Board on several pages");
  st_test_find (NULL, "Page 1 of 9");
  g_assert_null (st_test_lookup (NULL, "Score slip"));
  st_test_click_on ("Next Page");
  st_test_find (NULL, "Page 2 of 9");
  take_screenshot ("export-board");

  choose ("Make", "Tiles to cut out");
  type_number ("millimeters_button", "250\n");
  st_test_wait_until (st_test_shows_text (NULL, "does not fit on the paper"));
  g_assert_false (gtk_widget_is_sensitive (st_test_find (NULL, "Export…")));
  take_screenshot ("export-refused");
  type_number ("millimeters_button", "40\n");
  g_assert_cmpfloat (wait_for_preview ()->options.hex_mm, ==, 40);
  g_assert_true (gtk_widget_is_sensitive (st_test_find (NULL, "Export…")));

  /* It opens as it was left. */
  st_test_key ("Escape");
  st_test_key ("ctrl+e");
  g_assert_cmpint (wait_for_preview ()->options.product, ==, ST_PRODUCT_TILES);
  choose ("Make", "Scenario sheet");
  g_assert_true (wait_for_preview ()->options.score_slip);
  st_test_close_all ();
}

static void
test_booklet (void)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autoptr (GFile) ford = g_file_new_for_path (st_test_write_skirmish ("7.m44", "Ford <b>&"));
  g_autoptr (GFile) missing = g_file_new_for_path (st_test_path ("none.m44"));
  StWindow *window = open_mill ();

  g_list_store_append (files, ford);
  g_list_store_append (files, missing);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.export-sheet", NULL);
  st_test_settle ();
  st_booklet_form_add_files (st_test_find_type (NULL, ST_TYPE_BOOKLET_FORM), G_LIST_MODEL (files));
  st_test_find (NULL, "Could Not Add the Scenario");
  st_test_key ("Escape");
  st_test_find (NULL, "Ford <b>&");

  st_test_click_on ("Move Up");
  g_assert_true (wait_for_preview ()->scenarios->pdata[1] == st_test_get_scenario (window));
  st_test_assert_controls_named (NULL);
  take_screenshot ("export-booklet");
  st_test_click_on ("Remove");
  g_assert_cmpuint (wait_for_preview ()->scenarios->len, ==, 1);
  st_test_close_all ();
}

static gboolean
has_finding (StWindow *window, const char *part)
{
  GPtrArray *findings = st_document_get_findings (st_window_get_document (window));

  for (guint i = 0; i < findings->len; i++)
    if (strstr (((const StFinding *) findings->pdata[i])->message, part) != NULL)
      return TRUE;
  return FALSE;
}

static void
test_piece_list (void)
{
  StWindow *window = open_mill ();

  g_assert_false (has_finding (window, "Towns"));
  st_test_click_on ("Main Menu");
  st_test_click_on ("Piece List");
  st_test_click_on ("Compare with my boxes");
  st_test_find (NULL, "7 needed · May not fit");
  g_assert_true (has_finding (window, "Towns: 7 needed, 6 known"));

  type_number ("Towns", "5\n");
  st_test_find (NULL, "7 needed · 2 short");
  g_assert_true (has_finding (window, "your boxes hold 5"));
  g_assert_cmpstr (st_pairs_get (wait_for_preview ()->options.owned.counts, "town-tiles"), ==, "5");
  st_test_assert_controls_named (NULL);
  take_screenshot ("export-pieces");

  st_test_click_on ("Go Back to the Usual Count");
  type_number ("Copies of the base game", "2\n");
  st_test_find (NULL, "7 needed · Enough");
  g_assert_false (has_finding (window, "Towns"));
  g_assert_false (st_test_is_modified (window));
  st_test_close_all ();
}

static const char *
get_previewed (StPageView *view, StText which)
{
  const StPrintJob *job = st_page_view_get_shown_job (view);

  return job != NULL ? st_scenario_get_text (job->scenarios->pdata[0], NULL, which) : "";
}

static void
test_live_preview (void)
{
  StWindow *window = open_mill ();
  StPageView *view;

  st_test_resize (GTK_WINDOW (window), 1400, 900);
  st_test_key ("alt+2");
  view = st_test_find_type (window, ST_TYPE_PAGE_VIEW);
  st_test_key ("End");
  st_test_type (" Pond");
  st_test_wait_until (g_str_equal (get_previewed (view, ST_TEXT_TITLE), "Mill Pond"));

  st_test_click_on ("Write Out the Victory Conditions");
  st_test_wait_until (strstr (get_previewed (view, ST_TEXT_VICTORY), "medal for the Allies at G5") != NULL);
  st_test_assert_controls_named (NULL);
  take_screenshot ("briefing-sheet");
  st_test_key ("ctrl+z");
  g_assert_cmpstr (st_scenario_get_text (st_test_get_scenario (window), NULL, ST_TEXT_VICTORY), ==, "");

  /* In a narrow window it waits to be asked for. */
  st_test_resize (GTK_WINDOW (window), 1024, 600);
  st_test_find (window, "Show the Sheet");
  g_assert_null (st_test_lookup_type (window, ST_TYPE_PAGE_VIEW));
  take_screenshot ("briefing-narrow");
  st_test_click_on ("Show the Sheet");
  st_test_wait_until (g_str_equal (get_previewed (view, ST_TEXT_VICTORY), ""));
  take_screenshot ("briefing-narrow-sheet");
  st_test_close_all ();
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer picture)
{
  *(GdkTexture **) picture = gdk_clipboard_read_texture_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static GdkTexture *
copy_map (StWindow *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  GdkTexture *picture = NULL;

  gdk_clipboard_set_text (clipboard, "");
  st_test_key ("ctrl+shift+c");
  st_test_wait_until (
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
  gdk_clipboard_read_texture_async (clipboard, NULL, pasted_cb, &picture);
  st_test_wait_until (picture != NULL);
  return picture;
}

static GBytes *
get_png (GdkTexture *picture)
{
  g_autoptr (GdkTexture) taken = picture;

  g_assert_cmpint (gdk_texture_get_width (taken), >, 13 * 32);
  return gdk_texture_save_to_png_bytes (taken);
}

/* Whatever part of the map is in view, the picture has all of it, with the labels at its rim. */
static void
test_copy_while_zoomed (void)
{
  g_autoptr (StScenario) plain = st_test_skirmish_new ("Mill");
  g_autoptr (StScenario) labelled = st_scenario_copy (plain);
  g_autoptr (GBytes) fitted = NULL;
  g_autoptr (GBytes) zoomed = NULL;
  g_autoptr (GBytes) unlabelled = NULL;
  StWindow *window;

  st_preferences_set_int ("print-map.hex-pixels", 32);
  st_scenario_edit_cell (labelled, st_test_hex ("M1"))->label = g_intern_string ("Sainte-Mère-Église");
  window = st_test_open_window (labelled);
  fitted = get_png (copy_map (window));
  st_test_hover_hex ("A9");
  st_test_key ("ctrl+plus ctrl+plus ctrl+plus ctrl+plus");
  st_test_click_at (st_test_board_view (), 200, 200, 4);
  zoomed = get_png (copy_map (window));
  g_assert_true (g_bytes_equal (zoomed, fitted));

  st_document_commit (st_window_get_document (window), plain, "Remove label");
  unlabelled = get_png (copy_map (window));
  g_assert_false (g_bytes_equal (unlabelled, fitted));
  st_test_close_all ();
}

static char *
print_to_file (StWindow *window, StProduct product, const char *option)
{
  StPrintOptions options = st_print_options (product);
  g_autoptr (StPrintJob) job = st_print_job_new (st_window_get_document (window), &options);
  g_autoptr (GtkPrintOperation) operation = st_print_operation_new (GTK_WINDOW (window), job);

  gtk_print_operation_set_export_filename (operation, st_test_path ("printed.pdf"));
  g_assert_cmpint (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
                   GTK_PRINT_OPERATION_RESULT_APPLY);
  return st_pdf_file_to_text (st_test_path ("printed.pdf"), option);
}

static void
test_printer (void)
{
  StWindow *window = open_mill ();
  g_autofree char *sheet = print_to_file (window, ST_PRODUCT_SHEET, "-raw");
  g_autofree char *board = print_to_file (window, ST_PRODUCT_BOARD, "-raw");
  g_auto (GStrv) pages = g_strsplit (board, "\f", -1);
  g_auto (GStrv) actions =
      gtk_application_get_actions_for_accel (GTK_APPLICATION (st_test_app ()), "<Control>p");

  g_assert_nonnull (strstr (sheet, "Mill"));
  g_assert_nonnull (strstr (sheet, "Temporary medal for the Allies"));
  g_assert_cmpuint (g_strv_length (pages), ==, 9 + 1);
  g_assert_nonnull (strstr (pages[8], "B–4"));
  g_assert_cmpstr (actions[0], ==, "win.print");
  st_test_close_all ();
}

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);
  g_test_add_func ("/print/printer", test_printer);
  g_test_add_func ("/print/live-preview", test_live_preview);
  g_test_add_func ("/print/copy-while-zoomed", test_copy_while_zoomed);
  g_test_add_func ("/print/dialog", test_dialog);
  g_test_add_func ("/print/booklet", test_booklet);
  g_test_add_func ("/print/piece-list", test_piece_list);
  return st_test_app_run ();
}
