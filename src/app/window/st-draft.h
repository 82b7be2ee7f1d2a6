/* A copy of one window's unsaved work, in the user's state folder.
 *
 * Each draft is a folder of ordinary scenario files. Whoever owns a draft holds a lock on its folder, and the
 * system lets go of that when the process dies: so a draft that can be locked is an orphan.
 * All reading and writing is done by the application's draft worker, in the order in which it was asked for.
 */
#pragma once

#include "st-application.h"
#include "st-origin.h"
#include "st-scenario.h"

typedef struct _StDraft StDraft;

/* A draft and what it holds. */
typedef struct
{
  StDraft *draft;
  StScenario *scenario;
  StKeptGame *game; /* in progress, or NULL */
  StOrigin origin;
} StWork;

/* It has no folder until it is first written. */
StDraft *st_draft_new (StApplication *application);

/* Letting go of a draft leaves its files, as an orphan. */
StDraft *st_draft_ref (StDraft *self);
void st_draft_unref (StDraft *self);

/* @game may be NULL. The result for @callback is a GTask with a boolean. */
void st_draft_write (StDraft *self, const StScenario *scenario, const StKeptGame *game,
                     const StOrigin *origin, GAsyncReadyCallback callback, gpointer user_data);

/* Deletes its files. It may be written again. */
void st_draft_erase (StDraft *self);

/* Takes over every orphan that can be read. Finishing returns an array of StWork. */
void st_draft_find_orphans (StApplication *application, GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *st_draft_find_orphans_finish (GAsyncResult *result);
