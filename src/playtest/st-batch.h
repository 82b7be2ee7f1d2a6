/* Many games of one setup between computer players.
 *
 * These calls spread the games over threads of their own and return when they are done, so a window makes
 * them from a worker. Memory does not grow with the games.
 */
#pragma once

#include "st-balance.h"
#include "st-player.h"
#include "st-playthrough.h"

typedef struct
{
  guint games;
  guint64 seed;
  guint threads; /* 0 for one on each core; the result does not depend on it */
  StPlayerKind players[ST_N_SIDES];
  StPlayerStyle styles[ST_N_SIDES];
  guint rollouts;          /* of a strong player; 0 for its default */
  guint first_game;        /* the number of the first, to go on from an earlier batch of the same seed */
  gboolean details;        /* gather medals, hexes, units, objectives and cards */
  gboolean compare_styles; /* play as many games with both sides in each style */
} StBatchOptions;

/* Any of the functions may be NULL. */
typedef struct
{
  /* Called often, on any thread. A game that it interrupts is not counted. */
  StStopFunc should_stop;

  /* Called on the caller's thread about ten times a second, with the results so far. Take a reference to
   * keep them. */
  void (*on_progress) (const StBalance *so_far, gpointer user_data);

  /* Called for each game of StBalance.total in order, on any thread but never on two at once. */
  void (*on_game) (const StGameSummary *game, gpointer user_data);

  gpointer user_data;
} StBatchWatcher;

/* @watcher may be NULL. No finding of the setup may stop play. */
StBalance *st_batch_measure (const StSetup *setup, const StBatchOptions *options,
                             const StBatchWatcher *watcher);

/* The same, for the wins alone. */
StBatchResult st_batch_run (const StSetup *setup, const StBatchOptions *options);

/* Plays game @number of that batch again, on this thread, and returns it at its end; NULL if it was stopped.
 * Only the watcher's should_stop is used. */
StPlaythrough *st_batch_replay (const StSetup *setup, const StBatchOptions *options, guint number,
                                const StBatchWatcher *watcher);
