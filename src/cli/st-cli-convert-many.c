/* Converts many files into a folder, several at a time, and reports on them in order. */
#include "st-cli-convert.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

/* Each file waits for the disk once, so there are more threads than processors. */
#define THREADS_PER_PROCESSOR 2
#define MAX_THREADS 16

#define ERASE_LINE "\r\033[K"

typedef struct
{
  StConversion conversion;
  gboolean skipped; /* its output is there already */
  gboolean done;
} Job;

typedef struct
{
  const StCatalogue *catalogue;
  const char *folder;
  StFormat format;
  gboolean overwrite;
  GPtrArray *jobs;     /* of Job */
  GHashTable *outputs; /* from each path to be written to the one that it is written from */
  GMutex mutex;        /* for Job.done */
  GCond progress;
} Batch;

static void
job_free (gpointer job)
{
  st_conversion_clear (&((Job *) job)->conversion);
  g_free (job);
}

/* Planning */

static gboolean
ends_with (const char *name, const char *suffix)
{
  gsize length = strlen (name);

  return length > strlen (suffix) && g_ascii_strcasecmp (name + length - strlen (suffix), suffix) == 0;
}

static char *
dup_output_name (const char *in, StFormat format)
{
  static const char *const suffixes[] = { ST_NATIVE_SUFFIX, ST_M44_SUFFIX, ".xml", ".json" };
  g_autofree char *stem = g_path_get_basename (in);

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    if (ends_with (stem, suffixes[i]))
      {
        stem[strlen (stem) - strlen (suffixes[i])] = '\0';
        break;
      }
  return g_strconcat (stem, format == ST_FORMAT_M44 ? ST_M44_SUFFIX : ST_NATIVE_SUFFIX, NULL);
}

static Job *
add_job (Batch *batch, const char *in, const char *out)
{
  Job *job = g_new0 (Job, 1);

  job->conversion = (StConversion){ .in = g_strdup (in), .out = g_strdup (out), .format = batch->format };
  g_ptr_array_add (batch->jobs, job);
  return job;
}

static void
plan_file (Batch *batch, const char *in, const char *folder)
{
  g_autofree char *name = dup_output_name (in, batch->format);
  g_autofree char *out = g_build_filename (folder, name, NULL);
  const char *rival = g_hash_table_lookup (batch->outputs, out);
  Job *job = add_job (batch, in, out);

  if (rival != NULL)
    {
      g_autofree char *own_name = g_filename_display_name (in);
      g_autofree char *rival_name = g_filename_display_name (rival);

      g_set_error (&job->conversion.error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                   _ ("%s was not converted, because it would get the same name as %s"), own_name,
                   rival_name);
      return;
    }
  g_hash_table_insert (batch->outputs, job->conversion.out, job->conversion.in);
  job->skipped =
      !batch->overwrite && g_file_test (out, G_FILE_TEST_EXISTS) && g_file_test (in, G_FILE_TEST_EXISTS);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Takes the files of the other format, at any depth, but nothing hidden and no link to a folder. */
static void
plan_folder (Batch *batch, const char *path, const char *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) listing = g_dir_open (path, 0, &error);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (listing == NULL)
    add_job (batch, path, folder)->conversion.error = g_steal_pointer (&error);
  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL;)
    if (*name != '.')
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *in = g_build_filename (path, names->pdata[i], NULL);
      g_autofree char *inner = g_build_filename (folder, names->pdata[i], NULL);

      if (!g_file_test (in, G_FILE_TEST_IS_DIR))
        {
          if (ends_with (in, batch->format == ST_FORMAT_M44 ? ST_NATIVE_SUFFIX : ST_M44_SUFFIX))
            plan_file (batch, in, folder);
        }
      else if (!g_file_test (in, G_FILE_TEST_IS_SYMLINK))
        plan_folder (batch, in, inner);
    }
}

/* Working */

static void
work (gpointer data, gpointer user_data)
{
  Job *job = data;
  Batch *batch = user_data;
  g_autofree char *folder = g_path_get_dirname (job->conversion.out);

  /* If the folder cannot be made, saving says so. */
  if (job->conversion.error == NULL && !job->skipped)
    {
      g_mkdir_with_parents (folder, 0777);
      st_conversion_run (&job->conversion, batch->catalogue);
    }
  g_mutex_lock (&batch->mutex);
  job->done = TRUE;
  g_cond_signal (&batch->progress);
  g_mutex_unlock (&batch->mutex);
}

/* On a terminal the progress is one line that changes. */
static void
follow (Batch *batch, guint index)
{
  const Job *job = g_ptr_array_index (batch->jobs, index);
  g_autofree char *name = g_filename_display_name (job->conversion.in);
  gboolean on_terminal = isatty (STDERR_FILENO);

  g_printerr ("[%u/%u] %s%s", index + 1, batch->jobs->len, name, on_terminal ? "" : "\n");
  g_mutex_lock (&batch->mutex);
  while (!job->done)
    g_cond_wait (&batch->progress, &batch->mutex);
  g_mutex_unlock (&batch->mutex);
  if (on_terminal)
    st_cli_err (ERASE_LINE);
  st_conversion_report (&job->conversion);
}

static void
run_jobs (Batch *batch)
{
  int n_threads = MIN (THREADS_PER_PROCESSOR * (int) g_get_num_processors (), MAX_THREADS);
  GThreadPool *pool = g_thread_pool_new (work, batch, n_threads, FALSE, NULL);

  g_mutex_init (&batch->mutex);
  g_cond_init (&batch->progress);
  for (guint i = 0; i < batch->jobs->len; i++)
    g_thread_pool_push (pool, batch->jobs->pdata[i], NULL);
  for (guint i = 0; i < batch->jobs->len; i++)
    follow (batch, i);
  g_thread_pool_free (pool, FALSE, TRUE);
  g_cond_clear (&batch->progress);
  g_mutex_clear (&batch->mutex);
}

static StExitCode
sum_up (const Batch *batch)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *folder = g_filename_display_name (batch->folder);
  g_autofree char *heading = NULL;
  g_auto (GStrv) failures = NULL;
  guint total = batch->jobs->len;
  guint n_lossy = 0;
  guint n_skipped = 0;
  guint n_failed;

  for (guint i = 0; i < total; i++)
    {
      const Job *job = g_ptr_array_index (batch->jobs, i);
      g_autofree char *name = g_filename_display_name (job->conversion.in);

      n_skipped += job->skipped;
      n_lossy += job->conversion.losses != NULL && job->conversion.losses[0] != NULL;
      if (job->conversion.error != NULL)
        g_strv_builder_add (builder, name);
    }
  failures = g_strv_builder_end (builder);
  n_failed = g_strv_length (failures);

  g_print (ngettext ("Converted %u of %u file into %s.\n", "Converted %u of %u files into %s.\n", total),
           total - n_skipped - n_failed, total, folder);
  if (n_lossy > 0)
    g_print (ngettext ("%u lost what a .m44 file cannot hold.\n", "%u lost what a .m44 file cannot hold.\n",
                       n_lossy),
             n_lossy);
  if (n_skipped > 0)
    g_print (ngettext ("%u was there already; --overwrite replaces it.\n",
                       "%u were there already; --overwrite replaces them.\n", n_skipped),
             n_skipped);
  heading = g_strdup_printf (ngettext ("%u failed:", "%u failed:", n_failed), n_failed);
  st_cli_print_list (st_cli_out, heading, failures);
  return n_failed == 0 ? ST_EXIT_OK : ST_EXIT_FAILED;
}

StExitCode
st_cli_convert_many (const StCatalogue *catalogue, GStrv inputs, guint n_inputs, const char *folder,
                     StFormat format, gboolean overwrite)
{
  g_autoptr (GPtrArray) jobs = g_ptr_array_new_with_free_func (job_free);
  g_autoptr (GHashTable) outputs = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *name = g_filename_display_name (folder);
  Batch batch = { catalogue, folder, format, overwrite, jobs, .outputs = outputs };

  for (guint i = 0; i < n_inputs; i++)
    if (g_file_test (inputs[i], G_FILE_TEST_IS_DIR))
      plan_folder (&batch, inputs[i], folder);
    else
      plan_file (&batch, inputs[i], folder);

  if (jobs->len == 0)
    return st_cli_fail (_ ("There is no %s file to convert; --to chooses the format that is written"),
                        format == ST_FORMAT_M44 ? ST_NATIVE_SUFFIX : ST_M44_SUFFIX);
  if (g_mkdir_with_parents (folder, 0777) != 0)
    /* Translators: the name of a folder, and a message from the system. */
    return st_cli_fail (_ ("The folder %s cannot be made: %s"), name, g_strerror (errno));
  run_jobs (&batch);
  return sum_up (&batch);
}
