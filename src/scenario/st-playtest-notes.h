/* What a scenario keeps of its balancing: measured results, games played on a real table, and what the
 * author will not have changed. Strings are interned, and may be NULL. st-results.h works with them. */
#pragma once

#include "st-hex.h"
#include "st-share.h"

typedef struct _StScenario StScenario;

/* The oldest are forgotten. */
#define ST_MAX_RESULTS 20

typedef struct
{
  const char *date;     /* YYYY-MM-DD */
  const char *revision; /* the name of a revision with the same setup */
  const char *hash;     /* from st_scenario_hash_setup() */
  const char *changes;  /* a few words on how the setup differed from that of the result before */
  const char *players[ST_N_SIDES];
  const char *styles[ST_N_SIDES];
  guint64 seed;
  StBatchResult total;
  StBatchResult by_style[ST_N_COMPARED_STYLES]; /* as in StBalance, but without their turns */
} StSavedResult;

/* It never changes once it is shared. */
typedef struct
{
  guint count;
  StSavedResult items[ST_MAX_RESULTS]; /* the oldest first */
  StScenario *battle;                  /* that the last was measured on, or NULL if that is not known */
} StResults;

typedef struct
{
  const char *date;
  const char *revision;
  const char *hash;
  const char *players[ST_N_SIDES]; /* people's names */
  StSide winner;                   /* ST_SIDE_NONE for a draw or an unfinished game */
  guint score[ST_N_SIDES];
  guint minutes; /* 0 if not known */
  const char *note;
} StTableGame;

#define ST_MAX_MINUTES 9999

/* What no suggestion may change. */
typedef enum
{
  ST_LOCK_CARDS = 1 << 0,
  ST_LOCK_MEDALS = 1 << 1,
  ST_LOCK_FIRST = 1 << 2,
  ST_LOCK_ALLIED_UNITS = 1 << 3,
  ST_LOCK_AXIS_UNITS = 1 << 4,
  ST_LOCK_WORKS = 1 << 5, /* sandbags, wire and the like */
} StLock;

#define ST_N_LOCKS 6
#define ST_LOCK_UNITS(side) ((StLock) (ST_LOCK_ALLIED_UNITS << (side)))

/* A set of StLock. */
typedef guint8 StLocks;

typedef struct
{
  StResults *results;  /* NULL if there are none */
  GArray *table_games; /* of StTableGame */
  StLocks locks;
  GArray *locked_hexes; /* of StHex, in the order of st_hex_compare() */
} StPlaytestNotes;

/* The words for the locks in files, by bit and ending with NULL; and a translated label: "Allied units". */
const char *const *st_lock_ids (void);
const char *st_lock_name (StLock lock);

StResults *st_results_new (void);
StResults *st_results_ref (const StResults *self);
void st_results_unref (StResults *self);

/* Adds @result to a list that is not yet shared. */
void st_results_append (StResults *self, const StSavedResult *result);

void st_playtest_notes_init (StPlaytestNotes *self);
void st_playtest_notes_clear (StPlaytestNotes *self);
void st_playtest_notes_assign (StPlaytestNotes *self, const StPlaytestNotes *source);
void st_playtest_notes_set_results (StPlaytestNotes *self, const StResults *results);
gboolean st_playtest_notes_equal (const StPlaytestNotes *a, const StPlaytestNotes *b);
gboolean st_playtest_notes_are_empty (const StPlaytestNotes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StResults, st_results_unref)
