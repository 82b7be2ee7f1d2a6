#include "st-scenario-file.h"

#include <glib/gi18n.h>

#include "st-m44.h"
#include "st-native.h"

/* What a thread loads or saves. */
typedef struct
{
  GFile *file;
  StCatalogue *catalogue;
  StScenario *scenario;
  StFormat format;
} Job;

G_DEFINE_QUARK (st - file - error - quark, st_file_error)

gboolean
st_format_for_file_name (const char *name, StFormat *out_format)
{
  g_autofree char *folded = g_ascii_strdown (name, -1);

  *out_format = g_str_has_suffix (folded, ST_M44_SUFFIX) ? ST_FORMAT_M44 : ST_FORMAT_NATIVE;
  return *out_format == ST_FORMAT_M44 || g_str_has_suffix (folded, ".xml");
}

static gboolean
check_size (StSource *source, GBytes *bytes)
{
  if (g_bytes_get_size (bytes) > ST_MAX_FILE_SIZE)
    st_source_fail (source, ST_FILE_ERROR_LIMIT, 0, _ ("The file is larger than the limit of %d MiB"),
                    ST_MAX_FILE_MIB);
  return source->error == NULL;
}

static StScenario *
read_text (StSource *source, const char *text, StFormat *out_format)
{
  char first = text[strspn (text, " \t\n")];

  if (out_format != NULL)
    *out_format = first == '<' ? ST_FORMAT_NATIVE : ST_FORMAT_M44;
  if (first == '<')
    return st_native_read (source, text);
  if (first == '{')
    return st_m44_read (source, text);
  st_source_fail (source, ST_FILE_ERROR_NOT_A_SCENARIO, 0, "%s",
                  first == '\0'
                      ? _ ("The file is empty")
                      : _ ("This is not a scenario: it is neither Sandtable’s XML nor a .m44 file"));
  return NULL;
}

StScenario *
st_scenario_read (GBytes *bytes, const char *name, const StCatalogue *catalogue, StFormat *out_format,
                  GError **error)
{
  StSource source = { .name = name, .catalogue = catalogue };
  g_autofree char *text = check_size (&source, bytes) ? st_source_decode (&source, bytes) : NULL;
  StScenario *scenario = text != NULL ? read_text (&source, text, out_format) : NULL;

  if (scenario == NULL)
    g_propagate_error (error, source.error);
  return scenario;
}

static char *
dup_short_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

StScenario *
st_scenario_load (GFile *file, const StCatalogue *catalogue, StFormat *out_format, GCancellable *cancellable,
                  GError **error)
{
  g_autofree char *name = dup_short_name (file);
  g_autoptr (GBytes) bytes = st_load_bytes (file, name, cancellable, error);

  return bytes != NULL ? st_scenario_read (bytes, name, catalogue, out_format, error) : NULL;
}

gboolean
st_scenario_save_with_losses (const StScenario *scenario, const StCatalogue *catalogue, StFormat format,
                              GFile *file, GStrv *out_losses, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = format == ST_FORMAT_M44 ? st_scenario_write_m44 (scenario, catalogue, error)
                                                     : st_scenario_write_native (scenario);
  g_autofree char *name = dup_short_name (file);
  g_autoptr (StScenario) reread = NULL;
  g_autoptr (GError) refusal = NULL;

  if (bytes == NULL)
    return FALSE;

  /* A file that would not open again, as one past a limit, must never replace one that does. */
  reread = st_scenario_read (bytes, name, catalogue, NULL, &refusal);
  if (reread == NULL)
    {
      /* Translators: %s says why, starting with the name of the file. */
      g_set_error (error, ST_FILE_ERROR, ST_FILE_ERROR_CANNOT_HOLD,
                   _ ("The scenario was not saved, because the file would not open again. %s"),
                   refusal->message);
      return FALSE;
    }
  if (!st_save_bytes (bytes, file, cancellable, error))
    return FALSE;
  if (out_losses != NULL)
    *out_losses =
        format == ST_FORMAT_M44 ? st_m44_list_differences (scenario, reread, catalogue) : g_new0 (char *, 1);
  return TRUE;
}

gboolean
st_scenario_save (const StScenario *scenario, const StCatalogue *catalogue, StFormat format, GFile *file,
                  GCancellable *cancellable, GError **error)
{
  return st_scenario_save_with_losses (scenario, catalogue, format, file, NULL, cancellable, error);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_object_unref (job->file);
  st_catalogue_unref (job->catalogue);
  g_clear_pointer (&job->scenario, st_scenario_unref);
  g_free (job);
}

static void
start_job (const Job *job, GTaskThreadFunc work, GCancellable *cancellable, GAsyncReadyCallback callback,
           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (job, sizeof *job), job_free);
  g_task_run_in_thread (task, work);
}

static void
load_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;
  StScenario *scenario = st_scenario_load (job->file, job->catalogue, &job->format, cancellable, &error);

  if (scenario != NULL)
    g_task_return_pointer (task, scenario, (GDestroyNotify) st_scenario_unref);
  else
    g_task_return_error (task, error);
}

void
st_scenario_load_async (GFile *file, const StCatalogue *catalogue, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  Job job = { .file = g_object_ref (file), .catalogue = st_catalogue_ref (catalogue) };

  start_job (&job, load_in_thread, cancellable, callback, user_data);
}

StScenario *
st_scenario_load_finish (GAsyncResult *result, StFormat *out_format, GError **error)
{
  const Job *job = g_task_get_task_data (G_TASK (result));

  if (out_format != NULL)
    *out_format = job->format;
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
save_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (st_scenario_save (job->scenario, job->catalogue, job->format, job->file, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
st_scenario_save_async (const StScenario *scenario, const StCatalogue *catalogue, StFormat format,
                        GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  Job job = { g_object_ref (file), st_catalogue_ref (catalogue), st_scenario_ref (scenario), format };

  start_job (&job, save_in_thread, cancellable, callback, user_data);
}

gboolean
st_scenario_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
