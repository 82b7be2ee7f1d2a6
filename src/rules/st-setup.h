/* A scenario as the rules see it. It is filled in and finished once; after that it never changes, and
 * games, overlays and threads share it. */
#pragma once

#include "st-rule.h"

/* How an objective is won and lost. With no switch on, it is a temporary medal. */
typedef struct
{
  StSides sides;  /* that can score it */
  guint8 medals;  /* what it is worth */
  guint16 needed; /* how many of its hexes must be held */
  gboolean permanent;
  gboolean majority;
  gboolean sole_control;
  gboolean last_to_occupy;
  gboolean turn_start;
  gboolean turn_end;
  gboolean sudden_death; /* wins the battle, whatever the score */
  gboolean compulsory;   /* a side that can score it does not win without it */
  const char *only; /* interned: the units that can hold it, as an StUnitFilter is written; NULL for all */
} StObjectiveTerms;

typedef struct
{
  StObjectiveTerms terms;
  StUnitFilter only;
  guint n_hexes;
  StHexId *hexes;
} StSetupObjective;

typedef struct
{
  StSide side;
  guint8 medals;      /* for each unit that leaves */
  gboolean by_figure; /* or for each of its figures */
  const char *only;   /* as in StObjectiveTerms */
} StExitTerms;

typedef struct
{
  StExitTerms terms;
  StUnitFilter only;
  GArray *hexes; /* of StHex */
} StSetupExit;

typedef struct
{
  const StTerrainKind *kind;
  StSide owner;
  StEdges edges;
  StEdges other_edges;
  guint16 angle;
} StSetupPiece;

/* The place of a piece in StSetup.pieces. */
typedef guint16 StPieceId;

#define ST_NO_PIECE ((StPieceId) 0)

typedef struct
{
  const StUnitKind *kind;
  StSide side;
  guint8 figures;
  StHexId hex;
  StHexId rear; /* as in StUnit */
  StTokens tokens;
  const char *badge; /* interned ids, or NULL */
  const char *nation;
  const StPairs *overrides; /* in which @kind differs from its record */
} StSetupUnit;

typedef struct
{
  StHex at;
  StHexId neighbours[ST_N_EDGES]; /* ST_NO_HEX off the board */
  StPieceId pieces[ST_N_SLOTS];   /* at the start; the tile's slot holds the printed ground if no tile does */
  StFlanks flanks[ST_N_SIDES];
  StSections sections;
  StTokens tokens; /* of the markers that the author laid here */
  StSides exit_for;
  guint16 plateau;       /* the same number, above 0, on connected high ground */
  gboolean in_objective; /* holding it can matter */
} StSetupHex;

/* Their uses are told apart by the bits of one word, some of which are kept for implied ones. */
#define ST_MAX_RULES 44
#define ST_MAX_HOOKS 40

typedef guint64 StRuleSet;

struct _StSetup
{
  StCatalogue *catalogue;
  StBoard board;
  const StDeck *deck;
  StSide top;
  StSide first;
  guint8 cards[ST_N_SIDES];
  guint8 medals[ST_N_SIDES];
  const char *nations[ST_N_SIDES]; /* interned ids, or NULL */

  guint n_hexes;
  StSetupHex *hexes;
  GArray *pieces;     /* of StSetupPiece */
  GArray *units;      /* of StSetupUnit */
  GArray *objectives; /* of StSetupObjective */
  GArray *exits;      /* of StSetupExit */
  GArray *rules;      /* of StRuleUse, with implied rules and behaviours, in the order in which they act */

  /*< private >*/
  const StCardKind *card_kinds[ST_NO_CARD];
  GPtrArray *variants;
  guint max_units;
  gsize hexes_offset;
  gsize holders_offset;
  gsize game_size;
  StRuleSet hooked[ST_MAX_HOOKS]; /* the uses that have each hook */
};

/* Starts a setup. The caller sets @top, @first, @cards and @medals, adds what is on the board, and finishes
 * it. Whatever is added off the board is left out. @face may be NULL for open ground. */
StSetup *st_setup_new (const StCatalogue *catalogue, const StBoard *board, const StFace *face,
                       const StDeck *deck);

/* @overrides changes properties of the kind for this piece or unit alone; a bad one is left out. An owned
 * piece with no owner goes to the side whose unit starts on it. */
void st_setup_add_piece (StSetup *self, StHex hex, const StSetupPiece *piece, const StPairs *overrides);

/* Returns the unit, whose badge and nation the caller may set, or NULL if it is left out. */
StSetupUnit *st_setup_add_unit (StSetup *self, StHex hex, StSide side, const StUnitKind *kind, guint figures,
                                const StPairs *overrides);
void st_setup_add_objective (StSetup *self, const StObjectiveTerms *terms, const GArray *hexes);
void st_setup_add_exit (StSetup *self, const StExitTerms *terms, const GArray *hexes);
gboolean st_setup_add_rule (StSetup *self, const StRule *rule, const StPairs *params, GError **error);
void st_setup_finish (StSetup *self);

StSetup *st_setup_ref (const StSetup *self);
void st_setup_unref (StSetup *self);

static inline const StSetupPiece *
st_setup_piece (const StSetup *self, StPieceId id)
{
  return &g_array_index (self->pieces, StSetupPiece, id);
}

static inline int
st_setup_distance (const StSetup *self, StHexId a, StHexId b)
{
  return st_hex_distance (self->hexes[a].at, self->hexes[b].at);
}

/* Every setup has a piece of each kind with no owner and no edges, for play to lay on the board. */
StPieceId st_setup_plain_piece (const StTerrainKind *kind);

/* Returns the first piece on @hex at the start that has one of @tags, or NULL. */
const StSetupPiece *st_setup_find_piece (const StSetup *self, StHexId hex, StTags tags);

static inline StSections
st_setup_flank_sections (const StSetup *self, StSide side, StFlank flank)
{
  return st_board_flank_sections (&self->board, flank, side == self->top);
}

/* Returns how many rows @hex is from the edge of @side. */
static inline int
st_setup_depth (const StSetup *self, StSide side, StHexId hex)
{
  return side == self->top ? self->hexes[hex].at.row : self->board.rows - 1 - self->hexes[hex].at.row;
}

static inline const StCardKind *
st_setup_card (const StSetup *self, StCardId card)
{
  return self->card_kinds[card];
}

StHexName st_setup_hex_name (const StSetup *self, StHexId hex);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StSetup, st_setup_unref)
