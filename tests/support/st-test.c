#include "st-test.h"

#include <locale.h>

#include "st-catalogue-reader.h"

const StCatalogue *
st_test_catalogue (void)
{
  static StCatalogue *catalogue;

  if (catalogue == NULL)
    catalogue = st_catalogue_read_builtin ();
  return catalogue;
}

StHex
st_test_hex (const char *name)
{
  StBoard board = st_board_preset (ST_BOARD_STANDARD);
  StHex hex = { 0 };

  g_assert_true (st_board_parse_hex (&board, name, &hex));
  return hex;
}

char *
st_test_shared_path (const char *relative)
{
  g_autofree char *path = g_build_filename (ST_SOURCE_ROOT, "..", "shared", relative, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  g_test_skip ("There are no real scenario files beside the checkout");
  return NULL;
}

static void
remove_folder (gpointer data)
{
  char **folder = data;

  g_assert_true (g_spawn_sync (NULL, (char *[]){ "rm", "-r", *folder, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL,
                               NULL, NULL, NULL, NULL, NULL));
  g_clear_pointer (folder, g_free);
}

const char *
st_test_folder (void)
{
  static char *folder;

  if (folder == NULL)
    {
      folder = g_dir_make_tmp ("sandtable-XXXXXX", NULL);
      g_assert_nonnull (folder);
      g_test_queue_destroy (remove_folder, &folder);
    }
  return folder;
}

gboolean
st_test_switch_locale (const char *language, const char *name)
{
  g_autofree char *folder = g_build_filename (st_test_folder (), name, NULL);
  const char *const command[] = { "localedef", "--inputfile", language, "--charmap", "UTF-8", folder, NULL };

  if (setlocale (LC_ALL, name) != NULL)
    return TRUE;
  g_mkdir_with_parents (folder, 0700);
  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                NULL, NULL, NULL, NULL);
  g_setenv ("LOCPATH", st_test_folder (), TRUE);
  return setlocale (LC_ALL, name) != NULL;
}

/* LeakSanitizer's own, and NULL without it. */
void __lsan_disable (void) __attribute__ ((weak));
void __lsan_enable (void) __attribute__ ((weak));

void
st_test_begin_svg (void)
{
  if (__lsan_disable != NULL)
    __lsan_disable ();
}

void
st_test_end_svg (void)
{
  if (__lsan_enable != NULL)
    __lsan_enable ();
}
