/* Whole files, in and out. */
#include "st-source.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40
#define CHUNK_SIZE (64 << 10)

/* GIO's message repeats the whole path before the cause. */
static void
propagate_read_error (GError **error, const GError *cause, const char *name)
{
  const char *colon = g_strrstr (cause->message, ": ");

  /* Translators: the name of a file, and a message from the system. */
  g_set_error (error, cause->domain, cause->code, _ ("%s cannot be read: %s"), name,
               colon != NULL ? colon + 2 : cause->message);
}

GBytes *
st_load_bytes (GFile *file, const char *name, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &cause);
  g_autoptr (GByteArray) data = g_byte_array_new ();

  for (gssize n_read = 1; cause == NULL && n_read > 0 && data->len <= ST_MAX_FILE_SIZE;)
    {
      guint length = data->len;

      g_byte_array_set_size (data, length + CHUNK_SIZE);
      n_read =
          g_input_stream_read (G_INPUT_STREAM (stream), data->data + length, CHUNK_SIZE, cancellable, &cause);
      g_byte_array_set_size (data, length + MAX (n_read, 0));
    }
  if (cause == NULL)
    return g_byte_array_free_to_bytes (g_steal_pointer (&data));
  propagate_read_error (error, cause, name);
  return NULL;
}

/* Returns the file at the end of any symbolic links, which need not exist. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        break;
      g_free (current);
      current = g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return current;
}

/* These two return 0 or an errno. */
static int
write_all (int fd, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size;)
    {
      gssize written = write (fd, data + done, size - done);

      if (written < 0 && errno != EINTR)
        return errno;
      done += MAX (written, 0);
    }
  return fsync (fd) == 0 || errno == EINVAL ? 0 : errno;
}

/* g_file_replace() writes in place, and so can lose the old contents, when the file is a link or its folder
 * is read-only; g_file_set_contents() replaces links and read-only files. */
static int
replace_file (const char *path, const GStatBuf *old, GBytes *bytes)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *draft = g_build_filename (folder, ".sandtable-XXXXXX", NULL);
  int fd;
  int failure;

  if (g_access (path, W_OK) != 0 && errno != ENOENT)
    return errno;
  fd = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  if (fd < 0)
    return errno;

  /* Only root may give a file away, and some file systems have no permissions; neither stops a save. */
  if (old != NULL && fchown (fd, old->st_uid, old->st_gid) != 0 && fchown (fd, (uid_t) -1, old->st_gid) != 0)
    g_debug ("%s changes its group", path);
  if (old != NULL)
    fchmod (fd, old->st_mode & 07777);

  failure = write_all (fd, bytes);
  if (close (fd) != 0 && failure == 0)
    failure = errno;
  if (failure == 0 && g_rename (draft, path) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (draft);
  return failure;
}

/* For a remote file, whose backend replaces it as safely as it can, and for a device or a pipe. */
static gboolean
replace_with_gio (GBytes *bytes, GFile *file, GCancellable *cancellable, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return g_file_replace_contents (file, data != NULL ? data : "", size, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                  cancellable, error);
}

gboolean
st_save_bytes (GBytes *bytes, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;
  GStatBuf old;
  gboolean exists;
  int failure;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (!g_file_is_native (file))
    return replace_with_gio (bytes, file, cancellable, error);
  exists = g_stat (g_file_peek_path (file), &old) == 0;
  if (exists && !S_ISREG (old.st_mode))
    return replace_with_gio (bytes, file, cancellable, error);

  path = follow_links (g_file_peek_path (file));
  failure = replace_file (path, exists ? &old : NULL, bytes);
  if (failure == 0)
    return TRUE;
  name = g_filename_display_name (g_file_peek_path (file));
  /* Translators: the name of a file, and a message from the system. */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure), _ ("%s cannot be saved: %s"), name,
               g_strerror (failure));
  return FALSE;
}
