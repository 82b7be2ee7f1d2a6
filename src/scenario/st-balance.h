/* What many games of one setup showed. docs/balance.md defines each figure.
 *
 * Every count is a sum over `total.games` games. One that has been handed out never changes, and may be
 * passed between threads.
 */
#pragma once

#include "st-scenario.h"

/* Games are counted by their length in rounds, up to this many "or more". */
#define ST_LONGEST_COUNTED 100

/* So many games of each final score are remembered, to choose examples from. */
#define ST_EXAMPLES_PER_SCORE 8

/* How one game ended. With the options of its batch, @number is enough to play it again. */
typedef struct
{
  guint number; /* from 0 */
  StSide winner;
  guint8 score[ST_N_SIDES];
  guint16 rounds;
} StGameSummary;

typedef struct
{
  guint games;
  StGameSummary examples[ST_EXAMPLES_PER_SCORE]; /* the first of them, in order */
} StScoreStats;

/* By side. */
typedef struct
{
  guint64 losses[ST_N_SIDES];  /* figures lost here */
  guint64 entries[ST_N_SIDES]; /* times that a unit entered, by moving or by taking ground */
} StHexStats;

typedef struct
{
  guint64 orders;
  guint64 battles;
  guint64 damage; /* enemy figures that its battles removed */
  guint ordered;  /* these three count games */
  guint fought;
  guint survived; /* on the board or by an exit */
} StUnitStats;

/* Games, by side. */
typedef struct
{
  guint taken[ST_N_SIDES]; /* it held it at some time */
  guint kept[ST_N_SIDES];  /* it held it at the end */
} StObjectiveStats;

/* By side. */
typedef struct
{
  guint64 played[ST_N_SIDES];
  guint64 idle[ST_N_SIDES]; /* played with no unit that it could order */
} StCardStats;

#define ST_N_COUNTED_SOURCES 5

typedef struct
{
  StSetup *setup;
  guint64 seed;
  const char *players[ST_N_SIDES]; /* interned ids: "fast" */
  const char *styles[ST_N_SIDES];  /* "normal" */

  double progress; /* from 0 to 1; below 1 while it grows, or if it was stopped */
  StBatchResult total;
  StBatchResult by_style[ST_N_COMPARED_STYLES]; /* with both sides in one style; empty unless asked for */
  guint lengths[ST_LONGEST_COUNTED + 1];        /* games, by rounds */
  StScoreStats *scores;                         /* see st_balance_get_score() */

  /* The rest is all 0 unless details were asked for. */
  gboolean detailed;
  gint64 medals[ST_N_SIDES][ST_N_COUNTED_SOURCES]; /* held at the end, by StMedalSource */
  StHexStats *hexes;                               /* by StHexId */
  StUnitStats *units;                              /* as in StSetup.units */
  StObjectiveStats *objectives;                    /* as in StSetup.objectives */
  guint n_cards;
  StCardStats *cards; /* by StCardId */
} StBalance;

typedef enum
{
  ST_EXAMPLE_TYPICAL,
  ST_EXAMPLE_CLOSE,
  ST_EXAMPLE_LOPSIDED,
} StExample;

#define ST_N_EXAMPLES 3

typedef struct
{
  char *text;    /* a translated sentence */
  GArray *hexes; /* of StHex; may be empty */
} StRemark;

StBalance *st_balance_new (const StSetup *setup);
StBalance *st_balance_copy (const StBalance *self);
StBalance *st_balance_ref (const StBalance *self);
void st_balance_unref (StBalance *self);

/* For the batch that fills it in. Games may be added in any order, to the same effect. */
void st_balance_add_game (StBalance *self, const StGameSummary *game, guint turns);
void st_balance_move_details (StBalance *self, StBalance *source);

/* Each side's medals run from 0 to its StSetup.medals. */
const StScoreStats *st_balance_get_score (const StBalance *self, guint allies, guint axis);

/* Returns the length in rounds that @fraction of the games do not exceed: 0.5 gives the median. */
guint st_balance_get_length (const StBalance *self, double fraction);

/* Returns the part of the cards that @side played which ordered nothing, from 0 to 1. */
double st_balance_get_idle_share (const StBalance *self, StSide side);

/* FALSE with no games. st_batch_replay() plays it again. */
gboolean st_balance_find_example (const StBalance *self, StExample which, StGameSummary *out_game);

/* These three are translated: "Typical game"; "Eliminations", for an StMedalSource; and "East Bridge (K5)"
 * or "bridge at K5", for a place in StSetup.objectives. @scenario is what the setup was compiled from. */
const char *st_example_name (StExample which);
const char *st_medal_source_name (guint source);
char *st_balance_name_objective (const StBalance *self, const StScenario *scenario, guint index);

/* Returns an array of StRemark on what stands out, the weightiest first; none from very few games. */
GPtrArray *st_balance_list_remarks (const StBalance *self, const StScenario *scenario);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StBalance, st_balance_unref)
