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
  gboolean sudden_death; /* wins the battle, whatever the score */
} StObjectiveTerms;

typedef struct
{
  StObjectiveTerms terms;
  guint n_hexes;
  StHexId *hexes;
} StSetupObjective;

typedef struct
{
  const StTerrainKind *kind;
  StSide owner;
  StEdges edges;
  StEdges other_edges;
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
} StSetupUnit;

typedef struct
{
  StHex at;
  StHexId neighbours[ST_N_EDGES]; /* ST_NO_HEX off the board */
  StPieceId pieces[ST_N_SLOTS];   /* at the start; the tile's slot holds the printed ground if no tile does */
  StFlanks flanks[ST_N_SIDES];
  guint8 exit_medals[ST_N_SIDES];
  StSides exit_for;
  guint16 plateau;       /* the same number, above 0, on connected high ground */
  gboolean in_objective; /* holding it can matter */
} StSetupHex;

typedef struct
{
  StCatalogue *catalogue;
  StBoard board;
  const StDeck *deck;
  StSide top;
  StSide first;
  guint8 cards[ST_N_SIDES];
  guint8 medals[ST_N_SIDES];

  guint n_hexes;
  StSetupHex *hexes;
  GArray *pieces;     /* of StSetupPiece */
  GArray *units;      /* of StSetupUnit */
  GArray *objectives; /* of StSetupObjective */
  GArray *rules;      /* of StRuleUse */

  /*< private >*/
  GPtrArray *variants;
  guint max_units;
  gsize hexes_offset;
  gsize holders_offset;
  gsize game_size;
} StSetup;

/* Starts a setup. The caller sets @top, @first, @cards and @medals, adds what is on the board, and finishes
 * it. Whatever is added off the board is left out. @face may be NULL for open ground. */
StSetup *st_setup_new (const StCatalogue *catalogue, const StBoard *board, const StFace *face,
                       const StDeck *deck);

/* @overrides changes properties of the kind for this piece or unit alone; a bad one is left out. An owned
 * piece with no owner goes to the side whose unit starts on it. */
void st_setup_add_piece (StSetup *self, StHex hex, const StSetupPiece *piece, const StPairs *overrides);
void st_setup_add_unit (StSetup *self, StHex hex, StSide side, const StUnitKind *kind, guint figures,
                        const StPairs *overrides);
void st_setup_add_objective (StSetup *self, const StObjectiveTerms *terms, const GArray *hexes);
void st_setup_add_exit (StSetup *self, StSide side, guint medals, const GArray *hexes);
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

const StCardKind *st_setup_card (const StSetup *self, StCardId card);
StHexName st_setup_hex_name (const StSetup *self, StHexId hex);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StSetup, st_setup_unref)
