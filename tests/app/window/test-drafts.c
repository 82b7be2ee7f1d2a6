/* Unsaved work outlives a crash, and nothing else. */
#include "st-recovery.h"
#include "st-window-test.h"

static guint
count_drafts (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "sandtable", "drafts", NULL);
  g_autoptr (GDir) drafts = g_dir_open (path, 0, NULL);
  const char *name = NULL;
  guint count = 0;

  while (drafts != NULL && (name = g_dir_read_name (drafts)) != NULL)
    {
      g_autofree char *file = g_build_filename (path, name, "draft.scenario.xml", NULL);

      count += g_file_test (file, G_FILE_TEST_EXISTS);
    }
  return count;
}

static void
found_cb (GObject *source, GAsyncResult *result, gpointer out_orphans)
{
  *(GPtrArray **) out_orphans = st_draft_find_orphans_finish (result);
}

static guint
count_orphans (void)
{
  g_autoptr (GPtrArray) orphans = NULL;

  st_draft_find_orphans (st_test_app (), found_cb, &orphans);
  st_test_wait_until (orphans != NULL);
  return orphans->len;
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer out_written)
{
  *(gboolean *) out_written = g_task_propagate_boolean (G_TASK (result), NULL);
}

static void
leave_orphan (const char *title, const char *path)
{
  g_autoptr (StScenario) scenario = st_test_skirmish_new (title);
  g_auto (StOrigin) origin = { path != NULL ? g_file_new_for_path (path) : NULL, NULL };
  StDraft *draft = st_draft_new (st_test_app ());
  gboolean written = FALSE;

  st_draft_write (draft, scenario, NULL, &origin, written_cb, &written);
  st_draft_unref (draft);
  st_test_wait_until (written);
}

static void
start_again (void)
{
  g_application_activate (G_APPLICATION (st_test_app ()));
  st_test_find (NULL, "Recover Unsaved Work?");
}

static void
test_killed (void)
{
  const char *path = st_test_write_skirmish ("mill.scenario.xml", "Doomed Mill");
  g_autoptr (GSubprocess) doomed = st_test_launch (path);
  g_autoptr (StScenario) in_file = st_test_read_scenario (path);
  g_autoptr (StScenario) saved = NULL;
  StWindow *window = NULL;

  /* It paints the hex at its cursor. */
  st_test_xdotool ("search --sync --onlyvisible --name '^Doomed Mill$' windowfocus --sync key b Return");
  st_test_wait_until (count_drafts () == 1);
  g_assert_cmpuint (count_orphans (), ==, 0);

  g_subprocess_force_exit (doomed);
  g_assert_true (g_subprocess_wait (doomed, NULL, NULL));
  start_again ();
  g_assert_true (st_test_shows_text (NULL, "Doomed Mill"));
  st_test_screenshot ("recover");
  st_test_click_on ("Recover");

  window = st_test_wait_for_file (path);
  g_assert_cmpuint (st_test_count_windows (), ==, 1);
  g_assert_true (st_test_is_modified (window));
  g_assert_cmpuint (st_test_get_scenario (window)->cells->len, ==, in_file->cells->len + 1);

  /* The draft is this window's now, until the work is saved in its old file. */
  g_assert_cmpuint (count_orphans (), ==, 0);
  g_assert_cmpuint (count_drafts (), ==, 1);
  st_test_key ("ctrl+s");
  st_test_wait_until (count_drafts () == 0);
  saved = st_test_read_scenario (path);
  g_assert_true (st_scenario_equal (saved, st_test_get_scenario (window)));
  st_test_close_all ();
}

static void
test_not_now_then_every_window (void)
{
  leave_orphan ("First <b>&", NULL);
  leave_orphan ("Second", NULL);
  start_again ();
  g_assert_true (st_test_shows_text (NULL, "First <b>&"));
  st_test_click_on ("Not Now");
  st_test_close_all ();

  start_again ();
  st_test_click_on ("Recover");
  g_assert_cmpuint (st_test_count_windows (), ==, 2);
  st_test_close_all ();
  st_test_wait_until (count_drafts () == 0);
}

static void
test_discard (void)
{
  leave_orphan ("Mill", NULL);
  start_again ();
  st_test_click_on ("Discard");
  st_test_wait_until (count_drafts () == 0);
  g_assert_null (st_window_get_document (ST_WINDOW (st_test_front_window ())));
  st_test_close_all ();
}

static void
test_file_is_open_again (void)
{
  const char *path = st_test_write_skirmish ("mill.scenario.xml", "As Saved");
  StWindow *window = NULL;

  leave_orphan ("As Edited", path);
  window = st_test_open_file (path);
  st_test_click_on ("Recover");
  g_assert_cmpuint (st_test_count_windows (), ==, 1);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "As Edited");

  /* With nothing unsaved, there is no draft. */
  st_test_key ("ctrl+z");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, "As Saved");
  st_test_wait_until (count_drafts () == 0);
  st_test_close_all ();
}

int
main (int argc, char **argv)
{
  st_test_app_init (&argc, &argv);
  g_test_add_func ("/drafts/killed", test_killed);
  g_test_add_func ("/drafts/not-now-then-every-window", test_not_now_then_every_window);
  g_test_add_func ("/drafts/discard", test_discard);
  g_test_add_func ("/drafts/file-is-open-again", test_file_is_open_again);
  return st_test_app_run ();
}
