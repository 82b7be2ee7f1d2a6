#include "st-page-source.h"

#include <glib/gi18n.h>

#include "st-captions.h"

struct _StPageSource
{
  GObject parent_instance;

  GFile *file;
  GdkClipboard *clipboard;
  GBytes *kept; /* the image of an underlay */
};

G_DEFINE_FINAL_TYPE (StPageSource, st_page_source, G_TYPE_OBJECT)

/* All that the thread needs. */
typedef struct
{
  GFile *file;
  GInputStream *pasted;
  GBytes *kept;
  guint index;
} Reading;

static const char *picture_types[] = { "image/png", "image/jpeg", NULL };

static void
st_page_source_finalize (GObject *object)
{
  StPageSource *self = ST_PAGE_SOURCE (object);

  g_clear_object (&self->file);
  g_clear_object (&self->clipboard);
  g_clear_pointer (&self->kept, g_bytes_unref);

  G_OBJECT_CLASS (st_page_source_parent_class)->finalize (object);
}

static void
st_page_source_class_init (StPageSourceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_page_source_finalize;
}

static void
st_page_source_init (StPageSource *self)
{
}

StPageSource *
st_page_source_new_for_file (GFile *file)
{
  StPageSource *self = g_object_new (ST_TYPE_PAGE_SOURCE, NULL);

  self->file = g_object_ref (file);
  return self;
}

StPageSource *
st_page_source_new_for_underlay (const StUnderlay *underlay)
{
  StPageSource *self = g_object_new (ST_TYPE_PAGE_SOURCE, NULL);

  self->kept = g_bytes_ref (underlay->image);
  return self;
}

static gboolean
has_picture (GdkClipboard *clipboard)
{
  for (const char **type = picture_types; *type != NULL; type++)
    if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), *type))
      return TRUE;
  return FALSE;
}

StPageSource *
st_page_source_new_for_clipboard (GdkClipboard *clipboard)
{
  StPageSource *self;

  if (!has_picture (clipboard)
      && !gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST))
    return NULL;
  self = g_object_new (ST_TYPE_PAGE_SOURCE, NULL);
  self->clipboard = g_object_ref (clipboard);
  return self;
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_clear_object (&reading->file);
  g_clear_object (&reading->pasted);
  g_clear_pointer (&reading->kept, g_bytes_unref);
  g_free (reading);
}

static StPage *
read_page (const Reading *reading, GCancellable *cancellable, GError **error)
{
  g_autofree char *name =
      reading->file != NULL ? st_caption_file (reading->file) : g_strdup (_ ("Clipboard"));
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (reading->kept != NULL)
    return st_page_read_underlay (reading->kept, error);

  stream = reading->file != NULL ? G_INPUT_STREAM (g_file_read (reading->file, cancellable, error))
                                 : g_object_ref (reading->pasted);
  if (stream != NULL)
    bytes = st_page_load_bytes (stream, cancellable, error);
  return bytes != NULL ? st_page_read (bytes, name, reading->index, error) : NULL;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer reading, GCancellable *cancellable)
{
  GError *error = NULL;
  StPage *page = read_page (reading, cancellable, &error);

  if (page != NULL)
    g_task_return_pointer (task, page, (GDestroyNotify) st_page_free);
  else
    g_task_return_error (task, error);
}

static void
give_up (GTask *task)
{
  g_task_return_new_error (task, ST_PAGE_ERROR, ST_PAGE_ERROR_UNKNOWN_FORMAT, "%s",
                           _ ("The clipboard no longer holds a picture."));
}

static void
spliced_cb (GObject *memory, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GBytes) bytes = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (memory), result, NULL) < 0)
    {
      give_up (task);
      return;
    }
  bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
  ((Reading *) g_task_get_task_data (task))->pasted = g_memory_input_stream_new_from_bytes (bytes);
  g_task_run_in_thread (task, read_in_thread);
}

/* The display's streams belong to the main thread. */
static void
picture_pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GInputStream) stream = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  if (stream == NULL)
    give_up (task);
  else
    g_output_stream_splice_async (
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, g_task_get_cancellable (task), spliced_cb, g_object_ref (task));
}

static void
files_pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  const GSList *files = value != NULL ? g_value_get_boxed (value) : NULL;
  StPageSource *self = g_task_get_source_object (task);

  if (files == NULL)
    {
      give_up (task);
      return;
    }
  /* Its other pages are read from the file, whatever becomes of the clipboard. */
  g_set_object (&self->file, files->data);
  ((Reading *) g_task_get_task_data (task))->file = g_object_ref (self->file);
  g_task_run_in_thread (task, read_in_thread);
}

void
st_page_source_read_async (StPageSource *self, guint index, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  Reading *reading = g_new0 (Reading, 1);

  g_set_object (&reading->file, self->file);
  reading->kept = self->kept != NULL ? g_bytes_ref (self->kept) : NULL;
  reading->index = index;
  g_task_set_task_data (task, reading, reading_free);

  if (self->file != NULL || self->kept != NULL)
    g_task_run_in_thread (task, read_in_thread);
  else if (has_picture (self->clipboard))
    gdk_clipboard_read_async (self->clipboard, picture_types, G_PRIORITY_DEFAULT, cancellable,
                              picture_pasted_cb, g_steal_pointer (&task));
  else
    gdk_clipboard_read_value_async (self->clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, cancellable,
                                    files_pasted_cb, g_steal_pointer (&task));
}

StPage *
st_page_source_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
