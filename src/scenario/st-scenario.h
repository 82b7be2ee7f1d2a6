/* A scenario as its author wrote it, mistakes and all.
 *
 * It is a plain value: an edit changes a copy, and one that a document holds is never changed again.
 * Every `const char *` in it is interned (g_intern_string), so the small structs are copied by assignment
 * and their strings compared with ==. Kinds are named by id, so that unknown ones are kept.
 *
 * `extras` hold what a .m44 file says and Sandtable does not model. Only src/formats reads them.
 */
#pragma once

#include "st-match.h"
#include "st-playtest-notes.h"
#include "st-underlay.h"

/* Points @item at each element of a GArray of @Type, which must not grow or shrink meanwhile. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot be put in parentheses */
#define ST_FOR_EACH(Type, item, array)                                                                       \
  for (Type *item = (gpointer) (array)->data;                                                                \
       item != NULL && item < (Type *) (gpointer) (array)->data + (array)->len; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A tile, structure, obstacle or marker on a hex. */
typedef struct
{
  const char *kind;  /* NULL for an empty slot */
  const char *style; /* an art set ("country", "winter", "desert", "pacific"), or NULL for the face's */
  StEdges edges;     /* that its kind's track crosses */
  StEdges other_edges;
  guint16 angle; /* degrees clockwise; at 0 a bridge runs from top to bottom, and sandbags face the bottom */
  StSide owner;  /* ST_SIDE_NONE unless the author names one */
  const StPairs *overrides; /* properties in which it differs from its kind */
  const StPairs *extras;
} StPiece;

#define ST_KIND_FIGURES (-1)

/* The kind of an imported aircraft. It has no record, and so stays out of play. */
#define ST_AIRCRAFT "aircraft"

typedef struct
{
  const char *kind; /* NULL for no unit */
  StSide side;
  int figures;       /* or ST_KIND_FIGURES for the kind's own number */
  guint8 losses;     /* figures lost so far; only in a picture of a game */
  const char *badge; /* NULL for the kind's own */
  const char *army;  /* the id of the nation whose figures it uses, or NULL for the side's usual ones */
  const StPairs *overrides;
  const StPairs *extras;
} StPlacedUnit;

/* Everything on one hex, which may be off the board. */
typedef struct
{
  StHex at;
  StPiece pieces[ST_N_SLOTS]; /* by StLayer, the markers last */
  StPlacedUnit unit;
  const char *label; /* a place name, with \n between lines, or NULL */
  const StPairs *extras;
} StCell;

typedef struct
{
  StObjectiveTerms terms;
  GArray *hexes;      /* of StHex, never empty; the medal lies on the first */
  const char *nation; /* whose medal it is, for looks, or NULL */
  const StPairs *extras;
} StObjective;

typedef struct
{
  StSide side;
  guint8 medals; /* these three are as in StExitTerms */
  gboolean by_figure;
  const char *only;
  GArray *hexes; /* of StHex, never empty */
  const StPairs *extras;
} StExit;

/* A special rule that is switched on. */
typedef struct
{
  const char *name;
  const StPairs *params; /* as text; see StParam */
  const StPairs *extras;
} StRuleEntry;

typedef enum
{
  ST_TEXT_TITLE,
  ST_TEXT_SUBTITLE,
  ST_TEXT_HISTORY,
  ST_TEXT_BRIEFING,
  ST_TEXT_VICTORY,
  ST_TEXT_RULES,
  ST_TEXT_SOURCE,
} StText;

#define ST_N_TEXTS 7

/* The prose in one language. */
typedef struct
{
  const char *language;
  GRefString *texts[ST_N_TEXTS]; /* NULL where empty */
  const StPairs *extras;
} StBriefing;

typedef struct
{
  const char *nation; /* an id, or NULL */
  guint cards;
  guint medals;
} StForce;

/* Kept games and revisions never change, and the copies of a scenario share them. */
typedef struct
{
  StScenario *setup; /* the scenario as it was played, from st_scenario_copy_battle() */
  GStrv record;      /* see st-playthrough.h */
  char *date;        /* YYYY-MM-DD */
  char *note;
  gboolean finished;
  StSide winner;
  guint score[ST_N_SIDES];
  gboolean ends_match;  /* it is the second battle of a match, */
  StBattleResult first; /* and this was the result of the first */
} StKeptGame;

typedef struct
{
  char *name;
  char *date;
  StScenario *scenario; /* from st_scenario_copy_for_sharing() */
} StRevision;

struct _StScenario
{
  StBoard board;
  const char *face;
  StSide top; /* the side whose baseline is the top row */
  StSide first;
  StForce forces[ST_N_SIDES];

  const char *date; /* of the battle, as YYYY-MM-DD; these four may be NULL */
  const char *end_date;
  const char *front; /* "western", "eastern", "mediterranean" or "pacific" */
  const char *author;
  GArray *briefings; /* of StBriefing */

  GArray *cells;      /* of StCell, in the order of st_hex_compare() */
  GArray *objectives; /* of StObjective */
  GArray *exits;      /* of StExit */
  GArray *rules;      /* of StRuleEntry */

  GPtrArray *dismissed; /* of interned keys of findings that the author has dismissed */
  GPtrArray *ticked;    /* of interned sentences of the briefing that are ticked off; see st-prose.h */
  GPtrArray *games;     /* of StKeptGame */
  GPtrArray *revisions; /* of StRevision */
  StPlaytestNotes playtest;
  StUnderlay *underlay; /* or NULL */
  const StPairs *extras;

  StScenario *as_set_up; /* only in a picture of a game: the scenario that it began as */
};

/* Returns an empty standard countryside board: the Axis at the top, 5 cards and 4 medals each, Allies first.
 */
StScenario *st_scenario_new (void);
StScenario *st_scenario_ref (const StScenario *self);
void st_scenario_unref (StScenario *self);

StScenario *st_scenario_copy (const StScenario *self);

/* A copy without revisions, kept games, playtest notes and the underlay. */
StScenario *st_scenario_copy_for_sharing (const StScenario *self);

/* A copy with the revisions, kept games, playtest notes and underlay of @history instead of its own. */
StScenario *st_scenario_copy_with_history (const StScenario *self, const StScenario *history);

/* A copy of only what is played and drawn on the board: no prose, extras, revisions or games. */
StScenario *st_scenario_copy_battle (const StScenario *self);

/* @underlay may be NULL. */
void st_scenario_set_underlay (StScenario *self, const StUnderlay *underlay);

/* Empty cells are ignored. */
gboolean st_scenario_equal (const StScenario *a, const StScenario *b);

/* Returns a piece or a unit of @kind, which is interned for you, with nothing else set. */
StPiece st_piece (const char *kind);
StPlacedUnit st_placed_unit (const char *kind, StSide side);

/* Returns the angle at which a piece that turns about faces the enemy of @side. */
guint16 st_scenario_facing (const StScenario *self, StSide side);

StCell st_cell (StHex hex);
gboolean st_cell_is_empty (const StCell *cell);

/* Compares what two cells hold, wherever they are. NULL is an empty cell. */
gboolean st_cell_equal (const StCell *a, const StCell *b);
gboolean st_piece_equal (const StPiece *a, const StPiece *b);
gboolean st_placed_unit_equal (const StPlacedUnit *a, const StPlacedUnit *b);
gboolean st_terms_equal (const StObjectiveTerms *a, const StObjectiveTerms *b);
gboolean st_objective_equal (const StObjective *a, const StObjective *b);
gboolean st_exit_equal (const StExit *a, const StExit *b);

/* Returns NULL where there is nothing. */
const StCell *st_scenario_get_cell (const StScenario *self, StHex hex);

/* Returns the cell of @hex, added if need be. It is valid until the next cell is added or dropped. */
StCell *st_scenario_edit_cell (StScenario *self, StHex hex);
void st_scenario_drop_empty_cells (StScenario *self);

/* These add a record on one hex, worth one medal, and return it for the caller to fill in. */
StObjective *st_scenario_add_objective (StScenario *self, StSides sides, StHex hex);
StExit *st_scenario_add_exit (StScenario *self, StSide side, StHex hex);

/* Returns the briefing in @language, else in the user's language, else in English, else the first; NULL if
 * there is none. @language may be NULL. */
const StBriefing *st_scenario_get_briefing (const StScenario *self, const char *language);

/* Returns the briefing in exactly @language, added if need be. */
StBriefing *st_scenario_edit_briefing (StScenario *self, const char *language);
void st_briefing_set_text (StBriefing *briefing, StText which, const char *text);

/* Returns a text of st_scenario_get_briefing(), or "". */
const char *st_scenario_get_text (const StScenario *self, const char *language, StText which);

/* These return zeroed records, for the caller to fill in before sharing them; they own their fields. */
StKeptGame *st_kept_game_new (void);
StKeptGame *st_kept_game_ref (const StKeptGame *self);
void st_kept_game_unref (StKeptGame *self);
StRevision *st_revision_new (void);
StRevision *st_revision_ref (const StRevision *self);
void st_revision_unref (StRevision *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StScenario, st_scenario_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StKeptGame, st_kept_game_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StRevision, st_revision_unref)
