#include "st-format-test.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define OLD_CONTENTS "the old file"
#define NOBODY 65534

/* A folder that holds one old file. */
typedef struct
{
  char *folder;
  char *path;
  GFile *file;
  StScenario *scenario;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("sandtable-XXXXXX", NULL);
  fixture->path = g_build_filename (fixture->folder, "mill.scenario.xml", NULL);
  fixture->file = g_file_new_for_path (fixture->path);
  fixture->scenario = read_scenario (M44_G5 ("'terrain': {'name': 'woods'}"));
  g_assert_true (g_file_set_contents (fixture->path, OLD_CONTENTS, -1, NULL));
}

/* The folder can be removed only if no draft was left in it. */
static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (g_unlink (fixture->path));
  g_assert_no_errno (g_rmdir (fixture->folder));
  g_free (fixture->folder);
  g_free (fixture->path);
  g_object_unref (fixture->file);
  st_scenario_unref (fixture->scenario);
}

static gboolean
save (const Fixture *fixture, GFile *file, GError **error)
{
  return st_scenario_save (fixture->scenario, st_test_catalogue (), ST_FORMAT_NATIVE, file, NULL, error);
}

static void
assert_untouched (const Fixture *fixture)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (fixture->path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, OLD_CONTENTS);
}

static void
test_permissions_and_links (Fixture *fixture, gconstpointer data)
{
  g_autofree char *link_path = g_build_filename (fixture->folder, "link.xml", NULL);
  g_autoptr (GFile) link = g_file_new_for_path (link_path);
  g_autoptr (StScenario) found = NULL;
  GStatBuf status;

  g_assert_no_errno (g_chmod (fixture->path, 0664));
  g_assert_no_errno (symlink ("mill.scenario.xml", link_path));
  g_assert_true (save (fixture, link, NULL));

  g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (fixture->path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0664);
  found = st_scenario_load (fixture->file, st_test_catalogue (), NULL, NULL, NULL);
  g_assert_true (st_scenario_equal (found, fixture->scenario));
  g_assert_no_errno (g_unlink (link_path));
}

/* A limit on the size of files stands in for a full disk. */
static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual, tight;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  tight = (struct rlimit){ 100, usual.rlim_max };
  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &tight));
  save (fixture, fixture->file, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  g_assert_true (error != NULL && strstr (error->message, "mill.scenario.xml cannot be saved") != NULL);
  assert_untouched (fixture);
}

static void
test_read_only (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    int file, folder;
  } modes[] = { { 0444, 0777 }, { 0666, 0555 } };
  gboolean is_root = getuid () == 0;

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_no_errno (g_chmod (fixture->path, modes[i].file));
      g_assert_no_errno (g_chmod (fixture->folder, modes[i].folder));
      /* Root may write anywhere, so it saves as another user. */
      if (is_root && setreuid (NOBODY, 0) + seteuid (NOBODY) != 0)
        {
          g_test_skip ("Root cannot become another user here");
          break;
        }
      save (fixture, fixture->file, &error);
      if (is_root)
        g_assert_no_errno (seteuid (0) + setreuid (0, 0));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
      assert_untouched (fixture);
    }
  g_assert_no_errno (g_chmod (fixture->folder, 0700));
}

static void
test_never_saves_what_cannot_open (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= ST_MAX_UNITS; i++)
    st_scenario_edit_cell (fixture->scenario, st_hex (2 * i, 0))->unit =
        st_placed_unit ("armor", ST_SIDE_AXIS);
  g_assert_false (save (fixture, fixture->file, &error));
  g_assert_error (error, ST_FILE_ERROR, ST_FILE_ERROR_CANNOT_HOLD);
  assert_untouched (fixture);
}

static void
keep_result_cb (GObject *object, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static void
wait_for (GAsyncResult *const *result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_async (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) missing = g_file_new_build_filename (fixture->folder, "missing.m44", NULL);
  g_autoptr (GAsyncResult) saved = NULL;
  g_autoptr (GAsyncResult) loaded = NULL;
  g_autoptr (GAsyncResult) failed = NULL;
  g_autoptr (StScenario) found = NULL;
  g_autoptr (GError) error = NULL;
  StFormat format = ST_FORMAT_NATIVE;

  st_scenario_save_async (fixture->scenario, st_test_catalogue (), ST_FORMAT_M44, fixture->file, NULL,
                          keep_result_cb, &saved);
  wait_for (&saved);
  g_assert_true (st_scenario_save_finish (saved, NULL));

  st_scenario_load_async (fixture->file, st_test_catalogue (), NULL, keep_result_cb, &loaded);
  wait_for (&loaded);
  found = st_scenario_load_finish (loaded, &format, NULL);
  g_assert_true (st_scenario_equal (found, fixture->scenario));
  g_assert_cmpint (format, ==, ST_FORMAT_M44);

  st_scenario_load_async (missing, st_test_catalogue (), NULL, keep_result_cb, &failed);
  wait_for (&failed);
  g_assert_null (st_scenario_load_finish (failed, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_cmpstr (error->message, ==, "missing.m44 cannot be read: No such file or directory");
}

void
add_file_tests (void)
{
  g_test_add ("/formats/files/permissions-and-links", Fixture, NULL, set_up, test_permissions_and_links,
              tear_down);
  g_test_add ("/formats/files/full-disk", Fixture, NULL, set_up, test_full_disk, tear_down);
  g_test_add ("/formats/files/read-only", Fixture, NULL, set_up, test_read_only, tear_down);
  g_test_add ("/formats/files/never-saves-what-cannot-open", Fixture, NULL, set_up,
              test_never_saves_what_cannot_open, tear_down);
  g_test_add ("/formats/files/async", Fixture, NULL, set_up, test_async, tear_down);
}
