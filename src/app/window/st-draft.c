#include "st-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "st-config.h"
#include "st-scenario-file.h"

/* The scenario is written last and deleted first, so a folder without it is no draft. */
#define SCENARIO_NAME "draft" ST_NATIVE_SUFFIX
#define GAME_NAME "game" ST_NATIVE_SUFFIX
#define ORIGIN_NAME "origin.ini"
#define ORIGIN_GROUP "origin"

#define UNLOCKED (-1)

struct _StDraft
{
  StApplication *application;
  char *folder;
  int lock; /* the open folder; only the worker changes it */
};

static char *
dup_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), GETTEXT_PACKAGE, "drafts", NULL);
}

static StDraft *
draft_new_named (StApplication *application, const char *name)
{
  StDraft *self = g_atomic_rc_box_new0 (StDraft);
  g_autofree char *drafts = dup_drafts_folder ();

  self->application = application;
  self->folder = g_build_filename (drafts, name, NULL);
  self->lock = UNLOCKED;
  return self;
}

StDraft *
st_draft_new (StApplication *application)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_new_named (application, name);
}

static void
unlock (StDraft *self)
{
  if (self->lock != UNLOCKED)
    close (self->lock);
  self->lock = UNLOCKED;
}

static gboolean
try_lock (StDraft *self)
{
  if (self->lock == UNLOCKED)
    self->lock = open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (self->lock != UNLOCKED && flock (self->lock, LOCK_EX | LOCK_NB) != 0)
    unlock (self);
  return self->lock != UNLOCKED;
}

static void
draft_clear (gpointer data)
{
  StDraft *self = data;

  unlock (self);
  g_free (self->folder);
}

StDraft *
st_draft_ref (StDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
st_draft_unref (StDraft *self)
{
  g_atomic_rc_box_release_full (self, draft_clear);
}

static void
work_free (gpointer data)
{
  StWork *self = data;

  g_clear_pointer (&self->draft, st_draft_unref);
  g_clear_pointer (&self->scenario, st_scenario_unref);
  g_clear_pointer (&self->game, st_kept_game_unref);
  st_origin_clear (&self->origin);
  g_free (self);
}

static void
delete_part (StDraft *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  (void) g_unlink (path);
}

/* Writing */

static gboolean
write_scenario (StDraft *self, const char *name, const StScenario *scenario, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);

  return st_scenario_save (scenario, st_application_get_catalogue (self->application), ST_FORMAT_NATIVE, file,
                           NULL, error);
}

static gboolean
write_game (StDraft *self, const StKeptGame *game, GError **error)
{
  g_autoptr (StScenario) holder = NULL;

  if (game == NULL)
    {
      delete_part (self, GAME_NAME);
      return TRUE;
    }
  holder = st_scenario_copy (game->setup);
  g_ptr_array_add (holder->games, st_kept_game_ref (game));
  return write_scenario (self, GAME_NAME, holder, error);
}

static gboolean
write_origin (StDraft *self, const StOrigin *origin, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *path = g_build_filename (self->folder, ORIGIN_NAME, NULL);
  g_autofree char *uri = origin->file != NULL ? g_file_get_uri (origin->file) : NULL;

  if (uri != NULL)
    g_key_file_set_string (keys, ORIGIN_GROUP, "uri", uri);
  if (origin->version != NULL)
    g_key_file_set_string (keys, ORIGIN_GROUP, "version", origin->version);
  return g_key_file_save_to_file (keys, path, error);
}

static gboolean
make_folder (StDraft *self, GError **error)
{
  int cause = 0;

  if (g_mkdir_with_parents (self->folder, 0700) == 0 && try_lock (self))
    return TRUE;
  cause = errno;
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), "%s: %s", self->folder, g_strerror (cause));
  return FALSE;
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  StWork *work = data;
  GError *error = NULL;

  if (make_folder (work->draft, &error) && write_origin (work->draft, &work->origin, &error)
      && write_game (work->draft, work->game, &error)
      && write_scenario (work->draft, SCENARIO_NAME, work->scenario, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
st_draft_write (StDraft *self, const StScenario *scenario, const StKeptGame *game, const StOrigin *origin,
                GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  StWork *work = g_new0 (StWork, 1);

  work->draft = st_draft_ref (self);
  work->scenario = st_scenario_ref (scenario);
  work->game = game != NULL ? st_kept_game_ref (game) : NULL;
  st_origin_set (&work->origin, origin->file, origin->version);
  g_task_set_task_data (task, work, work_free);
  st_worker_run (st_application_get_draft_worker (self->application), task, write_in_thread);
}

/* Erasing */

static void
delete_folder (StDraft *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  const char *name = NULL;

  delete_part (self, SCENARIO_NAME);
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    delete_part (self, name);
  (void) g_rmdir (self->folder);
  unlock (self);
}

static void
erase_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  delete_folder (data);
  g_task_return_boolean (task, TRUE);
}

void
st_draft_erase (StDraft *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  g_task_set_task_data (task, st_draft_ref (self), (GDestroyNotify) st_draft_unref);
  st_worker_run (st_application_get_draft_worker (self->application), task, erase_in_thread);
}

/* Finding orphans */

static StScenario *
read_scenario (StDraft *self, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);
  g_autoptr (GError) error = NULL;
  StScenario *scenario =
      st_scenario_load (file, st_application_get_catalogue (self->application), NULL, NULL, &error);

  if (scenario == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_message ("A draft was left in %s: %s", self->folder, error->message);
  return scenario;
}

static void
read_origin (StDraft *self, StOrigin *origin)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *path = g_build_filename (self->folder, ORIGIN_NAME, NULL);
  g_autofree char *uri = NULL;

  g_key_file_load_from_file (keys, path, G_KEY_FILE_NONE, NULL);
  uri = g_key_file_get_string (keys, ORIGIN_GROUP, "uri", NULL);
  if (uri == NULL)
    return;
  origin->file = g_file_new_for_uri (uri);
  origin->version = g_key_file_get_string (keys, ORIGIN_GROUP, "version", NULL);
}

static StWork *
claim (StDraft *self)
{
  g_autofree char *path = g_build_filename (self->folder, SCENARIO_NAME, NULL);
  g_autoptr (StScenario) scenario = NULL;
  g_autoptr (StScenario) holder = NULL;
  StWork *orphan = NULL;

  /* A folder with no scenario may be one that its owner has just made and is about to lock. */
  if (!g_file_test (path, G_FILE_TEST_EXISTS) || !try_lock (self))
    return NULL;
  scenario = read_scenario (self, SCENARIO_NAME);
  if (scenario == NULL)
    return NULL;

  orphan = g_new0 (StWork, 1);
  orphan->draft = st_draft_ref (self);
  orphan->scenario = g_steal_pointer (&scenario);
  holder = read_scenario (self, GAME_NAME);
  if (holder != NULL && holder->games->len > 0)
    orphan->game = st_kept_game_ref (holder->games->pdata[0]);
  read_origin (self, &orphan->origin);
  return orphan;
}

static void
find_in_thread (GTask *task, gpointer source, gpointer application, GCancellable *cancellable)
{
  g_autofree char *path = dup_drafts_folder ();
  g_autoptr (GDir) drafts = g_dir_open (path, 0, NULL);
  GPtrArray *orphans = g_ptr_array_new_with_free_func (work_free);
  const char *name = NULL;

  while (drafts != NULL && (name = g_dir_read_name (drafts)) != NULL)
    {
      StDraft *draft = draft_new_named (application, name);
      StWork *orphan = claim (draft);

      if (orphan != NULL)
        g_ptr_array_add (orphans, orphan);
      st_draft_unref (draft);
    }
  g_task_return_pointer (task, orphans, (GDestroyNotify) g_ptr_array_unref);
}

void
st_draft_find_orphans (StApplication *application, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, application, NULL);
  st_worker_run (st_application_get_draft_worker (application), task, find_in_thread);
}

GPtrArray *
st_draft_find_orphans_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
