/* Games played in the background. */
#pragma once

#include "st-batch.h"
#include "st-document.h"
#include "st-suggest.h"

typedef struct _StJob StJob;

/* What a job has so far. It is borrowed for one call. */
typedef struct
{
  gboolean done;
  gboolean stopped;
  double fraction;
  const char *stage;  /* of a search; may be NULL */
  StBalance *balance; /* of a measurement; NULL at first */
  StAdvice *advice;   /* of a search, once it is done; the listener may steal it */
  StKeptGame *game;   /* of a replay, once it is done */
} StJobNews;

/* Called on the main thread a few times a second, until the job is done. It may free the job. */
typedef void (*StJobFunc) (gpointer listener, StJobNews *news);

/* Returns the first finding that stops play, or NULL. */
const StFinding *st_find_obstacle_to_play (StDocument *document);

/* These two work on the scenario as it is now, in which no finding may stop play. */
StJob *st_job_measure (StDocument *document, const StBatchOptions *options, StJobFunc func,
                       gpointer listener);
StJob *st_job_suggest (StDocument *document, const StSuggestOptions *options, StJobFunc func,
                       gpointer listener);

/* The same as measuring, for games that nobody asked for: on one core, at a low priority. */
StJob *st_job_estimate (StDocument *document, const StBatchOptions *options, StJobFunc func,
                        gpointer listener);

/* Plays game @number of a measurement again. */
StJob *st_job_replay (const StScenario *measured, const StSetup *setup, const StBatchOptions *options,
                      guint number, StJobFunc func, gpointer listener);

/* It is soon done, with what it has. */
void st_job_stop (StJob *self);

/* Stops it without waiting. The listener hears no more. */
void st_job_free (StJob *self);
