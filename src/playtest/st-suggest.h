/* Searches for small edits that bring a scenario to a wanted balance. docs/balance.md gives the method. */
#pragma once

#include "st-player.h"
#include "st-tweak.h"

#define ST_DEFAULT_SUGGEST_GAMES 2000

typedef struct
{
  double target; /* the Allies' share of wins, from 0 to 1 */
  guint64 seed;
  guint threads; /* 0 for one on each core; the result does not depend on it */
  guint games; /* that confirm each suggestion, and by which the whole search is scaled; 0 for the default */
} StSuggestOptions;

/* Either function may be NULL. */
typedef struct
{
  StStopFunc should_stop; /* called often, on any thread */

  /* Called on the caller's thread. @fraction only grows; @stage is a static, translated phrase. */
  void (*on_progress) (double fraction, const char *stage, gpointer user_data);

  gpointer user_data;
} StSuggestWatcher;

/* Takes many seconds on all cores, so a window calls it from a worker. It keeps to the locks of @scenario, no
 * finding of which may stop play. If it is stopped it returns what it had confirmed. @watcher may be NULL. */
StAdvice *st_suggest (const StScenario *scenario, const StCatalogue *catalogue,
                      const StSuggestOptions *options, const StSuggestWatcher *watcher);
