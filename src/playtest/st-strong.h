/* The strong player: it searches among the fast player's ideas by rollouts. */
#pragma once

#include "st-fast.h"

typedef struct
{
  guint rollouts;         /* for a turn */
  StStopFunc should_stop; /* or NULL */
  gpointer user_data;
} StEffort;

static inline gboolean
st_effort_is_stopped (const StEffort *effort)
{
  return effort->should_stop != NULL && effort->should_stop (effort->user_data);
}

typedef struct _StStrong StStrong;

/* @fast and @effort must outlive it. */
StStrong *st_strong_new (StFast *fast, const StEffort *effort);
void st_strong_free (StStrong *self);

StAction st_strong_choose (StStrong *self, const StGame *game, StRandom *random);
